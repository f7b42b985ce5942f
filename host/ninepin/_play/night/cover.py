"""What the launcher knows of a night before it imports one."""

from collections.abc import Mapping
from typing import ClassVar

from ninepin._engine.consoles import NES
from ninepin._engine.game import Game
from ninepin._engine.players import MOST_PLAYERS
from ninepin._play.night.plan import MINUTES


class NightCover(Game):
    title = "Game Night"
    console = NES
    seats = MOST_PLAYERS
    by_turns = takes_mouse = True
    how_to_play = (
        "Everyone plays a short match of each game, with the same stake. If a game has too few "
        "seats, you play it in heats.\nThe most dollars wins the game, whichever heat they were "
        "won in.",
        "You get a point for playing, and one for each rival who did no better than you.\nThe last "
        "game counts double. A tie for the cup is settled with dice.",
    )
    installed: ClassVar[Mapping[str, type[Game]]] = {}


def night_cover(games: Mapping[str, type[Game]]) -> type[NightCover]:
    """Of a night that can be made of these games. It has each one's options as GAME.OPTION."""
    chosen = {name: kind for name, kind in games.items() if kind.match_seats}
    theirs = {
        f"{name}.{option}": choices
        for name, kind in chosen.items()
        for option, choices in kind.options.items()
    }

    class TheCover(NightCover):
        installed = chosen
        options: ClassVar = {"players": (), "games": (), "length": tuple(MINUTES), **theirs}
        live_options: ClassVar = {
            f"{name}.{option}" for name, kind in chosen.items() for option in kind.live_options
        }

    return TheCover
