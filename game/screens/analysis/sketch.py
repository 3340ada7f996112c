"""Pieces placed by hand, which may yet float, or give both sides a line."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import pairwise

from qubic.engine.errors import IllegalMoveError, QubicError, excerpt
from qubic.engine.notation.link import LinkError
from qubic.engine.notation.moves import cell_name, parse_board, parse_cell
from qubic.engine.problems import Problem
from qubic.engine.rules.bits import cells_of
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position, Side

_CELL_KEYS = {Side.X: "xs", Side.O: "os"}
SKETCH_KEYS = frozenset({"board", *_CELL_KEYS.values()})


def _read_cell(board: Board, name: str) -> int:
    try:
        return parse_cell(board, name)
    except QubicError as error:
        raise LinkError(Problem.SETUP_UNREADABLE, text=excerpt(name), cause=error) from None


class Sketch(Position):
    """Shows on a board as a position does. `brush` is the piece that a click places, or None."""

    def __init__(self, board: Board, owners: dict[int, Side], brush: Side | None) -> None:
        super().__init__(board, brush or Side.X)
        self.owners, self.brush = owners, brush
        x, o = (sum(1 << cell for cell in owners if owners[cell] is side) for side in Side)
        self._stones, self._empty = (x, o), board.size - len(owners)

    @classmethod
    def of(cls, position: Position) -> Sketch:
        owners = {cell: side for side in Side for cell in cells_of(position.stones[side])}
        return cls(position.board, owners, position.to_move)

    @classmethod
    def from_keys(cls, keys: Mapping[str, str], brush: Side) -> Sketch:
        board = parse_board(keys.get("board", "qubic"))
        owners: dict[int, Side] = {}
        for side, key in _CELL_KEYS.items():
            for name in keys.get(key, "").replace(",", " ").split():
                if (cell := _read_cell(board, name)) in owners:
                    raise LinkError(Problem.SETUP_REPEATS, cell=cell_name(board, cell))
                owners[cell] = side
        return cls(board, owners, brush)

    def keys(self) -> dict[str, str]:
        return {"board": self.board.name} | {
            key: ",".join(cell_name(self.board, cell) for cell in cells_of(self.stones[side]))
            for side, key in _CELL_KEYS.items()
        }

    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:
        return id(self)

    def change_at(self, cell: int) -> tuple[int, Side | None] | None:
        """The cell that a click would change, if any, and its new owner.

        A piece goes if it is of the brush's side; Erase, above a column, takes its top one.
        """
        board, owners = self.board, self.owners
        if board.gravity and self.brush is None and cell not in owners:
            cell = max((place for place in board.column(cell) if place in owners), default=cell)
        if owners.get(cell) is not self.brush:
            return cell, self.brush
        return None if self.brush is None else (cell, None)

    def changed(self, cell: int, owner: Side | None) -> Sketch:
        """With gravity, the pieces above an erased one drop."""
        column = self.board.column(cell) if self.board.gravity and owner is None else (cell,)
        lower = {above: below for below, above in pairwise(column[column.index(cell) :])}
        others = {lower.get(at, at): side for at, side in self.owners.items() if at != cell}
        return Sketch(self.board, others if owner is None else others | {cell: owner}, self.brush)

    def position(self, mover: Side) -> Position | str:
        """The start with these pieces and `mover` to move, or the reason why it can't be one."""
        try:
            return Position.set_up(self.board, self.stones, mover)
        except IllegalMoveError as error:
            return str(error)
