"""SGF for five in a row: `(;GM[4]SZ[15];B[hh];W[ii](;B[gg])(;B[jj]))`. Black is X.

A point is its column and then its row, from `aa` at the top left. Where a tree forks, the first
branch is the game and the others are variations. A file may hold many trees.
"""

import re
from collections.abc import Iterator

from qubic.engine.errors import NotationError, QubicError, excerpt
from qubic.engine.notation.draft import Draft, Given, cell_from_top, parse_date
from qubic.engine.notation.forms.sgf_trees import Node, Tokens, Tree, broken, parse
from qubic.engine.notation.lines import Lines
from qubic.engine.notation.moves import SKIP
from qubic.engine.notation.record import DRAWN, O_WINS, X_WINS
from qubic.engine.notation.variations import DEEPEST, PROMOTED
from qubic.engine.problems import Problem
from qubic.engine.rules.board import LETTERS

PLAYER_PROPERTIES = {"QX": "x", "QO": "o"}
"""Our own, for a computer player. Other programs pass them over."""

_SIZE = re.compile(r"([0-9]{1,4})(?:\s*:\s*([0-9]{1,4}))?")
_SIDES = {"B": "X", "W": "O"}
_RESULTS = {"B": X_WINS, "W": O_WINS, "0": DRAWN, "D": DRAWN, "J": DRAWN}
_GO_RULES = ("japanese", "chinese", "korean", "aga", "goe", "ing", "nz")
_PASSES = ("", "tt", "pass")


def read(lines: Lines, given: Given) -> Iterator[Draft]:
    """The trees up to the first that ends with its line."""
    tokens = Tokens(lines)
    while (first := tokens.next(within_line=True)) is not None:
        draft = Draft("sgf", first[0])
        if first[1] == "(":
            tree = parse(tokens, draft)
            if not draft.fault:
                _Game(draft, given).fill(tree)
        else:
            draft.refuse(first[0], broken(first[1] + tokens.rest_of_line()))
        yield draft


