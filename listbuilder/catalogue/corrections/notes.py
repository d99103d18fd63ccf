"""Corrections in words."""

from listbuilder.catalogue.corrections.model import Correction, OwnUnit
from listbuilder.language import term, tr

_LONGEST_QUOTED = 24


def note(made: Correction | OwnUnit) -> str:
    if isinstance(made, OwnUnit):
        return tr("{name} is a homemade unit.", name=made.name)
    if not made.label or max(len(made.value), len(made.was)) > _LONGEST_QUOTED:
        return tr("{name} has a corrected text.", name=made.name)
    return tr(
        "{name}: {stat} is corrected from {old} to {new}.",
        name=made.name,
        stat=term(made.label),
        old=made.was or "–",
        new=made.value or "–",
    )
