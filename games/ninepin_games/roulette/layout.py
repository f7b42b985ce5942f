"""Where things are on the screen, and so where a chip settles."""

import math

from ninepin.game import INTELLIVISION
from ninepin_games.roulette.rules.spots import ROWS, SPOTS, STREETS, Spot

Point = tuple[float, float]

WIDTH, HEIGHT = INTELLIVISION.width, INTELLIVISION.height
MIDDLE = WIDTH // 2
POCKET_WIDTH, WHEEL_HEIGHT, TRACK_HEIGHT = 16, 9, 6
CELL_WIDTH, CELL_HEIGHT, OUTSIDE_HEIGHT = 10, 14, 8
NUMBERS_LEFT, TOP = 18, 20
NUMBERS_RIGHT = NUMBERS_LEFT + STREETS * CELL_WIDTH
NUMBERS_BOTTOM = TOP + ROWS * CELL_HEIGHT
LEFT, RIGHT = NUMBERS_LEFT - CELL_WIDTH, NUMBERS_RIGHT + 12
BOTTOM = NUMBERS_BOTTOM + 2 * OUTSIDE_HEIGHT
HINT_Y, READOUT_Y = 80, 87
MARGINS = (3, WIDTH - 4)
OVERHANG = 2


def x_of(across: float) -> int:
    if across > STREETS:
        return NUMBERS_RIGHT + round((across - STREETS) * (RIGHT - NUMBERS_RIGHT))
    return NUMBERS_LEFT + round(across * CELL_WIDTH)


def y_of(down: float) -> int:
    if down > ROWS:
        return NUMBERS_BOTTOM + round((down - ROWS) * OUTSIDE_HEIGHT)
    return TOP + round(down * CELL_HEIGHT)


PLACES: dict[Spot, Point] = {spot: (x_of(spot.across), y_of(spot.down)) for spot in SPOTS}


def home(seat: int, chip: int) -> Point:
    return MARGINS[seat], y_of(chip + 0.5)


def within_reach(x: float, y: float) -> Point:
    return min(max(x, MARGINS[0]), MARGINS[1]), min(max(y, TOP), BOTTOM - OUTSIDE_HEIGHT / 2)


def nearest_spot(x: float, y: float) -> Spot | None:
    """None in the margins at either side, which are off the table."""
    if not LEFT - OVERHANG <= x <= RIGHT + OVERHANG:
        return None
    shape = INTELLIVISION.pixel_shape
    return min(
        SPOTS, key=lambda spot: math.hypot((PLACES[spot][0] - x) * shape, PLACES[spot][1] - y)
    )
