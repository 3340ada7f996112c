"""How the table's file reaches the engine, which neither makes nor fetches it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from qubic.engine.rules.board import Board
    from qubic.engine.solve.table.values import OpeningTable

_source: Callable[[], bytes] | None = None
_table: "OpeningTable | None" = None


def supply_table(source: Callable[[], bytes] | None) -> None:
    """Name what gives the file. It is called once, when the table is first wanted."""
    global _source, _table
    _source, _table = source, None


def opening_table(board: "Board") -> "OpeningTable | None":
    """None for any board but Connect Four's, and while the file is missing or damaged."""
    global _source, _table
    if board.name != "connect4":
        return None
    if _source:
        from qubic.engine.solve.table.values import read_table

        _table, _source = read_table(_source()), None
    return _table
