"""The rules: whose turn it is, which moves are legal, and who has won."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum
from itertools import accumulate, takewhile

from qubic.engine.errors import IllegalMoveError
from qubic.engine.problems import Problem
from qubic.engine.rules.bits import cells_of
from qubic.engine.rules.board import DIRECTIONS, Board, Line


class Side(IntEnum):
    X = 0
    O = 1  # noqa: E741

    @property
    def other(self) -> Side:
        return Side.O if self is Side.X else Side.X


class Position:
    """A game so far. It is immutable, and equal to another with the same board, start and moves.

    `Position(board)` is the empty board, `set_up` is any other start, and `play` gives the next
    position. Each one points to the one before it, so a move's cost does not grow with the length
    of the game. After a set-up, the moves don't tell the pieces, nor their number whose turn it is.
    """

    __slots__ = (
        "_board",
        "_count",
        "_empty",
        "_first",
        "_last",
        "_moves",
        "_previous",
        "_stones",
        "_winner",
    )

    def __init__(self, board: Board, first: Side = Side.X) -> None:
        self._board = board
        self._first = Side(first)
        self._previous: Position | None = None
        self._last = -1
        self._count = 0
        self._empty = board.size
        self._moves: tuple[int, ...] | None = None
        self._stones = (0, 0)
        self._winner: Side | None = None

    @staticmethod
    def set_up(board: Board, stones: tuple[int, int], to_move: Side) -> Position:
        """A start with these masks of X's and O's cells, in any numbers, and with no moves.

        If a side has a line the game is over, and the turn is the loser's, as after any win.
        Raises `IllegalMoveError` with the reason.
        """
        x, o = stones
        taken = x | o
        if taken >> board.size:
            raise IllegalMoveError(Problem.CELL_OFF_BOARD)
        if x & o:
            raise IllegalMoveError(Problem.CELL_TAKEN)
        if board.gravity and (floating := taken & ~taken << board.column_count):
            raise IllegalMoveError(
                Problem.PIECE_FLOATS, cell=board.cell_name(cells_of(floating)[0])
            )
        winners = [
            side for side in Side if any(mask & stones[side] == mask for mask in board.line_masks)
        ]
        if len(winners) > 1:
            raise IllegalMoveError(Problem.BOTH_HAVE_LINES)
        start = Position(board, winners[0].other if winners else to_move)
        start._stones, start._empty = (x, o), board.size - taken.bit_count()
        start._winner = winners[0] if winners else None
        return start

    @property
    def board(self) -> Board:
        return self._board

    @property
    def first(self) -> Side:
        """The side that makes the first of `moves`."""
        return self._first

    @property
    def is_set_up(self) -> bool:
        """Whether pieces stood on the board before the first move."""
        return self.piece_count > self._count

    @property
    def moves(self) -> tuple[int, ...]:
        """The cells played since the start, in order."""
        if self._moves is None:
            backwards = []
            position = self
            while position._previous is not None:
                backwards.append(position._last)
                position = position._previous
            self._moves = tuple(reversed(backwards))
        return self._moves

    @property
    def stones(self) -> tuple[int, int]:
        """Bit masks of X's cells and of O's, in which bit n stands for cell n."""
        return self._stones

    @property
    def sides(self) -> tuple[int, int]:
        """`stones`, with those of the side to move first."""
        mover = self.to_move
        return self._stones[mover], self._stones[1 - mover]

    @property
    def free(self) -> int:
        """The mask of the empty cells."""
        return (1 << self._board.size) - 1 ^ self._stones[0] ^ self._stones[1]

    @property
    def empty_count(self) -> int:
        return self._empty

    @property
    def piece_count(self) -> int:
        return self._board.size - self._empty

    @property
    def to_move(self) -> Side:
        return self._first.other if self._count % 2 else self._first

    @property
    def starter(self) -> Side:
        """The side that moves when the number of pieces is even: `first`, if nothing was set up."""
        return self.to_move.other if self.piece_count % 2 else self.to_move

    @property
    def winner(self) -> Side | None:
        return self._winner

    @property
    def is_over(self) -> bool:
        return self._winner is not None or not self._empty

    def owner(self, cell: int) -> Side | None:
        if self._stones[0] >> cell & 1:
            return Side.X
        return Side.O if self._stones[1] >> cell & 1 else None

    def landing(self, cell: int) -> int | None:
        """Where a piece aimed at `cell` ends up; None if the cell is taken or its column full."""
        taken = self._stones[0] | self._stones[1]
        places = self._board.column(cell) if self._board.gravity else (cell,)
        return next((place for place in places if not taken >> place & 1), None)

    def legal_moves(self) -> list[int]:
        """The cells that can be played, ascending; none once the game is over."""
        return [] if self.is_over else cells_of(self._board.playable(self.free))

    def play(self, cell: int) -> Position:
        """The position after a move at `cell`. Raises `IllegalMoveError` with the reason."""
        self._check(cell)
        board, side = self._board, self.to_move
        mine = self._stones[side] | 1 << cell
        after = Position(board, self._first)
        after._previous, after._last, after._count = self, cell, self._count + 1
        after._empty = self._empty - 1
        after._stones = (mine, self._stones[1]) if side is Side.X else (self._stones[0], mine)
        masks = board.line_masks
        if any(masks[line] & mine == masks[line] for line in board.line_numbers_through[cell]):
            after._winner = side
        return after

    def along(self, line: Iterable[int]) -> list[Position]:
        """Item n is the position after n moves of `line`."""
        return list(accumulate(line, Position.play, initial=self))

    def history(self) -> list[Position]:
        """Item n is the position after n of its own moves."""
        return self.rewind(0).along(self.moves)

    def _check(self, cell: int) -> None:
        if self.is_over:
            raise IllegalMoveError(Problem.MOVE_AFTER_END)
        if not isinstance(cell, int) or not 0 <= cell < self._board.size:
            raise IllegalMoveError(Problem.CELL_OFF_BOARD)
        landing = self.landing(cell)
        if landing is None and self._board.gravity:
            raise IllegalMoveError(Problem.PEG_FULL if self._board.is_cube else Problem.COLUMN_FULL)
        if landing is None or landing > cell:
            raise IllegalMoveError(Problem.CELL_TAKEN)
        if landing < cell:
            raise IllegalMoveError(Problem.CELL_UNSUPPORTED)

    def rewind(self, count: int) -> Position:
        """The position after only the first `count` moves, or the nearest one. 0 is the start."""
        position = self
        while position._count > count and position._previous is not None:
            position = position._previous
        return position

    @property
    def winning_lines(self) -> tuple[Line, ...]:
        """The winner's runs, each at its full length and in order."""
        if self._winner is None:
            return ()
        cells = [self._last] if self._count else cells_of(self._stones[self._winner])
        runs = (
            (*reversed(self._run(cell, (-x, -y, -z))), cell, *self._run(cell, (x, y, z)))
            for cell in cells
            for x, y, z in DIRECTIONS
        )
        return tuple(dict.fromkeys(run for run in runs if len(run) >= self._board.k))

    def _run(self, origin: int, direction: tuple[int, int, int]) -> list[int]:
        """The winner's unbroken cells beyond `origin`."""
        beyond = self._board.ray(origin, direction)
        return list(takewhile(lambda cell: self.owner(cell) is self._winner, beyond))

    @property
    def winning_cells(self) -> frozenset[int]:
        return frozenset(cell for line in self.winning_lines for cell in line)

    def threats(self, side: Side) -> list[int]:
        """The empty cells that would complete a line for `side`, ascending.

        Under gravity they include cells that can't be played yet.
        """
        not_mine, theirs = ~self._stones[side], self._stones[1 - side]
        gaps = (mask & not_mine for mask in self._board.line_masks if not mask & theirs)
        return sorted({gap.bit_length() - 1 for gap in gaps if gap.bit_count() == 1})

    def _identity(self) -> tuple[Board, Side, tuple[int, int], tuple[int, ...]]:
        return self._board, self._first, self._stones, self.moves

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash((self._board, self._first, self._stones))

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle as moves: the chain of earlier positions could overflow the stack."""
        return replay, (self._board, self.moves, self._first, self.rewind(0).stones)

    def __repr__(self) -> str:
        x, o = map(cells_of, self.rewind(0).stones)
        start = f" from X {x} and O {o}" if self.is_set_up else ""
        name = self._board.name
        return f"<Position on {name}{start}, {self._first.name} first, cells {self.moves}>"


def replay(
    board: Board, cells: Iterable[int], first: Side = Side.X, stones: tuple[int, int] = (0, 0)
) -> Position:
    """The position after playing `cells` in order, on the empty board or after a set-up."""
    position = Position.set_up(board, stones, first) if any(stones) else Position(board, first)
    for cell in cells:
        position = position.play(cell)
    return position
