"""Which puzzle is a day's."""

import time
from dataclasses import dataclass
from random import Random

from qubic.engine.coach.puzzles import BOARDS, GRADES, Puzzle, collection
from qubic.game.model.settings import Settings

SECONDS_A_DAY = 86_400

_WEEK = tuple(GRADES[number] for number in (0, 0, 1, 1, 2, 2, 3))
"""The grades from Monday."""
_FIRST_WEEKDAY = 3
"""1970 began on a Thursday."""


@dataclass(frozen=True)
class Daily:
    day: int
    """Counted from 1970."""
    board: str

    @property
    def key(self) -> str:
        return f"{self.day} {self.board}"

    @property
    def weekday(self) -> int:
        """From 0 for Monday."""
        return (self.day + _FIRST_WEEKDAY) % len(_WEEK)

    @property
    def grade(self) -> str:
        return _WEEK[self.weekday]

    def puzzle(self) -> Puzzle:
        """None returns until all of its board and grade have had a turn."""
        grade, week = self.grade, (self.day + _FIRST_WEEKDAY) // len(_WEEK)
        puzzles = [one for one in collection() if one.grade == grade and one.board == self.board]
        Random(0).shuffle(puzzles)
        turn = week * _WEEK.count(grade) + _WEEK[: self.weekday].count(grade)
        return puzzles[turn % len(puzzles)]


def todays(settings: Settings, board: str = "") -> Daily:
    """On `board`, or else the player's choice. It changes at the device's midnight."""
    day = int(_local_seconds()) // SECONDS_A_DAY
    return Daily(day, next(filter(BOARDS.__contains__, (board, settings.daily_board, *BOARDS))))


def seconds_to_midnight() -> float:
    return SECONDS_A_DAY - _local_seconds() % SECONDS_A_DAY


def _local_seconds() -> float:
    now = time.time()
    return now + time.localtime(now).tm_gmtoff
