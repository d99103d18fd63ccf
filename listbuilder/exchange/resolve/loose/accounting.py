"""What each line of a draft became, now that its game and its list are known."""

from collections.abc import Iterable

from listbuilder.engine.judge import Judge
from listbuilder.exchange.account import Account
from listbuilder.exchange.draft import LooseDraft, PricedBlock
from listbuilder.exchange.resolve.accounting import mark_passed_over
from listbuilder.exchange.resolve.loose.armies import GameFaction, game_names, mention, name_parts
from listbuilder.exchange.resolve.loose.setup import is_made_of
from listbuilder.exchange.resolve.loose.translating import phrase_key
from listbuilder.exchange.resolve.loose.vocabulary import key
from listbuilder.exchange.resolve.unit_names import UnitNames
from listbuilder.game.app_words import app_words
from listbuilder.roster import edits
from listbuilder.roster.identity import every_pick
from listbuilder.roster.model import Roster


def mark_units(
    account: Account,
    names: UnitNames,
    units: list[PricedBlock],
    passed_over: Iterable[tuple[int, str]],
) -> None:
    for unit in units:
        for number in (unit.line, *(detail.line for detail in unit.details)):
            account.mark(number, "pick")
    remarks = ((unit.line, words) for unit in units for words in unit.remarks)
    mark_passed_over(account, names, (*passed_over, *remarks))


def mark_headings(account: Account, names: UnitNames, draft: LooseDraft, army: GameFaction) -> None:
    known = {phrase_key(name): name for name in headings(army, draft.own_headings)}
    for heading in draft.headings:
        name = known.get(phrase_key(heading.text), "" if heading in draft.groups else None)
        if name is not None and not names.mentions(heading.text, apart_from=[name]):
            account.mark(heading.line, "heading")


def mark_facts(
    account: Account, draft: LooseDraft, army: GameFaction, roster: Roster, judge: Judge
) -> None:
    """A line about the whole list is read if the list has every choice that it names."""
    names, words = UnitNames(roster, army.game), app_words(army.game.system)
    decided = decided_names(roster, army, judge)
    every = [*decided, *(each.name for each in army.game.system.factions)]
    keys, offered = set(map(key, decided)), _alternatives(roster, judge)
    for text, line in draft.facts:
        label, _, value = text.rpartition(": ")
        is_menu = phrase_key(label) in map(phrase_key, words.menus)
        is_used = is_made_of(text, keys | offered if is_menu else keys)
        is_used = is_used or _names_faction(value, army, roster)
        if is_used and not names.mentions(text, apart_from=every):
            account.mark(line, "setting")
    _check_summary(draft, roster, account, words.leader)


def headings(army: GameFaction, own: tuple[str, ...]) -> list[str]:
    system, words = army.game.system, app_words(army.game.system)
    kinds = (noun for kind in system.kinds for noun in kind.noun)
    offered = (offer.entry for offer in army.game.units(army.faction.id))
    decisions = (entry.name for entry in offered if army.game.is_setup(entry.heading))
    named = [each.name for each in system.formats] + [each.name for each in system.sections]
    joined = (words.attaching.heading, words.attaching.group) if words.attaching else ()
    singular = (heading.removesuffix("s") for heading in words.headings)
    plural = (f"{kind.noun[0]}s" for kind in system.kinds)
    return [*own, *words.headings, *singular, *joined, *plural, *kinds, *decisions, *named]


def decided_names(roster: Roster, army: GameFaction, judge: Judge) -> list[str]:
    """The names of the game and the faction, and of all that the list has chosen about itself."""
    faction = army.faction
    names = [roster.picks[0].name, *map(str, roster.options.values()), faction.short]
    names += [faction.name, *name_parts(faction), *faction.aliases, *game_names(army.game.system)]
    for path in judge.setup(roster):
        for part, _ in judge.built(roster, path).everything():
            names += (part.name, part.pick.name, *(part.entry.aliases if part.entry else ()))
    return names


def _alternatives(roster: Roster, judge: Judge) -> set[str]:
    """The keys of what could have been chosen instead, in each decision that has been made."""
    groups = (choice for path in judge.setup(roster) for choice in judge.choices(roster, path))
    return {key(option.name) for group in groups if group.taken for option in group.options()}


def _names_faction(line: str, army: GameFaction, roster: Roster) -> bool:
    """The list's own faction, or one of its family that has units of it too, such as its parent."""
    said, game = [line.rpartition(" - ")[2]], army.game
    offers = (offer for _, unit in edits.units(roster) for offer in army.units.named(unit.name))
    own = [offer.entry.name for offer in offers if offer.entry.kind != "upgrade"]
    return any(
        faction == army.faction or any(map(GameFaction(game, faction).units.named, own))
        for faction in game.system.factions
        if mention(faction, said) >= 0 and name_parts(faction)[0] == name_parts(army.faction)[0]
    )


def _check_summary(draft: LooseDraft, roster: Roster, account: Account, leader: str) -> None:
    """What the header claims must be in the list below it.

    The leader has the option that the game's words name, or one called as the line is labelled.
    """
    if not draft.claims:
        return
    units = [{key(p.name) for p in (unit, *every_pick(unit))} for _, unit in edits.units(roster)]
    for (name, line), label in draft.claims:
        account.mark(line, "summary")
        claimed = {key(name), key(label and (leader or label))} - {""}
        is_short_for = not label and any(key(name) in each for held in units for each in held)
        if key(name) and not (is_short_for or any(claimed <= held for held in units)):
            account.contradicts_itself(line)
