"""Fields as their modifiers leave them."""

import math
from collections.abc import Iterator

from listbuilder.engine.conditions import holds, measure
from listbuilder.engine.nodes import Node
from listbuilder.engine.outside import View
from listbuilder.game.logic import Modifier, Number


def number(node: Node, view: View, field: str, value: Number) -> Number:
    for modifier, times in _active(node, view, field):
        if isinstance(amount := modifier.value, str):
            continue
        if modifier.change == "set":
            value = amount
        elif modifier.change == "increment":
            value += amount * times
        elif modifier.change == "decrement":
            value -= amount * times
    return value


def name(node: Node, view: View) -> str:
    text = node.offer.entry.name
    for modifier, _ in _active(node, view, "name"):
        text = f"{text} {modifier.value}" if modifier.change == "append" else str(modifier.value)
    return text


def hidden(node: Node, view: View) -> bool:
    is_hidden = node.offer.entry.hidden
    for modifier, _ in _active(node, view, "hidden"):
        is_hidden = modifier.value is True
    return is_hidden


def retag(node: Node, view: View) -> None:
    for modifier, _ in _active(node, view, "category"):
        tag = str(modifier.value)
        node.tags = node.tags - {tag} if modifier.change == "remove" else node.tags | {tag}
        if modifier.change == "set-primary":
            node.heading = tag


def prices(node: Node, view: View, currencies: tuple[str, ...]) -> dict[str, Number]:
    costs = dict(node.offer.entry.costs)
    for field in currencies:
        if field in node.offer.modifiers:
            costs[field] = number(node, view, field, costs.get(field, 0))
    return costs


def _active(node: Node, view: View, field: str) -> Iterator[tuple[Modifier, int]]:
    for modifier in node.offer.modifiers.get(field, ()):
        if holds(node, view, modifier.when) and (times := _times(node, view, modifier)):
            yield modifier, times


def _times(node: Node, view: View, modifier: Modifier) -> int:
    if not modifier.repeats:
        return 1
    total = 0
    for repeat in modifier.repeats:
        if repeat.every:
            steps = measure(node, view, repeat.count, repeat.count.of) / repeat.every
            total += repeat.times * (math.ceil(steps) if repeat.round_up else math.floor(steps))
    return total
