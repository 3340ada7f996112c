"""A student's own search or evaluation, run in the lab with every step checked."""

from collections.abc import Callable, Sequence
from functools import partial
from inspect import signature
from math import inf, isfinite
from numbers import Real
from typing import Any

from qubic.engine.budget import OutOfBudget
from qubic.engine.errors import QubicError, quote
from qubic.engine.lab.run import Search
from qubic.engine.student.checks import Guess, checked_guess
from qubic.engine.textbook import Counter, Outcome, TurnGame
from qubic.public import game_at
from qubic.tools.classroom.user_code import load_function, names_a_file

Code = str | Callable[..., Any]
"""One of our names, `file.py:function`, or the function itself."""


def is_own(code: Code) -> bool:
    return callable(code) or names_a_file(code.strip())


def name_of(code: Code) -> str:
    """What rows and errors call it. A `partial` goes by its function's name."""
    if isinstance(code, str):
        return code.strip()
    if isinstance(code, partial):
        return name_of(code.func)
    return str(getattr(code, "__name__", type(code).__name__)).strip("<>")


def function_of(code: Code, *parameters: str) -> Callable[..., Any]:
    """The student's function, which will be called with these arguments."""
    if isinstance(code, str):
        return load_function(code.strip())
    try:
        signature(code).bind(*parameters)
    except TypeError:
        call = f"{name_of(code)}({', '.join(parameters)})"
        raise QubicError(f"{name_of(code)} must be a function to call as {call}.") from None
    except ValueError:  # Some compiled functions don't tell what they take.
        pass
    return code


def load_guess(code: Code) -> Guess:
    """A student's evaluation, which is given a `qubic.Game`."""
    function, name = function_of(code, "game"), name_of(code)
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


def load_search(code: Code) -> Search:
    """A student's search, which is called as the textbook's are."""
    function, name = function_of(code, "state", "counter", "depth"), name_of(code)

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
