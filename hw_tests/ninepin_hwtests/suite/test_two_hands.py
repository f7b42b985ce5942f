"""The disc, side buttons and keys at once, as people really play."""

import itertools
import random

import pytest

from ninepin_hwtests import pads
from ninepin_hwtests.pads import hands
from ninepin_hwtests.pads.hands import DIRECTIONS, KEYS, pins_of, steps_apart
from ninepin_hwtests.pads.mishaps import with_lines
from ninepin_hwtests.pads.wear import Wear, mild, worn
from ninepin_hwtests.rigs import two_handed
from ninepin_hwtests.rigs.rig import holdings, presses
from ninepin_hwtests.rigs.workouts import CARDINALS, type_a_dozen_keys

II = with_lines(pads.INTELLIVISION_II)
ROW_PINS = {1, 2, 3, 4}


@pytest.fixture(params=["new", "known to be clean"])
def pad(request, rig, socket):
    """The socket, with a pad whose hold time is still the longest, or has been learned."""
    rig.introduce(socket, II)
    if request.param != "new":
        type_a_dozen_keys(rig, [socket])
    return socket


@pytest.fixture
def worn_pad(rig, socket):
    """The socket, with a pad that has shown its wear."""
    rig.introduce(socket, II)
    rig.tap(socket, "side_top", wear=worn(1))
    return socket


def held_at(arrivals, at_ms):
    return [set(), *holdings([each for each in arrivals if each.at_ms <= at_ms])][-1]


@pytest.mark.simulated
@pytest.mark.parametrize(
    "wear",
    [lambda seed: Wear(chance=random.Random(seed)), mild, worn],
    ids=["clean", "mild", "worn"],
)
def test_the_model_of_hands_loses_and_invents_nothing(rig, wear):
    score = two_handed.play(rig, 36, wear(1))
    assert min(score.played[part] for part in ("disc", "side", "key")) >= 15
    assert score.examples == []


def test_north_and_then_the_top_button_s_two_lines_are_no_key(rig, pad):
    rig.plan(pad, "cable_line_2", 0, 300)
    rig.plan(pad, "cable_line_6", 3, 100)
    rig.plan(pad, "cable_line_8", 4, 100)
    arrivals = rig.run(320)
    assert sorted(presses(arrivals)) == ["disc_n", "side_top"]
    assert holdings(arrivals)[-3:] == [{"disc_n", "side_top"}, {"disc_n"}, set()]


@pytest.mark.simulated
def test_a_shot_at_any_moment_of_the_disc_s_landing(rig, socket):
    wear = mild(1)
    rig.tap(socket, "side_top", wear=wear)
    for direction, side in itertools.product(CARDINALS, hands.SIDES):
        for offset_ms in (-12, -3, -1, 0, 0.5, 1, 3, 12, 16, 20):
            rig.plan(socket, direction, 12, 70, wear)
            rig.plan(socket, side, 12 + offset_ms, 65, wear)
            assert sorted(presses(rig.run(85))) == [direction, side], offset_ms


@pytest.mark.parametrize("direction", ["disc_w", "disc_e", "disc_nne", "disc_sw", "disc_ene"])
def test_a_direction_pressed_under_a_key_comes_out_after_it_and_is_no_key(rig, pad, direction):
    began_ms = rig.now_ms
    rig.plan(pad, "key_5", 0, 200)
    rig.plan(pad, direction, 180, 400)
    arrivals = rig.run(420)
    assert holdings(arrivals) == [{"key_5"}, set(), {direction}, set()]
    assert held_at(arrivals, began_ms + 300) == held_at(arrivals, began_ms + 400) == {direction}


def test_a_side_button_pressed_under_a_key_comes_out_after_it_and_is_no_key(rig, pad):
    for side in hands.SIDES:
        rig.plan(pad, "key_4", 0, 80)
        rig.plan(pad, side, 50, 150)
        assert presses(rig.run(170)) == ["key_4", side]


@pytest.mark.simulated
@pytest.mark.parametrize("direction", DIRECTIONS)
def test_each_key_on_each_held_direction(rig, socket, direction):
    type_a_dozen_keys(rig, [socket])
    rig.move(socket, direction, True, rig.now_ms)
    rig.run(20)
    rows = pins_of(II, direction) & ROW_PINS
    for key in KEYS:
        rig.plan(socket, key, 0, 25)
        arrivals = rig.run(50)
        # On one of two rows that are closed already, it closes the same lines as another key does.
        unclear = len(rows) == 2 and pins_of(II, key) & rows
        assert presses(arrivals) == ([] if unclear else [key, direction]), key
        assert rig.decoder.ports[0].held == {direction}


