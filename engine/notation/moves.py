"""Boards, moves and positions as text, as docs/teachers/notation.md describes them.

The readers raise nothing but `QubicError`, and refuse text that could mean two things.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from qubic.engine.errors import BoardError, IllegalMoveError, NotationError, QubicError, excerpt
from qubic.engine.notation.text import as_ascii, squeeze, tidy
from qubic.engine.problems import Problem
from qubic.engine.rules.board import LETTERS, NAMED_BOARDS, Board, check_sides
from qubic.engine.rules.position import Position, Side

EMPTY = "-"
SKIP = "--"
"""In place of a move, where other rules have let a turn be skipped."""

_WIDEST_RUN = 9  # With more columns, "12" could be one move or two.

_BOARD = re.compile(
    r"([0-9]+) ?[x×] ?([0-9]+)(?: ?[x×] ?([0-9]+))?(?: ?-? ?k ?([0-9]+))?( ?-? ?gravity)?"
)
_COORDINATE = re.compile(r"([0-9]*)([a-zA-Z]?)([0-9]*)")
# A move number with its dots, or else a word.
_TOKEN = re.compile(r"([0-9]+)[.…]+|[^ ,;]+")
_STRAY = ".…:!?\"'`“”„\u2018’«»"
_AROUND_ONE_MOVE = _STRAY + " ,;()[]{}*#+/\\-"
_LIKE_A_MOVE = re.compile(r"([0-9]++[.…]++)?([0-9]?[a-zA-Z][0-9]{0,2}|[0-9]*+)[!?#+]*")
_YEAR = re.compile(r"(19|20)[0-9]{2}")


def parse_board(text: str) -> Board:
    """The board with a short name such as `qubic`, or a written one such as `7x6-k4-gravity`."""
    text = tidy(text)
    if named := NAMED_BOARDS.get(squeeze(text).replace("four", "4")):
        return named
    match = _BOARD.fullmatch(text.lower())
    if not match:
        raise BoardError(Problem.NOT_A_BOARD, text=excerpt(text), choices=tuple(NAMED_BOARDS))
    sides = tuple(_number(side) for side in match.group(1, 2, 3) if side)
    width, height, depth = (*sides, 1)[:3]
    try:
        check_sides(sides)
        return Board(width, height, depth, _number(match[4]) if match[4] else None, bool(match[5]))
    except BoardError as error:
        raise BoardError(Problem.BOARD_OUT_OF_RANGE, text=excerpt(text), cause=error) from None


def parse_side(text: str) -> Side:
    """X or O, in either case."""
    text = tidy(text)
    if text.upper() not in Side.__members__:
        raise NotationError(Problem.NOT_A_SIDE, text=excerpt(text))
    return Side[text.upper()]


cell_name = Board.cell_name


def move_name(board: Board, cell: int) -> str:
    """The written move: the coordinate or, under gravity, only the column (`4`) or peg (`b3`)."""
    if not board.gravity:
        return cell_name(board, cell)
    x, y, _ = board.coordinates(cell)
    return f"{LETTERS[x]}{y + 1}" if board.is_cube else str(x + 1)


def write_moves(position: Position, separator: str = " ") -> str:
    return separator.join(move_name(position.board, cell) for cell in position.moves) or EMPTY


@lru_cache(maxsize=1024)  # An evaluation asks `Game.owner` for every cell of every line.
def parse_cell(board: Board, text: str) -> int:
    """The inverse of `cell_name`."""
    text = as_ascii(tidy(text))
    cell = _read_cell(board, text)
    if cell is None:
        example = cell_name(board, _example_cell(board))
        raise NotationError(Problem.NOT_A_CELL, text=excerpt(text), example=example)
    return cell


def not_text(board: Board, cell: object) -> NotationError:
    """The error for a script that gives a cell as numbers, or the like."""
    example = cell_name(board, 0)
    return NotationError(Problem.CELL_NOT_TEXT, example=example, text=excerpt(repr(cell)))


def parse_move(position: Position, text: str) -> int:
    """The legal cell that one written move names. A move number may come before it, and
    punctuation around it, and its parts may stand apart, as in `2 b 3` or `2,3,2`.
    """
    played = len(position.moves)
    board = position.board
    text = as_ascii(tidy(text))
    # A minus sign is no stray mark: a program that answers -1 does not mean the first column.
    text = text if re.match("-[0-9]", text) else text.strip(_AROUND_ONE_MOVE)
    parts = re.split(r"[ ,.:-]+" if board.is_cube else r"[ ,-]+", text)
    spaced_out = len(parts) > 1 and all(len(part) == 1 or part.isdigit() for part in parts)
    # With digits for moves, "1 2" is two of them; and "h 1 2" is not h12.
    if spaced_out and len(parts) <= len(board.sides) and (board.is_cube or not board.gravity):
        one_cell = all(len(part) == 1 for part in parts) or not board.is_cube
        text = "".join(parts) if one_cell else text
    words = list(_move_words(position.board, text, played))
    if not words:
        raise NotationError(Problem.NO_MOVE_WRITTEN, cause=_wrong_form(board))
    if len(words) > 1:
        raise NotationError(
            Problem.SEVERAL_MOVES, text=excerpt(tidy(text)), cause=_wrong_form(board)
        )
    return _play(position, words[0], played + 1).moves[-1]


def parse_position(board: Board, text: str, first: Side = Side.X) -> Position:
    """The position after a list of moves. `-` and blank text are the empty board."""
    return play_moves(Position(board, first), text)


def play_moves(position: Position, text: str, first_number: int = 1) -> Position:
    """`position` after a list of further moves, which an error numbers from `first_number`."""
    if tidy(text) != EMPTY:
        for number, word in enumerate(_move_words(position.board, text, 0), first_number):
            position = _play(position, word, number)
    return position


def is_blank_or_comment(line: str) -> bool:
    """Whether a list of positions skips this line. Raises if the line is over the limit."""
    return tidy(line)[:1] in ("", "#")


def looks_like_move(word: str) -> bool:
    """Whether it has the shape of a move on some board, of a run, or of a move number."""
    return bool(_LIKE_A_MOVE.fullmatch(as_ascii(word))) and not _YEAR.fullmatch(word)


def is_plain_move(word: str) -> bool:
    """The same, but a lone letter is more likely a word, as in `(a fine move)`."""
    return word == SKIP or (looks_like_move(word) and not word.isalpha())


def how_it_ended(position: Position) -> IllegalMoveError:
    """The error for going on from a finished game. It names the winner and the move."""
    if not position.moves:
        if position.winner is None:
            return IllegalMoveError(Problem.SETUP_IS_FULL)
        return IllegalMoveError(Problem.SETUP_IS_WON, side=position.winner.name)
    number, move = len(position.moves), move_name(position.board, position.moves[-1])
    if position.winner is None:
        return IllegalMoveError(Problem.ALREADY_DRAWN, number=number, move=move)
    side = position.winner.name
    if (length := max(map(len, position.winning_lines))) > position.board.k:
        return IllegalMoveError(
            Problem.WON_BY_OVERLINE, side=side, length=length, number=number, move=move
        )
    return IllegalMoveError(Problem.ALREADY_WON, side=side, number=number, move=move)


def _move_words(board: Board, text: str, played: int) -> Iterator[str]:
    """The text of each move, with runs split up and move numbers dropped."""
    has_runs = board.has_columns and board.width <= _WIDEST_RUN
    tokens = list(_TOKEN.finditer(as_ascii(tidy(text))))
    turn_began = 0
    for token in tokens:
        word, digits = token[0], token[1]
        # No move's number is higher than there are cells, so `4453.` ends a sentence.
        if digits and _number(digits) <= board.size + 1:
            # Where digits can be a move, "4." may be a move and a full stop. It is a number only
            # in a list that is numbered from its start, and only where that number belongs.
            fits = _number(digits) in (played // 2 + 1, (played + 1) // 2 + 1, played + 1)
            numbered = tokens[0][1] and len(tokens) > 1
            # At the very end, it is no number while the turn still has room for a move.
            has_room = token is tokens[-1] and played - turn_began < 2
            if _could_be_move(board, digits) and (has_room or not (fits and numbered)):
                raise NotationError(Problem.MOVE_OR_NUMBER, number=played + 1, text=excerpt(word))
            turn_began = played - (word != f"{digits}.")
            continue
        word = word.strip(_STRAY).rstrip("#+")
        is_run = has_runs and word.isascii() and word.isdigit()
        for move in word if is_run or not word else (word,):
            played += 1
            yield move


def _could_be_move(board: Board, digits: str) -> bool:
    return len(digits) == 3 if board.is_cube else board.gravity


def _play(position: Position, word: str, number: int) -> Position:
    try:
        cell = _read_move(position, word)
        if position.is_over:
            raise how_it_ended(position)
        return position.play(cell)
    except QubicError as error:
        illegal = isinstance(error, IllegalMoveError)
        raise type(error)(
            Problem.MOVE_ILLEGAL if illegal else Problem.MOVE_UNREADABLE,
            number=number,
            text=excerpt(word),
            cause=error,
        ) from None


def _read_move(position: Position, word: str) -> int:
    """The cell that a word aims at, which may yet be illegal."""
    board = position.board
    cell = _read_cell(board, word)
    if cell is not None:
        return cell
    foot = _read_column(board, word) if board.gravity else None
    if foot is None:
        raise _wrong_form(board)
    landing = position.landing(foot)
    return foot if landing is None else landing


def _read_cell(board: Board, word: str) -> int | None:
    """The cell with this full coordinate; None if the word has another form."""
    before, letter, after = _split(word)
    if letter and after and bool(before) == board.is_cube:
        return _locate(board, _letter_number(letter), _number(after), _number(before or "1"))
    if board.is_cube and len(word) == len(before) == 3:
        layer, row, column = map(int, word)
        return _locate(board, column, row, layer)
    return None


def _read_column(board: Board, word: str) -> int | None:
    """The bottom cell of this column or peg; None if the word has another form."""
    before, letter, after = _split(word)
    if letter and not before and bool(after) == board.is_cube:
        return _locate(board, _letter_number(letter), _number(after or "1"), 1)
    if before and not letter and not board.is_cube:
        return _locate(board, _number(before), 1, 1)
    return None


def _split(word: str) -> tuple[str, str, str]:
    """Digits, one letter and digits, each of them optional; all empty for any other word."""
    # Matching a prefix, unlike `fullmatch`, never backtracks through a long run of digits.
    match = _COORDINATE.match(word)
    return (match[1], match[2], match[3]) if match and match[0] == word else ("", "", "")


def _locate(board: Board, column: int, row: int, layer: int) -> int:
    """The cell at coordinates that count from 1."""
    if not 1 <= column <= board.width:
        letter = LETTERS[board.width - 1]
        if board.is_cube != board.gravity:
            raise IllegalMoveError(Problem.NO_SUCH_NUMBERED_COLUMN, letter=letter, last=board.width)
        raise IllegalMoveError(Problem.NO_SUCH_COLUMN, letter=letter)
    if not 1 <= row <= board.height:
        raise IllegalMoveError(Problem.NO_SUCH_ROW, last=board.height)
    if not 1 <= layer <= board.depth:
        raise IllegalMoveError(Problem.NO_SUCH_LAYER, last=board.depth)
    return board.index(column - 1, row - 1, layer - 1)


def _letter_number(letter: str) -> int:
    return LETTERS.index(letter.lower()) + 1


def _number(digits: str) -> int:
    """The value of ASCII digits. A long number, out of range anyway, is cut short for `int`."""
    return int(digits.lstrip("0")[:6] or "0")


def _example_cell(board: Board) -> int:
    return board.index(1, 2, 1 if board.is_cube else 0)


def example_move(board: Board) -> str:
    """A move as it is written on this board."""
    return move_name(board, _example_cell(board))


def _wrong_form(board: Board) -> NotationError:
    """The error that says how a move is written on this board."""
    example = example_move(board)
    if board.is_cube:
        return NotationError(
            Problem.NEEDS_PEG if board.gravity else Problem.NEEDS_CUBE_CELL, example=example
        )
    return NotationError(
        Problem.NEEDS_COLUMN if board.gravity else Problem.NEEDS_FLAT_CELL, example=example
    )
