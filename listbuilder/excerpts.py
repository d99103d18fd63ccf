"""Cutting what a user or a game's data wrote, where there is room for only so much."""


def excerpt(text: str, longest: int) -> str:
    """On one line, with an ellipsis if there is more."""
    line = " ".join(text.split())
    return line if len(line) <= longest else f"{line[:longest]}…"
