"""Each game's title screen, small, for its cartridge and for the television.

Making one means importing and starting the game. So the launcher opens with blanks, and they fill
in as chores.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import pygame

from ninepin._engine.canvas import surface_of
from ninepin._engine.game import Game
from ninepin._engine.session import Session
from ninepin._launcher.art.cartridges import LABEL_SIZE
from ninepin._launcher.art.room import SCREEN_SIZE
from ninepin._output.display import Frame

TITLE_FRAMES = 170


class Title(NamedTuple):
    picture: pygame.Surface
    label: pygame.Surface | None


BLANK = Title(pygame.Surface(SCREEN_SIZE, depth=32), None)
# None for one that has been asked for and is not made yet.
_pictures: dict[type[Game], Title | None] = {}
_unfinished: dict[type[Game], Iterator[None]] = {}


def title_of(kind: type[Game]) -> Title:
    return _pictures.setdefault(kind, None) or BLANK


def make_one() -> bool:
    """Does one step of making a picture. False when there is no more to do."""
    for kind, title in _pictures.items():
        if not title:
            next(_unfinished.setdefault(kind, _make(kind)), None)
            return True
    return False


def small_picture(frame: Frame) -> pygame.Surface:
    """As it looks on a television, border and all."""
    console, picture = frame.console, pygame.Surface(SCREEN_SIZE, depth=32)
    picture.fill(console.palette[frame.border])
    native = pygame.Surface((console.width, console.height), depth=32)
    native.blit(surface_of(frame.canvas), (0, 0))
    scale = SCREEN_SIZE[1] / console.tv_lines
    size = round(console.width * scale * console.pixel_shape), round(console.height * scale)
    if scale > 1:
        native = pygame.transform.scale_by(native, 2)  # Smoothing alone would blur it.
    small = pygame.transform.smoothscale(native, size)
    picture.blit(small, small.get_rect(center=picture.get_rect().center))
    return picture


def _make(kind: type[Game]) -> Iterator[None]:
    """It pauses after each slow step, so that presses are answered in between."""
    title = BLANK
    # One broken game must not take the launcher with it. Playing it will say what is wrong.
    with suppress(Exception):
        game = kind._uncovered()
        yield
        session = Session(game, seed=0)
        yield
        for _ in range(TITLE_FRAMES):
            session.tick()
        picture = small_picture(Frame(session.picture(), game.console, session.game.border))
        title = Title(picture, pygame.transform.smoothscale(picture, LABEL_SIZE))
    _pictures[kind] = title
    del _unfinished[kind]
