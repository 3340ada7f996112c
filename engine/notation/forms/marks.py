"""A diagram's lines: which are rows, and what the marks in them stand for."""

import re
from collections.abc import Iterable
from itertools import count, islice

from qubic.engine.errors import NotationError
from qubic.engine.problems import Problem
from qubic.engine.rules.board import LETTERS

Row = list[str]
"""Its marks, a string for each layer."""

_X, _O = "x×❌✖✕🔴🟥●", "o⭕🟡🟨○"
_EMPTY = ".-_·+\u2795\u2796⬜⬛◻◼◽◾▫▪□🟫🟦🔲🔳"
_BLACK, _WHITE, _BLUE = "⚫", "⚪", "🔵"
_MARKS = frozenset(_X + _O + _EMPTY + _BLACK + _WHITE + _BLUE)
_PLAIN = str.maketrans(
    dict.fromkeys("\ufe0e\ufe0f\u20e3") | {"│": "|", "\t": "    ", "\u00a0": " ", "\u2013": "-"}
)
_BORDER = re.compile(r"[-+=─┼┌┐└┘├┤┬┴| ]*+")
_JOINT = re.compile(r"--\+|\+--|-\+-\+|==|─")
_LONGEST_ROW = 400
_SHORTEST = 3


def row_of(text: str) -> Row | None:
    """Less any number beside it and any bars. None if the line is no row."""
    if len(text) > _LONGEST_ROW or is_border(text):
        return None
    text = text.translate(_PLAIN).lower().strip("0123456789").strip()
    boxes = [box.strip() for box in text.split("|")]
    if len(boxes) >= _SHORTEST and all(len(box) <= 1 for box in boxes):
        is_framed = len(boxes) >= _SHORTEST + 2 and not boxes[0] and not boxes[-1]
        layers = ["".join(box or "." for box in (boxes[1:-1] if is_framed else boxes))]
    else:
        layers = _layers(text.strip("| ").replace("|", "   "))
    return layers if len(layers[0]) >= _SHORTEST and _MARKS.issuperset("".join(layers)) else None


def _layers(text: str) -> Row:
    """Gaps that are wider than those between cells, and evenly spaced, part a cube's layers."""
    cells_touch = re.search(r"\S\S", text)
    narrowest = 0 if cells_touch else min(map(len, re.findall(" +", text)), default=0)
    layers = [layer.replace(" ", "") for layer in re.split(f" {{{narrowest + 1},}}", text)]
    is_even = len(layers) >= _SHORTEST and min(map(len, layers)) >= _SHORTEST
    return layers if is_even else ["".join(layers)]


def is_border(text: str) -> bool:
    return bool(_BORDER.fullmatch(text) and _JOINT.search(text))


def columns_named(text: str) -> int:
    """How many columns a line such as `1 2 3` or `a b c` names, in each layer. 0 for any other."""
    names = re.sub(r"[\s|]", "", text[:_LONGEST_ROW].translate(_PLAIN).lower()).replace("🔟", "10")
    for order in (count(1), count(0), LETTERS, LETTERS.replace("i", "")):
        layer = ""
        for width, name in enumerate(islice(order, len(LETTERS)), 1):
            layer += str(name)
            if not names.startswith(layer):
                break
            if width >= _SHORTEST and not names.replace(layer, ""):
                return width
    return 0


def sides_of(written: Iterable[str]) -> tuple[str, str]:
    """X's mark and O's, or "" for a side with no piece. The others are empty cells.

    Black and white discs are pieces only where something else is the empty cell, or nothing is.
    """
    marks = set(written)
    x, o = marks & set(_X), marks & set(_O)
    unsure = marks & {_BLACK, _WHITE, _BLUE}
    if marks.isdisjoint(_EMPTY) and marks != {_BLACK, _WHITE}:
        unsure -= set([mark for mark in (_WHITE, _BLACK, _BLUE) if mark in unsure][:1])
    for mark in sorted(unsure):
        is_second = mark == _WHITE or (not o if mark == _BLUE else bool(x))
        (o if is_second else x).add(mark)
    if len(x) > 1 or len(o) > 1:
        raise NotationError(Problem.UNCLEAR_MARKS, marks=tuple(sorted(marks)))
    return "".join(x), "".join(o)
