"""An app's phrases in the words of the game's data."""

import re
from functools import lru_cache

from msgspec.structs import replace

from listbuilder.exchange.draft import LooseDraft, Phrase
from listbuilder.game.app_words import app_words
from listbuilder.game.names import REMARK, name_key
from listbuilder.game.system import System

_BETWEEN = re.compile(r"( ?: |, )")


def translated(draft: LooseDraft, system: System) -> LooseDraft:
    def phrases(written: list[Phrase]) -> list[Phrase]:
        return [Phrase(in_english(text, system), line) for text, line in written]

    blocks = [
        replace(block, details=[d._replace(text=in_english(d.text, system)) for d in block.details])
        for block in draft.blocks
    ]
    return replace(
        draft, facts=phrases(draft.facts), headings=phrases(draft.headings), blocks=blocks
    )


def in_english(line: str, system: System) -> str:
    """Only a whole line, label or listed value is translated, and never a part of a name."""
    phrases = _by_key(tuple(app_words(system).translations.items()))
    return "".join(phrases.get(phrase_key(piece), piece) for piece in _BETWEEN.split(line))


@lru_cache(maxsize=4096)
def phrase_key(phrase: str) -> str:
    """Without numbers or remarks, since languages put them in different places."""
    return name_key(re.sub(r"\d", "", REMARK.sub("", phrase)))


@lru_cache(maxsize=8)
def _by_key(translations: tuple[tuple[str, str], ...]) -> dict[str, str]:
    return {phrase_key(phrase): english for phrase, english in translations}
