"""What a student has written on an exercise's tree."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from math import inf
from typing import Literal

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


@dataclass(frozen=True)
class Work:
    written: Mapping[tuple[Path, Slot], float] = field(default_factory=dict)
    cuts: frozenset[Path] = frozenset()
    """A mark on a branch also prunes those to its right, and all that is below them."""

    def at(self, path: Path, slot: Slot) -> float | None:
        return self.written.get((path, slot))

    def worth(self, node: Node) -> float | None:
        """A leaf's own value, or the one that is written at any other node."""
        return self.at(node.path, "value") if node.children else node.value

    def write(self, path: Path, slot: Slot, value: float | None) -> Work:
        """None rubs out."""
        others = {key: each for key, each in self.written.items() if key != (path, slot)}
        return replace(self, written=others if value is None else others | {(path, slot): value})

    def marks_over(self, path: Path) -> set[Path]:
        """Those that prune this node."""
        return {
            cut
            for cut in self.cuts
            if len(cut) <= len(path) and cut[:-1] == path[: len(cut) - 1] and cut <= path
        }

    def cut(self, path: Path) -> Work:
        return replace(self, cuts=self.cuts | {path})

    def uncut(self, path: Path) -> Work:
        return replace(self, cuts=self.cuts - self.marks_over(path))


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
