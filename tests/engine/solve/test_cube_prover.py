from random import Random

import pytest

from qubic.engine.budget import Budget, Limits
from qubic.engine.rules.bits import cells_of
from qubic.engine.rules.position import Position, Side, replay
from qubic.engine.solve.exact import ExactSolver
from qubic.engine.solve.forced import ForcedSolver
from qubic.engine.solve.proof import UNKNOWN, Proof, Value
from qubic.engine.solve.prover.cube import BOARD, CubeProver
from qubic.engine.solve.prover.cube.chains import Chains
from qubic.engine.solve.prover.cube.fitted import WEIGHTS
from qubic.engine.solve.prover.cube.patterns import ENEMY, OWN, Patterns, Scores
from qubic.tools.bench.settled import game_positions
from qubic.tools.books.proof_checker import check_win


def budget(nodes=None):
    return Budget(Limits(nodes=nodes), lambda: 0.0, Random(0))


def calm_positions(stones, count):
    """Seeded random positions in which the side to move has no win in one."""
    random = Random(stones[0])
    while count:
        position = Position(BOARD)
        for _ in range(random.choice(stones)):
            if not position.threats(position.to_move):
                blocks = position.threats(position.to_move.other)
                position = position.play(random.choice(blocks or position.legal_moves()))
        if not position.is_over and not position.threats(position.to_move):
            count -= 1
            yield position


def check(position, proof, prover):
    if proof.value is Value.WIN:
        check_win(position, prover)
    elif proof.value is Value.LOSS:
        for cell in position.legal_moves():
            check_win(position.play(cell), prover)


class Says:
    def __init__(self, line):
        self.line = line

    def win(self, position, budget):
        return Proof(Value.WIN, len(self.line), line=self.line)


def test_every_chain_wins_and_two_jumps_find_nearly_every_sequence():
    forced = ForcedSolver(BOARD)
    chains, wins, found = Chains(forced.tallies), 0, 0
    for position in calm_positions(range(8, 30), 400):
        sides = position.sides
        wins += bool(forced.win(*sides, budget()))
        for jumps in range(3):
            if line := chains.find(*sides, *forced.tallies.of(*sides), jumps):
                check_win(position, Says(line))
        found += bool(line)
    assert 100 < 0.95 * wins < found <= wins


def test_early_wins_and_losses_hold_against_every_defence():
    quiet = set()
    for position in [each for each in game_positions(tuning=True) if len(each.moves) < 9][:90]:
        prover = CubeProver()
        proof = prover.value(position, budget(4_000))
        check(position, proof, prover)
        if proof.known and len(proof.line) < proof.plies:
            quiet.add((proof.value, position.to_move is position.starter))
    assert quiet >= {(Value.WIN, True), (Value.LOSS, False)}


def test_an_answer_that_transposes_into_a_proof_loses_against_every_defence():
    transposed = []

    class Watched(CubeProver):
        def _transposes(self, node, cell):
            if found := super()._transposes(node, cell):
                transposed.append((node.own, node.enemy | 1 << cell))
            return found

    prover, position = Watched(), game_positions(tuning=True)[2]
    assert prover.value(position, budget(100_000)).value is Value.WIN
    assert transposed
    for stones in transposed[:10]:
        start = Position.set_up(BOARD, stones, Side.X)
        assert prover.win(start, budget(3_000)).value is Value.WIN
        check_win(start, prover)


def test_it_agrees_with_the_exact_solver_on_a_crowded_board():
    exact, seen = ExactSolver(BOARD, ForcedSolver(BOARD)), set()
    for position in calm_positions(range(46, 54), 40):
        if len(position.moves) >= 46:
            truth = exact.value(position, budget()).value
            assert CubeProver().value(position, budget(400)).value in (truth, Value.UNKNOWN)
            seen.add(truth)
    assert Value.DRAW in seen


def test_a_search_that_is_cut_off_again_and_again_ends_in_a_sound_proof():
    position, prover = game_positions(tuning=True)[3], CubeProver()
    proofs = [prover.value(position, budget(200)) for _ in range(200)]
    assert (proofs[0], proofs[-1].value) == (UNKNOWN, Value.LOSS)
    check(position, proofs[-1], prover)


def test_a_search_repeats_after_clear_and_keeps_to_its_nodes():
    used = CubeProver()
    for position in [Position(BOARD), *game_positions(tuning=True)[:4]]:
        first, second = budget(6_000), budget(6_000)
        used.clear()
        assert used.value(position, first) == CubeProver().value(position, second)
        assert first.nodes == second.nodes < 6_500


def test_a_finished_game_is_lost():
    end = replay(BOARD, [0, 4, 1, 5, 2, 6, 3])
    assert CubeProver().value(end, budget()) == Proof(Value.LOSS, 0, shortest=True)


@pytest.mark.parametrize("stone", [OWN, ENEMY])
def test_a_moves_score_is_that_of_the_position_after_it(stone):
    patterns, scores = Patterns(BOARD), Scores(WEIGHTS["move"])
    for position in calm_positions(range(4, 30), 10):
        own, enemy = position.sides
        for score, cell in patterns.scores(scores, own, enemy, stone, cells_of(position.free)):
            after = (own | 1 << cell, enemy) if stone == OWN else (own, enemy | 1 << cell)
            assert score == scores.total(patterns.of(*after))
