"""A player's own theme for a game. It lives apart from the game's data, so updates leave it."""

import re
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
import yaml
from PySide6.QtGui import QFontDatabase

from listbuilder.cards import icons
from listbuilder.cards.fonts import load_fonts
from listbuilder.cards.pictures import emblem_picture, themes_folder
from listbuilder.catalogue.datasheets.places import Place
from listbuilder.faces.face import Face
from listbuilder.faces.theme import OwnTheme, Theme, themed
from listbuilder.files import reading_from, write_whole, writing_to
from listbuilder.language import tr

if TYPE_CHECKING:
    from listbuilder.catalogue.datasheets.schema import Shape

_FONT_FILES = (".ttf", ".otf")
_COMMENT = re.compile(r"(?:^|(?<=\s))#.*", re.MULTILINE)


def theme_file(game_id: str) -> Path:
    return themes_folder() / f"{game_id}.yaml"


def restyled(face: Face) -> Face:
    """Raises a Refusal that says what is wrong in the player's file."""
    file = theme_file(face.game)
    if not (face.game and file.is_file()):
        return face
    with reading_from(file):
        content = file.read_bytes()
    return themed(face, _read(file, content))


def own_look(game_id: str, faction: str) -> dict[str, str]:
    """The `colour`, `emblem` and `font` that the player gave a faction, as they are written."""
    written = _written(theme_file(game_id))
    return {"font": written.get("font", ""), **written.get("factions", {}).get(faction, {})}


def set_own_look(game_id: str, faction: str, look: dict[str, str]) -> None:
    """An empty value gives way to the game's own. The file's other keys and comments stay."""
    file = theme_file(game_id)
    written = _written(file)
    own = written.setdefault("factions", {}).setdefault(faction, {})
    for key, value in look.items():
        (written if key == "font" else own)[key] = value
    written["factions"][faction] = {key: value for key, value in own.items() if value}
    written["factions"] = {name: each for name, each in written["factions"].items() if each}
    with writing_to(file):
        before = file.read_text("utf-8-sig", "replace") if file.exists() else ""
        file.parent.mkdir(parents=True, exist_ok=True)
    comments = "".join(f"{comment}\n" for comment in _COMMENT.findall(before))
    text = yaml.safe_dump(written, allow_unicode=True, sort_keys=False)
    write_whole(file, (comments + text).encode())


def _written(file: Path) -> dict[str, Any]:
    return _checked(file).model_dump(by_alias=True, exclude_defaults=True) if file.exists() else {}


def _checked(file: Path) -> "Shape":
    # These bring in pydantic, which a player with no theme need not wait for.
    from listbuilder.catalogue.datasheets.reading import read_shape
    from listbuilder.catalogue.datasheets.topics import shape_of

    return read_shape(file, shape_of(OwnTheme))


@lru_cache(maxsize=8)
def _read(file: Path, _content: bytes) -> Theme:
    theme, place = msgspec.convert(_checked(file).model_dump(), Theme), Place(file)
    font = _family(theme.font, place.at("font"))
    for keys, name in theme.pictures():
        if name not in icons.NAMES and (keys[-1] == "icon" or emblem_picture(name, 0).isNull()):
            reason = tr("“{name}” is neither an icon nor a picture beside this file.", name=name)
            raise place.at(*keys).unknown(reason, name, icons.NAMES)
    return msgspec.structs.replace(theme, font=font)


def _family(name: str, place: Place) -> str:
    load_fonts()
    if name.lower().endswith(_FONT_FILES):
        added = QFontDatabase.addApplicationFont(str(place.file.parent / name))
        if families := QFontDatabase.applicationFontFamilies(added):
            return families[0]
    elif not name or QFontDatabase.hasFamily(name):
        return name
    reason = tr("“{name}” is neither an installed font nor a font file beside this one.", name=name)
    raise place.unknown(reason, name, QFontDatabase.families())
