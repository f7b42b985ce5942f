"""A board's own gamepads: their layout, who gets which, and that no tap is lost or goes stale."""

import random
import statistics
import subprocess
import sys

import pytest

from mocks.usb_rig import AT_REST, UsbRig
from ninepin._boards import load_board
from ninepin_hwtests import pads
from ninepin_hwtests.pads.hands import DIRECTIONS, KEYS
from ninepin_hwtests.pads.wear import Wear
from ninepin_hwtests.rigs import fault_table
from ninepin_hwtests.rigs.gamepad_check import GamepadCheck
from ninepin_hwtests.rigs.rig import presses
from ninepin_hwtests.rigs.sim_rig import SimRig
from ninepin_hwtests.rigs.workouts import SIX_PADS, edge_latencies, fill
from ninepin_hwtests.simulator.board import SimulatedBoard
from ninepin_hwtests.simulator.usb.bus import Schedule
from ninepin_hwtests.suite.test_controls import turn

DIGITS = [f"key_{digit}" for digit in range(1, 10)]
# In the order of the table in docs/gamepad-board.md, from button 1.
BUTTONS = {
    "intellivision": ["side_top", "side_left", "side_right", None, *KEYS],
    "super_action": [
        *("fire_left", "fire_right", "purple", "blue"),
        *(*DIGITS, "key_star", "key_0", "key_hash"),
    ],
    "nes": ["a", "b", "select", "start"],
}


@pytest.fixture
def rig():
    return UsbRig()


def poll_every(rig, interval_ms):
    for interface in rig.usb.interfaces[2:]:
        interface.endpoints = [interface.endpoints[0]._replace(interval_ms=interval_ms)]
    rig.board.perform(rig.usb.configure())
    rig.usb.poll_gamepads(True)


@pytest.mark.parametrize("pad", BUTTONS)
def test_each_button_has_its_number_and_moves_no_axis(rig, pad):
    port = "nes-1" if pad == "nes" else "de9-2"
    rig.introduce(port, pads.BY_NAME[pad])
    rig.reports()
    for number, control in enumerate(BUTTONS[pad], 1):
        if control:
            rig.tap(port, control, hold_ms=20)
            assert rig.reports() == [({number}, 0, 0, 0, 0), AT_REST], control


def test_pause_is_its_own_button_and_keys_1_and_9(rig):
    rig.tap("de9-1", "key_3", "key_7", hold_ms=300)
    assert rig.buttons() == [{4, 5, 13}, set()]


def test_the_disc_goes_round_a_circle_clockwise_from_the_top(rig):
    across = [0, 49, 90, 117, 127, 117, 90, 49, 0, -49, -90, -117, -127, -117, -90, -49]
    down = [-127, -117, -90, -49, 0, 49, 90, 117, 127, 117, 90, 49, 0, -49, -90, -117]
    for step, direction in enumerate(DIRECTIONS):
        rig.plan("de9-1", direction, step * 25, step * 25 + 25)
    rig.run(430)
    assert rig.reports() == [
        *((set(), x, y, 0, 0) for x, y in zip(across, down, strict=True)),
        AT_REST,
    ]


@pytest.mark.parametrize(
    ("held", "stick"),
    [("up left", (-127, -127)), ("down right", (127, 127)), ("left right down", (0, 127))],
)
def test_a_cross_goes_to_the_corners_and_opposites_cancel(rig, held, stick):
    for control in held.split():
        rig.plan("nes-1", control, 0, 50)
    rig.run(10)
    assert rig.reports()[-1] == (set(), *stick, 0, 0)


def test_a_spinner_gives_its_speed_and_its_position_and_comes_to_rest(rig):
    rig.plug("de9-2", pads.SUPER_ACTION)
    rig.run(5)
    turn(rig, "de9-2", 40, 4)
    steady = [speed for _, _, _, speed, dial in rig.reports() if 12 < dial < 38]
    assert 56 <= min(steady) <= max(steady) <= 72  # eight counts in 32 ms, give or take one
    turn(rig, "de9-2", -200, 1)
    rig.run(20)
    reports = rig.reports()
    assert min(each[3] for each in reports) == -127
    assert reports[-1] == (set(), 0, 0, 0, 40 - 200 + 256)
    rig.introduce("de9-2", pads.INTELLIVISION_II)
    assert {each[3:] for each in rig.reports()} == {(0, 0)}


