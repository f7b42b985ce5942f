"""Where a test's samples come from."""

from typing import Protocol

from ninepin._errors import NinepinError
from ninepin._sources.link import Link
from ninepin._tester.events import Subject
from ninepin._tester.wiring import Wiring
from ninepin._wire import diagnostics
from ninepin._wire.diagnostics import Level, Sample, SampleReader
from ninepin._wire.messages import Message

SILENT_US = 3_000_000


class Probe(Protocol):
    subject: Subject

    def take(self) -> list[Sample | Level]:
        """What has come since the last call. Raises if the source has gone."""

    def close(self) -> None: ...


class BridgeProbe:
    """Keeps a bridge in its diagnostic mode. Whoever owns the link must go on polling it."""

    def __init__(self, link: Link, port: str, wiring: Wiring) -> None:
        hello, socket = link.decoder.hello, port.rpartition("/")[2]
        self.subject = Subject(wiring, port, hello.board if hello else "bridge")
        self._link = link
        self._request = diagnostics.examine(socket, wiring.commons)
        self._reader = SampleReader(socket)
        self._events: list[Sample | Level] = []
        self._now_us = self._asked_us = self._heard_us = -1
        link.decoder.listener = self._hear
        link.write(self._request)

    def take(self) -> list[Sample | Level]:
        if not self._link.live:
            raise NinepinError(f"The bridge on {self._link.name} went away. Check its cable.")
        if self._now_us - self._heard_us > SILENT_US:
            raise NinepinError(
                f"The bridge on {self._link.name} sends no raw lines. Check that the link carries "
                "bytes both ways, or run `ninepin flash` on it."
            )
        if self._now_us - self._asked_us > diagnostics.RENEW_S * 1e6:
            self._asked_us = self._now_us
            self._link.write(self._request)
        events, self._events = self._events, []
        return events

    def close(self) -> None:
        self._link.decoder.listener = None
        if self._link.live:
            self._link.write(diagnostics.stop_examining())

    def _hear(self, message: Message) -> None:
        if self._now_us < 0:
            self._asked_us = self._heard_us = message.t_us
        self._now_us = message.t_us
        if event := self._reader.read(message):
            self._heard_us = message.t_us
            self._events.append(event)
