"""Lines of cells, drawn in their owner's colour and heavier as they fill."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from qubic.engine.rules.position import Position, Side
from qubic.game.paint.looks import Look
from qubic.game.paint.palette import LINE_ON_WOOD
from qubic.game.view.camera import clamp
from qubic.game.view.projection import Point
from qubic.game.view.stage import Stage


class Stroke(NamedTuple):
    cells: Sequence[int]
    side: Side | None
    weight: float
    """From 0, for a line with no piece, to 1, for one that a single piece would finish."""


def live_strokes(position: Position, cell: int) -> list[Stroke]:
    """The lines through `cell` on which only one side, or neither, has pieces."""
    strokes = []
    for line in position.board.lines_through[cell]:
        x, o = _counts(position, line)
        if not (x and o):
            side = Side.X if x else Side.O if o else None
            strokes.append(Stroke(line, side, min(1, (x + o) / (len(line) - 1))))
    return strokes


def shown_strokes(position: Position, lines: Iterable[Sequence[int]]) -> list[Stroke]:
    """Lines that a screen points out: heavy, and owned by whoever has more pieces on them."""
    counted = ((line, *_counts(position, line)) for line in lines)
    return [
        Stroke(line, Side.X if x > o else Side.O if o > x else None, 1) for line, x, o in counted
    ]


def _counts(position: Position, line: Sequence[int]) -> tuple[int, int]:
    mask = sum(1 << cell for cell in line)
    return (position.stones[0] & mask).bit_count(), (position.stones[1] & mask).bit_count()


def line_unit(stage: Stage) -> float:
    """The width of a fine line on this board."""
    projection = stage.projection
    usual = 28 if projection.rods or projection.look is Look.STONES else 42
    return stage.scale * clamp(projection.cell_size / stage.scale / usual, 0.7, 1.6)


def add_strokes(
    stage: Stage, position: Position, strokes: Iterable[Stroke], ghost: int | None
) -> None:
    """Where lines share a stretch, the heaviest shows, and the mover's among equals."""
    palette, unit = stage.palette, line_unit(stage)
    filled = position.stones[1] if stage.projection.look is Look.TILES else ~position.free
    filled |= 0 if ghost is None else 1 << ghost
    stretches: dict[tuple[int, int], Stroke] = {}
    for stroke in sorted(strokes, key=lambda each: (each.weight, each.side is position.to_move)):
        if _is_scattered(stage, stroke):
            for cell in stroke.cells:
                colour = palette.of(stroke.side) if stroke.weight else palette.faint
                size = unit * (4 + 7 * stroke.weight)
                if cell != ghost and position.owner(cell) is None:
                    stage.sprite("spot", stage.projection.centres[cell], size, colour)
            continue
        for ends in pairwise(sorted(stroke.cells)):
            stretches.pop(ends, None)
            stretches[ends] = stroke
    for ends, stroke in stretches.items():
        if not stroke.weight:
            stage.line(*_span(stage, ends, filled, ghost), palette.faint, 0.75 * unit)
    owned = [(ends, stroke) for ends, stroke in stretches.items() if stroke.weight]
    for casing in (palette.casing, None) if palette.casing else (None,):
        for ends, (_, side, weight) in owned:
            colour, width = palette.of(side), unit * (1.4 + 2.7 * weight**2)
            if casing == colour:
                continue
            if casing:
                colour, width = casing, width + 1.3 * unit
            span = _span(stage, ends, filled, ghost)
            stage.line(*span, colour, width)
            for cell, place in zip(ends, span, strict=True):
                empty = cell != ghost and position.owner(cell) is None
                stage.sprite("spot", place, width + 2.8 * unit * empty, colour)


def add_bold_strokes(stage: Stage, strokes: Sequence[Stroke]) -> None:
    """Lines that run over stones, with their owner's colour as a border."""
    centres, unit = stage.projection.centres, line_unit(stage)
    borders = [(cells, stage.palette.of(side), 7.6) for cells, side, _ in strokes]
    for cells, colour, width in borders + [(each.cells, LINE_ON_WOOD, 5.4) for each in strokes]:
        stage.stroke(centres[min(cells)], centres[max(cells)], colour, width * unit)


def _is_scattered(stage: Stage, stroke: Stroke) -> bool:
    """Whether it is a light line through layers that lie side by side. Joined up, they tangle."""
    board = stage.projection.board
    layers = {cell // (board.width * board.height) for cell in stroke.cells}
    return not stage.projection.stacked and len(layers) > 1 and stroke.weight < 1


def _span(
    stage: Stage, ends: tuple[int, int], filled: int, ghost: int | None
) -> tuple[Point, Point]:
    """A stroke stops inside the rim of a piece, so that none shows in the hole of an O."""
    projection = stage.projection
    (x, y), (far_x, far_y) = map(projection.piece_centre, ends)
    across, down = far_x - x, far_y - y
    reach = 0 if projection.rods else projection.piece_size / (math.hypot(across, down) or 1)
    first, last = (
        min(0.5, reach * (0.47 if cell == ghost else 0.36)) * (filled >> cell & 1) for cell in ends
    )
    return (x + first * across, y + first * down), (far_x - last * across, far_y - last * down)
