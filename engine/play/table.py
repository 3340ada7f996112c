"""The transposition table."""

from typing import Generic, TypeVar

Entry = TypeVar("Entry")


class TranspositionTable(Generic[Entry]):
    """Keeps the latest entries: when `recent` is full it replaces `older`, which is dropped.

    Two generations of 50,000 of the general search's take under 40 MB on any board.
    """

    def __init__(self, generation: int = 50_000) -> None:
        self._generation = generation
        self._recent: dict[int, Entry] = {}
        self._older: dict[int, Entry] = {}

    def __len__(self) -> int:
        return len(self._recent) + len(self._older)

    def get(self, key: int) -> Entry | None:
        return self._recent.get(key) or self._older.get(key)

    def put(self, key: int, entry: Entry) -> None:
        if len(self._recent) >= self._generation:
            self._older, self._recent = self._recent, {}
        self._recent[key] = entry
