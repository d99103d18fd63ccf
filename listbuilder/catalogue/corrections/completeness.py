"""How much of an army's cards the data gives."""

from collections.abc import Iterator
from typing import NamedTuple

from listbuilder.faces import gaps
from listbuilder.game.entries import Entry
from listbuilder.game.game import Game
from listbuilder.game.infos import written
from listbuilder.game.offers import Offer
from listbuilder.game.system import FORCE
from listbuilder.language import tr, trn
from listbuilder.progress import Progress, reported, unwatched

_NOT_FIGURES = {"rules", "text"}


class Completeness(NamedTuple):
    units: int
    """Without command cards and decks, which have no figures to lack."""
    with_figures: int
    """The units that lack no stat, health, base, size, weapon, price or allowance."""
    without_rules: int
    """The cards of any kind that lack a rule or a text."""
    only_bases: bool = False
    """The figures that are lacking are all base sizes."""

    def briefly(self) -> str:
        if lacking := self.units - self.with_figures:
            return trn("{n} unit lacks figures", "{n} units lack figures", lacking)
        if self.without_rules:
            return trn("{n} card lacks rules", "{n} cards lack rules", self.without_rules)
        return tr("Complete")

    def sentence(self) -> str:
        if self.only_bases:
            said = tr("All figures but base sizes")
        elif 0 < self.with_figures < self.units:
            said = tr("All figures for {n} of {units} units", n=self.with_figures, units=self.units)
        elif self.with_figures < self.units:
            said = self.briefly()
        else:
            said = tr("All figures") if self.without_rules else tr("Every card is complete")
        if self.without_rules:
            return tr("{figures} · some rules are missing", figures=said)
        return said


def completeness(game: Game, faction: str, progress: Progress = unwatched) -> Completeness:
    """With every option; where there are too many, with what a unit must have."""
    units = with_figures = without_rules = 0
    figures: set[str] = set()
    for offer in reported(game.units(faction), progress):
        if offer.entry.hidden or game.is_setup(offer.entry.heading):
            continue
        lacks = {word for entry in _parts(offer, game) for word in _lacks(entry, game)}
        units += game.section(offer.entry) == FORCE or bool(lacks - _NOT_FIGURES)
        with_figures += game.section(offer.entry) == FORCE and not lacks - _NOT_FIGURES
        without_rules += bool(lacks & _NOT_FIGURES)
        figures |= lacks - _NOT_FIGURES
    return Completeness(units, with_figures, without_rules, only_bases=figures == {"base"})


def _parts(offer: Offer, game: Game) -> Iterator[Entry]:
    yield offer.entry
    for child in offer.checked_untaken if game.system.linked_options else offer.children:
        yield from _parts(child, game)


def _lacks(entry: Entry, game: Game) -> Iterator[str]:
    profiles, rules = written(entry, game.entry)
    yield from entry.missing
    if gaps.is_empty_card(entry) or entry.missing_marks:
        yield "text"
    for profile in profiles:
        for word in (*profile.missing, *gaps.lacking(profile, ())):
            yield "text" if profile.is_worded else word
    for rule in (*rules, *(rule for profile in profiles for rule in profile.rules)):
        yield from (*rule.missing, *gaps.lacking(rule, ()))  # Such as a spell's cost.
        if gaps.lacks_text(rule):
            yield "text"
