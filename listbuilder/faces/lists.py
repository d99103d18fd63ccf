"""The faces of a whole list, or of a faction's catalogue."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from listbuilder.engine import actions
from listbuilder.engine.army_rules import army_rules
from listbuilder.engine.attachments import attached_units
from listbuilder.engine.judge import Judge
from listbuilder.engine.results import Built, Choice
from listbuilder.faces.bounds import check_bounds, drawable
from listbuilder.faces.captions import may_be_tied, small_print
from listbuilder.faces.face import Face
from listbuilder.faces.leaders import united
from listbuilder.faces.rules import spelled_out
from listbuilder.faces.theme import dressed
from listbuilder.faces.units import options_face, rule_faces, unit_faces
from listbuilder.game.entries import Reference
from listbuilder.game.game import Game
from listbuilder.game.offers import Offer
from listbuilder.game.system import Faction
from listbuilder.language import term, tr
from listbuilder.progress import Progress, reported, unwatched
from listbuilder.roster import edits
from listbuilder.roster.model import MAIN_FORCE, PickPath, Roster

_FacesOf = Callable[[Game, Faction, Built], list[Face]]


def faction_of(game: Game, faction: str) -> Faction:
    return game.faction(faction) or Faction(faction, "")


def list_title(game: Game, roster: Roster) -> str:
    return roster.name or faction_of(game, roster.faction).short


def pick_faces(
    judge: Judge, roster: Roster, path: PickPath, faces_of: _FacesOf = unit_faces
) -> list[Face]:
    """The faces of the unit that holds what is at the path; for a force, those of its rules."""
    unit = edits.unit_of(roster, path)
    if unit is None:
        return _army_faces(judge, roster, path)
    members = _sharing_a_card(judge, roster).get(unit, (unit,))
    return list(map(drawable, _unbounded_faces(judge, roster, members, faces_of)))


def _sharing_a_card(judge: Judge, roster: Roster) -> dict[PickPath, tuple[PickPath, ...]]:
    """For each leader and each unit that is led, the leaders and then the unit."""
    groups = (attached.members for attached in attached_units(judge, roster))
    return {path: members for members in groups for path in members}


def _unbounded_faces(
    judge: Judge, roster: Roster, members: tuple[PickPath, ...], faces_of: _FacesOf = unit_faces
) -> list[Face]:
    """Lines of several copies pair off. A copy that is left over has a card to itself."""
    together = min(edits.at(roster, path).count for path in members)
    own, others = [], []
    for path in members:
        faction = faction_of(judge.game, edits.at(roster, path[:-1]).faction)
        count = edits.at(roster, path).count
        faces = faces_of(judge.game, faction, judge.built(roster, path))
        for first in faces[:1]:
            own.append(replace(first, facts=(*first.facts, *_ties(judge, roster, path, members))))
            if count > together:
                facts = (*first.facts, *_ties(judge, roster, path, ()))
                others.append(replace(first, facts=facts, copies=count - together))
        others += [replace(face, copies=face.copies * count) for face in faces[1:]]
    shared = [united(own[-1], own[:-1])] if own[1:] else own
    shared = [replace(face, copies=face.copies * together) for face in shared]
    return [replace(face, source=roster.name) for face in shared + others]


def _army_faces(judge: Judge, roster: Roster, only: PickPath | None = None) -> list[Face]:
    """The rules that forces have from their faction and format."""
    faces = []
    for path, force in army_rules(judge, roster):
        if force.pick.faction and only in (None, path):
            faction = faction_of(judge.game, force.pick.faction)
            faces += rule_faces(judge.game, faction, replace(force, parts=()), tr("Army rules"))
    return [replace(face, source=roster.name) for face in faces]


def list_faces(judge: Judge, roster: Roster, *, each_copy: bool = False) -> list[Face]:
    """Units by kind, then decks, then the reference cards that this list calls for.

    Raises a Refusal if that is more than can be drawn.
    """
    order = judge.game.heading_order()

    def place(path: PickPath) -> tuple[PickPath, int]:
        return path[:-1], order.get(judge.built(roster, path).heading, len(order))

    stacks: Counter[Face] = Counter()
    shared = _sharing_a_card(judge, roster)
    paths = sorted((path for path, _ in edits.units(roster)), key=place)
    for members in dict.fromkeys(shared.get(path, (path,)) for path in paths):
        for face in _unbounded_faces(judge, roster, members):
            stacks[replace(face, copies=1)] += face.copies
    faces = [replace(face, copies=copies) for face, copies in stacks.items()]
    faces = _army_faces(judge, roster) + faces
    faces.sort(key=lambda face: (face.reference, face.deck))
    check_bounds(faces, each_copy=each_copy)
    cards = judge.game.system.reference
    called_for = (card for card in cards if card.when and judge.holds(roster, card.when))
    return [*_numbered(faces, each_copy), *reference_faces(judge.game, roster.faction, called_for)]


def reference_faces(game: Game, faction: str, cards: Iterable[Reference]) -> list[Face]:
    faces = (
        Face(
            name=term(card.name),
            colour=faction_of(game, faction).colour,
            subtitle=term(card.type),
            text=term(card.text),
            rules=spelled_out(replace(rule, name=term(rule.name)) for rule in card.rules),
            reference=True,
            small_print=small_print(game.system),
        )
        for card in cards
    )
    return [dressed(face, game, faction) for face in faces]


def catalogue_faces(
    game: Game, faction: str, offers: Iterable[Offer] | None = None, progress: Progress = unwatched
) -> list[Face]:
    """Each entry with its default parts, and after it a card of what else it may take."""
    judge = Judge(game)
    empty = actions.start(judge, faction=faction, format=game.formats(faction)[0].id)
    if offers is None:
        units = _visible(judge.choices(empty, MAIN_FORCE))
        offers = (unit.offer for unit in units if not game.is_setup(unit.heading))
    faces: list[Face] = []
    for offer in reported(list(offers), progress):
        roster, path = actions.add(judge, empty, offer)
        faces += pick_faces(judge, roster, path)
        faces += _options_face(judge, roster, path)
    return faces


def _ties(
    judge: Judge, roster: Roster, unit: PickPath, on_its_card: tuple[PickPath, ...]
) -> Iterator[tuple[str, str]]:
    """Whom it belongs with."""
    for path in _maybe_tied(judge.built(roster, unit), unit):
        for tie in judge.ties(roster, path):
            others = (edits.at(roster, other) for other in tie.chosen if other not in on_its_card)
            if names := ", ".join(other.nickname or other.name for other in others):
                yield term(tie.kind.name), names


def _maybe_tied(part: Built, path: PickPath) -> Iterator[PickPath]:
    if may_be_tied(part):
        yield path
    for index, inner in enumerate(part.parts):
        yield from _maybe_tied(inner, (*path, index))


def _options_face(judge: Judge, roster: Roster, path: PickPath) -> list[Face]:
    unit = judge.built(roster, path)
    untaken: dict[tuple[str, str], Built] = {}
    for owner in (path, *(inner for inner, _ in edits.walk(unit.pick, path))):
        for option in _visible(judge.choices(roster, owner)):
            key = (option.offer.group.entry.name if option.offer.group else "", option.name)
            if not option.taken and key not in untaken:
                untaken[key] = judge.built(*actions.add(judge, roster, option.offer, owner))
    faction = faction_of(judge.game, roster.faction)
    return [options_face(judge.game, faction, unit, untaken.values())] if untaken else []


def _visible(choices: Iterable[Choice]) -> Iterator[Choice]:
    for choice in choices:
        if choice.elsewhere or not choice.hidden:
            yield from _visible(choice.choices) if choice.offer.is_group else (choice,)


def _numbered(faces: list[Face], each_copy: bool) -> Iterator[Face]:
    """Copies of a unit are numbered through all its loadouts. A deck needs every copy.

    A unit and a command card may share a name, so the colour is part of the key.
    """
    totals: Counter[tuple[str, str]] = Counter()
    for face in faces:
        totals[face.name, face.colour] += face.copies
    seen: Counter[tuple[str, str]] = Counter()
    for face in faces:
        unit = face.name, face.colour
        if not (each_copy or face.deck) or totals[unit] == 1:
            yield face
            continue
        for _ in range(face.copies):
            seen[unit] += 1
            yield replace(face, copy=seen[unit], copies=totals[unit])
