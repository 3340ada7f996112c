"""A file or pasted text, as the games that the reader finds in it."""

from binascii import a2b_base64
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from qubic.engine.errors import QubicError
from qubic.engine.notation.reader import Entry
from qubic.engine.notation.record import GameRecord
from qubic.engine.notation.text import check_size
from qubic.engine.problems import Problem
from qubic.game.host import Received
from qubic.game.model.address import is_tracker
from qubic.game.model.decoding import text_lines

_CHUNK = 64 * 1024
"""Letters of base64, so a multiple of four."""

_HARMLESS = {
    Problem.TITLE_PASSED_OVER,
    Problem.PASSED_OVER,
    Problem.KEYS_UNUSED,
    Problem.OTHER_RULES,
}

_Way = tuple[str, int]
"""A way to read a game: its board, and which of the readings on that board."""


def lines_of(source: Received) -> Iterator[str]:
    """They are decoded as they are taken. Raises `QubicError`."""
    check_size(source.size)
    if (content := source.base64) is None:
        raise QubicError(Problem.FILE_NOT_OPENED)
    starts = range(0, len(content), _CHUNK)
    return text_lines(a2b_base64(content[at : at + _CHUNK]) for at in starts)


def warning_of(entry: Entry) -> QubicError | None:
    """None where it only names a link's trackers."""
    cause = entry.warning.details.get("cause") if entry.warning else None
    keys = cause.details.get("keys") if isinstance(cause, QubicError) else None
    return None if isinstance(keys, tuple) and all(map(is_tracker, keys)) else entry.warning


def casts_doubt(warning: QubicError) -> bool:
    """Whether the game may not be the one that was meant, so that the player should look first."""
    cause = warning.details.get("cause")
    return not (isinstance(cause, QubicError) and cause.problem in _HARMLESS)


class Question(NamedTuple):
    """The first game that can be read in several ways."""

    line: int
    readings: tuple[GameRecord, ...]
    games: int
    """How many are in doubt, with this one."""


class Batch:
    """One text's games: the good, the doubtful and the refused."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.faults: list[str] = []
        self.warnings: list[str] = []
        self.doubted = 0
        """How many of the warnings cast doubt."""
        self._games: list[GameRecord] = []
        self._doubts: dict[int, Entry] = {}
        """By their places among the games."""

    def add(self, entry: Entry) -> None:
        if warning := warning_of(entry):
            self.warnings.append(str(warning))
            self.doubted += casts_doubt(warning)
        if not entry.readings:
            self.faults.append(str(entry.error))
            return
        if len(entry.readings) > 1:
            self._doubts[len(self._games)] = entry
        self._games.append(entry.readings[0])

    @property
    def games(self) -> list[GameRecord]:
        assert not self._doubts
        return self._games

    @property
    def question(self) -> Question | None:
        entry = next(iter(self._doubts.values()), None)
        return entry and Question(entry.line, entry.readings, len(self._doubts))

    def answer(self, reading: GameRecord) -> None:
        """Take one of the question's readings, and read alike every other game that allows it."""
        asked = _ways(next(iter(self._doubts.values())))
        way = next(way for way, record in asked.items() if record == reading)
        left = {}
        for place, entry in self._doubts.items():
            if record := _ways(entry).get(way):
                self._games[place] = record
            else:
                left[place] = entry
        self._doubts = left


def _ways(entry: Entry) -> dict[_Way, GameRecord]:
    seen, ways = Counter[str](), {}
    for record in entry.readings:
        ways[record.board, seen[record.board]] = record
        seen[record.board] += 1
    return ways
