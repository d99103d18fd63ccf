"""Bounded values for the fields of topics. Each topic's classes are also the shape of its file."""

from typing import Annotated

from msgspec import Meta

MOST_OF_ANYTHING = 999
Few = Annotated[int, Meta(ge=0, le=MOST_OF_ANYTHING)]
COLOUR = r"^#[0-9a-fA-F]{6}$"
Colour = Annotated[str, Meta(pattern=COLOUR)]
