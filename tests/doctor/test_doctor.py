"""`doctor` on mocked devices."""

import grp
import itertools
import json
import os
import re
import termios
import threading
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest

from helpers import Cable, hello, ninepin, wire
from mocks.gamepad_board import GamepadBoard
from mocks.usb_models import DRAGONRISE, RETRONIC_FAMICLONE, RETRONIC_INTELLIVISION, retronic_lines
from ninepin._boards import unflashed_ids, usb_ids
from ninepin._doctor import serial_ports, television
from ninepin_hwtests import pads
from ninepin_hwtests.pads.broken import broken

# umockdev mocks /sys and /dev. Processes and udev's files are under this other root.
DOCTOR = """
import sys
from pathlib import Path
from ninepin._doctor import machine, television
machine.ROOT = Path({root!r})
if not {television}:
    television.check_television = lambda *settings: []
sys.argv[1:] = ["doctor", "--json", *{arguments!r}]
from ninepin.__main__ import main
main()
"""
BRLTTY_RULE = 'ENV{PRODUCT}=="1a86/7523/*", ENV{BRLTTY_BRAILLE_DRIVER}="bm"'


@pytest.fixture
def root(tmp_path):
    def write(path, text):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)

    return write


@pytest.fixture
def doctor(bed, tmp_path):
    def run(*arguments, television=False, **options):
        """What is not well, by check; and the messages of what is."""
        code = DOCTOR.format(root=str(tmp_path), television=television, arguments=arguments)
        child = bed.python(code, **options)
        lines = [json.loads(line) for line in child.output().splitlines()]
        assert child.told(None) == ""
        assert all(each["fix"] for each in lines if each["status"] != "ok")
        found = {"ok": {}, "note": {}, "problem": {}}
        for each in lines:
            found[each["status"]][each["check"]] = f"{each['message']} {each['fix'] or ''}"
        assert child.wait() == bool(found["problem"])
        return SimpleNamespace(**found)

    return run


@pytest.fixture
def repeat(cleanup, steady_link):
    def start(action):
        def run():
            while not done.wait(0.01):
                with suppress(BlockingIOError):
                    action()

        done, thread = threading.Event(), threading.Thread(target=run)
        thread.start()
        cleanup.callback(thread.join)
        cleanup.callback(done.set)

    return start


@pytest.fixture
def cable(tmp_path, cleanup):
    made = cleanup.enter_context(closing(Cable(tmp_path / "cable")))
    os.set_blocking(made.master, False)
    return made


def test_all_is_well(bed, doctor, root, live_bridge):
    bed.serial("ttyUSB0", "0403:6001", live_bridge.address, latency_ms=1)
    bed.plug(RETRONIC_INTELLIVISION)
    bed.uinput()
    root("proc/77/comm", "ModemManager\n")
    root("run/udev/data/c188:0", "E:ID_BUS=usb\nE:ID_MM_DEVICE_IGNORE=1\n")
    found = doctor(television=True)
    assert (found.problem, set(found.note)) == ({}, {"video", "audio"})
    assert "Bridge 1 (mega) is on '/dev/ttyUSB0'" in found.ok["bridge"]
    assert re.search(r"\d\d frames were read, 0 damaged and 0 missing", found.ok["link"])
    assert "version 3, which is the one that ships" in found.ok["firmware"]
    assert re.search(r"scans 4,\d\d\d times a second. 0 changes", found.ok["scan_rate"])
    assert "Retronic Intellivision adapter" in found.ok["adapter"]
    assert {"port_access", "modem_manager", "latency_timer", "uinput", "pygame"} <= set(found.ok)
    assert bed.sent_to_adapters == []


@pytest.mark.parametrize(
    ("port", "model", "fault", "words"),
    [
        ("de9-3", pads.INTELLIVISION_II, "short:2:6", "In de9-3, pins 2 and 6 are joined."),
        ("de9-1", pads.COLECOVISION, "ground:4", "In de9-1, pin 4 is held low."),
        ("nes-2", pads.NES_PAD, "stuck:start", "In nes-2, start is held."),
    ],
)
def test_lines_that_are_active_at_rest(bed, doctor, live_bridge, port, model, fault, words):
    bed.serial("ttyACM0", "2341:0042", live_bridge.address)
    live_bridge.plug(port, broken(model, fault))
    live_bridge.plug("de9-4", pads.SUPER_ACTION)
    live_bridge.hold("de9-4", frozenset(["phase_a"]))
    before = live_bridge.board.eeprom
    assert doctor().problem["at_rest"].startswith(words)
    assert live_bridge.board.eeprom == before


