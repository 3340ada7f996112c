"""A position drawn in text, by rows from the top, with a cube's layers side by side from layer 1.

connect4, O to move         a caption, which may be left out
1 2 3 4 5 6 7               so may the columns' names, above or below
. . . . . . .
. . x o x . .
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from qubic.engine.errors import NotationError, QubicError, excerpt
from qubic.engine.notation.draft import Draft, Given
from qubic.engine.notation.forms.marks import Row, columns_named, is_border, row_of, sides_of
from qubic.engine.notation.lines import Line, Lines
from qubic.engine.notation.moves import parse_board
from qubic.engine.notation.record import GameRecord, final_position
from qubic.engine.problems import Problem
from qubic.engine.rules.board import FLAT_SIDES, LETTERS, NAMED_BOARDS, Board, check_sides

_TURN = re.compile(r"([xo]) to (?:move|play)[.:]?", re.IGNORECASE)
_CAPTION = re.compile(rf"(.{{3,40}}?)[.,:]?(?: {_TURN.pattern})?", re.IGNORECASE)
_STRING = re.compile(r"([xo._-]{3})([/|]?)([xo._-]{3})\2([xo._-]{3})", re.IGNORECASE)
_TRAILING_OFF = re.compile(r"([0-9]{3,}+|[2-9][0-9])\.++")
"""Moves such as `4453...`, since no row has so high a number."""
_FEWEST_ROWS = FLAT_SIDES[0]
_MOST_ABOVE = 3
"""A caption, the columns' names and a border."""


def form_at(lines: Lines, given: Given, skipping: int) -> str | None:
    """ "diagram" if one begins there."""
    text = lines.text(skipping)
    if _STRING.fullmatch(text):
        return "diagram"
    if _TRAILING_OFF.fullmatch(text):
        return None
    # A script that sends 123 or 1234567 as moves is waiting for the answer.
    if given.at_once and text.isascii() and (width := columns_named(text)):
        stated = given.board
        fits = stated.gravity and width <= stated.width if stated else not given.may_peek
        if text == "123" or fits:
            return None
    width = 0
    for at in range(skipping, skipping + _MOST_ABOVE + 1):
        text = lines.text(at)
        if row := row_of(text):
            return "diagram" if width in (0, len(row[0])) else None
        named = 0 if width else columns_named(text)
        if not (named or is_border(text) or (at == skipping and _caption(text))):
            break
        width = width or named
    return None


def read(lines: Lines, given: Given) -> Iterator[Draft]:
    top = lines.peek()
    assert top
    draft = Draft("diagram", top.number)
    draft.is_bare = True
    board = _take_caption(draft, lines) or given.board
    string = _STRING.fullmatch(lines.text())
    if string and not (board.width == 9 if board else _is_nine_wide(lines, given)):
        lines.take()
        draft.form, rows = "string", [[row.lower()] for row in string.group(1, 3, 4)]
    else:
        rows = _take_rows(draft, lines, board)
        below = lines.peek()
        if below and not below.gap and _TURN.fullmatch(below.text):
            _take_caption(draft, lines)
    try:
        if not draft.fault:
            _fill(draft, rows, board)
    except QubicError as error:
        draft.refuse(draft.line, error)
    yield draft


def _caption(text: str) -> tuple[Board | None, str] | None:
    """A board, the side to move, or both."""
    if turn := _TURN.fullmatch(text):
        return None, turn[1]
    if match := _CAPTION.fullmatch(text):
        with suppress(QubicError):
            return parse_board(match[1]), match[2] or ""
    return None


def _take_caption(draft: Draft, lines: Lines) -> Board | None:
    if not (caption := _caption(lines.text())):
        return None
    (board, turn), line = caption, lines.take().number
    draft.set_tag(line, "board", board.name if board else "")
    draft.set_tag(line, "turn", turn)
    return board


def _is_nine_wide(lines: Lines, given: Given) -> bool:
    """Whether nine marks are a diagram's row, and not a whole tictactoe board like those below."""
    rows: list[str] = []
    while not given.at_once and len(rows) <= FLAT_SIDES[-1]:
        if not _STRING.fullmatch(text := lines.text(len(rows)).lower()):
            break
        rows.append(text)
    uneven = any(abs(row.count("x") - row.count("o")) > 1 for row in rows)
    empty = sum("x" not in row and "o" not in row for row in rows)
    return len(rows) in FLAT_SIDES and (uneven or empty > 1)