def test_gamepads_go_to_pads_as_they_are_first_pressed_and_the_fourth_has_only_serial(rig):
    rig.plug("de9-2", pads.INTELLIVISION_II)
    rig.plug("nes-2", pads.NES_PAD)
    order = [("nes-2", "a"), ("de9-2", "key_1"), ("nes-1", "b"), ("de9-1", "key_2")]
    for turns in (order, order[::-1]):
        seen = {}
        for port, control in turns:
            assert presses(rig.tap(port, control)) == [control]
            seen[port] = {each.gamepad for each in rig.usb.take_reports()}
        assert seen == {"nes-2": {0}, "de9-2": {1}, "nes-1": {2}, "de9-1": set()}


@pytest.mark.parametrize("control", ["a", "left"])
def test_two_taps_between_two_polls_both_arrive(rig, control):
    rig.change(release_ms=1)
    poll_every(rig, 16)
    rig.run(20)
    rig.reports()
    for _ in range(16):
        rig.plan("nes-1", control, 0, 0.8)
        rig.plan("nes-1", control, 3, 3.8)
        rig.run(81)
        pressed = ({1}, 0, 0, 0, 0) if control == "a" else (set(), -127, 0, 0, 0)
        assert rig.reports() == [pressed, AT_REST] * 2


def test_a_tap_to_one_side_of_a_held_direction_between_two_polls_arrives(rig):
    rig.change(release_ms=1)
    poll_every(rig, 16)
    rig.plan("nes-1", "up", 0, 1000)
    rig.run(40)
    rig.reports()
    for _ in range(4):
        rig.plan("nes-1", "left", 0, 0.8)
        rig.run(52)
        assert [each[1:3] for each in rig.reports()] == [(-127, -127), (0, -127)]


def test_a_tap_shorter_than_a_poll_arrives_at_any_point_of_a_frame(rig):
    for step in range(20):
        rig.plan("nes-1", "b", step * 0.05, step * 0.05 + 0.6)
        rig.run(10)
        assert rig.buttons() == [{2}, set()]


def test_a_report_that_has_gone_stale_is_replaced(rig):
    poll_every(rig, 16)
    rig.run(20)
    rig.reports()
    counts = []
    for _ in range(16):
        rig.plan("nes-1", "a", 0, 40)
        rig.plan("nes-1", "b", 2, 40)
        rig.run(35)
        counts.append(len(held := rig.buttons()))
        assert held[-1] == {1, 2}
        rig.run(46)
        rig.reports()
    assert counts.count(1) >= 13  # a poll comes between the two presses twice in 16 times


def test_a_replacement_that_races_the_poll_loses_nothing():
    rig = SimRig("micro")
    rig.plug("nes-1", pads.NES_PAD)
    chance = random.Random(1)
    for _ in range(150):
        for at, control in enumerate(["a", "b", "select", "start"]):
            rig.plan("nes-1", control, at * 0.3 + chance.uniform(0, 0.3), 2)
        assert len(presses(rig.run(chance.uniform(9, 10)))) == 4
    assert len(rig.gamepads.times) > 400


def test_gamepads_that_nobody_polls_hold_up_nothing_and_keep_no_old_taps(rig):
    rig.usb.poll_gamepads(False)
    for key in KEYS:
        closed_at = rig.now_ms
        arrivals = rig.tap("de9-1", key, hold_ms=10)
        assert presses(arrivals) == [key]
        assert arrivals[0].at_ms - closed_at < 1
    rig.plan("de9-1", "side_top", 0, 100)
    rig.run(20)
    rig.usb.poll_gamepads(True)
    rig.run(10)
    assert rig.buttons() == [{1}]


def test_the_suite_s_check_notices_a_gamepad_that_is_silent_or_wrong():
    silent, wrong = SimRig("micro"), SimRig("micro")
    silent.board.usb.poll_gamepads(False)
    wrong.introduce("nes-1", pads.NES_PAD)
    wrong.tap("nes-1", "a")
    wrong.gamepads = GamepadCheck()  # it now takes the next port for the first
    for rig, complaint in ((silent, "never gave"), (wrong, "never gave|invented")):
        with pytest.raises(AssertionError, match=complaint):
            rig.introduce("de9-1", pads.INTELLIVISION_II)


