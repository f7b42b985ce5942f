"""One game being played. Live play and scripts both drive it, so they cannot differ."""

from collections.abc import Callable
from typing import Protocol

from ninepin._pads import PadState
from ninepin._runtime.base import Click, Game, Input, Stage
from ninepin._runtime.canvas import Canvas
from ninepin._runtime.chance import Chance
from ninepin._runtime.notes import Sound
from ninepin._runtime.seats import Edge, Seats


class Witness(Protocol):
    def edge(self, frame: int, edge: Edge) -> None: ...
    def click(self, frame: int, click: Click) -> None: ...
    def reset(self, frame: int) -> None: ...


class Session:
    def __init__(
        self, kind: type[Game], seed: int, play: Callable[[Sound], None] = lambda sound: None
    ) -> None:
        self.frame = 0
        self.witness: Witness | None = None
        self.seats = Seats(kind.console.pad)
        self.stage = Stage(Chance(seed), play)
        self.game = kind(self.stage)
        self._canvas = Canvas(kind.console)
        self._clicks: list[Click] = []

    def feed(self, state: PadState) -> None:
        for edge in self.seats.feed(state):
            if self.witness:
                self.witness.edge(self.frame, edge)

    def click(self, click: Click) -> None:
        self._clicks.append(click)
        if self.witness:
            self.witness.click(self.frame, click)

    def reset(self) -> None:
        """The console's reset button."""
        self.game = type(self.game)(self.stage)
        if self.witness:
            self.witness.reset(self.frame)

    def tick(self) -> None:
        self.game.tick(Input(self.seats.take(), tuple(self._clicks)))
        self._clicks.clear()
        self.frame += 1

    def picture(self) -> Canvas:
        self.game.draw(self._canvas)
        return self._canvas
