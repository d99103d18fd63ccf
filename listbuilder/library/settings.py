"""The user's preferences, in one small JSON file."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from listbuilder.errors import Refusal
from listbuilder.files import write_whole

_Value = TypeVar("_Value")


class Settings:
    """A preference that cannot be read or kept is never worth stopping the user for."""

    def __init__(self, home: Path) -> None:
        self._file = home / "settings.json"
        self._values: dict[str, Any] = {}
        with suppress(OSError, ValueError, TypeError):
            self._values = dict(json.loads(self._file.read_bytes()))

    def get(self, key: str, default: _Value) -> _Value:
        value = self._values.get(key)
        return value if isinstance(value, type(default)) else default

    def set(self, key: str, value: object) -> None:
        if self._values.get(key) == value:
            return
        self._values[key] = value
        with suppress(OSError, Refusal):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self._file, json.dumps(self._values, indent=1).encode())
