"""A student's answers on an exercise's tree, each kept with the question that it answers."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf
from sys import maxsize
from typing import Literal, NamedTuple

from qubic.engine.errors import NotationError, excerpt
from qubic.engine.lab.tree.node import Node
from qubic.engine.lab.tree.numbers import Path
from qubic.engine.problems import Problem

Slot = Literal["alpha", "beta", "value", "cut"]
"""What can be asked of a node: three numbers, and whether the branch to it is cut off."""
NUMBER_SLOTS: tuple[Slot, ...] = ("alpha", "beta", "value")

_LONGEST_VALUE = 40
_DASHES = str.maketrans("\u2212\u2010\u2011\u2012\u2013\u2014", "------", "\ufeff\u200b")
_VALUE = re.compile(
    r"(?:alpha|beta|value|[abv\u03b1\u03b2])?\s*(?:[<>]?=|[\u2264\u2265])?\s*(?P<sign>[-+]?)\s*"
    r"(?:(?P<endless>\u221e|oo|\\?inf(?:inity|ty)?)\.?|(?P<digits>\d+[.,]?\d*|[.,]\d+))"
)


class Stop(NamedTuple):
    """One question."""

    path: Path
    slot: Slot
    after: int = 0
    """How many children have come back. MAX returns to its alpha, and MIN to its beta."""


@dataclass(frozen=True)
class Work:
    answers: Mapping[Stop, float] = field(default_factory=dict)
    cuts: frozenset[Path] = frozenset()
    """A mark on a branch also prunes those to its right, and all that is below them."""
    searched: frozenset[Path] = frozenset()
    """The branches that were said not to be cut off."""

    def trail(self, path: Path, slot: Slot) -> dict[int, float]:
        """All that has been written in one box, by `Stop.after`."""
        return self._trails.get((path, slot), {})

    @cached_property
    def _trails(self) -> dict[tuple[Path, Slot], dict[int, float]]:
        trails: dict[tuple[Path, Slot], dict[int, float]] = {}
        for (path, slot, after), value in self.answers.items():
            trails.setdefault((path, slot), {})[after] = value
        return trails

    def at(self, path: Path, slot: Slot, after: int = maxsize) -> float | None:
        """What a box holds in the end, or once `after` children have come back."""
        trail = self.trail(path, slot)
        if len(trail) > 1 and (kept := self.first_cut(path)) in trail:
            after = min(after, kept)
        return trail.get(max((each for each in trail if each <= after), default=-1))

    def shown(self, path: Path, slot: Slot, stop: Stop | None) -> float | None:
        """While `stop` is asked, the boxes on the way down to it go back to that moment."""
        then = None
        if stop and stop.path[: len(path)] == path:
            here = stop.after if stop.slot in ("alpha", "beta") else maxsize
            then = self.at(path, slot, (*stop.path, here)[len(path)])
        return self.at(path, slot) if then is None else then

    def worth(self, node: Node) -> float | None:
        """A leaf's own value, or the one that is written at any other node."""
        return self.at(node.path, "value") if node.children else node.value

    def write(self, stop: Stop, value: float | None) -> Work:
        """None rubs out."""
        others = {key: each for key, each in self.answers.items() if key != stop}
        return replace(self, answers=others if value is None else others | {stop: value})

    def has_entered(self, path: Path, index: int) -> bool:
        """Whether the student has gone into this child of a node, or into a later one."""
        entered = (*self.searched, *(stop.path for stop in self.answers))
        return any(each[: len(path)] == path and each >= (*path, index) for each in entered)

    def first_cut(self, path: Path) -> int:
        """The index of a node's first marked child, or one beyond all of them."""
        return min((cut[-1] for cut in self.cuts if cut[:-1] == path), default=maxsize)

    def marks_over(self, path: Path) -> set[Path]:
        """Those that prune this node."""
        return {
            cut
            for cut in self.cuts
            if len(cut) <= len(path) and cut[:-1] == path[: len(cut) - 1] and cut <= path
        }

    def cut(self, path: Path) -> Work:
        return replace(self, cuts=self.cuts | {path}, searched=self.searched - {path})

    def uncut(self, path: Path) -> Work:
        return replace(self, cuts=self.cuts - self.marks_over(path))

    def search(self, path: Path) -> Work:
        return replace(self.uncut(path), searched=self.searched | {path})


def own_slot(node: Node) -> Slot:
    """The side of the window that this node's player moves."""
    return "alpha" if node.maximizing else "beta"


def parse_value(text: str, values: Collection[float]) -> float:
    """One of `values` as people type it: `-inf`, `+∞`, `0,5`, `>= 3`."""
    plain = unicodedata.normalize("NFKC", text).translate(_DASHES).lower().strip()
    if len(plain) > _LONGEST_VALUE or not (match := _VALUE.fullmatch(plain)):
        raise NotationError(Problem.NOT_A_VALUE, text=excerpt(text.strip()))
    size = inf if match["endless"] else float(match["digits"].replace(",", "."))
    value = 0 - size if match["sign"] == "-" else size
    if value not in values:
        raise NotationError(Problem.VALUE_NOT_IN_TREE, text=excerpt(text.strip()))
    return value
