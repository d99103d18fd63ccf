"""The words that a game's own apps use when they write a list as text: its `app-text.yaml`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from listbuilder.game.system import System


class Attaching(Struct, frozen=True):
    """How the publisher's app writes units that are joined into one."""

    heading: str
    """Above all of them."""
    group: str
    """Above each one, before its number."""
    label: str
    """Before the colon, on the line that gives a unit's part in it."""
    leader: str
    """The part of a unit that joins another."""
    bodyguard: str
    """The part of the unit that is joined."""


class ForceWords(Struct, frozen=True):
    """A kind of force inside the army."""

    headings: tuple[str, ...]
    """Above its units, perhaps with a number. The first is the one that is written."""
    names: tuple[str, ...]
    """What the data calls the force; for those on hire, the faction that has them."""


class GroupWords(Struct, frozen=True, eq=False):
    """The words of a form that has a header, then units in groups."""

    form: Literal["regiments", "categories"]
    regiments: ForceWords | None = None
    """Each has a leader, who is written first."""
    leading_regiment: str = ""
    """The heading of the regiment that has the army's leader."""
    auxiliaries: ForceWords | None = None
    hired: ForceWords | None = None
    """Forces with a name, a price and fixed units."""
    headings: tuple[str, ...] = ()
    """Above what belongs to the army itself. The first is the one that is written."""
    drops: str = ""
    """The label of the number of regiments and auxiliary units."""
    summaries: tuple[str, ...] = ()
    """The labels of other figures that follow from the list."""
    passed_over: tuple[str, ...] = ()
    """Phrases that choose nothing."""
    own_army: str = ""
    """The line that marks a faction's variant as an army of its own."""
    usual_formats: str = ""
    """Words in the name of each format that a text which names none may be for."""
    size_step: Annotated[int, Meta(ge=0)] = 0
    """A text that names no size gets its total, rounded up to a multiple of this."""
    unlabelled: tuple[str, ...] = ()
    """The choices about the list that are written without a label."""
    listed: tuple[str, ...] = ()
    """The choices about the list that are written after a colon, not a dash."""
    doubling: str = ""
    """The option that doubles a unit's models."""
    switches: tuple[str, ...] = ()
    """Choices that only put more units on offer, and are taken if a unit needs them."""
    variants: dict[str, tuple[str, ...]] = {}
    """Words that make a unit another of the same name, each with its abbreviations."""
    synonyms: dict[str, tuple[str, ...]] = {}
    """For a name as apps write it, what the data may call it."""


class AppWords(Struct, frozen=True):
    """The words that the game's own apps use when they write a list as text."""

    headings: dict[str, tuple[str, ...]] = {}
    """In order, each with the keywords of the units under it. One with none takes the rest."""
    leader: str = ""
    """The option that marks the army's leader."""
    labelled: str = ""
    """The label of an option from a group with this word in its name."""
    menus: tuple[str, ...] = ()
    """The labels of lines that list what may be chosen, of which the first is taken."""
    basic_gear: tuple[str, ...] = ()
    """What the app gives to models that the data often leaves without it. It decides nothing."""
    whole_groups: dict[str, str] = {}
    """For a phrase that asks for every option of a group, the name of that group."""
    attaching: Attaching | None = None
    translations: dict[str, str] = {}
    """For each phrase that an app words otherwise, such as in another language, the data's."""
    groups: GroupWords | None = None


_NO_GROUPS = GroupWords(form="")  # type: ignore[arg-type]


def app_words(system: System) -> AppWords:
    return system.topic("app-text", AppWords)


def group_words(system: System) -> GroupWords:
    return app_words(system).groups or _NO_GROUPS
