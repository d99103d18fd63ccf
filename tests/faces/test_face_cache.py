"""Faces that are kept are those that would be made afresh."""

from listbuilder import language
from listbuilder.engine.judge import Judge
from listbuilder.faces.face_cache import FaceCache
from listbuilder.faces.lists import faction_of, pick_faces
from listbuilder.roster import edits
from tests.advice.lists import random_list


def test_kept_faces_follow_the_list_the_game_and_the_language(catalogue):
    cache, seen = FaceCache(), set()
    for game in ("warcaster", "warmachine"):
        judge = Judge(catalogue.game(game))
        for roster in (random_list(judge, seed) for seed in range(4)):
            for path, _ in edits.units(roster):
                for code in ("en", "de", "en"):
                    language.use(code)
                    faces = pick_faces(judge, roster, path, cache.unit_faces)
                    assert faces == pick_faces(judge, roster, path)
                    seen.update(faces)
    assert len(seen) > 50


def test_only_the_faces_of_recent_units_are_kept(catalogue):
    judge, cache = Judge(catalogue.game("warcaster")), FaceCache()
    rosters = [random_list(judge, seed) for seed in range(8)]
    first, *others = (
        (judge.game, faction_of(judge.game, roster.faction), judge.built(roster, path))
        for roster in rosters
        for path, _ in edits.units(roster)
    )
    faces = cache.unit_faces(*first)
    assert cache.unit_faces(*first) is faces
    for unit in others:
        cache.unit_faces(*unit)
    assert cache.unit_faces(*first) is not faces
