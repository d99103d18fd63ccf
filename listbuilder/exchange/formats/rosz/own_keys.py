"""What a list has and a roster has no place for, as JSON in a comment.

The format's schema allows no element or attribute of ours, and every program skips a comment.
"""

import re
from collections.abc import Mapping
from typing import TypeVar, cast
from xml.etree.ElementTree import Comment, Element

import msgspec

from listbuilder.errors import Refusal
from listbuilder.files import decoded
from listbuilder.language import tr

_Keys = TypeVar("_Keys")
_START, _END = "<!--listbuilder ", "-->"
_NOT_IN_A_COMMENT = re.compile("(?<=-)-|[<\ufffe\uffff]")


def comment(by_id: Mapping[str, object]) -> Element:
    text = msgspec.json.encode(by_id).decode()
    text = _NOT_IN_A_COMMENT.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    return cast("Element", Comment(f"listbuilder {text}"))


def read(content: bytes) -> dict[str, str] | None:
    """The JSON of each element, by its id. None if another program wrote the file."""
    _, found, rest = decoded(content).rpartition(_START)
    if not found:
        return None
    by_id = parsed(rest.partition(_END)[0], dict[str, msgspec.Raw])
    return {id: bytes(keys).decode() for id, keys in by_id.items()}


def parsed(text: str, shape: type[_Keys]) -> _Keys:
    try:
        return msgspec.json.decode(text, type=shape)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise Refusal(tr("This roster is damaged: {reason}", reason=error)) from error
