"""Iterative deepening: search 1 move ahead, then 2, and so on."""

from collections.abc import Callable, Sequence
from math import inf

from qubic.engine.lab.method import Method
from qubic.engine.rules.position import Position
from qubic.engine.textbook import Outcome, TurnGame


def in_rounds(
    search: Callable[[float, int | None], Outcome], position: Position, method: Method
) -> Outcome:
    """Call `search` with each depth that the method tries, and the best move of the one before."""
    if "deepening" not in method.techniques:
        return search(method.depth or inf, None)
    last = last_round(position, method)
    value, move = search(min(1, last), None)
    for depth in range(2, last + 1):
        if is_decided(value):
            break
        value, move = search(depth, move)
    return value, move


def last_round(position: Position, method: Method) -> int:
    empty = 0 if position.is_over else position.empty_count
    return min(method.depth or empty, empty)


def is_decided(value: float) -> bool:
    """Whether it is a forced win or loss, which looking further can't change."""
    return abs(value) >= 1


class Favouring:
    """`game` for one search, in which the root tries `favourite` first."""

    def __init__(self, game: TurnGame, favourite: int | None) -> None:
        self.play, self.undo, self.value = game.play, game.undo, game.value
        self._game, self._favourite = game, favourite

    def moves(self) -> Sequence[int]:
        moves, favourite = self._game.moves(), self._favourite
        if favourite is None:
            return moves
        self._favourite = None  # The root is the first to ask.
        return [favourite, *(move for move in moves if move != favourite)]
