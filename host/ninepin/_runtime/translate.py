"""Names one console's controls as another's, so that a game sees only its own pad."""

from ninepin._pads import COLECOVISION, CROSS, DIGIT_KEYS, DISC, INTELLIVISION, NES

_KINDS = (INTELLIVISION, COLECOVISION, NES)
# By meaning, not by place: ColecoVision games enter with * and clear with #.
_SAME_MEANING = (
    ("key_enter", "key_star", "a"),
    ("key_clear", "key_hash", "b"),
    ("side_top", "fire_left", "select"),
    ("side_right", "fire_right", "start"),
    *((key, key, "") for key in DIGIT_KEYS),
)
_EIGHT_WAYS = ("up", "up right", "right", "down right", "down", "down left", "left", "up left")
_DISC_OF = {frozenset(way.split()): DISC[2 * index] for index, way in enumerate(_EIGHT_WAYS)}
# The eight directions between those lean to the nearest of north, east, south and west.
_CROSS_OF = {
    name: _EIGHT_WAYS[index // 2 if index % 2 == 0 else (index + 1) // 4 * 2 % 8].split()
    for index, name in enumerate(DISC)
}


def translate(held: frozenset[str], pad: str, console: str) -> frozenset[str]:
    if pad == console:
        return held
    source, target = _KINDS.index(pad), _KINDS.index(console)
    controls = {row[target] for row in _SAME_MEANING if row[source] in held}
    if console == INTELLIVISION:
        controls.add(disc_of(held))
    else:
        controls |= held.intersection(CROSS)
        controls.update(way for name in held for way in _CROSS_OF.get(name, ()))
    return frozenset(controls - {""})


def disc_of(held: frozenset[str]) -> str:
    """The disc direction that a cross or a stick points in, or "" for none."""
    ways = set(held.intersection(CROSS))
    for opposites in ({"up", "down"}, {"left", "right"}):
        if opposites <= ways:
            ways -= opposites
    return _DISC_OF.get(frozenset(ways), "")
