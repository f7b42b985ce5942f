"""Turns pad states into what each seat holds and has pressed at the next tick."""

from collections.abc import Callable
from typing import NamedTuple

from ninepin._pads import DISC, PadState
from ninepin._runtime.base import Pad
from ninepin._runtime.translate import translate


class Edge(NamedTuple):
    seat: int
    control: str
    down: bool


class Seats:
    """A pad takes the first free seat when it is first pressed. Seats count from 0."""

    def __init__(self, console_pad: str, count: int = 2) -> None:
        self.is_connected: Callable[[str], bool] = lambda port: True
        self._console_pad = console_pad
        self._seat_of: dict[str, int] = {}
        self._owners: list[str | None] = [None] * count
        self._held_by: dict[str, frozenset[str]] = {}
        self._held: list[frozenset[str]] = [frozenset()] * count
        self._pressed: list[list[str]] = [[] for _ in range(count)]

    def share(self, port: str, seat: int) -> None:
        """Lets a stand-in such as the keyboard play a seat, and leaves the seat free for a pad."""
        self._seat_of[port] = seat

    def feed(self, state: PadState) -> list[Edge]:
        if state.held and state.port not in self._seat_of:
            self._offer_seat(state.port)
        if (seat := self._seat_of.get(state.port)) is None:
            return []
        self._held_by[state.port] = translate(state.held, state.pad, self._console_pad)
        before = self._held[seat]
        after = self._held[seat] = frozenset().union(
            *(held for port, held in self._held_by.items() if self._seat_of.get(port) == seat)
        )
        pressed = sorted(after - before)
        self._pressed[seat] += pressed
        return [
            *(Edge(seat, control, False) for control in sorted(before - after)),
            *(Edge(seat, control, True) for control in pressed),
        ]

    def take(self) -> tuple[Pad, ...]:
        pads = tuple(map(_pad, self._held, self._pressed))
        self._pressed = [[] for _ in pads]
        return pads

    def _offer_seat(self, port: str) -> None:
        free = [seat for seat, owner in enumerate(self._owners) if owner is None]
        left = [seat for seat, old in enumerate(self._owners) if old and not self.is_connected(old)]
        for seat in (left + free)[:1]:
            self._seat_of.pop(self._owners[seat] or "", None)
            self._owners[seat] = port
            self._seat_of[port] = seat


def _pad(held: frozenset[str], pressed: list[str]) -> Pad:
    for control in reversed(pressed):
        # A disc that rolled through several directions in one frame points in only the last.
        if control not in DISC or held.isdisjoint(DISC):
            held |= {control}
    return Pad(held, tuple(pressed))
