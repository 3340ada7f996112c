"""The exercise that a seed stands for.

Teachers hand out these seeds, so none may ever change its tree. Of `Random` only `random` is
called, which alone Python promises to keep the same in later versions.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, TypeVar

from qubic.engine.lab.method import Method
from qubic.engine.lab.practice.exercise import Exercise, leaf_values, of_numbers, whole_tree
from qubic.engine.lab.tree.node import Node
from qubic.engine.lab.tree.numbers import Numbers
from qubic.engine.lab.tree.subject import Subject
from qubic.engine.notation.moves import parse_board
from qubic.engine.rules.position import Position

Kind = Literal["numbers", "boards"]
Size = Literal["small", "medium", "large"]
Difficulty = Literal["easy", "medium", "hard"]
Trait = Literal["max", "min", "tie", "deep"]

KINDS: tuple[Kind, ...] = ("numbers", "boards")
SIZES: tuple[Size, ...] = ("small", "medium", "large")
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")
LAST_SEED = 10**9

_Item = TypeVar("_Item")
_VALUES = 10
"""How many a tree draws on. With the two infinities, they fill a phone's keypad."""
_BRANCHES: dict[Difficulty, dict[Size, tuple[int, ...]]] = {
    "easy": {"small": (3, 2), "medium": (3, 2, 2), "large": (3, 3, 2)},
    "medium": {"small": (2, 2, 2), "medium": (3, 2, 2), "large": (3, 3, 3)},
    "hard": {"small": (2, 2, 2, 2), "medium": (2, 2, 2, 2), "large": (3, 2, 2, 3)},
}
_RAGGED_LEAVES = 10
"""A deep cut needs four levels, so the small, hard tree has branches that end early."""
_BOARDS: dict[Difficulty, str] = {"easy": "3x3", "medium": "3x3", "hard": "4x3-gravity"}
"""On 3x3, a tree with a deep cut has a hundred nodes."""
_ENDINGS: dict[Difficulty, dict[Size, tuple[tuple[int, ...], int, int]]] = {
    "easy": {"small": ((3,), 8, 16), "medium": ((4,), 17, 30), "large": ((4,), 31, 55)},
    "medium": {"small": ((3,), 8, 16), "medium": ((4,), 17, 30), "large": ((4,), 31, 55)},
    "hard": {"small": ((5, 6), 15, 35), "medium": ((5, 6), 36, 55), "large": ((5, 6), 56, 80)},
}
"""How many cells may be empty, and the least and most nodes."""


@dataclass(frozen=True)
class Recipe:
    seed: int = 1
    kind: Kind = "numbers"
    size: Size = "small"
    difficulty: Difficulty = "easy"

    def exercise(self) -> Exercise:
        """For alpha-beta: the first of the seed's trees that is as hard as was asked."""
        trees = self._of_numbers if self.kind == "numbers" else self._of_boards
        random = Random(self.seed * len(SIZES) + SIZES.index(self.size))
        return next(filter(self._suits, trees(random)))

    def _suits(self, exercise: Exercise) -> bool:
        found = traits(exercise.solution)
        if self.difficulty == "easy":
            return bool(found) and not found & {"tie", "deep"}
        if self.difficulty == "medium":
            both = self.kind == "boards" or {"max", "min"} <= found
            return both and "tie" in found and "deep" not in found
        return {"tie", "deep"} <= found and exercise.values[1] < 0 < exercise.values[-2]

    def _of_numbers(self, random: Random) -> Iterator[Exercise]:
        hard = self.difficulty == "hard"
        ragged = hard and self.size == "small"
        pools = [range(-12, 0), range(13)] if hard else [range(1, 21)]
        values = [each for pool in pools for each in _some(random, pool, _VALUES // len(pools))]
        branches = _BRANCHES[self.difficulty][self.size]

        def grow(level: int) -> Numbers:
            if level == len(branches) or (ragged and level > 1 and random.random() < 0.3):
                return float(_pick(random, values))
            return tuple(grow(level + 1) for _ in range(branches[level]))

        while True:
            exercise = of_numbers(grow(0))
            leaves = list(leaf_values(exercise.whole))
            varied = len(set(leaves)) >= min(_VALUES - 2, len(leaves) * 3 // 4)
            if varied and not (ragged and len(leaves) > _RAGGED_LEAVES):
                yield exercise

    def _of_boards(self, random: Random) -> Iterator[Exercise]:
        empties, least, most = _ENDINGS[self.difficulty][self.size]
        start, method = Position(parse_board(_BOARDS[self.difficulty])), Method(score="depth")
        while True:
            position, empty = start, _pick(random, empties)
            while position.empty_count > empty and not position.is_over:
                position = position.play(_pick(random, sorted(position.legal_moves())))
            if (whole := whole_tree(position, method, most)) and whole.nodes >= least:
                yield Exercise(Subject(position, method), whole)


def traits(solution: Node) -> set[Trait]:
    """What there is to learn from the cuts that prune something."""
    found: set[Trait] = set()
    for parent in solution.walk():
        for node in parent.children:
            if node.cut and node.children[-1].state == "pruned":
                found.add("max" if node.maximizing else "min")
                if node.value in (node.alpha, node.beta):
                    found.add("tie")
                if not any(_refutes(elder, node) for elder in parent.children[: node.path[-1]]):
                    found.add("deep")
    return found


def _refutes(elder: Node, node: Node) -> bool:
    """Whether this earlier sibling is enough for the cut at `node`."""
    assert elder.value is not None and node.value is not None
    return node.value >= elder.value if node.maximizing else node.value <= elder.value


def _pick(random: Random, items: Sequence[_Item]) -> _Item:
    return items[int(len(items) * random.random())]


def _some(random: Random, items: Sequence[_Item], count: int) -> list[_Item]:
    return sorted(items, key=lambda _: random.random())[:count]
