"""The picture at native size. Colours are indices into the console's palette."""

from functools import lru_cache
from typing import Literal

import pygame

from ninepin._runtime.art import CLEAR, FONT, Font, Sprite
from ninepin._runtime.consoles import Console

Align = Literal["left", "centre", "right"]


class Canvas:
    def __init__(self, console: Console) -> None:
        self.width, self.height = console.width, console.height
        self._palette = [*console.palette, *[(0, 0, 0)] * (256 - len(console.palette))]
        self._surface = pygame.Surface((self.width, self.height), depth=8)
        self._surface.set_palette(self._palette)
        self._image = lru_cache(maxsize=2048)(self._make_image)
        self._text = lru_cache(maxsize=1024)(Font.sprite)

    def clear(self, colour: int) -> None:
        self._surface.fill(colour)

    def rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        # pygame's fill moves a rectangle that starts off the left or top, and does not cut it.
        self._surface.fill(colour, self._surface.get_rect().clip(x, y, width, height))

    def outline(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        pygame.draw.rect(self._surface, colour, (x, y, width, height), width=1)

    def sprite(self, sprite: Sprite, x: int, y: int) -> None:
        self._surface.blit(self._image(sprite), (x, y))

    def text(
        self, text: str, x: int, y: int, colour: int, font: Font = FONT, align: Align = "left"
    ) -> None:
        """`x` is the text's first column, its middle one or its last."""
        if text:
            sprite = self._text(font, text, colour)
            back = {"left": 0, "centre": sprite.width // 2, "right": sprite.width - 1}[align]
            self.sprite(sprite, x - back, y)

    def pixels(self) -> bytes:
        """Every pixel's colour, row by row."""
        return pygame.image.tobytes(self._surface, "P")

    def _make_image(self, sprite: Sprite) -> pygame.Surface:
        image = pygame.image.frombytes(sprite.pixels, (sprite.width, sprite.height), "P")
        image.set_palette(self._palette)
        image.set_colorkey(CLEAR)
        return image


def surface_of(canvas: Canvas) -> pygame.Surface:
    """For the runtime alone, which keeps pygame out of the games' API."""
    return canvas._surface
