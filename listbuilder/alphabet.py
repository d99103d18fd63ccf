"""The order of names in the user's language."""

import re
import unicodedata
from functools import lru_cache

from listbuilder.language import current

_LAST = "\U0010ffff"
_ACCENTS = re.compile("[\u0300-\u036f]")
_DIGITS = re.compile("[0-9]+")
# Each comes after every word that starts with the letter before it. Other accents only break ties.
_OWN_LETTERS = {
    "hu": {
        **{pair: pair[0] + _LAST for pair in ("cs", "dz", "gy", "ly", "ny", "sz", "ty", "zs")},
        **dict.fromkeys("öő", "o" + _LAST),
        **dict.fromkeys("üű", "u" + _LAST),
    }
}


def alphabetical(name: str) -> tuple[str, str]:
    """A key for sorting. `List 2` comes before `List 10`."""
    return _key(name, current())


@lru_cache(maxsize=16384)
def _key(name: str, code: str) -> tuple[str, str]:
    text = unicodedata.normalize("NFC", name).casefold()
    if letters := _OWN_LETTERS.get(code):
        text = re.sub("|".join(letters), lambda found: letters[found[0]], text)
    text = _DIGITS.sub(lambda found: found[0].zfill(12), unicodedata.normalize("NFKD", text))
    return _ACCENTS.sub("", text), text
