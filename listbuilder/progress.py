"""How long work reports on itself."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

_Item = TypeVar("_Item")

Progress = Callable[[int, int], None]
"""Takes steps done and steps in all. It raises `Cancelled` when the user wants to stop."""


def unwatched(done: int, total: int) -> None:
    """The progress of work that nobody is waiting on."""


def reported(items: Collection[_Item], progress: Progress) -> Iterator[_Item]:
    """Each item in turn, as one step."""
    for done, item in enumerate(items):
        progress(done, len(items))
        yield item
