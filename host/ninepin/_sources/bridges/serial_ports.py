"""Finds and opens serial ports, and says in plain words why one will not open."""

import errno
import os
import select
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import serial
from serial.tools.list_ports import comports

from ninepin._boards import usb_identity, usb_ids
from ninepin._errors import NinepinError, quoted, sentences
from ninepin._system import system
from ninepin._system.base import TERMINAL_ERRORS
from ninepin._wire.messages import BAUD, SLOW_BAUD

# pyserial lets termios.error out, which is no OSError, when a port has just gone.
PORT_ERRORS: tuple[type[Exception], ...] = (OSError, *TERMINAL_ERRORS)
_SPEED_REFUSALS: tuple[type[Exception], ...] = (ValueError, NotImplementedError, *TERMINAL_ERRORS)
# pyserial's URL handlers raise the last two for some malformed addresses.
_OPENING_ERRORS: tuple[type[Exception], ...] = (OSError, *_SPEED_REFUSALS, TypeError, KeyError)
POLL_WITHOUT_SELECT_S = 0.002


class PortRefusedError(NinepinError):
    """The port is there, but busy or forbidden."""


class HungUpError(PortRefusedError):
    """The port opened, and closed again before a bridge was heard on it."""

    def __init__(self, address: str) -> None:
        name = quoted(address, 200)
        super().__init__(
            f"The server at {name} accepts the connection and then hangs up. Close the program "
            "that is using its serial port, and check that the bridge is plugged into it."
            if "://" in address
            else _went_away(name)
        )


class UsbPort(NamedTuple):
    ids: tuple[int, int]
    serial: str | None
    socket: str
    description: str
    product: str | None = None

    @property
    def is_gamepad_board(self) -> bool:
        """A board with native USB that runs our firmware."""
        return usb_identity().fits(self.ids, self.product)

    @property
    def is_likely_bridge(self) -> bool:
        return self.is_gamepad_board if self.ids == usb_identity().ids else self.ids in usb_ids()


def usb_ports() -> dict[str, UsbPort]:
    """By device, in order."""
    return {
        port.device: UsbPort(
            (port.vid, port.pid),
            port.serial_number,
            port.location or port.device,
            port.description,
            port.product,
        )
        for port in sorted(comports(), key=lambda port: port.device)
        if port.vid is not None and port.pid is not None
    }


def likely_bridges() -> list[str]:
    return [device for device, port in usb_ports().items() if port.is_likely_bridge]


def open_port(address: str) -> serial.Serial:
    """Opens a device or a pyserial URL for reads that never block. Writes nothing."""
    address = system().port_name(address)
    try:
        port = _open_at_either_speed(address)
    except _OPENING_ERRORS as error:
        raise _explained(address, error) from error
    with suppress(AttributeError, OSError, *_SPEED_REFUSALS):
        system().tune_port(port)
    return port


def _open_at_either_speed(address: str) -> serial.Serial:
    try:
        return serial.serial_for_url(address, baudrate=BAUD, timeout=0, exclusive=True)
    except _OPENING_ERRORS as error:
        if not system().may_be_the_speed(error):
            raise
    return serial.serial_for_url(address, baudrate=SLOW_BAUD, timeout=0, exclusive=True)


def touch_at_1200_baud(device: str) -> None:
    """Asks a board with native USB to start its bootloader. Nothing else may use this speed."""
    port = open_port(device)
    # The board may leave the bus at any of these steps. A pty has no DTR.
    with suppress(OSError, *_SPEED_REFUSALS), port:
        port.baudrate = 1200
        port.dtr = False


def try_other_speed(port: serial.Serial) -> None:
    """This resets no board. A port that has gone is left for the next read to find."""
    with suppress(OSError, *_SPEED_REFUSALS):
        port.baudrate = SLOW_BAUD if port.baudrate == BAUD else BAUD


def wait_for_bytes(ports: Sequence[serial.Serial], seconds: float) -> None:
    """A COM port, and some of pyserial's URLs, have nothing for `select` and are polled."""
    with suppress(OSError, ValueError):
        if ports:
            select.select(ports, [], [], seconds)
            return
    time.sleep(min(seconds, POLL_WITHOUT_SELECT_S) if ports else seconds)


def _explained(address: str, error: Exception) -> NinepinError:
    name, here = quoted(address, 200), system()
    number = here.port_errno(error)
    if number == errno.EACCES:
        return PortRefusedError(f"No permission to open {name}. {here.port_access_advice(address)}")
    if number in (errno.EBUSY, errno.EAGAIN):
        busy = (
            f"{name} is busy. Close the program that has it open: another ninepin, or a serial "
            "monitor."
        )
        return PortRefusedError(sentences(busy, here.who_else_opens_ports))
    if number == errno.ENOENT:
        missing = (
            f"There is no {name}. Plug the bridge in and check the name, or leave out --port to "
            "search by USB id."
        )
        return NinepinError(sentences(missing, here.where_ports_are))
    if "://" in address:
        cause = error.__context__ if isinstance(error.__context__, OSError) else None
        # pyserial's error has these words unless the connection had been made.
        had_connected = isinstance(error, OSError) and "could not open" not in str(error).lower()
        if had_connected or isinstance(cause, ConnectionResetError):
            return HungUpError(address)
        reason = f" ({cause.strerror or cause})" if cause else ""
        return NinepinError(
            f"Could not connect to {name}{reason}. Check that the server is running and that the "
            "address is a pyserial URL, such as socket://HOST:PORT or rfc2217://HOST:PORT."
        )
    if number in (errno.EIO, errno.ENXIO, errno.ENODEV):
        return NinepinError(_went_away(name))
    reason = os.strerror(number) if number else "it does not act as one"
    return NinepinError(
        f"Could not open {name} as a serial port ({reason}). Give one such as {here.example_port}."
    )


def _went_away(name: str) -> str:
    return sentences(
        f"{name} failed or went away as it was being opened. Plug it in again. If that does not "
        "help, try another cable, and check the driver for its USB chip.",
        system().where_ports_are,
    )
