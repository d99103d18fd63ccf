"""The user's language. Every sentence that a user sees passes through here."""


def tr(text: str, /, **values: object) -> str:
    """A sentence of the interface, with its `{placeholders}` filled."""
    return text.format(**values)


def trn(one: str, many: str, n: float, /, **values: object) -> str:
    """A sentence whose form depends on the number `{n}`."""
    return (one if n == 1 else many).format(n=f"{n:g}", **values)


def term(text: str) -> str:
    """A word or sentence of a game's vocabulary; itself if it has no translation."""
    return text


def counted(n: float, noun: tuple[str, str]) -> str:
    """A number with a game's noun: "2 Furies"."""
    return f"{n:g} {noun[0] if n == 1 else noun[1]}"
