"""A recorder that also sees the table, the symmetry and the last round's best move at work."""

from collections.abc import Callable, Sequence
from math import inf

from qubic.engine.budget import Budget
from qubic.engine.lab.deepening import Favouring
from qubic.engine.lab.memo import Entry, Memo, TableCounter
from qubic.engine.lab.tree.node import Node, Source
from qubic.engine.lab.tree.numbers import Path
from qubic.engine.lab.tree.recorder import Recorder
from qubic.engine.lab.tree.transcript import Transcript
from qubic.engine.lab.zobrist import KeyedGame
from qubic.engine.textbook import Outcome, TurnGame


class TechniqueRecorder(Recorder, TableCounter):
    """With a `table`, the search is `Memo`'s. Without, the root tries `favourite` first."""

    def __init__(
        self,
        game: TurnGame,
        top: Node,
        opens: Callable[[Path], bool],
        budget: Budget,
        report: Callable[[], None],
        table: Transcript | None,
        favourite: int | None = None,
    ) -> None:
        self._favourite = None if table else favourite
        played = game if self._favourite is None else Favouring(game, favourite)
        super().__init__(played, top, opens, budget, report)
        self._table, self._twins = table, 0
        self._keyed = game if isinstance(game, KeyedGame) else None
        if self._keyed:
            self.key = self._keyed.key
        self._numbers, self._move = [0], 0
        """Those of the nodes on the present line, and the last move played."""

    def visit(self, alpha: float = -inf, beta: float = inf) -> None:
        super().visit(alpha, beta)
        if self._table:
            self._table.note_visit(self._numbers[-1], self._move)
        self._numbers.append(self.nodes)

    def play(self, move: int) -> None:
        super().play(move)
        self._move = move

    def undo(self) -> None:
        super().undo()
        self._numbers.pop()

    def moves(self) -> Sequence[int]:
        moves = super().moves()
        twins = self._keyed.twins() if self._keyed else {}
        self._twins += len(twins)
        if (node := self._here()) and (children := node.children):
            children[0].favoured = not node.path and self._favourite is not None
            for move, first in twins.items():
                children.append(Node((*node.path, len(children)), move, "twin", twin_of=first))
        return moves

    def favour(self, move: int) -> None:
        if (node := self._here()) and (children := node.children):
            children.sort(key=lambda child: child.move != move)
            children[0].favoured = True
            for index, child in enumerate(children):
                child.path = (*node.path, index)

    def hit(self, entry: Entry, value: float) -> None:
        super().hit(entry, value)
        self._best[-1] = value
        self._prunings += entry.lower != entry.upper  # It stands for a search that was pruned.
        if (node := self._here()) and self._table:
            line, own = self._table.line(entry.source), self._table.line(node.number)
            mirrored = any(set(line[side::2]) != set(own[side::2]) for side in (0, 1))
            node.source = Source(entry.source, line, mirrored)

    def _counts(self) -> tuple[int, int, int, int]:
        return self.nodes, self.cutoffs, self.hits, self._twins

    def _run(self, algorithm: str, depth: float) -> Outcome:
        if self._table is None:
            return super()._run(algorithm, depth)
        top, memo = self._top, Memo(self, self, algorithm == "alphabeta", self._table)
        return memo.search(depth, top.maximizing, top.alpha, top.beta)
