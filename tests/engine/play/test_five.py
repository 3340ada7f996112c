"""master at five in a row."""

import pytest

from qubic.engine.agents.roster import make_agent
from qubic.engine.notation.moves import parse_board, parse_position
from qubic.engine.play.five import FiveSearch
from qubic.engine.play.scores import Estimate
from qubic.engine.solve.oracle import Oracle
from qubic.engine.solve.proof import UNKNOWN, Proof, Value
from qubic.engine.solve.solvers import Solvers
from tests.engine.five import budget, crowded

GOMOKU = parse_board("gomoku")
QUIET = parse_position(GOMOKU, "h8 h7 i5 j7 j9")


def search(board=GOMOKU):
    solvers = Solvers(board)
    return FiveSearch(solvers.patterns, solvers.judge)


@pytest.mark.parametrize(
    "moves",
    [
        "l14 i13 h11 i11 g10 j10 i12 j13",
        "h8 h7 k5 j6 h6 i8 g6 i6 j5 i5 i7 k8",
        "g14 g11 e9 b9 d13 h10 d11",
    ],
)
def test_master_plays_no_move_that_solve_refutes_in_a_moment(moves):
    position = parse_position(GOMOKU, moves)
    after = position.play(make_agent("master").choose(position, budget(20_000)))
    assert Oracle().value(after, budget(10_000)).value is not Value.WIN


@pytest.mark.parametrize("name", ["gomoku", "5x5-k5", "6x6-k5", "19x19-k5", "3x9-k5"])
@pytest.mark.parametrize("nodes", [1, 300])
def test_any_position_gets_a_legal_move_and_no_proof(name, nodes):
    five = search(parse_board(name))
    for seed in range(15):
        position, spent = crowded(name, seed, 1 + 3 * seed), budget(nodes)
        choice = five.best(position, spent, variety=8)
        assert choice.move in position.legal_moves()
        assert isinstance(choice.worth, Estimate)
        assert spent.nodes <= nodes + 1


def test_it_repeats():
    assert search().best(QUIET, budget(2_000), 8) == search().best(QUIET, budget(2_000), 8)


def test_a_move_that_the_guard_beats_is_dropped():
    favourite = search().best(QUIET, budget(1_000)).move

    def guard(after, _):
        return Proof(Value.WIN, 9) if after.moves[-1] == favourite else UNKNOWN

    assert search().best(QUIET, budget(1_000), guard=guard).move != favourite


def test_where_the_guard_beats_every_move_the_longest_defence_is_played():
    def guard(after, _):
        return Proof(Value.WIN, 21 if after.moves[-1] == 0 else 9)

    assert search().best(QUIET, budget(1_000), guard=guard).move == 0
