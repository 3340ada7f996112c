"""Holds each of a student's answers against the textbook's search at the moment that it asks about.

Answers are taken in the order of that search, so a mistake is found before all that follows from
it. Questions may be passed over, so long as each box ends up right.

Courses agree on the cuts and on the windows that are passed down, but not on what is written at a
node whose value falls outside its window. Every sound way is taken there: see `_values`, `_bounds`.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import inf

from qubic.engine.lab.practice.exercise import Exercise
from qubic.engine.lab.practice.finding import Finding, Slip
from qubic.engine.lab.practice.work import Slot, Stop, Work, own_slot
from qubic.engine.lab.tree.node import Node
from qubic.engine.lab.tree.numbers import Path
from qubic.engine.lab.tree.outline import Outline
from qubic.engine.lab.tree.story import Step, Story

_STARTS: dict[Slot, float] = {"alpha": -inf, "beta": inf}


class Marker:
    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise
        outline = Outline(exercise.solution, exercise.whole.nodes)
        self._steps: dict[Path, list[Step]] = {}
        """At each searched node with children: on arrival, and after each child."""
        for step in Story(outline, exercise.subject.method.algorithm).steps:
            if step.kind in ("enter", "update"):
                self._steps.setdefault(step.node.path, []).append(step)

    def first(self, work: Work) -> Finding | None:
        """The first mistake, or failing that the first thing left to do. None if all is right."""
        findings = list(self._mark(self._exercise.solution, work))
        if not all(each.slip for each in findings):
            # Nothing counts as left out yet, and to go to a cut that is would give it away.
            findings = [
                replace(each, slip=None) if each.omitted else each
                for each in findings
                if not (each.omitted and each.stop.slot == "cut")
            ]
        return next((each for each in findings if each.slip), next(iter(findings), None))

    def _mark(self, node: Node, work: Work) -> Iterator[Finding]:
        prunes, steps = self._exercise.prunes, self._steps[node.path]
        if prunes:
            for slot in _STARTS:
                yield from self._on_arrival(node, slot, work)
        for done, child in enumerate(_searched(node)):
            if child.path in work.cuts:
                slip = Slip.CUT_EARLY if done else Slip.CUT_FIRST_CHILD
                yield Finding(Stop(child.path, "cut"), steps[done], slip)
            elif prunes and done and not _is_past(node, done, work):
                yield Finding(Stop(child.path, "cut"), steps[done])
            if child.children:
                yield from self._mark(child, work)
            if prunes:
                yield from self._on_update(node, done + 1, work)
        if prunes:
            yield from self._on_cut(node, work)
            yield from self._on_leaving(node, work)
        if (wrote := work.at(node.path, "value")) not in self._values(node, work):
            stop = Stop(node.path, "value")
            yield Finding(stop, steps[-1], self._slip_in_value(node, work), wrote)

    def _on_arrival(self, node: Node, slot: Slot, work: Work) -> Iterator[Finding]:
        path, trail = node.path, work.trail(node.path, slot)
        found = Finding(Stop(path, slot), self._steps[path][0], wrote=trail.get(0))
        if not trail:
            yield found
        if (wrote := found.wrote) is None or wrote == found.right:
            return
        own = slot == own_slot(node)
        filled_in_once = len(trail) == 1 and work.at(path, "value") is not None
        if own and filled_in_once and wrote in self._bounds(node, work):
            return
        if not path:
            yield replace(found, slip=Slip.NOT_THE_START)
            return
        parent = self._steps[path[:-1]][0].node
        if not own and wrote == self._left_stale(parent, path[-1], work):
            yield self._update(parent, path[-1], Slip.NOT_UPDATED, wrote)
        elif wrote == _STARTS[slot]:
            yield replace(found, slip=Slip.STARTED_AFRESH, source=self._source(node, slot))
        elif wrote in (child.value for child in node.children):
            yield replace(found, slip=Slip.TOO_SOON if own else Slip.PASSED_UP)
        else:
            yield replace(found, slip=Slip.NOT_INHERITED)

    def _on_update(self, node: Node, done: int, work: Work) -> Iterator[Finding]:
        so_far, trail = self._so_far(node), work.trail(node.path, own_slot(node))
        is_last = done == len(so_far) - 1
        if (wrote := trail.get(done)) is None:
            overtaken = max(trail, default=0) > done or work.first_cut(node.path) == done
            if not overtaken and work.at(node.path, "value") is None:
                yield self._update(node, done)
        elif wrote not in (self._bounds(node, work) if is_last else {so_far[done]}):
            yield self._wrong_update(node, done, wrote)

    def _on_cut(self, node: Node, work: Work) -> Iterator[Finding]:
        if (child := _first_unmarked(node, work)) is None:
            return
        path, done, own = node.path, len(_searched(node)), own_slot(node)
        source = self._source(node, "beta" if node.maximizing else "alpha")
        found = Finding(Stop(child.path, "cut"), self._steps[path][-1], source=source)
        later = {each for after, each in work.trail(path, own).items() if after > done}
        gone_on = (
            work.has_entered(path, child.path[-1])
            or not later <= self._bounds(node, work)
            or self._slip_in_value(node, work)
        )
        if not gone_on:
            left = replace(found, slip=Slip.MISSED_CUT, omitted=True)
            yield found if _is_open(node, work) else left
        elif (stale := self._left_stale(node, done, work)) is not None:
            yield self._update(node, done, Slip.NOT_UPDATED, stale)
        else:
            yield replace(found, slip=Slip.MISSED_CUT)

    def _on_leaving(self, node: Node, work: Work) -> Iterator[Finding]:
        """The node's own box must end up right, even if the last update was passed over."""
        so_far, trail = self._so_far(node), work.trail(node.path, own_slot(node))
        done, held = len(so_far) - 1, trail[max(trail)] if trail else None
        if held is None or done in trail or held in self._bounds(node, work):
            return
        if held in so_far and _is_open(node, work):
            yield self._update(node, done)
        elif held in so_far:
            slip = Slip.AS_IT_ARRIVED if held == so_far[0] else Slip.NOT_UPDATED
            yield replace(self._update(node, done, slip, held), omitted=True)
        else:
            yield self._wrong_update(node, done, held)

    def _update(
        self, node: Node, done: int, slip: Slip | None = None, wrote: float | None = None
    ) -> Finding:
        stop, before = Stop(node.path, own_slot(node), done), self._so_far(node)[done - 1]
        return Finding(stop, self._steps[node.path][done], slip, wrote, before)

    def _wrong_update(self, node: Node, done: int, wrote: float) -> Finding:
        before = self._so_far(node)[done - 1]
        if wrote == before:
            return self._update(node, done, Slip.NOT_UPDATED, wrote)
        loosened = wrote < before if node.maximizing else wrote > before
        return self._update(node, done, Slip.LOOSENED if loosened else Slip.NOT_RETURNED, wrote)

    def _left_stale(self, node: Node, done: int, work: Work) -> float | None:
        """What the node's own box held after `done` children, if that was out of date."""
        so_far, held = self._so_far(node), work.at(node.path, own_slot(node), done)
        return held if held in so_far[:done] and held != so_far[done] else None

    def _so_far(self, node: Node) -> list[float]:
        """The node's own bound, on arrival and after each child."""
        return [getattr(step, own_slot(node)) for step in self._steps[node.path]]

    def _source(self, node: Node, slot: Slot) -> Path:
        """The node above that set this side of the window."""
        bound = getattr(node, slot)
        above = (node.path[:length] for length in reversed(range(len(node.path))))
        return next((at for at in above if getattr(self._steps[at][0], slot) != bound), ())

    def _values(self, node: Node, work: Work) -> set[float]:
        """Fail-soft, fail-hard, and the best of the children as the student has them."""
        assert node.value is not None
        hard = min(max(node.value, node.alpha), node.beta)
        known = [each for each in map(work.worth, _searched(node)) if each is not None]
        best = (max if node.maximizing else min)(known, default=hard)
        sound = min(node.value, hard) <= best <= max(node.value, hard)
        return {node.value, hard, best if sound else hard}

    def _bounds(self, node: Node, work: Work) -> set[float]:
        """At a cut, the bound may have taken in the last value, however that is written, or not."""
        *_, before, last = self._so_far(node)
        return {before, *self._values(node, work)} if node.cut else {last}

    def _slip_in_value(self, node: Node, work: Work) -> Slip | None:
        wrote = work.at(node.path, "value")
        if wrote is None or wrote in self._values(node, work):
            return None
        if _is_open(node, work) and wrote in (step.best for step in self._steps[node.path]):
            return None
        seen = [child.value for child in _searched(node) if child.value is not None]
        if wrote == (min if node.maximizing else max)(seen):
            return Slip.WRONG_SIDE
        leaves = [each for each in node.walk() if not each.children]
        states = {each.state for each in leaves if self._exercise.node(each.path).value == wrote}
        return Slip.USED_PRUNED if states == {"pruned"} else Slip.NOT_THE_BEST


def _searched(node: Node) -> list[Node]:
    return [child for child in node.children if child.state == "searched"]


def _is_open(node: Node, work: Work) -> bool:
    """Whether the student is still at work here, and has written only the best so far."""
    inner = (each for each in (node, *_searched(node)) if each.children)
    return any(work.at(each.path, "value") is None for each in inner)


def _is_past(node: Node, index: int, work: Work) -> bool:
    """Whether the student has got beyond the question of cutting this child off."""
    updated = max(work.trail(node.path, own_slot(node)), default=0) > index
    return updated or work.has_entered(node.path, index) or work.at(node.path, "value") is not None


def _first_unmarked(node: Node, work: Work) -> Node | None:
    """One mark on the first pruned branch will do, and so will marks on all that is below."""
    for child in node.children:
        if child.path in work.cuts:
            break
        if child.state == "pruned" and not _is_crossed_below(child, work):
            return child
    return None


def _is_crossed_below(node: Node, work: Work) -> bool:
    for child in node.children:
        if child.path in work.cuts:
            return True
        if not _is_crossed_below(child, work):
            return False
    return bool(node.children)
