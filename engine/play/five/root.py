"""The moves of the position that is searched, kept with the best first."""

from qubic.engine.play.five.tree import Tree
from qubic.engine.play.scores import DECISIVE, WIN
from qubic.engine.rules.position import Position
from qubic.engine.solve.threats.judge import Judge
from qubic.engine.solve.threats.patterns import FIVE, FORK, FOUR, Patterns

# In the tree's points of depth.
_LATER = 4  # what a move loses by not being the best so far
_SLACK = 14  # a later move that would overdraw the depth by more is left out

_DEFENCES = 40  # the most moves tried where all of them lose


class Root:
    def __init__(
        self, patterns: Patterns, judge: Judge, position: Position, bonuses: dict[int, int]
    ) -> None:
        """`bonuses` has each move that may be chosen, and what to add to its score."""
        self._patterns, self._bonuses = patterns, bonuses
        self._side = side = int(position.to_move)
        self._stones, self._codes = patterns.of(position)
        before, self._last = (-1, -1, *position.moves)[-2:]
        mine, theirs, threats, dangers = patterns.planes(self._codes, side)
        self._appeals = judge.appeals(mine, theirs, FORK in dangers, self._last, before)
        self.score = 0
        """Of the first move, in the judge's units."""
        self.is_obvious = FIVE in threats or FIVE in dangers or FORK in threats
        self.cells = list(bonuses)
        if self.is_obvious:
            cells = threats.find(FIVE), dangers.find(FIVE), threats.find(FORK)
            self.cells = [next(cell for cell in cells if cell >= 0)]
        elif FORK in dangers:
            stops = patterns.fork_defences(self._stones, dangers, (1 - side) * patterns.size)
            cells_left = [cell for cell in bonuses if stops >> cell & 1 or threats[cell] >= FOUR]
            self.cells = cells_left or [dangers.find(FORK)]
        self.cells.sort(key=self._appeals.__getitem__, reverse=True)

    def deepen(self, tree: Tree, depth: int) -> None:
        """Search to `depth`. If the budget runs out, the first move is still the best so far.

        Where every move loses, the order stays: the one that looked best hides its loss best.
        """
        cells, bonuses = self.cells, self._bonuses
        top = max(map(self._appeals.__getitem__, cells))
        best = self.value(tree, cells[0], depth, -WIN, WIN)
        self.score = best
        for index, cell in enumerate(cells[1:], start=1):
            left = depth - top + self._appeals[cell] - _LATER
            if best > DECISIVE or (left < -_SLACK and (best > -DECISIVE or index > _DEFENCES)):
                continue
            to_beat = best + bonuses[cells[0]] - bonuses[cell] if best > -DECISIVE else -DECISIVE
            if self.value(tree, cell, left, to_beat, to_beat + 1) <= to_beat:
                continue
            if (score := self.value(tree, cell, depth, to_beat, WIN)) > to_beat:
                self.score = best = score
                cells.remove(cell)
                cells.insert(0, cell)
        tree.settle()

    def value(self, tree: Tree, cell: int, depth: int, alpha: int, beta: int) -> int:
        patterns, other = self._patterns, 1 - self._side
        move = cell + self._side * patterns.size
        placed = self._stones | patterns.bits[move]
        after = patterns.after(self._stones, self._codes, move)
        return -tree.value(placed, after, other, depth, 1, -beta, -alpha, cell, self._last)
