"""Draws an editor's text: numbered lines, in a monospace font of the system's."""

from functools import lru_cache

import pygame

from qubic.game.desktop.editor import index_of, place_of
from qubic.game.host import Code
from qubic.game.paint.theme import Colour, Theme, mix

_FONTS = "menlo,consolas,dejavusansmono,liberationmono,couriernew"
_PITCH, _LEADING = 0.6, 1.5
"""A character's width and height, by the size of the type."""
_GUTTER = 5
"""In characters."""


@lru_cache(maxsize=4)
def _font(pixels: int) -> pygame.font.Font:
    return pygame.font.SysFont(_FONTS, pixels)


@lru_cache(maxsize=1024)
def _glyph(letter: str, pixels: int, colour: Colour) -> pygame.Surface:
    return _font(pixels).render(letter if letter.isprintable() else " ", True, colour)


class Listing:
    """One editor's window on its text. Lengths are in pixels."""

    def __init__(self) -> None:
        self._top = self._left = 0
        self._followed: tuple[int | None, int | None] = None, None
        self._cell, self._origin = (1, 1), (0, 0)

    def index_at(self, text: str, x: float, y: float) -> int:
        (width, height), (left, top) = self._cell, self._origin
        return index_of(text, int((y - top) // height), round((x - left) / width))

    def scroll(self, lines: int) -> None:
        self._top += lines

    def draw(
        self,
        surface: pygame.Surface,
        area: pygame.Rect,
        theme: Theme,
        code: Code,
        text: str,
        caret: int | None,
        selection: tuple[int, int],
        numbered: bool,
    ) -> None:
        pixels, lines = round(code.size), text.split("\n")
        width, height = self._cell = round(_PITCH * pixels), round(_LEADING * pixels)
        margin = _GUTTER if numbered else 1
        rows, columns = area.height // height, area.width // width - margin
        self._follow(text, caret, code.marked_line, rows, columns)
        self._top = max(0, min(self._top, len(lines) - rows))
        left = area.x + margin * width
        self._origin = left - self._left * width, area.y - self._top * height

        def cell(line: int, column: int) -> pygame.Rect:
            x, y = self._origin
            return pygame.Rect(x + column * width, y + line * height, width, height)

        def write(letters: str, x: int, y: int, colour: Colour) -> None:
            for at, letter in enumerate(letters):
                glyph = _glyph(letter, pixels, colour)
                surface.blit(glyph, glyph.get_rect(center=(x + at * width + width // 2, y)))

        first, last = (place_of(text, index) for index in selection)
        for row, line in enumerate(lines[self._top : self._top + rows], self._top):
            band, marked = cell(row, 0), row + 1 == code.marked_line
            if marked:
                tint = mix(theme.background, theme.error, 0.22)
                surface.fill(tint, (area.x, band.y, area.width, height))
            for column in range(self._left, min(len(line) + 1, self._left + columns)):
                if caret is not None and first <= (row, column) < last:
                    surface.fill(mix(theme.control, theme.o, 0.35), cell(row, column))
            if numbered:
                ink = theme.error if marked else theme.muted
                write(str(row + 1).rjust(_GUTTER - 1), area.x, band.centery, ink)
            write(line[self._left : self._left + columns], left, band.centery, theme.text)
        if caret is not None and area.contains(bar := cell(*place_of(text, caret))):
            surface.fill(theme.text, (bar.x, bar.y, max(1, pixels // 12), height))

    def _follow(
        self, text: str, caret: int | None, marked: int | None, rows: int, columns: int
    ) -> None:
        """Scroll to a caret that has moved, or to a line that is newly marked."""
        (old_caret, old_mark), self._followed = self._followed, (caret, marked)
        if marked and marked != old_mark:
            line, column = marked - 1, 0
        elif caret is not None and caret != old_caret:
            line, column = place_of(text, caret)
        else:
            return
        self._top = max(min(self._top, line), line - rows + 1)
        self._left = max(min(self._left, column), column - columns + 1)
