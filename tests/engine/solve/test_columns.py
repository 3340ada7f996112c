"""The column solver, held to the textbook search and to published values."""

import tracemalloc
from pathlib import Path
from random import Random
from time import perf_counter

import pytest

from qubic.engine.budget import Budget, Limits
from qubic.engine.errors import BoardError
from qubic.engine.rules.board import NAMED_BOARDS, Board
from qubic.engine.rules.position import Position, Side, replay
from qubic.engine.solve.columns import ColumnSolver
from qubic.engine.solve.proof import UNKNOWN, Proof, Value
from tests.engine.plain_game import assert_sound, score, textbook_score

CONNECT4 = NAMED_BOARDS["connect4"]
PONS = Path(__file__).resolve().parents[4] / "shared" / "data" / "connect4"
SHAPES = [(3, 3, 3), (4, 3, 3), (3, 6, 3), (4, 4, 4), (5, 4, 4), (4, 5, 4), (7, 3, 4), (3, 7, 4)]
SHAPES += [(5, 5, 4), (7, 6, 4), (6, 4, 5), (6, 5, 5)]
SMALL_BOARDS = [Board(width, height, k=k, gravity=True) for width, height, k in SHAPES]


def budget(nodes=None, **options):
    return Budget(Limits(nodes=nodes), perf_counter, Random(0), **options)


def endgame(board, left, random):
    """A random unfinished game, in which wins were passed up."""
    while True:
        position = Position(board, random.choice(list(Side)))
        while position.empty_count > left:
            options = [position.play(cell) for cell in position.legal_moves()]
            options = [option for option in options if not option.is_over]
            if not options:
                break
            quiet = [option for option in options if not can_win_at_once(option)]
            position = random.choice(quiet or options)
        else:
            return position


def can_win_at_once(position):
    return any(position.play(cell).winner is not None for cell in position.legal_moves())


def pons_sample(name, count):
    if not PONS.is_dir():
        pytest.skip("Pascal Pons's test sets are not at ../shared/data/connect4.")
    for row in Random(1).sample((PONS / f"Test_{name}").read_text().splitlines(), count):
        columns, published = row.split()
        position = Position(CONNECT4)
        for column in columns:
            position = position.play(position.landing(int(column) - 1))
        yield position, int(published)


@pytest.mark.parametrize("board", SMALL_BOARDS, ids=lambda board: board.name)
def test_scores_and_moves_match_the_textbook(board):
    random, solver = Random(board.name), ColumnSolver(board)
    for _ in range(25):
        position = endgame(board, random.randint(1, 10), random)
        truth = textbook_score(position)
        for search in (solver.value, solver.solve):
            proof = search(position, budget())
            assert_sound(position, proof, truth)
            if proof.value is not Value.LOSS or proof.shortest:
                assert -textbook_score(position.play(proof.line[0])) >= score(position, proof)
        assert proof.shortest or proof.value is Value.DRAW


@pytest.mark.parametrize("board", SMALL_BOARDS, ids=lambda board: board.name)
def test_a_kept_table_counts_down_like_a_fresh_one(board):
    random, kept = Random(board.name), ColumnSolver(board)
    for _ in range(4):
        position = endgame(board, 16, random)
        expected = score(position, kept.solve(position, budget()))
        while not position.is_over:
            proof = kept.solve(position, budget())
            assert score(position, proof) == expected
            assert score(position, ColumnSolver(board).solve(position, budget())) == expected
            position, expected = position.play(proof.line[0]), -expected
        assert score(position, kept.solve(position, budget())) == expected


def test_following_value_wins_in_time_against_any_replies():
    random, solver, wins = Random(2), ColumnSolver(CONNECT4), 0
    for _ in range(30):
        position = endgame(CONNECT4, 20, random)
        winner, proof = position.to_move, solver.value(position, budget())
        if proof.value is not Value.WIN:
            continue
        wins += 1
        while not position.is_over:
            solver.clear()
            proof = solver.value(position, budget())
            choices = proof.line if position.to_move is winner else position.legal_moves()
            position = position.play(random.choice(choices))
        assert position.winner is winner
    assert wins >= 5


def test_searches_that_are_cut_off_claim_only_the_truth():
    random, solver, kinds = Random(3), ColumnSolver(CONNECT4), set()
    for _ in range(40):
        position = endgame(CONNECT4, 20, random)
        truth = score(position, ColumnSolver(CONNECT4).solve(position, budget()))
        for nodes in (1, 3, 10, 30, 100, 300, 1000):
            account = budget(nodes)
            proof = solver.solve(position, account)
            assert account.nodes <= nodes
            kinds.add((proof.value, proof.shortest))
            if proof != UNKNOWN:
                assert_sound(position, proof, truth)
    assert {(Value.UNKNOWN, False), (Value.WIN, False), (Value.WIN, True)} <= kinds


@pytest.mark.parametrize(
    ("name", "count"), [("L3_R1", 200), ("L2_R1", 100), ("L1_R1", 50), ("L2_R2", 25)]
)
def test_pons_scores(name, count):
    solver = ColumnSolver(CONNECT4)
    for position, published in pons_sample(name, count):
        solver.clear()
        ours = score(position, solver.solve(position, budget()))
        assert ((ours + 1) // 2 if ours > 0 else ours // 2) == published, position


@pytest.mark.parametrize(
    ("width", "height", "value"),
    [(4, 4, Value.DRAW), (5, 4, Value.DRAW), (4, 5, Value.DRAW), (6, 4, Value.LOSS)],
)
def test_tromps_values_of_empty_boards(width, height, value):
    board = Board(width, height, k=4, gravity=True)
    assert ColumnSolver(board).value(Position(board), budget()).value is value


def test_clearing_repeats_a_search_exactly():
    solver, position = ColumnSolver(SMALL_BOARDS[4]), Position(SMALL_BOARDS[4])
    first, warm, again = budget(), budget(), budget()
    proof = solver.solve(position, first)
    solver.solve(position, warm)
    solver.clear()
    assert solver.solve(position, again) == proof
    assert warm.nodes < first.nodes == again.nodes


def test_memory_stays_near_its_limit():
    solver = ColumnSolver(CONNECT4, most_bytes=200_000)
    tracemalloc.start()
    try:
        assert solver.value(Position(CONNECT4), budget(10_000)) == UNKNOWN
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 500_000


def test_the_largest_board_stops_when_told():
    board = Board(19, 19, k=5, gravity=True)
    asked = iter([False, False, True])
    account = budget(should_stop=lambda: next(asked))
    assert ColumnSolver(board).solve(Position(board), account) == UNKNOWN
    assert 0 < account.nodes < 1000


def test_finished_games():
    won = replay(CONNECT4, [0, 1, 7, 8, 14, 15, 21])
    assert ColumnSolver(CONNECT4).solve(won, budget()) == Proof(Value.LOSS, 0, True)
    board = Board(3, 3, gravity=True)
    drawn = replay(board, [0, 1, 2, 4, 3, 5, 7, 6, 8])
    assert ColumnSolver(board).solve(drawn, budget()) == Proof(Value.DRAW)


def test_other_boards_are_refused():
    for name in ("tictactoe", "score4"):
        with pytest.raises(BoardError, match="flat board with gravity"):
            ColumnSolver(NAMED_BOARDS[name])
    with pytest.raises(BoardError, match="is for connect4"):
        ColumnSolver(CONNECT4).solve(Position(SMALL_BOARDS[0]), budget())
