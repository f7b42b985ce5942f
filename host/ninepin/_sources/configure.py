"""Reads and changes one bridge's settings."""

import time
from collections.abc import Callable

from ninepin._errors import NinepinError
from ninepin._sources.bridges import Bridges
from ninepin._sources.link import HELLO_WAIT_S
from ninepin._sources.serial_ports import likely_bridges
from ninepin._wire.messages import Hello, Settings, ask_for_settings

TRIES = 3
REPLY_WAIT_S = 0.7


class Configurator:
    def __init__(self, address: str | None) -> None:
        found = [address] if address else likely_bridges()
        if not found:
            raise NinepinError("No bridge was found. Plug one in, or name it with --port.")
        if len(found) > 1:
            raise NinepinError(f"Choose one bridge with --port: {', '.join(found)}.")
        self._bridges = Bridges(found, lambda news: None)
        self._link = self._bridges.link(found[0])

    def find(self) -> Hello:
        self._wait_for(lambda: self._link.live, HELLO_WAIT_S + 0.5)
        if not self._link.decoder.hello:
            raise NinepinError(
                f"Heard nothing from {self._link.name}. Check that it is the right port, and flash "
                "the board with the firmware that ships with Ninepin."
            )
        return self._link.decoder.hello

    def read(self) -> Settings:
        return self._ask(ask_for_settings(), lambda settings: True)

    def change(self, old: Settings, new: Settings) -> None:
        """Returns once the bridge has them in its EEPROM."""
        if new != old:
            self._ask(old.commands_to_reach(new), lambda settings: settings == new)

    def close(self) -> None:
        self._bridges.close()

    def _ask(self, commands: bytes, accept: Callable[[Settings], bool]) -> Settings:
        decoder = self._link.decoder

        def answer() -> Settings | None:
            return decoder.settings if decoder.settings and accept(decoder.settings) else None

        for _ in range(TRIES):
            decoder.settings = None
            self._link.write(commands)
            self._wait_for(answer, REPLY_WAIT_S)
            if settings := answer():
                return settings
        raise NinepinError(
            f"The bridge on {self._link.name} does not answer. Check that the link carries bytes "
            "both ways."
        )

    def _wait_for(self, done: Callable[[], object], seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not done() and time.monotonic() < deadline:
            self._bridges.wait(0.05)
            self._bridges.poll()
