"""What stands between a bridge's USB plug and Ninepin, on Linux."""

import os
import shlex
from collections.abc import Iterator
from pathlib import Path

from ninepin._boards import usb_identity, usb_ids
from ninepin._doctor import machine
from ninepin._doctor.findings import Finding
from ninepin._doctor.machine import text_of
from ninepin._errors import quoted
from ninepin._sources.adapters.devices import INSTALL_RULES, Ids, as_hex

LONGEST_LATENCY_MS = 2
LEFT_ALONE = {"ID_MM_DEVICE_IGNORE=1", "ID_MM_PORT_IGNORE=1"}


def check_access(address: str) -> Iterator[Finding]:
    if not os.path.exists(address):  # noqa: PTH110 Path.exists raises on a forbidden folder.
        return
    name = quoted(address, 200)
    if os.access(address, os.R_OK | os.W_OK):
        yield Finding("port_access", "ok", f"You may open {name}.")
    else:
        fix = _way_in(Path(address).stat())
        yield Finding("port_access", "problem", f"No permission to open {name}.", fix)


def _way_in(node: os.stat_result) -> str:
    import grp
    import pwd

    try:
        group, user = grp.getgrgid(node.st_gid), pwd.getpwuid(os.getuid()).pw_name
    except KeyError:
        return INSTALL_RULES
    if node.st_gid == 0 or node.st_mode & 0o060 != 0o060:
        return INSTALL_RULES
    if user in group.gr_mem:
        return f"You joined the {group.gr_name} group after logging in. Log out and in again."
    return f"Run `sudo usermod -aG {shlex.quote(group.gr_name)} $USER`, then log out and in again."


def check_modem_manager(address: str) -> Iterator[Finding]:
    if not (tty := _in_sysfs(address)):
        return
    name = quoted(address, 200)
    if not machine.is_running("ModemManager"):
        yield Finding("modem_manager", "ok", "ModemManager is not running.")
    elif machine.udev_properties(tty) & LEFT_ALONE:
        yield Finding("modem_manager", "ok", f"ModemManager leaves {name} alone.")
    else:
        message = f"ModemManager may probe {name} when it is plugged in, and keep it busy."
        yield Finding("modem_manager", "problem", message, INSTALL_RULES)


def check_latency_timer(address: str) -> Iterator[Finding]:
    tty = _in_sysfs(address)
    if not (tty and (timer := text_of(tty / "device/latency_timer")).isdigit()):
        return
    message = f"The FTDI chip on {quoted(address, 200)} holds bytes for up to {timer} ms."
    if int(timer) <= LONGEST_LATENCY_MS:
        yield Finding("latency_timer", "ok", message)
    else:
        path = shlex.quote(str(tty / "device/latency_timer"))
        fix = f"Until the next replug: `echo 1 | sudo tee {path}`. For good: {INSTALL_RULES}"
        yield Finding("latency_timer", "problem", message, fix)


def check_brltty() -> Iterator[Finding]:
    claims = {
        ids: path
        for path, lines in machine.udev_rules("*brltty*.rules").items()
        for ids in sorted(usb_ids())
        if any(f'"{ids[0]:x}/{ids[1]:x}/' in line.lower() for line in lines)
    }
    running, portless = machine.is_running("brltty"), list(_boards_with_no_port())
    for ids in portless:
        board = f"A serial chip ({as_hex(ids)}) is plugged in and has no port."
        if running or ids in claims:
            message = f"{board} brltty has probably taken it for a braille display."
            yield Finding("brltty", "problem", message, _brltty_fix(ids, claims.get(ids)))
        else:
            fix = "Plug it in again, and read `sudo dmesg`. After a kernel upgrade, reboot."
            yield Finding("serial_driver", "problem", board, fix)
    if claims and not portless:
        message = f"brltty's rules can claim these serial chips: {', '.join(map(as_hex, claims))}."
        fix = "If a bridge's port appears and then vanishes, run this again with it plugged in."
        yield Finding("brltty", "note", message, fix)
    elif not portless:
        yield Finding("brltty", "ok", "brltty has taken no serial port.")


def _brltty_fix(ids: Ids, rules: Path | None) -> str:
    keep_it = "take the board's USB id out of braille-device in /etc/brltty.conf"
    if rules:
        keep_it = (
            f"put a copy of {quoted(str(rules), 200)} in /etc/udev/rules.d, without the line for "
            f"{ids[0]:x}/{ids[1]:x}"
        )
    return (
        "If nobody here uses a braille display, run `sudo apt remove brltty`. If somebody does, "
        f"keep it, and {keep_it}. Then plug the board in again."
    )


def _boards_with_no_port() -> Iterator[Ids]:
    known, own = {as_hex(ids): ids for ids in usb_ids()}, usb_identity()
    for device in sorted(Path("/sys/bus/usb/devices").glob("*")):
        ids = known.get(f"{text_of(device / 'idVendor')}:{text_of(device / 'idProduct')}")
        is_a_stranger = ids == own.ids and not own.fits(own.ids, text_of(device / "product"))
        if ids and not (is_a_stranger or any(device.glob("*:*/tty*"))):
            yield ids


def _in_sysfs(address: str) -> Path | None:
    """Follows a name such as /dev/serial/by-id/... to its tty."""
    if "://" in address:
        return None
    for name in Path(address).name, Path(os.path.realpath(address)).name:
        if text_of((tty := Path("/sys/class/tty", name)) / "dev"):
            return tty
    return None