class _Game:
    def __init__(self, draft: Draft, given: Given) -> None:
        self._draft, self._given = draft, given
        self._size = (15, 15)
        self._stones: dict[str, str] = {}

    def fill(self, tree: Tree) -> None:
        draft = self._draft
        self._describe(tree.nodes[0] if tree.nodes else {})
        self._add_line(tree, 0, "")
        if self._stones:
            stones = self._stones.items()
            x, o = ([cell for cell, owner in stones if owner == own] for own in ("AB", "AW"))
            draft.set_pieces(draft.line, x, o)

    def _describe(self, root: Node) -> None:
        draft = self._draft
        for name, ((line, written), *_) in root.items():
            value = re.sub(r"\\(.)", r"\1", written).strip()
            is_go = (name == "KM" and value.strip("0.")) or (
                name == "RU" and value.lower() in _GO_RULES
            )
            if (name == "GM" and value != "4") or (is_go and "GM" not in root):
                draft.refuse(
                    line, NotationError(Problem.OTHER_GAME, text=excerpt(f"{name}[{value}]"))
                )
            elif name == "SZ" and (size := _SIZE.fullmatch(value)):
                self._size = int(size[1]), int(size[2] or size[1])
            elif name == "SZ":
                draft.refuse(line, broken(f"SZ[{value}]"))
            elif name in ("PB", "PW"):
                draft.set_tag(line, f"{_SIDES[name[1]].lower()}name", value)
            elif name in PLAYER_PROPERTIES:
                draft.set_tag(line, PLAYER_PROPERTIES[name], value)
            elif name == "RE":
                draft.set_tag(line, "result", _result(value))
            elif name == "RU" and "renju" in value.lower():
                draft.warn(line, NotationError(Problem.OTHER_RULES, text=excerpt(value)))
            elif name == "DT" and value:
                try:
                    draft.set_tag(line, "date", parse_date(value))
                except QubicError:
                    draft.warn(line, NotationError(Problem.PASSED_OVER, text=excerpt(value)))
        if "GM" not in root and not draft.fault:
            draft.warn(draft.line, NotationError(Problem.MAY_BE_GO))
        line, _ = root.get("SZ", [(draft.line, "")])[0]
        draft.set_five_in_a_row(line, *self._size, self._given)

    def _add_line(self, tree: Tree, depth: int, mover: str) -> None:
        """A tree's first branches. `mover` is the colour that moved last, or "" at the start."""
        waiting: list[tuple[Tree, str]] = []
        """Variations, which our notation puts after the move that they stand in for."""
        last = ""
        while True:
            for node in tree.nodes:
                self._add_stones(node, depth, bool(mover))
                for colour in filter(_SIDES.__contains__, node):
                    for line, point in node[colour]:
                        last = self._add_move(line, colour, point.strip().lower(), depth, mover)
                        mover = colour
                        self._add_variations(waiting, depth, [])
            if not tree.branches:
                break
            tree, *others = tree.branches
            waiting += [(other, mover) for other in others]
        self._add_variations(waiting, depth, [last] if last else [])

    def _add_move(self, line: int, colour: str, point: str, depth: int, mover: str) -> str:
        draft = self._draft
        if not mover and not depth:
            draft.tags["turn"] = line, _SIDES[colour]
        is_first_and_wrong = not mover and draft.tags.get("turn", (0, "X"))[1] != _SIDES[colour]
        is_skip = colour == mover or is_first_and_wrong or point in _PASSES
        cell = SKIP if is_skip else self._cell(point)
        if depth:
            draft.add_aside(line, cell or "0")
        elif not cell and not re.fullmatch("[a-z]{2}", point):
            draft.refuse(line, NotationError(Problem.NOT_AN_SGF_POINT, text=excerpt(point)))
        else:
            draft.add_point(line, point, cell)
        return cell or ""

    def _add_variations(self, trees: list[tuple[Tree, str]], depth: int, lead: list[str]) -> None:
        draft = self._draft
        for tree, mover in trees:
            node = tree.nodes[0] if tree.nodes else {}
            line = next((values[0][0] for values in node.values()), draft.line)
            if depth == DEEPEST:
                draft.refuse(line, NotationError(Problem.VARIATIONS_TOO_DEEP, most=DEEPEST))
                break
            marks = [value.lower() for _, value in node.get("N", []) if value.lower() == PROMOTED]
            for word in ("(", *marks[:1], *lead):
                draft.add_aside(line, word)
            self._add_line(tree, depth + 1, mover)
            draft.add_aside(line, ")")
        trees.clear()

    def _add_stones(self, node: Node, depth: int, has_begun: bool) -> None:
        draft = self._draft
        if not depth and not has_begun:
            for line, colour in node.get("PL", []):
                draft.tags["turn"] = line, _SIDES.get(colour.strip().upper(), colour)
        for name in ("AB", "AW", "AE"):
            for line, points in node.get(name, []):
                if depth:
                    draft.add_aside(line, SKIP)
                elif has_begun:
                    draft.refuse(line, NotationError(Problem.STONES_CHANGED))
                elif cells := self._rectangle(points.strip().lower()):
                    draft.count_token(line, "".join(cells))
                    self._stones |= dict.fromkeys(cells, name)
                elif points:
                    draft.refuse(line, broken(f"{name}[{points}]"))

    def _cell(self, point: str) -> str | None:
        if len(point) != 2:
            return None
        return cell_from_top(ord(point[0]) - ord("a"), ord(point[1]) - ord("a"), *self._size)

    def _rectangle(self, points: str) -> list[str]:
        """The cells of one point, or of `aa:cc`. None, if a corner is off the board."""
        first, _, last = points.partition(":")
        last = last or first
        if not self._cell(first) or not self._cell(last) or max(self._size) > len(LETTERS):
            return []
        xs, ys = (range(ord(a), ord(b) + 1) for a, b in zip(first, last, strict=True))
        return [self._cell(chr(x) + chr(y)) or "" for x in xs for y in ys]


def _result(value: str) -> str:
    """`B+R`, `W+`, `0`, `Draw` or `Jigo`; some programs write ours. Anything else says nothing."""
    return value if value in _RESULTS.values() else _RESULTS.get(value[:1].upper(), "*")
