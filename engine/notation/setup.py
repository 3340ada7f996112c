"""A start given by its pieces, `x:a1,b2;o:c3`, and the two ways to say who moves from it.

`turn` names that side. `first` names the side that began, had the pieces been played in turns.
"""

import re

from qubic.engine.errors import NotationError, QubicError, excerpt
from qubic.engine.notation.moves import EMPTY, cell_name, parse_cell
from qubic.engine.notation.stacking import could_stack
from qubic.engine.notation.text import as_ascii, tidy
from qubic.engine.problems import Problem
from qubic.engine.rules.bits import cells_of
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position, Side

# No board has a column x or a cell without a row, so a lone x or o is always a side.
_WORD = re.compile(r"[^ ,;:=/|.()\[\]]+")


def parse_setup(
    board: Board, text: str, first: Side | None = None, turn: Side | None = None
) -> Position:
    """The start with these pieces. `turn` overrides `first`; with neither, the pieces decide."""
    stones, side = [0, 0], None
    text = as_ascii(tidy(text))
    for word in _WORD.findall(text):
        if word.upper() in Side.__members__:
            side = Side[word.upper()]
        elif word != EMPTY:
            if side is None:
                raise NotationError(Problem.SETUP_WITHOUT_SIDE, text=excerpt(word))
            try:
                cell = parse_cell(board, word)
            except QubicError as error:
                raise type(error)(
                    Problem.SETUP_UNREADABLE, text=excerpt(word), cause=error
                ) from None
            if (stones[0] | stones[1]) >> cell & 1:
                raise NotationError(Problem.SETUP_REPEATS, cell=cell_name(board, cell))
            stones[side] |= 1 << cell
    x, o = stones
    if turn is None:
        turn = _due(board, (x, o)) if first is None else Side((first + (x | o).bit_count()) % 2)
    return Position.set_up(board, (x, o), turn)


def write_setup(position: Position) -> str:
    """The pieces of `position`, for `parse_setup`."""
    board = position.board
    return (
        ";".join(
            f"{side.name.lower()}:{','.join(cell_name(board, cell) for cell in cells_of(stones))}"
            for side, stones in zip(Side, position.stones, strict=True)
            if stones
        )
        or EMPTY
    )


def first_or_turn(start: Position) -> tuple[Side, None] | tuple[None, Side]:
    """The `first` and `turn` for `parse_setup`: `first` wherever taking turns gives the counts."""
    mine, theirs = (stones.bit_count() for stones in start.sides)
    if theirs == mine:
        if start.to_move is Side.X and _due(start.board, start.stones) is Side.O:
            return None, Side.X
        return start.to_move, None
    return (start.to_move.other, None) if theirs == mine + 1 else (None, start.to_move)


def _due(board: Board, stones: tuple[int, int]) -> Side:
    """The side with fewer pieces. Else X, unless only a game that O began could stack them."""
    x, o = (each.bit_count() for each in stones)
    if x == o and board.gravity and not could_stack(board, stones, Side.X):
        return Side(bool(could_stack(board, stones, Side.O)))
    return Side(x > o)
