"""A fair match: varied openings, each played from both sides, and a score with its interval."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random

from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position, Side, replay

Mover = Callable[[Position], int]

_TRIES_FOR_A_NEW_OPENING = 20
_REACH_FROM_THE_CENTRE = 3
_Z_95 = 1.96


@dataclass(frozen=True)
class Fixture:
    """One game of a match between players A and B."""

    number: int
    opening: Position
    a_side: Side
    seed: int


@dataclass(frozen=True)
class Tally:
    """Results from A's side."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    def after(self, fixture: Fixture, end: Position) -> "Tally":
        winner = winner_at(end)
        won, drawn = winner is fixture.a_side, winner is None
        return Tally(self.wins + won, self.draws + drawn, self.losses + (not won and not drawn))

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def score(self) -> float:
        """The share of the points, with half a point for a draw."""
        return (self.wins + self.draws / 2) / self.games if self.games else 0.5

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the score. Draws make it a little too wide."""
        if not self.games:
            return 0.0, 1.0
        score, pull = self.score, _Z_95**2 / self.games
        spread = sqrt(pull * score * (1 - score) + pull**2 / 4)
        low, high = ((score + pull / 2 + side * spread) / (1 + pull) for side in (-1, 1))
        return max(0.0, low), min(1.0, high)


def winner_at(end: Position) -> Side | None:
    """A game that ends before it is over was forfeited by the side to move."""
    return end.winner if end.is_over else end.to_move.other


def fixtures(
    board: Board, games: int, opening_moves: int, seed: int, starts: Sequence[Position] = ()
) -> Iterator[Fixture]:
    """Pairs of games. No opening comes twice while another is easy to find.

    The random moves follow each of `starts` in turn, and then each of their symmetric images.
    """
    random, seen = Random(seed), set[tuple[int, int]]()
    for pair in range(0, games, 2):
        start = _start(starts, pair // 2) if starts else Position(board)
        for _ in range(_TRIES_FOR_A_NEW_OPENING):
            opening = _random_opening(start, opening_moves, random)
            if opening.stones not in seen:
                break
        seen.add(opening.stones)
        for number in range(pair, min(pair + 2, games)):
            yield Fixture(number + 1, opening, Side(number % 2), random.getrandbits(31))


def play_out(fixture: Fixture, a: Mover, b: Mover) -> Position:
    position = fixture.opening
    while not position.is_over:
        position = position.play((a if position.to_move is fixture.a_side else b)(position))
    return position


def _start(starts: Sequence[Position], number: int) -> Position:
    lap, place = divmod(number, len(starts))
    board = starts[place].board
    image = board.symmetries[lap % len(board.symmetries)]
    return replay(board, [image[cell] for cell in starts[place].moves])


def _random_opening(position: Position, count: int, random: Random) -> Position:
    """Random moves that leave the game open. On a large flat board they stay near the centre."""
    board = position.board

    def central(cell: int) -> bool:
        x, y, _ = board.coordinates(cell)
        distance = max(abs(x - board.width // 2), abs(y - board.height // 2))
        return board.gravity or board.is_cube or distance <= _REACH_FROM_THE_CENTRE

    for _ in range(count):
        after = [position.play(cell) for cell in position.legal_moves() if central(cell)]
        if not (still_open := [each for each in after if not each.is_over]):
            break
        position = random.choice(still_open)
    return position
