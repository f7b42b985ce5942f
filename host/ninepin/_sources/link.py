"""One bridge, across the times that it is plugged in, silent or gone."""

from collections.abc import Callable

import serial

from ninepin._errors import NinepinError, quoted
from ninepin._pads import PadState
from ninepin._wire.messages import ProtocolMismatchError
from ninepin._wire.stream import StreamDecoder

# A bridge sends a frame every 10 ms.
SILENCE_S = 0.35
# Opening the port resets the board, and the slowest bootloader then takes 1.4 s.
HELLO_WAIT_S = 4.0
# Longer than the 5 s that one stray byte keeps a Mega in its bootloader.
REOPEN_S = 8.0
MOST_READS_A_POLL = 256


class NotABridgeError(NinepinError):
    """Whatever is on the port, this host cannot talk to it."""


class Link:
    def __init__(
        self, address: str, tell: Callable[[str], None], renumber: Callable[["Link", int], int]
    ) -> None:
        self.address = address
        self.name = quoted(address, 200)
        self.decoder = StreamDecoder(lambda number: renumber(self, number))
        self.port: serial.Serial | None = None
        self.live = False
        self.ever_live = False
        self.broken = False
        self._tell = tell
        self._heard_at = 0.0
        self._heard_bytes = False

    def attach(self, port: serial.Serial, now: float) -> None:
        self.port, self._heard_at = port, now
        self._heard_bytes = self.broken = False

    def quiet_for(self, now: float) -> float:
        return now - self._heard_at

    def write(self, data: bytes) -> None:
        # One byte before the hello would keep a Mega in its bootloader.
        if not (self.live and self.port):
            raise NinepinError(f"The bridge on {self.name} went away. Check its cable.")
        try:
            self.port.write(data)
        except OSError as error:
            raise NinepinError(f"Could not write to {self.name}. Check its cable.") from error

    def poll(self, now: float) -> list[PadState]:
        frames_before = self.decoder.frames
        try:
            changes = self.decoder.feed(self._read())
        except ProtocolMismatchError as error:
            raise NotABridgeError(f"On {self.name}, {error}") from error

        hello = self.decoder.hello
        if hello and self.decoder.frames != frames_before:
            self._heard_at = now
            if not self.live:
                self.live = self.ever_live = True
                self._tell(f"Bridge {self.decoder.number} ({hello.board}) is on {self.name}.")
        if self.live and (self.broken or self.quiet_for(now) > SILENCE_S):
            how = "was unplugged" if self.broken else "went silent"
            self._tell(f"The bridge on {self.name} {how}. Waiting for it to come back.")
            changes += self.drop()
        elif self._heard_bytes and not self.ever_live and self.quiet_for(now) > HELLO_WAIT_S:
            raise NotABridgeError(
                f"{self.name} is sending, but it is not Ninepin firmware. Check that it is the "
                "right port, and flash the board with the firmware that ships with Ninepin."
            )
        return changes

    def drop(self) -> list[PadState]:
        self.live = False
        self.decoder.forget_bridge()
        return self.decoder.release_all()

    def _read(self) -> bytes:
        data = bytearray()
        try:
            # Some URL handlers give only a byte a read.
            for _ in range(MOST_READS_A_POLL):
                if not (self.port and (chunk := self.port.read(4096))):
                    break
                data += chunk
        except OSError:
            self.broken = True
        self._heard_bytes |= bool(data)
        return bytes(data)
