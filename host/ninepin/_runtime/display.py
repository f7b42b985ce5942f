"""The window, or the whole screen."""

import os
from contextlib import suppress

import pygame

from ninepin._errors import NinepinError
from ninepin._runtime.canvas import Canvas, surface_of
from ninepin._runtime.consoles import Console
from ninepin._runtime.hush import hushed
from ninepin._runtime.painters import GpuPainter, SoftwarePainter, gpu_is_imitated, lay_out

WINDOW_SIZES = ((960, 720), (640, 480), (320, 240))
NO_DISPLAY = (
    "There is no display to play on{cause}. Run it from a desktop, or from the machine's own "
    "console with a screen attached. `ninepin script` plays without one."
)


class Display:
    """`video` is auto, gpu or software."""

    def __init__(self, console: Console, title: str, fullscreen: bool, video: str) -> None:
        self._console, self._title = console, title
        self._shown: tuple[bytes, int, tuple[int, int]] | None = None
        self._true_colour = pygame.Surface((console.width, console.height), depth=32)
        self._fullscreen = fullscreen
        try:
            _start_video()
            self._fullscreen |= pygame.display.get_driver().lower() == "kmsdrm"
            self.painter = self._open(video)
        except (pygame.error, RuntimeError) as error:
            pygame.display.quit()
            raise NinepinError(NO_DISPLAY.format(cause=f" ({error})")) from error
        pygame.mouse.set_visible(not self._fullscreen)

    def show(self, canvas: Canvas, border: int) -> None:
        """Does nothing if the window shows that already."""
        size = self.painter.size
        wanted = canvas.pixels(), border, size
        if wanted != self._shown:
            self._shown = wanted
            self._true_colour.blit(surface_of(canvas), (0, 0))
            layout = lay_out(self._console, size)
            self.painter.paint(self._true_colour, layout, self._console.palette[border])

    def forget_shown(self) -> None:
        self._shown = None

    def pixel_at(self, position: tuple[int, int]) -> tuple[int, int] | None:
        picture = lay_out(self._console, self._window.size).picture
        if not picture.collidepoint(position):
            return None
        return (
            (position[0] - picture.x) * self._console.width // picture.width,
            (position[1] - picture.y) * self._console.height // picture.height,
        )

    def toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
        pygame.mouse.set_visible(not self._fullscreen)

    def close(self) -> None:
        # The renderer must go before its window does.
        del self.painter
        self._window.destroy()
        pygame.display.quit()

    def _open(self, video: str) -> GpuPainter | SoftwarePainter:
        if video != "software":
            self._window = self._new_window()
            with suppress(pygame.error, RuntimeError):
                painter = GpuPainter(self._window, self._console)
                if video == "gpu" or not gpu_is_imitated():
                    return painter
                del painter
            self._window.destroy()
        if pygame.display.get_driver() == "x11":
            # SDL would otherwise copy each frame through the same slow OpenGL.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._window = self._new_window()
        self._window.get_surface()
        return SoftwarePainter(self._window)

    def _new_window(self) -> pygame.Window:
        _, desktop_height = pygame.display.get_desktop_sizes()[0]
        size = next((size for size in WINDOW_SIZES if size[1] < desktop_height), WINDOW_SIZES[-1])
        return pygame.Window(self._title, size, resizable=True, fullscreen_desktop=self._fullscreen)


def _start_video() -> None:
    # With no desktop, SDL otherwise queues a frame, and every press shows that much later.
    os.environ.setdefault("SDL_VIDEO_DOUBLE_BUFFER", "1")
    with hushed():
        pygame.display.init()
    # With no display, SDL picks a driver that draws nowhere, and says nothing.
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    if pygame.display.get_driver() in ("offscreen", "dummy") and not asked_for:
        pygame.display.quit()
        raise NinepinError(NO_DISPLAY.format(cause=""))
