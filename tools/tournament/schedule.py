"""Who plays whom, from which opening, and in what order."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from random import Random
from typing import NamedTuple

from qubic.engine.agents.match import Fixture, fixtures
from qubic.engine.notation.moves import parse_board
from qubic.tools.tournament.records import Settings

Key = tuple[int, str, str]
"""A game's round, and the names of X and O."""


class Pairing(NamedTuple):
    fixture: Fixture
    a: str
    b: str

    @property
    def key(self) -> Key:
        x, o = (self.b, self.a) if self.fixture.a_side else (self.a, self.b)
        return self.fixture.number, x, o


def schedule(names: Iterable[str], settings: Settings) -> Iterator[Pairing]:
    """Everybody plays once before anybody plays again, so a stopped tournament is even.

    A pair's games depend only on the seed and the two names, so a late entry changes no other game.
    """
    ordered = sorted(names)
    size = len(ordered)
    places = sorted(combinations(range(size), 2), key=lambda pair: sum(pair) % size)
    matches = [_match(ordered[i], ordered[j], settings) for i, j in places]
    for games in zip(*matches, strict=True):
        yield from games


def _match(a: str, b: str, settings: Settings) -> Iterator[Pairing]:
    chance = Random(ascii((settings.seed, a, b)))
    if chance.random() < 0.5:  # With an odd number of games, A is X once more than B.
        a, b = b, a
    board, seed = parse_board(settings.board), chance.getrandbits(64)
    return (Pairing(each, a, b) for each in fixtures(board, settings.games, settings.opening, seed))
