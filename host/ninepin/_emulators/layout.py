"""What each kind of pad looks like as a system gamepad. Users' set-ups depend on all of it."""

import math
from typing import NamedTuple

from ninepin._pads import COLECOVISION, DIGIT_KEYS, DISC, INTELLIVISION, NES

# From linux/input-event-codes.h and linux/input.h.
ABS_X, ABS_Y, ABS_RX, ABS_RY = 0, 1, 3, 4
BTN_JOYSTICK, BTN_SOUTH, BTN_EAST, BTN_SELECT, BTN_START = 0x120, 0x130, 0x131, 0x13A, 0x13B
BUS_VIRTUAL = 6
FULL = 32767


class Layout(NamedTuple):
    name: str
    buttons: dict[str, int]
    """Key codes, ascending, which is the order that emulators number buttons in."""

    def number(self, control: str) -> int:
        return list(self.buttons).index(control)


def _in_a_row(*controls: str) -> dict[str, int]:
    return {control: BTN_JOYSTICK + at for at, control in enumerate(controls)}


_ONE_TO_NINE = DIGIT_KEYS[1:]
LAYOUTS = {
    INTELLIVISION: Layout(
        "Ninepin Intellivision pad",
        _in_a_row(
            *("side_top", "side_left", "side_right", *_ONE_TO_NINE),
            *("key_clear", "key_0", "key_enter", "pause"),
        ),
    ),
    COLECOVISION: Layout(
        "Ninepin ColecoVision pad",
        _in_a_row(
            *("fire_left", "fire_right", *_ONE_TO_NINE),
            *("key_star", "key_0", "key_hash", "purple", "blue"),
        ),
    ),
    NES: Layout(
        "Ninepin NES pad", {"b": BTN_SOUTH, "a": BTN_EAST, "select": BTN_SELECT, "start": BTN_START}
    ),
}


def stick(held: frozenset[str]) -> tuple[int, int]:
    """The disc lies on a circle, so that its sixteen angles are equally far apart."""
    for name in held.intersection(DISC):
        angle = DISC.index(name) * math.tau / len(DISC)
        return round(FULL * math.sin(angle)), round(-FULL * math.cos(angle))
    return FULL * (("right" in held) - ("left" in held)), FULL * (("down" in held) - ("up" in held))


def keypad_stick(held: frozenset[str]) -> tuple[int, int]:
    """Keys 1 to 9 as the way that each lies from 5."""
    for at, key in enumerate(_ONE_TO_NINE):
        if key in held:
            return FULL * (at % 3 - 1), FULL * (at // 3 - 1)
    return 0, 0
