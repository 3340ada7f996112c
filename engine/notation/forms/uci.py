"""A row of the UCI connect-4 data set: `x`, `o` or `b` for a1 to a6, b1 and so on, then a label.

The label is the position's value with perfect play, and not a game's result. The tic-tac-toe
set has nine marks by rows from the top, then `positive` or `negative`.
"""

from collections.abc import Iterator

from qubic.engine.errors import NotationError, excerpt
from qubic.engine.notation.draft import Draft, Given
from qubic.engine.notation.lines import Lines
from qubic.engine.problems import Problem

_CELLS = [f"{column}{row}" for column in "abcdefg" for row in range(1, 7)]
_SMALL_CELLS = [f"{column}{row}" for row in "321" for column in "abc"]
_SMALL_LABELS = ("positive", "negative")
_LABELS = ("win", "loss", "draw", "", *_SMALL_LABELS)


def read(lines: Lines, given: Given) -> Iterator[Draft]:
    number, text, _ = lines.take()
    draft = Draft("uci", number)
    marks = "".join(text.lower().split()).split(",")
    label = marks[-1].rstrip(".")
    board, names = ("tictactoe", _SMALL_CELLS) if label in _SMALL_LABELS else ("connect4", _CELLS)
    if label in _LABELS:
        marks.pop()
    if strange := set(marks) - {"x", "o", "b"}:
        text = excerpt(min(strange))
        draft.refuse(number, NotationError(Problem.BROKEN_FORM, text=text, form="UCI"))
    elif len(marks) != len(names):
        count = NotationError(Problem.CELL_COUNT, form="UCI", wanted=len(names), count=len(marks))
        draft.refuse(number, count)
    else:
        cells = list(zip(names, marks, strict=True))
        draft.set_pieces(number, *([cell for cell, mark in cells if mark == side] for side in "xo"))
        draft.set_tag(number, "board", board)
        draft.set_tag(number, "first", "X")
    yield draft
