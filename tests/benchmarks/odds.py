"""Exact odds: an update of the panel, a volley, a matchup, and the ranking of loadouts."""

import statistics
import tempfile
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from listbuilder.catalogue.games import Catalogue
from listbuilder.dice import chances, salvos, targets
from listbuilder.dice.expected_damage import ExpectedDamage
from listbuilder.dice.games import dice_for
from listbuilder.dice.hit_wound_save import rolls as hit_wound_save
from listbuilder.dice.loadouts import Chassis, LoadoutRanking, has_loadouts
from listbuilder.dice.matchup import matchup, units_to_match
from listbuilder.dice.strike_dice import rolls as strike_dice
from listbuilder.dice.two_d6 import rolls as two_d6
from listbuilder.engine.judge import Judge
from listbuilder.exchange.reading import open_list
from listbuilder.gui.document import Document
from listbuilder.gui.odds.panel import OddsPanel
from listbuilder.gui.widgets import column, frame
from listbuilder.roster import edits
from tests.benchmarks import budgets
from tests.benchmarks.figures import Figure, median, slow_end, timings


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as home, closing(Catalogue(Path(home))) as catalogue:
        for game in ("warcaster", "warmachine", "warhammer-40k"):
            for times in (1, 10):
                taken = updates(catalogue, game, times)
                size = "" if times == 1 else ", ten times the list"
                yield Figure(f"Odds panel update, {game}{size} (95th)", slow_end(taken))
            roster = open_list(catalogue.examples(game)[0], catalogue)
            work = partial(mirror_matchup, catalogue.game(game), roster)
            yield Figure(f"A matchup of two full lists, {game}", median(work), budgets.MATCHUP)
            work = partial(expected_damage, catalogue.game(game), roster)
            yield Figure(f"Expected damage of each unit of a list, {game}", median(work))
        taken = list(rankings(catalogue.game("warcaster")))
        yield Figure("Best loadouts, warcaster, median chassis", statistics.median(taken), 200)
        yield Figure("Best loadouts, warcaster, slowest chassis", max(taken), 200)
    for weapons in (2, 20):
        yield Figure(
            f"A volley of {weapons} D6-shot, D3-damage guns", median(partial(volley, weapons))
        )


def forget():
    for module in (chances, salvos, hit_wound_save, strike_dice, two_d6):
        for each in vars(module).values():
            getattr(each, "cache_clear", lambda: None)()


def updates(catalogue, game, times):
    """Each unit of an example in turn, with no dice remembered at the start of each pass."""
    roster = open_list(catalogue.examples(game)[0], catalogue)
    paths = [path for path, _ in edits.units(roster)]
    copies = tuple(replace(unit) for unit in roster.picks[0].picks * times)
    document = Document(catalogue, edits.change(roster, (0,), picks=copies))
    panel, taken = OddsPanel(document), []
    holder = frame(column(panel))
    holder.setFixedSize(320, 600)
    holder.show()
    panel.show_pick(document.roster, paths[0])
    for _ in range(5):
        forget()
        for path in paths:
            taken += timings(partial(panel.show_pick, document.roster, path), 1)
    holder.close()
    return taken


def mirror_matchup(game, roster):
    forget()
    mine, theirs = (units_to_match(Judge(game), roster) for _ in range(2))
    matchup(dice_for(game), mine, theirs, {})


def expected_damage(game, roster):
    forget()
    judge, measure = Judge(game), ExpectedDamage(dice_for(game))
    for path, _ in edits.units(roster):
        measure.of(judge.built(roster, path))


def rankings(game):
    """Scoring every loadout of each chassis, and passing the first page as legal."""
    dice, judge = dice_for(game), Judge(game)
    target = targets.typed_target(dice, {stat.key: stat.default for stat in dice.target_stats()})

    def rank(roster, path):
        forget()
        return list(
            islice(
                LoadoutRanking(Chassis(dice, game, roster, path, target, {"arc": 2, "range": 2})),
                40,
            )
        )

    for faction in game.system.factions:
        for unit in game.units(faction.id):
            roster, path = targets.fielded(judge, faction.id, unit)
            if has_loadouts(dice, judge, roster, path):
                yield median(partial(rank, roster, path), 3)


def volley(weapons):
    forget()
    gun = hit_wound_save.Volley(chances.die(6), 3, chances.exactly(5), chances.die(3), 4, 4)
    _, blows, damage = hit_wound_save.resolve(gun)
    attack = salvos.blows_of([salvos.Salvo(blows, damage, 2)], weapons, spills=False)
    salvos.losses((salvos.Rank(10, 2),), (attack,), False)
