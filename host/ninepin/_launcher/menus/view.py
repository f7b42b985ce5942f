"""Draws a page: the shelf, a television with rows beside it, or a sheet of the manual."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from ninepin._engine.art import FONT
from ninepin._engine.canvas import Canvas
from ninepin._launcher.art import cartridges, room, style
from ninepin._launcher.art.style import FOOTER_Y, LINE, MENU, MIDDLE, TEXT, wrapped
from ninepin._launcher.menus.menu import Page, Spot
from ninepin._launcher.menus.rows import ON_DARK, ON_PAPER, Row, draw_rows, rows_of
from ninepin._output.display import Frame

ROW, TEXT_WIDTH = 24, 570
QUESTION = pygame.Rect(70, 110, 500, 250)
ON_A_SHELF, CARTRIDGE_PITCH, LIFT = 5, 122, 10


class Footer(NamedTuple):
    hint: str
    seats: str
    devices: str
    people: Sequence[tuple[str, str]] = ()
    """Names and colours, in place of the seats."""


class MenuView:
    def __init__(self) -> None:
        self._canvas = Canvas(MENU)
        self._drawn: object = None
        self._spots: list[Spot] = []
        self._labels: list[tuple[pygame.Surface, tuple[int, int]]] = []

    def frame(self, page: Page, at: int, footer: Footer) -> Frame:
        rows = rows_of(page.items)
        looks = page._replace(items=(), picture=None), page.picture is None, rows, at, footer
        if self._drawn != looks:
            self._drawn = looks
            self._draw(page, rows, at, footer)
        insets = [*self._labels]
        if page.picture:
            corner = room.SHELF_SCREEN if page.cartridges else room.PAGE_SCREEN
            insets += [(page.picture, corner), (room.tube_corners(), corner)]
        return Frame(self._canvas, MENU, style.BLACK, tuple(insets))

    def spot_at(self, pixel: tuple[int, int]) -> Spot | None:
        return next((spot for spot in self._spots if spot.area.collidepoint(pixel)), None)

    def _draw(self, page: Page, rows: Sequence[Row], at: int, footer: Footer) -> None:
        canvas, self._spots, self._labels = self._canvas, [], []
        if page.cartridges:
            canvas.layer(room.draw_shelves)
            self._draw_cartridges(page)
            self._draw_beside_television(rows, at, pygame.Rect(372, 50, 260, 204))
        else:
            canvas.layer(room.draw_wall)
            room.draw_heading(canvas, page.title.upper())
            if page.drawing:
                self._spots += page.drawing.draw(canvas) or ()
                bottom = pygame.Rect(170, 380, 300, ROW)
                self._spots += draw_rows(canvas, rows, at, bottom, ON_PAPER)
            elif page.picture:
                self._draw_television(page)
                self._draw_beside_television(rows, at, pygame.Rect(366, 74, 268, 240))
            elif page.is_question:
                self._draw_question(page, rows, at)
            else:
                self._draw_sheet(page, rows, at)
        if page.has_footer:
            advice = footer._replace(seats=page.advice, people=())
            _draw_footer(canvas, advice if page.advice else footer)
        for x, y in ((0, 0), (600, 0), (0, 440), (600, 440)) if page.shows_corners else ():
            canvas.rect(x, y and 474, 40, 6, style.WHITE)
            canvas.rect(x and 634, y, 6, 40, style.WHITE)

    def _draw_cartridges(self, page: Page) -> None:
        first = page.picked // ON_A_SHELF * ON_A_SHELF
        shown, (width, height) = page.cartridges[first : first + ON_A_SHELF], cartridges.SIZE
        for index, cartridge in enumerate(shown, first):
            x = MIDDLE + CARTRIDGE_PITCH * (2 * (index - first) + 1 - len(shown)) // 2 - width // 2
            y = room.CARTRIDGES_Y - height - LIFT * (index == page.picked)
            cartridges.draw_cartridge(self._canvas, cartridge, x, y, index == page.picked)
            if cartridge.label:
                left, top = cartridges.LABEL_AT
                self._labels.append((cartridge.label, (x + left, y + top)))
            self._spots.append(Spot(pygame.Rect(x, y, width, room.CARTRIDGES_Y - y), part=index))
        for by, x, beyond in ((-1, 0, first - 1), (1, 622, first + ON_A_SHELF)):
            if 0 <= beyond < len(page.cartridges):
                self._canvas.text("<>"[by > 0], x + 9, 336, style.GOLD, style.HEADING, "centre")
                self._spots.append(Spot(pygame.Rect(x, 288, 18, height), by=by, part=beyond))

    def _draw_television(self, page: Page) -> None:
        room.draw_wood(self._canvas, 0, 322, MENU.width, 14)
        self._canvas.rect(0, 336, MENU.width, 8, style.SHADOW)
        room.draw_television(self._canvas, *room.PAGE_SCREEN)
        lines = wrapped(page.text, 600)[:3]
        for row, line in enumerate(lines):
            y = 384 - LINE * len(lines) // 2 + LINE * row
            style.shadowed(self._canvas, line, MIDDLE, y, style.CREAM)

    def _draw_beside_television(self, rows: Sequence[Row], at: int, panel: pygame.Rect) -> None:
        style.rounded(self._canvas, panel, style.SHADOW)
        inside = panel.inflate(-8, -6)
        pitch = max(22, min(32, inside.height // len(rows)))
        self._spots += draw_rows(self._canvas, rows, at, inside, ON_DARK, pitch)

    def _draw_question(self, page: Page, rows: Sequence[Row], at: int) -> None:
        """Its answers are clear of the rows that lead here, so a double click gives none."""
        room.draw_paper(self._canvas, QUESTION)
        lines = wrapped(page.text, QUESTION.width - 40, style.HEADING)
        for row, line in enumerate(lines):
            y = QUESTION.y + 90 - 15 * len(lines) + 30 * row
            self._canvas.text(line, MIDDLE, y, style.INK, style.HEADING, "centre")
        answers = pygame.Rect(250, QUESTION.bottom - 82, 140, 68)
        self._spots += draw_rows(self._canvas, rows, at, answers, ON_PAPER, 34)

    def _draw_sheet(self, page: Page, rows: Sequence[Row], at: int) -> None:
        """A lone row goes at the foot, so that it stays put while pages turn."""
        room.draw_paper(self._canvas)
        y, bottom = room.PAPER.y + 20, room.PAPER.bottom - 6
        most = (bottom - y - 8 - ROW * min(len(rows), 7)) // LINE
        lines = wrapped(page.text, TEXT_WIDTH)[:most]
        y += LINE * (most - len(lines)) // 2 if len(rows) == 1 else 0
        for line in lines:
            self._canvas.text(line, 36, y, style.INK, TEXT)
            y += LINE
        y += 8 if page.text else -8
        area = pygame.Rect(90, y, 460, bottom - y)
        if len(rows) == 1:
            area = pygame.Rect(170, bottom - ROW, 300, ROW)
        pitch = max(20, min(28, area.height // len(rows)))
        self._spots += draw_rows(self._canvas, rows, at, area, ON_PAPER, pitch)


def _draw_footer(canvas: Canvas, footer: Footer) -> None:
    canvas.text(footer.hint.upper(), MIDDLE, FOOTER_Y + 27, style.CREAM, TEXT, "centre")
    canvas.text(footer.devices.upper(), MIDDLE, FOOTER_Y + 48, style.STEEL, FONT, "centre")
    if not footer.people:
        canvas.text(footer.seats.upper(), MIDDLE, FOOTER_Y + 6, style.GREY, TEXT, "centre")
    widths = [TEXT.width(name) + 10 for name, _ in footer.people]
    x = MIDDLE - sum(widths) // 2 - len(widths)
    for (name, colour), width in zip(footer.people, widths, strict=True):
        style.rounded(canvas, (x, FOOTER_Y + 3, width, 20), MENU.ink(colour), 5)
        canvas.text(name, x + 5, FOOTER_Y + 6, style.BLACK, TEXT)
        x += width + 2
