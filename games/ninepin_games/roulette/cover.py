"""What the launcher knows of Double Zero before it imports the game."""

from ninepin.game import INTELLIVISION, Game
from ninepin_games.roulette import guide


class Cover(Game):
    title = "Double Zero"
    console = INTELLIVISION
    match_seats = 2
    how_to_play = guide.PAGES
    overlays = guide.OVERLAYS
    demo_script = guide.DEMO
