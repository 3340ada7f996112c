"""Lines that are one move from complete, and the moves that they force."""

from qubic.engine.rules.board import Line
from qubic.engine.rules.position import Position, Side


def threat_lines(position: Position, cell: int, side: Side) -> list[Line]:
    """The lines that `side` would complete at `cell`."""
    return [
        line
        for line in position.board.lines_through[cell]
        if all(each == cell or position.owner(each) is side for each in line)
    ]


def playable_threats(position: Position, side: Side) -> list[int]:
    """The cells that can be played now, and would complete a line for `side`; ascending."""
    playable = position.board.playable(position.free)
    return [cell for cell in position.threats(side) if playable >> cell & 1]


def forced_move(position: Position) -> int | None:
    """A win in one, or else the only block, in a game that is not over."""
    if wins := playable_threats(position, position.to_move):
        return wins[0]
    blocks = playable_threats(position, position.to_move.other)
    return blocks[0] if len(blocks) == 1 else None


def double_lines(position: Position) -> tuple[Line, ...]:
    """Two lines of the side that just moved, where it has a double threat.

    Under gravity the second may end on top of the block of the first.
    """
    side = position.to_move.other
    cells = playable_threats(position, side)
    cells = cells[:2] if cells[1:] else [cells[0], cells[0] + position.board.column_count]
    return tuple(threat_lines(position, cell, side)[0] for cell in cells)


def fullest_line(position: Position, cell: int) -> Line | None:
    """Of the lines through `cell` that hold one side's pieces alone, one with the most."""

    def pieces(line: Line) -> int:
        owners = [side for each in line if (side := position.owner(each)) is not None]
        return len(owners) if len(set(owners)) == 1 else 0

    return max(filter(pieces, position.board.lines_through[cell]), key=pieces, default=None)
