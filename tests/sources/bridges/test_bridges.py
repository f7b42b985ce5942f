"""The host's side of the link, on ptys, with a clock that the test owns."""

import errno
import os
import re
import termios
from itertools import pairwise

import pytest
import serial

from helpers import hello, until
from mocks.host import A_HELD, CH340, MEGA, on_usb
from ninepin import NinepinError
from ninepin._boards import usb_ids
from ninepin._sources.bridges import serial_ports
from ninepin_hwtests.simulator.genuine import ARDUINO


def test_it_writes_nothing_until_the_hello(start_host, cable):
    host = start_host(cable.address)
    link = host.bridges.link(cable.address)
    host.wait_out_the_boot()
    cable.send(A_HELD)
    until(lambda: host.poll() == [] and link.decoder.frames)
    with pytest.raises(NinepinError):
        link.write(b"x")
    host.hear(cable.send, hello())
    link.write(b"y")
    assert os.read(cable.master, 10) == b"y"


def test_silence_releases_within_half_a_second_and_speech_resumes(start_host, cable):
    host = start_host(cable.address)
    host.wait_out_the_boot()
    cable.send(hello() + A_HELD)
    until(host.poll)
    host.now += 0.3
    assert host.poll() == [("nes-1", {"a"})]
    host.now += 0.1
    assert host.poll()[1:] == [("nes-1", set())]
    assert "went silent" in host.news[-1]
    assert host.hear(cable.send) == [("nes-1", {"a"})]


def test_unplugging_releases_at_once_and_replugging_resumes(start_host, cable):
    host = start_host(cable.address)
    for _ in range(3):
        assert host.hear(cable.send) == [("nes-1", {"a"})]
        cable.close()
        until(lambda: host.poll()[-1] == ("nes-1", set()))
        assert not host.bridges.is_connected("nes-1")
        cable.plug()


def test_bridges_are_found_by_usb_id_and_other_devices_are_left_alone(
    start_host, cables, monkeypatch
):
    mega, clone, modem = cables
    on_usb(monkeypatch, {mega: MEGA, clone: CH340, modem: (0x12D1, 0x1001)})
    host = start_host()
    assert host.hear(clone.send, hello(number=2) + A_HELD) == [("b2/nes-1", {"a"})]
    assert host.hear(mega.send) == [("nes-1", {"a"})]
    assert set(host.bridges.links) == {mega.address, clone.address}


def test_foreign_firmware_on_a_named_port_is_an_error(start_host, cable):
    host = start_host(cable.address)
    host.wait_out_the_boot()
    cable.send(b"Marlin 2.1\r\nok\r\n")
    host.poll()
    host.now += 5
    with pytest.raises(NinepinError, match=r"not Ninepin firmware.*flash"):
        until(host.poll)


def test_a_found_stranger_is_reported_once_and_then_left_alone(start_host, cable, monkeypatch):
    on_usb(monkeypatch, {cable: CH340})
    host = start_host()
    host.await_search()
    host.wait_out_the_boot()
    until(lambda: (cable.send(hello(protocol=9)), host.poll(), host.news)[2])
    host.await_search()
    assert host.bridges.links[cable.address].port is None
    assert len(host.news) == 1
    assert "protocol version 9" in host.news[0]


def test_a_mute_port_is_reported_and_still_listened_to(start_host, cable):
    host = start_host(cable.address)
    host.poll()
    host.now += 5
    host.poll()
    assert "Heard nothing" in host.news[0]
    assert host.hear(cable.send) == [("nes-1", {"a"})]


def test_old_bytes_from_a_mute_board_are_not_called_other_firmware(start_host, cable):
    host = start_host(cable.address)
    cable.send(hello() + A_HELD + b"junk")
    host.wait_out_the_boot()
    host.now += 4
    assert host.poll() == []
    assert ["Heard nothing" in each for each in host.news] == [True]


def changes_of_speed(host, cable, seconds, heard):
    """When each came. `heard` gives the bytes for each hundredth of a second."""
    speeds = []
    for tick in range(round(seconds * 100)):
        host.now = tick / 100
        cable.send(heard(host.now))
        host.poll()
        speeds.append(termios.tcgetattr(cable.master)[5])
    return [at / 100 for at, (old, new) in enumerate(pairwise(speeds), 1) if old != new]


