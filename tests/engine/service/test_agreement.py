"""Every job that says what a position is worth says the same."""

from random import Random

import pytest

from qubic.engine.budget import Limits
from qubic.engine.notation.moves import parse_board, parse_position
from qubic.engine.rules.position import Position
from qubic.engine.service.jobs.analyse import Analyse
from qubic.engine.service.jobs.hint import FindHint
from qubic.engine.service.jobs.move import ChooseMove
from qubic.engine.service.jobs.review import Review
from qubic.engine.service.jobs.solve import Solve
from qubic.engine.service.server import Service
from qubic.engine.solve.books.book import shipped_book

FEW = Limits(nodes=2_000)


def position(board, moves):
    return parse_position(parse_board(board), moves)


@pytest.mark.parametrize(
    ("board", "moves"), [("connect4", ""), ("connect4", "4 4"), ("qubic", ""), ("qubic", "1a1 2b2")]
)
def test_all_know_a_win_from_the_book(board, moves):
    game = position(board, moves)
    proof = Service().run(Solve(game, FEW)).proof
    assert (proof.value, proof.source, proof.shortest) == ("win", "book", board == "connect4")
    assert Service().run(ChooseMove(game, "master", FEW)).proved_win
    assert Service().run(FindHint(game, FEW)).certain
    assert Service().run(Review(game, FEW)).standings[-1].value == "win"
    best = {each.cell for each in Service().run(Analyse(game, FEW)) if each.value == "win"}
    assert proof.line[0] in best
    assert Service().run(Solve(game, FEW, books=False)).proof.value == "unknown"


@pytest.mark.parametrize(("board", "moves", "plies"), [("connect4", "4", 40), ("qubic", "4d1", 62)])
def test_all_know_the_loss_after_a_book_move(board, moves, plies):
    game = position(board, moves)
    proof = Service().run(Solve(game, FEW)).proof
    assert (proof.value, proof.source, proof.plies) == ("loss", "book", plies)
    assert Service().run(Review(game, FEW)).standings[-1].value == "loss"
    assert {each.value for each in Service().run(Analyse(game, FEW))} == {"loss"}


@pytest.mark.parametrize("name", ["connect4", "qubic"])
def test_solve_proves_whatever_master_claims_along_its_proof(name):
    game, random, master = Position(parse_board(name)), Random(5), Service()
    enough = Limits(nodes=8 * shipped_book(game.board).nodes)
    while not game.is_over and len(game.moves) < 12:
        chosen = master.run(ChooseMove(game, "master", FEW, seed=1))
        assert chosen.proved_win
        assert Service().run(Solve(game, enough)).proof.value == "win"
        game = game.play(chosen.move)
        if not game.is_over:
            game = game.play(master.run(ChooseMove(game, "hard", seed=random.randrange(9))).move)


def test_a_book_position_still_gets_its_exact_distance():
    proof = Service().run(Solve(position("connect4", "444441566222"), Limits(nodes=400_000))).proof
    assert (proof.value, proof.plies, proof.shortest, proof.source) == ("win", 27, True, "book")


def test_a_review_reads_the_book_however_small_its_budget():
    found = Service().run(Review(position("connect4", "1212121"), Limits(nodes=1)))
    assert found.standings[0].value == "win"
