"""A list, as a tree of picks."""

from __future__ import annotations

from typing import Any, Literal

from msgspec import Struct

from listbuilder.game.logic import Number

PickPath = tuple[int, ...]
"""Where a pick is: the index of its force, then of each pick on the way down."""

MAIN_FORCE: PickPath = (0,)


class Pick(Struct, frozen=True):
    """A force, a unit, or something that a unit has."""

    entry: str
    """The id of its offer; of its format, for a force. Empty if its name matched nothing."""
    name: str
    """As it was called when picked, so that it can be shown once its entry is gone."""
    count: int = 1
    """Identical copies, for each copy of its owner."""
    slot: str = ""
    picks: tuple[Pick, ...] = ()
    nickname: str = ""
    notes: str = ""
    picture: str = ""
    """The name of a file in the user's `pictures` folder."""
    faction: str = ""
    """Set on a force, and only there."""
    section: str = ""
    """Where a unit that matched nothing was written, unless that was `force`."""
    recorded: tuple[tuple[str, Number], ...] = ()
    """What one copy cost when it was saved or pasted. Used only to show what changed."""
    extra: dict[str, Any] = {}
    """Keys of the file that this version does not know."""
    key: str = ""
    """The identity of a unit, and of its first copy. A part has one only once it is tied to."""
    ties: tuple[tuple[str, str], ...] = ()
    """For each tie: the id of its kind, and the key of the pick that it leads to."""
    copy_keys: str = ""
    """The keys of a unit's further copies, as in `t4-t6 t9`. See `identity.keys_of`."""

    @property
    def title(self) -> str:
        return self.nickname or self.name


class Doubt(Struct, frozen=True, omit_defaults=True):
    """What keeps a list from being confirmed. `exchange.verdict.doubts` words each kind."""

    kind: Literal[
        "unread",
        "contradiction",
        "other-id",
        "renamed",
        "guessed",
        "empty",
        "key",
        "option",
        "cost",
        "limit",
        "corrected",
        "filled",
        "pinned",
        "agreed",
        "ban",
    ]
    text: str
    """The line, name, key or data version."""
    other: str = ""
    """The name that an id stands for, or the key that may have been meant."""
    path: PickPath = ()


class ListIdentity(Struct, frozen=True):
    """Any two compare equal, so that a change to these fields is not an edit to save or undo."""

    key: str = ""
    """Tells it from other lists of the same name."""
    last: int = 0
    """The highest number that a unit's key has had. Undo does not lower it."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ListIdentity)


class EventTerms(Struct, frozen=True):
    """What an event asks of every list. Whatever it leaves out is the game's default."""

    name: str
    game: str
    format: str = ""
    limit: Number | None = None
    options: dict[str, bool | str] = {}
    banned: tuple[str, ...] = ()
    """Names of units, options, cards or tags."""
    lists: int = 1
    """For each player."""
    pinned: str = ""
    corrections: dict[str, Any] = {}


class Roster(Struct, frozen=True):
    game: str
    picks: tuple[Pick, ...]
    """Its forces. There is at least one, and in most games only one."""
    name: str = ""
    limit: Number | None = None
    """The agreed size; the format's usual one if None."""
    options: dict[str, bool | str] = {}
    notes: str = ""
    tags: tuple[str, ...] = ()
    data_version: str = ""
    """The version of the game's data that it was last saved with."""
    pinned: str = ""
    """A version of the data to stay on."""
    corrections: dict[str, Any] = {}
    """Changes to the datasheets that came with this list, and apply to it alone."""
    extra: dict[str, Any] = {}
    cost_limits: tuple[tuple[str, Number], ...] = ()
    """Agreed caps on costs other than the first, by id. A negative limit is none."""
    doubts: tuple[Doubt, ...] = ()
    """What could not be settled when it was read. They are saved until the user settles them."""
    inferred_size: str = ""
    """The limit, or else the id of the format, chosen on reading because it named none."""
    identity: ListIdentity = ListIdentity()
    player: str = ""
    """Who plays it. It is meant for opponents and organisers, so every shared form has it."""
    event: EventTerms | None = None
    """The event that it is built for. Breaking those terms is an error."""

    @property
    def faction(self) -> str:
        return self.picks[0].faction

    @property
    def format(self) -> str:
        return self.picks[0].entry


def outwards(path: PickPath) -> list[PickPath]:
    """The path, and then that of each pick or force around it."""
    return [path[:length] for length in range(len(path), 0, -1)]
