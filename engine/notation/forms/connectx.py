"""Kaggle's ConnectX: a number for each cell, by rows from the top. 1 is the starter's, 0 empty."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from qubic.engine.errors import NotationError, QubicError
from qubic.engine.notation.draft import Draft, Given, cell_from_top
from qubic.engine.notation.forms.signs import is_grid
from qubic.engine.notation.lines import Lines
from qubic.engine.notation.moves import parse_board
from qubic.engine.problems import Problem
from qubic.engine.rules.board import NAMED_BOARDS, Board

_FORM = "ConnectX"


def read(lines: Lines, given: Given) -> Iterator[Draft]:
    """A board on one line or six. lists.py takes the others, and hands them over."""
    rows = [lines.take() for _ in range(6 if not given.at_once and is_grid(lines) else 1)]
    number, text = rows[0].number, " ".join(row.text for row in rows)
    draft = Draft("connectx", number)
    try:
        from_numbers(draft, numbers_in(text), given)
    except QubicError as error:
        draft.refuse(number, error)
    yield draft


def numbers_in(text: str) -> list[int]:
    return [int(digit) for digit in re.findall(r"([0-9])(?:\.0?)?", text)]


def from_numbers(draft: Draft, cells: Sequence[int], given: Given) -> None:
    _set_up(draft, cells, _board({}, given))


def from_object(draft: Draft, value: dict[str, Any], given: Given) -> None:
    """An observation, or a whole episode, whose boards give the moves."""
    objects = list(_objects(value))
    sizes = next((each for each in objects if isinstance(each.get("columns"), int)), {})
    found = [each for each in objects if isinstance(each.get("board"), list)]
    boards = [_flat(each["board"]) for each in found]
    if not boards or not all(cell in (0, 1, 2) for cells in boards for cell in cells):
        raise NotationError(Problem.NO_BOARD_IN_JSON)
    board = _board(sizes, given)
    _set_up(draft, boards[0], board)
    mark, due = found[0].get("mark"), _due(boards[0])
    if len(boards) == 1 and mark in (1, 2) and mark != due:
        draft.warn(draft.line, NotationError(Problem.WRONG_MARK, mark=mark, due=due))
    for before, after in pairwise(boards):
        if before == after:
            continue
        changed = [at for at, (a, b) in enumerate(zip(before, after, strict=False)) if a != b]
        due = _due(before)
        if len(before) != len(after) or [(before[at], after[at]) for at in changed] != [(0, due)]:
            raise NotationError(Problem.BOARDS_OUT_OF_STEP)
        draft.add_word(draft.line, _name(changed[0], board))


def _due(cells: list[int]) -> int:
    return 1 + (len(cells) - cells.count(0)) % 2


def _board(sizes: dict[str, Any], given: Given) -> Board:
    if sizes:
        rows, k = sizes.get("rows", 6), sizes.get("inarow", 4)
        return parse_board(f"{sizes['columns']}x{rows}-k{k}-gravity")
    stated = given.board
    return stated if stated and stated.has_columns else NAMED_BOARDS["connect4"]


def _set_up(draft: Draft, cells: Sequence[int], board: Board) -> None:
    if len(cells) != board.size:
        raise NotationError(Problem.CELL_COUNT, form=_FORM, wanted=board.size, count=len(cells))
    draft.form = "connectx"
    x, o = ([_name(at, board) for at, cell in enumerate(cells) if cell == own] for own in (1, 2))
    draft.set_pieces(draft.line, x, o)
    draft.set_tag(draft.line, "board", board.name)
    draft.set_tag(draft.line, "first", "X")


def _name(index: int, board: Board) -> str:
    row, column = divmod(index, board.width)
    return cell_from_top(column, row, board.width, board.height) or ""


def _flat(rows: list[Any]) -> list[Any]:
    return [cell for row in rows for cell in (row if isinstance(row, list) else [row])]


def _objects(value: object) -> Iterator[dict[str, Any]]:
    """Every object within `value`, in order, with its keys in lower case."""
    if isinstance(value, dict):
        yield {key.lower(): each for key, each in value.items()}
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from _objects(each)
