"""The user's preferences, in one small JSON file."""

import json
import threading
from collections.abc import Callable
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
        self._writing = threading.Lock()
        self.defer: Callable[[Callable[[], None]], object] | None = None
        """If set, it is handed each write, so that a click never waits for the disk."""
        with suppress(OSError, ValueError, TypeError, RecursionError):
            self._values = dict(json.loads(self._file.read_bytes()))

    def get(self, key: str, default: _Value) -> _Value:
        value = self._values.get(key)
        return value if isinstance(value, type(default)) else default

    def everything(self) -> dict[str, Any]:
        return dict(self._values)

    def set(self, key: str, value: object) -> None:
        if self._values.get(key) == value:
            return
        self._values[key] = value
        if self.defer:
            self.defer(self._try_to_write)
        else:
            self._try_to_write()

    def insist(self, key: str, value: object) -> None:
        """For what must not be forgotten: it is on disk on return, or refused and unchanged."""
        with self._writing:
            self._write(self._values | {key: value})
            self._values[key] = value

    def _try_to_write(self) -> None:
        with self._writing, suppress(Refusal):
            self._write(self.everything())

    def _write(self, values: dict[str, Any]) -> None:
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
        write_whole(self._file, json.dumps(values, indent=1).encode())
