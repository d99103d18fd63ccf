"""A spec's `setup` as the XML files that the real reader takes."""

from xml.etree.ElementTree import Element, SubElement, tostring

from listbuilder.catalogue.battlescribe.documents import singular
from tests.battlescribe.files import read_files

ATTRIBUTES = {
    *("id", "name", "gameSystemId", "library", "defaultCostLimit", "hidden", "limit", "page"),
    *("publicationId", "type", "import", "collective", "defaultSelectionEntryId", "targetId"),
    *("primary", "typeId", "typeName", "value", "field", "scope", "shared", "childId", "repeats"),
    *("includeChildSelections", "includeChildForces", "percentValue", "roundUp", "shortName"),
    *("importRootEntries", "publisher", "publicationDate", "publisherUrl"),
}
COLLECTIONS = {
    *("costTypes", "forceEntries", "categoryEntries", "profileTypes", "publications", "rules"),
    *("selectionEntries", "entryLinks", "infoLinks", "sharedSelectionEntries", "sharedRules"),
    *("sharedSelectionEntryGroups", "sharedProfiles", "sharedInfoGroups", "catalogueLinks"),
    *("characteristicTypes", "constraints", "modifiers", "modifierGroups", "categoryLinks"),
    *("profiles", "infoGroups", "costs", "selectionEntryGroups", "conditions", "conditionGroups"),
    *("repeats", "characteristics"),
}
# What a spec means by leaving an attribute out, where a data file would mean something else.
DEFAULTS = {
    "gameSystem": {"id": "test-gs", "name": "Test System"},
    "catalogue": {"id": "cat-1", "name": "Test Catalogue"},
    "selectionEntry": {"type": "unit"},
    "constraint": {"shared": False},
    "catalogueLink": {"importRootEntries": True},
}


class Mismatch(Exception):
    """The spec does not hold, or asks for something that the runner does not know."""


def known(mapping, keys, what):
    if unknown := mapping.keys() - keys:
        raise Mismatch(f"unknown key in {what}: {', '.join(sorted(map(str, unknown)))}")


def files_of(setup):
    known(setup, {"gameSystem", "catalogues"}, "setup")
    system = DEFAULTS["gameSystem"] | (setup.get("gameSystem") or {})
    files = {"system.gst": _document("gameSystem", system)}
    for number, catalogue in enumerate(setup.get("catalogues") or [{}]):
        files[f"{number}.cat"] = _document("catalogue", catalogue | {"gameSystemId": system["id"]})
    return files


def game_of(setup):
    return read_files(files_of(setup)).game()


def _document(tag, value):
    namespace = f"http://www.battlescribe.net/schema/{tag}Schema"
    root = Element(tag, xmlns=namespace, battleScribeVersion="2.03", revision="1")
    return tostring(_filled(root, value), encoding="utf-8")


def _filled(element, value):
    known(value, ATTRIBUTES | COLLECTIONS | {"description"}, element.tag)
    for key, item in (DEFAULTS.get(element.tag, {}) | value).items():
        if isinstance(item, list):
            collection = SubElement(element, key)
            for each in item:
                _filled(SubElement(collection, singular(key)), each)
        elif item is None:
            continue
        elif key == "description":
            SubElement(element, key).text = str(item)
        elif (element.tag, key) == ("characteristic", "value"):
            element.text = str(item)
        else:
            element.set(key, str(item).lower() if isinstance(item, bool) else str(item))
    return element
