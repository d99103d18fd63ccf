"""When two spellings are the same name."""

import re
import unicodedata
from functools import lru_cache

_ACCENTS = re.compile("[\u0300-\u036f]")
_NOT_A_WORD = re.compile(r"[\W_ʼ]+")


def plain(text: str) -> str:
    """Lower case and without accents, for searching."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold()


@lru_cache(maxsize=16384)
def name_key(name: str) -> str:
    """Equal for names that differ only in case, accents, spacing or punctuation."""
    return _NOT_A_WORD.sub("", plain(name.replace("&", "and")))


def slug(name: str) -> str:
    """An id made from a name: `Dusk Wolf` gives `dusk-wolf`."""
    return _NOT_A_WORD.sub("-", re.sub("['’]", "", plain(name))).strip("-")
