"""A line of play over a puzzle's board: all of it at once, or one move at a time."""

from dataclasses import dataclass, replace
from functools import cached_property

from qubic.engine.rules.board import Line
from qubic.engine.rules.position import Position
from qubic.engine.rules.threats import playable_threats, threat_lines
from qubic.game.text import puzzles
from qubic.game.view import Mark
from qubic.game.view.scene import numbered_ghosts


@dataclass(frozen=True)
class Walk:
    start: Position
    moves: tuple[int, ...] = ()
    at: int = 0
    """How many of the moves are on the board. Before the first, they are numbered pieces."""

    @cached_property
    def _positions(self) -> list[Position]:
        return self.start.along(self.moves)

    @property
    def position(self) -> Position:
        return self._positions[self.at]

    @property
    def has_steps(self) -> bool:
        return len(self.moves) > 1

    def stepped(self, by: int) -> "Walk":
        return replace(self, at=max(0, min(self.at + by, len(self.moves))))

    @property
    def caption(self) -> str:
        return puzzles.step(self.position, self.at, len(self.moves)) if self.at else ""

    @property
    def _is_long(self) -> bool:
        return len(self.moves) > puzzles.LONGEST_LINE_AT_ONCE

    @property
    def marks(self) -> tuple[Mark, ...]:
        if self.at:
            return ()
        return numbered_ghosts(self.start.to_move, self.moves[:1] if self._is_long else self.moves)

    @property
    def lines(self) -> tuple[Line, ...]:
        """The line that the numbered pieces finish, or the threats of the move just made."""
        if not self.at:
            return self._positions[-1].winning_lines if self.moves and not self._is_long else ()
        position, mover = self.position, self.position.to_move.other
        threats = () if position.is_over else playable_threats(position, mover)
        return tuple(line for cell in threats for line in threat_lines(position, cell, mover))
