import pytest
from tests.launcher.plugin import installing
from tests.play.night.small_games import GAMES

from ninepin._launcher.menus import titles


@pytest.fixture(autouse=True)
def no_blank_titles():
    """A game that one test has broken gets its picture back for the next."""
    yield
    for kind in [kind for kind, title in titles._pictures.items() if title is titles.BLANK]:
        del titles._pictures[kind]


@pytest.fixture
def install(tmp_path_factory):
    with installing(tmp_path_factory.mktemp("site")) as install:
        yield install


@pytest.fixture
def small_games(monkeypatch):
    """In place of the games that ship, three that are over in one press each."""
    monkeypatch.setattr("ninepin._launcher.library.load_covers", lambda tell: GAMES)
