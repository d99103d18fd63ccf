"""The community's real data, for the tests and the benchmark that have it."""

import zipfile
from functools import cache

from listbuilder.catalogue.battlescribe.reader import SUFFIXES
from listbuilder.engine import actions
from listbuilder.roster.model import MAIN_FORCE
from tests.battlescribe.files import read_files

TENTH, ELEVENTH, FLEETS = "wh40k-10e-801555b", "wh40k-11e-part", "dystopian-wars-3e"


def archive(reference, name):
    return zipfile.ZipFile(reference / "battlescribe" / "data" / f"{name}.zip")


@cache
def community_game(reference, name):
    with archive(reference, name) as data:
        names = [each for each in data.namelist() if each.endswith(SUFFIXES)]
        return read_files({each.rpartition("/")[2]: data.read(each) for each in names}).game()


def options(judge, roster, path=MAIN_FORCE):
    return [option for choice in judge.choices(roster, path) for option in choice.options()]


def option(judge, roster, name, path=MAIN_FORCE):
    return next(each for each in options(judge, roster, path) if each.name == name)


def new_list(judge, faction, *decisions):
    """With the set-up choices whose names contain these words."""
    id = judge.game.faction(faction).id
    roster = actions.start(judge, faction=id, format=judge.game.formats(id)[0].id)
    for words in decisions:
        path, choice = next(
            (path, choice)
            for path in judge.setup(roster)
            for choice in options(judge, roster, path)
            if words in choice.name and not choice.hidden
        )
        roster = actions.add(judge, roster, choice.offer, path)[0]
    return roster


def units_on_offer(judge, roster):
    setup = judge.game.is_setup
    return [each for each in options(judge, roster) if not each.hidden and not setup(each.heading)]
