"""The last line of the text that we write for events.

Those forms cannot say that a choice is missing, and reading fills in the usual one. So the line
tells whoever gets an illegal list that it was illegal.
"""

_OURS = "with Listbuilder"
_ILLEGAL = f"{_OURS} (not legal)"


def signature(*, is_illegal: bool) -> str:
    """After a verb, such as `Created`."""
    return _ILLEGAL if is_illegal else _OURS


def says_illegal(line: str) -> bool:
    return _ILLEGAL in line
