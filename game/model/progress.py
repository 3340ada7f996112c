"""Which puzzles have been solved on this device."""

from qubic.game.model.store import Record, Store, field

_KEY = "puzzles"


def read_solved(record: Record) -> frozenset[str]:
    ids = field(record, "solved", list)
    if not all(isinstance(each, str) for each in ids):
        raise TypeError("a puzzle's id is not text")
    return frozenset(ids)


class Progress:
    """It only grows, and keeps the ids of puzzles that have left the collection."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.solved: set[str] = set()
        self.refresh()

    def refresh(self) -> None:
        """Take in what other tabs have solved."""
        self.solved |= self._store.read(_KEY, read_solved) or set()

    def add(self, *puzzle_ids: str) -> None:
        self.refresh()
        self.solved.update(puzzle_ids)
        self._store.write(_KEY, {"solved": sorted(self.solved)})
