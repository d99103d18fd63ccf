import pytest

from listbuilder.catalogue.games import Catalogue
from listbuilder.library.folder import Library
from listbuilder.library.settings import Settings


@pytest.fixture
def library(home):
    return Library(home, Settings(home))


@pytest.fixture
def games(home):
    """A catalogue that a test may install into."""
    opened = Catalogue(home)
    yield opened
    opened.close()
