from pathlib import Path
from random import Random

import pytest

from qubic.engine.budget import Budget, Limits
from qubic.engine.errors import QubicError
from qubic.engine.notation.moves import parse_board, parse_cell, parse_position
from qubic.engine.rules.position import Position, Side, replay
from qubic.engine.solve.exact import ExactSolver
from qubic.engine.solve.forced import ForcedSolver
from qubic.engine.solve.forced.tally import Tallies
from qubic.engine.solve.oracle import Oracle
from qubic.engine.solve.proof import UNKNOWN, Proof, Value
from qubic.engine.solve.prover import Prover, frame
from qubic.engine.solve.prover.zones import zone
from qubic.tools.bench.dictionary import read_positions
from qubic.tools.bench.settled import settled
from qubic.tools.books.proof_checker import BadProof, check_win

QUBIC = parse_board("qubic")
DICTIONARY = Path(__file__).parents[4] / "shared/data/qubic/qubic.dictionary"


def budget(nodes=None):
    return Budget(Limits(nodes=nodes), lambda: 0.0, Random(0))


def positions(name, stones, count):
    """Seeded games in which threats are blocked and other moves are random."""
    board, random = parse_board(name), Random(name)
    while count:
        position = Position(board, random.choice(list(Side)))
        for _ in range(random.choice(stones)):
            if not position.is_over:
                blocks = position.threats(position.to_move.other)
                position = position.play(random.choice(blocks or position.legal_moves()))
        if not position.is_over:
            count -= 1
            yield position


def is_quiet(proof):
    return proof.value is Value.WIN and len(proof.line) < proof.plies


@pytest.fixture(scope="module")
def quiet_wins():
    found = [
        position
        for position in positions("qubic", range(7, 12), 60)
        if is_quiet(Prover(QUBIC).win(position, budget(4_000)))
    ]
    assert len(found) >= 10
    return found


@pytest.mark.parametrize(
    ("name", "stones", "count"),
    [
        ("qubic", range(6, 16), 50),
        ("3x3x3", range(5), 12),
        ("6x6-k4", range(2, 9), 20),
        ("9x9-k5", range(14, 25), 30),
        ("5x5x4-k4", range(3, 9), 8),
    ],
)
def test_wins_and_losses_hold_against_every_defence(name, stones, count):
    prover, quiet = Prover(parse_board(name)), 0
    for position in positions(name, stones, count):
        proof = prover.win(position, budget(5_000))
        if proof.value is Value.WIN:
            quiet += is_quiet(proof)
            check_win(position, prover)
        elif prover.loss(position, budget(3_000)).value is Value.LOSS:
            for cell in position.legal_moves():
                check_win(position.play(cell), prover)
    assert quiet


@pytest.mark.parametrize(
    ("name", "stones"), [("3x3", range(8)), ("4x4-k3", range(6)), ("5x4-k4", range(8, 16))]
)
def test_it_agrees_with_the_exact_solver(name, stones):
    board, seen = parse_board(name), set()
    prover, exact = Prover(board), ExactSolver(board, ForcedSolver(board))
    for position in positions(name, stones, 50):
        truth = exact.with_distance(position, exact.value(position, budget()), budget())
        for value, prove in ((Value.WIN, prover.win), (Value.LOSS, prover.loss)):
            proof = prove(position, budget(100_000 if truth.value is value else 3_000))
            assert proof.value is (value if truth.value is value else Value.UNKNOWN)
            if proof.value is value:
                seen.add(value)
                assert proof.plies >= truth.plies
                assert proof.line[0] in position.legal_moves()
    assert seen == {Value.WIN, Value.LOSS}


@pytest.mark.skipif(not DICTIONARY.exists(), reason="Patashnik's dictionary is not here")
def test_it_proves_a_sample_of_the_dictionary():
    known = [position for position in read_positions(DICTIONARY) if len(position.moves) >= 8]
    assert len(known) == 1_273
    for position in known[::80]:
        prover = Prover(QUBIC)
        assert prover.win(position, budget(300_000)).value is Value.WIN
        check_win(position, prover)


def test_a_search_repeats_after_clear(quiet_wins):
    used = Prover(QUBIC)
    for position in quiet_wins:
        first, second = budget(), budget()
        used.clear()
        assert used.win(position, first) == Prover(QUBIC).win(position, second)
        assert first.nodes == second.nodes


