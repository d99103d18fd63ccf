"""How long work reports on itself."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Takes steps done and steps in all. It raises `Cancelled` when the user wants to stop."""


def unwatched(done: int, total: int) -> None:
    """The progress of work that nobody is waiting on."""
