import random
import re

from qubic.engine.budget import Budget, Limits
from qubic.engine.coach.analysis import Analyst
from qubic.engine.coach.analysis_values import MoveValue
from qubic.engine.play.scores import Estimate
from qubic.engine.rules.threats import forced_move
from qubic.engine.solve.oracle import Oracle
from qubic.game.text import analysis as text
from tests.game.text.claims import (
    KIND,
    MOVE,
    Plain,
    has_bare_column,
    is_of_kind,
    read_move,
    read_run,
    seeded_positions,
)

POSITIONS = list(seeded_positions(3, seed="analysis"))


def analysed(position, oracle):
    budget = Budget(Limits(), lambda: 0.0, random.Random(0))
    analyst = Analyst(position, oracle, budget)
    analyst.glance()
    with budget.part(nodes=300):
        analyst.improve()
    return analyst.values


def check_best(position, best):
    """Gives the sentence's second word, which tells its kind."""
    plain, side, board = Plain.of(position), position.to_move, position.board
    said = text.best(position, best)
    cell = read_move(plain, re.search(MOVE, said.partition(" with ")[2] or said)[0])
    assert cell == best.cell, said
    assert not has_bare_column(board, f"{said} {text.try_move(position, best)}")
    if claim := re.match(rf"(.) (completes a|must block .’s) ({KIND}) with", said):
        owner = side if claim[2] == "completes a" else side.other
        assert claim[1] == side.name and f"block {side.name}" not in said
        assert any(is_of_kind(board, each, claim[3]) for each in plain.finished_by(owner, cell))
        assert owner is side or (not plain.wins(side) and set(plain.wins(owner)) == {cell})
    else:
        assert said.startswith(f"Best for {side.name}: ") and not plain.wins(side), said
    return said.split()[1]


def test_the_reason_for_a_best_move_is_true():
    seen = set()
    for position in POSITIONS:
        cell = forced_move(position)
        best = MoveValue(position.legal_moves()[-1] if cell is None else cell, Estimate())
        seen.add(check_best(position, best))
    assert seen == {"completes", "must", "for"}


def test_the_engines_best_line_is_as_it_is_said_to_be():
    oracle, seen = Oracle(), set()
    for position in POSITIONS[::13]:
        plain, side = Plain.of(position), position.to_move
        best, *_ = analysed(position, oracle)
        check_best(position, best)
        cell, line = best.cell, text.best_line(position, best)
        assert best.line[0] == cell and not has_bare_column(position.board, line)
        written = read_run(plain.play(cell), line)
        assert tuple(written) == best.line[1 : len(written) + 1], line
        assert ("perhaps" in line) == (bool(line) and best.value == "unknown")
        end = plain.play(*best.line)
        if winner := {"win": side, "loss": side.other}.get(best.value):
            assert not end.has_line(winner.other), (position, best)
            if best.proof.plies == len(best.line):
                assert end.has_line(winner), (position, best)
        elif best.value == "draw":
            assert not end.has_line(side) and not end.has_line(side.other)
        seen.add(best.value)
    assert seen >= {"win", "loss", "draw", "unknown"}


def test_a_move_of_the_tree_has_its_number_its_side_and_its_name():
    for position in POSITIONS:
        if count := len(position.moves):
            for said in (
                text.trying(position),
                text.tree_move(position, False, 1),
                text.promoted(position),
                text.deleted(position),
                text.restored(position),
            ):
                assert re.findall(r"[Mm]ove (\d+)", said) == [str(count)]
                assert read_run(position.rewind(count - 1), said) == [position.moves[-1]]
