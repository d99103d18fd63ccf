"""Running one spec under one program's expectations, then the other's."""

from typing import NamedTuple

import yaml

from tests.conformance.matching import ERROR_KEYS, match, match_errors
from tests.conformance.player import Player
from tests.conformance.setups import DEFAULTS, Mismatch, game_of, known
from tests.conformance.state import roster_state

ENGINES = ("newrecruit", "battlescribe")
SPEC_KEYS = {"id", "category", "description", "tags", "engines", "setup", "steps"}
# They count as failures. docs/community-engine.md gives the reason for each.
DOCUMENTED = {
    "cost-default-limit-zero",
    "customization-category",
    "modifier-repeat-cost-mutual-reference",
}


class Outcome(NamedTuple):
    spec: str
    result: str
    reason: str = ""


def run_folder(folder):
    return [run_file(file) for file in sorted(folder.rglob("*.yaml"))]


def run_file(file):
    try:
        spec = yaml.load(file.read_bytes(), yaml.CSafeLoader)
        return run_spec(spec)
    except Exception as error:  # One spec that breaks the engine must not hide the others.
        return Outcome(file.stem, "failed", repr(error))


def run_spec(spec):
    engines = [each for each in ENGINES if (spec.get("engines") or {}).get(each, "pass") == "pass"]
    if "dataSource" in spec["setup"]:
        return Outcome(spec["id"], "skipped", "its data would have to be downloaded")
    if not engines:
        return Outcome(spec["id"], "skipped", "it holds for neither program")
    faults = []
    for engine in engines:
        try:
            _run(spec, engine)
        except Mismatch as fault:
            faults.append(f"{engine}: {fault}")
        else:
            return Outcome(spec["id"], "passed", engine)
    return Outcome(spec["id"], "failed", "; ".join(faults))


def _run(spec, engine):
    known(spec, SPEC_KEYS, "the spec")
    setup = spec["setup"]
    first = DEFAULTS["catalogue"] | (setup.get("catalogues") or [{}])[0]
    player, owners = Player(game_of(setup), spec["id"], first["id"]), dict(_owners(setup, ()))
    for number, written in enumerate(spec["steps"], 1):
        step = _for_engine(written, engine)
        if engine in (step.pop("skipEngines", None) or ()):
            continue
        step_id, action = step.pop("id", None), step.pop("action", None)
        expected = step.pop("expectedState", None)
        try:
            if action:
                player.act(action, step_id, step)
            else:
                known(step, set(), "a step")
            if expected is not None:
                _expect(_for_engine(expected, engine), player, engine, owners)
        except Mismatch as fault:
            raise Mismatch(f"step {number}: {fault}") from fault


def _expect(expected, player, engine, owners):
    state = {key: value for key, value in expected.items() if key not in ERROR_KEYS}
    match(state, roster_state(player, engine), "roster")
    match_errors(expected, player.judge.verdict(player.roster).errors, owners)


def _for_engine(mapping, engine):
    """What is said for one program replaces what is said for all, key by key."""
    own = (mapping.get("engines") or {}).get(engine) or {}
    own = {key: value for key, value in own.items() if value is not None}
    replaced = {"engines", *(ERROR_KEYS if own.keys() & ERROR_KEYS else ())}
    return {key: value for key, value in mapping.items() if key not in replaced} | own


def _owners(value, around):
    """Each constraint's id, with the ids of what it is written on."""
    ids = tuple(value[key] for key in ("id", "targetId") if key in value)
    for key, items in value.items():
        for item in items if isinstance(items, list) else [items]:
            if key == "constraints":
                yield item["id"], (*ids, *around)
            elif isinstance(item, dict):
                yield from _owners(item, ids if key == "categoryLinks" else ())
