"""The axes of a `Figure`, and the marks between them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, groupby
from math import ceil, floor, log10

from qubic.engine.lab.experiments.curves import Point
from qubic.game.box import Box
from qubic.game.paint.theme import mix
from qubic.game.screens.lab.chart_marks import Marks, Spot, marks_on
from qubic.game.text import lab
from qubic.game.text.figure import Figure
from qubic.game.ui.layout import Widget
from qubic.game.ui.pen import Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import GAP, LINE_HEIGHT, ROOM, TARGET, TIGHT

_FINE_DECADE = 55
"""A power of ten that is this tall has room for the lines of 2 to 9."""


@dataclass(frozen=True)
class Plot(Widget):
    """`size` is that of the axes' numbers. Where they would touch, fewer are written."""

    figure: Figure
    size: float

    def height(self, ruler: Ruler, width: float) -> float:
        return 2 * TARGET

    def draw(self, pen: Pen, box: Box) -> None:
        figure, line = self.figure, self.size * LINE_HEIGHT
        axes = _Axes.of(figure, box.cut_top(ROOM)[1].cut_bottom(line, TIGHT)[1])
        pitch = line if figure.logarithmic else 2 * line
        levels = {
            level: lab.power_of_ten(level) if figure.logarithmic else lab.amount(level)
            for level in _ticks(axes.low, axes.high, axes.box.height / pitch)
        }
        gutter = max((pen.width_of(name, self.size) for name in levels.values()), default=0)
        axes = _Axes(
            figure, axes.box.cut_left(gutter, GAP)[1].cut_right(GAP)[1], axes.low, axes.high
        )
        _draw_grid(pen, axes, list(levels))
        for level, name in levels.items():
            place = Box(box.x, axes.y(level) - line / 2, gutter, line)
            pen.text(name, place, self.size, pen.theme.muted, align="right")
        self._name_columns(pen, axes, box.cut_bottom(line)[0])
        with marks_on(pen, axes.box.inset(-GAP, -ROOM)) as marks:
            (_draw_bars if figure.categories else _draw_lines)(marks, axes)

    def _name_columns(self, pen: Pen, axes: "_Axes", row: Box) -> None:
        figure = self.figure
        widest = max(
            pen.width_of(name, self.size) for name in figure.categories or [str(figure.last)]
        )
        pitch = widest + (TIGHT if figure.categories else ROOM)
        for value in _ticks(figure.first, figure.last, axes.box.width / pitch - 1):
            name = figure.categories[value] if figure.categories else str(value)
            place = row._replace(
                x=min(axes.x(value) - widest / 2, row.right - widest), width=widest
            )
            pen.text(name, place, self.size, pen.theme.muted, align="centre")


@dataclass(frozen=True)
class _Axes:
    """`low` and `high` bound y or, on a logarithmic axis, its power of ten."""

    figure: Figure
    box: Box
    low: int
    high: int

    @classmethod
    def of(cls, figure: Figure, box: Box) -> "_Axes":
        values = [p.y for each in figure.series for p in each.points + each.scatter if p.y > 0]
        if not figure.logarithmic:
            return cls(figure, box, 0, max(2, ceil(max(values, default=figure.last))))
        low = 0 if figure.categories else floor(log10(min(values, default=1)))
        return cls(figure, box, low, max(low + 1, ceil(log10(max(values, default=1000)))))

    @property
    def step(self) -> float:
        """The width that each whole x takes."""
        return self.box.width / (self.figure.last - self.figure.first + 1)

    def x(self, value: float) -> float:
        return self.box.x + (value - self.figure.first + 0.5) * self.step

    def y(self, level: float) -> float:
        return self.box.bottom - (level - self.low) / (self.high - self.low) * self.box.height

    def spot(self, point: Point) -> Spot:
        return self.x(point.x), self.y(log10(point.y) if self.figure.logarithmic else point.y)


def _ticks(first: int, last: int, most: float) -> Iterator[int]:
    """Round numbers between the two, and no more of them than about `most`."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if (last - first) / step <= max(1, most))
    return iter(range(first + -first % step, last + 1, step))


def _draw_grid(pen: Pen, axes: _Axes, levels: list[int]) -> None:
    box, theme = axes.box, pen.theme

    def rule(level: float, strength: float) -> None:
        rect = pen.rect(Box(box.x, axes.y(level), box.width, 0))
        rect.height = pen.pixels(1)
        pen.surface.fill(mix(theme.panel, theme.outline, strength), rect)

    if axes.figure.logarithmic and box.height / (axes.high - axes.low) > _FINE_DECADE:
        for power in range(axes.low, axes.high):
            for digit in range(2, 10):
                rule(power + log10(digit), 0.1)
    for level in levels:
        rule(level, 0.35)
    rule(axes.low, 1)


def _draw_bars(marks: Marks, axes: _Axes) -> None:
    width = min(26, axes.step * 0.38)
    for side, series in enumerate(axes.figure.series):
        for point in (point for point in series.points if point.y > 0):
            x, y = axes.spot(point)
            y = min(y, axes.box.bottom - 1)  # On a linear scale it might vanish.
            left = x + 1 if side else x - width - 1
            marks.bar(Box(left, y, width, axes.box.bottom - y), series.style, point.at_least)
            if point.at_least:
                marks.arrow((left + width / 2, y - 7), series.style)


def _draw_lines(marks: Marks, axes: _Axes) -> None:
    figure = axes.figure
    for series in figure.series:
        for point in series.scatter:
            if not point.at_least:
                marks.dot(axes.spot(point), series.style)
    radius = max(2.2, min(4.5, axes.step * 0.25))
    for series in reversed(figure.series):
        points = [point for point in series.points if point.y > 0 or not figure.logarithmic]
        for unfinished, stretch in groupby(points, lambda point: point.at_least):
            if not unfinished:
                marks.line([axes.spot(point) for point in stretch], series.style)
        for point in points:
            if point.at_least:
                marks.arrow(axes.spot(point), series.style)
            else:
                marks.marker(axes.spot(point), series.style, radius)
