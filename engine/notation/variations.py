"""The moves tried beside a game: a tree, and its text, as in `b2 b1 (a1 c3) a1`.

As in PGN, brackets hold what might have been played in place of the move before them. The played
game is always the text's main line. A variation that stands before it in the tree is marked
`promoted`, and one that goes on from its end repeats its last move.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TypeAlias

from qubic.engine.errors import NotationError, QubicError, excerpt
from qubic.engine.notation.moves import is_plain_move, move_name, play_moves
from qubic.engine.notation.text import tidy
from qubic.engine.problems import Problem
from qubic.engine.rules.position import Position

MOST_MOVES = 1000
"""In all the variations of one game."""
DEEPEST = 20
"""Of variations within variations."""
PROMOTED = "promoted"

Moves = tuple[str, ...]
"""Written moves, from the game's start."""
_Node: TypeAlias = "dict[str, _Node]"
Skipped = list[tuple[int, QubicError]]
"""Brackets that were left out, each by its place among all that open, from 0, and why."""

_MOST_WORDS = 10 * MOST_MOVES
"""More than any tree within the limits is written in, with its brackets and numbers."""
_WORD = re.compile(r"[()]|[^ ,()]+")
_NUMBERS = re.compile(r"^(?:[0-9]*+[.…]++)++")


class _Text(list["str | _Text"]):
    """Words, and what the brackets among them hold."""

    place = 0


class Variations:
    """An immutable tree that always holds the `played` game.

    Where `lines` part, the earlier one's move comes first. A move of the game that none of them
    has comes before them all.
    """

    def __init__(self, played: Moves, lines: Iterable[Moves] = ()) -> None:
        self.played = played
        self._root: _Node = {}
        for line in lines:
            node = self._root
            for move in line:
                node = node.setdefault(move, {})
        node = self._root
        for move in played:
            if move not in node:
                others = node.copy()
                node.clear()
                node.update({move: {}} | others)
            node = node[move]

    def __bool__(self) -> bool:
        """Whether it has more than the game."""
        return self.lines != [self.played]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Variations) and (
            (self.played, self.lines) == (other.played, other.lines)
        )

    @cached_property
    def lines(self) -> list[Moves]:
        """Each way from the start to an end, the main line first."""
        return [moves for moves, node, _ in self._walk() if not node]

    def after(self, moves: Moves) -> list[str]:
        """The next moves, in their order."""
        node = self._root
        for move in moves:
            node = node.get(move, {})
        return list(node)

    def through(self, moves: Moves) -> Moves:
        """The first line that keeps to `moves` for longest."""
        return max(self.lines, key=lambda line: shared(line, moves))

    def is_played(self, moves: Moves) -> bool:
        return self.played[: len(moves)] == moves

    def branch(self, moves: Moves) -> Moves | None:
        """`moves` up to the first of the variation that they end in; None within the game."""
        if self.is_played(moves):
            return None
        first = shared(moves, self.played)
        forks = (at for at in range(first, len(moves)) if len(self.after(moves[:at])) > 1)
        return moves[: max(forks, default=first) + 1]

    def aside(self, moves: Moves) -> Moves | None:
        """`moves` up to the last that is not a first choice; None on the main line."""
        others = (at for at, move in enumerate(moves) if self.after(moves[:at])[0] != move)
        return moves[: max(others, default=-1) + 1] or None

    def adding(self, lines: Iterable[Moves], place: int | None = None) -> Variations:
        """With more lines: last, or at this place among `lines`. Raises past the limits."""
        place = len(self.lines) if place is None else place
        grown = Variations(self.played, [*self.lines[:place], *lines, *self.lines[place:]])
        if error := grown._excess():
            raise error
        return grown

    def promoting(self, moves: Moves) -> Variations:
        """With the last of `moves` first among its alternatives. Raises past the limits."""
        return self.adding([moves], self.lines.index(self.through(moves[:-1])))

    def without(self, moves: Moves) -> Variations:
        """Less the last of `moves`, which is not the game's, and all that follows it."""
        count = len(moves)
        others = [line for line in self.lines if line[:count] != moves]
        if len(self.after(moves[:-1])) == 1:
            others.insert(self.lines.index(self.through(moves)), moves[:-1])
        return Variations(self.played, others)

    def within_limits(self) -> Variations:
        """Less its last lines, if moves that the game has taken back no longer leave them room."""
        tree = self
        while tree._excess():
            last = next(line for line in reversed(tree.lines) if line != tree.played)
            tree = tree.without(tree.branch(last) or last)
        return tree

    def _excess(self) -> NotationError | None:
        depths = [depth for _, _, depth in self._walk() if depth]
        if len(depths) > MOST_MOVES:
            return NotationError(Problem.TOO_MANY_VARIATIONS, most=MOST_MOVES)
        if max(depths, default=0) > DEEPEST:
            return NotationError(Problem.VARIATIONS_TOO_DEEP, most=DEEPEST)
        return None

    def _walk(self) -> Iterator[tuple[Moves, _Node, int]]:
        """Every place in order, with the number of brackets that it is written in."""
        waiting: list[tuple[Moves, _Node, int]] = [((), self._root, 0)]
        while waiting:
            moves, node, depth = place = waiting.pop()
            yield place
            for index, move in reversed(list(enumerate(node))):
                after = (*moves, move)
                deeper = depth + bool(index) if depth else int(not self.is_played(after))
                waiting.append((after, node[move], deeper))

    def words(self) -> Iterator[str | tuple[int, str]]:
        """Its text: brackets, `PROMOTED`, and each move with the number of moves before it."""
        node, played = self._root, self.played
        for count, own in enumerate(played):
            yield count, own
            marks = [PROMOTED]
            for move, following in node.items():
                if move == own:
                    marks = []
                else:
                    yield from ("(", *marks, (count, move), *_words(following, count + 1), ")")
            node = node[own]
        count = len(played)
        last = [(count - 1, move) for move in played[-1:]]
        for move, following in node.items():
            yield from ("(", *last, (count, move), *_words(following, count + 1), ")")


