"""The one owner of the question "what is this position worth?"

It asks its sources in one order: the book, the opening table, a forced sequence, the rest of the
book's proof, and the solvers. Callers differ only in how much they can spend.
"""

from dataclasses import replace

from qubic.engine.budget import Budget
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position, Side
from qubic.engine.solve.books.book import shipped_book
from qubic.engine.solve.books.follower import BookFollower
from qubic.engine.solve.proof import UNKNOWN, Proof, Source, Value, sequence_proof
from qubic.engine.solve.solvers import Solvers
from qubic.engine.solve.table.solver import TableSolver
from qubic.engine.solve.table.supply import opening_table

# In a cube of up to this many cells, the prover settles much of a game within a move's time.
_SMALL_CUBE = 125
_SEQUENCE_SHARE = 0.3
_BOOK_SHARE = 0.5

# For `advise`: the most empty cells at which a solver is worth its share of a move's time.
_COLUMNS_SOLVABLE = 34
_PEGS_SOLVABLE = 28
_OTHERS_SOLVABLE = 20
_FEWEST_STONES_TO_PROVE = 3
_SOLVING_SHARE = 0.55
_DISTANCE_SHARE = 0.7
_PROVING_SHARE = 0.3


class Oracle:
    """Keeps its tables between positions of one board, and drops them when the board changes.

    When the budget runs out it returns what it has proved, or `UNKNOWN`. It never guesses.
    A finished game is a loss in 0 plies, or a draw. Without `books` it has no opening table either.
    """

    def __init__(self, books: bool = True, table: bool = True) -> None:
        self._uses_books, self._uses_table = books, books and table
        self._table: TableSolver | None = None
        self._solvers: Solvers | None = None
        self._follower: BookFollower | None = None
        self._plan: dict[tuple[int, int], tuple[int, ...]] = {}
        """The latest shortest sequence, by the sides' stones at each of the attacker's turns."""

    def look_up(self, position: Position) -> Proof:
        """What is known without a search."""
        proof, table = self._in_book(position), self.table(position.board)
        if table and not position.is_over and (found := table.look_up(position)).known:
            if not proof.known:
                return found
            return replace(found, line=found.line or proof.line, source=proof.source)
        return proof

    def value(self, position: Position, budget: Budget) -> Proof:
        """The first proof found. It may take the whole budget."""
        solvers = self._valuer(position.board)
        if (proof := self.look_up(position)).known:
            lacks_move = proof.source is Source.TABLE and not proof.line
            return solvers.value(position, budget) if lacks_move else proof
        line = self._any_sequence(position, budget)
        if line and len(line) <= (budget.limits.depth or len(line)):
            return sequence_proof(line)
        if self._follower and not budget.limits.depth and self._follower.reaches(position):
            # The game may have left the proof long ago, and be quicker to solve afresh.
            with budget.part(_BOOK_SHARE, self._follower.book.nodes):
                proof = solvers.value(position, budget)
            if not proof.known:
                with budget.part(_BOOK_SHARE):
                    proof = self._follower.prove(position, budget, overrun=False)
        return proof if proof.known else solvers.value(position, budget)

    def solve(self, position: Position, budget: Budget, book_share: float = 1.0) -> Proof:
        """The value and, while the budget lasts, the exact distance.

        Where the value was looked up, the distance gets only `book_share` of the budget.
        """
        proof = self.value(position, budget)
        with budget.part(1 if proof.source is Source.SEARCH else book_share):
            return self._with_distance(position, proof, budget)
        return proof

    def advise(self, position: Position, budget: Budget) -> Proof:
        """What can be proved while leaving time to choose a move, in a game that is not over.

        Playing the first move of each win, turn after turn, ends the game. To keep that promise
        within a book's proof, it may overrun the budget.
        """
        solvers = self.solvers(position.board)
        if (win := self.sure_win(position, budget)).known:
            return win
        proof = self._in_book(position)
        if position.empty_count <= _solvable(solvers):
            if not proof.known:
                with budget.part(_SOLVING_SHARE):
                    proof = solvers.value(position, budget)
            with budget.part(_DISTANCE_SHARE):
                if not proof.shortest:
                    proof = self._with_distance(position, proof, budget)
        if not proof.known and can_prove_wins(position):
            with budget.part(_PROVING_SHARE / (1 if is_small_cube(position.board) else 2)):
                budget.check()
                proof = solvers.win(position, budget)
        return proof

    def sure_win(self, position: Position, budget: Budget) -> Proof:
        """A win by the book's proof or by a forced sequence, which any device can play to the end.

        Within a book's proof it may overrun the budget.
        """
        if (proof := self._in_book(position)).value is Value.WIN:
            return proof
        if line := self.sequence(position, budget):
            return sequence_proof(line)
        if position.to_move is position.starter and not proof.known:
            return self.insist(position, budget)
        return UNKNOWN

    def insist(self, position: Position, budget: Budget) -> Proof:
        """The value of a position within a book's proof, even if that overruns the budget."""
        proof = self._in_book(position)
        if self._follower and not proof.known:
            return self._follower.prove(position, budget, overrun=True)
        return proof

    def sequence(self, position: Position, budget: Budget) -> tuple[int, ...]:
        """The shortest forced win found, which is never longer than the rest of the last one."""
        line = self._any_sequence(position, budget)
        if line:
            mine, theirs = position.sides
            with budget.part():
                line = self.solvers(position.board).forced.shortest(mine, theirs, line, budget)
            self._plan = {}
            for index in range(0, len(line), 2):
                self._plan[mine, theirs] = line[index:]
                if index + 1 < len(line):
                    mine, theirs = mine | 1 << line[index], theirs | 1 << line[index + 1]
        return line

    def wins_within(self, position: Position, side: Side, moves: int, budget: Budget) -> bool:
        """Whether `side` has won, or can force a win within `moves` more moves of its own.

        Raises `OutOfBudget` rather than guess.
        """
        if position.is_over or moves < 1:
            return position.winner is side
        return self.solvers(position.board).exact.wins_within(position, side, moves, budget)

    def solvers(self, board: Board) -> Solvers:
        """Its own searches, for a player who tries them on moves that it is only considering."""
        if self._solvers is None or self._solvers.board != board:
            book = shipped_book(board) if self._uses_books else None
            self._solvers, self._plan = Solvers(board), {}
            self._follower = BookFollower(book) if book else None
        return self._solvers

    def table(self, board: Board) -> TableSolver | None:
        """The board's opening table, if it has one by now. The first call may take seconds."""
        table = opening_table(board) if self._uses_table else None
        if table is not (self._table and self._table.table):
            self._table = TableSolver(table) if table else None
        return self._table

    def _valuer(self, board: Board) -> TableSolver | Solvers:
        return self.table(board) or self.solvers(board)

    def _in_book(self, position: Position) -> Proof:
        self.solvers(position.board)
        if position.is_over:
            return Proof(Value.DRAW) if position.winner is None else Proof(Value.LOSS, 0, True)
        return self._follower.book.look_up(position) if self._follower else UNKNOWN

    def _any_sequence(self, position: Position, budget: Budget) -> tuple[int, ...]:
        solvers, sides = self.solvers(position.board), position.sides
        line = self._plan.get(sides, ())
        if not line:
            with budget.part(_SEQUENCE_SHARE):
                line = solvers.forced.win(*sides, budget) or ()
        return line

    def _with_distance(self, position: Position, proof: Proof, budget: Budget) -> Proof:
        if proof.value not in (Value.WIN, Value.LOSS) or position.is_over:
            return proof
        valuer, solvers = self._valuer(position.board), self.solvers(position.board)
        if proof.plies is not None:
            return valuer.with_distance(position, proof, budget)
        # A book gives no distance, but the winner's last move comes before the board is full.
        empty = position.empty_count
        proof = replace(proof, plies=empty - (empty % 2 != (proof.value is Value.WIN)))
        if not solvers.board.has_columns and (searched := solvers.value(position, budget)).known:
            proof = searched
        proof = valuer.with_distance(position, proof, budget)
        return replace(proof, source=Source.BOOK)


def _solvable(solvers: Solvers) -> int:
    if solvers.board.has_columns:
        return _COLUMNS_SOLVABLE
    return _PEGS_SOLVABLE if solvers.has_pegs else _OTHERS_SOLVABLE


def can_prove_wins(position: Position) -> bool:
    """Whether the prover has a chance within a move's time."""
    return not position.board.gravity and position.piece_count >= _FEWEST_STONES_TO_PROVE


def is_small_cube(board: Board) -> bool:
    return board.is_cube and board.size <= _SMALL_CUBE
