"""The game that Try again starts, and its aim."""

from dataclasses import replace

from qubic.engine.coach.moments import fair_start
from qubic.engine.notation.players import HUMAN
from qubic.engine.rules.position import Side
from qubic.game.model.game import Game
from qubic.game.screens.review.state import ReviewState
from qubic.game.text import lessons


def second_try(review: ReviewState, stand_in: str) -> tuple[Game, str]:
    """`stand_in` is the opponent, unless the game was one person against the computer."""
    game, players, wanted = review.game.position, review.game.players, review.turn_to_try
    side, start = game.rewind(wanted).to_move, fair_start(game, review.standings, wanted)
    if players.count(HUMAN) != 1 or players[side] != HUMAN:
        players = (HUMAN, stand_in) if side is Side.X else (stand_in, HUMAN)
    if start.first is not game.first:
        return Game.of(start, players), lessons.changed_places(start.first is side)
    turn = len(start.moves)
    too_late = wanted + 1 if turn < wanted else None
    aim = lessons.aim(start, review.standings[turn].value, review.mistake_at(turn + 1), too_late)
    return replace(Game.of(start, players), took_back=True), aim