def _words(node: _Node, count: int) -> Iterator[str | tuple[int, str]]:
    while node:
        (first, node), *others = node.items()
        yield count, first
        for move, following in others:
            yield from ("(", (count, move), *_words(following, count + 1), ")")
        count += 1


def shared(one: Moves, other: Moves) -> int:
    """How many moves two lines begin with in common."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))


def moves_of(position: Position) -> Moves:
    return tuple(move_name(position.board, cell) for cell in position.moves)


def write_variations(tree: Variations) -> str:
    """For a link or a record: `b2,b1(a1,c3)`. It stops at the last variation, and may be empty."""
    text = ",".join(word if isinstance(word, str) else word[1] for word in tree.words())
    return re.sub(r",?([()]),?", r"\1", text[: text.rfind(")") + 1])


def read_lines(start: Position, text: str) -> list[Moves]:
    """The lines of `write_variations`, checked against the rules. Raises `QubicError`."""
    return _lines(start, _nested(_WORD.findall(tidy(text).lower())), None)


def lines_among(start: Position, words: list[str]) -> tuple[list[Moves], Skipped]:
    """The same for a saved game's words. Brackets that don't begin with a move are a remark."""
    skipped: Skipped = []
    return _lines(start, _nested(words), skipped), skipped


def _nested(words: list[str]) -> _Text:
    if len(words) > _MOST_WORDS:
        raise NotationError(Problem.TOO_MANY_VARIATIONS, most=MOST_MOVES)
    open_, places = [_Text()], itertools.count()
    for word in words:
        if word == "(":
            if len(open_) > DEEPEST:
                raise NotationError(Problem.VARIATIONS_TOO_DEEP, most=DEEPEST)
            open_.append(_Text())
            open_[-1].place = next(places)
        elif word != ")":
            open_[-1].append(word)
        elif len(open_) > 1:
            closed = open_.pop()
            open_[-1].append(closed)
        else:
            raise NotationError(Problem.STRAY_BRACKET)
    if len(open_) > 1:
        raise NotationError(Problem.OPEN_VARIATION)
    return open_[0]


def _lines(start: Position, text: list[str | _Text], skipped: Skipped | None) -> list[Moves]:
    promoted: list[Moves] = []
    others: list[Moves] = []
    position = start
    for item in text:
        count = len(position.moves)
        if isinstance(item, str):
            position = play_moves(position, _NUMBERS.sub("", item), count + 1)
            continue
        before, ahead = position.rewind(max(len(start.moves), count - 1)), item[:1] == [PROMOTED]
        try:
            (promoted if ahead else others).extend(_lines(before, item[ahead:], skipped))
        except QubicError as error:
            if skipped is None:
                raise
            first = item[ahead]
            if isinstance(first, str) and not is_plain_move(first):
                remark = " ".join(word for word in item if isinstance(word, str))
                warning = NotationError(Problem.PASSED_OVER, text=excerpt(f"({remark})"))
            else:
                warning = NotationError(Problem.VARIATION_LEFT_OUT, cause=error)
            skipped.append((item.place, warning))
    return [*promoted, moves_of(position), *others]
