"""The diagnostic mode's commands and messages, and a bridge's counters."""

import struct
from typing import NamedTuple, Self

from ninepin._wire.messages import Message, command
from ninepin._wire.states import PORTS

HEAD_STATUS = 0x82
HEAD_SAMPLE = 0x83
HEAD_LEVEL = 0x84

# The pin that is pulled low for each row of the matrix; 0 is none.
LEADERS = (0, 1, 2, 3, 4, 5, 6, 8)
PINS = range(1, 10)
NES_BITS = 24
ADC_COUNTS = 1024
# The bridge goes back to decoding after two seconds without a request.
RENEW_S = 0.4
# A sample comes every 10 ms, so a longer gap than this has lost some.
LONGEST_GAP_US = 100_000


class Sample(NamedTuple):
    """A port's raw lines from `t_us` on. A set bit is a low line.

    For a socket, `lines` has nine bits for each of LEADERS. For an NES port it has each bit read.
    """

    t_us: int
    lines: int
    scans: int = 1
    """Since the sample before."""
    dropped: int = 0
    """Changes since then that the bridge had no room to send, and frames lost on the way."""


class Level(NamedTuple):
    """The voltage on `pin` while `common` was low, in 1024ths of the supply."""

    t_us: int
    common: int
    pin: int
    counts: int


class Status(NamedTuple):
    """Both counts wrap at 65,536."""

    t_us: int
    scans: int
    overruns: int

    @classmethod
    def parse(cls, message: Message) -> Self | None:
        if message.head != HEAD_STATUS or len(message.body) < 4:
            return None
        return cls(message.t_us, *struct.unpack_from("<HH", message.body))


def bit(leader: int, pin: int) -> int:
    return 1 << 9 * LEADERS.index(leader) + pin - 1


def followers(lines: int, leader: int) -> list[int]:
    return [pin for pin in PINS if lines & bit(leader, pin)]


def examine(port: str, commons: tuple[int, ...] = ()) -> bytes:
    return command(3, PORTS.index(port), sum(1 << pin - 1 for pin in commons))


def stop_examining() -> bytes:
    return command(4)


def ask_for_status() -> bytes:
    return command(5)


class SampleReader:
    """Picks one port's samples and levels out of a bridge's messages."""

    def __init__(self, port: str) -> None:
        self._port = PORTS.index(port)
        self._is_socket = port.startswith("de9")
        self._before: tuple[int, int, int] | None = None
        self._lost = 0

    def read(self, message: Message) -> Sample | Level | None:
        body = message.body
        self._lost += message.lost
        if len(body) < 5 or body[0] != self._port:
            return None
        if message.head == HEAD_LEVEL:
            level = Level(message.t_us, *struct.unpack_from("<BBH", body, 1))
            sound = level.common in LEADERS and level.pin in PINS and level.counts < ADC_COUNTS
            return level if sound else None
        if message.head != HEAD_SAMPLE or len(body) < (13 if self._is_socket else 7):
            return None
        scan, dropped = struct.unpack_from("<BH", body, 1)
        old_scan, old_dropped, old_us = self._before or (scan - 1, dropped, message.t_us)
        # The count starts again if the mode has lapsed, and otherwise wraps only from near the top.
        if dropped < old_dropped < 0xF000:
            old_dropped = 0
        missed = (dropped - old_dropped) % 65_536 + self._lost
        missed = missed or int(message.t_us - old_us > LONGEST_GAP_US)
        self._before, self._lost = (scan, dropped, message.t_us), 0
        return Sample(message.t_us, self._lines(body[4:]), (scan - old_scan) % 256, missed)

    def _lines(self, data: bytes) -> int:
        if not self._is_socket:
            return int.from_bytes(data[:3], "little")
        return sum((data[row] | (data[8] >> row & 1) << 8) << 9 * row for row in range(8))