@pytest.mark.parametrize(
    ("heard", "seconds", "changes"),
    [
        (lambda now: b"junk", 2.7, [2, 2.26, 2.52]),
        (lambda now: b"", 7.9, [3]),
        (lambda now: b"x" * (now in (0.9, 2.1, 2.6)), 3.9, [3]),
        (lambda now: b"junk" * (now <= 2), 3.9, [2]),
        (lambda now: hello() * (now < 1), 8.5, []),
        (lambda now: hello() if now < 3 else b"junk", 5.5, [5.35]),
    ],
    ids=["junk", "silence", "stray bytes", "junk that ends", "held in reset", "junk after a drop"],
)
def test_the_speed_is_left_alone_while_a_bootloader_may_run(
    start_host, cable, heard, seconds, changes
):
    host = start_host(cable.address)
    assert changes_of_speed(host, cable, seconds, heard) == pytest.approx(changes, abs=0.025)


def fail_in(monkeypatch, call, number=errno.EIO):
    def fail(*_):
        raise termios.error(number, os.strerror(number))

    monkeypatch.setattr(termios, call, fail)


@pytest.mark.parametrize("call", ["tcsetattr", "tcflush"])
def test_a_port_that_goes_as_it_opens_gets_a_message(start_host, cable, monkeypatch, call):
    fail_in(monkeypatch, call)
    with pytest.raises(NinepinError, match=r"went away as it was being opened\. Plug it in"):
        start_host(cable.address)


def test_the_search_outlives_a_port_that_goes_as_it_opens(start_host, cable, monkeypatch):
    on_usb(monkeypatch, {cable: MEGA})
    with monkeypatch.context() as trouble:
        fail_in(trouble, "tcflush")
        host = start_host()
        until(lambda: host.poll() or host.news)
    assert host.hear(cable.send) == [("nes-1", {"a"})]


def test_a_port_that_goes_as_its_speed_changes(start_host, cable, monkeypatch):
    host = start_host(cable.address)
    fail_in(monkeypatch, "tcsetattr")
    assert changes_of_speed(host, cable, 3.5, lambda now: b"") == []
    assert host.hear(cable.send) == [("nes-1", {"a"})]


def test_a_driver_that_refuses_the_fast_speed_is_opened_at_the_slow_one(cable, monkeypatch):
    def set_if_slow(descriptor, when, settings, real=termios.tcsetattr):
        if settings[5] != termios.B115200:
            raise termios.error(errno.EINVAL, "Invalid argument")
        real(descriptor, when, settings)

    monkeypatch.setattr(termios, "tcsetattr", set_if_slow)
    with serial_ports.open_port(cable.address) as port:
        assert port.baudrate == 115_200


def test_every_mega_and_uno_in_arduino_s_own_list_is_searched_for():
    listed = (ARDUINO.parent / "boards.txt").read_text()
    pairs = re.findall(r"^(?:uno|unomini|mega|megaADK)\.vid\.\d=(\w+)\n.*pid.*=(\w+)", listed, re.M)
    ids = {(int(vendor, 16), int(product, 16)) for vendor, product in pairs}
    assert len(ids) >= 16
    assert ids <= usb_ids()


def test_a_port_that_opens_and_fails_at_its_first_read_is_told_of(start_host, cable):
    host = start_host(cable.address)
    host.poll()
    host.lose(cable)
    assert "failed or went away as it was being opened" in host.news[0]


def test_a_busy_port(start_host, cable):
    start_host(cable.address)
    with pytest.raises(NinepinError, match=r"is busy\. Close the program"):
        start_host(cable.address)


def test_no_permission_names_the_port_s_own_group(start_host, cable, monkeypatch):
    def refuse(*_, **__):
        raise serial.SerialException(errno.EACCES, "could not open port")

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    monkeypatch.setattr("pathlib.Path.group", lambda path: "uucp")
    with pytest.raises(NinepinError, match=r"No permission.*usermod -aG uucp.*log out"):
        start_host(cable.address)


def test_low_latency_mode_is_asked_for(start_host, cable, monkeypatch):
    asked = []
    monkeypatch.setattr(serial.Serial, "set_low_latency_mode", lambda _, on: asked.append(on))
    start_host(cable.address)
    assert asked == [True]
