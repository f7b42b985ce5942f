"""A round wheel for the NES's picture, which turns at little cost.

It is drawn once in thin slices, each with an index of its own, and turns by recolouring them.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache

from ninepin.game import NES, Canvas, Sprite

FIRST_SLICE, MOST_SLICES = 64, 190
WEDGES_SHOW = ""
_SLICE_LETTERS = 0x100

# From a wedge, which need not be whole, and a share of the radius, to a place on the screen.
Placer = Callable[[float, float], tuple[int, int]]


class Disc:
    """`rings` go inwards: each one's outer edge as a share of the radius, and its letter in
    `legend`, or WEDGES_SHOW for the wedges' `colours`."""

    def __init__(
        self,
        radius: int,
        rings: Sequence[tuple[float, str]],
        legend: Mapping[str, int],
        colours: Sequence[int],
    ) -> None:
        self._radius, self._rings, self._colours = radius, rings, colours
        self._slices_a_wedge = MOST_SLICES // len(colours)
        self._slices = self._slices_a_wedge * len(colours)
        half = round(radius / NES.pixel_shape)
        across, down = range(-half, half + 1), range(-radius, radius + 1)
        grid = " ".join("".join(self._pixel(x, y) for x in across) for y in down)
        slices = {chr(_SLICE_LETTERS + at): FIRST_SLICE + at for at in range(self._slices)}
        self._sliced = Sprite(grid, {**legend, **slices})
        self._turned = cache(self._recolour)

    def draw(self, canvas: Canvas, x: int, y: int, at_top: float) -> Placer:
        """Draws it round a middle, with a wedge at the top and the next ones clockwise."""
        turned = round(at_top * self._slices_a_wedge) % self._slices
        canvas.sprite(self._turned(turned), x - self._sliced.width // 2, y - self._radius)

        def place(wedge: float, share: float) -> tuple[int, int]:
            angle = (wedge * self._slices_a_wedge - turned) / self._slices * math.tau
            reach = share * self._radius
            across = round(reach * math.sin(angle) / NES.pixel_shape)
            return x + across, y - round(reach * math.cos(angle))

        return place

    def _pixel(self, x: int, y: int) -> str:
        across = x * NES.pixel_shape
        share = math.hypot(across, y) / (self._radius + 0.4)
        ring = next((letter for edge, letter in reversed(self._rings) if share <= edge), ".")
        if ring != WEDGES_SHOW:
            return ring
        turn = math.atan2(across, -y) / math.tau
        return chr(_SLICE_LETTERS + math.floor(turn * self._slices + 0.5) % self._slices)

    def _recolour(self, turned: int) -> Sprite:
        start, width = turned + self._slices_a_wedge // 2, self._slices_a_wedge
        return self._sliced.recoloured(
            {
                FIRST_SLICE + at: self._colours[(start + at) % self._slices // width]
                for at in range(self._slices)
            }
        )
