"""Plays a game from lines of text, with no window. docs/scripts.md lists the lines."""

import difflib
import io
import itertools
import json
import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from pathlib import Path

import pygame

from ninepin._engine.canvas import surface_of
from ninepin._engine.chance import LARGEST_SEED
from ninepin._engine.game import RECORDING_FORMAT, Click, Game
from ninepin._engine.options import chosen_options, spelling_of
from ninepin._engine.players import Player
from ninepin._engine.session import Session, Surroundings
from ninepin._errors import NinepinError, quoted
from ninepin._input.control_names import CONTROLLERS
from ninepin._input.controls import Controls
from ninepin._input.seating import Seating
from ninepin._pads import FAMILY_OF, PadState
from ninepin._play import recording
from ninepin._play.player_text import read_players, who_fits
from ninepin._play.saved_games import save_format
from ninepin._storage import files
from ninepin._storage.formats import Format

TAP_FRAMES = 2
MOST_FRAMES = recording.LONGEST_WAIT
PICTURE = Format("PNG picture", start=r".PNG\n\x1a\n")

USAGE = {
    "tap": "SEAT CONTROL...",
    "hold": "SEAT CONTROL FRAMES",
    "click": "X Y",
    "wait": "FRAMES",
    "rig": "ITEM...",
    "puzzle": "CATEGORY TEXT...",
    "shot": "FILE.png",
    "state": "",
    "down": "SEAT CONTROL",
    "up": "SEAT CONTROL",
    "mouse": "X Y",
    "rightmouse": "X Y",
    "point": "X Y",
    "type": "LETTERS",
    "reset": "",
    "players": "NAME...",
    "option": "NAME=VALUE",
    "resume": "SAVE",
    "recording": "FORMAT GAME SEED...",
}

# Yields after each tick.
Ticks = Iterator[None]


