"""Army text from the Warhammer app and from New Recruit: priced units, with their gear below."""

from collections.abc import Iterator

from listbuilder.catalogue.games import Catalogue
from listbuilder.exchange.battlescribe.pasting.shape import recognises
from listbuilder.exchange.draft import Imported

__all__ = ["read", "recognises"]


def read(text: str, catalogue: Catalogue) -> Iterator[Imported]:
    """The matching code is loaded on first use, to keep it out of the launch."""
    from listbuilder.exchange.battlescribe.pasting import reading

    return reading.read(text, catalogue)
