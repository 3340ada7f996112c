"""What the searches by proof numbers share: their roots, their tables and the use of zones."""

from abc import ABC, abstractmethod
from contextlib import suppress
from weakref import WeakValueDictionary

from qubic.engine.budget import Budget, OutOfBudget
from qubic.engine.errors import BoardError
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position
from qubic.engine.solve.forced.solver import ANY_LENGTH, ForcedSolver
from qubic.engine.solve.proof import UNKNOWN, Proof, Value, sequence_proof
from qubic.engine.solve.prover.keys import Keys
from qubic.engine.solve.prover.nodes import NEVER, Attack, Defence
from qubic.engine.solve.prover.zones import Sequence, Sequences, zone

# Other work is charged as the nodes of a forced sequence that take as long.
ZONE_NODES = 2
_SCANNED_PER_NODE = 48

_MOST_REPLAYS = 16
_MOST_WINS = 100_000
_MOST_OPEN = 20_000
_MOST_OPEN_CELLS = 64 * _MOST_OPEN


class _Full(Exception):
    """The open nodes have reached their limit."""


class ProofSearch(ABC):
    """Proves wins and losses on one board without gravity. It never raises `OutOfBudget`.

    `UNKNOWN` says nothing about the position. Wins are remembered, and a call for the same
    position as the last goes on where that one stopped. It ignores a limit on depth.
    """

    def __init__(self, board: Board) -> None:
        if board.gravity:
            # Not for players: only a script picks its own solver.
            raise BoardError("The prover works only on boards without gravity.")
        self.board = board
        self._whole = (1 << board.size) - 1
        self._forced = ForcedSolver(board)
        self._tallies = self._forced.tallies
        self._keys = Keys(board)
        self._sequences = Sequences(self._tallies, board.size)
        self._most_open = min(_MOST_OPEN, _MOST_OPEN_CELLS // board.size)
        self._wins: dict[int, tuple[int, int, int]] = {}  # cell in the key's image, plies, work
        self._open: WeakValueDictionary[int, Attack] = WeakValueDictionary()
        self._attack_root: Attack | None = None
        self._defence_root: Defence | None = None
        self._budget: Budget

    def clear(self) -> None:
        """Forget everything, so that a search under a limit on nodes repeats exactly."""
        self._forced.clear()
        self._sequences.clear()
        self._wins.clear()
        self._drop_open_nodes()

    def win(self, position: Position, budget: Budget) -> Proof:
        """A win for the side to move, or `UNKNOWN`. Its line is a forced sequence, or one move."""
        if position.is_over:
            return UNKNOWN
        own, enemy = position.sides
        self._budget = budget
        with suppress(OutOfBudget):
            attack, defence = self._tallies.of(own, enemy)
            if line := self._forced.within(own, enemy, attack, defence, ANY_LENGTH, budget):
                return sequence_proof(line)
            key, way, symmetric = self._keys.of(own, enemy)
            while key not in self._wins:
                self._attack_root = root = self._node(own, enemy, key, way, symmetric)
                try:
                    self._attack(root, NEVER, -1)
                except _Full:
                    self._drop_open_nodes()
                if root.cost >= NEVER:
                    return UNKNOWN
            cell, plies, _ = self._wins[key]
            return Proof(Value.WIN, plies, line=(way.index(cell),))
        return UNKNOWN

    def loss(self, position: Position, budget: Budget) -> Proof:
        """A loss for the side to move, with the move that took most work to beat, or `UNKNOWN`."""
        if position.is_over:
            return UNKNOWN if position.winner is None else Proof(Value.LOSS, 0, shortest=True)
        enemy, own = position.sides
        self._budget = budget
        with suppress(OutOfBudget):
            while True:
                root = self._defence_root
                if root is None or (root.own, root.enemy) != (own, enemy):
                    self._defence_root = root = Defence(own, enemy)
                try:
                    if 0 < root.cost < NEVER:
                        self._defend(root, NEVER)
                except _Full:
                    self._drop_open_nodes()
                    continue
                if root.cost:
                    break
                return Proof(Value.LOSS, root.plies + 1, root.plies == 1, (root.hardest[2],))
        return UNKNOWN

    @abstractmethod
    def _attack(self, node: Attack, limit: int, hint: int) -> None:
        """Search until the node is proved, or costs `limit` or more. `hint` won nearby."""

    @abstractmethod
    def _defend(self, node: Defence, limit: int) -> None:
        """Search until the node is proved, or costs `limit` or more."""

    def _check_room(self) -> None:
        if len(self._open) > self._most_open:
            raise _Full

    def _record_win(self, node: Attack, best: Defence) -> None:
        if len(self._wins) >= _MOST_WINS:
            self._wins.clear()
        self._wins[node.key] = node.way[best.cell], best.plies + 2, node.work
        node.cost, node.tried, node.untried = 0, [], None

    def _drop_open_nodes(self) -> None:
        self._open = WeakValueDictionary()
        self._attack_root = self._defence_root = None

    def _node(
        self, own: int, enemy: int, key: int, way: tuple[int, ...], symmetric: bool
    ) -> Attack:
        """The open node for a position that is not among the wins. It may be a twin's."""
        node = self._open.get(key)
        if node is None or not node.cost:
            node = self._open[key] = Attack(own, enemy, key, way, symmetric)
        return node

    def _settle(self, node: Defence, cell: int, key: int, way: tuple[int, ...] | None) -> bool:
        """Strike off the answer at `cell` if the table has a win after it."""
        if key not in self._wins:
            return False
        move, plies, work = self._wins[key]
        node.standing ^= 1 << cell
        node.beaten(cell, plies, work)
        if way:
            node.hint = way.index(move)
        return True

    def _replay(self, node: Defence, defence: int, free: int) -> bool:
        """Narrow the answers by the known sequences, if any of them wins here."""
        lines = self._sequences.fitting(node.own, node.enemy)[:_MOST_REPLAYS]
        self._budget.charge(len(self._sequences) // _SCANNED_PER_NODE + ZONE_NODES * len(lines))
        for line in lines:
            if free & ~(cells := self._spoilers(defence, line)):
                free &= cells
                node.beaten(line[0], len(line))
                node.untested = free
        return node.untested is not None

    def _spoilers(self, defence: int, line: Sequence) -> int:
        """The answers that `line` may not beat: its zone or, if it has none, every cell."""
        cells = zone(self._tallies, defence, line)
        return self._whole if cells is None else cells
