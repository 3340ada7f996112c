"""One search by one method, counted."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from math import inf

from qubic.engine import textbook
from qubic.engine.budget import Budget, OutOfBudget
from qubic.engine.lab.deepening import Favouring, in_rounds
from qubic.engine.lab.estimate import estimate
from qubic.engine.lab.game import LabGame
from qubic.engine.lab.memo import Memo, Table, TableCounter
from qubic.engine.lab.method import Method
from qubic.engine.lab.zobrist import KeyedGame, keyed
from qubic.engine.rules.position import Position
from qubic.engine.textbook import Counter, Outcome, TurnGame

__all__ = ["Run", "Search", "estimate", "make_game", "run"]

Search = Callable[[TurnGame, Counter, float], Outcome]


@dataclass(frozen=True)
class Run:
    """The value is for the side to move. Cut short, a run has no move or value, and its counts
    are only "at least"."""

    move: int | None
    value: float | None
    nodes: int
    cutoffs: int
    hits: int
    seconds: float
    finished: bool


def make_game(position: Position, method: Method) -> TurnGame:
    """The position with the method's scores, evaluation, ordering and symmetry. Moves are cells."""
    game = LabGame(position, method)
    return KeyedGame(game, position, method) if "symmetry" in method.techniques else game


def run(
    position: Position,
    method: Method,
    budget: Budget,
    on_progress: Callable[[Callable[[], Run]], None] = lambda so_far: None,
    *,
    game: TurnGame | None = None,
    search: Search | None = None,
) -> Run:
    """Search until done or out of budget. The counts are this run's own.

    `on_progress` is called often, with a function that gives the counts so far.
    A student's `game` stands in for `LabGame`, and their `search` for the algorithm and its table.
    """
    started, memo = budget.seconds, None

    def so_far(outcome: Outcome | None = None) -> Run:
        value, move = outcome or (None, None)
        hits, seconds = meter.hits, budget.seconds - started
        return Run(move, value, meter.nodes, meter.cutoffs, hits, seconds, outcome is not None)

    def one_round(depth: float, favourite: int | None) -> Outcome:
        if memo:  # The table holds the favourite move of every position.
            return memo.search(depth)
        return algorithm(
            played if favourite is None else Favouring(played, favourite), meter, depth
        )

    # A node's cost grows with the board. These strides take a few milliseconds at the most.
    stride = max(4, (1024 if method.techniques else 8192) // position.board.size)
    meter = _Meter(budget, 1 if game or search else stride, lambda: on_progress(so_far))
    algorithm: Search = search or getattr(textbook, method.algorithm)
    played: TurnGame = game or LabGame(position, method)
    outcome = None
    with suppress(OutOfBudget):
        budget.check()
        played = keyed(played, position, method)
        if "table" in method.techniques and search is None:
            assert isinstance(played, KeyedGame)
            memo = Memo(played, meter, method.algorithm == "alphabeta", Table())
        outcome = in_rounds(one_round, position, method)
    budget.nodes += meter.nodes - meter.charged
    return so_far(outcome)


class _Meter(TableCounter):
    """Charges its nodes to a budget, a stride at a time."""

    def __init__(self, budget: Budget, stride: int, report: Callable[[], None]) -> None:
        super().__init__()
        self.charged = self._due = 0
        self._budget, self._stride, self._report = budget, stride, report

    def visit(self, alpha: float = -inf, beta: float = inf) -> None:
        if self.nodes >= self._due:
            owed, self.charged = self.nodes - self.charged, self.nodes
            self._budget.charge(owed)
            self._due = self.nodes + self._budget.stride(self._stride)
            self._report()
        self.nodes += 1
