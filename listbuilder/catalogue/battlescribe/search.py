"""The text that a unit is found by: its names, keywords, stats and rules, and its wargear's."""

from collections.abc import Iterable, Iterator

from listbuilder.game.entries import Entry, Info
from listbuilder.game.names import plain

_DEEPEST = 30


class Texts:
    def __init__(self, stored: dict[str, Entry]) -> None:
        self._stored = stored
        self._shared: dict[str, list[str]] = {}
        self._units: dict[int, str] = {}

    def of_faction(self, faction: Entry) -> dict[str, str]:
        return {link.id: self._unit(link) for link in self._opened(faction.children, 0)}

    def _opened(self, links: Iterable[Entry], depth: int) -> Iterator[Entry]:
        for link in links:
            if link.kind != "group":
                yield link
            elif depth < _DEEPEST:
                inside = self._stored[link.target].children if link.target else ()
                yield from self._opened(inside + link.children, depth + 1)

    def _unit(self, link: Entry) -> str:
        if id(link) not in self._units:
            self._units[id(link)] = (
                "\n".join(dict.fromkeys(self._lines(link, 0))).replace("**", "").replace("^^", "")
            )
        return self._units[id(link)]

    def _lines(self, entry: Entry, depth: int) -> list[str]:
        """Shared groups are left out: every unit links them, so they would find every unit."""
        if depth > _DEEPEST or (entry.kind == "group" and entry.target):
            return []
        lines = list(self._linked(entry.target, depth)) if entry.target else []
        if entry.name and entry.kind != "group":
            lines.append(plain(entry.name))
        for tag in entry.tags:
            lines += self._linked(tag, depth)
        for info in entry.infos:
            lines += self._info(info, depth, is_shared=entry.kind == "info")
        for child in entry.children:
            lines += self._lines(child, depth + 1)
        return lines

    def _linked(self, id: str, depth: int) -> list[str]:
        if id not in self._shared:
            self._shared[id] = []  # Links may lead round in a circle.
            if entry := self._stored.get(id):
                self._shared[id] = list(dict.fromkeys(self._lines(entry, depth + 1)))
        return self._shared[id]

    def _info(self, info: Info, depth: int, *, is_shared: bool) -> list[str]:
        if info.profile:
            stats = "\n".join([f"{name} {value}" for name, value in info.profile.stats])
            return plain(f"{info.profile.name}\n{stats}").split("\n")
        if info.rule:
            return [plain(info.rule.name if is_shared else f"{info.rule.name}\n{info.rule.text}")]
        lines = list(self._linked(info.target, depth)) if info.target else []
        for part in info.parts:
            lines += self._info(part, depth, is_shared=is_shared)
        return lines
