from contextlib import ExitStack, closing

import pytest

from listbuilder.catalogue.games import Catalogue
from tests.catalogue.pond import Pond


@pytest.fixture
def start(tmp_path):
    """Opens the catalogue as a start of the app would."""
    with ExitStack() as opened:
        yield lambda name="user": opened.enter_context(closing(Catalogue(tmp_path / name)))


@pytest.fixture
def pond(tmp_path, start):
    return Pond(tmp_path, start())
