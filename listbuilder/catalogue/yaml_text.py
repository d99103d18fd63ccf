"""The one way that YAML is read: plain values only, and never more of them than is reasonable."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

import yaml

from listbuilder.errors import Refusal
from listbuilder.files import decoded
from listbuilder.language import tr

DEEPEST = 64
MOST_VALUES = 250_000
"""Counting an alias as everything that it stands for. A list of 10,000 items must fit."""
# `No`, `True`, `+1`, `007`, `1.10`, `12:30` and dates stay the text that was typed.
_WORDS = {"true": True, "false": False, "~": None, "null": None, "": None}
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,17})|(-?(?:0|[1-9][0-9]{0,8})\.[0-9]{0,3}[1-9])")
_MERGE = "<<"


class BadYaml(Refusal):
    def __init__(self, line: int, reason: str) -> None:
        super().__init__(tr("Line {line}: {reason}", line=line, reason=reason))
        self.line = line
        self.reason = reason


def load_yaml(content: bytes | str) -> Any:
    """Mappings, lists, text, numbers, true, false and None. Raises `BadYaml`."""
    try:
        return _Document(_text(content)).read()
    except yaml.MarkedYAMLError as error:
        unclosed = "flow" in (error.context or "") or "scanning" in (error.context or "")
        mark = error.context_mark if unclosed else error.problem_mark
        reason = tr("This is not valid YAML ({problem}).", problem=error.problem)
        raise BadYaml(mark.line + 1 if mark else 1, reason) from error
    except (yaml.YAMLError, UnicodeError) as error:
        reason = tr("This is not plain text; save it as UTF-8.")
        raise BadYaml(1, reason) from error


def locate(content: bytes | str, path: tuple[str | int, ...]) -> tuple[int, tuple[str | int, ...]]:
    """The line that keys and indexes lead to, and those of them that are really there."""
    node, line, found = yaml.compose(_text(content), yaml.CBaseLoader), 0, []
    for step in path:
        if isinstance(node, yaml.MappingNode):
            places = {key.value: (key, value) for key, value in node.value}
        elif isinstance(node, yaml.SequenceNode):
            places = {str(index): (value, value) for index, value in enumerate(node.value)}
        else:
            break
        if str(step) in places:
            start, node = places[str(step)]
            line = start.start_mark.line
            found.append(step)
    return line + 1, tuple(found)


def _text(content: bytes | str) -> str:
    return content if isinstance(content, str) else decoded(content)


class _Anchored(NamedTuple):
    value: Any
    size: int
    depth: int


class _PlainValues(dict[str, Any]):
    """What each text without quotes stands for. A document repeats most of them."""

    def __missing__(self, text: str) -> Any:
        if number := _NUMBER.fullmatch(text):
            return self.setdefault(text, float(text) if number[1] else int(text))
        return self.setdefault(text, _WORDS.get(text, text))


class _Document:
    """Makes values of the parser's events, and counts them as it goes.

    PyYAML's own loader has no limits, and takes three times as long.
    """

    def __init__(self, text: str) -> None:
        self._next: Callable[[], Any] = yaml.CBaseLoader(text).get_event
        self._anchors: dict[str, _Anchored] = {}
        self._plain = _PlainValues()
        self._values = 0
        self._deepest = 0
        """The deepest level reached inside the value that is being read."""

    def read(self) -> Any:
        self._next()  # The start of the stream.
        if isinstance(self._next(), yaml.StreamEndEvent):
            return None
        value = self._value(self._next(), 0)
        self._next()  # The end of the document.
        if not isinstance(event := self._next(), yaml.StreamEndEvent):
            raise _invalid(event, "but found another document")
        return value

    def _value(self, event: Any, level: int) -> Any:
        if type(event) is yaml.AliasEvent:
            return self._aliased(event, level)
        if event.tag:
            raise _at(event, tr("Put text that starts with “!” in quotes."))
        if event.anchor:
            return self._anchored(event, level)
        if type(event) is not yaml.ScalarEvent:
            self._count(event, 1, level + 1)
            is_mapping = type(event) is yaml.MappingStartEvent
            return self._mapping(level + 1) if is_mapping else self._sequence(level + 1)
        self._values += 1
        if self._values > MOST_VALUES:
            self._count(event, 0, level)
        # With a style, it is in quotes or a block.
        return event.value if event.style else self._plain[event.value]

    def _sequence(self, level: int) -> list[Any]:
        values = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            values.append(self._value(event, level))
        return values

    def _mapping(self, level: int) -> dict[Any, Any]:
        values, merged, written = {}, {}, set()
        while type(event := self._next()) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                raise _at(event, tr("A key must be a plain word or number."))
            if event.value in written:
                raise _at(event, tr("“{key}” is written twice.", key=event.value))
            written.add(event.value)
            key, value = self._value(event, level), self._value(self._next(), level)
            if key == _MERGE and not event.style:
                merged = _merged(value, event)
            else:
                values[key] = value
        return merged | values if merged else values

    def _anchored(self, event: Any, level: int) -> Any:
        name, event.anchor = event.anchor, None
        values, deepest, self._deepest = self._values, self._deepest, level
        # An alias to something still open would hold itself without end.
        self._anchors[name] = _Anchored(None, 1, DEEPEST)
        value = self._value(event, level)
        size = 1 + len(value) // 50 if isinstance(value, str) else self._values - values
        self._anchors[name] = _Anchored(value, size, self._deepest - level)
        self._deepest = max(deepest, self._deepest)
        return value

    def _aliased(self, event: Any, level: int) -> Any:
        if event.anchor not in self._anchors:
            raise _invalid(event, "found undefined alias")
        value, size, depth = self._anchors[event.anchor]
        self._count(event, size, level + depth)
        return value

    def _count(self, event: yaml.Event, values: int, level: int) -> None:
        if level > self._deepest:
            self._deepest = level
            if level > DEEPEST:
                raise _at(event, tr("It is nested more than {n} levels deep.", n=DEEPEST))
        self._values += values
        if self._values > MOST_VALUES:
            raise _at(event, tr("It holds more than {n} values.", n=MOST_VALUES))


def _merged(value: Any, event: yaml.Event) -> dict[Any, Any]:
    """What `<<` adds: one mapping, or several, of which the first wins."""
    mappings = value if isinstance(value, list) else [value]
    if not all(isinstance(each, dict) for each in mappings):
        raise _invalid(event, "expected a mapping or list of mappings for merging")
    return {key: each for mapping in reversed(mappings) for key, each in mapping.items()}


def _invalid(event: Any, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)


def _at(event: yaml.Event, reason: str) -> BadYaml:
    return BadYaml(event.start_mark.line + 1 if event.start_mark else 1, reason)
