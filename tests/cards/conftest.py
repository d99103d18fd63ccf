import pytest

from listbuilder.exchange.reading import open_list


@pytest.fixture(autouse=True)
def fonts_need_an_application(qapp):
    pass


@pytest.fixture(scope="session")
def example(catalogue):
    """Dust Runners: warjacks, squads, solos, Heroes and a rack."""
    path = next(each for each in catalogue.examples("warcaster") if each.stem == "Dust Runners")
    return open_list(path, catalogue)
