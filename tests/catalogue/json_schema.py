"""The datasheet format as JSON Schema, for editors. Run it with the folder to write to."""

import ast
import inspect
import json
import sys
from itertools import pairwise
from pathlib import Path

from pydantic.json_schema import GenerateJsonSchema

from listbuilder.catalogue.datasheets.adapters import Adapter
from listbuilder.catalogue.datasheets.schema import GameSheet, OddsSheet, Sheet
from listbuilder.catalogue.datasheets.topics import TOPICS, shape_of

_SHAPES = {"game": GameSheet, "sheet": Sheet, "odds": OddsSheet, "adapter": Adapter}
_SHAPES |= {name: shape_of(struct) for name, struct in TOPICS.items()}


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        """A title would only repeat the key."""
        return False

    def model_schema(self, schema):
        """A topic's fields are explained in the struct that its shape was made from."""
        made, shape = super().model_schema(schema), schema["cls"]
        struct = getattr(sys.modules[shape.__module__], shape.__name__)
        for name, text in _docstrings(struct) if struct is not shape else ():
            made["properties"][shape.model_fields[name].alias]["description"] = text
        return made


def _docstrings(struct):
    for each in struct.__mro__:
        if each.__module__.startswith("listbuilder."):
            (source,) = ast.parse(inspect.getsource(each)).body
            for field, below in pairwise(source.body):
                if isinstance(field, ast.AnnAssign) and isinstance(below, ast.Expr):
                    yield field.target.id, inspect.cleandoc(below.value.value)


def schemas() -> dict[str, str]:
    """By the name of its file."""
    return {
        f"{name}.json": json.dumps(
            {"$schema": _Untitled.schema_dialect}
            | shape.model_json_schema(schema_generator=_Untitled),
            indent=1,
        )
        + "\n"
        for name, shape in _SHAPES.items()
    }


if __name__ == "__main__":
    for file, text in schemas().items():
        Path(sys.argv[1], file).write_bytes(text.encode())
