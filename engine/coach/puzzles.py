"""Puzzles, their ids, and the file that holds the collection."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from qubic.engine.coach.puzzle_task import DEFEND, WIN, Exercise
from qubic.engine.errors import QubicError, excerpt
from qubic.engine.notation.moves import parse_position, write_moves
from qubic.engine.problems import Problem
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.rules.position import Position, Side, replay

BOARDS = ("qubic", "connect4", "score4", "gomoku")
GRADES = ("easy", "medium", "hard", "very-hard")
COLLECTION = Path(__file__).with_name("puzzles.txt")

# Not for players: a file's first line.
_HEADER = "qubic-puzzles 1"
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_ID = re.compile(rf"({'|'.join(BOARDS)})-(?:{WIN}|{DEFEND})[2-5]-([0-9a-z]{{1,70}})")


@dataclass(frozen=True)
class Puzzle:
    """An `Exercise` to `WIN` or to `DEFEND`, on one of `BOARDS`, which its id spells out."""

    id: str
    grade: str
    """One of `GRADES`, or "" for a puzzle from outside the collection."""
    moves: str
    """A game that reaches it, or "" if only the pieces in its id are known."""

    @property
    def board(self) -> str:
        return self.id.split("-")[0]

    @property
    def kind(self) -> str:
        return self.id.split("-")[1][:-1]

    @property
    def length(self) -> int:
        return int(self.id.split("-")[1][-1])

    def position(self) -> Position:
        if not self.moves:
            return _spelt_out(self.id)
        return parse_position(NAMED_BOARDS[self.board], self.moves)

    def exercise(self) -> Exercise:
        return Exercise(self.position(), self.kind, self.length)

    def id_with_length(self, length: int) -> str:
        return f"{self.board}-{self.kind}{length}-{self.id.split('-')[2]}"


def make_puzzle(position: Position, kind: str, length: int, grade: str) -> Puzzle:
    """The puzzle for a game that X started. Symmetric twins get the same id.

    The id spells out the pieces: one digit in base 3 for each cell, written in base 36.
    """
    board = position.board
    number, cells = min(
        (sum((1 + turn % 2) * 3**cell for turn, cell in enumerate(cells)), cells)
        for cells in ([image[cell] for cell in position.moves] for image in board.symmetries)
    )
    code = ""
    while number:
        number, digit = divmod(number, len(_DIGITS))
        code = _DIGITS[digit] + code
    return Puzzle(f"{board.name}-{kind}{length}-{code}", grade, write_moves(replay(board, cells)))


def write_puzzles(puzzles: Iterable[Puzzle]) -> str:
    rows = (f"{puzzle.id} {puzzle.grade} {puzzle.moves}" for puzzle in puzzles)
    return "\n".join((_HEADER, *rows, ""))


@cache
def collection() -> tuple[Puzzle, ...]:
    """The puzzles that come with the game, easiest first."""
    header, *rows = COLLECTION.read_text(encoding="utf-8").splitlines()
    if header != _HEADER:
        raise QubicError(Problem.PUZZLE_FILE_VERSION)
    return tuple(Puzzle(*row.split(" ", 2)) for row in rows)


def outside_collection(ids: Iterable[str]) -> list[Puzzle]:
    """The puzzles among `ids` that the collection lacks, such as those that have left it."""
    others = set(ids).difference(puzzle.id for puzzle in collection())
    return [Puzzle(name, "", "") for name in sorted(others) if _ID.fullmatch(name)]


def find_puzzle(text: str) -> Puzzle:
    """The puzzle with this id. One that is not in the collection is rebuilt, as yet unproved."""
    name = text.strip().lower()
    for puzzle in collection():
        if puzzle.id == name:
            return puzzle
    try:
        if not _spelt_out(name).is_over:
            return Puzzle(name, "", "")
    except QubicError:
        pass
    raise QubicError(Problem.NOT_A_PUZZLE_ID, text=excerpt(text))


def _spelt_out(name: str) -> Position:
    """The pieces in an id. X started, so other counts show that the id is damaged."""
    if match := _ID.fullmatch(name):
        board, number = NAMED_BOARDS[match[1]], int(match[2], len(_DIGITS))
        owners = [0, 0, 0]
        for cell in range(board.size):
            number, owner = divmod(number, 3)
            owners[owner] |= 1 << cell
        _, x, o = owners
        lead = x.bit_count() - o.bit_count()
        if not number and lead in (0, 1):
            return Position.set_up(board, (x, o), Side(lead))
    raise QubicError(Problem.NOT_A_PUZZLE_ID, text=excerpt(name))