def test_a_twin_is_answered_from_the_table(quiet_wins):
    position, prover = quiet_wins[0], Prover(QUBIC)
    prover.win(position, budget())
    for symmetry in QUBIC.symmetries[::37]:
        twin = replay(QUBIC, [symmetry[cell] for cell in position.moves], position.first)
        assert prover.win(twin, budget(100)).value is Value.WIN
        check_win(twin, prover)


def test_a_search_that_is_cut_off_again_and_again_ends_in_a_sound_proof(quiet_wins):
    for position in quiet_wins[:6]:
        prover = Prover(QUBIC)
        assert any(prover.win(position, budget(150)).line for _ in range(500))
        check_win(position, prover)


def test_proofs_survive_a_full_table(quiet_wins, monkeypatch):
    monkeypatch.setattr(frame, "_MOST_WINS", 2)
    for position in quiet_wins[:6]:
        assert check_win(position, Prover(QUBIC)) > 1


@pytest.mark.parametrize("name", ["qubic", "gomoku", "8x8x8"])
def test_it_keeps_to_its_nodes(name):
    board = parse_board(name)
    for prove in (Prover(board).win, Prover(board).loss):
        spent = budget(2_000)
        assert prove(Position(board), spent) == UNKNOWN
        assert spent.nodes < 2_200


def test_gravity_is_refused():
    with pytest.raises(QubicError, match="without gravity"):
        Prover(parse_board("connect4"))


def test_the_solver_proves_quiet_wins_and_the_losses_after_them(quiet_wins):
    for position in quiet_wins[:6]:
        proof = Oracle(books=False).value(position, budget(100_000))
        assert proof.value is Value.WIN
        assert (
            Oracle(books=False).value(position.play(proof.line[0]), budget(300_000)).value
            is Value.LOSS
        )


def test_the_settled_suite_counts_every_position():
    [row] = settled(1)
    assert (row["stones"], row["positions"]) == ("4-7", 1)


class Claims:
    def __init__(self, line_for):
        self.line_for = line_for

    def win(self, position, budget):
        return Proof(Value.WIN, 9, line=self.line_for(position))


@pytest.mark.parametrize(
    ("moves", "line_for", "reason"),
    [
        ((), lambda position: (position.legal_moves()[0],), "wins or draws"),
        ((4, 0), lambda position: (4,), "illegal"),
        ((4, 0), lambda position: (1, 7, 2), "doesn't force"),
        ((0, 4, 8, 1), lambda position: (6, 3, 7), "doesn't force"),  # ignores O's threat
        ((), lambda position: (), "no winning move"),
    ],
)
def test_the_checker_rejects_a_wrong_proof(moves, line_for, reason):
    with pytest.raises(BadProof, match=reason):
        check_win(replay(parse_board("3x3"), moves), Claims(line_for))


def test_the_checker_catches_zones_that_leave_out_counter_threats(monkeypatch):
    monkeypatch.setattr(frame, "zone", lambda _, __, line: sum(1 << cell for cell in line))
    monkeypatch.setattr("qubic.tools.books.proof_checker._NODES_FOR_A_MOVE", 5_000)
    with pytest.raises(BadProof):
        for position in positions("qubic", range(8, 16), 200):
            prover = Prover(QUBIC)
            if is_quiet(prover.win(position, budget(2_000))):
                check_win(position, prover)


def test_a_sequence_that_lets_the_defender_threaten_has_no_zone():
    board = parse_board("qubic")
    position = parse_position(board, "1a1 2d1 1b1 3d1 4b3 4c4")
    tallies = Tallies(board)
    _, defence = tallies.of(*position.stones)

    def zone_of(names):
        return zone(tallies, defence, [parse_cell(board, name) for name in names.split()])

    assert zone_of("1c1 1d1 2b2 3b3 1b2") is None  # The block at 1d1 makes three for O.
    assert zone_of("1d1 1c1 2b2 3b3 1b2") >> parse_cell(board, "1c1") & 1


def test_a_sequence_with_no_zone_excuses_no_answer(monkeypatch):
    monkeypatch.setattr(frame, "zone", lambda *_: None)
    position = parse_position(parse_board("4x4"), "b2 a1 c2 d4 b3")
    budget = Budget(Limits(nodes=20_000), lambda: 0.0, Random(0))
    assert Prover(position.board).loss(position, budget).value is Value.UNKNOWN
