"""Where to look for a puzzle's answer."""

from qubic.engine.rules.board import Line
from qubic.engine.rules.position import Position


def telling_line(position: Position, cell: int, attacks: bool) -> Line:
    """The fullest open line through `cell`: the mover's if it `attacks`, or else the opponent's.

    Failing that, it is the other side's, or any.
    """
    side = position.to_move if attacks else position.to_move.other

    def rank(line: Line) -> tuple[int, int]:
        owners = [position.owner(each) for each in line]
        own, others = owners.count(side), owners.count(side.other)
        return 0 if others else own, 0 if own else others

    return max(position.board.lines_through[cell], key=rank)
