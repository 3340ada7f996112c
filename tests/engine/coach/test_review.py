from functools import cache
from itertools import count
from random import Random

import pytest

from qubic.engine.agents.levels import make_level
from qubic.engine.budget import Budget, Limits
from qubic.engine.coach.review_verdicts import Standing, summary, verdicts
from qubic.engine.notation.moves import parse_board, parse_position
from qubic.engine.rules.position import Position, Side
from qubic.engine.rules.threats import forced_move
from qubic.engine.service.jobs.review import Review
from qubic.engine.service.server import Service
from qubic.engine.solve.oracle import Oracle
from qubic.engine.solve.proof import Proof, Value
from qubic.game.text.review import summary_words

RANKS = {"loss": 0, "draw": 1, "win": 2}


def unlimited():
    return Budget(Limits(), lambda: 0.0, Random(0))


@cache
def exact(position):
    return Oracle(books=False).value(position, unlimited()).value


def review(game, nodes):
    return Service().run(Review(game, Limits(nodes=nodes))).standings


def careless_move(position, random):
    block = forced_move(position)
    careful = block is not None and random.random() < 0.8
    return block if careful else random.choice(position.legal_moves())


@pytest.mark.parametrize("nodes", [3, 40, 200_000])
@pytest.mark.parametrize("name", ["3x3", "4x3-k3", "4x4-k3-gravity", "5x4-k4-gravity", "3x3x3"])
def test_every_verdict_agrees_with_the_exact_solver(name, nodes):
    random = Random(name)
    for first in [*Side, *Side]:
        game = Position(parse_board(name), first)
        while not game.is_over:
            game = game.play(careless_move(game, random))
        found = verdicts(game, review(game, nodes))
        assert len(found) == len(game.moves)
        for index, verdict in enumerate(found):
            position, before, after = game.rewind(index), verdict.before, verdict.after
            doubt = ["unknown"] if nodes < 1000 else []
            assert before in [exact(position), *doubt]
            assert after in [exact(game.rewind(index + 1)).flipped, *doubt]
            worse = RANKS.get(after, 2) < RANKS.get(before, 0)
            assert (verdict.better is not None) == worse
            if worse:
                better = position.play(verdict.better)
                assert exact(better).flipped == before


@pytest.mark.parametrize("name", ["connect4", "qubic"])
def test_a_game_against_the_book_was_lost_from_the_start(name):
    game, random = Position(parse_board(name), Side.O), Random(3)
    player = make_level("master")
    while not game.is_over:
        perfect = game.to_move is Side.O
        game = game.play(
            player.choose(game, unlimited()) if perfect else careless_move(game, random)
        )
    found = review(game, nodes=20_000)
    assert summary_words(summary(game, found)).startswith("X was lost from the start")
    assert not any(verdict.better is not None for verdict in verdicts(game, found))


def test_progress_carries_the_graph_and_estimates_stay_apart_from_proofs():
    news = []
    job = Review(parse_position(parse_board("connect4"), "1 4 2"), Limits(nodes=500))
    start, *others = Service(count().__next__, table=False).run(job, news.append).standings
    assert len(news[0].standings) == 4
    assert (start.value, start.estimate) == ("win", None)
    assert all(each.value == "unknown" and abs(each.estimate.lean) < 1 for each in others)


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ("ddwlwlwl", "O lost at move 2."),
        ("d???wlwl", "O lost between moves 2 and 4."),
        ("????wlwl", "O lost between moves 2 and 4, if not before."),
        ("wlw???wl", "O lost between moves 4 and 6, if not before."),
        ("wlwwwlwl", "O lost at move 4. X missed a win at move 3. O missed a win at move 4."),
        ("wlwlwlwl", "O was lost from the start: X never let the win go."),
    ],
)
def test_the_summary_claims_only_what_is_known(values, expected):
    game = parse_position(parse_board("3x3"), "b2 b1 a1 c3 a3 a2 c1")
    names = {"w": Value.WIN, "l": Value.LOSS, "d": Value.DRAW, "?": Value.UNKNOWN}
    assert (
        summary_words(
            summary(game, [Standing(Proof(names[letter], line=(0,))) for letter in values])
        )
        == expected
    )


def test_no_move_is_blamed_without_a_better_one():
    game = parse_position(parse_board("3x3"), "b2")
    [verdict] = verdicts(game, [Standing(Proof(Value.WIN))] * 2)
    assert (verdict.before, verdict.after, verdict.better) == ("unknown", "loss", None)
