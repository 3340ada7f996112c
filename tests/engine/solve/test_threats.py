"""Threat-space search, and the tables under it, held to the plain rules."""

import pytest

from qubic.engine.notation.moves import parse_board, parse_position
from qubic.engine.rules.bits import cells_of
from qubic.engine.solve.oracle import Oracle
from qubic.engine.solve.proof import Value
from qubic.engine.solve.solvers import Solvers
from qubic.engine.solve.threats import patterns as tables
from qubic.engine.solve.threats import prover
from qubic.engine.solve.threats.patterns import FIVE, FORK, FOUR, THREE, Patterns
from qubic.tools.books.proof_checker import BadProof, check_win
from tests.engine.five import budget, crowded

GOMOKU = parse_board("gomoku")


def gaps(board, own, enemy, cell):
    """What each of the lines through `cell` lacks, if that is one stone or none."""
    lines = [board.line_masks[number] for number in board.line_numbers_through[cell]]
    return {line & ~own for line in lines if not line & enemy and (line & ~own).bit_count() < 2}


def plain_threat(board, own, enemy, cell):
    own |= 1 << cell
    if lacking := gaps(board, own, enemy, cell):
        return FIVE if 0 in lacking else FORK if len(lacking) > 1 else FOUR
    return 0


@pytest.mark.parametrize("name", ["gomoku", "5x5-k5", "19x6-k5", "4x12-k5", "8x8-k5"])
def test_the_tables_follow_a_game_and_agree_with_the_rules(name, monkeypatch):
    monkeypatch.setattr(tables, "_MEMORY_BYTES", 100_000)
    seen = set()
    for seed in range(12):
        position = crowded(name, seed, 40, reach=1)
        board, patterns = position.board, Patterns(position.board)
        stones, codes = patterns.of(position.rewind(0))
        for ply, cell in enumerate(position.moves):
            move = cell + ply % 2 * board.size
            stones, codes = stones | 1 << move, patterns.after(stones, codes, move)
        assert (stones, codes) == patterns.of(position)
        threats = patterns.planes(codes, position.to_move)[2]
        for cell in cells_of(position.free):
            plain = plain_threat(board, *position.sides, cell)
            assert plain == (
                threats[cell] if threats[cell] >= FORK else FOUR * (threats[cell] >= FOUR)
            )
            seen.add(threats[cell])
    assert seen >= {0, FOUR}
    assert name != "gomoku" or seen >= {THREE, FORK}


def deep_wins(name, count):
    """Positions that the threat search wins, and that no forced sequence does."""
    for seed in range(1_000):
        position = crowded(name, seed, 8 + seed % 14)
        solvers = Solvers(position.board)
        if solvers.forced.win(*position.sides, budget(None)):
            continue
        if solvers.threats.win(position, budget(600)).known:
            yield position, solvers
            if not (count := count - 1):
                return
    raise AssertionError("Too few positions were won.")


@pytest.mark.parametrize(("name", "count"), [("8x8-k5", 10), ("gomoku", 2)])
def test_its_wins_beat_every_defence(name, count):
    for position, solvers in deep_wins(name, count):
        assert check_win(position, solvers) > position.empty_count - 2


def test_the_checker_catches_a_search_that_ignores_the_defenders_fours(monkeypatch):
    monkeypatch.setattr("qubic.engine.solve.threats.fours._MAKES_FOUR", bytes(256))
    with pytest.raises(BadProof):
        for position, solvers in deep_wins("8x8-k5", 60):
            monkeypatch.setattr("qubic.tools.books.proof_checker._NODES_FOR_A_MOVE", 20_000)
            check_win(position, solvers)


def test_a_win_comes_within_its_plies():
    checked = 0
    for position, solvers in deep_wins("8x8-k5", 6):
        proof = solvers.threats.win(position, budget(600))
        after = position.play(proof.line[0])
        loss = solvers.threats.loss(after, budget(600))
        assert (loss.value, loss.plies) == (Value.LOSS, proof.plies - 1)
        if proof.plies <= 7:
            checked += 1
            assert Oracle().wins_within(after, position.to_move, proof.plies // 2, budget(None))
    assert checked


def test_a_search_that_keeps_filling_its_table_stops_in_time_and_claims_nothing(monkeypatch):
    monkeypatch.setattr(prover, "_MOST_POSITIONS", 40)
    position, spent = parse_position(GOMOKU, "h8 h7 i5 j7 j9 i6 j6"), budget(3_000)
    assert not Solvers(GOMOKU).threats.win(position, spent).known
    assert 3_000 <= spent.nodes <= 3_000 + prover.NODES


@pytest.mark.parametrize(
    "moves",
    [
        "l14 i13 h11 i11 g10 j10 i12 j13 h9",
        "h8 h7 k5 j6 h6 i8 g6 i6 j5 i5 i7 k8 g5",
        "g14 g11 e9 b9 d13 h10 d11 h8",
    ],
)
def test_the_oracle_refutes_moves_that_lose_to_threes(moves):
    assert Oracle().value(parse_position(GOMOKU, moves), budget(60_000)).value is Value.WIN
