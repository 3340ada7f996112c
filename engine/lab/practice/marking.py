"""Holds a student's work against the textbook's search, in the order of that search.

Courses agree on the cuts and on the windows that are passed down, but not on what is written at a
node whose value falls outside its window. Every sound way is taken there: see `_values`, `_bounds`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from math import isinf

from qubic.engine.lab.practice.exercise import Exercise
from qubic.engine.lab.practice.tour import Stop
from qubic.engine.lab.practice.work import Slot, Work, own_slot
from qubic.engine.lab.tree.node import Node
from qubic.engine.lab.tree.numbers import Path
from qubic.engine.lab.tree.outline import Outline
from qubic.engine.lab.tree.story import Step, Story


class Slip(Enum):
    """What the student seems to have done."""

    WRONG_SIDE = auto()
    """Took the least at MAX, or the greatest at MIN."""
    NOT_THE_BEST = auto()
    USED_PRUNED = auto()
    PASSED_UP = auto()
    """Changed the side of the window that is the other player's."""
    STARTED_AFRESH = auto()
    NOT_INHERITED = auto()
    AS_IT_ARRIVED = auto()
    """Left the window as it came down, which is what some courses ask for."""
    NOT_UPDATED = auto()
    LOOSENED = auto()
    CUT_FIRST_CHILD = auto()
    CUT_EARLY = auto()
    MISSED_CUT = auto()


@dataclass(frozen=True)
class Finding:
    """A stop at which the work is not yet the search's. With no `slip`, it is only unfinished."""

    stop: Stop
    step: Step
    """The search at that moment. For a cut, it is at the parent of the branch in question."""
    slip: Slip | None = None
    wrote: float | None = None

    @property
    def right(self) -> float | None:
        step = self.step
        return {"alpha": step.alpha, "beta": step.beta, "value": step.best}.get(self.stop.slot)

    def mended(self, work: Work) -> Work:
        """With this put right. A cut or a value brings the node's own bound up to date too."""
        (path, slot, _), node = self.stop, self.step.node
        if self.slip in (Slip.CUT_EARLY, Slip.CUT_FIRST_CHILD):
            return work.uncut(path)
        if slot in ("cut", "value") and work.at(node.path, own := own_slot(node)) is not None:
            work = work.write(node.path, own, getattr(self.step, own))
        return work.cut(path) if slot == "cut" else work.write(path, slot, self.right)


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
        return next((each for each in findings if each.slip), next(iter(findings), None))

    def source(self, node: Node) -> Path | None:
        """The node above that set the other player's bound, which is the one that cuts here."""
        slot = "beta" if node.maximizing else "alpha"
        bound = getattr(node, slot)
        above = (node.path[:length] for length in reversed(range(len(node.path))))
        return next((at for at in above if getattr(self._steps[at][0], slot) != bound), None)

    def _mark(self, node: Node, work: Work) -> Iterator[Finding]:
        path, prunes, own = node.path, self._exercise.prunes, own_slot(node)
        steps = self._steps[path]
        if prunes:
            yield from self._on_arrival(node, work)
        for done, child in enumerate(node.children):
            if done and prunes and not self._is_past(node, work, done):
                yield Finding(Stop(path, own, done), steps[done])
            if child.state == "pruned":
                yield from self._missed_cut(node, work)
                break
            if child.path in work.cuts:
                slip = Slip.CUT_EARLY if done else Slip.CUT_FIRST_CHILD
                yield Finding(Stop(child.path, "cut"), steps[done], slip)
            if child.children:
                yield from self._mark(child, work)
        if prunes and (wrote := work.at(path, own)) not in self._bounds(node, work):
            stop = Stop(path, own, len(steps) - 1)
            yield Finding(stop, steps[-1], self._slip_in_bound(node, work), wrote)
        if (wrote := work.at(path, "value")) not in self._values(node, work):
            yield Finding(Stop(path, "value"), steps[-1], self._slip_in_value(node, work), wrote)

    def _on_arrival(self, node: Node, work: Work) -> Iterator[Finding]:
        step = self._steps[node.path][0]
        slots: tuple[Slot, ...] = ("alpha", "beta")
        for slot in slots:
            stop, wrote = Stop(node.path, slot), work.at(node.path, slot)
            if wrote is None:
                yield Finding(stop, step)
            elif slot != own_slot(node) and wrote != getattr(step, slot):
                slip = Slip.NOT_INHERITED
                if isinf(wrote) and not isinf(getattr(step, slot)):
                    slip = Slip.STARTED_AFRESH
                elif wrote in (child.value for child in node.children):
                    slip = Slip.PASSED_UP
                yield Finding(stop, step, slip, wrote)

    def _is_past(self, node: Node, work: Work, done: int) -> bool:
        """Whether the node's own bound has taken in its first `done` children."""
        own = own_slot(node)
        later = {getattr(step, own) for step in self._steps[node.path][done:]}
        return work.at(node.path, own) in later | self._bounds(node, work)

    def _missed_cut(self, node: Node, work: Work) -> Iterator[Finding]:
        """One mark on the first pruned branch will do, and so will marks on all that is below."""
        for child in node.children:
            if child.path in work.cuts:
                return
            if child.state == "pruned" and not _is_crossed_below(child, work):
                gone_on = any(path >= child.path for path, _ in work.written) or (
                    work.at(node.path, "value") is not None
                )
                slip = Slip.MISSED_CUT if gone_on else None
                yield Finding(Stop(child.path, "cut"), self._steps[node.path][-1], slip)
                return

    def _values(self, node: Node, work: Work) -> set[float]:
        """Fail-soft, fail-hard, and the best of the children as the student has them."""
        assert node.value is not None
        hard = min(max(node.value, node.alpha), node.beta)
        children = [
            work.at(child.path, "value") if child.children else child.value
            for child in _searched(node)
        ]
        known = [each for each in children if each is not None]
        best = (max if node.maximizing else min)(known, default=hard)
        sound = min(node.value, hard) <= best <= max(node.value, hard)
        return {node.value, hard, best if sound else hard}

    def _bounds(self, node: Node, work: Work) -> set[float]:
        """At a cut, the bound may have taken in the last value, however that is written, or not."""
        *_, before, last = (getattr(step, own_slot(node)) for step in self._steps[node.path])
        return {before, *self._values(node, work)} if node.cut else {last}

    def _slip_in_bound(self, node: Node, work: Work) -> Slip | None:
        own = own_slot(node)
        wrote = work.at(node.path, own)
        so_far = [getattr(step, own) for step in self._steps[node.path]]
        if wrote is None or (wrote in so_far and _is_open(node, work)):
            return None
        if wrote == so_far[0]:
            return Slip.AS_IT_ARRIVED
        if wrote < so_far[0] if node.maximizing else wrote > so_far[0]:
            return Slip.LOOSENED
        return Slip.NOT_UPDATED if wrote in so_far else self._slip_in_choice(node, wrote)

    def _slip_in_value(self, node: Node, work: Work) -> Slip | None:
        wrote = work.at(node.path, "value")
        so_far = (step.best for step in self._steps[node.path])
        if wrote is None or (wrote in so_far and _is_open(node, work)):
            return None
        return self._slip_in_choice(node, wrote)

    def _slip_in_choice(self, node: Node, wrote: float) -> Slip:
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


def _is_crossed_below(node: Node, work: Work) -> bool:
    for child in node.children:
        if child.path in work.cuts:
            return True
        if not _is_crossed_below(child, work):
            return False
    return bool(node.children)
