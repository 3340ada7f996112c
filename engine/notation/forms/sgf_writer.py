"""A game as the SGF that sgf.py reads."""

import re
from collections.abc import Iterator

from qubic.engine.notation.moves import parse_cell
from qubic.engine.notation.players import HUMAN
from qubic.engine.notation.record import (
    DRAWN,
    O_WINS,
    X_WINS,
    GameRecord,
    start_position,
    variations_of,
)
from qubic.engine.notation.variations import PROMOTED
from qubic.engine.rules.bits import cells_of
from qubic.engine.rules.board import LETTERS, Board
from qubic.engine.rules.position import Position

_RESULTS = {X_WINS: "B+", O_WINS: "W+", DRAWN: "0"}


def write(game: GameRecord) -> str:
    start = start_position(game)
    board = start.board
    described = {
        "FF": "4",
        "GM": "4",
        "CA": "UTF-8",
        "SZ": ":".join(map(str, dict.fromkeys(board.sides))),
        "PB": game.xname,
        "PW": game.oname,
        "QX": "" if game.x == HUMAN else game.x,
        "QO": "" if game.o == HUMAN else game.o,
        "DT": game.date.replace(".", "-"),
        "RE": _RESULTS.get(game.result, ""),
        "PL": "BW"[start.to_move] if game.setup else "",
    }
    root = "".join(f"{name}[{_escaped(value)}]" for name, value in described.items() if value)
    for name, stones in zip(("AB", "AW"), start.stones, strict=True):
        if stones:
            root += name + "".join(f"[{_point(board, cell)}]" for cell in cells_of(stones))
    return f"(;{root}{_line(start, variations_of(game).words())})\n"


def _line(start: Position, words: Iterator[str | tuple[int, str]]) -> str:
    """The words up to a closing bracket. In SGF a move's variations follow the rest of its line."""
    moves: list[str] = []
    variations: list[str] = []
    mark = ""
    for word in words:
        if word == ")":
            break
        if word == "(":
            variations[-1] += f"({_line(start, words)})"
        elif isinstance(word, str):
            mark = f"N[{PROMOTED}]"
        else:
            count, move = word
            point = _point(start.board, parse_cell(start.board, move))
            moves.append(f";{'BW'[(start.to_move + count) % 2]}[{point}]{mark}")
            variations.append("")
            mark = ""
    text = ""
    for move, others in zip(reversed(moves), reversed(variations), strict=True):
        text = f"({move}{text}){others}" if others else move + text
    return text


def _point(board: Board, cell: int) -> str:
    x, y, _ = board.coordinates(cell)
    return LETTERS[x] + LETTERS[board.height - 1 - y]


def _escaped(value: str) -> str:
    return re.sub(r"[\]\\]", r"\\\g<0>", value)
