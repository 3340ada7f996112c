"""What the search remembers, within a size limit."""

from qubic.engine.columns.layout import Layout

MOST_BYTES = 40_000_000

_BYTES_PER_ENTRY = 85  # a dictionary slot and a small key, measured under 64-bit CPython


class Tables:
    """Proved bounds on scores, in one dictionary for each number of empty cells.

    Small dictionaries grow and empty without a long pause, and let the plentiful, cheap results
    of one depth be dropped while the costly ones near the root stay.
    """

    def __init__(self, layout: Layout, most_bytes: int = MOST_BYTES) -> None:
        depths = range(layout.board.size + 1)
        self.at_least: list[dict[int, int]] = [{} for _ in depths]
        self.at_most: list[dict[int, int]] = [{} for _ in depths]
        self.threats: dict[int, int] = {}
        """A cache of `Layout.threats`."""
        self._bounds = self.at_least + self.at_most
        entries = most_bytes // (_BYTES_PER_ENTRY + layout.full.bit_length() // 7)
        self._most_threats = entries // 10
        self._most_bounds = entries - 2 * self._most_threats

    def trim(self) -> None:
        """Get back under the size limit."""
        if len(self.threats) > self._most_threats:
            self.threats.clear()
        while sum(map(len, self._bounds)) > self._most_bounds:
            max(self._bounds, key=len).clear()

    def clear(self) -> None:
        self.threats.clear()
        for table in self._bounds:
            table.clear()
