"""Two more places in a reviewed game: where it was won, and where a second try has a chance."""

from collections.abc import Sequence

from qubic.engine.coach.review_verdicts import Standing
from qubic.engine.rules.position import Position
from qubic.engine.rules.threats import playable_threats
from qubic.engine.solve.proof import Value


def best_moment(game: Position) -> int:
    """The winner's move from which each of theirs made a threat, in a game won by a line.

    It is the last move if the loser could still have stopped that one.
    """
    last = ply = len(game.moves)
    while ply > 2:
        threatened = game.rewind(ply - 2)
        threats = playable_threats(threatened, threatened.to_move.other)
        answered = game.moves[ply - 2] in threats or (ply == last and len(threats) > 1)
        if not answered or playable_threats(threatened, threatened.to_move):
            break
        ply -= 2
    return ply


def fair_start(game: Position, standings: Sequence[Standing], count: int) -> Position:
    """The position after `count` moves, or that side's latest turn before it that is not lost.

    If all of them are lost, the sides change places on an empty board. A set-up stays as it is.
    """
    for turn in range(count, -1, -2):
        if standings[turn].value is not Value.LOSS:
            return game.rewind(turn)
    return game.rewind(count % 2) if game.is_set_up else Position(game.board, game.first.other)
