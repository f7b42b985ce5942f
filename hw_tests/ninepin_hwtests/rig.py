"""A simulated board with the host's decoder on its UART: press pins, and see what arrives."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ninepin import PadState
from ninepin._wire.messages import Settings, ask_for_settings
from ninepin._wire.stream import StreamDecoder
from ninepin_hwtests.board import SimulatedBoard
from ninepin_hwtests.pads import De9Pad, PadModel
from ninepin_hwtests.wear import CLEAN, Wear

BOOT_MS = 5
# Long enough for the most worn release, and for the firmware to see the pad idle.
REST_MS = 25
SETTINGS_REPLY_MS = 100


@dataclass(frozen=True)
class Arrival:
    """A state, and when the last byte of its frame left the UART."""

    at_ms: float
    state: PadState


class SimRig:
    def __init__(self, image: Path | None = None, eeprom: bytes | None = None) -> None:
        self.board = SimulatedBoard(image=image)
        if eeprom:
            self.board.eeprom = eeprom
        self.decoder = StreamDecoder()
        self.captured = bytearray()
        self.run(BOOT_MS)

    @property
    def now_ms(self) -> float:
        return self.board.now_ms

    def plug(self, port: str, model: PadModel) -> None:
        self.board.plug(port, model)

    def introduce(self, port: str, model: PadModel) -> None:
        """Plugs a pad in, and presses something that only its kind of pad can."""
        self.plug(port, model)
        if isinstance(model, De9Pad):
            self.tap(port, "key_1" if "key_1" in model.controls else "up")
        else:
            self.run(REST_MS)

    def plan(
        self, port: str, control: str, start_ms: float, end_ms: float, wear: Wear = CLEAN
    ) -> None:
        """Plans a press, timed from now."""
        self.board.move(port, control, True, self.now_ms + start_ms, wear)
        self.board.move(port, control, False, self.now_ms + end_ms, wear)

    def tap(
        self, port: str, *controls: str, hold_ms: float = 40, wear: Wear = CLEAN
    ) -> list[Arrival]:
        for control in controls:
            self.plan(port, control, 0, hold_ms, wear)
        return self.run(hold_ms + REST_MS)

    def run(self, duration_ms: float) -> list[Arrival]:
        sent = self.board.run_until(self.now_ms + duration_ms)
        self.captured += sent.data
        arrivals = []
        start = 0
        while end := sent.data.find(0, start) + 1:
            states = self.decoder.feed(sent.data[start:end])
            arrivals += [Arrival(sent.finished_ms[end - 1], state) for state in states]
            start = end
        self.decoder.feed(sent.data[start:])
        return arrivals

    def settings(self) -> Settings:
        self.decoder.settings = None
        self.board.receive(ask_for_settings())
        self.run(SETTINGS_REPLY_MS)
        if self.decoder.settings is None:
            raise TimeoutError("The firmware did not answer.")
        return self.decoder.settings

    def change(self, **changes: Any) -> None:
        present = self.settings()
        self.board.receive(present.commands_to_reach(replace(present, **changes)))
        self.run(SETTINGS_REPLY_MS)


def holdings(arrivals: list[Arrival], port: str | None = None) -> list[set[str]]:
    return [set(each.state.held) for each in arrivals if port in (None, each.state.port)]


def presses(arrivals: list[Arrival], port: str | None = None) -> list[str]:
    """Each control as it went down, in order."""
    before: dict[str, frozenset[str]] = {}
    pressed = []
    for state in (each.state for each in arrivals if port in (None, each.state.port)):
        pressed += sorted(state.held - before.get(state.port, frozenset()))
        before[state.port] = state.held
    return pressed
