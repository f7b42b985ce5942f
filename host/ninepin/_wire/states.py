"""The body of a state message, for each kind of pad."""

from functools import lru_cache

from ninepin._pads import COLECOVISION, CROSS, DIGIT_KEYS, DISC, INTELLIVISION, NES

PORTS = ("de9-1", "de9-2", "de9-3", "de9-4", "nes-1", "nes-2", "nes-3", "nes-4")
KINDS = {
    1: (INTELLIVISION, "ii"),
    2: (INTELLIVISION, "flashback"),
    3: (COLECOVISION, "standard"),
    4: (COLECOVISION, "atari"),
    5: (NES, "standard"),
    6: (NES, "four_score"),
}
KIND_WITH_SPINNER = 3

_INTELLIVISION_KEYS = (*DIGIT_KEYS[1:], "key_clear", "key_0", "key_enter")
_SIDES = ("side_top", "side_left", "side_right")
_COLECO_BUTTONS = (*CROSS, "fire_left", "fire_right")
_COLECO_KEYS = (*DIGIT_KEYS[1:], "key_star", "key_0", "key_hash", "purple", "blue")
_NES_BUTTONS = ("a", "b", "select", "start", *CROSS)


def _flagged(names: tuple[str, ...], bits: int) -> list[str]:
    return [name for index, name in enumerate(names) if bits >> index & 1]


def _numbered(names: tuple[str, ...], number: int) -> tuple[str, ...]:
    return names[number - 1 : number] if number else ()


@lru_cache(maxsize=1024)
def held_controls(pad: str, bits: int) -> frozenset[str]:
    """`bits` is the body as a little-endian number."""
    if pad == NES:
        return frozenset(_flagged(_NES_BUTTONS, bits))
    if pad == COLECOVISION:
        return frozenset(
            (*_flagged(_COLECO_BUTTONS, bits >> 4), *_numbered(_COLECO_KEYS, bits & 0xF))
        )
    return frozenset(
        (
            *_numbered(DISC, bits & 0x1F),
            *_numbered(_SIDES, bits >> 5 & 3),
            *_flagged(("pause",), bits >> 7),
            *_flagged(_INTELLIVISION_KEYS, bits >> 8),
        )
    )


def spinner_position(bits: int) -> int:
    return bits >> 16 & 0xFF
