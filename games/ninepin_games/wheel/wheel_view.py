"""The wheel, its strength bar and its value meter."""

import math
from functools import cache

from ninepin.game import FONT, NES, SMALL_FONT, Canvas, Sprite
from ninepin_games.wheel import art, panel_view
from ninepin_games.wheel.board_view import draw_set
from ninepin_games.wheel.panel_view import MIDDLE
from ninepin_games.wheel.rules.wedges import BANKRUPT, FREE, MISS, WEDGES
from ninepin_games.wheel.studio import Studio

RADIUS, MIDDLE_Y = 88, 122
# The disc is drawn once in thin slices, each with an index of its own, and turns by recolouring.
SLICES_A_WEDGE, FIRST_SLICE = 7, 64
SLICES = SLICES_A_WEDGE * len(WEDGES)
RINGS = (
    (1, "k"),
    (0.985, "o"),
    (0.95, "R"),
    (0.92, ""),
    (0.3, "k"),
    (0.28, "o"),
    (0.24, "R"),
    (0.1, "o"),
)
MARKS = {BANKRUPT: "B", MISS: "M", FREE: "+"}
_SPECIAL_COLOURS = {BANKRUPT: art.BLACK, MISS: art.WHITE, FREE: art.LIME, "1000": art.CREAM}
_CASH_COLOURS = (art.SKY, art.PINK, art.ORANGE, art.AQUA, art.YELLOW, 0x23)
COLOURS = [_SPECIAL_COLOURS.get(name, _CASH_COLOURS[at % 6]) for at, name in enumerate(WEDGES)]

POINTER = Sprite(
    """
    kkkkkkkkk
    kwwwwwwwk
    kwwwwwwwk
    .kwwwwwk.
    .kwwwwwk.
    ..kwwwk..
    ..kwwwk..
    ...kwk...
    ...kwk...
    ....k....
    """,
    art.COLOURS,
)


def _pixel(x: int, y: int) -> str:
    across = x * NES.pixel_shape
    radius = math.hypot(across, y) / (RADIUS + 0.4)
    ring = next((colour for edge, colour in reversed(RINGS) if radius <= edge), ".")
    return ring or chr(
        0x100 + math.floor(math.atan2(across, -y) / math.tau * SLICES + 0.5) % SLICES
    )


@cache
def prepare() -> Sprite:
    half = round(RADIUS / NES.pixel_shape)
    rows = (
        "".join(_pixel(x, y) for x in range(-half, half + 1)) for y in range(-RADIUS, RADIUS + 1)
    )
    slices = {chr(0x100 + at): FIRST_SLICE + at for at in range(SLICES)}
    return Sprite(" ".join(rows), art.COLOURS | slices)


@cache
def _disc(turned: int) -> Sprite:
    wedges = (
        (at + turned + SLICES_A_WEDGE // 2) % SLICES // SLICES_A_WEDGE for at in range(SLICES)
    )
    return prepare().recoloured({FIRST_SLICE + at: COLOURS[each] for at, each in enumerate(wedges)})


def draw_wheel(canvas: Canvas, middle_y: int, at: float) -> None:
    turned = round(at * SLICES_A_WEDGE) % SLICES
    disc = _disc(turned)
    canvas.sprite(disc, MIDDLE - disc.width // 2, middle_y - RADIUS)

    def place(wedges: float, radius: float) -> tuple[int, int]:
        angle = (wedges - turned / SLICES_A_WEDGE) / len(WEDGES) * math.tau
        across = round(radius * math.sin(angle) / NES.pixel_shape)
        return MIDDLE + across, middle_y - round(radius * math.cos(angle))

    for index, name in enumerate(WEDGES):
        x, y = place(index + 0.5, 0.935 * RADIUS)
        canvas.rect(x - 1, y - 1, 2, 2, art.WHITE)
        x, y = place(index, 0.81 * RADIUS)
        font = FONT if name in MARKS else SMALL_FONT
        ink = art.WHITE if name == BANKRUPT else art.BLACK
        canvas.text(MARKS.get(name, name), x, y - font.height // 2, ink, font, "centre")
    canvas.sprite(POINTER, MIDDLE - POINTER.width // 2, middle_y - RADIUS - 1)


def draw(canvas: Canvas, studio: Studio) -> None:
    draw_set(canvas, floor=190)
    draw_wheel(canvas, MIDDLE_Y, studio.wheel_at)
    for left in (8, 168):
        canvas.rect(left, 10, 80, 24, art.BLACK)
        canvas.outline(left, 10, 80, 24, art.ORANGE)
    for x in range(0, round(4 + 68 * studio.strength), 4):
        canvas.rect(13 + x, 15, 3, 14, (art.LIME, art.CREAM, art.RED)[x // 24])
    wedge = WEDGES[round(studio.wheel_at) % len(WEDGES)]
    canvas.text(MARKS.get(wedge, f"${wedge}"), 208, 15, art.CREAM, art.LARGE_FONT, "centre")
    panel_view.draw_message(canvas, studio, 216)
