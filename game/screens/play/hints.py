"""What the coach adds to a game: threats on the board, and a hint in steps."""

from functools import lru_cache

from qubic.engine.coach.hint import Hint
from qubic.engine.rules.board import Line
from qubic.engine.rules.position import Position
from qubic.engine.rules.threats import threat_lines
from qubic.engine.service.jobs.hint import FindHint
from qubic.game.context import Context
from qubic.game.text import hints, play
from qubic.game.view import Mark
from qubic.game.view.scene import numbered_ghosts

_IDEA, _CELL, _SEQUENCE = 1, 2, 3


@lru_cache(maxsize=2)
def threat_marks(position: Position) -> tuple[tuple[Mark, ...], tuple[Line, ...]]:
    """A label on each cell that would win for either side, the mover's first, and their lines."""
    if position.is_over:
        return (), ()
    sides = position.to_move, position.to_move.other
    threats = [(cell, side) for side in sides for cell in position.threats(side)]
    marks = tuple(Mark(cell, side, "label", play.threat_label(side)) for cell, side in threats)
    return marks, tuple(line for threat in threats for line in threat_lines(position, *threat))


class Hinting:
    """For one position: first the idea, then the cell, then the whole sequence."""

    def __init__(self, context: Context, position: Position) -> None:
        self.position = position
        self._context = context
        self._step = _IDEA
        self._found: Hint | None = None
        self._error = ""
        self.task = context.engine.ask(FindHint(position), self._hear, on_error=self._fail)

    def advance(self) -> None:
        if self._found:
            self._step = min(self._step + 1, self._last_step(self._found))
        self._context.host.announce(self.text)

    @property
    def text(self) -> str:
        if (found := self._found) is None:
            return self._error or hints.LOOKING
        if self._step == _IDEA:
            return hints.first_step(self.position, found)
        if self._step == _CELL:
            return hints.the_move(self.position.board, found)
        return hints.the_sequence(self.position, found)

    @property
    def marks(self) -> tuple[Mark, ...]:
        if self._found is None or self._step == _IDEA:
            return ()
        mover, line = self.position.to_move, self._found.moves
        if self._step == _SEQUENCE:
            return numbered_ghosts(mover, line)
        return Mark(line[0], mover, "ring"), Mark(line[0], mover, "ghost")

    @staticmethod
    def _last_step(found: Hint) -> int:
        return _SEQUENCE if found.moves[1:] else _CELL

    def _hear(self, hint: Hint) -> None:
        self._found = hint
        self._context.host.announce(self.text)

    def _fail(self, why: str) -> None:
        self._error = hints.none(why)
        self._context.host.announce(self.text)
