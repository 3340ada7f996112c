"""A table of results, and its CSV."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

Cell = str | int | float | bool | None

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


@dataclass(frozen=True)
class ResultTable:
    columns: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]

    @classmethod
    def of(cls, records: Sequence[Mapping[str, Cell]]) -> "ResultTable":
        """All the records have the same keys."""
        columns = tuple(records[0]) if records else ()
        return cls(columns, tuple(tuple(each[key] for key in columns) for each in records))

    def records(self) -> list[dict[str, Cell]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]

    def csv(self) -> str:
        """With CRLF line ends. Text that a spreadsheet would take for a formula stays text."""
        out = io.StringIO()
        csv.writer(out).writerows(map(_inert, row) for row in (self.columns, *self.rows))
        return out.getvalue()


def _inert(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
