"""master on Connect Four, where it has the opening table."""

from random import Random

import pytest

from qubic.engine.agents.levels import make_level
from qubic.engine.budget import Budget, Limits
from qubic.engine.rules.threats import playable_threats
from qubic.engine.solve.oracle import Oracle
from qubic.engine.solve.proof import Value
from tests.engine.solve.test_table import budget, opening


def test_master_keeps_the_value_of_any_opening():
    random, oracle, master, seen = Random(1), Oracle(), make_level("master"), set()
    for stones in list(range(12)) * 8:
        position = opening(stones, random)
        value = oracle.look_up(position).value
        decision = master.decide(position, budget(50))
        assert oracle.look_up(position.play(decision.move)).value is value.flipped, position
        assert value is Value.WIN or not decision.proved_win
        seen.add(value)
    assert seen == {Value.WIN, Value.DRAW, Value.LOSS}


@pytest.mark.parametrize("stones", [3, 6, 9, 10, 22, 25])
def test_when_lost_master_leaves_the_fewest_ways_to_stay_winning(stones):
    random, oracle, choices = Random(stones), Oracle(), 0

    def value(position):
        return oracle.value(position, budget()).value

    def ways(position):
        return sum(value(position.play(cell)) is Value.LOSS for cell in position.legal_moves())

    while choices < 4:
        position = opening(stones, random)
        if value(position) is Value.LOSS and not playable_threats(position, position.to_move.other):
            after = {cell: position.play(cell) for cell in position.legal_moves()}
            counts = {
                cell: ways(each)
                for cell, each in after.items()
                if not playable_threats(each, each.to_move)
            }
            if len(set(counts.values())) > 1:
                choices += 1
                move = make_level("master").choose(position, budget())
                assert counts[move] == min(counts.values()), position


def test_master_stops_at_its_limit_and_claims_no_more_than_it_proved():
    random, oracle = Random(2), Oracle()
    for nodes in (1, 30, 300) * 8:
        position = opening(20, random)
        account = Budget(Limits(nodes=nodes), lambda: 0.0, random)
        decision = make_level("master").decide(position, account)
        assert account.nodes <= nodes + 1
        if decision.proved_win:
            assert oracle.value(position.play(decision.move), budget()).value is Value.LOSS
