import random

import pytest

from qubic.engine.budget import Budget, Limits
from qubic.engine.coach.analysis import Analyst
from qubic.engine.coach.analysis_values import MoveValue
from qubic.engine.notation.moves import parse_board, parse_position
from qubic.engine.play.scores import Estimate
from qubic.engine.rules.position import Position
from qubic.engine.service.jobs.analyse import Analyse
from qubic.engine.service.server import Service
from qubic.engine.solve.oracle import Oracle
from qubic.engine.solve.proof import Proof, Value
from qubic.game.text.analysis import value_words
from tests.engine.plain_game import textbook_score


def truth(position, cell):
    worth = -textbook_score(position.play(cell))
    plies = position.empty_count + 1 - abs(worth)
    return ("win" if worth > 0 else "loss", plies) if worth else ("draw", None)


def analyse(position, nodes):
    return Service().run(Analyse(position, Limits(nodes=nodes)))


@pytest.mark.parametrize(
    ("name", "stones"),
    [("3x3", 2), ("4x4", 9), ("4x3-k3", 4), ("4x4-k3-gravity", 5), ("5x4-k4-gravity", 11)],
)
def test_values_agree_with_the_textbook_search(name, stones):
    rng = random.Random(name)
    for _ in range(6):
        position = Position(parse_board(name))
        while len(position.moves) < stones:
            after = position.play(rng.choice(position.legal_moves()))
            position = Position(position.board) if after.is_over else after
        expected = {cell: truth(position, cell) for cell in position.legal_moves()}
        values = analyse(position, 500_000)
        assert {each.cell: (each.value, each.proof.plies) for each in values} == expected
        assert all(each.proof.shortest or each.value == "draw" for each in values)
        played = position
        for cell in values[0].line:
            worths = {each: truth(played, each)[0] for each in played.legal_moves()}
            assert worths[cell] == min(worths.values(), key=["win", "draw", "loss"].index)
            played = played.play(cell)
        assert played.is_over or len(values[0].line) >= 5
        for each in [e for n in (120, 500, 4000) for e in analyse(position, n)]:
            value, plies = expected[each.cell]
            assert each.value in (value, "unknown")
            if each.proof.plies:
                assert each.proof.plies >= plies
                assert each.proof.plies == plies or not each.proof.shortest


@pytest.mark.parametrize("name", ["qubic", "connect4", "score4", "gomoku", "8x8x8"])
def test_every_move_of_a_large_board_has_an_estimate_within_the_limit(name):
    position = Position(parse_board(name)).play(1)
    budget = Budget(Limits(nodes=3000), lambda: 0.0, random.Random(0))
    analyst = Analyst(position, Oracle(), budget)
    with budget.part():
        analyst.glance()
        analyst.improve()
    assert sorted(each.cell for each in analyst.values) == position.legal_moves()
    assert budget.nodes <= 3300


def test_every_column_of_a_connect_four_opening_is_proved_at_the_first_glance():
    rng, oracle = random.Random(0), Oracle()
    for _ in range(5):
        position = Position(parse_board("connect4"))
        while position.piece_count < 12 and not position.is_over:
            analyst = Analyst(position, oracle, Budget(Limits(nodes=50), lambda: 0.0, rng))
            analyst.glance()
            proved = [each.cell for each in analyst.values if each.proof.known]
            assert sorted(proved) == position.legal_moves()
            position = position.play(rng.choice(position.legal_moves()))


def test_a_bound_and_an_estimate_say_what_they_are():
    values = [
        MoveValue(0, Estimate(), Proof(Value.WIN, 9, shortest=True)),
        MoveValue(1, Estimate(100)),
        MoveValue(2, Estimate(), Proof(Value.DRAW)),
        MoveValue(3, Estimate(), Proof(Value.LOSS, 18)),
    ]
    assert [value_words(each) for each in values] == [
        "win in 5",
        "estimate 62%",
        "draw",
        "loss within 9",
    ]
    assert sorted(set(values), key=lambda each: each.rank) == values


def test_at_five_in_a_row_the_best_move_is_not_one_that_solve_refutes():
    position = parse_position(parse_board("gomoku"), "h8 i7 i9 g7 g9 j8")
    values = analyse(position, 40_000)
    spent = Budget(Limits(nodes=30_000), lambda: 0.0, random.Random(0))
    assert Oracle().value(position.play(values[0].cell), spent).value is not Value.WIN
    assert values[0].estimate.percent > 2 * values[len(values) // 2].estimate.percent
