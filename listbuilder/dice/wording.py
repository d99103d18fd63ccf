"""Odds in words, for the window and the command line."""

from listbuilder.dice.model import Odds, Settings, Switch
from listbuilder.language import tr


def percent(chance: float) -> str:
    """Only what is certain or impossible reads as 100% or 0%."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    if 0.995 <= chance < 1 - 1e-12:
        return ">99%"
    return f"{chance:.0%}"


def decimal(number: str) -> str:
    whole, _, fraction = number.partition(".")
    return tr("{whole}.{fraction}", whole=whole, fraction=fraction) if fraction else whole


def figures(odds: Odds) -> str:
    if not odds.in_range:
        return tr("The target is out of reach.")
    values = {
        "hit": percent(odds.hit),
        "mean": decimal(f"{odds.mean:.2f}" if odds.mean < 10 else f"{odds.mean:.1f}"),
        "destroy": percent(odds.destroy),
    }
    if odds.models > 1:
        return tr("Hits {hit} · mean damage {mean} · destroys one {destroy}", **values)
    return tr("Hits {hit} · {mean} damage on average · destroys {destroy}", **values)


def toll(odds: Odds) -> str:
    """What is left of the damage once overkill is taken off."""
    if not odds.in_range:
        return ""
    return tr(
        "On average: attacks {attacks}, damage after overkill {dealt}, models destroyed {slain}",
        attacks=decimal(f"{odds.attacks:.3g}"),
        dealt=decimal(f"{odds.dealt:.2f}"),
        slain=decimal(f"{odds.slain:.2f}"),
    )


def situation(odds: Odds, asked: Settings) -> list[str]:
    """The switches that are not at their defaults."""
    moved = (switch for switch in odds.switches if switch.id in asked)
    return [_setting(s, s.value(asked)) for s in moved if s.value(asked) != s.value({})]


def omitted(names: tuple[str, ...]) -> str:
    return tr("Not counted: {rules}", rules=", ".join(names)) if names else ""


def counted(names: tuple[str, ...]) -> str:
    return tr("Counted: {rules}", rules=", ".join(names)) if names else ""


def _setting(switch: Switch, value: int) -> str:
    if switch.choices:
        return tr("{switch}: {choice}", switch=switch.label, choice=switch.choices[value])
    if switch.numeric:
        number = f"{value:+}" if switch.low < 0 else value
        return tr("{switch} {number}", switch=switch.label, number=number)
    return switch.label
