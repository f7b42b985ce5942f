"""The public API for games. A game is a `Game` subclass with a `ninepin.games` entry point."""

from ninepin._runtime.art import FONT, SMALL_FONT, Font, Sprite
from ninepin._runtime.base import Click, Game, Input, Keypad, Pad, Stage
from ninepin._runtime.canvas import Canvas
from ninepin._runtime.chance import Chance
from ninepin._runtime.consoles import COLECOVISION, INTELLIVISION, NES, Console
from ninepin._runtime.notes import Sound, noise, tone
from ninepin._runtime.shelf import Saves, Shelf

__all__ = [
    "COLECOVISION",
    "FONT",
    "INTELLIVISION",
    "NES",
    "SMALL_FONT",
    "Canvas",
    "Chance",
    "Click",
    "Console",
    "Font",
    "Game",
    "Input",
    "Keypad",
    "Pad",
    "Saves",
    "Shelf",
    "Sound",
    "Sprite",
    "Stage",
    "noise",
    "tone",
]
