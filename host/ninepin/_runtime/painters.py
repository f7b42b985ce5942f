"""Two ways to put the picture in a window, sharp and in its true shape: by GPU and by software.

Both enlarge by a whole number and then smooth the small remainder. Enlarging straight to a
fractional size would make some columns wider than others.
"""

import ctypes
import math
from contextlib import suppress
from dataclasses import dataclass

import pygame
from pygame._sdl2 import video

from ninepin._runtime.consoles import Colour, Console

BLACK = (0, 0, 0)
NEAREST, LINEAR = 0, 1
# From here on, uneven rows are too slight to see, and smoothing them costs most of a frame.
FINE_ENOUGH_SCALE = 8


@dataclass(frozen=True)
class Layout:
    """A 4:3 television in the middle of the window, and the picture in the middle of that."""

    television: pygame.Rect
    picture: pygame.Rect
    whole_size: tuple[int, int]


def lay_out(console: Console, window: tuple[int, int]) -> Layout:
    height = min(window[1], window[0] * 3 / 4)
    scale = height / console.tv_lines
    television = pygame.Rect(0, 0, round(height * 4 / 3), round(height))
    width = round(console.width * scale * console.pixel_shape)
    picture = pygame.Rect(0, 0, max(1, width), max(1, round(console.height * scale)))
    television.center = picture.center = window[0] // 2, window[1] // 2
    whole_size = (
        math.ceil(picture.width / console.width) * console.width,
        math.ceil(picture.height / console.height) * console.height,
    )
    return Layout(television, picture, whole_size)


class SoftwarePainter:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window

    @property
    def size(self) -> tuple[int, int]:
        return self._window.get_surface().get_size()

    def paint(self, picture: pygame.Surface, layout: Layout, border: Colour) -> None:
        screen = self._window.get_surface()
        screen.fill(BLACK)
        screen.fill(border, layout.television)
        # Across first, while there are still few rows.
        rows, size = picture.get_height(), layout.picture.size
        wide = pygame.transform.scale(picture, (layout.whole_size[0], rows))
        wide = pygame.transform.smoothscale(wide, (size[0], rows))
        if size[1] % rows and size[1] < FINE_ENOUGH_SCALE * rows:
            tall = pygame.transform.scale(wide, (size[0], layout.whole_size[1]))
            screen.blit(pygame.transform.smoothscale(tall, size), layout.picture)
        else:
            screen.blit(pygame.transform.scale(wide, size), layout.picture)
        self._window.flip()


class GpuPainter:
    def __init__(self, window: pygame.Window, console: Console) -> None:
        self.renderer = video.Renderer(window, accelerated=1, vsync=True, target_texture=True)
        self._native = video.Texture(
            self.renderer, (console.width, console.height), streaming=True, scale_quality=NEAREST
        )
        self._enlarged: video.Texture | None = None

    @property
    def size(self) -> tuple[int, int]:
        return self.renderer.get_viewport().size

    def paint(self, picture: pygame.Surface, layout: Layout, border: Colour) -> None:
        renderer = self.renderer
        if not self._enlarged or self._enlarged.get_rect().size != layout.whole_size:
            self._enlarged = video.Texture(
                renderer, layout.whole_size, target=True, scale_quality=LINEAR
            )
        self._native.update(picture)
        renderer.target = self._enlarged
        self._native.draw()
        renderer.target = None
        renderer.draw_color = BLACK
        renderer.clear()
        renderer.draw_color = border
        renderer.fill_rect(layout.television)
        self._enlarged.draw(dstrect=layout.picture)
        renderer.present()


def gpu_is_imitated() -> bool:
    """Mesa offers OpenGL with no GPU too, and is then several times slower than our software."""
    gl_renderer = 0x1F01
    with suppress(OSError, AttributeError):
        get_string = ctypes.CDLL("libGL.so.1").glGetString
        get_string.restype = ctypes.c_char_p
        return any(name in (get_string(gl_renderer) or b"") for name in (b"llvmpipe", b"softpipe"))
    return False
