"""The menu opens on the games' covers, and the games themselves are imported afterwards."""

import json
import subprocess
import sys

import pytest
from tests.launcher.driver import Driver

from ninepin._launcher.main_loop import LATER_IMPORTS
from ninepin._play.games import load_covers, load_game, with_night
from ninepin.game import Game
from ninepin_games.american.bettor import SEAT_COLOURS
from ninepin_games.cards.seats import LETTERS
from ninepin_games.wheel.people.seating import SEATS

COVERS = with_night(load_covers(pytest.fail))
# The real command, with Right pressed before its first frame.
WATCHED = """
import gc, json, sys, pygame
from ninepin.__main__ import main
from ninepin._launcher.main_loop import MainLoop
from ninepin._output.display import Display

pictures = []
Display.present = lambda display: pictures.append(list(sys.modules))

def frame(loop, *given, frame=MainLoop.frame):
    key = {"key": pygame.K_RIGHT, "scancode": pygame.KSCAN_RIGHT, "mod": 0}
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key))
    frame(loop, *given)
    page = loop.navigator.menus[-1].page()
    seen = {"titles": [each.title for each in page.cartridges], "picked": page.picked}
    while loop._has_chores:
        loop._do_chore()
    print(json.dumps(seen | {"pictures": pictures, "later": [*sys.modules], "gc": gc.isenabled()}))
    loop.navigator.quit()

MainLoop.frame = frame
main()
"""


def test_the_first_picture_is_the_whole_menu_and_has_waited_for_no_game():
    seen = json.loads(subprocess.check_output([sys.executable, "-c", WATCHED]))
    assert seen["titles"] == [cover.title for cover in COVERS.values()]
    assert seen["picked"] == 1
    (modules,) = seen["pictures"]
    of_games = {
        name.split(".", 2)[2] for name in modules if name.count(".") > 1 and "_games." in name
    }
    assert of_games == {"cover", "guide"}
    assert not {*LATER_IMPORTS} & {*modules}
    assert {*LATER_IMPORTS, "ninepin_games.wheel.game"} <= {*seen["later"]}
    assert seen["gc"]


@pytest.mark.parametrize("name", COVERS)
def test_a_cover_has_all_that_the_menus_ask_of_its_game(name):
    cover, game = COVERS[name], load_game(name)
    facts = Game.__annotations__.keys() - {"border", "sounds", "riggable"}
    assert [fact for fact in facts if getattr(cover, fact) != getattr(game, fact)] == []


def test_the_covers_count_the_seats_that_their_games_have():
    seats = [COVERS[name].seats for name in ("american", "cards", "wheel")]
    assert seats == [len(SEAT_COLOURS), len(LETTERS), len(SEATS)]


def test_a_game_that_is_broken_behind_its_cover_says_so_when_it_is_played(cleanup, install):
    install("import no_such_module", cover='title, console = "Counter", NES')
    driver = Driver(cleanup).pick("counter").wait(400)
    assert driver.news == []
    assert "The game counter could not be loaded" in driver.choose("PLAY").page.text
    assert driver.choose("OK").pick("american").choose("PLAY").state()["money"] == [1000]


@pytest.mark.parametrize(
    ("cover", "message"), [("pass", "needs a title"), ("1 / 0", "could not be loaded")]
)
def test_a_broken_cover_is_told_of_and_left_off_the_shelf(cleanup, install, cover, message):
    install(cover=cover)
    driver = Driver(cleanup).wait(1)
    assert message in driver.page.text
    assert "counter" not in driver.loop.navigator.games


def test_a_game_that_takes_another_s_name_does_not_get_its_cover(install):
    install(name="wheel")
    assert load_covers(pytest.fail)["wheel"].title == "Counter"
