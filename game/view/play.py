"""Everything on the board, in its order from back to front."""

from qubic.engine.rules.bits import cells_of
from qubic.game.paint.looks import Look
from qubic.game.view.celebration import add_win
from qubic.game.view.cells import fill_cell, outline_cell
from qubic.game.view.furniture import add_socket
from qubic.game.view.heat import add_heat
from qubic.game.view.marks import add_notes, add_rings, is_written_on
from qubic.game.view.pieces import add_ghost, add_pieces, add_tints
from qubic.game.view.scene import Scene
from qubic.game.view.stage import Stage
from qubic.game.view.strokes import (
    add_bold_strokes,
    add_strokes,
    line_unit,
    live_strokes,
    shown_strokes,
)

_LAST_STONE = (226, 56, 48)


def add_play(stage: Stage, scene: Scene, falling: frozenset[int], win: float) -> dict[int, int]:
    """All that stands still, with the share `win` of a winning line.

    Returns the place among the stage's shapes for each piece that is `falling`.
    """
    projection, position, pointed = stage.projection, scene.position, scene.pointed
    playable = pointed is not None and position.owner(pointed) is None and not position.is_over
    ghost = pointed if playable and scene.ghost else None
    stones, shown = projection.look is Look.STONES, shown_strokes(position, scene.lines)
    strokes = [] if stones else shown
    add_heat(stage, scene.marks)
    if pointed is not None:
        strokes = live_strokes(position, pointed) + strokes
        _light(stage, scene, pointed)
    dimming = win if position.winner is not None else 0
    add_tints(stage, position, falling, dimming)
    # Beads and discs touch, and would hide what lay under them.
    on_top = projection.rods or projection.look is Look.DISCS
    if not (on_top or stones):
        _outlines(stage, scene, falling)
    if not on_top:
        add_strokes(stage, position, strokes, ghost)
    places = add_pieces(stage, position, falling, dimming, pointed)
    if on_top:
        add_strokes(stage, position, strokes, ghost)
    if stones:
        add_bold_strokes(stage, shown)
    if on_top or stones:
        _outlines(stage, scene, falling)
    add_win(stage, position, win, falling)
    if position.moves and position.winner is None and position.moves[-1] not in falling:
        _last_move(stage, scene, position.moves[-1])
    if ghost is not None:
        add_ghost(stage, position.to_move, projection.piece_centre(ghost), scene.selected)
    add_notes(stage, position, scene.marks)
    return places


def _light(stage: Stage, scene: Scene, pointed: int) -> None:
    projection, lit = stage.projection, stage.palette.lit
    if projection.look is Look.DISCS:
        for cell in set(projection.board.column(pointed)) & set(cells_of(scene.position.free)):
            fill_cell(stage, cell, lit)
            add_socket(stage, cell)
    else:
        fill_cell(stage, pointed, lit)


def _outlines(stage: Stage, scene: Scene, falling: frozenset[int]) -> None:
    """Round the last move's tile, marked cells, the one pointed at, and the keyboard's cursor."""
    projection, palette, position = stage.projection, stage.palette, scene.position
    unit, tiled = line_unit(stage), _tiled(stage)
    if tiled and position.moves and position.winner is None and position.moves[-1] not in falling:
        outline_cell(stage, position.moves[-1], palette.sides[position.to_move.other], 1.4 * unit)
    if scene.pointed is not None and (tiled or scene.selected):
        outline_cell(stage, scene.pointed, palette.ink, (2.2 if scene.selected else 1.1) * unit)
    add_rings(stage, scene.marks)
    if scene.cursor is not None:
        width, inset = max(2.5 * stage.scale, 2.4 * unit), 0 if projection.stacked else -0.03
        outline_cell(stage, scene.cursor, stage.theme.background, width + 2 * stage.scale, inset)
        outline_cell(stage, scene.cursor, stage.theme.text, width, inset)


def _tiled(stage: Stage) -> bool:
    projection = stage.projection
    return not projection.rods and projection.look in (Look.TILES, Look.BEADS)


def _last_move(stage: Stage, scene: Scene, cell: int) -> None:
    """Where there is no tile to outline, the piece itself is marked."""
    projection = stage.projection
    centre, size = projection.centres[cell], projection.piece_size
    if projection.look is Look.STONES:
        if not is_written_on(cell, scene.marks):
            stage.sprite("spot", centre, 0.3 * size, _LAST_STONE)
    elif projection.look is Look.DISCS:
        stage.sprite("halo", centre, 1.1 * size)
    elif projection.rods:
        outline_cell(stage, cell, stage.palette.ink, 1.4 * line_unit(stage), -0.04)
