"""A board running a firmware image in libsimavr, stepped by cycles."""

import ctypes
import heapq
import itertools
import os
import weakref
from dataclasses import dataclass
from pathlib import Path

from ninepin import NinepinError
from ninepin._boards import load_board
from ninepin_hwtests import native
from ninepin_hwtests.pads import De9Pad, PadModel
from ninepin_hwtests.wear import CLEAN, Wear

FIRST_NES_INDEX = 4
EEPROM_BYTES = 1024
# Pull-ups differ from pin to pin, so lines that are let go together do not rise together.
RISE_US = (49, 22, 41, 30, 45, 26, 37, 48, 33)
PIN_REGISTERS = {
    **{letter: 0x20 + 3 * index for index, letter in enumerate("ABCDEFG")},
    **{letter: 0x100 + 3 * index for index, letter in enumerate("HJKL")},
}


class RuleBrokenError(NinepinError):
    """The firmware did something that could harm or misread a real pad."""


@dataclass(frozen=True)
class Sent:
    """Bytes from the UART, and when each one's stop bit ended."""

    data: bytes
    finished_ms: list[float]


@dataclass(frozen=True)
class Activity:
    asleep_ms: float
    nes_reads: int
    longest_nes_gap_ms: float
    longest_scan_gap_ms: float
    resets: int


def _pins(names: list[str]) -> ctypes.Array[native.Pin]:
    pins = (native.Pin(PIN_REGISTERS[name[1]], 1 << int(name[2])) for name in names)
    return (native.Pin * len(names))(*pins)


class SimulatedBoard:
    """Times are milliseconds since power-on."""

    def __init__(self, name: str = "mega", image: Path | None = None) -> None:
        board = load_board(name)
        image = image or board.image()
        self._shim = native.shim()
        self._bench = self._shim.bench_new(
            board.mcu.encode(), board.clock_hz, board.baud, os.fsencode(image)
        )
        if not self._bench:
            raise NinepinError(f"Could not load {image} into a simulated {board.mcu}.")
        weakref.finalize(self, self._shim.bench_free, self._bench).atexit = False
        self._cycles_a_ms = board.clock_hz // 1000
        rise = (ctypes.c_uint64 * 9)(*(us * self._cycles_a_ms // 1000 for us in RISE_US))
        for pins in board.sockets.values():
            self._shim.bench_add_socket(self._bench, _pins(pins), rise)
        nes_pins = [board.nes_latch, board.nes_clock, *board.nes_data.values()]
        self._shim.bench_add_nes(self._bench, _pins(nes_pins))

        self.ports = {port: index for index, port in enumerate(board.sockets)}
        self.ports |= {port: index for index, port in enumerate(board.nes_data, FIRST_NES_INDEX)}
        self._contacts: dict[str, dict[str, list[int]]] = {}
        self._edges: list[tuple[int, int, int, int, bool]] = []
        self._order = itertools.count()
        self._to_receive = b""

    @property
    def now_ms(self) -> float:
        return float(self._shim.bench_cycle(self._bench) / self._cycles_a_ms)

    def plug(self, port: str, model: PadModel) -> None:
        """Takes the place of whatever was in the port, and of its presses still to come."""
        index = self.ports[port]
        self._edges = sorted(edge for edge in self._edges if edge[2] != index)
        if isinstance(model, De9Pad):
            numbers = itertools.count()
            contacts = {name: [next(numbers) for _ in c] for name, c in model.controls.items()}
            branches = [
                native.Branch(number, *wire)
                for name, control in model.controls.items()
                for number, contact in zip(contacts[name], control, strict=True)
                for wire in contact
            ]
            array = (native.Branch * len(branches))(*branches)
            self._shim.bench_plug_de9(self._bench, index, array, len(branches))
        else:
            contacts = {name: [stage] for name, stage in model.controls.items()}
            self._shim.bench_plug_nes(
                self._bench, index - FIRST_NES_INDEX, model.length, model.tied_low, model.trails_low
            )
        self._contacts[port] = contacts

    def move(self, port: str, control: str, down: bool, at_ms: float, wear: Wear = CLEAN) -> None:
        """Plans a press or a release, whose first edge comes at `at_ms`."""
        contacts = self._contacts[port][control]
        for contact, edges in zip(contacts, wear.movements(len(contacts)), strict=True):
            for count, delay_ms in enumerate(edges):
                cycle = round((at_ms + delay_ms) * self._cycles_a_ms)
                closed = down == (count % 2 == 0)
                edge = (cycle, next(self._order), self.ports[port], contact, closed)
                heapq.heappush(self._edges, edge)

    def receive(self, data: bytes) -> None:
        """Queues bytes from the host."""
        self._to_receive += data

    def run_until(self, time_ms: float) -> Sent:
        until = round(time_ms * self._cycles_a_ms)
        due = []
        while self._edges and self._edges[0][0] <= until:
            cycle, _, port, contact, closed = heapq.heappop(self._edges)
            due.append(native.Edge(cycle, port, contact, closed))
        edges = (native.Edge * len(due))(*due)
        taken = self._shim.bench_run(
            self._bench, until, edges, len(due), self._to_receive, len(self._to_receive)
        )
        self._to_receive = self._to_receive[taken:]
        if fault := self._shim.bench_fault_text(self._bench):
            raise RuleBrokenError(f"At {self.now_ms:.3f} ms of simulated time, {fault.decode()}.")
        data, cycles = ctypes.POINTER(ctypes.c_uint8)(), ctypes.POINTER(ctypes.c_uint64)()
        count = self._shim.bench_sent(self._bench, data, cycles)
        return Sent(bytes(data[:count]), [cycle / self._cycles_a_ms for cycle in cycles[:count]])

    def take_activity(self) -> Activity:
        """What the chip has done since this was last called."""
        pointer = self._shim.bench_counters(self._bench)
        counters = pointer[0]
        activity = Activity(
            counters.asleep / self._cycles_a_ms,
            counters.nes_reads,
            counters.longest_nes_gap / self._cycles_a_ms,
            counters.longest_scan_gap / self._cycles_a_ms,
            counters.resets,
        )
        pointer[0] = native.Counters()
        return activity

    def reset(self) -> None:
        self._shim.bench_reset(self._bench)

    def hang(self) -> None:
        """Traps the program in a loop, for the watchdog to find."""
        self._shim.bench_hang(self._bench)

    @property
    def eeprom(self) -> bytes:
        buffer = ctypes.create_string_buffer(EEPROM_BYTES)
        self._shim.bench_eeprom(self._bench, buffer, EEPROM_BYTES, False)
        return buffer.raw

    @eeprom.setter
    def eeprom(self, contents: bytes) -> None:
        self._shim.bench_eeprom(self._bench, contents, len(contents), True)
