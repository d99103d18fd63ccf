"""Which topics there are, and the shapes that their files are checked against."""

from functools import cache, reduce
from operator import or_
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from msgspec import NODEFAULT, Struct
from msgspec.structs import FieldInfo, fields
from pydantic import Field, create_model

from listbuilder.catalogue.datasheets.schema import Shape
from listbuilder.faces.theme import Theme
from listbuilder.game.advice import Advice
from listbuilder.game.app_words import AppWords
from listbuilder.game.codex import Codex
from listbuilder.game.play import Play

TOPICS: dict[str, type[Struct]] = {
    "advice": Advice,
    "app-text": AppWords,
    "codex": Codex,
    "play": Play,
    "theme": Theme,
}
"""By the name of its file, without `.yaml`."""
_BOUNDS = ("ge", "le", "pattern", "min_length", "max_length")


def topic_of(file: Path) -> str:
    """Empty for a file that is not a topic's."""
    return name if (name := file.stem.lower()) in TOPICS else ""


@cache
def shape_of(struct: type[Struct]) -> type[Shape]:
    """The same fields for pydantic, whose complaints can be explained and traced to a line."""
    own: dict[str, Any] = {f.name: (_annotation(f.type), _default(f)) for f in fields(struct)}
    return create_model(
        struct.__name__, __base__=Shape, __module__=struct.__module__, __doc__=struct.__doc__, **own
    )


def _annotation(given: Any) -> Any:
    origin, inner = get_origin(given), get_args(given)
    if origin is Annotated:
        return Annotated[_annotation(inner[0]), Field(**{b: getattr(inner[1], b) for b in _BOUNDS})]
    if origin in (Union, UnionType):
        return reduce(or_, map(_annotation, inner))
    if origin is tuple and inner[-1] is ...:
        origin, inner = list, inner[:1]
    if origin in (list, tuple, dict):
        return origin[tuple(map(_annotation, inner))]
    return shape_of(given) if isinstance(given, type) and issubclass(given, Struct) else given


def _default(field: FieldInfo) -> object:
    if field.required:
        return ...
    default = field.default_factory() if field.default is NODEFAULT else field.default
    if isinstance(default, Struct):
        return shape_of(type(default))()
    return [] if default == () else default