def _take_rows(draft: Draft, lines: Lines, board: Board | None) -> list[Row]:
    while not row_of(lines.text()) and (is_border(lines.text()) or columns_named(lines.text())):
        lines.take()
    rows: list[Row] = []
    spacing, above = 0, ""
    while line := lines.peek():
        draft.count_token(line.number, line.text)
        if is_border(line.text):
            lines.take()
            continue
        row = row_of(line.text)
        if len(rows) == 1:
            spacing = line.gap
        if line.gap > spacing and _is_whole(rows, board):
            break
        if row is None and rows and columns_named(line.text) == len(rows[0][0]):
            lines.take()
            break
        if row is None and not (rows and _is_spoilt_row(line)):
            break
        lines.take()
        if row is None:
            draft.refuse(line.number, NotationError(Problem.NOT_A_ROW, text=excerpt(line.text)))
        elif rows and list(map(len, row)) != list(map(len, rows[0])):
            count, wanted = (len("".join(each)) for each in (row, rows[0]))
            uneven = NotationError(Problem.UNEVEN_ROWS, count=count, wanted=wanted)
            draft.refuse(line.number, uneven)
        if len(rows) == 1 and _label(above) < _label(line.text):
            draft.warn(draft.line, NotationError(Problem.ROWS_FROM_TOP))
        rows.append(row or rows[0])
        above = line.text
    return rows


def _label(row: str) -> int:
    """The number beside a row, or 0."""
    match = re.search("[0-9]{1,2}", row)
    return int(match[0]) if match else 0


def _is_whole(rows: list[Row], board: Board | None) -> bool:
    """Whether a blank line after these rows ends the diagram, and is not a stray one within it."""
    if not rows:
        return False
    width = len(rows[0][0])
    usual = next((each for each in NAMED_BOARDS.values() if each.width == width), None)
    known = board or (usual if usual and usual.depth == len(rows[0]) else None)
    return len(rows) >= (known.height if known else _FEWEST_ROWS)


def _is_spoilt_row(line: Line) -> bool:
    """Mostly marks, so that it would be wrong to end the diagram above it."""
    text = line.text[:99].lower().replace(" ", "")
    strange = re.findall(r"[^\Wxo_]|[,:;=\[(<]", text)
    return len(text) >= _FEWEST_ROWS and len(strange) * 3 <= len(text)


def _fill(draft: Draft, rows: list[Row], board: Board | None) -> None:
    if len(rows) < _FEWEST_ROWS:
        raise NotationError(Problem.TOO_FEW_ROWS, least=_FEWEST_ROWS, count=len(rows))
    width, height, depth = len(rows[0][0]), len(rows), len(rows[0])
    sides = (width, height, depth)[: 2 + (depth > 1)]
    is_like_a_layer = board.is_cube if board else width == 4 and height % width == 0
    if depth == 1 and is_like_a_layer:
        draft.warn(draft.line, NotationError(Problem.LAYERS_STACKED))
    check_sides(sides)
    if board and board.sides != sides:
        shape = "x".join(map(str, sides))
        raise NotationError(Problem.WRONG_SHAPE, shape=shape, board=board.name)
    cells = [
        (f"{z + 1 if depth > 1 else ''}{LETTERS[x]}{height - y}", mark)
        for y, row in enumerate(rows)
        for z, layer in enumerate(row)
        for x, mark in enumerate(layer)
    ]
    marks = sides_of(mark for _, mark in cells)
    draft.set_pieces(draft.line, *([cell for cell, mark in cells if mark == own] for own in marks))
    named = tuple(each for each in NAMED_BOARDS.values() if each.sides == sides)
    lengths = sorted({min(k, min(sides)) for k in (4, 5)})
    draft.boards = named or tuple(
        Board(width, height, depth, k, gravity) for gravity in (False, True) for k in lengths
    )


def write(game: GameRecord) -> str:
    """The final position, under a caption that gives what the rows can't show."""
    position = final_position(game)
    board = position.board
    # Not for players: the caption is notation, which is read back.
    rows = [board.name if position.is_over else f"{board.name}, {position.to_move.name} to move"]
    has_cells = not board.is_cube and not board.gravity
    margin = len(str(board.height)) + 1 if has_cells else 0
    if has_cells:
        rows.append(" " * margin + " ".join(LETTERS[: board.width]))
    elif not board.is_cube and board.width < 10:
        rows.append(" ".join(str(x + 1) for x in range(board.width)))
    for y in reversed(range(board.height)):
        layers = (
            [position.owner(board.index(x, y, z)) for x in range(board.width)]
            for z in range(board.depth)
        )
        marks = (" ".join("." if side is None else "xo"[side] for side in each) for each in layers)
        rows.append((f"{y + 1} ".rjust(margin) if has_cells else "") + "   ".join(marks))
    return "\n".join([*rows, ""])
