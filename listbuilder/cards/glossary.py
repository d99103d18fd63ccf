"""Rules that are printed once, apart from the units that have them."""

from collections.abc import Iterable

from msgspec.structs import replace

from listbuilder.alphabet import alphabetical
from listbuilder.cards.layout import POKER, fits_one_side
from listbuilder.faces.face import CITED, Face
from listbuilder.game.entries import Rule
from listbuilder.language import tr


def abridged(face: Face) -> tuple[Face, tuple[Rule, ...]]:
    """A card that would run on only names its general rules. Gives those rules too."""
    if not face.general or fits_one_side(face, POKER):
        return face, ()
    kept = tuple(rule for rule in face.rules if rule not in face.general)
    names = ", ".join(dict.fromkeys(rule.name for rule in face.general))
    remarks = ((tr("In the glossary"), names), *face.remarks)
    return replace(face, rules=kept, general=(), remarks=remarks), face.general


def glossary(like: Face, rules: Iterable[Rule]) -> Face:
    """In alphabetical order, and dressed like another card of the list."""
    distinct = {
        (alphabetical(rule.name), rule.text): replace(rule, icon="") if rule.icon == CITED else rule
        for rule in rules
        if rule.text
    }
    return Face(
        name=tr("Glossary"),
        colour=like.colour,
        rules=tuple(distinct[key] for key in sorted(distinct)),
        source=like.source,
        small_print=like.small_print,
    )
