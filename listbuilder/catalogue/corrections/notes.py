"""Corrections in words."""

from listbuilder.catalogue.corrections.model import Correction, Corrections, OwnUnit
from listbuilder.excerpts import excerpt
from listbuilder.language import term, tr, trn

_LONGEST_QUOTED = 24


def notes(used: Corrections) -> tuple[str, ...]:
    """A sentence for each correction, and one for all the blanks that are filled in."""
    fills = [change for change in used.changes if change.fills_a_blank]
    said = [note(made) for made in used.without(*fills).everything()]
    if names := ", ".join(dict.fromkeys(c.name for c in fills if c.bears_on_verdict)):
        said.append(
            trn(
                "{n} blank in the data is filled in: the price or allowance of {names}.",
                "{n} blanks in the data are filled in, with the price or allowance of {names}.",
                len(fills),
                names=names,
            )
        )
    elif fills:
        said.append(
            trn(
                "{n} blank in the data is filled in.",
                "{n} blanks in the data are filled in.",
                len(fills),
            )
        )
    return tuple(said)


def note(made: Correction | OwnUnit) -> str:
    if isinstance(made, OwnUnit):
        return tr("{name} is a homemade unit.", name=made.name)
    if made.fills_a_blank and made.label:
        stat, value = term(made.label), excerpt(made.value, 60)
        return tr("{name}: {stat} is filled in as {new}.", name=made.name, stat=stat, new=value)
    if made.fills_a_blank:
        return tr("{name} has its text filled in.", name=made.name)
    if not made.label or max(len(made.value), len(made.was)) > _LONGEST_QUOTED:
        return tr("{name} has a corrected text.", name=made.name)
    return tr(
        "{name}: {stat} is corrected from {old} to {new}.",
        name=made.name,
        stat=term(made.label),
        old=made.was,
        new=made.value or "–",
    )
