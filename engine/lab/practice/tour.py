"""The order in which a student is led round a tree.

It follows the tree's shape and the student's own cuts, and never the solution.
"""

from collections.abc import Iterator
from typing import NamedTuple

from qubic.engine.lab.practice.exercise import Exercise
from qubic.engine.lab.practice.work import Slot, Work, own_slot
from qubic.engine.lab.tree.node import Node
from qubic.engine.lab.tree.numbers import Path


class Stop(NamedTuple):
    path: Path
    slot: Slot
    after: int = 0
    """How many children have come back. MAX returns to its alpha, and MIN to its beta."""


class Tour:
    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise
        self.stops = list(self._round(exercise.whole))
        """All that there could be. `beside` passes over those that have nothing to ask."""

    def beside(self, stop: Stop, work: Work, by: int) -> Stop | None:
        """The next stop, or with -1 the one before."""
        onward = self.stops[self.stops.index(stop) :: by][1:]
        return next((each for each in onward if self._asks(each, work)), None)

    def at(self, path: Path, slot: Slot, work: Work) -> Stop:
        """Where to write in a slot: on the way down while it is empty, and then on the way up."""
        stops = [each for each in self.stops if (each.path, each.slot) == (path, slot)]
        asked = [each for each in stops if self._asks(each, work)] or stops
        return asked[0] if work.at(path, slot) is None else asked[-1]

    def _round(self, node: Node) -> Iterator[Stop]:
        path, prunes = node.path, self._exercise.prunes
        if prunes and path:
            yield Stop(path, "cut")
        if not node.children:
            return
        if prunes:
            yield from (Stop(path, "alpha"), Stop(path, "beta"))
        for count, child in enumerate(node.children, 1):
            yield from self._round(child)
            if prunes:
                yield Stop(path, own_slot(node), count)
        yield Stop(path, "value")

    def _asks(self, stop: Stop, work: Work) -> bool:
        node, marks = self._exercise.node(stop.path), work.marks_over(stop.path)
        if stop.slot == "cut":
            return marks == {stop.path} if marks else not node.children and stop.path[-1] > 0
        if marks or not stop.after:
            return not marks
        # A row of leaves takes one update, at its end, which a cut may bring forward.
        kept = [child for child in node.children if not work.marks_over(child.path)]
        if stop.after < len(kept):
            return bool(kept[stop.after - 1].children or kept[stop.after].children)
        if kept and kept[-1].children:
            return stop.after == len(kept)
        return stop.after == len(node.children)
