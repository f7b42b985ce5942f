"""What an adapter's reports mean."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ninepin._pads import FAMILIES, INTELLIVISION
from ninepin._sources.adapters.devices import Device, Ids, plain

DEAD_ZONE = 0.4
# What a spinner's byte holds: a position that stops at each end, a position that wraps round, or
# the movement since the last report.
SPINNER_KINDS = POSITION, WRAPPING, MOVEMENT = "position", "wrapping", "movement"

Controls = frozenset[str]


class Match(NamedTuple):
    """Ids alone are not enough: one pair can cover many firmwares, or every Leonardo."""

    ids: Ids
    products: tuple[str, ...] = ()
    """Any of these, or with none, any at all."""
    serial: str | None = None
    usage: Ids | None = None

    def fits(self, device: Device) -> bool:
        return (
            self.ids == device.ids
            and (self.usage is None or self.usage in device.usages)
            and (not self.products or plain(device.product) in map(plain, self.products))
            and (self.serial is None or plain(self.serial) == plain(device.serial))
        )

    @property
    def closeness(self) -> tuple[bool, bool, bool]:
        """Of two that fit one device, the greater says more about it."""
        return self.serial is not None, bool(self.products), len(self.products) == 1


class Button(NamedTuple):
    """Held while the masked byte has one of the values. A hat's direction is one too."""

    byte: int
    mask: int
    values: frozenset[int]

    def is_held(self, report: bytes) -> bool:
        return report[self.byte] & self.mask in self.values


class Axis(NamedTuple):
    """`low` is the reading at left or up. The byte is signed if any reading is negative."""

    byte: int
    low: int
    centre: int
    high: int

    def position(self, report: bytes) -> float:
        value = report[self.byte]
        offset = (signed(value) if min(self.low, self.high) < 0 else value) - self.centre
        towards_high = offset / (self.high - self.centre)
        return towards_high if towards_high > 0 else -offset / (self.low - self.centre)


class Stick(NamedTuple):
    x: Axis
    y: Axis

    def held(self, report: bytes, pad: str) -> Controls:
        x, y = self.x.position(report), self.y.position(report)
        if max(abs(x), abs(y)) < DEAD_ZONE:
            return frozenset()
        # Adapters put the disc on a square's edge, where a threshold on each axis loses half of it.
        ways = FAMILIES[pad].ways
        return frozenset(ways[round(math.atan2(x, -y) / math.tau * len(ways)) % len(ways)].split())


class Spinner(NamedTuple):
    byte: int
    centre: int
    step: int
    kind: str = POSITION


class Turns:
    """Counts a spinner's turning, from every report in order."""

    def __init__(self, spinner: Spinner, so_far: int = 0) -> None:
        self._spinner, self._total = spinner, so_far * spinner.step
        self._last: int | None = None

    def count(self, report: bytes) -> int:
        spinner, value = self._spinner, report[self._spinner.byte]
        if spinner.kind == POSITION:
            self._total = value - spinner.centre
        elif spinner.kind == MOVEMENT:
            self._total += signed((value - spinner.centre) % 256)
        elif self._last is not None:
            self._total += signed((value - self._last) % 256)
        self._last = value
        return round(self._total / spinner.step)


class Lines(NamedTuple):
    """An Intellivision pad's own lines. `bits` has the report's bit for each of the code's."""

    byte: int
    bits: tuple[int, ...]

    def code(self, report: bytes) -> int:
        return sum((report[self.byte] >> bit & 1) << at for at, bit in enumerate(self.bits))


@dataclass(frozen=True)
class Profile:
    name: str
    pad: str
    variant: str
    match: Match
    length: int
    report_ids: tuple[int, ...] = ()
    """A port for each. With none, reports have no id and the interface is one port."""
    buttons: Mapping[Controls, Button] = field(default_factory=dict)
    stick: Stick | None = None
    spinner: Spinner | None = None
    lines: Lines | None = None
    note: str = ""

    def held(self, report: bytes) -> Controls:
        pressed = (controls for controls, button in self.buttons.items() if button.is_held(report))
        held = frozenset[str]().union(*pressed)
        if self.pad == INTELLIVISION and (keys := keys_in(held)):
            # Keys close the disc's and the side buttons' lines too, and adapters pass that on.
            return keys
        return held | self.stick.held(report, self.pad) if self.stick else held


def keys_in(held: Controls) -> Controls:
    return frozenset(control for control in held if control.startswith("key_"))


def signed(byte: int) -> int:
    return byte - 256 if byte > 127 else byte
