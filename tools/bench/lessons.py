"""Whether the games that easy loses get a lesson, and what is known of its better move."""

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from qubic.engine.budget import Limits
from qubic.engine.coach.mistake import Kind, Merit, most_teachable
from qubic.engine.coach.puzzles import BOARDS
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.rules.position import Position, Side
from qubic.engine.rules.threats import forced_move
from qubic.engine.service.jobs.review import Review
from qubic.engine.service.server import Service
from qubic.tools.arena.movers import make_mover
from qubic.tools.arena.peers import peer_module
from qubic.tools.bench.judge import true_scores
from qubic.tools.rows import Row

_GAMES = 50
_OPPONENTS = ("easy", "medium", "hard")
_A_MOVE = Limits(nodes=2_000)


def _lost_games(board: str) -> Iterator[Position]:
    """easy takes each side in turn."""
    for seed in count():
        side, game = Side(seed % 2), Position(NAMED_BOARDS[board])
        names = {side: "easy", side.other: _OPPONENTS[seed % 3]}
        movers = [make_mover(names[each], game.board, _A_MOVE, 2 * seed + each) for each in Side]
        while not game.is_over:
            game = game.play(movers[game.to_move](game))
        if game.winner is side.other:
            yield game


def _facts(game: Position) -> dict[str, bool]:
    loser = game.to_move
    lesson = most_teachable(Service().run(Review(game, _A_MOVE)).mistakes, loser)
    overlooked = any(
        forced_move(before) not in (None, cell) and before.play(cell).winner is None
        for before, cell in zip(game.history(), game.moves, strict=False)
        if before.to_move is loser
    )
    if lesson is None:
        return {"overlooked": overlooked}
    before, played = game.rewind(lesson.ply - 1), game.moves[lesson.ply - 1]
    is_better = lesson.better != played and lesson.better in before.legal_moves()
    if is_better and game.board.name == "connect4":
        scores = true_scores(before)
        # A block is taught even where the opponent then wins on top of it.
        gain = scores[lesson.better] - scores[played]
        is_better = gain >= 0 if lesson.kind is Kind.MISSED_BLOCK else gain > 0
    return {
        "lessons": is_better,
        "estimates": lesson.merit is Merit.ESTIMATED,
        "overlooked": overlooked,
        "named": overlooked and lesson.kind in (Kind.MISSED_WIN, Kind.MISSED_BLOCK),
    }


def lessons(games: int | None) -> Iterator[Row]:
    """`overlooked` counts the games with a missed win or block, and `named` those that say so."""
    peer_module("bitbully")
    games = games or _GAMES
    for board in BOARDS:
        totals: Counter[str] = Counter()
        for game in islice(_lost_games(board), games):
            totals.update(name for name, holds in _facts(game).items() if holds)
        columns = ("lessons", "estimates", "overlooked", "named")
        yield {"board": board, "games": games} | {name: totals[name] for name in columns}
