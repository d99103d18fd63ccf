"""The path data of our icons and factions' emblems, by name. `cards/icons.py` draws them."""

import msgspec

from listbuilder.paths import bundled


def _shapes_in(file: str) -> dict[str, str]:
    return msgspec.json.decode((bundled("datasheets") / file).read_bytes(), type=dict[str, str])


SHAPES = _shapes_in("icons.json") | _shapes_in("emblems.json")