class Script:
    def __init__(
        self,
        name: str,
        kind: type[Game],
        seed: int,
        out: Callable[[str], None],
        pad: str | None = None,
        options: Sequence[str] = (),
        around: Surroundings | None = None,
    ) -> None:
        self._name, self._kind, self._out, self._around = name, kind, out, around
        self._pad, self._is_replay = pad or kind.console.pad, False
        self._upgrade: Callable[[str], str] = str
        self._seed, self._options, self._format = seed, options, RECORDING_FORMAT
        self._start()

    def run(self, lines: Iterable[str]) -> None:
        for _ in self.ticks(lines):
            pass

    def ticks(self, lines: Iterable[str]) -> Ticks:
        for number, line in enumerate(lines, start=1):
            try:
                for upgraded in self._upgrade(line).split("\n"):
                    yield from self._obey(upgraded)
            except NinepinError as error:
                raise NinepinError(f"Line {number}: {error}") from error

    def _obey(self, line: str) -> Ticks:
        if not line.strip() or line.lstrip().startswith("#"):
            return
        if "\0" in line:
            raise NinepinError("This is not text. Save the script as UTF-8.")
        word, *words = line.split()
        command = _one_of(word, USAGE, "a script line")
        rest = line.strip()[len(word) :].strip()
        if command == "resume" and rest:
            words = [rest]
        elif command == "shot" and rest:
            name = rest[1:].partition('"')[0] if rest[0] == '"' else re.split(r"\s#", rest)[0]
            words = [name.strip()]
        else:
            words = list(itertools.takewhile(lambda word: not word.startswith("#"), words))
        usage = USAGE[command]
        wanted = len(usage.split())
        if len(words) < wanted or (len(words) > wanted and not usage.endswith("...")):
            raise NinepinError(f"Write it as `{f'{command} {usage}'.strip()}`.")
        yield from getattr(self, f"_{command}")(*words) or ()

    def _start(self, players: Sequence[Player] = ()) -> None:
        chosen = chosen_options(self._kind, self._options)
        self.session = Session(self._kind, self._seed, chosen, self._around, players, self._format)
        self._held = [*self.session.held]
        seating = Seating(seats=self._kind.seats)
        for seat in range(self._kind.seats):
            seating.share(f"script-{seat + 1}", seat)
        self.controls = Controls(seating, self.session, self._pad_in_hand)
        self.session.around.name = self.controls.name

    def _tap(self, seat: str, *controls: str) -> Ticks:
        for control in [self._control(word) for word in controls]:
            yield from self._hold(seat, control, str(TAP_FRAMES))

    def _hold(self, seat: str, control: str, frames: str) -> Ticks:
        count = _number(frames, 0, MOST_FRAMES, "FRAMES")
        yield from self._await_person()
        self._move(seat, control := self._control(control), True)
        yield from self._run(count)
        self._move(seat, control, False)
        yield from self._run(TAP_FRAMES)

    def _click(self, x: str, y: str) -> Ticks:
        yield from self._await_person()
        self._mouse(x, y)
        yield from self._run(2 * TAP_FRAMES)

    def _wait(self, frames: str) -> Ticks:
        yield from self._run(_number(frames, 0, MOST_FRAMES, "FRAMES"))

    def _rig(self, *items: str) -> None:
        what = f"something that {self._name} draws"
        riggable = self._kind._uncovered().riggable
        self.session.stage.chance.rig([_one_of(item, riggable, what) for item in items])

    def _puzzle(self, category: str, *words: str) -> None:
        self.session.game.queue_puzzle(category.replace("_", " "), " ".join(words))

    def _shot(self, name: str) -> None:
        path, picture = Path(os.path.expanduser(name)), io.BytesIO()  # noqa: PTH111
        pygame.image.save(surface_of(self.controls.picture()), picture, "shot.png")
        PICTURE.check_replaceable(path)
        with files.writing(path, "save"):
            files.replace(path, picture.getvalue())

    def _state(self) -> Ticks:
        yield from self._await_person()
        self._out(json.dumps(self.session.game.state()))

    def _down(self, seat: str, control: str) -> None:
        self._move(seat, self._control(control), True)

    def _up(self, seat: str, control: str) -> None:
        self._move(seat, self._control(control), False)

    def _mouse(self, x: str, y: str) -> None:
        self.session.click(Click(*self._place(x, y)))

    def _rightmouse(self, x: str, y: str) -> None:
        self.session.click(Click(*self._place(x, y), right=True))

    def _point(self, x: str, y: str) -> None:
        self.session.point(*self._place(x, y))

    def _place(self, x: str, y: str) -> tuple[int, int]:
        console = self.session.on_show.console
        return _number(x, 0, console.width - 1, "X"), _number(y, 0, console.height - 1, "Y")

    def _type(self, letters: str) -> None:
        if not re.fullmatch("[A-Za-z<]+", letters):
            raise NinepinError(f"Type only letters, and < for Backspace, not {quoted(letters)}.")
        self.session.type_in(letters.upper())

    def _reset(self) -> None:
        self.session.reset()

    def _players(self, *words: str) -> None:
        if self.session.frame:
            raise NinepinError("The game has begun. Move `players` to the top of the script.")
        players = read_players(words)
        if left_out := [each for each in players if each not in who_fits(self._kind, players)]:
            raise NinepinError(
                f"{self._kind.title} has no seat for {left_out[0].name}. Leave that player out."
            )
        self._start(players)

    def _option(self, text: str) -> None:
        chosen = chosen_options(self._kind, [text])
        name = _one_of(text.partition("=")[0], chosen, "an option")
        if name not in self._kind.live_options:
            raise NinepinError(f"{name} cannot change during a game. Give it as --option.")
        self.session.change_option(name, chosen[name])

    def _resume(self, save: str) -> None:
        version, text = re.findall(r"(\d{0,9})(.*)", save, re.DOTALL)[0]
        upgrade = save_format(self._kind).upgrader(int(version or 1), "This save")
        try:
            self.session.resume(upgrade(json.loads(text)))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise NinepinError("This save is damaged. Use the line as it was recorded.") from error

    def _recording(self, version: str, game: str, seed: str, *options: str) -> None:
        found = _number(version, 1, 9999, "FORMAT")
        self._upgrade = recording.FORMAT.upgrader(found, "This recording")
        if not spelling_of(game, [self._name]):
            raise NinepinError(
                f"This is a recording of {quoted(game)}, not {self._name}. Name that game instead."
            )
        self._is_replay = True
        self._seed = _number(seed, 0, LARGEST_SEED, "SEED")
        self._options, self._format = options, found
        self._start()

    def _pad_in_hand(self) -> str:
        """A recording holds what the game was given, in the names of its own console."""
        return self.session.on_show.console.pad if self._is_replay else self._pad

    def _control(self, word: str) -> str:
        pad = self._pad_in_hand()
        return _one_of(word, CONTROLLERS[pad].controls, f"a control of the {pad} pad")

    def _move(self, seat: str, control: str, down: bool) -> None:
        index = _number(seat, 1, self._kind.seats, "SEAT") - 1
        if self._is_replay:
            if down != (control in self.session.held[index]):
                self.session.move(index, control, down)
            return
        held = self._held[index] = (self._held[index] - {control}).union([control] * down)
        t_us = round(self.session.frame * 1e6 / self._kind.console.frames_a_second)
        pad = FAMILY_OF[self._pad].name
        self.controls.feed(PadState(t_us, f"script-{index + 1}", pad, self._pad, held))

    def _run(self, frames: int) -> Ticks:
        for _ in range(frames):
            self.session.tick()
            yield

    def _await_person(self) -> Ticks:
        for _ in range(MOST_FRAMES):
            if self.session.game.awaits_person:
                return
            self.session.tick()
            yield
        raise NinepinError(f"The game awaited nobody in {MOST_FRAMES:,} frames. Use `wait`.")


def _number(word: str, lowest: int, highest: int, name: str) -> int:
    digits = word.removeprefix("-")
    if digits.isdecimal() and len(digits) < 20 and lowest <= int(word) <= highest:
        return int(word)
    raise NinepinError(
        f"{name} must be a whole number from {lowest:,} to {highest:,}, not {quoted(word)}."
    )


def _one_of(word: str, choices: Collection[str], what: str) -> str:
    if choice := spelling_of(word, choices):
        return choice
    close = difflib.get_close_matches(word.lower(), choices, n=1, cutoff=0.75)
    fix = f"Did you mean {close[0]}?" if close else f"Choose from: {' '.join(choices)}"
    raise NinepinError(f"{quoted(word)} is not {what}. {fix}")
