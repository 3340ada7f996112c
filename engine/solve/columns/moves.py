"""The score of each move in one position, narrowed a probe at a time."""

from contextlib import suppress

from qubic.engine.budget import Budget, OutOfBudget
from qubic.engine.solve.columns.layout import BitLayout
from qubic.engine.solve.columns.parity import FollowUp
from qubic.engine.solve.columns.scores import Bounds, NextTarget, proof_of
from qubic.engine.solve.columns.search import make_probe
from qubic.engine.solve.columns.tables import Tables
from qubic.engine.solve.proof import Proof


class MoveScores:
    """`bounds` holds every legal cell. It starts from the threats and from earlier searches.

    It can take in what was proved elsewhere, and keeps what a search had proved when it ran out.
    """

    def __init__(
        self, layout: BitLayout, tables: Tables, follow_up: FollowUp, mover: int, waiter: int
    ) -> None:
        self._layout, self._tables, self._follow_up = layout, tables, follow_up
        self._sides = mover, waiter
        taken = mover | waiter
        self.left = left = layout.board.size - taken.bit_count()
        self.least = -left
        """What the best move is known to score, though perhaps not which move that is."""
        self.bounds: dict[int, Bounds] = {}
        self._keys: dict[int, int] = {}
        wins, dangers = layout.threats(mover), layout.threats(waiter) & ~taken
        key = layout.key(mover, waiter)
        for column in layout.columns:
            if move := (taken + layout.floor) & column:
                cell, _, kept, _ = layout.moves[left & 1][move]
                if move & wins:
                    self.bounds[cell] = left, left
                elif ((taken | move) + layout.floor) & dangers:
                    self.bounds[cell] = 1 - left, 1 - left
                else:
                    self.bounds[cell] = min(0, 3 - left), max(0, left - 2)
                    self._keys[cell] = key & kept | move
        self._recall()

    @property
    def low(self) -> int:
        """What some known move is proved to score."""
        return max(low for low, _ in self.bounds.values())

    @property
    def high(self) -> int:
        return max(high for _, high in self.bounds.values())

    @property
    def proof(self) -> Proof:
        """Its line is empty while no move is known to keep the value, or to put a loss off most."""
        low, least = self.low, max(self.low, self.least)
        best = max(self.bounds, key=self.bounds.__getitem__)
        line = (best,) if low > 0 or low == least else ()
        return proof_of(least, self.high, self.left, line)

    def reaching(self, target: int) -> list[int]:
        """The cells proved to score `target` or more."""
        return [cell for cell, (low, _) in self.bounds.items() if low >= target]

    def undecided(self, target: int) -> list[int]:
        """The cells that may or may not."""
        return [cell for cell, (low, high) in self.bounds.items() if low < target <= high]

    def learn(self, cell: int, low: int, high: int) -> None:
        known = self.bounds[cell]
        self.bounds[cell] = max(low, known[0]), min(high, known[1])
        rivals = [each for each, (_, most) in self.bounds.items() if most >= self.least]
        if len(rivals) == 1:  # Every other move is ruled out.
            low, high = self.bounds[rivals[0]]
            self.bounds[rivals[0]] = max(low, self.least), high

    def learn_of_position(self, low: int, high: int) -> None:
        self.least = max(self.least, low)
        for cell in self.bounds:
            self.learn(cell, -self.left, high)

    def narrow(self, next_target: NextTarget, budget: Budget) -> None:
        """Probe until `next_target` has no more questions, or the budget runs out."""
        with suppress(OutOfBudget):
            while self.low < self.high:
                if (target := next_target(self.low, self.high, self.left)) is None:
                    break
                target = max(target, self.least)
                self.decide(self.undecided(target), target, budget)

    def decide(self, cells: list[int], target: int, budget: Budget) -> None:
        """Prove that one of these undecided cells reaches `target`, or that none does.

        The mover must have no win at once. Raises `OutOfBudget`.
        """
        layout = self._layout
        probe = make_probe(layout, self._tables, self._follow_up, budget, *self._sides)
        try:
            bound, move = probe(target, sum(layout.bits[cell] for cell in cells))
        finally:
            self._recall()
        if bound >= target:
            self.learn(layout.cell(move), bound, self.left)
        else:
            for cell in cells:
                self.learn(cell, -self.left, bound)

    def _recall(self) -> None:
        for cell, key in self._keys.items():
            if entry := self._tables.bounds[self.left - 1].get(key):
                self.learn(cell, -entry[1], -entry[0])
