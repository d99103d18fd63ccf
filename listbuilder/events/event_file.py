"""The event file, `Name.event`. It goes to the players, so it holds the terms and nothing else."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from listbuilder.catalogue.corrections.model import from_carried
from listbuilder.errors import Refusal
from listbuilder.exchange.formats import yaml_form
from listbuilder.exchange.listfile_keys import Keys, read_terms, terms_keys
from listbuilder.exchange.reading import read_file
from listbuilder.exchange.size_limits import MOST_SAVED_BYTES
from listbuilder.exchange.verdict.unknown_keys import nearest_key
from listbuilder.files import decoded
from listbuilder.language import tr
from listbuilder.roster.model import EventTerms

SUFFIX = ".event"


def open_terms(file: Path) -> EventTerms:
    """As they are written. An event without a name takes its file's."""
    content = read_file(file)
    try:
        terms = parse_terms(content)
    except Refusal as refusal:
        raise Refusal(tr("{file}: {reason}", file=file.name, reason=refusal)) from refusal
    return replace(terms, name=terms.name.strip() or file.stem)


def parse_terms(content: bytes) -> EventTerms:
    not_an_event = tr("This is not an event file: it has no keys such as “name” and “game”.")
    try:
        data = yaml_form.parse(decoded(content)) if len(content) <= MOST_SAVED_BYTES else None
    except UnicodeDecodeError as error:
        raise Refusal(not_an_event) from error
    if not isinstance(data, Mapping):
        raise Refusal(not_an_event)
    keys = Keys(data)
    terms = read_terms(keys, keys.text("game").strip())
    if not terms.game:
        raise Refusal(tr("This event does not say which game it is for. Add a “game:” line."))
    from_carried(terms.corrections)
    # A term that was passed over would let lists through that break it.
    for key in keys.rest():
        meant = "banned" if key.startswith("ban") else nearest_key(key, terms.__struct_fields__)
        if meant:
            raise Refusal(
                tr("The key “{key}” was not read. Did you mean “{other}”?", key=key, other=meant)
            )
        raise Refusal(tr("An event has no key “{key}”. Remove it, or put # before it.", key=key))
    return terms


def terms_file(terms: EventTerms) -> bytes:
    lines = (
        yaml_form.write({key: value}, flow=True).strip()[1:-1]
        for key, value in terms_keys(terms).items()
    )
    return "".join(f"{line}\n" for line in lines).encode()
