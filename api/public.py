"""What `import qubic` offers. Boards, moves and players are text, in the written notation."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from qubic.engine.budget import Limits
from qubic.engine.notation.moves import (
    cell_name,
    move_name,
    not_text,
    parse_board,
    parse_cell,
    parse_move,
    parse_position,
    parse_side,
)
from qubic.engine.rules.position import Position, Side

if TYPE_CHECKING:
    from qubic.engine.service.jobs.solve import Solved


def _letter(side: Side | None) -> str | None:
    return None if side is None else side.name.lower()


class Game:
    """A board and the moves played on it. It never changes: `play` returns a new game."""

    __slots__ = ("_position",)

    def __init__(
        self, board: str = "qubic", moves: str | Iterable[str] = "", first: str = "x"
    ) -> None:
        text = moves if isinstance(moves, str) else " ".join(map(str, moves))
        self._position = parse_position(parse_board(board), text, parse_side(first))

    @property
    def board(self) -> str:
        return self._position.board.name

    @property
    def first(self) -> str:
        """Who started: `"x"` or `"o"`."""
        return self._position.first.name.lower()

    @property
    def to_move(self) -> str:
        return self._position.to_move.name.lower()

    @property
    def moves(self) -> list[str]:
        return [move_name(self._position.board, cell) for cell in self._position.moves]

    @property
    def legal_moves(self) -> list[str]:
        """In the order a1, b1, c1, a2...; none once the game is over."""
        return [move_name(self._position.board, cell) for cell in self._position.legal_moves()]

    @property
    def is_over(self) -> bool:
        return self._position.is_over

    @property
    def winner(self) -> str | None:
        """`"x"` or `"o"`; None for a draw or an unfinished game."""
        return _letter(self._position.winner)

    @property
    def lines(self) -> list[tuple[str, ...]]:
        """Every line that wins, as the full coordinates of its cells."""
        board = self._position.board
        names = [cell_name(board, cell) for cell in range(board.size)]
        return [tuple(names[cell] for cell in line) for line in board.lines]

    def owner(self, cell: str) -> str | None:
        """Whose piece is on the cell with this full coordinate; None if it is empty."""
        board = self._position.board
        if not isinstance(cell, str):
            raise not_text(board, cell)
        return _letter(self._position.owner(parse_cell(board, cell)))

    def play(self, move: str | int) -> Game:
        """The game after a move. Raises `QubicError` if it is unreadable or illegal."""
        return game_at(self._position.play(parse_move(self._position, str(move))))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._position == other._position

    def __hash__(self) -> int:
        return hash(self._position)

    def __repr__(self) -> str:
        first = ", first='o'" if self.first == "o" else ""
        return f"Game({self.board!r}, {' '.join(self.moves)!r}{first})"

    def _repr_svg_(self) -> str:
        from qubic.picture.card import svg

        return svg(self._position)

    def _repr_html_(self) -> str:
        from qubic.picture.card import html

        return html(self._position)


def game_at(position: Position) -> Game:
    game = Game.__new__(Game)
    game._position = position
    return game


@dataclass(frozen=True)
class Choice:
    """A move, and the effort that went into it."""

    move: str
    depth: int
    nodes: int
    seconds: float


@dataclass(frozen=True)
class Solution:
    """What is proved of a position, for the side to move."""

    value: str
    """`"win"`, `"loss"`, `"draw"` or `"unknown"`."""
    plies: int | None
    """For a win or a loss, the moves by both sides to the end, at most."""
    shortest: bool
    """Whether `plies` is proved exact."""
    line: list[str]
    nodes: int
    seconds: float
    source: str = "search"
    """`"search"`, or `"book"` or `"table"` for a value that was looked up."""


class Engine:
    """Chooses moves and proves values. It keeps its tables from one call to the next."""

    def __init__(self) -> None:
        from qubic.engine.service.server import Service  # The searches are slow to import.

        self._service = Service()

    def move(
        self,
        game: Game,
        player: str = "master",
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        seed: int | None = None,
    ) -> Choice:
        """`player`'s move. With no limit, it takes the time that it takes in the game."""
        from qubic.engine.service.jobs.move import ChooseMove

        position = position_of(game)
        found = self._service.run(ChooseMove(position, player, Limits(seconds, nodes, depth), seed))
        effort = found.effort
        return Choice(
            move_name(position.board, found.move), effort.depth, effort.nodes, effort.seconds
        )

    def solve(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        book: bool = True,
    ) -> Solution:
        """Prove the value, in 10 s unless given a limit. Running out gives `"unknown"`."""
        from qubic.engine.service.jobs.solve import Solve

        position = position_of(game)
        found = self._service.run(Solve(position, Limits(seconds, nodes, depth), bool(book)))
        return solution_of(position, found)


def solution_of(position: Position, solved: Solved) -> Solution:
    proof, effort = solved.proof, solved.effort
    return Solution(
        value=proof.value.value,
        plies=proof.plies,
        shortest=proof.shortest,
        line=[move_name(position.board, cell) for cell in proof.line],
        nodes=effort.nodes,
        seconds=effort.seconds,
        source=proof.source.value,
    )


def position_of(game: Game) -> Position:
    if not isinstance(game, Game):
        raise TypeError(f"Expected a qubic.Game, but got {type(game).__name__}.")
    return game._position