@pytest.mark.parametrize(
    "schedule",
    [Schedule(), Schedule(poll_us=630), Schedule(frame_us=999.5), Schedule(frame_us=1000.5)],
    ids=["usual", "late in the frame", "shortest frames", "longest frames"],
)
def test_a_press_reaches_the_host_in_time_whenever_it_polls(schedule):
    rig = SimRig("micro")
    rig.board.usb.bus.set_schedule(schedule)
    edges = [each for each in edge_latencies(rig, SIX_PADS, 20, seed=1) if each.kind == "press"]
    assert statistics.mean(each.ms for each in edges) <= 0.45
    # Presses spread evenly over a frame give the true mean from only a few.
    times, began_at = [], rig.now_ms + 1
    for step in range(50):
        closed_at = began_at + step * (25 + 1 / 50) * schedule.frame_us / 1000
        rig.move("de9-1", "key_5", True, closed_at)
        rig.move("de9-1", "key_5", False, closed_at + 3)
        arrival = rig.run(closed_at + 24 - rig.now_ms)[0]
        times.append(rig.gamepads.times["de9-1", arrival.at_ms] - closed_at)
    assert statistics.mean(times) <= 0.8
    assert max(times) <= 1.6


@pytest.mark.parametrize(
    "pair",
    [(("de9-1", "key_8"), ("nes-1", "right")), (("de9-2", "up"), ("de9-1", "key_8"))],
    ids=["an NES pad's last bit", "a stick"],
)
def test_a_press_is_in_time_though_a_key_s_diodes_are_proved_just_then(pair):
    rig = SimRig("micro")
    fill(rig, SIX_PADS | {"de9-1": pads.SUPER_ACTION, "de9-2": pads.ATARI_STICK})
    times, began_at = [], rig.now_ms + 1
    for step in range(50):
        closed_at = began_at + step * (20 + 1 / 50) * Schedule().frame_us / 1000
        for port, control in pair:
            rig.plan(port, control, closed_at - rig.now_ms, closed_at - rig.now_ms + 3)
        arrivals = [each for each in rig.run(closed_at + 19 - rig.now_ms) if each.state.held]
        times += [rig.gamepads.times[each.state.port, each.at_ms] - closed_at for each in arrivals]
    assert len(times) == 100
    assert max(times) <= 1.6


@pytest.mark.parametrize(
    ("name", "pad", "fault"),
    [("micro", "intellivision", "open:9"), ("pro-micro", "nes", "dead:start")],
)
def test_the_tester_names_a_fault(name, pad, fault):
    wear = Wear(skew_ms=2, bounce_ms=1.5, chance=random.Random(1))
    examination = fault_table.examine(pad, [fault], board=SimulatedBoard(name), wear=wear)
    [named] = fault_table.named(examination)
    assert fault in named


def test_the_pin_maps_are_the_promised_ones():
    micro, leonardo, pro_micro = map(load_board, ["micro", "leonardo", "pro-micro"])
    assert micro.sockets == leonardo.sockets
    assert [" ".join(pins) for board in (micro, pro_micro) for pins in board.sockets.values()] == [
        "PB1 PB2 PB3 PB4 PB5 PB6 PB7 PF0 PF1",
        "PD0 PD1 PD2 PD3 PD4 PF5 PD6 PD7 PF4",
        "PB1 PB2 PB3 PB4 PB5 PB6 PF6 PF7 PF5",
    ]
    for board, pins in ((micro, "PF7 PF6"), (leonardo, "PF7 PF6"), (pro_micro, "PD1 PD0")):
        assert [board.nes_latch, board.nes_clock] == pins.split()
        assert board.nes_data == {"nes-1": "PC6", "nes-2": "PE6"}


def test_a_leonardo_says_so_and_works():
    rig = UsbRig("leonardo")
    rig.tap("de9-1", "key_1")
    assert (rig.decoder.hello.board, rig.buttons()[-2:]) == ("leonardo", [{5}, set()])


@pytest.mark.parametrize(
    ("name", "chosen"),
    [
        ("micro", "each_control and (flashback or super or clone) or watchdog or unasked"),
        ("pro-micro", "each_control and (flashback or super or clone) or unasked"),
        *(
            pytest.param(name, "", marks=[pytest.mark.long, pytest.mark.timeout(1800)])
            for name in ("micro", "leonardo", "pro-micro")
        ),
    ],
)
def test_the_decoding_suite_through_serial_and_gamepads(tmp_path, name, chosen):
    suite = [sys.executable, "-m", "pytest", "-q", "--pyargs", "ninepin_hwtests"]
    result = subprocess.run(
        [*suite, f"--rig-board={name}", "-k", chosen], cwd=tmp_path, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout
