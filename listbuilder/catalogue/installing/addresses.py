"""Addresses of game data, as people paste them."""

import re
from typing import NamedTuple

GITHUB = "https://github.com"
_REPOSITORY = re.compile(
    r"(?:(?:https?://)?(?:www\.)?github\.com/|git@github\.com:)"
    r"(?P<owner>[\w-]+)/(?P<name>[\w.-]+?)(?:\.git)?(?:/(?P<rest>[^?#]*))?(?:[?#].*)?",
    re.I,
)
_REVISION = re.compile(r"(?:tree|commit|releases/tag)/(.+?)/?")
_SCHEME = re.compile(r"[a-z][a-z0-9+.-]+://", re.I)


class Repository(NamedTuple):
    game: str
    address: str


WELL_KNOWN = tuple(
    Repository(game, f"github.com/{name}")
    for game, name in (
        ("Warhammer 40,000, 11th edition", "BSData/wh40k-11e"),
        ("Warhammer 40,000, 10th edition", "BSData/wh40k-10e"),
        ("Dystopian Wars 3", "BSData/dystopianwars"),
        ("Age of Sigmar, 4th edition", "BSData/age-of-sigmar-4th"),
        ("The Horus Heresy, 3rd edition", "BSData/horus-heresy-3rd-edition"),
        ("Kill Team", "BSData/wh40k-killteam"),
        ("Warhammer: The Old World", "vflam/Warhammer-The-Old-World"),
        ("Bolt Action", "BSData/boltaction"),
    )
)


def is_address(source: str) -> bool:
    return bool(_SCHEME.match(source) or _REPOSITORY.fullmatch(source))


def download_address(source: str) -> str:
    """The address of a repository's page becomes that of its archive."""
    found = _REPOSITORY.fullmatch(source)
    if not found:
        return source
    repository, rest = f"{GITHUB}/{found['owner']}/{found['name']}", found["rest"] or ""
    if rest.startswith(("archive/", "raw/", "releases/download/", "releases/latest/download/")):
        return f"{repository}/{rest}"
    if rest.startswith("blob/"):
        return f"{repository}/raw/{rest.removeprefix('blob/')}"
    revision = _REVISION.fullmatch(rest)
    return f"{repository}/archive/{revision[1] if revision else 'HEAD'}.zip"
