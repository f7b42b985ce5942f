"""What the launcher knows of Gold Marker before it imports the game."""

from typing import Any, ClassVar

from ninepin.game import NES, Game
from ninepin_games.american import guide


def _from_format_1(old: dict[str, Any]) -> dict[str, Any]:
    return {**old, "name": "", "owed": 0, "others": [], "spins": 0}


class Cover(Game):
    title = "Gold Marker"
    console = NES
    seats = match_seats = 4
    takes_mouse = True
    save_format = 2
    save_migrations: ClassVar = {1: _from_format_1}
    how_to_play = guide.PAGES
    overlays = guide.OVERLAYS
    demo_script = guide.DEMO
