"""What the launcher knows of Letter Spin before it imports the game."""

from typing import Any, ClassVar

from ninepin.game import NES, Game
from ninepin_games.wheel import guide

TIMER_SCALES = {"normal": 1, "double": 2, "off": 0}


def _from_format_1(old: dict[str, Any]) -> dict[str, Any]:
    # What is damaged is left as it is, for `saving.restored` to refuse.
    return {"packs": None, "own_puzzles": False, "prize": 0, "round_frames": 0, **old}


class Cover(Game):
    title = "Letter Spin"
    console = NES
    seats = match_seats = 3
    by_turns = True
    takes_letters = True
    options: ClassVar = {
        "timers": tuple(TIMER_SCALES),
        "keep": ("all", "solver"),
        "child": ("none", "1", "2", "3", "1+2", "1+3", "2+3", "1+2+3"),
        "child_gets": ("time", "letter", "both"),
        "pack": (),
    }
    live_options = ("timers", "keep", "child", "child_gets")
    save_format = 2
    save_migrations: ClassVar = {1: _from_format_1}
    how_to_play = guide.PAGES
    overlays = guide.OVERLAYS
    demo_script = guide.DEMO
