import pytest

from qubic.engine.coach.analysis_values import MoveValue
from qubic.engine.coach.review_verdicts import Decision, Summary, Verdict
from qubic.engine.lab.experiments.plan import OPTIONS, Plan
from qubic.engine.lab.tree.node import Node
from qubic.engine.notation.moves import parse_board, parse_position
from qubic.engine.play.scores import Estimate
from qubic.engine.rules.position import Side
from qubic.engine.solve.proof import Proof, Value
from qubic.game.text.analysis import value_label
from qubic.game.text.experiments import cost, report
from qubic.game.text.review import summary_words, verdict_words
from qubic.game.text.tree import totals


@pytest.mark.parametrize(
    ("before", "after", "better", "ending"),
    [
        ("win", "loss", 0, "misses a win, and loses. Playing a1 wins."),
        ("win", "draw", 0, "misses a win, and only draws. Playing a1 wins."),
        ("draw", "loss", 0, "loses. Playing a1 holds the draw."),
        ("loss", "loss", None, "came when the game was already lost, against best play."),
        ("unknown", "unknown", None, "is not judged."),
        ("win", "unknown", None, "is not judged, but there was a win before it."),
        ("draw", "unknown", None, "is not judged, but there was a draw before it."),
        ("unknown", "loss", None, "leaves the opponent a forced win."),
        ("unknown", "draw", None, "leaves a draw."),
        ("win", "win", None, "keeps the win."),
        ("draw", "draw", None, "keeps the draw."),
    ],
)
def test_each_verdict_has_its_sentence(before, after, better, ending):
    verdict = Verdict(3, Side.X, Value(before), Value(after), better)
    game = parse_position(parse_board("tictactoe"), "c3 c2 b2")
    assert verdict_words(game, verdict) == f"X’s b2 {ending}"


def test_each_decision_has_a_sentence_of_its_own():
    sentences = {summary_words(Summary(each, (), Side.O, 2, 4)) for each in Decision}
    assert len(sentences) == len(Decision)


@pytest.mark.parametrize(
    ("proof", "label"),
    [
        (Proof(Value.WIN, 9, shortest=True), "W5"),
        (Proof(Value.LOSS, 18), "L≤9"),
        (Proof(Value.DRAW), "D"),
    ],
)
def test_a_proved_move_has_a_label(proof, label):
    move = MoveValue(0, Estimate(), proof)
    assert value_label(move) == label


def test_totals_are_singular_only_for_one():
    assert (
        totals(Node((), value=-2, nodes=1200, cutoffs=1)) == "Value −2 after 1,200 nodes, 1 cut-off"
    )
    assert totals(Node((), nodes=1)) == "Cut short: at least 1 node, 0 cut-offs"


def test_a_cost_is_in_the_longest_unit_of_which_there_are_two():
    plan = Plan.from_keys("match", {"b": "minimax", "games": "10", "nodes": "100000"})
    assert cost(plan) == "At most 42,000,000 nodes: up to about 5 minutes in a browser."


@pytest.mark.parametrize("name", OPTIONS)
def test_an_experiment_without_records_has_a_chart_but_no_sentence(name):
    found = report(Plan.from_keys(name, {}), [], complete=False)
    assert (found.sentence, found.table.rows) == ("", ())
    assert len({series.name for series in found.figure.series}) == (4 if name == "depth" else 2)
