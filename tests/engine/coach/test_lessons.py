from functools import cache
from random import Random

import pytest

from qubic.engine.budget import Budget, Limits
from qubic.engine.coach.mistake import Kind, Merit, most_teachable
from qubic.engine.coach.oversights import quick_win
from qubic.engine.notation.moves import move_name, parse_board, parse_position
from qubic.engine.service.jobs.lessons import FindMistakes
from qubic.engine.service.jobs.review import Review
from qubic.engine.service.server import Service
from qubic.engine.solve.oracle import Oracle
from tests.game.text.claims import BOARDS, Plain, seeded_games, seeded_positions

SOLVABLE = [parse_board(name) for name in ("3x3", "4x3-k3", "4x4-k3-gravity", "4x4-gravity")]


def lesson(game, nodes=2_000):
    found = Service(table=False).run(Review(game, Limits(nodes=nodes)))
    return most_teachable(found.mistakes, game.winner.other)


@cache
def score(position):
    """For the side that just moved: a quicker win and a slower loss are higher."""
    proof = Oracle(books=False).solve(position, Budget(Limits(), lambda: 0.0, Random(0)))
    return {"win": -1, "draw": 0, "loss": 1}[proof.value] * (100 - (proof.plies or 0))


@pytest.mark.parametrize(
    ("board", "moves", "ply", "kind", "better"),
    [
        ("qubic", "1d4 2c3 4a4 2c2 3b4 2c4 4d1 2c1", 7, "missed_block", "2c1"),
        ("tictactoe", "a1 b2 a2 a3 c3 c2 c1 b3 b1", 6, "missed_win", "c1"),
        ("connect4", "4 4 5 5 3 2 6", 4, "allowed_double", "3"),
        ("gomoku", "h8 a1 i8 a3 j8 o15 k8 l8 g8", 6, "allowed_double", "g8 k8"),
        ("tictactoe", "b2 b1 a1 c3 a3 a2 c1", 2, "allowed_sequence", "a1 a3 c1 c3"),
        ("connect4", "1 2 3 3 7 2 7 1 5 5 5 7 4 4", 13, "allowed_sequence", "1 2 3 5 6 7"),
    ],
)
def test_the_lesson_is_the_plainest_mistake(board, moves, ply, kind, better):
    game = parse_position(parse_board(board), moves)
    found = lesson(game)
    assert (found.ply, found.kind) == (ply, kind)
    assert move_name(game.board, found.better) in better.split()


def test_every_better_move_is_better_and_a_loser_who_had_one_is_told():
    for game in seeded_games(12, boards=SOLVABLE):
        mistakes = Service().run(Review(game, Limits(nodes=50_000))).mistakes
        for mistake in mistakes:
            better = score(game.rewind(mistake.ply - 1).play(mistake.better))
            gain = better - score(game.rewind(mistake.ply))
            assert gain > 0 or (gain, mistake.kind) == (0, Kind.MISSED_BLOCK), (game, mistake)
            assert mistake.merit is not Merit.WINS or better > 0
            assert mistake.merit is not Merit.DRAWS or better == 0
        if game.winner is not None and not most_teachable(mistakes, game.winner.other):
            for ply in range(len(game.moves) - 1, 0, -2):
                before = game.rewind(ply - 1)
                best = max(score(before.play(cell)) for cell in before.legal_moves())
                assert score(game.rewind(ply)) == best, (game, ply)


def test_every_missed_win_and_block_is_found_on_every_kind_of_board():
    for game in seeded_games(4):
        plain, expected = Plain.of(game.rewind(0)), {}
        for ply, cell in enumerate(game.moves, 1):
            wins, threats = plain.wins(plain.mover), plain.wins(plain.mover.other)
            if wins and cell not in wins:
                expected[ply] = Kind.MISSED_WIN
            elif not wins and len(threats) == 1 and cell not in threats:
                expected[ply] = Kind.MISSED_BLOCK
            plain = plain.play(cell)
        kinds = {each.ply: each.kind for each in Service().run(FindMistakes(game))}
        assert {ply: kind for ply, kind in kinds.items() if "missed" in kind} == expected


def test_quick_win_finds_what_trying_every_move_finds():
    found = 0
    for position in seeded_positions(2, boards=[each for each in BOARDS if each.size <= 64]):
        plain, side = Plain.of(position), position.to_move
        wins = bool(plain.wins(side))
        for after in () if wins else map(plain.play, plain.moves()):
            blocks = () if after.wins(side.other) else after.wins(side)
            wins |= any(after.play(block).wins(side) for block in blocks)
        line = quick_win(position)
        assert bool(line) == wins
        assert not line or plain.is_forced_win(line)
        found += len(line) == 3
    assert found > 20


@pytest.mark.parametrize("nodes", [1, 300])
def test_a_loss_with_no_tactical_mistake_has_a_lesson_on_any_budget(nodes):
    game = parse_position(
        parse_board("gomoku"), "e8 h6 e9 g6 e10 e7 f10 g10 f11 d8 f9 f8 d9 g9 g12 h13 c8"
    )
    found = lesson(game, nodes)
    assert found.better in set(game.rewind(found.ply - 1).legal_moves()) - {
        game.moves[found.ply - 1]
    }
