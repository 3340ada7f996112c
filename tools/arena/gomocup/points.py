"""Cells as the protocol writes them: `X,Y`, each counted from 0."""

import re

from qubic.engine.errors import QubicError, quote
from qubic.engine.rules.board import Board

LINE_LENGTH = 5
OWN, OPPONENTS = 1, 2
"""The third number of each stone in a BOARD command."""


def read_numbers(text: str, count: int) -> list[int]:
    parts = text.split(",")
    if len(parts) != count or not all(re.fullmatch(r"\s*-?[0-9]{1,18}\s*", each) for each in parts):
        wanted = "a whole number" if count == 1 else f"{count} whole numbers with commas between"
        raise QubicError(f"Expected {wanted}, but got {quote(text)}.")
    return list(map(int, parts))


def cell_at(board: Board, x: int, y: int) -> int:
    if not board.contains(x, y):
        raise QubicError(f"{x},{y} is off the board.")
    return board.index(x, y)


def read_point(board: Board, text: str) -> int:
    return cell_at(board, *read_numbers(text, 2))


def write_point(board: Board, cell: int) -> str:
    x, y, _ = board.coordinates(cell)
    return f"{x},{y}"
