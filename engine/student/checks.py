"""What a student's code may do and return, and where in it an error arose."""

from collections.abc import Callable
from numbers import Real
from traceback import walk_tb

from qubic.engine.errors import QubicError, excerpt
from qubic.engine.lab.game import LabGame
from qubic.engine.lab.method import Method
from qubic.engine.problems import Problem
from qubic.engine.rules.position import Position

Guess = Callable[[Position], float]
"""What an unfinished game is worth to the side to move."""


def checked_guess(returned: object, name: str) -> float:
    """What the evaluation called `name` returned, if it is a guess. Raises `QubicError`."""
    if isinstance(returned, Real) and returned < 1 and not returned <= -1:
        return float(returned)
    if isinstance(returned, str):
        raise QubicError(Problem.GUESS_IS_TEXT, name=name, text=excerpt(returned))
    raise QubicError(Problem.NOT_A_GUESS, name=name, text=excerpt(repr(returned)))


def line_of(error: BaseException, file: str) -> int | None:
    """The last line of `file` that led to `error`, if any did."""
    if isinstance(error, SyntaxError) and error.filename == file:
        return error.lineno
    frames = walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == file]
    return lines[-1] if lines else None


class CheckedGame(LabGame):
    """Refuses illegal moves. With `guess`, that function values the unfinished games."""

    def __init__(self, position: Position, method: Method, guess: Guess | None) -> None:
        super().__init__(position, method)
        self._path = [position]
        self._guess = guess

    def play(self, move: int) -> None:
        self._path.append(self._path[-1].play(move))
        super().play(move)

    def undo(self) -> None:
        if len(self._path) == 1:
            raise QubicError(Problem.NO_MOVE_TO_UNDO)
        self._path.pop()
        super().undo()

    def value(self) -> float:
        position = self._path[-1]
        if self._guess is None or position.is_over:
            return super().value()
        guess = self._guess(position)
        return guess if position.to_move is self._path[0].to_move else 0 - guess