def test_other_firmware_is_noted(bed, doctor, cable, repeat):
    bed.serial("ttyACM0", "2341:0042", cable.path.resolve())
    repeat(lambda: cable.send(wire(0x80, [1, 9, 1, 1, 0x24, 0])))
    assert re.search("version 9.*Upgrade Ninepin", doctor().note["firmware"])


def test_a_slow_probed_and_noisy_link(bed, doctor, root, cable, repeat, home):
    bed.serial("ttyUSB0", "0403:6001", cable.path.resolve(), latency_ms=16)
    root("proc/77/comm", "ModemManager\n")
    count = itertools.count(step=2)
    repeat(lambda: cable.send(hello(sequence=next(count)) + wire(0x10, b"abc")[2:]))
    found = doctor()
    assert set(found.problem) == {"modem_manager", "link", "latency_timer", "scan_rate"}
    assert "ninepin udev-rules" in found.problem["modem_manager"]
    assert re.search(r"[1-9]\d* damaged and [1-9]\d* missing.*115200", found.problem["link"])
    timer = "/sys/class/tty/ttyUSB0/device/latency_timer"
    assert re.search(f"16 ms.*echo 1 . sudo tee {timer}", found.problem["latency_timer"])
    assert ((bed.root / timer[1:]).read_text(), list(home.iterdir())) == ("16", [])


def test_no_permission_for_anything(bed, doctor, cable):
    bed.serial("ttyACM0", "2341:0042", cable.path.resolve())
    for node in cable.path, bed.plug(RETRONIC_FAMICLONE._replace(usb_id="0079:0011")).pty:
        node.chmod(0)
    bed.uinput().chmod(0)
    found = doctor(unprivileged=True)
    assert set(found.problem) == {"port_access", "hidraw_access", "uinput"}
    for text in found.problem.values():
        assert re.match(r"No permission to open .*/dev/.* Run `ninepin udev-rules", text)


@pytest.mark.parametrize(
    ("members", "fix"),
    [
        (False, "Run `sudo usermod -aG uucp $USER`, then log out and in again."),
        (True, "You joined the uucp group after logging in. Log out and in again."),
    ],
)
def test_the_port_s_own_group_is_the_one_to_join(tmp_path, monkeypatch, members, fix):
    group = SimpleNamespace(gr_name="uucp", gr_mem=[tmp_path.owner()] * members)
    monkeypatch.setattr(grp, "getgrgid", {14: group}.__getitem__)
    assert serial_ports._way_in(SimpleNamespace(st_gid=14, st_mode=0o20660)) == fix


def test_brltty_is_blamed_only_while_its_rule_is_in_force(bed, doctor, root):
    root("usr/lib/udev/rules.d/85-brltty.rules", f"# A display\n{BRLTTY_RULE}\n")
    assert "1a86:7523" in doctor().note["brltty"]
    bed.serial(None, "1a86:7523", None)
    text = doctor().problem["brltty"]
    assert "If nobody here uses a braille display" in text
    assert "85-brltty.rules' in /etc/udev/rules.d, without the line for 1a86/7523" in text
    root("etc/udev/rules.d/85-brltty.rules", f"# {BRLTTY_RULE}\n")
    assert set(doctor().problem) == {"serial_driver"}


@pytest.mark.parametrize(("gamepads", "status"), [(3, "ok"), (1, "note")])
def test_a_bridge_s_own_gamepads_are_counted(bed, doctor, live_micro, gamepads, status):
    board = GamepadBoard(bed, live_micro.address, gamepads=gamepads)
    found = doctor()
    assert re.search(
        f"has {gamepads} of the 3 .*{board.serial}", getattr(found, status)["gamepads"]
    )
    assert (found.problem, found.ok["adapter"]) == ({}, "No USB adapter is plugged in. ")
    assert found.ok["bridge"] == "Bridge 1 (micro) is on '/dev/ttyACM0'. "


@pytest.mark.parametrize(
    ("usb_id", "words"),
    [
        ("2341:8036", "runs other firmware. To make it a bridge, run `ninepin flash"),
        ("1b4f:9205", "is in its bootloader"),
        ("1b4f:9204", "3.3 V, 8 MHz"),
    ],
)
def test_a_board_that_is_not_a_bridge_yet_is_noted_and_not_opened(
    bed, doctor, cable, usb_id, words
):
    bed.serial("ttyACM0", usb_id, cable.path.resolve())
    before = termios.tcgetattr(cable.master)
    found = doctor()
    assert words in found.note["unflashed"]
    assert (found.problem, "bridge" in found.note) == ({}, False)
    assert termios.tcgetattr(cable.master) == before


