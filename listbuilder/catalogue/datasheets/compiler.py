"""From a folder of datasheets to the values of `listbuilder.game`."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from listbuilder.catalogue.compiled import Compiled
from listbuilder.catalogue.datasheets import options
from listbuilder.catalogue.datasheets.items import GameItem, Items
from listbuilder.catalogue.datasheets.limits import Limits, ReadLimit, joined
from listbuilder.catalogue.datasheets.lookup import one_of
from listbuilder.catalogue.datasheets.missing import Missing
from listbuilder.catalogue.datasheets.outline import outline
from listbuilder.catalogue.datasheets.printed import printed
from listbuilder.catalogue.datasheets.reading import Sheets, dice_words, read_sheets
from listbuilder.catalogue.datasheets.rules import Rulebook
from listbuilder.catalogue.datasheets.selectors import Selectors
from listbuilder.game.entries import Entry, Reference
from listbuilder.game.logic import Condition, Count, Limit, Modifier, TieKind
from listbuilder.game.names import slug
from listbuilder.game.system import FORCE, Faction, Kind, Provenance, System
from listbuilder.language import tr
from listbuilder.progress import Progress, unwatched

_COPIES = "copies"
_ONLY_KIND = Kind("unit", ("Unit", "Units"))


def compile_game(folder: Path, progress: Progress = unwatched) -> Compiled:
    """Raises `Mistake` at the first thing wrong."""
    return _Compiler(read_sheets(folder, progress)).compiled()


class _Compiler:
    def __init__(self, sheets: Sheets) -> None:
        self._sheets = sheets
        self._rulebook = Rulebook(sheets)
        items = Items(sheets)
        self._system = _system(sheets, items)
        missing = Missing(sheets, items.every)
        self._printed = {t: printed(t, items, self._rulebook, missing, sheets) for t in items.every}
        self._headings = {t: self._heading(t) for t in items.every if t.kind == "unit"}
        self._selectors = Selectors(sheets.game, self._printed, self._rulebook.names.spellings)
        self._limits = Limits(self._system, self._selectors, self._headings)
        self._item_limits: dict[GameItem, list[Limit]] = defaultdict(list)
        self._ties = _ties(sheets, self._selectors)
        self._waivers = {item: self._waiver(item) for item in items.every}

    def compiled(self) -> Compiled:
        # Reading a selector adds a tag to what it matches, so all are read before the entries.
        formats = list(self._formats())
        for item in self._printed:
            self._add_own_limits(item)
            self._check_replacements(item)
        system = replace(self._system, reference=tuple(self._references()))
        factions = [self._faction(faction) for faction in system.factions]
        entries = [*formats, *factions, *map(self._entry, self._printed)]
        return Compiled(system, entries)

    def _heading(self, unit: GameItem) -> str:
        tags = [kind.tag for kind in self._sheets.game.kinds]
        heading = next((tag for tag in tags if tag in unit.sheet.is_), "" if tags else "unit")
        if not heading:
            reason = tr("A unit needs the tag of one of the kinds: {tags}.", tags=", ".join(tags))
            raise unit.at("is").unknown(reason, "".join(unit.sheet.is_[:1]), tags)
        return heading

    def _formats(self) -> Iterator[Entry]:
        game, place = self._sheets.game, self._sheets.place
        common = self._limits.read(game.limits, place.at("limits"), on_item=False)
        everywhere = self._place_each(common, None)
        for index, format in enumerate(self._system.formats):
            where = place.at("formats", index, "limits")
            own = self._limits.read(game.formats[index].limits, where, on_item=False)
            limits = self._place_each(own, Condition("is", Count(format.id, "force")))
            yield Entry(format.id, format.name, "force", limits=(*limits, *everywhere))

    def _place_each(self, limits: Iterator[ReadLimit], only: Condition | None) -> list[Limit]:
        """Puts `each` limits on what they match, and returns the rest."""
        rest = []
        for limit, each in limits:
            if each is None:
                rest.append(limit)
            for item in each or ():
                has_own_max = item.kind == "unit" and item.sheet.max is not None
                if not (limit.rule == _COPIES and has_own_max):
                    self._item_limits[item].append(replace(limit, when=joined(only, limit.when)))
        return rest

    def _add_own_limits(self, item: GameItem) -> None:
        sheet, limits = item.sheet, self._item_limits[item]
        if item.kind == "unit":
            deck = self._limits.deck(frozenset([item]))
            own = options.between(_COPIES, sheet.min, sheet.max, Count(scope="force", deep=True))
            limits += [replace(limit, section=deck) for limit in own]
        limits += options.budgets(sheet)
        for limit, each in self._limits.read(sheet.limits, item.at("limits"), on_item=True):
            if each is None:
                limits.append(limit)
            for counted in sorted(each or (), key=lambda match: match.id):
                count = replace(limit.count, of=self._selectors.tag(frozenset([counted])))
                name = counted.sheet.name
                limits.append(replace(limit, count=count, noun=limit.noun or (name, name)))

    def _check_replacements(self, owner: GameItem) -> None:
        """Refuses a misspelt weapon, which would stay on the card beside what replaces it."""
        carriers = (owner, *(held.item for held in owner.models))
        weapons = [p.name for c in carriers for p in self._printed[c].profiles if p.role != "model"]
        for part, _, _ in owner.upgrades():
            for weapon in part.sheet.replaces:
                one_of(weapon, weapons, part.at("replaces"))

    def _waiver(self, item: GameItem) -> tuple[Modifier, ...]:
        if (when := item.sheet.free_when) is None:
            return ()
        return options.waivers(self._limits.condition(when, item.at("free-when")))

    def _references(self) -> Iterator[Reference]:
        for file, sheet in self._sheets.files:
            for index, card in enumerate(sheet.reference):
                place = file.at("reference", index)
                rules = self._rulebook.rules(card.rules, place.at("rules"))
                when = self._limits.condition(card.when, place.at("when"))
                yield Reference(card.name, card.type, card.text.strip(), rules, when)

    def _faction(self, faction: Faction) -> Entry:
        links: dict[str, Entry] = {}
        for unit in self._headings:
            if faction.id in (unit.factions or [faction.id]):
                if unit.short_id in links:
                    raise unit.place.mistake(
                        tr(
                            "{faction} has two units called “{id}”. Give one an id of its own.",
                            faction=faction.name,
                            id=unit.short_id,
                        )
                    )
                links[unit.short_id] = options.link(unit)
        return Entry(faction.id, faction.name, "faction", children=tuple(links.values()))

    def _entry(self, item: GameItem) -> Entry:
        return replace(
            self._printed[item],
            tags=(*item.sheet.is_, *self._selectors.given[item]),
            heading=self._headings.get(item, ""),
            costs=options.prices(item.sheet),
            limits=tuple(self._item_limits[item]),
            modifiers=options.modifiers(item) + self._waivers[item],
            tie_kinds=self._ties.get(item, ()),
            children=options.children(item, self._sheets.game.slot_rule),
        )


def _system(sheets: Sheets, items: Items) -> System:
    game, place, odds = sheets.game, sheets.place, sheets.odds
    system = outline(game.model_dump(by_alias=True, exclude={"units", "parts", "rules", "limits"}))
    taken: set[str] = set()
    for key in ("factions", "formats"):
        for index, each in enumerate(getattr(system, key)):
            if not each.id:
                raise place.at(key, index).lacks("name")
            if each.id in taken:
                raise place.at(key, index).repeats(each.name)
            taken.add(each.id)
    sections = [FORCE, *(section.id for section in game.sections)]
    kinds = [
        replace(kind, section=one_of(kind.section, sections, place.at("kinds", index, "section")))
        for index, kind in enumerate(system.kinds)
    ]
    costs = options.currencies(items.every)
    badge = next((c.id for c in costs if c.name == system.look.badge), system.look.badge)
    return replace(
        system,
        costs=costs,
        kinds=tuple(kinds) or (_ONLY_KIND,),
        look=replace(system.look, badge=badge),
        dice=odds.dice if odds else "",
        dice_rules=odds.rules if odds else {},
        dice_words=dice_words(odds.dice) if odds else {},
        topics=sheets.topics,
        provenance=Provenance(broken=sheets.notes),
    )


def _ties(sheets: Sheets, selectors: Selectors) -> dict[GameItem, tuple[TieKind, ...]]:
    found: dict[GameItem, tuple[TieKind, ...]] = {}
    for index, tie in enumerate(sheets.game.ties):
        place = sheets.place.at("ties", index)
        if not (id := tie.id or slug(tie.name)):
            raise place.lacks("name")
        to = default = selectors.tag(selectors.matching(tie.to, place.at("to"), {}))
        if tie.default is not None:
            default = selectors.tag(selectors.matching(tie.default, place.at("default"), {}))
        count = Count(to, "force", deep=True)
        made = TieKind(id, tie.name, count, max=1, unites=tie.unites, default=default)
        for item in selectors.matching(tie.from_, place.at("from"), {}):
            if any(each.id == id for each in found.get(item, ())):
                raise place.repeats(tie.name)
            found[item] = (*found.get(item, ()), made)
    return found
