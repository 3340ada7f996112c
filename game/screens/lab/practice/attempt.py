"""A student's go at one exercise, as it is kept on the device."""

from dataclasses import dataclass
from typing import Any, get_args

from qubic.engine.lab.practice.work import Slot, Stop, Work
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
        work = self.work
        return {
            "stop": _write_stop(self.stop),
            "answers": [[*_write_stop(stop), str(value)] for stop, value in work.answers.items()],
            "cuts": sorted(map(write_path, work.cuts)),
            "searched": sorted(map(write_path, work.searched)),
            "mistakes": sorted(self.mistakes),
            "hints": self.hints,
            "peeked": self.peeked,
        }


def read_attempt(record: Record) -> Attempt:
    answers = {_read_stop(*stop): float(value) for *stop, value in field(record, "answers", list)}
    cuts, searched = (
        frozenset(map(parse_path, field(record, name, list))) for name in ("cuts", "searched")
    )
    return Attempt(
        _read_stop(*field(record, "stop", list)),
        Work(answers, cuts, searched),
        frozenset(map(str, field(record, "mistakes", list))),
        field(record, "hints", int),
        field(record, "peeked", bool),
    )


def record_key(source: Source) -> str:
    """A record for each tree and algorithm, so that tabs with different ones never meet."""
    return f"practice-{id_from(write_keys(source.tree_keys()))}"


def _write_stop(stop: Stop) -> list[str | int]:
    return [write_path(stop.path), stop.slot, stop.after]


def _read_stop(path: Any, slot: Any, after: Any) -> Stop:
    slots: tuple[Slot, ...] = get_args(Slot)
    return Stop(parse_path(path), slots[slots.index(slot)], int(after))
