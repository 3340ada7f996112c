"""Values as a heat map on the board, and in the names of its cells."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import exp

from qubic.engine.coach.analysis_values import MoveValue
from qubic.engine.notation.moves import cell_name
from qubic.engine.rules.position import Position
from qubic.engine.solve.proof import Value
from qubic.game.host import Grid
from qubic.game.screens.analysis.lettering import BEST_FEW, lettering
from qubic.game.screens.parts.board_area import BoardArea
from qubic.game.text import analysis as text
from qubic.game.ui.layout import Node
from qubic.game.view import BoardView, Heat, Mark

_LEAST_COOLING = 4
"""In points of percentage, so that moves which are all much alike look alike."""
_MEDIAN_COOLINGS = 3
_SHADES = 8
_LEAST_OF_THE_BEST = 0.3
"""The warmth of the best few, so that they show even among proved losses."""
_BESIDE_A_WIN = 0.4


class HeatMap(BoardArea):
    """A board with a value on each cell that can be played, for the eye and for a screen reader."""

    _values: Sequence[MoveValue] = ()

    def show_values(self, position: Position, values: list[MoveValue], with_line: bool) -> Node:
        self._values = values
        line = values[0].line if values and with_line else ()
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
    """An estimate is as warm as it is near the best move, since the choice is between them.

    Among wins the quickest is warm, and where every move loses, the slowest loss.
    """
    percents = [each.estimate.percent for each in values if each.value is Value.UNKNOWN] or [50]
    found = {each.value for each in values}
    top = max(50 if Value.DRAW in found else 0, *percents)
    cooling = max(_LEAST_COOLING, (top - sorted(percents)[len(percents) // 2]) / _MEDIAN_COOLINGS)
    most = _BESIDE_A_WIN if Value.WIN in found else 1

    def estimated(rank: int, each: MoveValue) -> Heat:
        least = _LEAST_OF_THE_BEST if rank < BEST_FEW else 0
        warmth = most * max(least, exp((each.estimate.percent - top) / cooling))
        return Heat("estimate", round(warmth * _SHADES) / _SHADES)

    resists = found == {Value.LOSS} and len({each.turns for each in values}) > 1

    def heat(rank: int, each: MoveValue) -> Heat:
        match each.value:
            case Value.WIN:
                return Heat("win", each.turns == values[0].turns)
            case Value.LOSS:
                return Heat("loss", resists and each.turns == values[0].turns)
            case Value.DRAW:
                return Heat("draw")
        return estimated(rank, each)

    return [heat(rank, each) for rank, each in enumerate(values)]


def _marks(
    view: BoardView, position: Position, values: list[MoveValue], line: tuple[int, ...]
) -> tuple[Mark, ...]:
    """The best move's ring, its line, and every move's heat."""
    ring = [Mark(each.cell, position.to_move, "ring") for each in values[:1]]
    labels, steps = lettering(view, position.to_move, values, line)
    heat = (
        Mark(each.cell, None, "heat", labels.get(each.cell, ""), heat)
        for each, heat in zip(values, heats(values), strict=True)
    )
    return *ring, *steps, *heat
