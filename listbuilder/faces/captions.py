"""The few words that stand beside a name in the editor's lists."""

from listbuilder.engine import unsourced
from listbuilder.engine.results import Built, Choice
from listbuilder.engine.wording import figure
from listbuilder.faces.gear import by_name, listed, parts_of
from listbuilder.faces.markup import without_markup
from listbuilder.game.entries import Entry, Stats
from listbuilder.game.game import Game
from listbuilder.game.logic import Number
from listbuilder.game.system import System
from listbuilder.language import term, tr, translation_note

UNKNOWN = "?"
_MOST_PIPS = 10


def price(game: Game, entry: Entry | None, costs: dict[str, Number], copies: int = 1) -> str:
    """What it costs; in a game without points, the stat that cards show in their corner."""
    if currency := next((cost.id for cost in game.system.costs if not cost.hidden), ""):
        amount = costs.get(currency, 0) * copies
        return figure(amount) if amount else ""
    badge = game.system.look.badge
    profiles = entry.profiles if entry else ()
    value = next((v for profile in profiles for stat, v in profile.stats if stat == badge), "")
    return f"{term(badge)} {value}" if value else ""


def unit_price(game: Game, unit: Built, copies: int = 1) -> str:
    """With a question mark for whatever in it the data has no price for."""
    known = price(game, unit.entry, unit.costs, copies)
    if unsourced.is_fully_priced(unit):
        return known
    return f"{known} + {UNKNOWN}" if known else UNKNOWN


def option_price(game: Game, option: Choice) -> str:
    entry = option.offer.entry
    shown = entry if entry.heading else None
    return price(game, shown, option.costs) if unsourced.is_priced(option) else UNKNOWN


def labels(game: Game, entry: Entry | None) -> str:
    tags = entry.tags if entry else ()
    return " · ".join(term(text) for tag, text in game.system.look.labels if tag in tags)


def heading(game: Game, tag: str) -> str:
    if kind := game.kind(tag):
        return term(kind.noun[1])
    category = game.entry(tag) if tag else None
    return category.name if category else tr("Other")


def equipment(unit: Built) -> str:
    """Its parts, equal ones counted together."""
    parts = sorted(parts_of(unit), key=lambda each: not each[0].is_model)
    numbers = by_name(parts)
    return listed(((p, n) for p, n in parts if p.name != unit.name or numbers[p.name] > 1), " · ")


def stats(game: Game, entry: Entry) -> str:
    """A weapon's figures; failing that, the names of its rules."""
    if game.system.linked_options:
        return ""  # Most of its profiles are behind links, so these would mislead.
    rows = [
        " ".join(f"{stat} {value}" for stat, value in profile.stats if 0 < len(value) <= 8)
        for profile in entry.profiles[:2]
    ]
    return " / ".join(row for row in rows if row) or ", ".join(
        rule.name for rule in entry.rules if not rule.name.startswith(entry.name.rstrip(")"))
    )


def explanation(game: Game, entry: Entry) -> str:
    """Its text and its rules, in the user's language."""
    if game.system.linked_options:
        return entry.text
    rules = (*entry.rules, *(rule for profile in entry.profiles for rule in profile.rules))
    lines = [_play_line(entry), term(entry.text)]
    lines += (f"{rule.name}. {term(rule.text)}" for rule in dict.fromkeys(rules))
    return "\n".join(without_markup(line) for line in lines if line)


def whole_text(entry: Entry) -> str:
    """Its text under its target and duration, for places that have no badges."""
    return "\n".join(filter(None, (_play_line(entry), entry.text)))


def _play_line(entry: Entry) -> str:
    return " · ".join(f"{label}: {value}" for label, value in how_played(entry))


def how_played(entry: Entry | None) -> Stats:
    """A card's target and duration, each with its label."""
    if not (entry and entry.play):
        return ()
    fields = (tr("Play on"), entry.play.target), (tr("Lasts"), entry.play.lasts)
    return tuple((label, term(value)) for label, value in fields if value)


def may_be_tied(part: Built) -> bool:
    """A quick test, since asking the judge for a pick's ties searches the whole list."""
    kinds = part.entry.tie_kinds if part.entry else ()
    return bool(kinds) and (bool(part.pick.ties) or any(kind.default for kind in kinds))


def spent_pips(unit: Built) -> tuple[int, int]:
    for budget in unit.budgets:
        if budget.max and max(budget.max, budget.have) <= 2 * _MOST_PIPS:
            return int(budget.have), int(budget.max)
    return 0, 0


def cost_pips(owner: Built, costs: dict[str, Number]) -> tuple[int, int]:
    """What an option takes from its owner's budget."""
    for budget in owner.budgets:
        cost = min(int(costs.get(budget.limit.count.field, 0)), _MOST_PIPS)
        return cost, cost
    return 0, 0


def small_print(system: System) -> str:
    """What each of a game's cards says about where its words come from."""
    return " · ".join(filter(None, (term(system.look.note), translation_note(system.id))))
