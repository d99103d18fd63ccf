"""The limit that every force has on each cost."""

from listbuilder.game.logic import AGREED_LIMIT, ANY, COST_LIMITS, Bound, Count, Limit


def cost_limit(id: str, name: str) -> Limit:
    """It holds once the players have agreed a limit on that cost."""
    total = Count(ANY, "roster", id, True, True, whole=Count(id, "roster", AGREED_LIMIT))
    return Limit(COST_LIMITS + id, "points", total, max=Bound(100), meter=name)
