from collections import Counter
from random import Random

import pytest

from qubic.engine.agents.roster import make_agent
from qubic.engine.budget import Budget, Limits
from qubic.engine.errors import NotationError
from qubic.engine.notation.moves import move_name, parse_board, parse_position
from qubic.engine.notation.players import LADDER, parse_player
from qubic.engine.rules.threats import forced_move
from qubic.engine.solve.forced import ForcedSolver


def choices(player, board, moves, tries, nodes=300):
    """How often each move is played."""
    agent, position = make_agent(player), parse_position(parse_board(board), moves)
    budgets = (Budget(Limits(nodes=nodes), lambda: 0.0, Random(seed)) for seed in range(tries))
    return Counter(move_name(position.board, agent.choose(position, each)) for each in budgets)


def test_a_rung_that_has_a_name_is_written_by_it():
    written = [parse_player(f" Level : {number:02}") for number in range(1, 11)]
    assert written == list(LADDER)
    assert written[::3] == ["easy", "medium", "hard", "master"]


@pytest.mark.parametrize("text", ["level", "level:", "level:0", "level:11", "level:x", "level:2:3"])
def test_a_rung_that_is_not_there_is_refused(text):
    with pytest.raises(NotationError, match="level:1 to level:10"):
        parse_player(text)


def test_weak_rungs_miss_the_long_diagonal_before_the_row():
    threats = {
        "1d1": "1a1 2a3 1b1 3d2 1c1",
        "1d4": "1a1 2a3 1b2 3d2 1c3",
        "4d4": "1a1 2a3 2b2 3d2 3c3",
    }
    blocks = [
        [choices(rung, "qubic", moves, 300)[cell] for cell, moves in threats.items()]
        for rung in LADDER[:3]
    ]
    for row, diagonal, long_diagonal in blocks:
        assert row > diagonal > long_diagonal
    for first, second, third in zip(*blocks, strict=True):
        assert first < second < third < 300


@pytest.mark.parametrize("rung", LADDER[3:])
@pytest.mark.parametrize(
    ("board", "moves", "block"),
    [
        ("qubic", "1a1 2a3 2b2 3d2 3c3", "4d4"),
        ("connect4", "12121", "1"),
        ("gomoku", "a1 h8 b2 h10 c3 k8 d4", "e5"),
    ],
)
def test_from_medium_up_no_lapse_misses_a_block(rung, board, moves, block):
    assert choices(rung, board, moves, 8) == {block: 8}


def test_the_top_rungs_win_by_a_run_of_threats_that_is_too_long_for_hard():
    start = parse_position(parse_board("qubic"), "3a1 4c1 2b4 1c2 3a3 4a2 4d2 4c3 2a3 2d1")
    solver = ForcedSolver(start.board)

    def keeps_the_win(rung, seed):
        budget = Budget(Limits(), lambda: 0.0, Random(seed))
        after = start.play(make_agent(rung).choose(start, budget))
        block = forced_move(after)
        return block is not None and bool(solver.win(*after.play(block).sides, budget))

    kept = [sum(keeps_the_win(rung, seed) for seed in range(16)) for rung in LADDER[6:9]]
    assert kept[0] < kept[1] < kept[2]


def test_only_master_says_that_it_has_proved_a_win():
    position = parse_position(parse_board("qubic"), "1a1 2a3 2b2 3d2 3c3 1d2")
    for rung in LADDER:
        decision = make_agent(rung).decide(position, Budget(Limits(), lambda: 0.0, Random(1)))
        assert decision.proved_win == (rung == "master")


def test_montecarlo_takes_a_win_in_one_where_slower_wins_are_as_sure():
    assert choices("montecarlo", "3x3", "a1 b1 b2 c1 a2 c2", 10).keys() <= {"a3", "c3"}
    assert choices("montecarlo", "3x3", "b2 b1 a1 a2", 10) == {"c3": 10}


def test_montecarlo_takes_a_win_in_one_however_short_its_time():
    assert choices("montecarlo", "gomoku", "a1 h8 b2 h9 c3 h10 d4 h11", 5, nodes=1) == {"e5": 5}