def test_a_stranger_with_a_bridge_s_id_needs_no_port(bed, doctor):
    bed.serial(None, "1209:0001", None, product="Somebody's keyboard")
    assert doctor().problem == {}
    bed.serial(None, "1209:0001", None, product="Ninepin bridge")
    assert set(doctor().problem) == {"serial_driver"}


def test_ports_that_are_missing_or_silent(doctor, cable):
    assert "There is no '/dev/ttyACM9'. Plug" in doctor("--port", "/dev/ttyACM9").problem["bridge"]
    assert "ninepin flash" in doctor("--port", cable.address).problem["bridge"]


def test_a_port_of_another_protocol(doctor, cable, repeat):
    repeat(lambda: cable.send(hello(protocol=99)))
    assert "protocol version 99" in doctor("--port", cable.address).problem["bridge"]


def test_adapters_that_are_unknown_stuck_or_misread(bed, doctor, home):
    (home / "adapters").mkdir()
    (home / "adapters/bad.toml").write_text("format = 9")
    bed.plug(DRAGONRISE._replace(usb_id="1234:0001"))
    adapter = bed.plug(RETRONIC_INTELLIVISION)
    adapter.send(b"four", retronic_lines(0x80))  # They wait for whoever opens it.
    found = doctor()
    assert set(found.problem) == {"profile", "adapter_reports", "at_rest"}
    assert "usb-1 holds lines 0x80" in found.problem["at_rest"]
    assert "(1234:0001) on '/dev/hidraw0' has no profile" in found.note["adapter"]


def test_pygame_installed_over_pygame_ce(doctor, root, tmp_path):
    root("pygame-2.6.1.dist-info/METADATA", "Metadata-Version: 2.1\nName: pygame\nVersion: 2.6.1\n")
    text = doctor(television=True, PYTHONPATH=str(tmp_path)).problem["pygame"]
    assert re.match("pygame 2.6.1 is installed over pygame-ce.*uninstall -y pygame pygame-ce", text)


def test_no_display_and_no_sound_in_words(bed):
    child = bed.start("doctor", SDL_VIDEODRIVER="none such", SDL_AUDIODRIVER="none such")
    text = child.output()
    assert re.search(r"PROBLEM  There is no display.*\n +Unset SDL_VIDEODRIVER", text)
    assert re.search(r"PROBLEM  No audio device opens.*\n +Unset SDL_AUDIODRIVER", text)
    assert (text.splitlines()[-1], child.wait()) == ("Problems found: 2.", 1)


def test_a_console_with_no_desktop_is_told_what_it_lacks(tmp_path, monkeypatch):
    for name in "SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(television, "Path", lambda folder: tmp_path)
    assert "no /dev/dri" in television._video_fix()
    (tmp_path / "card0").touch()
    monkeypatch.setattr(television, "find_library", lambda name: name != "gbm")
    assert "apt install libgbm1 libgl1-mesa-dri" in television._video_fix()
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert "usermod -aG video,render" in television._video_fix()


@pytest.mark.parametrize(
    ("driver", "hz", "shown", "fix"),
    [
        ("KMSDRM", 30, "3840x2160 at 30 Hz.", "video=HDMI-A-1:1920x1080@60"),
        ("wayland", 49, "3840x2160 at 49 Hz.", "display settings"),
        ("KMSDRM", 50, "3840x2160 at 50 Hz.", None),
        ("x11", 0, "3840x2160.", None),
    ],
)
def test_the_refresh_rate_is_shown_and_a_slow_one_noted(monkeypatch, driver, hz, shown, fix):
    """SDL gives 0 for a rate that it does not know."""
    found = {"driver": driver, "screens": [[3840, 2160]], "rates": [hz]}
    answers = {"video": found, "audio": {"error": "none"}}
    monkeypatch.setattr(television, "_probe", lambda part, *_: answers[part])
    findings = {finding.check: finding for finding in television.check_television()}
    assert findings["video"].message.endswith(shown)
    assert (fix in findings["refresh_rate"].fix) if fix else ("refresh_rate" not in findings)


def test_sdl_is_asked_for_each_screen_s_rate():
    assert television._probe("video")["rates"] == [60]  # That of SDL's dummy screen.


def test_the_rules_keep_modem_manager_from_every_bridge_s_chip():
    lines = re.findall(r'"tty".*?"(.*?)".*?"(.*?)".*MM_DEVICE_IGNORE', ninepin("udev-rules").stdout)
    pairs = (itertools.product(*(each.split("|") for each in line)) for line in lines)
    covered = {(int(a, 16), int(b, 16)) for pair in pairs for a, b in pair}
    assert covered == usb_ids() | unflashed_ids()
    assert {(0x1209, 0x0001), (0x2341, 0x0037), (0x2341, 0x8036), (0x1B4F, 0x9205)} < covered
