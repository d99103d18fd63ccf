"""Plurals, sorting, the choice of language, and the command line."""

import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QCollator, QLocale

from listbuilder import language
from listbuilder.alphabet import alphabetical
from listbuilder.cli.main import COMMANDS, run, window_arguments
from listbuilder.language import counted, trn
from listbuilder.language_choice import choose_language
from listbuilder.library.settings import Settings

SHORT = (
    "game: warcaster\nfaction: Marcher Worlds\nforce: [Hunter]\nrack: [Cryo Lock, Null Collider]"
)


@pytest.mark.parametrize(
    ("code", "lists", "heroes"),
    [
        ("en", "0 lists, 1 list, 2 lists", "0 Heroes, 1 Hero, 2 Heroes"),
        ("de", "0 Listen, 1 Liste, 2 Listen", "0 Helden, 1 Held, 2 Helden"),
        ("hu", "0 lista, 1 lista, 2 lista", "0 Hős, 1 Hős, 2 Hős"),
    ],
)
def test_plurals(code, lists, heroes):
    language.use(code)
    assert ", ".join(trn("{n} list", "{n} lists", n) for n in range(3)) == lists
    assert ", ".join(counted(n, ("Hero", "Heroes")) for n in range(3)) == heroes


def test_an_untranslated_noun_keeps_its_english_plural(foreign):
    assert counted(1234567, ("frog", "frogs")) == "1234567 frogs"


@pytest.mark.parametrize(
    ("code", "ordered"),
    [
        ("en", "alma Ärger Azur Csaba Cukor Öl Oz Zebra"),
        ("de", "alma Ärger Azur Csaba Cukor Öl Oz Zebra"),
        ("hu", "alma Cukor Csaba Dél Oz Öl Őr Öv Pék Sün Száz Út Üst Zúg Zsák"),
    ],
)
def test_names_sort_as_in_the_language(code, ordered):
    language.use(code)
    names = ordered.split()
    assert sorted(set(names), key=alphabetical) == names
    collator = QCollator(QLocale(code))
    assert all(collator.compare(names[i], names[i + 1]) < 0 for i in range(len(names) - 1))
    assert sorted(["List 10", "list 2"], key=alphabetical) == ["list 2", "List 10"]


@pytest.mark.parametrize(
    ("system", "preferred", "asked", "spoken"),
    [
        ({"LANG": "hu_HU.UTF-8"}, "", "", "hu"),
        ({"LANG": "hu_HU.UTF-8", "LC_ALL": "de_AT"}, "", "", "de"),
        ({"LANG": "fi_FI.UTF-8", "LANGUAGE": "fi:de:en"}, "", "", "de"),
        ({"LANG": "fi_FI.UTF-8"}, "", "", "en"),
        ({"LC_ALL": "C", "LANGUAGE": "de"}, "", "", "en"),
        ({"LANG": "hu_HU"}, "en", "", "en"),
        ({"LANG": "hu_HU"}, "gone", "", "hu"),
        ({"LANG": "hu_HU"}, "en", "DE-de", "de"),
    ],
)
def test_which_language_is_spoken(monkeypatch, system, preferred, asked, spoken):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, system.get(name, ""))
    choose_language(asked, preferred)
    assert language.current() == spoken


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("de", "Rack: 2 Furies vorhanden, mindestens 3 nötig."),
        ("hu", "Pakli: 2 Fury van, de legalább 3 kell."),
    ],
)
def test_problems_on_the_command_line(home, tmp_path, capsys, code, message):
    (file := tmp_path / "short.roster").write_text(SHORT)
    assert run(["--language", code, "check", str(file)]) == 1
    assert message in capsys.readouterr().out
    Settings(home).set("language", code)
    run(["check", "--json", str(file)])
    problems = json.loads(capsys.readouterr().out)["problems"]
    assert {"rule": "rack-type", "severity": "error", "message": message} in problems


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_none_of_argparses_english(foreign, command, capsys):
    with pytest.raises(SystemExit, match="0"):
        run([command, "--help", "--language", foreign])
    shown = capsys.readouterr().out
    assert shown.startswith(f"{language.unfilled('usage: ')}listbuilder {command} ")
    assert not [word for word in ("usage:", "options:", "arguments:", "show this") if word in shown]


def test_a_misuse_is_explained_in_the_language(capsys):
    with pytest.raises(SystemExit, match="2"):
        run(["check", "--language=de"])
    assert "Fehler: diese Argumente fehlen: LIST" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="2"):
        run(["games", "--language"])
    assert "--language: expected one argument" in capsys.readouterr().err


@pytest.mark.parametrize("start", [window_arguments, lambda words: run(["games", *words])])
@pytest.mark.parametrize("code", ["tlh", "-", "../de"])
def test_an_unknown_code_is_refused(start, code, capsys):
    with pytest.raises(SystemExit, match="2"):
        start([f"--language={code}"])
    assert f"There is no language “{code}”. Use one of: en, de, hu" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("code", "loaded"), [("en", []), ("hu", ["listbuilder.translation_files"])]
)
def test_english_reads_no_translation_and_no_language_needs_qt(home, code, loaded):
    script = (
        "import sys; from listbuilder.cli.main import run; run(['games']);"
        "print([n for n in ('listbuilder.translation_files', 'PySide6') if n in sys.modules])"
    )
    speaking = os.environ | {"LANGUAGE": code}
    ran = subprocess.run([sys.executable, "-c", script], env=speaking, capture_output=True)
    assert ran.stdout.splitlines()[-1].decode() == str(loaded)
