"""As much of a HID report descriptor as it takes to tell an adapter's ports apart."""

from collections.abc import Iterator

INPUT, USAGE_PAGE, REPORT_SIZE, REPORT_ID, REPORT_COUNT = 0x80, 0x04, 0x74, 0x84, 0x94
LONG_ITEM = 0xFE

Shape = list[tuple[int, int, int]]


def input_shapes(descriptor: bytes) -> dict[int, Shape]:
    """For each report id, its fields' pages, sizes and counts. Id 0 means that there are no ids."""
    state = dict.fromkeys((USAGE_PAGE, REPORT_SIZE, REPORT_ID, REPORT_COUNT), 0)
    shapes: dict[int, Shape] = {}
    for tag, value in _items(descriptor):
        if tag in state:
            state[tag] = value
        elif tag == INPUT:
            field = state[USAGE_PAGE], state[REPORT_SIZE], state[REPORT_COUNT]
            shapes.setdefault(state[REPORT_ID] & 0xFF, []).append(field)
    return shapes


def _items(descriptor: bytes) -> Iterator[tuple[int, int]]:
    at = 0
    while at + 1 < len(descriptor):
        prefix = descriptor[at]
        size = descriptor[at + 1] + 2 if prefix == LONG_ITEM else (0, 1, 2, 4)[prefix & 3]
        yield prefix & 0xFC, int.from_bytes(descriptor[at + 1 : at + 1 + size], "little")
        at += 1 + size
