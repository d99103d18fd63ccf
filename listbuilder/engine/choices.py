"""The choices that a pick still has."""

from listbuilder.engine import limits, modifiers
from listbuilder.engine.nodes import Node, is_within
from listbuilder.engine.results import Choice
from listbuilder.engine.views import View
from listbuilder.game.offers import Offer
from listbuilder.roster.model import PickPath


def choice_for(
    offer: Offer,
    owner: Node | None,
    picked: list[tuple[PickPath, Node]],
    view: View,
    currencies: frozenset[str],
    hidden: bool = False,
) -> Choice:
    """How an offer looks to its owner (None for a force), given what the owner has picked.

    A hidden group from which nothing is taken is left empty.
    """
    takers = [(path, node) for path, node in picked if is_within(node.offer, offer)]
    # For a taken option, use the pick: its parts may change its name and its limits.
    seen = takers[0][1] if takers and not offer.is_group else modifiers.offered(offer, owner, view)
    return choice_from(seen, owner, takers, view, currencies, hidden)


def choice_from(
    seen: Node,
    owner: Node | None,
    takers: list[tuple[PickPath, Node]],
    view: View,
    currencies: frozenset[str],
    hidden: bool = False,
) -> Choice:
    offer = seen.offer
    hidden = hidden or modifiers.hidden(seen, view)
    least, most = limits.own_range(seen, view)
    inside = offer.children if offer.is_group and (takers or not hidden) else ()
    return Choice(
        offer=offer,
        name=modifiers.name(seen, view),
        hidden=hidden,
        taken=sum(node.copies for _, node in takers),
        paths=tuple(path for path, _ in takers),
        min=least,
        max=most,
        costs=dict(modifiers.prices(seen, view, currencies)),
        heading=seen.heading,
        choices=tuple(choice_for(each, owner, takers, view, currencies, hidden) for each in inside),
    )
