"""No verdict is false from a start that no game reaches."""

from random import Random

import pytest

from qubic.engine.agents.master import Master
from qubic.engine.budget import Budget, Limits
from qubic.engine.lab.method import Method
from qubic.engine.lab.run import run
from qubic.engine.notation.moves import parse_board, parse_position
from qubic.engine.notation.setup import parse_setup
from qubic.engine.play.evaluation import Evaluation
from qubic.engine.play.features import family, features
from qubic.engine.play.fitted import WEIGHTS
from qubic.engine.play.search import Search
from qubic.engine.rules.grid import Grid
from qubic.engine.rules.position import Position, Side
from qubic.engine.service.jobs.analyse import Analyse
from qubic.engine.service.jobs.review import Review
from qubic.engine.service.server import Service
from qubic.engine.solve.columns import ColumnSolver
from qubic.engine.solve.oracle import Oracle
from qubic.engine.solve.proof import Proof, Source, Value
from qubic.engine.solve.prover import Prover
from qubic.engine.textbook import Counter, minimax
from tests.engine.board_game import BoardGame
from tests.engine.plain_game import PlainGame, assert_sound, score, textbook_score
from tests.engine.set_ups import quiet_set_up, random_set_up

SMALL = ["3x3", "4x3", "4x4", "3x3-gravity", "4x4-k3-gravity", "5x4-k4-gravity", "4x3x3-k4-gravity"]
VALUES = {1: Value.WIN, 0: Value.DRAW, -1: Value.LOSS}


def budget(nodes=None):
    return Budget(Limits(nodes=nodes), lambda: 0.0, Random(0))


def value_of(worth):
    return VALUES[(worth > 0) - (worth < 0)]


def endings(board, count, most_left):
    """Half have no line to complete at once. Some have had a move since their start."""
    rng = Random(board.name)
    for number in range(count):
        make = quiet_set_up if number % 2 else random_set_up
        position = make(rng, board, board.size - rng.randint(2, most_left))
        after = position.play(rng.choice(position.legal_moves()))
        if position.empty_count <= most_left + 1:
            yield position if number % 3 or after.is_over else after


@pytest.mark.parametrize("name", SMALL)
def test_the_oracle_the_search_and_master_agree_with_minimax(name):
    oracle, search, seen, leads = Oracle(), Search(), set(), set()
    master = Master(oracle)
    for position in endings(parse_board(name), 80, 6):
        truth, _ = minimax(PlainGame(position), Counter())
        seen.add(value_of(truth))
        leads.add(position.sides[0].bit_count() - position.sides[1].bit_count())
        assert_sound(position, oracle.value(position, budget()), truth)
        assert score(position, oracle.solve(position, budget())) == truth, position
        if isinstance(found := search.best(position, budget()).worth, Proof):
            assert_sound(position, found, truth)
        after = position.play(master(position, budget(20_000)).move)
        assert value_of(-textbook_score(after)) is value_of(truth), position
        assert minimax(BoardGame(position), Counter())[0] == truth, position
    assert len(seen) > 1 and leads - {0, -1}


@pytest.mark.parametrize("name", ["connect4", "5x4-k4-gravity", "4x5-k4-gravity", "6x5-k5-gravity"])
def test_the_column_solver_keeps_one_table_for_any_counts_and_either_mover(name):
    solver, seen = ColumnSolver(board := parse_board(name)), set()
    for ending in endings(board, 80, 11):
        for side in Side:
            position = Position.set_up(board, ending.stones, side)
            truth = textbook_score(position)
            seen.add(value_of(truth))
            assert_sound(position, solver.value(position, budget()), truth)
            proof = solver.solve(position, budget())
            assert score(position, proof) == truth, position
            assert -textbook_score(position.play(proof.line[0])) == truth, position
    assert seen == set(VALUES.values())


def test_the_prover_claims_only_what_is_true():
    prover, claims = Prover(board := parse_board("qubic")), []
    for position in endings(board, 150, 8):
        truth = textbook_score(position)
        for proof in (prover.win(position, budget(5000)), prover.loss(position, budget(5000))):
            if proof.known:
                assert_sound(position, proof, truth)
                claims.append(proof.value)
    assert set(claims) == {Value.WIN, Value.LOSS}


