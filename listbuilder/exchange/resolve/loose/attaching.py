"""Which units of a pasted list are joined, and the ties that say so."""

from itertools import pairwise
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from listbuilder.engine import actions
from listbuilder.engine.judge import Judge
from listbuilder.exchange.account import Account
from listbuilder.exchange.draft import LooseDraft, PricedBlock
from listbuilder.exchange.resolve.loose.translating import phrase_key
from listbuilder.exchange.resolve.loose.vocabulary import key
from listbuilder.game.app_words import Attaching
from listbuilder.roster import edits
from listbuilder.roster.model import PickPath, Roster


class Joining(NamedTuple):
    """Each unit is given by the number of its line."""

    leader: int
    bodyguard: int
    line: int | None
    """The line that says so. With none, the two only share a group, and may not be joined."""


def joinings(
    draft: LooseDraft, blocks: list[PricedBlock], words: Attaching | None, account: Account
) -> tuple[list[PricedBlock], list[Joining]]:
    """The units without the lines about their parts in a group, and what those lines say."""
    found = _by_name(blocks)
    label = phrase_key(words.label) if words else None
    parts = {
        block.line: detail
        for block in blocks
        for detail in block.details
        if phrase_key(detail.text.partition(": ")[0]) == label
    }
    account.free_text += ((each.line, each.text.partition(": ")[2]) for each in parts.values())
    for start, end in pairwise([-1, *(heading.line for heading in draft.headings), inf]):
        group = [block.line for block in blocks if start < block.line < end]
        if words and (stated := {unit: parts[unit] for unit in group if unit in parts}):
            roles = {unit: phrase_key(d.text.partition(": ")[2]) for unit, d in stated.items()}
            guards = [unit for unit in roles if roles[unit] == phrase_key(words.bodyguard)]
            for unit in stated if guards else ():
                guard = next((each for each in guards if each >= unit), guards[-1])
                found += [
                    Joining(unit, guard, stated[e].line) for e in (unit, guard) if unit != guard
                ]
        elif any(heading.line == start for heading in draft.groups):
            found += [Joining(one, other, None) for one in group for other in group if one != other]
    return [
        replace(block, details=[d for d in block.details if d is not parts.get(block.line)])
        for block in blocks
    ], found


def with_ties(
    judge: Judge, roster: Roster, found: list[Joining], paths: dict[int, PickPath], account: Account
) -> Roster:
    """A tie that the rules forbid is made all the same, so that the list says what is wrong."""
    chosen: dict[int, int] = {}
    untied = roster
    for leader, bodyguard, line in found:
        path, target = paths[leader], paths[bodyguard]
        ties = [tie for tie in judge.ties(untied, path) if tie.kind.unites]
        allowed = [
            (tie.kind, c) for tie in ties for c in tie.candidates if c[: len(target)] == target
        ]
        options = allowed or [(tie.kind, target) for tie in ties if line is not None]
        if options and leader not in chosen:
            chosen[leader] = bodyguard
            roster = actions.tie(roster, path, options[0][0], [options[0][1]])
        is_unknown = not (edits.at(roster, path).entry and edits.at(roster, target).entry)
        if line is not None and (leader in chosen or is_unknown):
            account.mark(line, "setting")
            if chosen.get(leader, bodyguard) != bodyguard:
                account.contradicts_itself(line)
    return roster


def _by_name(blocks: list[PricedBlock]) -> list[Joining]:
    """New Recruit names each on the other's lines, with a number where several share a name."""
    found: list[Joining] = []
    said = [(block, partner) for block in blocks for partner in block.partners]
    for block, partner in sorted(said, key=lambda pair: not pair[1].number):
        alike = [b.line for b in blocks if key(b.name) == key(partner.name) and b is not block]
        alike = alike[partner.number - 1 : partner.number] if partner.number else alike
        pairs = [(block.line, each) if partner.leads else (each, block.line) for each in alike]
        known = {joining[:2] for joining in found}
        leaders, guards = {pair[0] for pair in known}, {pair[1] for pair in known}
        pairs.sort(key=lambda pair: (pair not in known, pair[0] in leaders, pair[1] in guards))
        found += [Joining(*pair, partner.line) for pair in pairs[:1]]
    return found
