"""Principal-variation search below the root."""

from qubic.engine.budget import Budget
from qubic.engine.play.evaluation import Evaluation, State, fork_defences, forks
from qubic.engine.play.scores import DECISIVE, DOUBT, PROVED, UNIT, WIN, earlier
from qubic.engine.play.table import TranspositionTable
from qubic.engine.rules.bits import cells_of, cells_of_dense
from qubic.engine.solve.forced import ForcedSolver

# Boards with more cells than this are never searched at full width.
LARGE = 64
# How many moves are tried where the search is selective. Gains are highest near the stones.
_WIDTH = 10
_UNREDUCED_MOVES = 3
# A fork that is threatened at the horizon is answered for this many more moves.
_FORK_EXTENSION = 2
_FUTILITY_MARGIN = UNIT // 4
# The nodes for one look for a forced sequence: just after the root's move, and further on.
_FIRST_SEQUENCE_NODES = 3000
_LATER_SEQUENCE_NODES = 100
_MOST_SEQUENCES = 30_000

Entry = tuple[int, int, int, int]
"""The depth searched, a lower and an upper bound counted from the position itself, and a move."""


class Tree:
    """One move's search. With `forced`, it also looks for forced sequences along the way."""

    def __init__(
        self,
        evaluation: Evaluation,
        table: TranspositionTable[Entry],
        budget: Budget,
        forced: ForcedSolver | None,
    ) -> None:
        board = evaluation.board
        self._evaluation = evaluation
        self._table = table
        self._budget = budget
        self._forced = forced
        self._sequences: dict[int, int] = {}
        self._size = board.size
        self._step = board.column_count if board.gravity else 0
        self._selective = board.size > (LARGE if board.gravity else 25)
        self._stride = max(8, 4000 // board.size)
        self._left = self._granted = budget.stride(self._stride)

    def settle(self) -> None:
        """Charge the nodes visited so far. It may raise `OutOfBudget`."""
        visited = self._granted - self._left
        self._left = self._granted = 0
        self._budget.charge(visited)
        self._left = self._granted = self._budget.stride(self._stride)

    def value(self, state: State, depth: int, ply: int, alpha: int, beta: int) -> int:
        """The mover's score if it lies between `alpha` and `beta`, and else a bound on it.

        Wins are counted from the root, `ply` moves back. The last move must not have won.
        """
        self._left -= 1
        if self._left <= 0:
            self.settle()
        evaluation, step = self._evaluation, self._step
        _, mine, free, wins, dangers, my_pairs, their_pairs, score, _, _ = state

        # 1. Lines that can be completed now. A forced block costs no depth.
        moves = free & ~(free << step) if step else free  # `Board.playable`, without the call
        if wins & moves:
            return WIN - ply - 1
        if not moves:
            return 0
        if blocks := dangers & moves:
            if blocks & blocks - 1:
                return ply + 2 - WIN
            after = evaluation.play(state, blocks.bit_length() - 1, depth > 0)
            return -self.value(after, depth, ply + 1, -beta, -alpha)

        # 2. Leave out the moves that lose at once: under a threat, or ignoring a fork.
        pressed = False
        if step:
            moves &= ~(dangers >> step)
            if not moves:
                return ply + 2 - WIN
        elif len(my_pairs) > 1 and forks(my_pairs):
            return WIN - ply - 3
        elif len(their_pairs) > 1 and (fork_cells := forks(their_pairs)):
            pressed = True
            moves = fork_defences(their_pairs, fork_cells)
            for pair in my_pairs:
                moves |= pair
            if not moves:
                return ply + 4 - WIN

        # 3. Forced sequences, and the horizon.
        if self._forced and (ply == 1 or (depth > 0 and len(my_pairs) > 1)):
            plies = self._sequence(self._forced, mine, free, ply == 1)
            if plies:
                return WIN - ply - plies
        if depth <= 0 and (not pressed or depth <= -_FORK_EXTENSION):
            return evaluation.estimate(state)

        # 4. What is already known: no result comes sooner than these, and the table.
        if alpha >= WIN - ply - 3:
            return WIN - ply - 3
        if beta <= ply + 4 - WIN:
            return ply + 4 - WIN
        key = mine << self._size | free
        first = -1
        if entry := self._table.get(key):
            searched, lower, upper, first = entry
            lower, upper = earlier(lower, ply), earlier(upper, ply)
            if lower >= beta and (searched >= depth or lower > PROVED):
                return lower
            if upper <= alpha and (searched >= depth or upper < -PROVED):
                return upper
            if lower == upper and searched >= depth:
                return lower

        # 5. The moves, best first. A search that reaches the end of the game leaves none out.
        cells = cells_of(moves) if step or pressed else cells_of_dense(free)
        if depth > 0:
            gains = evaluation.gains(state)
            cells.sort(key=gains.__getitem__, reverse=True)
        if first >= 0 and first != cells[0]:
            cells.remove(first)
            cells.insert(0, first)
        selective = self._selective and not pressed and depth < free.bit_count()
        best, floor = -WIN, alpha
        for index, cell in enumerate(cells):
            reduction = 0
            if selective and index >= _UNREDUCED_MOVES:
                if (best < -DECISIVE or alpha > DECISIVE) and len(cells) <= LARGE:
                    pass  # Any move may be the one defence, or the quicker win.
                elif index >= _WIDTH:
                    best += DOUBT if best < -PROVED else 0
                    break
                elif depth == 1 and not step:
                    hope = score + gains[cell] - evaluation.tempo + _FUTILITY_MARGIN
                    if hope <= alpha:
                        best = max(best, hope)
                        break
                elif depth > 2:
                    reduction = 1
            after = evaluation.play(state, cell, depth > 1)
            if index:
                result = -self.value(after, depth - 1 - reduction, ply + 1, -alpha - 1, -alpha)
                if result > alpha and (reduction or result < beta):
                    result = -self.value(after, depth - 1, ply + 1, -beta, -alpha)
            else:
                result = -self.value(after, depth - 1, ply + 1, -beta, -alpha)
            if result > best:
                best = result
                if result > alpha:
                    alpha, first = result, cell
                    if result >= beta:
                        break

        own = earlier(best, -ply)
        self._table.put(
            key, (depth, own if best > floor else -WIN, own if best < beta else WIN, first)
        )
        return best

    def _sequence(self, forced: ForcedSolver, mine: int, free: int, thorough: bool) -> int:
        """The length of a forced win for the mover, or 0 if none turns up."""
        key = mine << self._size | free
        if key not in self._sequences:
            if len(self._sequences) >= _MOST_SEQUENCES:
                self._sequences.clear()
            budget, line = self._budget, None
            theirs = (1 << self._size) - 1 ^ mine ^ free
            self.settle()
            with budget.part(nodes=_FIRST_SEQUENCE_NODES if thorough else _LATER_SEQUENCE_NODES):
                line = forced.win(mine, theirs, budget)
                if line and thorough:
                    line = forced.win(mine, theirs, budget, shortest=True)
            self.settle()
            self._sequences[key] = len(line or ())
        return self._sequences[key]
