"""A screen's notes on cells."""

from collections.abc import Iterable

from pygame import Rect

from qubic.engine.rules.position import Position
from qubic.game.paint.looks import Look
from qubic.game.paint.palette import RING_ON_WOOD, WHITE
from qubic.game.paint.theme import Colour
from qubic.game.view.camera import clamp
from qubic.game.view.cells import outline_cell
from qubic.game.view.heat import add_badge, add_shape, badge_colours
from qubic.game.view.pieces import add_ghost
from qubic.game.view.projection import Point
from qubic.game.view.scene import Mark
from qubic.game.view.stage import Stage
from qubic.game.view.strokes import line_unit

_SMALLEST_TYPE = 11
_GHOST_STONE = 0.72
"""Of a stone's size. A full one would pass for a real one."""


def add_rings(stage: Stage, marks: Iterable[Mark]) -> None:
    """Rings on one cell lie inside one another, the first outermost.

    Black or white would be lost among stones, so there a side's colour is only the ring's border.
    """
    palette, width = stage.palette, 2.4 * line_unit(stage)
    for cell, rings in _by_cell(mark for mark in marks if mark.kind == "ring").items():
        for index, ring in enumerate(rings):
            inset, colour = min(0.4, 0.14 * index), palette.of(ring.side)
            if stage.projection.look is Look.STONES:
                outline_cell(stage, cell, colour, 2.6 * width, inset - 0.06)
                outline_cell(stage, cell, RING_ON_WOOD, 1.8 * width, inset - 0.06)
                continue
            if palette.casing:
                outline_cell(stage, cell, palette.casing, 1.8 * width, inset)
            outline_cell(stage, cell, colour, width, inset)


def add_notes(stage: Stage, position: Position, marks: Iterable[Mark]) -> None:
    """Ghosts, and then labels and dots.

    Those on one cell stand in a row, the first on the left, and a value stands above the others.
    """
    projection, noted = stage.projection, _by_cell(marks)
    stones = projection.look is Look.STONES
    for cell, notes in noted.items():
        sides = list(dict.fromkeys(mark.side for mark in notes if mark.kind == "ghost"))
        (x, y), share = projection.piece_centre(cell), 1 if len(sides) == 1 else 0.7
        share = min(share, _GHOST_STONE) if stones else share
        for index, side in enumerate(sides):
            aside = (index - (len(sides) - 1) / 2) * share * projection.piece_size
            add_ghost(stage, side, (x + aside, y), False, share)
    written = [mark for notes in noted.values() for mark in notes if _is_in_a_row(mark)]
    ghosts = {cell for cell, notes in noted.items() if any(n.kind == "ghost" for n in notes)}
    rows: dict[int, list[Mark]] = {}
    for mark in written:
        # A value heads its column of discs, clear of those that would fall there.
        heads = mark.heat and projection.look is Look.DISCS
        cell = projection.board.column(mark.cell)[-1] if heads else mark.cell
        rows.setdefault(cell, []).append(mark)
    for cell, row in rows.items():
        x, y = projection.centres[cell]
        others = [mark for mark in row if not mark.heat]
        values = [mark for mark in row if mark.heat and (mark.text or not others)]
        aside = 0.3 * projection.piece_size
        if values and others:
            _row(stage, values, (x, y - aside))
            _row(stage, others, (x, y + aside))
            continue
        if not stones and (position.owner(cell) is not None or cell in ghosts):
            # So that the piece can be told. A value is wide, and only a standing piece has room.
            if not values:
                y += aside - projection.lift
            elif projection.stacked and not projection.rods:
                y += 2 * aside - projection.lift
        _row(stage, values or others, (x, y))


def is_written_on(cell: int, marks: Iterable[Mark]) -> bool:
    return any(mark.cell == cell and _is_in_a_row(mark) for mark in marks)


def _is_in_a_row(mark: Mark) -> bool:
    if mark.heat:
        return bool(mark.text) or mark.heat.verdict != "estimate"
    return mark.kind == "dot" or bool(mark.text and mark.kind != "ring")


def _by_cell(marks: Iterable[Mark]) -> dict[int, list[Mark]]:
    cells: dict[int, list[Mark]] = {}
    for mark in marks:
        cells.setdefault(mark.cell, []).append(mark)
    return cells


def label_size(cell_size: float, room: float = _SMALLEST_TYPE) -> float:
    """The size of the type on a cell, in layout units. Only a lack of `room` makes it tiny."""
    return clamp(0.31 * cell_size, min(_SMALLEST_TYPE, room), 2 * _SMALLEST_TYPE)


def _row(stage: Stage, marks: list[Mark], centre: Point) -> None:
    """Text is on a plate, so that it reads the same over any tile or piece."""
    projection, scale = stage.projection, stage.scale
    size = scale * label_size(projection.cell_size / scale, 0.62 * projection.pitch / scale)
    dot = clamp(0.22 * projection.cell_size, 6 * scale, 16 * scale)
    texts = [
        stage.assets.text(mark.text, round(size), ink, bold=True)
        if mark.text and mark.kind != "dot"
        else None
        for mark in marks
        for ink, _ in [label_colours(stage, mark)]
    ]
    widths = [max(1.25 * size, text.get_width() + 0.5 * size) if text else dot for text in texts]
    left = centre[0] - (sum(widths) + scale * (len(marks) - 1)) / 2
    for mark, text, width in zip(marks, texts, widths, strict=True):
        place, (ink, ground) = (left + width / 2, centre[1]), label_colours(stage, mark)
        if text:
            plate = Rect(round(left), round(centre[1] - 0.625 * size), width, 1.25 * size)
            if mark.heat:
                add_badge(stage, mark.heat, plate)
            else:
                edge = ink if mark.side is not None else stage.palette.faint
                stage.plate(plate, ground, 0.45 * size)
                stage.plate(plate, edge, 0.45 * size, 0.7 * scale)
            stage.put(text, place)
        elif mark.heat:
            add_shape(stage, mark.heat, place, min(dot, 0.45 * projection.pitch))
        else:
            stage.sprite("spot", place, dot + 2 * scale, stage.palette.casing or ground)
            stage.sprite("spot", place, dot, stage.palette.of(mark.side))
        left += width + scale


def label_colours(stage: Stage, mark: Mark) -> tuple[Colour, Colour]:
    """Those of the text and of its plate. Among stones, a plate has its side's colour."""
    theme, palette = stage.theme, stage.palette
    if mark.heat:
        return badge_colours(theme, mark.heat)
    if stage.projection.look is Look.STONES:
        if mark.side is None:
            return palette.names, palette.rim
        return (WHITE, palette.sides[0])[mark.side], palette.sides[mark.side]
    return theme.text if mark.side is None else (theme.x, theme.o)[mark.side], theme.panel
