"""A student's own search or evaluation, run in the lab with every step checked."""

from collections.abc import Sequence
from math import inf, isfinite
from numbers import Real

from qubic.engine.budget import OutOfBudget
from qubic.engine.errors import QubicError, quote
from qubic.engine.lab.run import Search
from qubic.engine.student.checks import Guess, checked_guess
from qubic.engine.textbook import Counter, Outcome, TurnGame
from qubic.public import game_at
from qubic.tools.classroom.user_code import load_function


def load_guess(name: str) -> Guess:
    """The evaluation `file.py:function`, which is given a `qubic.Game`."""
    function = load_function(name)
    return lambda position: checked_guess(function(game_at(position)), name)


class _Counted:
    """The game and the counter that a student's search is given. Each move played is a node, so
    that its count is true and its limits hold whether or not it calls `visit`."""

    def __init__(self, game: TurnGame, counter: Counter) -> None:
        self.value, self.cut = game.value, counter.cut
        self.unreturned = 0
        self._game, self._counter = game, counter

    def moves(self) -> Sequence[int]:
        return self._game.moves()

    def play(self, move: int) -> None:
        self._counter.visit()
        self._game.play(move)
        self.unreturned += 1

    def undo(self) -> None:
        self._game.undo()
        self.unreturned -= 1

    def visit(self, alpha: float = -inf, beta: float = inf) -> None:
        """Accepted, so that the textbook's functions run unchanged. `play` has counted the node."""


def load_search(name: str) -> Search:
    """The function `file.py:function`, which is called as the textbook's searches are."""
    function = load_function(name)

    def search(game: TurnGame, counter: Counter, depth: float) -> Outcome:
        counted = _Counted(game, counter)
        counter.visit()
        try:
            answer = function(counted, counted, depth)
        except QubicError as error:
            if isinstance(error.__cause__, OutOfBudget):
                raise OutOfBudget from None
            raise
        if counted.unreturned:
            raise QubicError(f"{name} must undo every move that it plays.")
        match answer:
            case (Real() as value, int() | None as move) if isfinite(value):
                if move is not None and move not in game.moves():
                    raise QubicError(f"{name} chose {move}, which is not among game.moves().")
                return value if isinstance(value, int) else float(value), move
        raise QubicError(f"{name} returned {quote(repr(answer))}, not a finite value and a move.")

    return search
