"""Values as a heat map on the board, and in the names of its cells."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import exp

from pygame import FRect

from qubic.engine.coach.analysis_values import MoveValue
from qubic.engine.notation.moves import cell_name
from qubic.engine.rules.position import Position
from qubic.engine.solve.proof import Value
from qubic.game.host import Grid
from qubic.game.screens.parts.board_area import BoardArea
from qubic.game.text import analysis as text
from qubic.game.ui.layout import Node
from qubic.game.view import BoardView, Heat, Mark
from qubic.game.view.looks import Look, look_of
from qubic.game.view.marks import label_size
from qubic.game.view.scene import numbered_ghosts

# In units of the type's size.
_LETTER_WIDTH = 0.62
_PADDING = 0.6
_LABEL_HEIGHT = 1.35
_NUMBER = "9"
"""As wide as any ghost's."""
_GHOST_DROP = 0.3
# With more moves than this, only the best few have labels, until the cells are roomy.
_FEW_MOVES = 16
_BEST_LABELLED = 5
_SMALLEST_LABELLED_CELL = 26
_ROOMY_CELL = 56
_GUESSED_ON_RODS = 3
"""Moves of an estimate's line. More would hide the beads behind them."""

_LEAST_COOLING = 4
"""In points of percentage, so that moves which are all much alike look alike."""
_MEDIAN_COOLINGS = 3
_SHADES = 8
_LEAST_OF_THE_BEST = 0.3
"""The warmth of the best few, so that they show even among proved losses."""
_BESIDE_A_WIN = 0.4
_PROVED = {Value.WIN: Heat("win"), Value.DRAW: Heat("draw"), Value.LOSS: Heat("loss")}


class HeatMap(BoardArea):
    """A board with a value on each cell that can be played, for the eye and for a screen reader."""

    _values: Sequence[MoveValue] = ()

    def show_values(self, position: Position, values: list[MoveValue], with_line: bool) -> Node:
        self._values = values
        line = values[0].line if values and with_line else ()
        if line and values[0].value is Value.UNKNOWN and look_of(position.board) is Look.BEADS:
            line = line[:_GUESSED_ON_RODS]
        marks = partial(_marks, self.view, position, values, line)
        return self.show(position, playable=not position.is_over, marks=marks)

    @property
    def prompt(self) -> str | None:
        """A first tap tells any cell's value."""
        for each in self._values:
            if each.cell == self.selected:
                return text.tap_to_try(self._position, each)
        return super().prompt

    def grid(self) -> Grid:
        grid = super().grid()
        values = {cell_name(self.view.board, each.cell): each for each in self._values}
        rows = tuple(
            tuple(
                replace(cell, label=text.valued_cell(cell.label, values[cell.name]))
                if cell.name in values
                else cell
                for cell in row
            )
            for row in grid.rows
        )
        return replace(grid, rows=rows)


def heats(values: Sequence[MoveValue]) -> list[Heat]:
    """An estimate is as warm as it is near the best move, since the choice is between them."""
    percents = [each.estimate.percent for each in values if each.value is Value.UNKNOWN] or [50]
    found = {each.value for each in values}
    top = max(50 if Value.DRAW in found else 0, *percents)
    cooling = max(_LEAST_COOLING, (top - sorted(percents)[len(percents) // 2]) / _MEDIAN_COOLINGS)
    most = _BESIDE_A_WIN if Value.WIN in found else 1

    def estimated(rank: int, each: MoveValue) -> Heat:
        least = _LEAST_OF_THE_BEST if rank < _BEST_LABELLED else 0
        warmth = most * max(least, exp((each.estimate.percent - top) / cooling))
        return Heat("estimate", round(warmth * _SHADES) / _SHADES)

    return [_PROVED.get(each.value) or estimated(rank, each) for rank, each in enumerate(values)]


def _marks(
    view: BoardView, position: Position, values: list[MoveValue], line: tuple[int, ...]
) -> tuple[Mark, ...]:
    """The best move's ring, its line, and every move's heat."""
    ring = [Mark(each.cell, position.to_move, "ring") for each in values[:1]]
    labels = _labels(view, values, line)
    heat = (
        Mark(each.cell, None, "heat", label, heat)
        for each, label, heat in zip(values, labels, heats(values), strict=True)
    )
    return *ring, *numbered_ghosts(position.to_move, line), *heat


def _labels(view: BoardView, values: list[MoveValue], line: tuple[int, ...]) -> Iterator[str]:
    """Each move's, or nothing where it would crowd the map, another label or the line's numbers."""
    heads_columns = look_of(view.board) is Look.DISCS
    numbered = () if heads_columns else line
    used = {cell: _room(view, cell, _NUMBER) for cell in numbered[1:]}
    every = len(values) <= _FEW_MOVES or heads_columns or view.cell_size >= _ROOMY_CELL
    legible = view.cell_size >= _SMALLEST_LABELLED_CELL
    for rank, each in enumerate(values):
        label = text.value_label(each)
        room = _room(view, each.cell, label, _NUMBER if each.cell in numbered else "")
        if heads_columns:
            room.y = 0
        notable = legible and rank < _BEST_LABELLED and (each.value is not Value.LOSS or not rank)
        notable &= each.cell not in used
        others = (taken for cell, taken in used.items() if cell != each.cell)
        if (every or notable) and not (rank and any(map(room.colliderect, others))):
            used[each.cell] = room
            yield label
        else:
            yield ""


def _room(view: BoardView, cell: int, *texts: str) -> FRect:
    """A cell with a ghost has its labels a little lower, so it is given more."""
    size = label_size(view.cell_size)
    width = size * sum(_LETTER_WIDTH * len(each) + _PADDING for each in texts if each)
    room = FRect(0, 0, width, size * _LABEL_HEIGHT)
    room.center = view.cell_box(cell).centre
    if _NUMBER in texts:
        room.height += _GHOST_DROP * view.cell_size
    return room
