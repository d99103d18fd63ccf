"""Small games in New Recruit's JSON, written for the tests."""

import json

from listbuilder.engine import actions, wording
from listbuilder.engine.judge import Judge
from listbuilder.roster.model import MAIN_FORCE
from tests.battlescribe.community import option
from tests.battlescribe.files import read_files

ARMY = {"id": "Army", "name": "Army"}


def entry(name, type="upgrade", points=0, tags=(), **more):
    """Its id is its name, and its first tag is its heading."""
    links = [{"id": f"{name}/{t}", "targetId": t, "primary": t == tags[0]} for t in tags]
    costs = [{"typeId": "pts", "value": points}]
    return {"id": name, "name": name, "type": type, "costs": costs, "categoryLinks": links} | more


def unit(name, *parts, **more):
    return entry(name, "unit", selectionEntries=list(parts), **more)


def named(name, **more):
    return {"id": name, "name": name} | more


def link(target, **more):
    return {"id": f"to {target}", "targetId": target} | more


def query(type, value, scope="parent", of=None, **more):
    counted = {"childId": of} if of else {}
    return {"type": type, "value": value, "scope": scope, "field": "selections"} | counted | more


def limit(type, value, scope="parent", **more):
    return query(type, value, scope, **({"id": f"{type} {value} {scope}"} | more))


def modifier(type, field, value, *conditions, **more):
    return {"type": type, "field": field, "value": value, "conditions": list(conditions)} | more


def profile(name, kind, **stats):
    cells = [{"name": stat, "typeId": stat, "$text": value} for stat, value in stats.items()]
    return {"id": f"{name} {kind}", "name": name, "typeName": kind, "characteristics": cells}


def files(*units, system=None, **catalogue):
    usual = {"costTypes": [named("pts", defaultCostLimit=-1)], "forceEntries": [ARMY]}
    documents = {
        "game.json": {"gameSystem": named("Skirmish", revision=3) | usual | (system or {})},
        "reds.json": {
            "catalogue": named("Reds", gameSystemId="Skirmish", selectionEntries=units) | catalogue
        },
    }
    return {name: json.dumps(document).encode() for name, document in documents.items()}


def choice_of(name, *options):
    group = named(f"{name} group", selectionEntries=list(options), constraints=ONE) | {"name": name}
    required = [limit("min", 1, "roster"), limit("max", 1, "roster")]
    return entry(name, tags=["Configuration"], selectionEntryGroups=[group], constraints=required)


class Table:
    """A list being built in such a game."""

    def __init__(self, *units, **more):
        self.game = read_files(files(*units, **more)).game()
        self.judge = Judge(self.game)
        self.roster = actions.start(self.judge, faction="Reds", format="Army")

    def add(self, name, owner=MAIN_FORCE, count=1):
        offer = option(self.judge, self.roster, name, owner).offer
        self.roster, path = actions.add(self.judge, self.roster, offer, owner, count)
        return path

    def built(self, path):
        return self.judge.built(self.roster, path)

    def parts(self, path):
        return {part.name: part.pick.count for part in self.built(path).parts}

    @property
    def assessment(self):
        return self.judge.assess(self.roster)

    @property
    def said(self):
        return [wording.sentence(problem, self.game) for problem in self.assessment.problems]


DEEP = {"includeChildSelections": True}
ONE = [limit("min", 1), limit("max", 1)]
