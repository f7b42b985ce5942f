"""One game being played. Live play and scripts both drive it, so they cannot differ."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from ninepin._engine.canvas import Canvas
from ninepin._engine.chance import Chance
from ninepin._engine.consoles import Console
from ninepin._engine.game import RECORDING_FORMAT, Click, Game, Input, Pad, Stage
from ninepin._engine.notes import Sound
from ninepin._engine.options import as_word, chosen_options
from ninepin._engine.players import Player
from ninepin._pads import DISC
from ninepin._storage.formats import Data
from ninepin._storage.saves import Saves


def _ignore(*anything: object) -> None:
    pass


@dataclass
class Surroundings:
    """Everything outside that a game can reach. By default, nothing."""

    play: Callable[[Sound], None] = _ignore
    tell: Callable[[str], None] = _ignore
    save: Callable[[Data | None], None] = _ignore
    record: Callable[[int, str], None] = _ignore
    """Gets each input as the script line that would repeat it, and its frame."""
    name: Callable[[int, str, str], str] = lambda seat, control, own: own
    saves: Saves = field(default_factory=lambda: Saves(None, _ignore))
    music: Callable[[Sound | None], None] = _ignore
    settled: Callable[[int, int, int], None] = _ignore


class Session:
    def __init__(
        self,
        kind: type[Game],
        seed: int,
        options: Mapping[str, str] | None = None,
        around: Surroundings | None = None,
        players: Sequence[Player] = (),
        recording_format: int = RECORDING_FORMAT,
    ) -> None:
        self.frame = 0
        self.around = around or Surroundings()
        self.held: list[frozenset[str]] = [frozenset()] * kind.seats
        self._pressed: list[list[str]] = [[] for _ in range(kind.seats)]
        self._clicks: list[Click] = []
        self._typed = ""
        self._pointer: tuple[int, int] | None = None
        self._no_input = Input((Pad(),) * kind.seats)
        self._canvases: dict[Console, Canvas] = {}
        self._options = dict(options or chosen_options(kind, ()))
        self.stage = Stage(
            chance=Chance(seed),
            options=self._options,
            play=self.around.play,
            tell=self.around.tell,
            # The pads' names are known only once the game exists.
            name=lambda seat, control, own: self.around.name(seat, control, own),
            saves=lambda: self.around.saves,
            save=self.around.save,
            record=self._note,
            players=tuple(players),
            music=self.around.music,
            settled=self.around.settled,
            recording_format=recording_format,
        )
        self.game, self._is_new = kind._uncovered()(self.stage), True

    @property
    def has_presses(self) -> bool:
        """Whether any waits for the next tick."""
        return any(self._pressed) or bool(self._clicks or self._typed)

    @property
    def on_show(self) -> Game:
        """The game, or in a night, the one that is being played."""
        return self.game._on_show()

    def change_option(self, name: str, value: str) -> None:
        """Only one of the game's `live_options` changes."""
        if name in self.game.live_options and value != self._options[name]:
            self._options[name] = value
            self._note(f"option {as_word(f'{name}={value}')}")

    def move(self, seat: int, control: str, down: bool) -> None:
        self.held[seat] = self.held[seat] | {control} if down else self.held[seat] - {control}
        self._pressed[seat] += [control] * down
        self._note(f"{'down' if down else 'up'} {seat + 1} {control}")

    def resume(self, saved: Data) -> None:
        text = json.dumps(saved)
        if not self._is_new:
            self._start_again()
        self._is_new = False
        self.game.resume(json.loads(text))
        version = self.game.save_format
        self._note(f"resume {text}" if version == 1 else f"resume {version} {text}")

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
        self._start_again()
        self._note("reset")

    def tick(self) -> None:
        given = self._no_input
        if any(self.held) or self.has_presses or self._pointer:
            pads = tuple(map(_pad, self.held, self._pressed))
            given = Input(pads, tuple(self._clicks), self._typed, self._pointer)
            self._pressed, self._clicks = [[] for _ in pads], []
            self._typed, self._pointer = "", None
        self._is_new = False
        shown = self.on_show
        self.game.tick(given)
        self.frame += 1
        if self.on_show is not shown:
            # The next game may have another console, which names its controls differently.
            self.held = [frozenset()] * len(self.held)

    def picture(self) -> Canvas:
        if (console := self.on_show.console) not in self._canvases:
            self._canvases[console] = Canvas(console)
        self.game.draw(canvas := self._canvases[console])
        return canvas

    def _start_again(self) -> None:
        self.stage.music(None)
        self.game, self._is_new = type(self.game)(self.stage), True

    def _note(self, line: str) -> None:
        self.around.record(self.frame, line)


def _pad(held: frozenset[str], pressed: list[str]) -> Pad:
    for control in reversed(pressed):
        # A disc that rolled through several directions in one frame points in only the last.
        if control not in DISC or held.isdisjoint(DISC):
            held |= {control}
    return Pad(held, tuple(pressed))
