"""One game being played. Live play and scripts both drive it, so they cannot differ."""

from collections.abc import Callable, Mapping, Sequence

from ninepin._errors import NinepinError, quoted
from ninepin._pads import PadState
from ninepin._runtime.base import Click, Game, Input, Stage
from ninepin._runtime.canvas import Canvas
from ninepin._runtime.chance import Chance
from ninepin._runtime.notes import Sound
from ninepin._runtime.seats import Seats
from ninepin._runtime.shelf import Saves


def chosen_options(kind: type[Game], given: Sequence[str]) -> dict[str, str]:
    """Each of `given` is NAME=VALUE."""
    options = {name: choices[0] if choices else "" for name, choices in kind.options.items()}
    for text in given:
        name, _, value = text.lower().partition("=")
        if name not in options or (kind.options[name] and value not in kind.options[name]):
            known = [f"{name}={'|'.join(each) or 'NAME'}" for name, each in kind.options.items()]
            fix = f"It has: {' '.join(known)}" if known else "It has none."
            raise NinepinError(f"{kind.title} has no option {quoted(text)}. {fix}")
        options[name] = value
    return options


class Session:
    """`witness` gets each input as the script line that would repeat it, and its frame."""

    def __init__(
        self,
        kind: type[Game],
        seed: int,
        options: Mapping[str, str] | None = None,
        play: Callable[[Sound], None] = lambda sound: None,
        tell: Callable[[str], None] = lambda message: None,
        saves: Saves | None = None,
    ) -> None:
        self.frame = 0
        self.witness: Callable[[int, str], None] = lambda frame, line: None
        self.seats = Seats(kind.console.pad, kind.seats)
        options = options or chosen_options(kind, ())
        self.stage = Stage(
            Chance(seed), play, options, saves or Saves(None, tell), tell, self._note
        )
        self.game = kind(self.stage)
        self._canvas = Canvas(kind.console)
        self._clicks: list[Click] = []
        self._typed = ""
        self._pointer: tuple[int, int] | None = None

    def feed(self, state: PadState) -> None:
        for seat, control, down in self.seats.feed(state):
            self._note(f"{'down' if down else 'up'} {seat + 1} {control}")

    def click(self, click: Click) -> None:
        self._clicks.append(click)
        self._note(f"{'rightmouse' if click.right else 'mouse'} {click.x} {click.y}")

    def point(self, x: int, y: int) -> None:
        if self._pointer != (x, y):
            self._pointer = x, y
            self._note(f"point {x} {y}")

    def type_in(self, letters: str) -> None:
        self._typed += letters
        self._note(f"type {letters}")

    def reset(self) -> None:
        """The console's reset button."""
        self.game = type(self.game)(self.stage)
        self._note("reset")

    def tick(self) -> None:
        self.game.tick(Input(self.seats.take(), tuple(self._clicks), self._typed, self._pointer))
        self._clicks.clear()
        self._typed, self._pointer = "", None
        self.frame += 1

    def picture(self) -> Canvas:
        self.game.draw(self._canvas)
        return self._canvas

    def _note(self, line: str) -> None:
        self.witness(self.frame, line)
