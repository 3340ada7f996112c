"""What is written on the heat map: as many values, and as much of the line, as stay apart."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from pygame import FRect

from qubic.engine.coach.analysis_values import MoveValue
from qubic.engine.rules.position import Side
from qubic.engine.solve.proof import Value
from qubic.game.paint.looks import Look, look_of
from qubic.game.text import analysis as text
from qubic.game.view import BoardView, Mark
from qubic.game.view.marks import label_size
from qubic.game.view.scene import numbered_ghosts

BEST_FEW = 3
"""The moves that have labels where cells are small: those that have buttons."""
_ROOMY_CELL = 56
_ROOMY_ROD = 70
_TWO_LABELS = 40
"""A flat cell of this size holds a value above a ghost's number."""
_GUESSED = 3
"""The moves of an estimate's line that a crowded board shows."""
_GHOST_DROP = 0.3
"""In cells: how much lower a label may stand on a ghost."""

# In units of the type's size.
_LETTER_WIDTH = 0.62
_PADDING = 0.6
_LABEL_HEIGHT = 1.35


class _Room:
    """The places on a board that have been written on."""

    def __init__(self, view: BoardView) -> None:
        self._view = view
        self._taken: list[FRect] = []

    def take(self, cell: int, label: str, on_ghost: bool) -> bool:
        """Unless the label would touch another."""
        view, size = self._view, label_size(self._view.cell_size)
        if look_of(view.board) is Look.DISCS:
            cell = view.board.column(cell)[-1]
        place = FRect(0, 0, size * (_LETTER_WIDTH * len(label) + _PADDING), size * _LABEL_HEIGHT)
        place.center = view.cell_box(cell).centre
        if on_ghost and not view.flat:
            place.height += _GHOST_DROP * view.cell_size
        if free := place.collidelist(self._taken) < 0:
            self._taken.append(place)
        return free


def lettering(
    view: BoardView, mover: Side, values: Sequence[MoveValue], line: tuple[int, ...]
) -> tuple[dict[int, str], list[Mark]]:
    """The values' labels by cell, and the line's ghosts.

    Where a cell holds only one label, the best move has its value in place of its number, and the
    line ends before it would touch a label. A proved line comes before the other moves' labels.
    """
    look, room = look_of(view.board), _Room(view)
    labels: dict[int, str] = {}

    def label(moves: Sequence[MoveValue]) -> None:
        for each in moves:
            written = text.value_label(each)
            if each.cell not in labels and room.take(each.cell, written, each.cell in line[:1]):
                labels[each.cell] = written

    roomy = view.cell_size >= (_ROOMY_ROD if look is Look.BEADS else _ROOMY_CELL)
    few = [*values[:1], *(each for each in values[1:BEST_FEW] if each.value is not Value.LOSS)]
    wanted = values if roomy or look is Look.DISCS else few
    guessed = any(each.value is Value.UNKNOWN for each in values[:1])
    ghosts = numbered_ghosts(mover, line[:_GUESSED] if guessed and wanted is few else line)
    # A dark ghost would hide the best crossing's green.
    first, later = [] if look is Look.STONES else list(ghosts[:1]), ghosts[1:]
    if look is Look.DISCS or (view.flat and view.cell_size >= _TWO_LABELS):
        label(wanted)
        return labels, [*first, *later]
    label(few if guessed else few[:1])
    rest = list(takewhile(lambda ghost: room.take(ghost.cell, ghost.text, True), later))
    label(wanted)
    return labels, [replace(ghost, text="") for ghost in first] + rest
