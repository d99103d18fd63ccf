"""Where things are kept."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent


def home() -> Path:
    """The folder of everything the user made, and of the catalogue cache."""
    moved = os.environ.get("LISTBUILDER_HOME")
    return Path(moved) if moved else platformdirs.user_data_path("Listbuilder", appauthor=False)


def bundled(name: str) -> Path:
    """A folder that ships with the app: inside the package once built, beside it in a checkout."""
    built = _PACKAGE / "bundled"
    return (built if built.is_dir() else _PACKAGE.parent) / name