def test_the_exact_search_confirms_the_prover_early_in_a_game():
    board, rng, oracle, confirmed = parse_board("qubic"), Random(1), Oracle(books=False), 0
    prover = Prover(board)
    for _ in range(80):
        position = quiet_set_up(rng, board, rng.randint(5, 14))
        for proof in (prover.win(position, budget(3000)), prover.loss(position, budget(3000))):
            if proof.known and proof.plies <= 8:
                winner = position.to_move if proof.value is Value.WIN else position.to_move.other
                assert oracle.wins_within(position, winner, (proof.plies + 1) // 2, budget())
                confirmed += 1
    assert confirmed >= 10


@pytest.mark.parametrize("name", ["3x3", "4x4", "5x4-k4-gravity"])
def test_analysis_and_review_give_the_true_values(name):
    rng, limits = Random(name), Limits(nodes=200_000)
    for game in endings(parse_board(name), 12, 7):
        for each in Service().run(Analyse(game, limits)):
            assert each.value is value_of(-textbook_score(game.play(each.cell))), game
        while not game.is_over:
            game = game.play(rng.choice(game.legal_moves()))
        standings = Service().run(Review(game, limits)).standings
        assert [each.value for each in standings] == [
            value_of(textbook_score(game.rewind(count))) for count in range(len(game.moves) + 1)
        ]


@pytest.mark.parametrize("name", ["qubic", "connect4", "score4", "7x7-k4"])
def test_evaluations_depend_on_the_pieces_and_the_turn_alone(name):
    rng, evaluation = Random(name), Evaluation(board := parse_board(name))
    for _ in range(30):
        start = quiet_set_up(rng, board, rng.randint(1, 20))
        counts = features(start).items()
        worth = sum(WEIGHTS[family(board)].get(key, 0) * count for key, count in counts)
        assert worth == evaluation.estimate(evaluation.state(start))
        played = start.play(cell := rng.choice(start.legal_moves()))
        placed = Position.set_up(board, played.stones, played.to_move)
        stepped = evaluation.play(evaluation.state(start), cell)
        assert evaluation.estimate(stepped) == evaluation.estimate(evaluation.state(placed))
        one, other = Grid(played), Grid(placed)
        assert (one.side, one.score, one.free) == (other.side, other.score, other.free)
        assert other.dangers & other.free == sum(1 << n for n in placed.threats(start.to_move))


@pytest.mark.parametrize("name", ["3x3", "4x4-k3-gravity"])
def test_the_lab_finds_the_true_value_with_every_technique(name):
    method = Method(techniques=frozenset({"ordering", "table", "symmetry", "deepening"}))
    for position in endings(parse_board(name), 40, 8):
        assert run(position, method, budget()).value == textbook_score(position), position


@pytest.mark.parametrize(
    ("setup", "turn", "value"),
    [
        ("x:d1", Side.O, Value.LOSS),
        ("o:d1", Side.X, Value.LOSS),
        ("x:d1;o:d2", Side.X, Value.WIN),
        ("o:d1;x:d2", Side.O, Value.WIN),
        ("x:d1", Side.X, Value.UNKNOWN),
        ("x:d1;o:d2", Side.O, Value.UNKNOWN),
        ("x:d1,d2", Side.O, Value.UNKNOWN),
    ],
)
def test_the_book_answers_only_for_its_own_pieces_and_turn(setup, turn, value):
    proof = Oracle().look_up(parse_setup(parse_board("connect4"), setup, turn=turn))
    assert proof.value is value
    assert proof.source is Source.BOOK or not proof.known


@pytest.mark.parametrize("name", ["qubic", "connect4"])
@pytest.mark.parametrize("placed", [1, 2])
def test_master_follows_the_book_to_a_win_from_a_set_up_within_it(name, placed):
    rng, master = Random(placed), Master(Oracle())
    opening = parse_position(board := parse_board(name), "", Side.O)
    opening = opening.play(master(opening, budget(100)).move)
    opening = opening.play(rng.choice(opening.legal_moves())).rewind(placed)
    position = Position.set_up(board, opening.stones, opening.to_move)
    while not position.is_over:
        if position.to_move is Side.O:
            decision = master(position, budget(100))
            assert decision.proved_win, position
            position = position.play(decision.move)
        else:
            position = position.play(Search().best(position, budget(300)).move)
    assert position.winner is Side.O
