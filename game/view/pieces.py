"""Pieces: standing, falling, and see-through."""

from collections.abc import Collection

from qubic.engine.rules.position import Position, Side
from qubic.game.paint.looks import Look
from qubic.game.paint.theme import Colour
from qubic.game.view.cells import cell_rect, fill_cell
from qubic.game.view.furniture import add_lintel, add_socket
from qubic.game.view.motion import height_left
from qubic.game.view.projection import Point
from qubic.game.view.scene import pieces
from qubic.game.view.stage import Stage

_SMALLEST_SHAPE = 5
"""In pixels. Under this an X and an O are both smudges, and plain dots read better."""


def add_piece(stage: Stage, side: Side, centre: Point, size: float, alpha: int = 255) -> None:
    if size < _SMALLEST_SHAPE:
        stage.sprite("spot", centre, max(2, size + 0.5), stage.palette.sides[side], alpha)
    else:
        stage.sprite(stage.projection.look.piece(side), centre, size, alpha=alpha)


def add_ghost(
    stage: Stage, side: Side | None, centre: Point, strong: bool, share: float = 1
) -> None:
    """A see-through piece. Its solid edge is what gives it contrast."""
    look = stage.projection.look
    size = stage.projection.piece_size * share * (0.9 if look is Look.DISCS else 1)
    if side is None:
        stage.sprite("spot", centre, 0.85 * size, stage.palette.ink, 70)
        stage.sprite("halo", centre, 0.85 * size, stage.palette.ink)
    else:
        stage.sprite(
            look.piece(side),
            centre,
            size,
            alpha=(175 if strong else 105) + 40 * (look is Look.STONES),
        )
        stage.sprite(f"{look.piece(side)}_edge", centre, size, stage.palette.ghost_edges[side])


def add_tints(stage: Stage, position: Position, falling: Collection[int], dimming: float) -> None:
    """What pieces leave on the surface under them: a tint, and a shadow."""
    projection, palette, size = stage.projection, stage.palette, stage.projection.piece_size
    if projection.look is Look.DISCS:
        return
    placed = [piece for piece in pieces(position) if piece[0] not in falling]
    if projection.rods:
        placed = [piece for piece in placed if piece[0] < projection.board.column_count]
    else:
        for cell, side in placed:
            fill_cell(stage, cell, palette.tints[side])
    if stage.rough and projection.stacked:
        return
    alpha, centres = (
        round(palette.shadow_alpha * (1 - round(4 * dimming) / 6)),
        projection.ground.centres,
    )
    flat = min(1, 1.1 * projection.squash)
    for cell, side in placed:
        place = centres[cell][0] + 0.04 * size, centres[cell][1] + 0.08 * size
        if projection.stacked:
            stage.sprite("shadow", place, 1.2 * size, palette.shadow, alpha, flat)
        elif projection.look is Look.TILES:
            stage.sprite(
                f"{projection.look.piece(side)}_shadow", place, 1.25 * size, palette.shadow, alpha
            )
        else:
            stage.sprite("shadow", place, 1.4 * size, palette.shadow, alpha)


def add_pieces(
    stage: Stage,
    position: Position,
    falling: Collection[int],
    dimming: float,
    pointed: int | None = None,
) -> dict[int, int]:
    """Pieces from back to front, with all but a win's dimmed by a share, and the rods.

    Returns the place among the stage's shapes for each piece that is `falling`.
    """
    projection, winners = stage.projection, position.winning_cells
    board, size, dim = projection.board, projection.piece_size, 255 - 36 * round(4 * dimming)
    owners, places = dict(pieces(position)), {}

    def add(cell: int) -> None:
        if cell not in falling:
            alpha = 255 if cell in winners else dim
            add_piece(stage, owners[cell], projection.piece_centre(cell), size, alpha)
            if projection.look is Look.DISCS:
                add_socket(stage, cell)

    def depth(cell: int) -> float:
        return projection.centres[cell][1]

    if not projection.rods:
        for cell in sorted(owners, key=depth):
            add(cell)
        return dict.fromkeys(falling, len(stage.shapes))
    for foot in sorted(range(board.column_count), key=depth):
        column, (_, _, bottom) = board.column(foot), projection.rod(foot)
        for cell in column:
            if cell in owners and cell not in falling:
                add(cell)
                bottom = depth(cell) - 0.33 * size
        colour = stage.palette.sides[position.to_move] if pointed in column else None
        _rod(stage, foot, bottom, colour or stage.palette.rod)
        places.update({cell: len(stage.shapes) for cell in column if cell in falling})
    return places


def _rod(stage: Stage, cell: int, bottom: float, colour: Colour) -> None:
    """The length of a rod that shows above `bottom`."""
    (x, tip, _), width = (
        stage.projection.rod(cell),
        max(1, round(0.115 * stage.projection.piece_size)),
    )
    rod = stage.assets.tinted("rod", (width, round(bottom - tip)), colour)
    stage.put(rod, (x, (tip + bottom) / 2))
    stage.sprite("spot", (x, tip), width, colour)


def add_falling(stage: Stage, cell: int, side: Side, progress: float) -> None:
    projection, left = stage.projection, height_left(progress)
    (x, y), size = projection.piece_centre(cell), projection.piece_size
    column, alpha = projection.board.column(cell), min(255, 51 * (1 + int(progress * 16)))
    if projection.look is Look.DISCS:
        y -= left * (y - cell_rect(projection, column[-1]).top + 0.6 * size)
        passed = [each for each in column if abs(projection.centres[each][1] - y) < 1.2 * size]
        for place in passed:
            if place >= cell:
                stage.block(cell_rect(projection, place), stage.palette.tiles[0])
        add_piece(stage, side, (x, y), size, alpha)
        for place in passed:
            if place >= cell:
                add_socket(stage, place)
        if y - size < cell_rect(projection, column[-1]).top:
            add_lintel(stage, cell)
        return
    if projection.rods:
        y -= left * (y - projection.rod(cell)[1] + 0.6 * size)
    elif projection.stacked:
        y -= left * 1.1 * size
    else:
        size *= 1 + round(left * 6) / 16
    add_piece(stage, side, (x, y), size, alpha)
