"""How a player is getting on with the puzzles, apart from which of them are solved.

It has a record of its own, since a tab of the first release would drop it from that list's.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from dataclasses import field as made
from enum import StrEnum
from itertools import count

from qubic.game.model.store import Record, Store, field

KEY = "training"
WAIT = 3
"""How many other puzzles come before one that was failed."""

_DAY = re.compile(r"[0-9]{1,7} \w{1,20}")
_STEPS = re.compile(r"[xh]*[as]?")


class Step(StrEnum):
    """What can happen at a puzzle. A sitting is a string of these, which either of two ends."""

    WRONG = "x"
    HINT = "h"
    ANSWER = "a"
    SOLVED = "s"


def is_settled(steps: str) -> bool:
    return Step.SOLVED in steps or Step.ANSWER in steps


@dataclass(frozen=True)
class Training:
    level: int = 0
    """The number of the grade to offer next, from 0."""
    failed: Mapping[str, int] = made(default_factory=dict)
    """By a puzzle's id, how many others have yet to come before it returns."""
    days: Mapping[str, str] = made(default_factory=dict)
    """The steps at each daily puzzle, by its day and board: `20816 qubic`."""
    sittings: Mapping[str, str] = made(default_factory=dict)
    """By a puzzle's id, the steps that a reload must not undo. They lapse when it returns."""

    def is_due(self, name: str) -> bool:
        return self.failed.get(name) == 0

    def after_leaving(self, name: str) -> "Training":
        failed = {
            each: WAIT if each == name else max(0, wait - 1) for each, wait in self.failed.items()
        }
        due = (each for each, wait in failed.items() if not wait)
        return replace(self, failed=failed).afresh(*due)

    def afresh(self, *names: str) -> "Training":
        """With the sittings at these puzzles ended."""
        sittings = {each: steps for each, steps in self.sittings.items() if each not in names}
        return replace(self, sittings=sittings)

    def solved_days(self) -> set[int]:
        return {int(key.split()[0]) for key, steps in self.days.items() if Step.SOLVED in steps}

    def streak(self, today: int) -> int:
        """The days in a row with a daily puzzle solved, on any board. Today's may be to come."""
        solved = self.solved_days()
        last = today if today in solved else today - 1
        return next(length for length in count() if last - length not in solved)

    def joined(self, other: "Training") -> "Training":
        """With another device's. Of two sittings at one daily puzzle, the further one stands."""
        days = dict(self.days)
        for key, steps in other.days.items():
            days[key] = max(days.get(key, ""), steps, key=_furthest)
        failed, sittings = {**other.failed, **self.failed}, {**other.sittings, **self.sittings}
        return Training(max(self.level, other.level), failed, days, sittings)

    def to_record(self) -> Record:
        return {
            "level": self.level,
            "failed": dict(self.failed),
            "days": dict(self.days),
            "sittings": dict(self.sittings),
        }

    @classmethod
    def from_record(cls, record: Record) -> "Training":
        level = field(record, "level", int, 0)
        failed, days = field(record, "failed", dict, {}), field(record, "days", dict, {})
        counts = all(type(number) is int and number >= 0 for number in (level, *failed.values()))
        if not (
            counts and all(_DAY.fullmatch(key) and _STEPS.fullmatch(days[key]) for key in days)
        ):
            raise ValueError
        sittings = field(record, "sittings", dict, {})
        if not all(map(_STEPS.fullmatch, sittings.values())):
            raise ValueError
        return cls(level, failed, days, sittings)


def load_training(store: Store) -> Training | None:
    return store.read(KEY, Training.from_record)


def _furthest(steps: str) -> tuple[bool, bool, int]:
    return Step.SOLVED in steps, is_settled(steps), len(steps)
