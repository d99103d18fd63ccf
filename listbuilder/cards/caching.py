"""Remembering layouts, which hold translated words."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from listbuilder import language

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def remembered(work: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """Like `lru_cache`, but separately for each language."""

    @wraps(work)
    def recall(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Result:
        keys: dict[str, Any] = named
        result: _Result = _done(language.current(), work, *arguments, **keys)
        return result

    return recall


@lru_cache(maxsize=8192)
def _done(code: str, work: Callable[..., Any], /, *arguments: object, **named: object) -> Any:
    return work(*arguments, **named)


def forget() -> None:
    _done.cache_clear()
