"""A student's go at one exercise, as it is kept on the device."""

from dataclasses import dataclass
from typing import get_args

from qubic.engine.lab.practice.tour import Stop
from qubic.engine.lab.practice.work import Slot, Work
from qubic.engine.lab.tree.outline import parse_path, write_path
from qubic.engine.notation.link import write_keys
from qubic.game.model.game import id_from
from qubic.game.model.store import Record, field
from qubic.game.screens.lab.practice.source import Source


@dataclass(frozen=True)
class Attempt:
    stop: Stop
    work: Work
    mistakes: frozenset[str] = frozenset()
    """Each that has been pointed out, so that checking twice doesn't count it twice."""
    hints: int = 0
    peeked: bool = False
    """Whether the solution was opened before the end."""

    def to_record(self) -> Record:
        """Values are text, since JSON has no infinity."""
        written = self.work.written.items()
        return {
            "stop": [write_path(self.stop.path), self.stop.slot, self.stop.after],
            "written": [[write_path(path), slot, str(value)] for (path, slot), value in written],
            "cuts": sorted(map(write_path, self.work.cuts)),
            "mistakes": sorted(self.mistakes),
            "hints": self.hints,
            "peeked": self.peeked,
        }


def read_attempt(record: Record) -> Attempt:
    path, slot, after = field(record, "stop", list)
    written = {
        (parse_path(path), _slot(slot)): float(value)
        for path, slot, value in field(record, "written", list)
    }
    return Attempt(
        Stop(parse_path(path), _slot(slot), int(after)),
        Work(written, frozenset(map(parse_path, field(record, "cuts", list)))),
        frozenset(map(str, field(record, "mistakes", list))),
        field(record, "hints", int),
        field(record, "peeked", bool),
    )


def record_key(source: Source) -> str:
    """A record for each tree and algorithm, so that tabs with different ones never meet."""
    return f"practice-{id_from(write_keys(source.tree_keys()))}"


def _slot(name: str) -> Slot:
    slots: tuple[Slot, ...] = get_args(Slot)
    return slots[slots.index(name)]
