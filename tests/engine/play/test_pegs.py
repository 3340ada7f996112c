"""Score Four's network and search, held to their plain twins."""

from itertools import islice
from random import Random

import pytest

from qubic.engine.budget import Budget, Limits
from qubic.engine.play.pegs import PegSearch
from qubic.engine.play.pegs.features import features
from qubic.engine.play.pegs.network import WEIGHTS, shipped_network
from qubic.engine.play.scores import plies_to_end
from qubic.engine.rules.position import replay
from tests.engine.score_four import (
    BOARD,
    endings,
    loses_within,
    plain_value,
    quiet_positions,
    wins_within,
)

ROWS = {name: row for name, *row in map(str.split, WEIGHTS.read_text().splitlines())}


def budget(nodes):
    return Budget(Limits(nodes=nodes), lambda: 0.0, Random(0))


def plain_estimate(position):
    total, seen = 0, features(position)
    for way in BOARD.symmetries:
        units = zip(*(map(int, ROWS[each.image(way).name]) for each in seen), strict=True)
        total += sum(max(0, sum(unit)) * (-1) ** index for index, unit in enumerate(units))
    return total // 2


@pytest.mark.parametrize("seed", range(3))
def test_the_packed_network_matches_its_plain_twin(seed):
    network = shipped_network()
    for position in islice(quiet_positions(seed), 0, None, 3):
        node = network.node(position.rewind(0))
        for cell in position.moves:
            node = network.play(node, cell)
        assert node == network.node(position)
        assert network.estimate(node) == plain_estimate(position)
        mirrored = replay(BOARD, [BOARD.symmetries[-1][cell] for cell in position.moves])
        assert network.estimate(network.node(mirrored)) == network.estimate(node)


@pytest.mark.parametrize("nodes", [1, 60, 5_000])
def test_every_win_or_loss_that_the_search_claims_is_true(nodes):
    search, claims = PegSearch(), set()
    for position in endings(12, 300)[::3]:
        move, score, _ = search.best(position, budget(nodes))
        after = position.play(move)
        if (plies := plies_to_end(score)) is not None:
            claims.add(score > 0)
            assert wins_within(*after.sides, plies - 1) == (score < 0)
            assert loses_within(*(after if score > 0 else position).sides, plies - (score > 0))
        if nodes == 5_000:
            assert -plain_value(*after.sides) == plain_value(*position.sides)
    assert claims == {True, False}


def test_the_search_keeps_to_its_nodes_and_repeats():
    position = next(islice(quiet_positions(1), 6, None))
    spent = budget(3_000)
    assert PegSearch().best(position, spent) == PegSearch().best(position, budget(3_000))
    assert 3_000 <= spent.nodes <= 3_000 + BOARD.column_count
