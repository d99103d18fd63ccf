"""What modifiers that apply do to a number, a bound or a text."""

import math
import re

from listbuilder.engine.nodes import tidy
from listbuilder.game.logic import Modifier, Number

Active = list[tuple[Modifier, int]]
"""Modifiers whose conditions hold, each with the number of times that it applies."""

_NUMBER = re.compile(r"(?<!\w)-\d{1,15}(?:\.\d+)?|\d{1,15}(?:\.\d+)?")
_LARGEST = 10**15
_MOST_REPEATS = 1000
_MOST_DOUBLINGS = 18


def changed_number(value: Number, modifier: Modifier, times: int) -> Number:
    amount, change = modifier.value, modifier.change
    if isinstance(amount, str):
        return value
    if change == "set":
        return amount
    if change == "increment":
        value += amount * times
    elif change == "decrement":
        value -= amount * times
    elif change == "multiply":
        value *= amount * times
    elif change == "divide" and amount:
        value /= amount * times
    elif change == "modulo" and amount:
        value = math.fmod(value, amount)
    elif change == "cumulative-power":
        # Each copy costs `amount` times the one before, and they all share the sum equally.
        steps = range(min(times, _MOST_DOUBLINGS))
        share = value * sum(float(amount) ** step for step in steps) / times
        return max(-_LARGEST, min(int(share) if share.is_integer() else share, _LARGEST))
    elif change == "floor":
        value = max(value, amount)
    elif change == "ceil":
        value = min(value, amount)
    return tidy(max(-_LARGEST, min(value, _LARGEST)))


def changed_bound(value: Number, applied: Active, signed: bool) -> Number:
    for modifier, times in applied:
        after = changed_number(value, modifier, times)
        # A negative bound is no bound, so decrementing a real one stops at zero.
        lowered = modifier.change == "decrement" and value >= 0 and not signed
        value = max(after, 0) if lowered else after
    return value


def hides(applied: Active, is_hidden: bool) -> bool:
    for modifier, _ in applied:
        if modifier.field == "hidden":
            is_hidden = modifier.value is True
    return is_hidden


def changed_text(text: str, modifier: Modifier, times: int) -> str:
    value, change = str(modifier.value), modifier.change
    if change == "set":
        return value
    if change in ("append", "prepend"):
        if modifier.unless_present and modifier.unless_present in text:
            return text
        # A dash stands for an empty value.
        kept = [] if text in ("", "-") else [text]
        return modifier.join.join([*kept, value] if change == "append" else [value, *kept])
    if change == "replace":
        return text.replace(modifier.find, value, _MOST_REPEATS) if modifier.find else text or value
    found = list(_NUMBER.finditer(text))
    if modifier.position:
        index = modifier.position - (modifier.position > 0)
        found = found[index:][:1] if -len(found) <= index else []
    for number in reversed(found):
        result = changed_number(tidy(float(number[0])), modifier, times)
        start = text[: number.start()]
        text = f"{start.removesuffix('+') if result < 0 else start}{result}{text[number.end() :]}"
    return text
