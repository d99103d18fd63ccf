import pytest

from listbuilder.exchange.reading import open_list
from tests.library.shelf import EXAMPLE


@pytest.fixture(autouse=True)
def fonts_need_an_application(qapp):
    pass


@pytest.fixture(scope="session")
def example(catalogue):
    """Dust Runners: warjacks, squads, solos, Heroes and a rack."""
    return open_list(EXAMPLE, catalogue)
