"""The user's language. Every sentence that a user sees passes through here."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

ENGLISH = "en"
INTERFACE = "interface"
"""The name of the file with the app's own sentences. Every other file is a game's."""
COMMUNITY = "community"
"""The file with the words of the adapters, and of the dice that games share."""
RULES = "-rules"
"""Ends the name of a game's optional file, which holds its rule summaries."""
Translations = dict[tuple[str, bool], tuple[str, ...]]
"""Each form, by the English text and whether it depends on a number."""

_LIKE_A_FRACTION = 2
_code = ENGLISH


def use(code: str) -> None:
    global _code
    _code = code


def current() -> str:
    return _code


def available() -> list[str]:
    from listbuilder.paths import bundled

    found = bundled("translations").glob(f"*/{INTERFACE}.ts")
    return [ENGLISH, *sorted(file.parent.name for file in found)]


def tr(text: str, /, **values: object) -> str:
    """A sentence of the interface, with its `{placeholders}` filled."""
    return unfilled(text).format(**values)


def trn(one: str, many: str, n: float, /, **values: object) -> str:
    """A sentence whose form depends on the number `{n}`."""
    forms = _sentences(_code).get((many, True))
    text = _form(forms, n, _code) if forms else _form((one, many), n, ENGLISH)
    return text.format(n=f"{n:.12g}", **values)


def unfilled(text: str) -> str:
    """For a library that fills its sentences by itself."""
    forms = _sentences(_code).get((text, False))
    return forms[0] if forms else text


def in_every_language(text: str) -> list[str]:
    """For reading back a word that the app wrote while it spoke another language."""
    return [_sentences(code).get((text, False), (text,))[0] for code in available()]


def term(text: str, game: str = "") -> str:
    """A word or sentence of a game's vocabulary; itself if it has no translation.

    Name the game for a word that games mean differently: a phase, a step or a token.
    """
    forms = _vocabulary(_code, game).get((text, False))
    return forms[0] if forms else text


def term_in_every_language(text: str) -> list[str]:
    return [_vocabulary(code, "").get((text, False), (text,))[0] for code in available()]


def counted(n: float, noun: tuple[str, str]) -> str:
    """A number with a game's noun: "2 Furies"."""
    known = all((form, False) in _vocabulary(_code) for form in noun)
    code = _code if known else ENGLISH
    # A noun has only two forms, and the one for 1 is not the first in every language.
    word = noun[_place(n, code) != _place(1, code)]
    return f"{n:.12g} {term(word) if known else word}"


def translation_note(game: str) -> str:
    """What to say beside this game's rules, if the user does not read them in English."""
    return tr("Machine-translated") if game + RULES in _files(_code) else ""


def _form(forms: tuple[str, ...], n: float, code: str) -> str:
    return forms[min(_place(n, code), len(forms) - 1)]


def _place(n: float, code: str) -> int:
    """Plural rules know only whole numbers."""
    return _plural_rule(code)(int(abs(n)) if n % 1 == 0 else _LIKE_A_FRACTION)


@cache
def _plural_rule(code: str) -> Callable[[int], int]:
    if code == ENGLISH:
        return lambda n: int(n != 1)
    from gettext import c2py

    from listbuilder.translation_files import read_plural_rule

    return c2py(read_plural_rule(_files(code)[INTERFACE]).formula)


@cache
def _sentences(code: str) -> Translations:
    return _load(code, INTERFACE)


@cache
def _vocabulary(code: str, game: str = "") -> Translations:
    """Where files disagree, the game's own wins, and with no game the first bundled one's."""
    names = sorted(_files(code).keys() - {INTERFACE, COMMUNITY})
    own = [game if game in names else COMMUNITY] if game else []
    files = (_load(code, name) for name in reversed((*own, *names, COMMUNITY)))
    return {key: forms for file in files for key, forms in file.items()}


@cache
def _files(code: str) -> dict[str, Path]:
    if code == ENGLISH:
        return {}
    from listbuilder.paths import bundled

    return {file.stem: file for file in (bundled("translations") / code).glob("*.ts")}


@cache
def _load(code: str, name: str) -> Translations:
    if name not in _files(code):
        return {}
    from listbuilder.translation_files import read_messages

    messages = read_messages(_files(code)[name])
    return {(text, plural): forms for text, plural, forms, is_final in messages if is_final}
