"""What the launcher knows of Max's Card Room before it imports the game."""

from typing import Any, ClassVar

from ninepin.game import COLECOVISION, Game
from ninepin_games.cards import guide


def _from_format_1(old: dict[str, Any]) -> dict[str, Any]:
    from ninepin_games.cards import saves  # It needs the table, and few saves are this old.

    return saves.from_format_1(old)


class Cover(Game):
    title = "Max's Card Room"
    console = COLECOVISION
    seats = match_seats = 4
    by_turns = True
    options: ClassVar = {"trainer": ("off", "on")}
    live_options = ("trainer",)
    save_format = 2
    save_migrations: ClassVar = {1: _from_format_1}
    how_to_play = guide.PAGES
    overlays = guide.OVERLAYS
    demo_script = guide.DEMO
