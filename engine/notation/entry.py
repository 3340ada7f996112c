"""What the reader makes of one game in a text."""

from typing import NamedTuple

from qubic.engine.errors import NotationError, QubicError
from qubic.engine.notation.record import GameRecord
from qubic.engine.problems import Problem


class Entry(NamedTuple):
    number: int
    """Which game of the text it is, from 1."""
    line: int
    """Where it starts, from 1."""
    form: str
    readings: tuple[GameRecord, ...]
    """One; one for each board, if it could be on several; or none, if it is refused."""
    error: QubicError | None = None
    """An `IN_GAME`, which names the game and the line, and has the rest as its `cause`."""
    warning: QubicError | None = None
    """What the user should hear, though the game was read."""

    def only(self) -> GameRecord:
        """The one reading. Raises the error, or one that lists them."""
        if self.error is not None:
            raise self.error
        if len(self.readings) > 1:
            boards = tuple(game.board for game in self.readings)
            if self.readings[0].moves:
                raise NotationError(Problem.SEVERAL_BOARDS, boards=boards)
            raise NotationError(Problem.POSITION_FITS_SEVERAL, boards=boards)
        return self.readings[0]
