"""Live play: sleep until a tick is due, read the pads, tick, show."""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import pygame

from ninepin import _plugins
from ninepin._runtime import keyboard
from ninepin._runtime.base import Click, Game
from ninepin._runtime.display import Display
from ninepin._runtime.notes import Sound
from ninepin._runtime.recording import Recording
from ninepin._runtime.session import Session, chosen_options
from ninepin._runtime.shelf import Saves, Shelf
from ninepin._runtime.speaker import Speaker
from ninepin._runtime.ticker import Ticker
from ninepin._sources.bridges import Bridges


class Simulator(Protocol):
    """What the `sim` rig gives: a bridge on a serial port, with pads that can be pressed."""

    address: str

    def plug_pair(self, pad: str) -> Sequence[str]: ...
    def hold(self, port: str, controls: frozenset[str]) -> None: ...
    def close(self) -> None: ...


@dataclass(frozen=True)
class Options:
    seed: int
    ports: Sequence[str] = ()
    simulate: bool = False
    record: Path | None = None
    fullscreen: bool = False
    video: str = "auto"
    game_options: Sequence[str] = ()


def play(name: str, options: Options, tell: Callable[[str], None]) -> None:
    with ExitStack() as cleanup, suppress(KeyboardInterrupt):
        Live(name, options, tell, cleanup).run()


class Live:
    def __init__(
        self, name: str, options: Options, tell: Callable[[str], None], cleanup: ExitStack
    ) -> None:
        kind: type[Game] = _plugins.load("game", name)
        console, addresses = kind.console, list(options.ports)
        chosen, saves = chosen_options(kind, options.game_options), Saves(Shelf("saves"), tell)
        self._sounds: list[Sound] = []
        session = self.session = Session(
            kind, options.seed, chosen, self._sounds.append, tell, saves
        )
        self._keyboard = keyboard.Keyboard(console.pad)
        self._simulator: Simulator | None = None
        self._stand_ins: Sequence[str] = keyboard.PORTS
        if options.simulate:
            simulator: Simulator = cleanup.enter_context(closing(_plugins.load("rig", "sim")()))
            self._simulator, self._stand_ins = simulator, simulator.plug_pair(console.pad)
            addresses.insert(0, simulator.address)

        self._bridges = cleanup.enter_context(closing(Bridges(addresses, tell)))
        display = Display(console, f"Ninepin: {kind.title}", options.fullscreen, options.video)
        self._display = cleanup.enter_context(closing(display))
        self._speaker = cleanup.enter_context(closing(Speaker(console, kind.sounds, tell)))
        session.seats.is_connected = self._bridges.is_connected
        for seat, port in enumerate(self._stand_ins):
            session.seats.share(port, seat)
        if options.record:
            # An option of free text names something on this machine, so it cannot be replayed.
            fixed = [f"{option}={chosen[option]}" for option in chosen if kind.options[option]]
            recording = Recording(options.record, " ".join([name, str(options.seed), *fixed]), tell)
            session.witness = recording.write
            cleanup.callback(lambda: recording.close(session.frame, session.game.state()))
        if kind.keyboard_help:
            tell(kind.keyboard_help)

    def run(self) -> None:
        ticker = Ticker(self.session.game.console.frames_a_second, time.monotonic())
        while True:
            time.sleep(ticker.wait(time.monotonic()))
            if not self.frame(ticker.take_due(time.monotonic())):
                return

    def frame(self, ticks: int) -> bool:
        """Returns False when the player has left."""
        staying = all(map(self._obey, pygame.event.get()))
        for state in self._bridges.poll():
            self.session.feed(state)
        for _ in range(ticks):
            self.session.tick()
        for sound in dict.fromkeys(self._sounds):
            self._speaker.play(sound)
        self._sounds.clear()
        self._display.show(self.session.picture(), self.session.game.border)
        self._speaker.prepare_one()
        return staying

    def _obey(self, event: pygame.Event) -> bool:
        key = event.key if event.type == pygame.KEYDOWN else None
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE) or key == pygame.K_ESCAPE:
            return False
        if key == pygame.K_F5:
            self.session.reset()
        elif key == pygame.K_F11:
            self._display.toggle_fullscreen()
        elif event.type == pygame.WINDOWEXPOSED:
            self._display.forget_shown()
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._obey_mouse(event)
        elif self.session.game.takes_letters and (letter := keyboard.letter_of(event)):
            self.session.type_in(letter)
        elif state := self._keyboard.read(event, self.session.game.seat_in_turn):
            if self._simulator:
                self._simulator.hold(self._stand_ins[keyboard.PORTS.index(state.port)], state.held)
            else:
                self.session.feed(state)
        return True

    def _obey_mouse(self, event: pygame.Event) -> None:
        if not self.session.game.takes_mouse:
            return
        pygame.mouse.set_visible(True)
        if not (pixel := self._display.pixel_at(event.pos)):
            return
        if event.type == pygame.MOUSEMOTION:
            self.session.point(*pixel)
        elif event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            self.session.click(Click(*pixel, right=event.button == pygame.BUTTON_RIGHT))
