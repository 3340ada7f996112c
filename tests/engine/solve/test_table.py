"""Connect Four's opening table, held to Tromp's counts and to our own solver."""

import gzip
import os
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from qubic.engine.budget import Budget, Limits
from qubic.engine.notation.moves import parse_position
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.rules.position import Position, Side
from qubic.engine.rules.threats import playable_threats
from qubic.engine.service.jobs.analyse import Analyse
from qubic.engine.service.jobs.review import Review
from qubic.engine.service.jobs.solve import Solve
from qubic.engine.service.server import Service
from qubic.engine.solve.columns import ColumnSolver
from qubic.engine.solve.columns.layout import BitLayout
from qubic.engine.solve.oracle import Oracle
from qubic.engine.solve.proof import UNKNOWN, Source, Value
from qubic.engine.solve.table.supply import opening_table
from qubic.engine.solve.table.values import read_table
from qubic.openings.cached import gzipped_table
from tests.engine.plain_game import assert_sound, score

CONNECT4 = NAMED_BOARDS["connect4"]


def budget(nodes=None):
    return Budget(Limits(nodes=nodes), lambda: 0.0, Random(0))


def opening(stones, random):
    """A random game in which each threat is blocked, and none is left."""
    while True:
        position = Position(CONNECT4, random.choice(list(Side)))
        while position.piece_count < stones and not playable_threats(position, position.to_move):
            blocks = playable_threats(position, position.to_move.other)
            position = position.play(random.choice(blocks or position.legal_moves()))
        if not playable_threats(position, position.to_move):
            return position


def test_tromps_counts_of_unforced_positions_of_eight_stones():
    layout, table = BitLayout(CONNECT4), opening_table(CONNECT4)

    def moves(taken):
        return [move for column in layout.columns if (move := (taken + layout.floor) & column)]

    layer = {(0, 0)}
    for _ in range(8):
        layer = {(b, a | move) for a, b in layer for move in moves(a | b)}
        layer = {(a, b) for a, b in layer if not layout.has_line(b)}
    unforced = {
        min((a, b), (layout.mirror(a), layout.mirror(b)))
        for a, b in layer
        if not (layout.threats(a) | layout.threats(b)) & ((a | b) + layout.floor)
    }
    scores = (table.packed_bounds(*sides)[0] for sides in unforced)
    assert Counter((each > 0) - (each < 0) for each in scores) == {1: 44_473, -1: 16_635, 0: 6_449}


def test_the_published_values_of_the_first_moves():
    after = (Position(CONNECT4).play(cell) for cell in range(7))
    proofs = [Oracle().look_up(position) for position in after]
    assert "".join(proof.value[0] for proof in proofs) == "wwdldww"
    assert [proof.plies for proof in proofs] == [39, 41, None, 40, None, 41, 39]


@pytest.mark.parametrize("stones", [8, 9, 10, 11, 12, 13])
def test_the_table_agrees_with_our_own_solver(stones):
    random, solver, oracle, checked = Random(stones), ColumnSolver(CONNECT4), Oracle(), 0
    while checked < 3:
        position = opening(stones, random)
        searched = solver.solve(position, budget(4_000))
        if searched.shortest or searched.value is Value.DRAW:
            checked += 1
            truth = score(position, searched)
            low, high = opening_table(CONNECT4).bounds(position)
            assert low <= truth <= high
            assert low == high or stones > 10
            proof = oracle.solve(position, budget())
            assert score(position, proof) == truth
            after = position.play(proof.line[0])
            assert score(after, solver.solve(after, budget())) == -truth


def test_every_opening_has_a_value_that_follows_from_those_of_its_moves():
    random, oracle = Random(1), Oracle()
    for stones in list(range(12)) * 20:
        position = opening(stones, random)
        proof = oracle.look_up(position)
        after = {cell: oracle.look_up(position.play(cell)) for cell in position.legal_moves()}
        values = {each.value.flipped for each in after.values()}
        assert Value.UNKNOWN not in values
        assert proof.value is next(v for v in (Value.WIN, Value.DRAW, Value.LOSS) if v in values)
        assert proof.value is Value.LOSS or after[proof.line[0]].value is proof.value.flipped


def test_searches_that_are_cut_off_claim_only_the_truth():
    random, oracle = Random(3), Oracle()
    for _ in range(25):
        position = opening(22, random)
        truth = score(position, ColumnSolver(CONNECT4).solve(position, budget()))
        for nodes in (1, 10, 100, 1000):
            if (proof := oracle.solve(position, budget(nodes))).known:
                assert_sound(position, proof, truth)


@pytest.mark.parametrize(
    ("moves", "books", "source"),
    [("1", True, Source.TABLE), ("", True, Source.BOOK), ("44553", False, Source.SEARCH)],
)
def test_a_value_names_its_source(moves, books, source):
    solved = Service().run(Solve(parse_position(CONNECT4, moves), Limits(nodes=500), books))
    assert solved.proof.known
    assert solved.proof.source is source


def test_search_alone_does_not_know_an_opening():
    job = Solve(parse_position(CONNECT4, "1"), Limits(nodes=500), books=False)
    assert Service().run(job).proof == UNKNOWN


def test_analysis_and_review_value_an_opening_at_once():
    game, limits = parse_position(CONNECT4, "17266644"), Limits(nodes=200)
    assert all(each.proof.known for each in Service().run(Review(game, limits)).standings)
    values = Service().run(Analyse(game, limits))
    assert [each.settled for each in values] == [True] * 7


def test_the_download_is_small_and_a_damaged_file_is_refused():
    packed = gzipped_table()
    assert len(packed) <= 2_000_000
    file = gzip.decompress(packed)
    assert read_table(file)
    flipped = file[:-500] + bytes([file[-500] ^ 1]) + file[-499:]
    for damaged in (b"", file[:-1], file + b"\0", flipped, b"<html>" + file[6:]):
        assert read_table(damaged) is None


def test_a_script_gets_the_table_from_an_empty_cache(tmp_path):
    script = "import qubic; print(qubic.Engine().solve(qubic.Game('connect4', '1')).source)"
    environment = os.environ | {"QUBIC_CACHE": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-P", "-c", script], env=environment, capture_output=True, text=True
    )
    assert (done.stdout, done.stderr.count("\n")) == ("table\n", 1)
    assert [file.read_bytes() for file in tmp_path.glob("*/*.gz")] == [gzipped_table()]
