"""The simulated board on a pty, paced to real time, so that any serial program can talk to it."""

import os
import threading
import time
from collections.abc import Sequence
from contextlib import suppress

from ninepin import NinepinError
from ninepin_hwtests import pads
from ninepin_hwtests.board import SimulatedBoard
from ninepin_hwtests.pads import PadModel
from ninepin_hwtests.wear import CLEAN, Wear

SLICE_MS = 1
LONGEST_SLICE_MS = 10
# No thumb is quicker. A keyboard's press and release can arrive in the same instant.
SHORTEST_HOLD_MS = 20

PAIRS: dict[str, tuple[PadModel, Sequence[str]]] = {
    "intellivision": (pads.INTELLIVISION_II, ("de9-1", "de9-2")),
    "colecovision": (pads.COLECOVISION, ("de9-1", "de9-2")),
    "nes": (pads.NES_PAD, ("nes-1", "nes-2")),
}


class LiveBridge:
    def __init__(self) -> None:
        if not hasattr(os, "openpty"):
            raise NinepinError("The simulator needs a pty, so run it on Linux.")
        import tty

        self._board = SimulatedBoard()
        self._master, self._slave = os.openpty()
        tty.setraw(self._slave)
        os.set_blocking(self._master, False)
        self.address = os.ttyname(self._slave)
        self._held: dict[str, frozenset[str]] = {}
        self._free_at_ms: dict[str, float] = {}
        self._lock = threading.Lock()
        self._failure: NinepinError | None = None
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="ninepin simulator", daemon=True)
        self._thread.start()

    def plug(self, port: str, model: PadModel) -> None:
        with self._lock:
            self._board.plug(port, model)
            self._held[port] = frozenset()

    def plug_pair(self, pad: str) -> Sequence[str]:
        """Plugs in two of a console's pads, and returns their ports."""
        model, ports = PAIRS[pad]
        for port in ports:
            self.plug(port, model)
        return ports

    def hold(self, port: str, controls: frozenset[str], wear: Wear = CLEAN) -> None:
        """Closes these controls' contacts and opens the rest."""
        if self._failure:
            raise self._failure
        with self._lock:
            at_ms = max(self._board.now_ms, self._free_at_ms.get(port, 0))
            for control in sorted(controls ^ self._held[port]):
                self._board.move(port, control, control in controls, at_ms, wear)
            self._held[port] = controls
            self._free_at_ms[port] = at_ms + SHORTEST_HOLD_MS + wear.skew_ms + wear.bounce_ms

    def close(self) -> None:
        """As pulling the cable out. Raises if the firmware broke a rule."""
        if not self._closing.is_set():
            self._closing.set()
            self._thread.join()
            os.close(self._master)
            os.close(self._slave)
        if self._failure:
            raise self._failure

    def _run(self) -> None:
        before = time.monotonic()
        try:
            while not self._closing.wait(SLICE_MS / 1000):
                now = time.monotonic()
                # On a slow machine the board runs slow, and does not fall ever further behind.
                self._step(min((now - before) * 1000, LONGEST_SLICE_MS))
                before = now
        except NinepinError as error:
            self._failure = error

    def _step(self, duration_ms: float) -> None:
        with self._lock:
            with suppress(BlockingIOError):
                self._board.receive(os.read(self._master, 4096))
            sent = self._board.run_until(self._board.now_ms + duration_ms)
        # As on a real wire, what nobody reads is lost.
        with suppress(BlockingIOError):
            os.write(self._master, sent.data)
