"""Score Four's endings, held to a plain search that tries every move."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from qubic.engine.budget import NO_LIMITS, Budget, Limits
from qubic.engine.solve.oracle import Oracle
from qubic.engine.solve.pegs import PegSolver, search
from qubic.engine.solve.pegs.lines import ending, masks_of
from qubic.engine.solve.pegs.parity import HOLDS, NOTHING, WINS, by_answering
from qubic.engine.solve.proof import UNKNOWN, Value
from tests.engine.score_four import (
    endings,
    loses_within,
    open_cells,
    plain_value,
    wins_within,
)

NUMBERS = {Value.WIN: 1, Value.DRAW: 0, Value.LOSS: -1}


def budget(limits=NO_LIMITS):
    return Budget(limits, lambda: 0.0, Random(0))


@cache
def positions():
    """Quiet endings, and what each move makes of some: blocks and wins in one too."""
    quiet = endings(12, 300)
    later = [each.play(cell) for each in quiet[::10] for cell in open_cells(*each.sides)]
    return quiet + later


def value_after(position, cell):
    after = position.play(cell)
    return 1 if after.winner is not None else -plain_value(*after.sides)


def test_what_answering_is_sure_of_is_true():
    claims = Counter()
    for position in endings(12, 300):
        empty, lines, other_lines, threats, other_threats = ending(position)
        sure = by_answering(
            empty, 0, masks_of(lines), threats, masks_of(other_lines), other_threats
        )
        assert plain_value(*position.sides) <= {NOTHING: 1, HOLDS: 0, WINS: -1}[sure]
        claims[sure, position.piece_count % 2] += 1
    assert min(claims[WINS, 0], claims[WINS, 1], claims[HOLDS, 0]) >= 3


@pytest.mark.parametrize("entries", [2, 8_000])
def test_every_value_is_true_and_its_move_keeps_it(entries, monkeypatch):
    monkeypatch.setattr(search, "_MOST_ENTRIES", entries)
    solver, values = PegSolver(), set()
    for position in positions():
        proof = solver.value(position, budget())
        assert NUMBERS[proof.value] == plain_value(*position.sides)
        assert NUMBERS[proof.value] == value_after(position, proof.line[0])
        if proof.plies:
            assert proof.plies <= position.empty_count
            assert proof.plies % 2 == (proof.value is Value.WIN)
        values.add(proof.value)
    assert values == set(NUMBERS)


def test_a_search_that_runs_out_claims_nothing_and_spoils_nothing():
    solver, unknown = PegSolver(), 0
    for position in endings(12, 300):
        spent = budget(Limits(nodes=5))
        unknown += solver.value(position, spent) == UNKNOWN
        assert spent.nodes <= 5
        assert NUMBERS[solver.value(position, budget()).value] == plain_value(*position.sides)
    assert unknown > 10


def test_the_oracle_gives_exact_distances():
    oracle = Oracle()
    for position in endings(12, 300)[:30]:
        proof = oracle.solve(position, budget())
        assert NUMBERS[proof.value] == plain_value(*position.sides)
        if proof.plies:
            within = wins_within if proof.value is Value.WIN else loses_within
            assert proof.shortest
            assert within(*position.sides, proof.plies)
            assert not within(*position.sides, proof.plies - 2)


@pytest.mark.parametrize("empty", [26, 36])
def test_a_win_that_is_seen_early_is_played_to_the_end(empty):
    oracle, random, wins = Oracle(), Random(0), 0
    for position in endings(empty, 30)[::4]:
        if oracle.value(position, budget(Limits(nodes=5_000))).value is not Value.WIN:
            continue
        winner, wins = position.to_move, wins + 1
        while not position.is_over:
            proof = oracle.value(position, budget())
            assert proof.value is (Value.WIN if position.to_move is winner else Value.LOSS)
            loser_move = random.choice([*proof.line[:1] * 9, *open_cells(*position.sides)])
            position = position.play(proof.line[0] if position.to_move is winner else loser_move)
        assert position.winner is winner
    assert wins >= 3
