"""Frames: a message and its CRC in COBS, closed by a zero."""

from binascii import crc_hqx

from cobs import cobs

CRC_START = CRC_INVERTED = 0xFFFF
# What a good message and its CRC leave in the register.
CRC_GOOD = 0x1D0F
SHORTEST_MESSAGE = 4
LONGEST_FRAME = 255


def frame(message: bytes) -> bytes:
    checked = message + (crc_hqx(message, CRC_START) ^ CRC_INVERTED).to_bytes(2, "big")
    return bytes(cobs.encode(checked)) + b"\0"


class Deframer:
    """Takes bytes cut anywhere. Damage costs only the frames that it touches."""

    def __init__(self) -> None:
        self.damaged = 0
        self._unfinished = b""

    def feed(self, data: bytes) -> list[bytes]:
        *frames, rest = (self._unfinished + data).split(b"\0")
        # One byte past the limit is enough to refuse the frame when it does end.
        self._unfinished = rest[: LONGEST_FRAME + 1]
        messages = []
        for encoded in filter(None, frames):
            if (message := _checked(encoded)) is None:
                self.damaged += 1
            else:
                messages.append(message)
        return messages


def _checked(encoded: bytes) -> bytes | None:
    if len(encoded) > LONGEST_FRAME:
        return None
    try:
        decoded: bytes = cobs.decode(encoded)
    except cobs.DecodeError:
        return None
    if len(decoded) < SHORTEST_MESSAGE + 2 or crc_hqx(decoded, CRC_START) != CRC_GOOD:
        return None
    return decoded[:-2]
