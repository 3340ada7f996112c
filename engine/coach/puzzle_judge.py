"""Judges an answer to a puzzle by asking the oracle, so that every right one is accepted."""

from collections.abc import Iterator, Sequence
from itertools import chain

from qubic.engine.budget import Budget
from qubic.engine.coach.oversights import by_lines
from qubic.engine.coach.puzzle_task import DEFEND, GUARD, PARRY, WIN, Exercise, Point, Theme
from qubic.engine.errors import QubicError
from qubic.engine.problems import Problem
from qubic.engine.rules.position import Position, Side
from qubic.engine.rules.threats import playable_threats
from qubic.engine.solve.oracle import Oracle

_COUNTER_ATTACK = 2
"""A wrong move that loses within this many moves is refuted by that loss."""
_NODES_TO_BE_DISCREET = 30_000
_NODES_TO_REFUSE_A_THREAT = 100_000


class Judge:
    """Lengths count one side's own moves. Every answer is exact, or raises `OutOfBudget`."""

    def __init__(self, oracle: Oracle, budget: Budget) -> None:
        self._oracle, self._budget = oracle, budget
        self._unguarded: set[tuple[tuple[int, int], str, int]] = set()

    def wins(self, position: Position, side: Side, length: int) -> bool:
        return self._oracle.wins_within(position, side, length, self._budget)

    def distance(self, position: Position, side: Side, most: int) -> int | None:
        """The fewest moves in which `side` forces a win; None if that is more than `most`."""
        return next((moves for moves in range(most + 1) if self.wins(position, side, moves)), None)

    def verdict(self, after: Position, kind: str, length: int) -> tuple[bool, list[int]]:
        """Whether the last move was right, and its longest defence or else its refutation."""
        opponent = after.to_move
        solver = opponent.other
        if kind == DEFEND:
            loss = self._winning_line(after, opponent, length)
            return not loss, loss
        if kind != WIN:
            return self._guarded(after, kind, length)
        if after.is_over:
            return after.winner is solver, []
        if (distance := self.distance(after, solver, length - 1)) is not None:
            return True, self._holding(after, distance - 1)
        loss = self._winning_line(after, opponent, _COUNTER_ATTACK)
        return False, loss or (self._holding(after, length - 1) if length > 1 else [])

    def discreet(self, after: Position, kind: str, length: int, line: list[int]) -> list[int]:
        """The refutation `line`, or another, that doesn't start with a right answer to the puzzle.

        It is empty if none is found soon.
        """
        before = after.rewind(len(after.moves) - 1)
        with self._budget.part(1, _NODES_TO_BE_DISCREET):
            for each in chain([line], self._refutations(after, kind, length, line)):
                if each[0] not in before.legal_moves():
                    return each
                if not self._is_right(before.play(each[0]), kind, length):
                    return each
        return []

    def _is_right(self, after: Position, kind: str, length: int) -> bool:
        if kind == WIN:
            return self.wins(after, after.to_move.other, length - 1)
        if kind == DEFEND:
            return not self.wins(after, after.to_move, length)
        return self._guarded(after, kind, length)[0]

    def _refutations(
        self, after: Position, kind: str, length: int, line: list[int]
    ) -> Iterator[list[int]]:
        """Those that start otherwise than `line`."""
        opponent = after.to_move
        if most := moves_to_lose(after, line):
            most = most if kind == WIN else max(most, length)
            for cell in _threats_first(after):
                if cell != line[0] and self.wins(after.play(cell), opponent, most - 1):
                    yield [cell, *self._winning_line(after.play(cell), opponent, most - 1)]
        elif kind == WIN:
            for cell in by_lines(after):
                if cell != line[0] and not self.wins(after.play(cell), opponent.other, length - 1):
                    yield [cell]

    def solution(
        self, position: Position, kind: str, length: int, favourite: int | None = None
    ) -> list[int]:
        side = position.to_move
        if kind == WIN:
            line = self._winning_line(position, side, length)
        elif kind != DEFEND:
            line = self._guard(position, kind, length, favourite)
        else:
            cells = position.legal_moves()
            safe = [
                cell for cell in cells if not self.wins(position.play(cell), side.other, length)
            ]
            line = safe if len(safe) == 1 else []
        if not line:
            raise QubicError(Problem.NOT_A_PUZZLE)
        return line

    def point(self, exercise: Exercise, line: Sequence[int]) -> Point:
        """What a whole solution of a `WIN` or a `DEFEND` turns on."""
        start, length = exercise.start, exercise.length
        if exercise.kind == DEFEND:
            return Point(self._theme_of_defence(start, line[0], length), line[0])
        side, positions = start.to_move, start.along(line)
        quiet = [
            (line[ply], after, length - 1 - ply // 2)
            for ply in range(0, len(line) - 1, 2)
            if not playable_threats(after := positions[ply + 1], side)
        ]
        # Without gravity a move never hurts whoever makes it.
        for cell, after, left in quiet if start.board.gravity else ():
            if not self.wins(_passed(after), side, left):
                return Point(Theme.ZUGZWANG, cell)
        if quiet:
            return Point(Theme.QUIET_MOVE, quiet[0][0])
        return Point(Theme.FORCED_SEQUENCE if line[3:] else Theme.DOUBLE_THREAT, line[0])

    def _theme_of_defence(self, start: Position, cell: int, length: int) -> Theme:
        side = start.to_move
        if start.board.gravity and not self.wins(_passed(start), side.other, length):
            return Theme.ZUGZWANG
        return Theme.FORCED_SEQUENCE if playable_threats(start.play(cell), side) else Theme.BLOCK

    def _guarded(self, after: Position, kind: str, length: int) -> tuple[bool, list[int]]:
        """A threat that only puts the danger off is blocked, and right while a guard remains."""
        if loss := self._danger(after, kind, length):
            return False, loss
        if blocked := self._put_off(after, kind, length):
            is_right = True  # until it is proved to lose
            with self._budget.part(1, _NODES_TO_REFUSE_A_THREAT):
                is_right = bool(self._guard(blocked, kind, length))
            return is_right, [blocked.moves[-1]]
        return True, []

    def _guard(
        self, position: Position, kind: str, length: int, favourite: int | None = None
    ) -> list[int]:
        """A move that ends the danger, or else threats and their blocks that lead to one.

        It is empty only if every move loses.
        """
        if (key := (position.sides, kind, length)) in self._unguarded:
            return []
        delays = []
        for cell in sorted(by_lines(position), key=lambda cell: cell != favourite):
            after = position.play(cell)
            if self._danger(after, kind, length):
                continue
            if (blocked := self._put_off(after, kind, length)) is None:
                return [cell]
            delays.append(blocked)
        for blocked in delays:
            if rest := self._guard(blocked, kind, length):
                return [*blocked.moves[-2:], *rest]
        self._unguarded.add(key)
        return []

    def _danger(self, position: Position, kind: str, length: int) -> list[int]:
        """The mover's win, of the sort that the other side was to prevent."""
        if kind == GUARD or position.is_over:
            return self._winning_line(position, position.to_move, length)
        forced = self._oracle.solvers(position.board).forced
        return list(forced.win(*position.sides, self._budget, shortest=True) or ())

    def _put_off(self, after: Position, kind: str, length: int) -> Position | None:
        """The position once the last move's threat is blocked, if the danger is still there."""
        threats = [] if after.is_over else playable_threats(after, after.to_move.other)
        if len(threats) != 1 or (kind, length) == (GUARD, 1):
            return None
        blocked = after.play(threats[0])
        if blocked.is_over or self._danger(blocked, PARRY, length):
            return None  # The threat began a win of one's own.
        return blocked if self._danger(_passed(blocked), kind, length) else None

    def _winning_line(self, position: Position, side: Side, most: int) -> list[int]:
        """The fastest win against the longest defence; empty if it takes more than `most`."""
        line: list[int] = []
        while left := self.distance(position, side, most):
            if position.to_move is side:
                cells = _threats_first(position)
                cell = next(
                    each for each in cells if self.wins(position.play(each), side, left - 1)
                )
            else:
                [cell] = self._holding(position, left - 1)
            line.append(cell)
            position = position.play(cell)
        return line

    def _holding(self, position: Position, moves: int) -> list[int]:
        """A move after which the other side has no win within `moves`, if there is one."""
        for cell in by_lines(position):
            if not self.wins(position.play(cell), position.to_move.other, moves):
                return [cell]
        return []


def moves_to_lose(after: Position, refutation: Sequence[int]) -> int:
    """How many of its own moves the side to move wins in, along `refutation`; 0 if it doesn't."""
    end = after.along(refutation)[-1]
    return (len(refutation) + 1) // 2 if end.winner is after.to_move else 0


def _threats_first(position: Position) -> Iterator[int]:
    """A forcing win is easier to follow than a quiet one, and quicker to prove."""
    quiet = []
    for cell in by_lines(position):
        after = position.play(cell)
        if after.is_over or playable_threats(after, position.to_move):
            yield cell
        else:
            quiet.append(cell)
    yield from quiet


def _passed(position: Position) -> Position:
    """The same pieces, with the other side to move."""
    return Position.set_up(position.board, position.stones, position.to_move.other)