@pytest.mark.parametrize("length_ms", [2, 10, 12, 14])
def test_a_tap_shorter_than_the_hold_time_comes_out_late(rig, socket, length_ms):
    for direction in CARDINALS:
        rig.plan(socket, direction, 0, length_ms)
        assert holdings(rig.run(50)) == [{direction}, set()]


@pytest.mark.simulated
def test_short_taps_on_a_worn_pad_come_out_too(rig, socket):
    rig.tap(socket, "key_1", wear=worn(1))
    for control in [*KEYS, *DIRECTIONS]:
        rig.plan(socket, control, 0, 4)
        assert holdings(rig.run(30)) == [{control}, set()]


def test_half_a_diagonal_is_never_shown_three_steps_off(rig, pad):
    for diagonal in DIRECTIONS[2::4]:
        for pins in itertools.permutations(pins_of(II, diagonal)):
            for pin, at_ms in zip(pins, (0, 1, 6), strict=True):
                rig.plan(pad, f"cable_line_{pin}", at_ms, 40)
            shown = presses(rig.run(55))
            assert shown[-1] == diagonal
            assert max(steps_apart(each, diagonal) for each in shown) <= 2, pins
    assert holdings(rig.tap(pad, "disc_ese")) == [{"disc_ese"}, set()]


def plan_lines(rig, socket, lines):
    for pin, down_ms, up_ms in lines:
        rig.plan(socket, f"cable_line_{pin}", down_ms, up_ms)


def worst_step(shown, true):
    return max(steps_apart(each, true) for each in shown if each in DIRECTIONS)


@pytest.mark.simulated
def test_what_is_left_of_a_direction_as_it_comes_up_is_never_three_steps_off(rig, pad):
    for direction in (each for each in DIRECTIONS if each not in CARDINALS):
        pins = sorted(pins_of(II, direction))
        for first in pins:
            plan_lines(rig, pad, [(pin, 0, 20 if pin == first else 30) for pin in pins])
            assert worst_step(presses(rig.run(50)), direction) <= 2, (direction, first)


@pytest.mark.simulated
@pytest.mark.parametrize("direction", ["disc_sse", "disc_ene", "disc_ne", "disc_sw"])
def test_a_worn_tap_that_lands_among_a_shot_s_lines_is_never_three_steps_off(
    rig, worn_pad, direction
):
    for pins in itertools.permutations(pins_of(II, direction)):
        tap = [(pin, 4 * place, 14 + 4 * place) for place, pin in enumerate(pins)]
        plan_lines(rig, worn_pad, [*tap, (6, 2, 60), (8, 10, 60)])
        shown = presses(rig.run(80))
        assert set(shown) - set(DIRECTIONS) == {"side_top"}
        assert worst_step(shown, direction) <= 2, pins


@pytest.mark.simulated
def test_a_diagonal_that_lands_on_a_key_s_last_line_is_never_three_steps_off(rig, worn_pad):
    key_8_then_north_west = [(7, 0, 40), (2, 0, 48), (2, 52, 120), (9, 61, 120), (1, 64, 120)]
    plan_lines(rig, worn_pad, key_8_then_north_west)
    assert presses(rig.run(140)) == ["key_8", "disc_nw"]


@pytest.mark.simulated
@pytest.mark.parametrize("direction", CARDINALS)
def test_a_tap_that_ends_with_a_worn_shot_comes_out_and_is_no_key(rig, worn_pad, direction):
    for length_ms in (14, 20, 40):
        rig.plan(worn_pad, direction, 28, 28 + length_ms)
        last_column_bounces = [(8, 0, 38), (8, 39, 40)]
        plan_lines(rig, worn_pad, [(6, 0, 32), *last_column_bounces])
        assert presses(rig.run(100)) == ["side_top", direction], length_ms


def test_three_keys_typed_one_over_another_keep_their_order(rig, socket):
    for keys in (["key_2", "key_5", "key_6"], ["key_1", "key_2", "key_9"]):
        for at, key in enumerate(keys):
            rig.plan(socket, key, 40 * at, 40 * at + 100)
        assert presses(rig.run(210)) == keys


def test_a_direction_held_through_the_pause_chord_comes_back(rig, socket):
    rig.plan(socket, "key_1", 0, 320)
    rig.plan(socket, "key_9", 30, 340)
    rig.plan(socket, "disc_e", 330, 450)
    assert presses(rig.run(470)) == ["key_1", "pause", "disc_e"]
