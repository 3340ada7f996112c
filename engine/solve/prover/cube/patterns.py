"""Scores a 4x4x4 position by the open lines that meet in each empty cell and lie in each plane."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from operator import itemgetter, mul
from struct import Struct

from qubic.engine.rules.bits import cells_of
from qubic.engine.rules.board import Board

STATES = ("empty", "own1", "own2", "own3", "enemy1", "enemy2", "enemy3")
KINDS = ("cell", "rich", "plane")
TERMS = list(combinations_with_replacement(range(len(STATES) + 1), 2))
"""A pattern's score is a weighted sum of these products. Index 0 is a 1, the rest its counts."""

_DIGIT = 4
_KIND = _DIGIT * len(STATES)
_TAKEN = 1 << _KIND + 2
_LANE = 32

# A line's code is the sum of its stones' codes.
OWN, ENEMY = 1, 5
_CODES = (0, OWN, 2 * OWN, 3 * OWN, ENEMY, 2 * ENEMY, 3 * ENEMY)
_UNITS = [1 << _DIGIT * _CODES.index(code) if code in _CODES else 0 for code in range(6 * ENEMY)]


def terms(pattern: int) -> tuple[int, list[int]]:
    """A pattern's index in `KINDS`, and its value of each of `TERMS`."""
    if pattern & _TAKEN:
        return 0, [0] * len(TERMS)
    counts = [1] + [pattern >> shift & (1 << _DIGIT) - 1 for shift in range(0, _KIND, _DIGIT)]
    return pattern >> _KIND, [counts[a] * counts[b] for a, b in TERMS]


class Scores(dict[int, int]):
    """Each pattern's score, worked out when it is first met. There are a few thousand."""

    def __init__(self, weights: Mapping[str, tuple[int, ...]]) -> None:
        self._weights = [weights[kind] for kind in KINDS]

    def __missing__(self, pattern: int) -> int:
        kind, values = terms(pattern)
        self[pattern] = score = sum(map(mul, self._weights[kind], values))
        return score

    def total(self, patterns: tuple[int, ...]) -> int:
        return sum(map(self.__getitem__, patterns))


class Patterns:
    """A position's *picture* is one integer, with a lane for each cell and then each plane.

    A lane holds a *pattern*, which counts the open lines there in each state:

        | taken | kind | enemy3 | enemy2 | enemy1 | own3 | own2 | own1 | empty |

    So a stone changes the picture by one addition for each line through it.
    """

    def __init__(self, board: Board) -> None:
        self._through = through = board.line_numbers_through
        planes = _planes(board)
        fewest = min(map(len, through))
        kinds = [int(len(lines) > fewest) for lines in through] + [2] * len(planes)
        self._lanes = Struct(f"<{len(kinds)}I")
        self._empty = sum(kind << _KIND + _LANE * lane for lane, kind in enumerate(kinds))
        self._steps: dict[int, list[list[int]]] = {OWN: [], ENEMY: []}
        places = []
        for line in board.line_masks:
            within = [board.size + n for n, plane in enumerate(planes) if line & plane == line]
            places.append(cells_of(line) + within)
            lanes = sum(1 << _LANE * lane for lane in places[-1])
            self._empty += lanes
            for stone, steps in self._steps.items():
                steps.append([(_UNITS[c + stone] - _UNITS[c]) * lanes for c in range(4 * ENEMY)])
        self._taken = [_TAKEN << _LANE * cell for cell in range(board.size)]
        self._touched = [itemgetter(*{n for line in ns for n in places[line]}) for ns in through]
        self._line_count = len(board.lines)
        self._picture = lru_cache(maxsize=1)(self._draw)

    def of(self, own: int, enemy: int) -> tuple[int, ...]:
        """The pattern of each cell, and then of each plane."""
        return self._split(self._picture(own, enemy)[0])

    def scores(
        self, scores: Scores, own: int, enemy: int, stone: int, cells: list[int]
    ) -> list[tuple[int, int]]:
        """Each of `cells`, after the total score with `stone` there, which is `OWN` or `ENEMY`."""
        picture, codes = self._picture(own, enemy)
        steps, scored = self._steps[stone], []
        before = itemgetter(*self._split(picture))(scores)
        whole = sum(before)
        for cell in cells:
            after, touched = picture + self._taken[cell], self._touched[cell]
            for line in self._through[cell]:
                after += steps[line][codes[line]]
            changed = itemgetter(*touched(self._split(after)))(scores)
            scored.append((whole + sum(changed) - sum(touched(before)), cell))
        return scored

    def _draw(self, own: int, enemy: int) -> tuple[int, list[int]]:
        """With each line's code."""
        picture, codes = self._empty, [0] * self._line_count
        for stone, stones in ((OWN, own), (ENEMY, enemy)):
            steps = self._steps[stone]
            for cell in cells_of(stones):
                picture += self._taken[cell]
                for line in self._through[cell]:
                    picture += steps[line][codes[line]]
                    codes[line] += stone
        return picture, codes

    def _split(self, picture: int) -> tuple[int, ...]:
        return self._lanes.unpack(picture.to_bytes(self._lanes.size, "little"))


def _planes(board: Board) -> list[int]:
    """The 18 sets of 16 cells that hold 10 lines: 12 layers and 6 diagonal slices."""
    points, side = [board.coordinates(cell) for cell in range(board.size)], board.k
    levels = [[point[axis] == n for point in points] for axis in range(3) for n in range(side)]
    for a, b in combinations(range(3), 2):
        levels.append([point[a] == point[b] for point in points])
        levels.append([point[a] + point[b] == side - 1 for point in points])
    return [sum(inside << cell for cell, inside in enumerate(level)) for level in levels]
