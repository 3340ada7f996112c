"""The reader's place in a tree, as a link keeps it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from qubic.engine.errors import QubicError, quote
from qubic.engine.lab.method import DEEPEST
from qubic.engine.lab.tree import outline as paths
from qubic.engine.lab.tree.numbers import Path
from qubic.game.screens.lab.tree.diagram import Diagram
from qubic.game.text import lab

KEYS = frozenset({"round", "open", "fold", "node", "step"})


@dataclass
class Bookmark:
    """The round and the step count from 1, and None is the last. The rest is within that round."""

    round: int | None = None
    step: int | None = None
    opened: frozenset[Path] = frozenset()
    closed: frozenset[Path] = frozenset()
    chosen: Path | None = None

    @classmethod
    def from_keys(cls, keys: Mapping[str, str]) -> Bookmark:
        return cls(
            whole(keys, "round", 1, DEEPEST),
            whole(keys, "step", 1, 10**9),
            paths.parse_paths(keys.get("open", "")),
            paths.parse_paths(keys.get("fold", "")),
            paths.parse_path(keys["node"]) if "node" in keys else None,
        )

    def to_keys(self) -> dict[str, str]:
        return {
            "round": str(self.round or ""),
            "open": paths.write_paths(self.opened),
            "fold": paths.write_paths(self.closed),
            "node": paths.write_path(self.chosen or ()),
            "step": str(self.step or ""),
        }

    def keep_within(self, diagram: Diagram, rounds: int) -> None:
        """Forget whatever a link names that the finished search doesn't have."""
        find = diagram.outline.root.find
        self.round = self.round if self.round and self.round < rounds else None
        self.step = self.step if self.step and self.step <= len(diagram.steps) else None
        self.opened = frozenset(filter(find, self.opened))
        self.closed = frozenset(filter(find, self.closed))
        if self.chosen and find(self.chosen) not in diagram.boxes:
            self.chosen = None

    def fold(self, path: Path) -> bool:
        """False, with no change, if a link could not hold so many."""
        closed = self.closed if path in self.opened else self.closed | {path}
        return self._adopt(self.opened - {path}, closed)

    def unfold(self, path: Path) -> bool:
        opened = self.opened if path in self.closed else self.opened | {path}
        return self._adopt(opened, self.closed - {path})

    def _adopt(self, opened: frozenset[Path], closed: frozenset[Path]) -> bool:
        if fits := max(len(opened), len(closed)) <= paths.MOST_TOGGLED:
            self.opened, self.closed = opened, closed
        return fits


def whole(keys: Mapping[str, str], key: str, least: int, most: int) -> int | None:
    if (text := keys.get(key)) is None:
        return None
    if not (text.isdecimal() and len(text) <= 10 and least <= int(text) <= most):
        raise QubicError(lab.not_in_range(key, least, most, quote(text)))
    return int(text)
