"""The largest list that is read, and the refusals of a larger one."""

from listbuilder.errors import Refusal
from listbuilder.exchange.draft import Item
from listbuilder.language import tr

MOST_TEXT_BYTES = 1_000_000
MOST_SAVED_BYTES = 16_000_000
"""The limit for a list file that the app saved."""
MOST_ROSTER_BYTES = 20_000_000
MOST_ITEMS = 10_000
MOST_FORCES = 200
MOST_COPIES = 99_999
LARGEST_NUMBER = 1_000_000_000
DEEPEST = 12


def check_length(content: bytes, most: int) -> None:
    if len(content) > most:
        raise Refusal(tr("This is over {size} MB, too large for a list.", size=most // 1_000_000))


def check_size(items: tuple[Item, ...]) -> None:
    level, total, forces = list(items), 0, 0
    for _ in range(DEEPEST):
        total += len(level)
        if total > MOST_ITEMS:
            raise too_many()
        forces += sum(bool(item.faction) for item in level)
        if forces > MOST_FORCES:
            raise too_many_forces()
        for item in level:
            if not 0 < item.count <= MOST_COPIES or not 0 <= (item.models or 0) <= MOST_COPIES:
                raise bad_count(item.name or item.id)
            if not item.faction and any(inner.faction for inner in item.items):
                raise Refusal(tr("A part of “{name}” cannot have a faction.", name=item.name))
            if not all(abs(cost) <= LARGEST_NUMBER for cost in item.costs.values()):
                raise Refusal(tr("The cost of “{name}” is too large.", name=item.name))
        level = [inner for item in level for inner in item.items]
    if level:
        raise too_deep()


def too_many() -> Refusal:
    return Refusal(tr("This list has more than {most} items.", most=MOST_ITEMS))


def too_many_forces() -> Refusal:
    return Refusal(tr("This list has more than {most} forces.", most=MOST_FORCES))


def too_deep() -> Refusal:
    return Refusal(tr("This list nests its items more than {most} deep.", most=DEEPEST))


def bad_count(name: str) -> Refusal:
    return Refusal(
        tr(
            "The number of “{name}” must be a whole number from 1 to {most}.",
            name=name,
            most=MOST_COPIES,
        )
    )
