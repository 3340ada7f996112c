from itertools import count
from random import Random

import pytest

from qubic.engine.agents.levels import make_level
from qubic.engine.budget import Budget, Limits
from qubic.engine.notation.moves import parse_board
from qubic.engine.notation.players import LEVELS
from qubic.engine.rules.position import Position, Side
from qubic.engine.solve.forced import ForcedSolver
from qubic.engine.solve.oracle import Oracle
from qubic.engine.solve.proof import Value


def budget(seed=0, **limits):
    return Budget(Limits(**limits), lambda: 0.0, Random(seed))


def play_out(board, seed, levels, nodes=None):
    """Each position of a game from two random moves, the last included."""
    position, random = Position(parse_board(board)), Random(seed)
    agents = [make_level(level) for level in levels]
    for _ in range(2):
        position = position.play(random.choice(position.legal_moves()))
    positions = [position]
    while not position.is_over:
        move = agents[position.to_move].choose(position, budget(random.random(), nodes=nodes))
        positions.append(position := position.play(move))
    return positions


def forced_win(position):
    side, solver = position.to_move, ForcedSolver(position.board)
    return solver.win(position.stones[side], position.stones[side.other], budget(), shortest=True)


def unfinished(board, games):
    return [each for seed in range(games) for each in play_out(board, seed, ["medium"] * 2)[:-1]]


@pytest.mark.parametrize("board", ["qubic", "score4"])
def test_master_takes_the_shortest_forced_win_and_never_lengthens_it(board):
    free = [each for each in unfinished(board, 8) if not each.threats(each.to_move.other)]
    won = [(each, line) for each in free if len(line := forced_win(each) or ()) > 3]
    assert won
    for position, line in won[:20]:
        master, end = make_level("master"), len(position.moves) + len(line)
        position = position.play(master.choose(position, budget()))
        while not position.is_over:  # with no budget left to find the win again
            position = position.play(master.choose(position, budget(nodes=1)))
        assert len(position.moves) <= end
        assert (end - len(position.moves)) % 2 == 0


def test_master_steers_clear_of_forced_sequences_or_else_holds_out_longest():
    tested = 0
    for position in unfinished("qubic", 6):
        side = position.to_move
        if len(position.moves) > 16 or position.threats(side.other) or forced_win(position):
            continue
        lengths = {
            cell: len(forced_win(position.play(cell)) or ()) for cell in position.legal_moves()
        }
        safe = [cell for cell, length in lengths.items() if not length]
        if len(safe) < len(lengths) / 2:
            tested += 1
            move = make_level("master").choose(position, budget(depth=1))
            assert move in safe if safe else lengths[move] == max(lengths.values()), position
    assert tested >= 5


@pytest.mark.parametrize(("board", "stones"), [("connect4", 18), ("4x4", 5), ("5x4-gravity", 4)])
def test_master_keeps_the_exact_value_and_gives_the_longest_defence(board, stones):
    solver, master = Oracle(books=False), make_level("master", Oracle(table=False))
    positions = [each for each in unfinished(board, 4) if len(each.moves) >= stones]
    assert positions
    for position in positions:
        before = solver.solve(position, budget())
        after = solver.solve(position.play(master.choose(position, budget())), budget())
        assert after.value is before.value.flipped, position
        if before.value is Value.LOSS:
            assert after.plies == before.plies - 1, position


@pytest.mark.parametrize("board", ["qubic", "connect4"])
@pytest.mark.parametrize(("lower", "higher"), [("easy", "medium"), ("medium", "hard")])
def test_each_level_beats_the_one_below(board, lower, higher):
    points = 0
    for seed in range(10):
        for side, levels in zip(Side, [(higher, lower), (lower, higher)], strict=True):
            winner = play_out(board, seed, levels)[-1].winner
            points += 0.5 if winner is None else winner is side
    assert points >= 14


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("board", ["8x8x8-k4", "19x19-k5", "19x19-k6-gravity"])
def test_a_first_move_on_a_large_board_heeds_the_clock(board, level):
    account = Budget(Limits(seconds=40), count().__next__, Random(0))
    position = Position(parse_board(board))
    assert make_level(level).choose(position, account) in position.legal_moves()
    assert account.seconds < 50


def test_a_depth_that_is_out_of_reach_still_ends():
    position = Position(parse_board("connect4")).play(0)
    assert 1 < make_level("master").decide(position, budget(depth=40)).depth < 40


def test_one_master_can_change_boards():
    master = make_level("master")
    for board in ("qubic", "connect4", "4x4", "score4", "qubic"):
        position = unfinished(board, 1)[3]
        fresh = make_level("master").choose(position, budget(nodes=2000))
        assert master.choose(position, budget(nodes=2000)) == fresh
