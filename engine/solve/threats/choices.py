"""Which moves an attacker tries, and which answers to them matter."""

from collections.abc import Callable
from itertools import compress

from qubic.engine.rules.bits import cells_of
from qubic.engine.solve.threats.fours import Fours
from qubic.engine.solve.threats.judge import Judge
from qubic.engine.solve.threats.patterns import (
    FIVE,
    FORK,
    FOUR,
    FOUR_THREE,
    PROMISE,
    Patterns,
)
from qubic.engine.solve.threats.shapes import Shape

NEVER = 1 << 30
CELLS = 512
"""More than any board has."""

# The terms of a node's cost.
_ANSWER = 10  # an answer that has not been looked at, in an even position
_DOUBT = 40  # an attacking move in an even position
_DOUBLING = 200  # the defender's worth that doubles each of those
_MOST_WORTH = 350
_SHORTFALL = 3  # each point by which a move's appeal trails the best
_QUIET = 40  # points of appeal off a move that makes neither a three nor a four
_HINT = 10  # points of appeal for the move that beat the previous answer

_FOURS_AFTER_A_PASS = 2
_BUILDS = bytes(PROMISE[Shape.THREE]).ljust(256, b"\1")


class Node:
    """A position. `cost` guesses the work left: 0 once it is won, and `NEVER` once given up."""

    __slots__ = ("cell", "cost", "plies")

    def __init__(self, cost: int) -> None:
        self.cost, self.cell, self.plies = cost, -1, 0


class Attack(Node):
    """The attacker is to move. Once it is won, `cell` is the winning move."""

    __slots__ = ("tried", "untried")

    def __init__(self, cost: int = _ANSWER) -> None:
        self.cost, self.cell, self.plies = cost, -1, 0
        self.tried: list[tuple[int, int, Defence]] = []
        self.untried: list[int] | None = None
        """Each move as its handicap times `CELLS`, plus its cell. The best is last."""


class Defence(Node):
    """The defender is to move. `cell` is the answer that has lasted longest."""

    __slots__ = ("hint", "untried", "weight")

    def __init__(self, cost: int) -> None:
        self.cost, self.cell, self.plies = cost, -1, 0
        self.hint, self.weight = -1, _ANSWER
        self.untried: list[int] | None = None
        """The answers that are not beaten yet, the best last."""


class Choices:
    """Opens nodes for one attacker. `last` and `before` are the latest cells played, or -1."""

    def __init__(
        self, patterns: Patterns, judge: Judge, side: int, visit: Callable[[], None]
    ) -> None:
        self._patterns, self._judge, self._side = patterns, judge, side
        self._own, self._enemy = side * patterns.size, (1 - side) * patterns.size
        self._fours = Fours(patterns, visit)
        self._cells = range(patterns.size)

    def moves(
        self, node: Attack, stones: int, codes: int, last: int, before: int, hint: int
    ) -> list[int]:
        """The moves to try. If one wins at once, the node is marked as won."""
        mine, theirs, threats, dangers = self._patterns.planes(codes, self._side)
        if FIVE in threats:
            node.cost, node.cell, node.plies = 0, threats.find(FIVE), 1
            return []
        if FIVE in dangers:
            return [dangers.find(FIVE)] if dangers.count(FIVE) == 1 else []
        if FORK in threats:
            node.cost, node.cell, node.plies = 0, threats.find(FORK), 3
            return []
        if FORK in dangers:
            defences = self._patterns.fork_defences(stones, dangers, self._enemy)
            cells = list({*cells_of(defences), *self._fours.cells(threats)})
        else:
            cells = list(compress(self._cells, mine.translate(_BUILDS)))
        if not cells:
            return []
        appeals = self._judge.appeals(mine, theirs, False, last, before)
        ranks = [
            appeals[cell] + _HINT * (cell == hint) - _QUIET * (not threats[cell]) for cell in cells
        ]
        handicap = _SHORTFALL * max(ranks)
        worth = self._judge.worth(mine, theirs, threats, dangers)
        handicap += int(_DOUBT * 2 ** (-max(-_MOST_WORTH, worth) / _DOUBLING))
        pairs = zip(ranks, cells, strict=True)
        return sorted([(handicap - _SHORTFALL * a) * CELLS + cell for a, cell in pairs])[::-1]

    def answers(self, node: Defence, stones: int, codes: int, last: int, before: int) -> list[int]:
        """Every answer but those that lose within `node.plies`, which this sets.

        The node is given up if the attacker threatens nothing, or the defender is quicker.
        """
        patterns = self._patterns
        mine, theirs, threats, dangers = patterns.planes(codes, self._side)
        if FIVE in threats and FIVE not in dangers:
            node.plies, node.cell = 2, threats.find(FIVE)
            return [node.cell] if threats.count(FIVE) == 1 else []
        if FIVE in dangers or FORK in dangers:
            threat = None
        elif FORK in threats:
            node.cell = threats.find(FORK)
            threat = 3, patterns.fork_defences(stones, threats, self._own)
        elif FOUR in threats or FOUR_THREE in threats:
            threat = self._fours.win(stones, codes, self._side, mine, threats, _FOURS_AFTER_A_PASS)
        else:
            threat = None
        if threat is None:
            node.cost = NEVER
            return []
        node.plies = threat[0] + 1
        worth = self._judge.worth(theirs, mine, dangers, threats)
        node.weight = int(_ANSWER * 2 ** (min(_MOST_WORTH, worth) / _DOUBLING)) + 1
        appeals = self._judge.appeals(theirs, mine, True, last, before)
        return sorted({*cells_of(threat[1]), *self._fours.cells(dangers)}, key=appeals.__getitem__)
