"""A simulated chip's UART on a pty, as a USB serial chip would put it there."""

import os
import random
import select
from contextlib import suppress

from ninepin import NinepinError
from ninepin_hwtests.chip import Chip

SPEED_TOLERANCE = 0.04


class Cable:
    """With `resets`, opening the port resets the chip, and bytes pass only while it is open."""

    def __init__(self, chip: Chip, resets: bool = False) -> None:
        if not hasattr(os, "openpty"):
            raise NinepinError("The simulator needs a pty, so run it on Linux.")
        import termios
        import tty

        self._chip, self._resets = chip, resets
        self._master, slave = os.openpty()
        tty.setraw(slave)
        os.set_blocking(self._master, False)
        self.address = os.ttyname(slave)
        self._descriptors = [self._master, slave]
        self._settings = termios.tcgetattr
        # A program that sets no speed, such as cat, hears the chip's own.
        self._speeds = {
            getattr(termios, f"B{baud}"): baud for baud in (9600, 57_600, 115_200, 500_000)
        }
        self._was_open = not resets
        self._poller = select.poll()
        self._poller.register(self._master, select.POLLHUP)
        self._noise = random.Random(0)
        if resets:
            os.close(self._descriptors.pop())

    def carry_in(self) -> None:
        if self._resets:
            is_open = not self._poller.poll(0)
            if is_open and not self._was_open:
                self._chip.reset()
            self._was_open = is_open
        with suppress(OSError):
            self._chip.receive(self._as_heard(os.read(self._master, 4096)))

    def carry_out(self, data: bytes) -> None:
        # As on a real wire, what nobody reads is lost.
        if data and self._was_open:
            with suppress(OSError):
                os.write(self._master, self._as_heard(data))

    def close(self) -> None:
        while self._descriptors:
            os.close(self._descriptors.pop())

    def _as_heard(self, data: bytes) -> bytes:
        host = self._speeds.get(self._settings(self._master)[5], self._chip.baud)
        # A chip that has only just been reset has not set its speed yet.
        unset = self._chip.baud == self._chip.pin_map.clock_hz // 16
        if unset or abs(host / self._chip.baud - 1) < SPEED_TOLERANCE:
            return data
        return self._noise.randbytes(len(data))
