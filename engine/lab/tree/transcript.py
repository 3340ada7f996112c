"""What a transposition table told a search, kept so that any part of it can be searched again."""

from array import array
from bisect import bisect_left
from struct import Struct

from qubic.engine.lab.memo import Entry, Table

_ENTRY = Struct("<fddHI")


class Transcript(Table):
    """A table that notes each entry which it gives. Once closed, it repeats them.

    A subtree depends on the earlier search only through those entries. So it can be searched again
    alone, at the cost of its own nodes, with no copy of the table as it then was. The notes take
    6 bytes a node and 30 an entry given. Nodes go by their numbers: from 1, in the order visited.
    """

    def __init__(self) -> None:
        super().__init__()
        self._closed = False
        self._parents, self._moves = array("I"), array("H")
        self._askers, self._entries = array("I"), bytearray()

    @property
    def nodes(self) -> int:
        """How many it covers."""
        return len(self._parents)

    def close(self) -> None:
        self._closed = True
        self.clear()

    def note_visit(self, parent: int, move: int) -> None:
        """Of the next node. A root's parent is 0."""
        if not self._closed:
            self._parents.append(parent)
            self._moves.append(move)

    def line(self, number: int) -> tuple[int, ...]:
        """The moves from the root to a node."""
        moves = []
        while parent := self._parents[number - 1]:
            moves.append(self._moves[number - 1])
            number = parent
        return tuple(reversed(moves))

    def get(self, key: int, asker: int) -> Entry | None:
        if self._closed:
            at = bisect_left(self._askers, asker)
            given = at < len(self._askers) and self._askers[at] == asker
            return Entry(*_ENTRY.unpack_from(self._entries, at * _ENTRY.size)) if given else None
        if entry := super().get(key, asker):
            self._askers.append(asker)
            self._entries += _ENTRY.pack(*entry)
        return entry

    def put(self, key: int, entry: Entry) -> None:
        if not self._closed:
            super().put(key, entry)
