"""Turns the answers of `EndingSearch` into proofs."""

from qubic.engine.budget import Budget
from qubic.engine.rules.position import Position
from qubic.engine.rules.threats import playable_threats
from qubic.engine.solve.pegs.lines import BOARD, PEGS, cells_on, ending, pegs_of
from qubic.engine.solve.pegs.search import WAIT, EndingSearch
from qubic.engine.solve.proof import UNKNOWN, Proof, Value


class PegSolver:
    """Proves unfinished positions of Score Four. It bounds a distance only by the board's end."""

    def __init__(self) -> None:
        self._search = EndingSearch()

    def value(self, position: Position, budget: Budget) -> Proof:
        """Win, draw or loss, or `UNKNOWN` if the budget runs out."""
        if wins := playable_threats(position, position.to_move):
            return Proof(Value.WIN, 1, True, (wins[0],))
        left, empty = ending(position), position.empty_count
        with budget.part():
            if win := self._search.move(left, True, budget):
                return Proof(Value.WIN, empty - 1 + empty % 2, line=(_cell(position, win),))
            if draw := self._search.move(left, False, budget):
                return Proof(Value.DRAW, line=(_cell(position, draw),))
            playable, dangers = BOARD.playable(left.empty), left.other_threats
            moves = playable & dangers or playable & ~(dangers >> PEGS) or playable
            return Proof(Value.LOSS, empty - empty % 2, line=(_cell(position, moves),))
        return UNKNOWN


def _cell(position: Position, move: int) -> int:
    if move == WAIT:
        empty, lines, other_lines, threats, other_threats = ending(position)
        needed = cells_on(lines | other_lines) & empty | threats | other_threats
        move = BOARD.playable(empty) & ~pegs_of(needed)
    return move.bit_length() - 1
