"""Profiles, rules, and groups of them and links to them."""

from collections.abc import Callable
from xml.etree.ElementTree import Element

from listbuilder.catalogue.battlescribe.documents import Document, is_set, parts_of, tag_of
from listbuilder.catalogue.battlescribe.library import Library, Target
from listbuilder.catalogue.battlescribe.rules import Parts, Rules
from listbuilder.game.entries import Info, Origin, Profile, Rule

COLLECTIONS = ("profiles", "rules", "infoGroups", "infoLinks")
KINDS = ("profile", "rule", "infoGroup")


class Infos:
    def __init__(
        self, library: Library, rules: Rules, want: Callable[[Target], tuple[str, ...]]
    ) -> None:
        """`want` sees to it that a link's target is stored, and says what is unread in it."""
        self._library = library
        self._rules = rules
        self._want = want
        self._names = {
            each.get("id"): each.get("name", "")
            for document in library.documents
            for kind in document.listed("profileTypes")
            for each in kind.iter()
        }

    def listed(self, document: Document, parts: Parts, unread: list[str]) -> tuple[Info, ...]:
        elements = [each for name in COLLECTIONS if name in parts for each in parts[name]]
        return tuple(filter(None, [self.info(document, each, unread) for each in elements]))

    def info(self, document: Document, element: Element, unread: list[str]) -> Info | None:
        tag, parts, hidden = tag_of(element), parts_of(element), is_set(element, "hidden")
        modifiers = self._rules.modifiers(parts, unread)
        if tag == "profile":
            return Info("", self._profile(element, parts), None, (), hidden, modifiers)
        if tag == "rule":
            text = parts["description"].text if "description" in parts else ""
            origin = Origin(*_source(element))
            rule = Rule(element.get("name", ""), (text or "").strip(), origin=origin)
            return Info("", None, rule, (), hidden, modifiers)
        if tag == "infoGroup":
            return Info("", None, None, self.listed(document, parts, unread), hidden, modifiers)
        target = self._library.target(document, element.get("targetId", ""))
        if target is None or tag_of(target.element) not in KINDS:
            # A missing text decides nothing about a list, so only the install tells of it.
            self._library.note_unread(["infoLink without a target"], element.get("name", ""))
            return None
        unread += self._want(target)
        return Info(target.key, None, None, (), hidden, modifiers)

    def _profile(self, element: Element, parts: Parts) -> Profile:
        cells, names = list(parts.get("characteristics", ())), self._names
        # Formats before 2.02 have other names for these attributes.
        ids = tuple(cell.get("typeId") or cell.get("characteristicTypeId", "") for cell in cells)
        kind = element.get("typeId") or element.get("profileTypeId", "")
        return Profile(
            element.get("name", ""),
            names.get(kind) or element.get("typeName") or element.get("profileTypeName", ""),
            tuple(
                (
                    cell.get("name") or names.get(id, ""),
                    cell.text or cell.get("value", ""),
                )
                for cell, id in zip(cells, ids, strict=True)
            ),
            origin=Origin(*_source(element), kind, ids),
        )


def _source(element: Element) -> tuple[str, str, str]:
    return element.get("id", ""), element.get("page", ""), element.get("publicationId", "")
