"""The order in which a student is led round a tree.

It follows the tree's shape and the student's own cuts, and never the solution.
"""

from collections.abc import Iterator

from qubic.engine.lab.practice.exercise import Exercise
from qubic.engine.lab.practice.work import Slot, Stop, Work, own_slot
from qubic.engine.lab.tree.node import Node
from qubic.engine.lab.tree.numbers import Path


class Tour:
    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise
        self.stops = list(self._round(exercise.whole))
        """All that there could be. `beside` passes over those that have nothing to ask."""

    def beside(self, stop: Stop, work: Work, by: int) -> Stop | None:
        """The next stop, or with -1 the one before."""
        onward = self.stops[self.stops.index(stop) :: by][1:]
        return next((each for each in onward if _asks(each, work)), None)

    def at(self, path: Path, slot: Slot, work: Work) -> Stop:
        """The question for a box that is picked by hand: the last that the node's work is up to."""
        node = self._exercise.node(path)
        if slot != own_slot(node):
            return Stop(path, slot)
        valued = (child for child in node.children if work.at(child.path, "value") is not None)
        done = max([0, *work.trail(path, slot), *(child.path[-1] + 1 for child in valued)])
        if work.at(path, "value") is not None:
            done = len(node.children)
        return Stop(path, slot, min(done, work.first_cut(path)))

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


def _asks(stop: Stop, work: Work) -> bool:
    marks = work.marks_over(stop.path)
    if stop.slot == "cut":
        return marks == {stop.path} if marks else stop.path[-1] > 0
    return not marks and stop.after <= work.first_cut(stop.path)
