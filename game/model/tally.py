"""How the player has done against the computer."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from qubic.engine.notation.players import HUMAN, LADDER, LEVELS
from qubic.game.model.game import Game


@dataclass
class Tally:
    won: int = 0
    drawn: int = 0
    lost: int = 0
    took_back: int = 0
    """How many of the wins had take-backs."""
    hinted: int = 0
    """How many had hints."""


def counts(game: Game) -> bool:
    """Whether it is in the record: the player's own, against the computer, from the empty board."""
    rival = None if game.you is None else game.players[game.you.other]
    return game.is_over and rival not in (None, HUMAN) and not game.record.setup


def tallies(games: Iterable[Game]) -> dict[str, Tally]:
    """By opponent: the named levels and any other rung played, lowest first, then the rest."""
    found = defaultdict(Tally, {level: Tally() for level in LEVELS})
    for game in filter(counts, games):
        assert game.you is not None
        tally = found[game.players[game.you.other]]
        if game.winner is game.you:
            tally.won += 1
            tally.took_back += game.took_back
            tally.hinted += game.hinted
        elif game.winner is None:
            tally.drawn += 1
        else:
            tally.lost += 1
    return {rung: found[rung] for rung in LADDER if rung in found} | found
