"""One port of an adapter, across the times that it is plugged in."""

from dataclasses import replace
from typing import NamedTuple

from ninepin._pads import INTELLIVISION, PadState
from ninepin._sources.adapters.bounce import BounceFilter, Reading
from ninepin._sources.adapters.debounce import Debouncer
from ninepin._sources.adapters.devices import Device
from ninepin._sources.adapters.profile import Controls, Profile, Turns


class Report(NamedTuple):
    """One report as the adapter sent it, with nothing held back, at the time that it was read."""

    t_us: int
    port: str
    held: Controls
    lines: int | None
    """The Intellivision code, with 1 for a closed line, if the adapter gives it.

    Bits 0 to 3 are the keypad's rows from the top, which are also south, east, north and west.
    Bit 4 is the disc's corner line, and bits 5 to 7 are the columns from the right.
    """


class AdapterPort:
    def __init__(self, name: str, device: Device, profile: Profile, report_id: int) -> None:
        self.name, self.device, self.profile, self.report_id = name, device, profile, report_id
        self.connected = False
        self.state = PadState(0, name, profile.pad, profile.variant, frozenset())
        self._start_afresh()

    def was_on(self, device: Device, profile: Profile, report_id: int) -> bool:
        """Whether that is this port come back, though perhaps in another socket."""
        same_model = replace(device, path=self.device.path, place=self.device.place) == self.device
        return (
            not self.connected
            and same_model
            and (profile, report_id) == (self.profile, self.report_id)
        )

    def read(self, data: bytes, now: int) -> tuple[Report, list[PadState]]:
        profile, changes = self.profile, self.tick(now)
        lines = profile.lines.code(data) if profile.lines else None
        report = Report(now, self.name, profile.held(data), lines)
        if self._turns:
            self._spinner = self._turns.count(data)
        for reading in self._bounce.feed(Reading(report.held, lines), now):
            changes += self._believe(reading, now)
        return report, changes

    def tick(self, now: int) -> list[PadState]:
        changes = []
        for due, reading in self._bounce.tick(now):
            changes += self._hold(self._debouncer.tick(due), due) + self._believe(reading, due)
        return changes + self._hold(self._debouncer.tick(now), now)

    def unplug(self, now: int) -> list[PadState]:
        self.connected = False
        self._start_afresh()
        return self._hold([frozenset()], now)

    def _start_afresh(self) -> None:
        self._bounce, self._debouncer = BounceFilter(self.profile.pad), Debouncer()
        self._spinner = self.state.spinner
        spinner = None if self.profile.pad == INTELLIVISION else self.profile.spinner
        self._turns: Turns | None = Turns(spinner, self._spinner) if spinner else None

    def _believe(self, reading: Reading, now: int) -> list[PadState]:
        if self.profile.pad == INTELLIVISION:
            return self._hold(self._debouncer.feed(*reading, now), now)
        return self._hold([reading.held], now)

    def _hold(self, in_turn: list[Controls], now: int) -> list[PadState]:
        changes = []
        for held in in_turn:
            if (held, self._spinner) != (self.state.held, self.state.spinner):
                self.state = replace(self.state, t_us=now, held=held, spinner=self._spinner)
                changes.append(self.state)
        return changes
