"""The list that a PDF of cards carries as an attached file."""

import io
import logging
from itertools import islice

from listbuilder.errors import Refusal
from listbuilder.exchange.formats.listfile import SUFFIX
from listbuilder.exchange.size_limits import MOST_SAVED_BYTES
from listbuilder.language import tr

_MOST_ATTACHMENTS = 100
_UNPACKED_SIZES = tuple(
    f"{packing}_maximum_output_length" for packing in ("zlib", "lzw", "run_length", "brotli")
)


def recognises(content: bytes) -> bool:
    return content.startswith(b"%PDF-")


def attached_list(content: bytes) -> bytes:
    from pypdf import PdfReader, apply_configuration

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        with apply_configuration(None, **dict.fromkeys(_UNPACKED_SIZES, MOST_SAVED_BYTES)):
            attached = islice(PdfReader(io.BytesIO(content)).attachment_list, _MOST_ATTACHMENTS)
            found = next((each.content for each in attached if each.name.endswith(SUFFIX)), None)
    # A damaged file makes pypdf raise nearly any built-in error, not just its own.
    except Exception as error:
        raise Refusal(tr("This PDF is damaged, locked or too large inside to be read.")) from error
    if found is None:
        raise Refusal(
            tr("This PDF carries no list. Only one that Listbuilder saved does, not a reprint.")
        )
    return found
