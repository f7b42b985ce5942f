"""The main loop: sleep until a frame is due, read the pads, tick the game or a menu, show it."""

import importlib
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress

import pygame

from ninepin._engine.options import chosen_options
from ninepin._input.gamepads import Gamepads
from ninepin._input.inputs import Inputs
from ninepin._launcher.library import Library
from ninepin._launcher.menus import titles
from ninepin._launcher.messages import Messages
from ninepin._launcher.navigator import Navigator
from ninepin._launcher.options import Options
from ninepin._launcher.outputs import DIM_AFTER_S, Outputs
from ninepin._launcher.people.party import Party
from ninepin._launcher.people.saved_names import SavedNames
from ninepin._launcher.router import Router
from ninepin._output.pacer import Pacer
from ninepin._play.games import load_game
from ninepin._signals import QuitSignals
from ninepin._storage.background_writer import BackgroundWriter

# Longer than any one chore, so that none makes a frame late.
CHORE_S = 0.003
# The menu opens without these. They are imported as chores, so that a first game does not wait.
LATER_IMPORTS = ("ninepin._play.night.game", "ninepin._play.playing", "ninepin._play.script")


def run(options: Options, tell: Callable[[str], None]) -> None:
    signals = QuitSignals()
    with ExitStack() as cleanup, suppress(KeyboardInterrupt):
        try:
            loop = MainLoop(options, tell, cleanup)
            while loop.navigator.running and not signals.received:
                loop.step(time.sleep)
        finally:
            signals.is_finishing = True


class MainLoop:
    def __init__(
        self,
        options: Options,
        tell: Callable[[str], None],
        cleanup: ExitStack,
        # On Windows before Python 3.13, time.monotonic moves in steps as long as a frame.
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self._clock, self._pacer, self._has_chores = clock, Pacer(clock), False
        self._later_imports = iter(LATER_IMPORTS)
        self.messages = messages = Messages(tell, clock)
        self.writer = writer = cleanup.enter_context(closing(BackgroundWriter()))

        simulated_pad = None
        if options.game:
            first = load_game(options.game)
            chosen_options(first, options.game_options)  # A mistake is told before a window opens.
            simulated_pad = first.console.pad if options.simulate else None
        library = Library(options, messages, writer.write)
        settings = library.settings
        self.inputs = Inputs(options.ports, simulated_pad, messages.warn, cleanup)
        self.outputs = Outputs(settings, options.fullscreen, options.video, messages.warn)
        cleanup.callback(self.outputs.close)
        self.inputs.gamepads = cleanup.enter_context(closing(Gamepads()))

        party = Party(SavedNames(messages.announce, writer.write))
        self.navigator = Navigator(library, settings, party, self.inputs, self.outputs, messages)
        cleanup.callback(self.navigator.stop_game)
        self._router = Router(self.navigator, self.inputs, self.outputs, self._clock)
        self.navigator.begin()

    @property
    def rate(self) -> float:
        return self.navigator.console.frames_a_second

    def step(self, sleep: Callable[[float], None]) -> None:
        """Does chores or sleeps until the next frame is due, and then makes it."""
        wake = self._pacer.plan(self.rate, self.outputs.display.refresh_hz)
        while self._has_chores and 0 < wake - self._clock() - CHORE_S < 1 / self.rate:
            with self.navigator.surviving_the_game():
                self._do_chore()
        self._pacer.wait(sleep)
        self.frame(self._pacer.take_due(), self._pacer.borrow)

    def frame(self, ticks: int, borrow_tick: Callable[[], bool] = lambda: False) -> None:
        navigator, router = self.navigator, self._router
        states = self.inputs.poll()
        with navigator.surviving_the_game():
            for event in pygame.event.get():
                router.take_event(event)
            for state in states:
                router.take_state(state)
            if not ticks and navigator.in_play and navigator.in_play.session.has_presses:
                ticks = int(borrow_tick())
            # The theme and the television rest once the screen has dimmed.
            is_asleep = router.idle_s > DIM_AFTER_S and not navigator.playing
            navigator.tick(0 if is_asleep else ticks)
            self.outputs.play_queued(is_asleep or bool(navigator.playing and navigator.menus))
            picture = self.messages.with_banner(navigator.frame())
            if self.outputs.paint(picture, router.idle_s, router.mouse_idle_s):
                self._pacer.present(self.outputs.display.present)
            self.writer.report()
            self.outputs.speaker.count_frame()
            self._do_chore()

    def _do_chore(self) -> None:
        """A little of the work that can wait until the picture is out."""
        did_one = not self.navigator.playing and (titles.make_one() or self._import_one())
        self._has_chores = self.outputs.speaker.prepare_one() or did_one

    def _import_one(self) -> bool:
        if name := next(self._later_imports, None):
            importlib.import_module(name)
        return bool(name)
