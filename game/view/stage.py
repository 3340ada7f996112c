"""A picture as a list of shapes. Two lists can be compared, and any part of one painted."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from math import floor
from typing import NamedTuple

from pygame import Rect, Surface

from qubic.game.paint.assets import Assets
from qubic.game.paint.palette import WHITE, palette_for
from qubic.game.paint.theme import Colour, Theme
from qubic.game.view.brush import Bounds, Brush
from qubic.game.view.projection import Point, Projection


class Shape(NamedTuple):
    """A call of one of `Brush`'s methods, which changes no pixel outside `bounds`."""

    bounds: Bounds
    method: Callable[..., None]
    arguments: tuple[Hashable, ...]


def paint(brush: Brush, shapes: Iterable[Shape], area: Rect) -> None:
    """Paint, in order, the shapes that touch `area`."""
    touches = area.colliderect
    for bounds, method, arguments in shapes:
        if touches(bounds):
            method(brush, *arguments)


class Setting(NamedTuple):
    """All that a picture depends on, but for the scene. Lengths are in pixels."""

    projection: Projection
    size: tuple[int, int]
    scale: float
    """Pixels to a layout unit."""
    theme: Theme
    rough: bool = False
    """Whether fine detail is left out, as while the camera moves."""


class Stage:
    """Gathers shapes, from the back to the front."""

    def __init__(self, setting: Setting, assets: Assets) -> None:
        self.projection, self.size, self.scale, self.theme, self.rough = setting
        self.assets = assets
        self.palette = palette_for(self.theme, self.projection.look)
        self.shapes: list[Shape] = []
        self._sprites: dict[Hashable, Surface] = {}

    def put(self, picture: Surface, centre: Point) -> None:
        width, height = picture.get_size()
        corner = round(centre[0] - width / 2), round(centre[1] - height / 2)
        self.shapes.append(Shape((*corner, width, height), Brush.stamp, (picture, corner)))

    def sprite(
        self,
        name: str,
        centre: Point,
        size: float,
        colour: Colour = WHITE,
        alpha: int = 255,
        squash: float = 1.0,
    ) -> None:
        key = name, (round(size), round(size * squash)), colour, alpha
        if (picture := self._sprites.get(key)) is None:
            picture = self._sprites[key] = self.assets.tinted(*key)
        self.put(picture, centre)

    def text(
        self, text: str, centre: Point, size: float, colour: Colour, bold: bool = False
    ) -> None:
        self.put(self.assets.text(text, round(size), colour, bold), centre)

    def polygon(self, points: Iterable[Point], colour: Colour) -> None:
        pixels = tuple([(floor(x), floor(y)) for x, y in points])
        xs, ys = zip(*pixels, strict=True)
        left, top = min(xs) - 1, min(ys) - 1
        bounds = left, top, max(xs) - left + 2, max(ys) - top + 2
        self.shapes.append(Shape(bounds, Brush.polygon, (pixels, colour)))

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        (x, y), (far_x, far_y), reach = start, end, 0.75 * width + 3
        left, top = int(min(x, far_x) - reach), int(min(y, far_y) - reach)
        bounds = left, top, int(abs(far_x - x) + 2 * reach), int(abs(far_y - y) + 2 * reach)
        ends = (x - 0.5, y - 0.5), (far_x - 0.5, far_y - 0.5)
        self.shapes.append(Shape(bounds, Brush.line, (*ends, colour, width)))

    def stroke(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        """A line with round ends."""
        self.line(start, end, colour, width)
        if width > 3:
            self.sprite("spot", start, width - 0.5, colour)
            self.sprite("spot", end, width - 0.5, colour)

    def loop(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        for index, point in enumerate(points):
            self.line(points[index - 1], point, colour, width)
            if width > 3:
                self.sprite("spot", point, width - 0.5, colour)

    def block(self, rect: Rect, colour: Colour) -> None:
        bounds = rect.x, rect.y, rect.width, rect.height
        self.shapes.append(Shape(bounds, Brush.block, (bounds, colour)))

    def plate(self, rect: Rect, colour: Colour, radius: float, border: float = 0) -> None:
        """A rectangle with round corners, or only its `border`."""
        if min(rect.size) < 2:
            self.block(rect, colour)
            return
        bounds = rect.x, rect.y, rect.width, rect.height
        corner = max(1, min(round(max(radius, border)), rect.width // 2, rect.height // 2))
        edge = min(corner, max(1, round(border))) if border else 0
        self.shapes.append(Shape(bounds, Brush.plate, (bounds, colour, corner, edge)))

    def stripes(self, row: Surface, rect: Rect) -> None:
        if min(rect.size) > 0:
            bounds = rect.x, rect.y, rect.width, rect.height
            self.shapes.append(Shape(bounds, Brush.stripes, (row, bounds)))
