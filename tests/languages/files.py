"""One `.ts` file set against the English texts that belong in it."""

import re
from itertools import groupby
from string import Formatter
from xml.sax.saxutils import escape

from listbuilder.language import COMMUNITY, INTERFACE
from listbuilder.translation_files import PLURALS, read_messages
from tests.languages.plurals import plural_rule
from tests.languages.sources import ROOT, games, sources

FOLDER = ROOT / "translations"
_PERCENT = re.compile(r"%(?:\(\w+\))?[sr]")
_ACCELERATOR = re.compile(r"&\w")
_NUMBER = re.compile(r"[+−-]?\d+")


def languages():
    return sorted(file.parent.name for file in FOLDER.glob(f"*/{INTERFACE}.ts"))


def files_of(code):
    names = {INTERFACE, COMMUNITY, *games(), *(file.stem for file in (FOLDER / code).glob("*.ts"))}
    return [TsFile(code, name) for name in sorted(names)]


class TsFile:
    def __init__(self, code, name):
        self.code, self.name = code, name
        self.path = FOLDER / code / f"{name}.ts"
        self.sources = sources(name)
        messages = list(read_messages(self.path)) if self.path.exists() else []
        self.forms = {(text, plural): forms for text, plural, forms, _ in messages}
        self.done = {(text, plural) for text, plural, _, done in messages if done}

    def untranslated(self):
        return [source for source in self.sources if source.key not in self.done]

    def stale(self):
        return sorted(text for text, _ in self.forms.keys() - {each.key for each in self.sources})

    def mistakes(self):
        return [
            f"{self.code}: {source.text!r} {mistake}"
            for source in self.sources
            if source.key in self.done and (mistake := self.mistake(source, self.forms[source.key]))
        ]

    def mistake(self, source, forms):
        """Why these forms cannot stand for the source; empty if they can."""
        if len(forms) != self._form_count(source):
            return f"needs {self._form_count(source)} forms"
        for index, form in enumerate(forms):
            # A form that only a few numbers take may spell its number out.
            optional = {"{n}"} if index < len(forms) - 1 else set()
            try:
                if differing := (_placeholders(form) ^ _placeholders(source.text)) - optional:
                    return f"differs in {', '.join(sorted(differing))}"
            except ValueError:
                return "has a stray brace"
            if len(_ACCELERATOR.findall(form)) != len(_ACCELERATOR.findall(source.text)):
                return "differs in its & accelerator"
            if not source.plural and _numbers(form) != _numbers(source.text):
                return "differs in its numbers"
        return ""

    def translate(self, source, forms):
        self.forms[source.key] = forms
        self.done.add(source.key)

    def write(self):
        """Laid out as Qt Linguist saves it, with no line numbers to go out of date."""
        lines = [
            '<?xml version="1.0" encoding="utf-8"?>',
            "<!DOCTYPE TS>",
            f'<TS version="2.1" language="{self.code}" sourcelanguage="en">',
        ]
        if self.name == INTERFACE:
            forms, formula = plural_rule(self.code)
            lines.append(f"<{PLURALS}>nplurals={forms}; plural={_xml(formula)};</{PLURALS}>")
        for context, members in groupby(self.sources, key=lambda source: source.context):
            lines += ["<context>", f"    <name>{context}</name>"]
            lines += (f"    {line}" for source in members for line in self._message(source))
            lines.append("</context>")
        self.path.parent.mkdir(exist_ok=True)
        self.path.write_bytes("\n".join([*lines, "</TS>\n"]).encode())

    def _message(self, source):
        forms = self.forms.get(source.key) or ("",) * self._form_count(source)
        start = "<translation>" if source.key in self.done else '<translation type="unfinished">'
        yield '<message numerus="yes">' if source.plural else "<message>"
        yield f"    <source>{_xml(source.text)}</source>"
        if source.plural:
            yield f"    <extracomment>For one: {_xml(source.singular)}</extracomment>"
            yield f"    {start}"
            yield from (f"        <numerusform>{_xml(form)}</numerusform>" for form in forms)
            yield "    </translation>"
        else:
            yield f"    {start}{_xml(forms[0])}</translation>"
        yield "</message>"

    def _form_count(self, source):
        return plural_rule(self.code).forms if source.plural else 1


def _placeholders(text):
    fields = (field for field in Formatter().parse(text) if field[1] is not None)
    braces = {f"{{{name}{f':{spec}' if spec else ''}}}" for _, name, spec, _ in fields}
    return braces | set(_PERCENT.findall(text))


def _numbers(text):
    return sorted(_NUMBER.findall(text))


def _xml(text):
    return escape(text, {'"': "&quot;", "'": "&apos;"})
