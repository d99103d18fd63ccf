"""Counts, conditions, limits and modifiers: the whole of a game's list-building logic."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

Number = int | float
Severity = Literal["error", "warning", "hint"]
Noun = tuple[str, str]

ANY = "any"
SELECTIONS = "selections"
FORCES = "forces"
AGREED_LIMIT = "agreed-limit"
OPTION = "option"


class Value(Struct, frozen=True, omit_defaults=True):
    """Immutable, and stored as JSON without its defaults."""


class Count(Value, frozen=True, cache_hash=True):
    """How many of something there are in a scope, or how much they cost."""

    of: str = ""
    """A tag or an entry's id, or ANY. Empty in a limit: the entry that has the limit."""
    scope: str = "parent"
    """self, parent, force, roster, ancestor, root-entry, or the tag of an enclosing pick."""
    field: str = SELECTIONS
    """Or FORCES, a cost's id, AGREED_LIMIT, or OPTION (1 if `of`, as `id=value`, is set)."""
    deep: bool = False
    child_forces: bool = False


class Condition(Value, frozen=True, cache_hash=True):
    test: Literal["<", "<=", "==", "!=", ">=", ">", "is", "is-not", "all", "any"]
    count: Count = Count()
    value: Number = 0
    parts: tuple[Condition, ...] = ()
    """What `all` and `any` join."""


class Bound(Value, frozen=True, cache_hash=True):
    """`value`, plus `share` percent of the agreed limit; or `value` for each complete set."""

    value: Number = 0
    share: Number = 0
    per: tuple[Count, ...] = ()


class Overflow(Value, frozen=True):
    """What is counted here adds to a limit's count once it is past an allowance."""

    count: Count
    past: int


class Limit(Value, frozen=True, cache_hash=True):
    """A limit on the entry's own number holds wherever it is offered; others once it is picked."""

    id: str
    rule: str
    count: Count = Count()
    min: Bound | None = None
    max: Bound | None = None
    overflow: Overflow | None = None
    when: Condition | None = None
    severity: Severity = "error"
    noun: Noun | None = None
    section: str = ""
    """The deck that the limit is about, if it is about one."""
    message: str = ""
    meter: str = ""
    room: bool = False


class Repeat(Value, frozen=True, cache_hash=True):
    """Apply a modifier `times` times for every `every` counted."""

    count: Count
    every: Number = 1
    times: int = 1
    round_up: bool = False


class Modifier(Value, frozen=True):
    field: str
    """name, hidden, category, or the id of a cost, a limit or a profile's stat."""
    change: str
    """set, increment, decrement, append; for a category add, remove or set-primary."""
    value: bool | Number | str = ""
    when: Condition | None = None
    repeats: tuple[Repeat, ...] = ()
