"""Sprites and fonts, as text grids."""

from collections.abc import Mapping
from pathlib import Path

CLEAR = 255
_FONTS = Path(__file__).parent.parent / "data"


class Sprite:
    """A grid with one character a pixel. `colours` maps each to the palette, and `.` is clear."""

    def __init__(self, grid: str, colours: Mapping[str, int]) -> None:
        rows = grid.split()
        self.width, self.height = len(rows[0]), len(rows)
        if any(len(row) != self.width for row in rows):
            raise ValueError(f"A sprite's rows differ in length:\n{grid}")
        legend = {".": CLEAR, **colours}
        self.pixels = bytes(legend[pixel] for row in rows for pixel in row)


class Font:
    """Blocks apart by blank lines: a line of characters, then their grids side by side in `#`."""

    def __init__(self, sheet: str, space: int) -> None:
        self._grids: dict[str, list[str]] = {}
        for block in sheet.strip().split("\n\n"):
            characters, *rows = (line.split() for line in block.splitlines())
            for character, *grid in zip(characters, *rows, strict=True):
                self._grids[character] = grid
            self.height = len(rows)
        self._grids[" "] = ["." * space] * self.height

    def width(self, text: str) -> int:
        return max(0, sum(len(self._grid(character)[0]) + 1 for character in text) - 1)

    def sprite(self, text: str, colour: int) -> Sprite:
        rows = zip(*map(self._grid, text), strict=True)
        return Sprite("\n".join(".".join(row) for row in rows), {"#": colour})

    def _grid(self, character: str) -> list[str]:
        return self._grids.get(character) or self._grids["?"]


FONT = Font((_FONTS / "font_5x7.txt").read_text(encoding="utf-8"), space=3)
SMALL_FONT = Font((_FONTS / "font_3x5.txt").read_text(encoding="utf-8"), space=1)
