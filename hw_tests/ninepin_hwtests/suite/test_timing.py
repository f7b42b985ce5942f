"""Latency and scan rate, in simulated time, which is exact."""

import statistics

import pytest

from ninepin_hwtests import pads
from ninepin_hwtests.rigs.rig import presses
from ninepin_hwtests.rigs.workouts import CARDINALS, SIX_PADS, fill, latencies

pytestmark = pytest.mark.simulated

FOUR_SCORE = {"nes-1": pads.FOUR_SCORE_FIRST, "nes-2": pads.FOUR_SCORE_SECOND}


@pytest.mark.parametrize("layout", [SIX_PADS, SIX_PADS | FOUR_SCORE], ids=["pads", "four score"])
def test_a_clean_press_leaves_the_uart_in_time(rig, layout):
    measured = list(latencies(rig, layout, 60, seed=1))
    prompt = [ms for _, control, ms in measured if control not in CARDINALS]
    held_back = [ms for _, control, ms in measured if control in CARDINALS]
    mean_ms, worst_ms = (0.6, 1.0) if layout == SIX_PADS else (0.8, 1.5)
    assert statistics.mean(prompt) <= mean_ms
    assert max(prompt) <= worst_ms
    assert 2.5 <= min(held_back) <= max(held_back) <= 17


@pytest.mark.parametrize(
    ("model", "first", "second", "overlap_ms"),
    [
        (pads.INTELLIVISION_II, "key_2", "key_6", 0),
        (pads.INTELLIVISION_II, "key_2", "key_6", 40),
        (pads.INTELLIVISION_II, "disc_ne", "key_4", 0),
        (pads.INTELLIVISION_II, "disc_ne", "disc_ene", 0),
        (pads.COLECOVISION, "key_8", "key_9", 0),
    ],
)
def test_a_code_that_follows_another_arrives_within_17_ms(rig, model, first, second, overlap_ms):
    rig.introduce("de9-1", model)
    for phase in range(10):
        start = 40 + phase / 10
        closed_at = rig.now_ms + start
        rig.plan("de9-1", first, 0, start + overlap_ms)
        rig.plan("de9-1", second, start, 100)
        arrival = next(each for each in rig.run(120) if second in each.state.held)
        assert arrival.at_ms - closed_at <= 17


def test_a_side_button_on_a_held_disc_is_not_held_back(rig):
    closed_at = rig.now_ms + 50
    rig.plan("de9-1", "disc_s", 0, 100)
    rig.plan("de9-1", "side_top", 50, 80)
    assert rig.run(120)[1].at_ms - closed_at < 1.5


@pytest.mark.parametrize("hold_ms", [5, 50])
def test_the_hold_time_is_a_setting(rig, hold_ms):
    rig.change(hold_ms=hold_ms)
    closed_at = rig.now_ms
    assert hold_ms <= rig.tap("de9-1", "disc_w", hold_ms=70)[0].at_ms - closed_at < hold_ms + 1


def test_an_idle_board_scans_above_2_khz_and_sleeps_between(rig):
    rig.run(5)  # It is not idle until it has sent every port's first state.
    rig.board.take_activity()
    rig.run(500)
    activity = rig.board.take_activity()
    assert activity.longest_scan_gap_ms < 0.5
    assert activity.longest_nes_gap_ms < 0.5
    assert activity.asleep_ms > 30


@pytest.mark.parametrize("layout", [SIX_PADS, SIX_PADS | FOUR_SCORE], ids=["pads", "four score"])
def test_it_scans_above_2_khz_with_every_pad_tapping_ten_times_a_second(rig, layout):
    layout = fill(rig, layout)
    for port, model in layout.items():
        for start in range(0, 500, 100):
            rig.plan(port, pads.buttons(model)[0], start, start + 50)
    rig.board.take_activity()
    assert len(presses(rig.run(500))) == 5 * len(layout)
    assert rig.board.take_activity().nes_reads >= 1000


def test_buttons_that_are_held_on_nes_pads_do_not_slow_the_scan(rig):
    for port in ("nes-1", "nes-2"):
        rig.introduce(port, pads.NES_PAD)
        rig.plan(port, "right", 100, 400)
    activities = []
    for _ in range(3):
        rig.board.take_activity()
        rig.run(100)
        activities.append(rig.board.take_activity())
    idle, _, holding = activities
    assert holding.nes_reads >= idle.nes_reads - 5
    assert holding.asleep_ms >= 0.9 * idle.asleep_ms


def test_nes_reads_slow_down_for_a_wireless_receiver(rig):
    rig.change(nes_interval_ms=16)
    rig.introduce("nes-1", pads.NES_PAD)
    rig.board.take_activity()
    assert presses(rig.tap("nes-1", "start", hold_ms=975)) == ["start"]
    activity = rig.board.take_activity()
    assert 60 <= activity.nes_reads <= 64
    assert activity.longest_scan_gap_ms < 0.6
