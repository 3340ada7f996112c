"""An exercise: a whole tree to show, and what the textbook's search does on it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from random import Random

from qubic.engine.budget import Budget, Limits
from qubic.engine.errors import QubicError
from qubic.engine.lab.game import LabGame
from qubic.engine.lab.method import Algorithm, Method
from qubic.engine.lab.tree.node import Node
from qubic.engine.lab.tree.numbers import Numbers, Path
from qubic.engine.lab.tree.recorder import Recorder, search_numbers
from qubic.engine.lab.tree.subject import Subject, example_position
from qubic.engine.problems import Problem
from qubic.engine.rules.position import Position

MOST_NODES = 120
"""Of a position's whole tree."""


@dataclass(frozen=True, eq=False)
class Exercise:
    subject: Subject
    whole: Node
    """Minimax's tree, which has every node and so tells nothing of the cuts."""

    @property
    def prunes(self) -> bool:
        return self.subject.method.algorithm == "alphabeta"

    @cached_property
    def numbers(self) -> Numbers:
        """The leaves' values, of boards too."""
        return _numbers(self.whole)

    @cached_property
    def solution(self) -> Node:
        return search_numbers(self.numbers, self.subject.method.algorithm)

    @cached_property
    def values(self) -> list[float]:
        """All that a box could hold, from the least."""
        return sorted({*leaf_values(self.whole), *((-inf, inf) if self.prunes else ())})

    def node(self, path: Path) -> Node:
        """Of the whole tree."""
        node = self.whole.find(path)
        assert node is not None
        return node

    def using(self, algorithm: Algorithm) -> "Exercise":
        method = replace(self.subject.method, algorithm=algorithm)
        return Exercise(replace(self.subject, method=method), self.whole)


def leaf_values(top: Node) -> Iterator[float]:
    return (node.value for node in top.walk() if not node.children and node.value is not None)


def check_method(method: Method) -> Method:
    if extra := method.techniques - {"ordering"}:
        raise QubicError(Problem.EXERCISE_TECHNIQUES, techniques=tuple(sorted(extra)))
    return method


def of_numbers(numbers: Numbers, algorithm: Algorithm = "alphabeta") -> Exercise:
    subject = Subject(example_position(), Method(algorithm), numbers)
    return Exercise(subject, search_numbers(numbers, "minimax"))


def of_position(position: Position, method: Method) -> Exercise:
    """Raises `QubicError` if there is nothing to search, or too much to do by hand."""
    if position.is_over:
        raise QubicError(Problem.EXERCISE_GAME_OVER)
    if (whole := whole_tree(position, method, MOST_NODES)) is None:
        raise QubicError(Problem.EXERCISE_TOO_LARGE, most=MOST_NODES)
    return Exercise(Subject(position, method), whole)


def whole_tree(position: Position, method: Method, most: int) -> Node | None:
    """None if it has more than `most` nodes."""
    root, budget = Node(()), Budget(Limits(nodes=most), lambda: 0, Random(0))
    recorder = Recorder(LabGame(position, method), root, lambda path: True, budget)
    recorder.search("minimax", method.depth or inf)
    return None if root.value is None else root


def _numbers(node: Node) -> Numbers:
    assert node.value is not None
    return tuple(map(_numbers, node.children)) or node.value
