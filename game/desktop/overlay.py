"""What a browser would draw over the game: the fields' text, the focus ring and a tooltip."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

import pygame

from qubic.game.box import Box
from qubic.game.desktop.controls import CONTROL_ROLES, Controls
from qubic.game.desktop.field import Field
from qubic.game.desktop.listing import Listing
from qubic.game.host import Code, Element
from qubic.game.paint.assets import Assets
from qubic.game.paint.theme import DARK, LIGHT, Theme, mix

FIELD_TEXT_SIZE = 16
FIELD_PADDING = 12
TOOLTIP_TEXT_SIZE = 14
RING_WIDTH = 2
RING_GAP = 2
CORNER_RADIUS = 10


class Entry(NamedTuple):
    """A text box as it looks. `caret` is None when it is out of focus."""

    element: Element
    text: str
    caret: int | None
    selection: tuple[int, int]


class Scene(NamedTuple):
    """Everything that the overlay shows; equal scenes look the same."""

    entries: tuple[Entry, ...]
    ring: Box | None
    tooltip: Element | None


def scene_of(controls: Controls, tooltip: Element | None) -> Scene:
    focused = controls.focused
    entries = tuple(
        Entry(element, field.shown, field.caret if element is focused else None, field.selection)
        for element in controls.page.elements
        if (field := controls.fields.get(element.id))
    )
    shows_focus = controls.using_keyboard or controls.field
    ring = focused.box if focused and focused.role in CONTROL_ROLES and shows_focus else None
    return Scene(entries, ring, tooltip)


class Overlay:
    """Draws a `Scene` on a copy of the game's picture, which has `ratio` pixels to a point."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._first_shown: dict[str, int] = {}
        """For each text box, the index of the character at its left edge."""
        self.listings = defaultdict[str, Listing](Listing)
        self.ratio = 1.0

    def draw(self, surface: pygame.Surface, scene: Scene) -> None:
        theme = _theme_of(surface)
        for entry in scene.entries:
            if code := entry.element.code:
                self._draw_code(surface, entry, code, theme)
            else:
                self._draw_entry(surface, entry, theme)
        if scene.ring:
            reach = RING_GAP + RING_WIDTH
            ring, radius = self._rect(scene.ring.inset(-reach)), self._pixels(CORNER_RADIUS + reach)
            pygame.draw.rect(surface, theme.text, ring, self._pixels(RING_WIDTH), radius)
        if scene.tooltip:
            self._draw_tooltip(surface, scene.tooltip, theme)

    def index_at(self, element: Element, field: Field, x: float, y: float) -> int:
        """The gap between characters that is nearest to a point."""
        if element.code:
            return self.listings[element.id].index_at(field.text, x * self.ratio, y * self.ratio)
        first = self._first_shown.get(element.id, 0)
        offset = (x - element.box.x - FIELD_PADDING) * self.ratio
        if offset < 0:
            return first - 1

        def middle(index: int) -> float:
            before, through = field.shown[first:index], field.shown[first : index + 1]
            return (self._width(before) + self._width(through)) / 2

        return bisect_left(range(len(field.text)), offset, min(first, len(field.text)), key=middle)

    def _draw_code(self, surface: pygame.Surface, entry: Entry, code: Code, theme: Theme) -> None:
        element, text, caret, selection = entry
        area = self._rect(element.box.inset(RING_WIDTH, FIELD_PADDING / 2))
        code = replace(code, size=code.size * self.ratio)
        listing = self.listings[element.id]
        listing.draw(surface, area, theme, code, text, caret, selection, element.enabled)

    def _draw_entry(self, surface: pygame.Surface, entry: Entry, theme: Theme) -> None:
        area = self._rect(entry.element.box.inset(FIELD_PADDING, 0))
        first = self._scroll(entry, area.width)
        font = self._assets.font(self._pixels(FIELD_TEXT_SIZE))
        top = area.centery - font.get_height() // 2

        def span(start: int, end: int) -> pygame.Rect:
            left, right = (self._width(entry.text[first:index]) for index in (start, end))
            return pygame.Rect(area.x + left, top, right - left, font.get_height())

        surface.set_clip(area.inflate(self._pixels(2), 0))
        if entry.caret is not None:
            pygame.draw.rect(surface, mix(theme.control, theme.o, 0.35), span(*entry.selection))
        # No character is narrower than a pixel, so what lies past this slice is out of sight.
        shown = entry.text[first : first + area.width] or entry.element.hint
        colour = theme.text if entry.text and entry.element.enabled else theme.muted
        surface.blit(font.render(shown, True, colour), (area.x, top))
        if entry.caret is not None:
            caret = span(entry.caret, entry.caret)
            caret.width = self._pixels(1)
            pygame.draw.rect(surface, theme.text, caret)
        surface.set_clip(None)

    def _scroll(self, entry: Entry, width: int) -> int:
        """Scroll as little as keeps the caret in sight and the box full."""

        def earliest_showing(end: int) -> int:
            return bisect_left(
                range(end), True, key=lambda i: self._width(entry.text[i:end]) < width
            )

        caret = entry.caret or 0
        first = min(self._first_shown.get(entry.element.id, 0), caret)
        first = max(min(first, earliest_showing(len(entry.text))), earliest_showing(caret))
        self._first_shown[entry.element.id] = first
        return first

    def _draw_tooltip(self, surface: pygame.Surface, element: Element, theme: Theme) -> None:
        label = self._assets.text(element.hint, self._pixels(TOOLTIP_TEXT_SIZE), theme.background)
        control, gap = self._rect(element.box), self._pixels(6)
        bubble = label.get_rect().inflate(3 * gap, gap)
        bubble.midtop = control.centerx, control.bottom + gap
        if bubble.bottom > surface.height:
            bubble.bottom = control.top - gap
        bubble.clamp_ip(surface.get_rect())
        pygame.draw.rect(surface, theme.text, bubble, border_radius=gap)
        surface.blit(label, label.get_rect(center=bubble.center))

    def _width(self, text: str) -> int:
        return self._assets.font(self._pixels(FIELD_TEXT_SIZE)).size(text)[0]

    def _pixels(self, points: float) -> int:
        return round(points * self.ratio)

    def _rect(self, box: Box) -> pygame.Rect:
        return pygame.Rect([self._pixels(length) for length in box])


def _theme_of(picture: pygame.Surface) -> Theme:
    """The game chooses its own theme and tells no host; the picture's corner gives it away."""
    return LIGHT if picture.get_at((0, 0)).grayscale().r > 127 else DARK
