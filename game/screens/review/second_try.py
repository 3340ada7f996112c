"""The game that Try again starts, and its aim."""

from dataclasses import replace

from qubic.engine.coach.mistake import Merit
from qubic.engine.coach.moments import fair_start
from qubic.engine.coach.oversights import quick_win
from qubic.engine.notation.players import HUMAN, LADDER
from qubic.engine.rules.position import Position, Side
from qubic.game.model.game import Game
from qubic.game.screens.review.state import ReviewState
from qubic.game.text import aims

_FALLIBLE = (*LADDER[: LADDER.index("hard")], "random")
"""Those who often let a won game go."""
_MOST_MOVES_BACK = 4
"""Against them, a start that is further from the lesson teaches less than the lesson's own."""


def second_try(review: ReviewState, stand_in: str) -> tuple[Game, str]:
    """`stand_in` is the opponent, unless the game was one person against the computer."""
    game, players, wanted = review.game.position, review.game.players, review.turn_to_try
    side = game.rewind(wanted).to_move
    if players.count(HUMAN) != 1 or players[side] != HUMAN:
        players = (HUMAN, stand_in) if side is Side.X else (stand_in, HUMAN)
    start = _start(review, wanted, players[side.other] in _FALLIBLE)
    if start.first is not game.first:
        return Game.of(start, players), aims.changed_places(start.first is side)
    turn = len(start.moves)
    too_late = wanted + 1 if turn < wanted else None
    aim = aims.aim(start, review.standings[turn].value, review.mistake_at(turn + 1), too_late)
    return replace(Game.of(start, players), took_back=bool(turn)), aim


def _start(review: ReviewState, wanted: int, may_slip: bool) -> Position:
    game, mistake = review.game.position, review.mistake_at(wanted + 1)
    fair, asked = fair_start(game, review.standings, wanted), game.rewind(wanted)
    is_far = fair.first is not game.first or wanted - len(fair.moves) > _MOST_MOVES_BACK
    if is_far and may_slip and mistake and mistake.merit is Merit.STOPS:
        return fair if quick_win(asked.play(mistake.better)) else asked
    return fair
