"""A first player's book, and its file. docs/maintainers/proofs.md gives the format."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from qubic.engine.errors import QubicError
from qubic.engine.notation.moves import cell_name, parse_board, parse_cell
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position
from qubic.engine.solve.books.live import search_signature
from qubic.engine.solve.books.twins import Stones, canonical_stones, stones_of, ways_to_canonical
from qubic.engine.solve.proof import UNKNOWN, Proof, Source, Value

# Not for players: a file's first line.
_FORMAT = "qubic-book 1"


class BookError(QubicError):
    """A book can't be read, or doesn't prove the win."""


@dataclass(frozen=True)
class Book:
    board: Board
    nodes: int
    """What the live search may need, from an empty table, wherever the book ends."""
    signature: str
    moves: dict[Stones, int]
    """From a canonical position to the cell to play in it."""

    def look_up(self, position: Position) -> Proof:
        """A win at an entry, and a loss just after an entry's move, in any order of moves."""
        if moves := self.moves_in(position):
            return Proof(Value.WIN, line=(moves[0],), source=Source.BOOK)
        count = position.piece_count
        if count % 2 and count <= self._most_stones + 1 and self._image(position) in self._lost:
            return Proof(Value.LOSS, source=Source.BOOK)
        return UNKNOWN

    def moves_in(self, position: Position) -> list[int]:
        """The entry's move under each symmetry of the position; none if it is no entry."""
        count = position.piece_count
        if count % 2 or count > self._most_stones:
            return []
        cell = self.moves.get(self._image(position))
        return [] if cell is None else sorted({w.index(cell) for w in ways_to_canonical(position)})

    def _image(self, position: Position) -> Stones:
        return canonical_stones(self.board, stones_of(position))

    @cached_property
    def _most_stones(self) -> int:
        return max(((mine | theirs).bit_count() for mine, theirs in self.moves), default=0)

    @cached_property
    def _lost(self) -> set[Stones]:
        return {
            canonical_stones(self.board, (mine | 1 << cell, theirs))
            for (mine, theirs), cell in self.moves.items()
        }

    def text(self) -> str:
        lines = [f"{_FORMAT} {self.board.name} {self.nodes} {self.signature}"]
        for (mine, theirs), cell in sorted(self.moves.items()):
            lines.append(f"{mine:x} {theirs:x} {cell_name(self.board, cell)}")
        return "\n".join(lines) + "\n"


def book_path(board: Board) -> Path:
    return Path(__file__).with_name(f"{board.name}.book")


def read_book(path: Path) -> Book:
    text = path.read_text("utf-8-sig", "replace")
    lines = [(n, line.split()) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
    number = 1
    try:
        *kind, name, nodes, signature = lines[0][1] if lines else []
        if kind != _FORMAT.split() or int(nodes) < 1:
            raise ValueError
        book = Book(parse_board(name), int(nodes), signature, {})
        for line in lines[1:]:
            number, (mine, theirs, cell) = line
            book.moves[int(mine, 16), int(theirs, 16)] = parse_cell(book.board, cell)
    except ValueError:
        # Not for players: the shipped books are checked, so only a tool meets a bad one.
        raise BookError(f"{path.name} is not a book: line {number} can't be read.") from None
    return book


@cache
def shipped_book(board: Board) -> Book | None:
    return read_book(book_path(board)) if book_path(board).exists() else None


def write_book(board: Board, nodes: int, moves: dict[Stones, int]) -> None:
    """Replace the shipped book."""
    book = Book(board, nodes, search_signature(board), moves)
    book_path(board).write_text(book.text(), "utf-8", newline="\n")
    shipped_book.cache_clear()
