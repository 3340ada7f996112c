from math import inf
from random import Random

import pytest

from qubic.engine import textbook
from qubic.engine.errors import QubicError
from qubic.engine.lab.method import Method
from qubic.engine.lab.run import make_game
from qubic.engine.lab.tree.numbers import (
    EXAMPLE,
    NumberGame,
    parse_numbers,
    seeded_numbers,
    subtree,
    write_numbers,
)
from qubic.engine.lab.tree.outline import Outline
from qubic.engine.lab.tree.recorder import search_numbers
from qubic.engine.lab.tree.story import Story
from qubic.engine.lab.tree.subject import Subject, example_position
from qubic.engine.notation.moves import parse_board
from qubic.engine.rules.position import Position
from qubic.engine.service.jobs.tree import RecordTree, UnfoldNode
from qubic.engine.service.server import Service
from qubic.game.text.tree import node_label, node_player, step_words


def search(subject, nodes=10**6):
    return Service().run(RecordTree(subject.position, subject.method, nodes))


@pytest.mark.parametrize("seed", range(24))
def test_the_drawn_nodes_add_up_to_the_textbook_counter(seed):
    random = Random(seed)
    position = Position(parse_board(random.choice(["3x3", "connect4", "4x4"])))
    for _ in range(4):
        position = position.play(random.choice(position.legal_moves()))
    techniques = frozenset(["ordering"] * (seed % 2))
    method = Method("alphabeta" if seed % 3 else "minimax", 3, "depth", "lines", techniques)
    counter = textbook.Counter()
    value, _ = getattr(textbook, method.algorithm)(make_game(position, method), counter, 3)
    subject = Subject(position, method)
    root = search(subject)
    outline = Outline(root, subject.levels(root))
    drawn = sum((node.state == "searched") + outline.hidden(node) for node in outline.walk())
    assert (drawn, root.cutoffs, root.value) == (counter.nodes, counter.cutoffs, value)
    assert Story(outline, method.algorithm).steps[-1].visited == counter.nodes


@pytest.mark.parametrize("cap", [10**6, 5000])
def test_unfolding_a_node_gives_what_the_whole_search_saw_there(cap):
    subject = Subject(Position(parse_board("3x3")), Method(score="plain"))
    root = search(subject, cap)
    assert (root.nodes, root.value) == ((18_297, 0) if cap > 5000 else (5000, None))
    folded = [node for node in root.walk() if node.nodes > 1 and not node.children]
    for node in folded[::5] + folded[-1:]:
        again = Service().run(UnfoldNode.of(subject, root, node))
        assert (node_label(again), again.state) == (node_label(node), node.state)
        assert 1 + sum(child.nodes for child in again.children) == node.nodes


@pytest.mark.parametrize("seed", range(40))
def test_pruned_nodes_have_no_value_and_every_bound_is_true(seed):
    tree = seeded_numbers(seed, 3, 4)
    for node in search_numbers(tree, "alphabeta").walk():
        game = NumberGame(subtree(tree, node.path))
        truth, _ = textbook.minimax(game, textbook.Counter(), inf, node.maximizing)
        if node.state == "pruned":
            assert (node_label(node), node.value, node.nodes) == ("", None, 0)
            continue
        if any(child.state == "pruned" for child in node.children):
            assert node_label(node)[0] == ("≥" if node.maximizing else "≤")
        holds = {
            "exact": truth == node.value,
            "lower": truth >= node.value,
            "upper": truth <= node.value,
        }
        assert holds[node.bound]


def test_the_textbook_example_and_the_reason_for_its_cut():
    root = search_numbers(parse_numbers(EXAMPLE), "alphabeta")
    assert [node_label(child) for child in root.children] == ["3", "≤ 2", "2"]
    cut = next(s for s in Story(Outline(root, 2), "alphabeta").steps if s.kind == "cut")
    assert (cut.alpha, cut.beta) == (3, 2)
    assert "at most 2 here, but MAX is already sure of 3" in step_words(
        Subject(example_position(), Method(), parse_numbers(EXAMPLE)), cut
    )


def test_the_first_example_prunes_for_both_players():
    root = search(Subject(example_position(), Method(score="plain")))
    pruning = [n for n in root.walk() if any(child.state == "pruned" for child in n.children)]
    assert {node_player(node) for node in pruning} == {"MAX", "MIN"}


@pytest.mark.parametrize(
    "text", [" [ [3, -1.5],\n2, ] ", "((3 \u22121.50) +2)", "\ufeff{{3;-1.5};2}"]
)
def test_numbers_as_people_type_them(text):
    assert write_numbers(parse_numbers(text)) == "[[3,-1.5],2]"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "one pair of brackets"),
        ("[1],[2]", "one pair of brackets"),
        ("[[1,2]", "never closed"),
        ("[1]]", "no \\["),
        ("[1,[]]", "empty"),
        ("[1,,2]", "comma"),
        ("[1,nan]", "not a number"),
        ("[" * 9 + "1" + "]" * 9, "8 levels"),
        ("[" + "1," * 257 + "]", "256 numbers"),
        pytest.param(" " * 20_001, "characters", id="long"),
    ],
)
def test_bad_numbers_name_the_cause(text, cause):
    with pytest.raises(QubicError, match=cause):
        parse_numbers(text)
