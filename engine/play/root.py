"""What every search does at its root: which moves it considers, and how it reports its choice."""

from typing import NamedTuple

from qubic.engine.budget import Budget
from qubic.engine.errors import IllegalMoveError
from qubic.engine.play.scores import WIN, Estimate, worth
from qubic.engine.problems import Problem
from qubic.engine.rules.position import Position
from qubic.engine.rules.symmetry import MOST_SYMMETRIC_CELLS, alike_moves, symmetries_of
from qubic.engine.rules.threats import playable_threats
from qubic.engine.solve.proof import Proof

# Later positions are seldom symmetric.
_MOST_SYMMETRIC_STONES = 8


class Choice(NamedTuple):
    move: int
    score: int
    """The raw score for the side to move, which `worth` interprets."""
    depth: int
    """Of the deepest search that finished; 0 if none did."""

    @property
    def worth(self) -> Proof | Estimate:
        return worth(self.score, self.move)


def win_in_one(position: Position, budget: Budget) -> Choice | None:
    """Raises `IllegalMoveError` if the game is over."""
    if position.is_over:
        raise IllegalMoveError(Problem.NO_MOVE_TO_CHOOSE)
    if not (wins := playable_threats(position, position.to_move)):
        return None
    budget.nodes += 1
    return Choice(budget.random.choice(wins), WIN - 1, 1)


def candidates(position: Position, budget: Budget, among: list[int] | None = None) -> list[int]:
    """The blocks if there are any, or else `among` or every move, in a random order."""
    moves = playable_threats(position, position.to_move.other) or list(
        among or position.legal_moves()
    )
    budget.random.shuffle(moves)
    return moves


def distinct(position: Position, moves: list[int]) -> list[int]:
    """The first of each set of moves that the position's symmetries make alike."""
    board = position.board
    if position.piece_count > _MOST_SYMMETRIC_STONES or board.size > MOST_SYMMETRIC_CELLS:
        return moves
    return list(alike_moves(moves, symmetries_of(board, position.stones)))
