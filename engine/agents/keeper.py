"""Connect Four with the opening table: keep the value, and make a lost game hard to win."""

from itertools import count

from qubic.engine.agents.agent import Decision
from qubic.engine.budget import Budget
from qubic.engine.play.search import Search
from qubic.engine.rules.position import Position
from qubic.engine.rules.threats import forced_move, playable_threats
from qubic.engine.solve.columns.moves import MoveScores
from qubic.engine.solve.columns.scores import cautious_target, exact_target
from qubic.engine.solve.table.solver import TableSolver

_PROVING_SHARE = 0.94
_DISTANCE_SHARE = 0.7
_COUNTING_SHARE = 0.85
_FIRST_COUNT_NODES = 200
_FAVOURITE_NODES = 3_000
_VARIETY = 8


class Keeper:
    """Chooses where neither side has a win in one. It keeps to its budget.

    It proves a draw before it looks for a win, so that running out seldom costs the game. If it
    does run out, it plays the search's favourite among the moves that it has not refuted.
    """

    def __init__(self, search: Search) -> None:
        self._search = search
        self._assured: tuple[Position, int] | None = None
        """The position after its last move, and the sign that its score was sure to reach."""

    def decide(self, position: Position, solver: TableSolver, budget: Budget) -> Decision:
        scores = solver.moves(position)
        scores.learn_of_position(self._carried_over(position), scores.left)
        with budget.part(_PROVING_SHARE):
            scores.narrow(cautious_target, budget)
        if scores.low > 0:
            with budget.part(_DISTANCE_SHARE):
                scores.narrow(exact_target, budget)
            move = budget.random.choice(scores.reaching(scores.low))
        elif scores.high < 0:
            cells = _fewest_ways(position, scores, solver, budget)
            move = self._favourite(position, cells, budget)
        elif scores.least > 0:
            move = self._favourite(position, scores.undecided(1), budget)
        else:
            move = self._drawing_move(position, scores, budget)
        self._assured = position.play(move), min(1, scores.bounds[move][0])
        proof = solver.proof(position, scores)
        # A win is claimed only with a move that is proved to keep it.
        return Decision(move, proof=proof) if proof.line or scores.high < 0 else Decision(move)

    def _carried_over(self, position: Position) -> int:
        """No reply lowers a score, and no forced block does."""
        if self._assured:
            after, score = self._assured
            made, now = len(after.moves), len(position.moves)
            later = (position.rewind(each) for each in range(made + 1, now, 2))
            if (
                score >= 0
                and position.rewind(made) == after
                and position.to_move is not after.to_move
                and all(forced_move(each) == position.moves[len(each.moves)] for each in later)
            ):
                return score
        return -position.empty_count

    def _drawing_move(self, position: Position, scores: MoveScores, budget: Budget) -> int:
        """The search's favourite gives the opponent most to get wrong, so it is tried first."""
        if not scores.reaching(0):
            return self._favourite(position, scores.undecided(0), budget)
        if scores.high > 0:  # The time ran out while it looked for a win.
            hopeful = [cell for cell in scores.reaching(0) if scores.bounds[cell][1] > 0]
            return self._favourite(position, hopeful or scores.reaching(0), budget)
        with budget.part():
            while True:
                move = self._favourite(position, scores.reaching(0) + scores.undecided(0), budget)
                if move in scores.reaching(0):
                    return move
                scores.decide([move], 0, budget)
                if move in scores.reaching(0):
                    return move
        return scores.reaching(0)[0]

    def _favourite(self, position: Position, cells: list[int], budget: Budget) -> int:
        move = cells[0]
        if cells[1:]:
            with budget.part(nodes=_FAVOURITE_NODES):
                move = self._search.best(position, budget, variety=_VARIETY, among=cells).move
        return move


def _fewest_ways(
    position: Position, scores: MoveScores, solver: TableSolver, budget: Budget
) -> list[int]:
    """In a lost position, the moves that leave the fewest winning replies, but no win in one.

    A reply that stays undecided counts as a half. Of equals it prefers a move that threatens
    nothing, since anyone finds a block, and then the longest defence.
    """
    safe = [cell for cell, (_, high) in scores.bounds.items() if high > 1 - scores.left]
    if len(safe) < 2:
        return safe or list(scores.bounds)
    replies = {cell: solver.moves(position.play(cell)) for cell in safe}
    for each in replies.values():
        each.learn_of_position(1, each.left)
    with budget.part(_COUNTING_SHARE):
        _count_wins(list(replies.values()), budget)

    def rank(cell: int) -> tuple[int, bool, int]:
        wins, (low, high) = replies[cell], scores.bounds[cell]
        halves = max(2, 2 * len(wins.reaching(1)) + len(wins.undecided(1)))
        threatens = bool(playable_threats(position.play(cell), position.to_move))
        return halves, threatens, -high if low == high else 0

    best = min(map(rank, safe))
    return [cell for cell in safe if rank(cell) == best]


def _count_wins(replies: list[MoveScores], budget: Budget) -> None:
    """Decide the replies in turns that double, leaving those that already have too many wins."""
    for doublings in count():
        asked = False
        for each in replies:
            for cell in each.undecided(1):
                fewest = min(len(other.reaching(1) + other.undecided(1)) for other in replies)
                if len(each.reaching(1)) <= fewest and cell in each.undecided(1):
                    asked = True
                    budget.charge(0)
                    with budget.part(nodes=_FIRST_COUNT_NODES << doublings):
                        each.decide([cell], 1, budget)
        if not asked:
            return
