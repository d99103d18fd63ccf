"""What the packages say of themselves, and where they are made."""

import platform
import tomllib

from installer.start import ROOT

SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
VERSION: str = SETTINGS["project"]["version"]
SUMMARY: str = SETTINGS["project"]["description"]
AUTHORS: str = SETTINGS["project"]["authors"][0]["name"]

BUILD = ROOT / "build"
DIST = ROOT / "dist"
FROZEN = BUILD / "frozen" / "listbuilder"
ICON = ROOT / "listbuilder" / "gui" / "art" / "icon.svg"
NOTICES = BUILD / "NOTICES.txt"


def download_name(system: str, suffix: str) -> str:
    return f"Listbuilder-{VERSION}-{system}-{platform.machine().lower()}{suffix}"
