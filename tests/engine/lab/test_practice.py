from itertools import product
from math import inf
from random import Random

import pytest

from qubic.engine.errors import QubicError
from qubic.engine.lab.method import Method
from qubic.engine.lab.practice.exercise import of_numbers, of_position
from qubic.engine.lab.practice.marking import Marker, Slip
from qubic.engine.lab.practice.seeded import DIFFICULTIES, KINDS, SIZES, Recipe
from qubic.engine.lab.practice.tour import Tour
from qubic.engine.lab.practice.work import Work, parse_value
from qubic.engine.lab.tree.numbers import parse_numbers, subtree, write_numbers
from qubic.engine.lab.tree.outline import parse_path
from qubic.engine.notation.moves import parse_board, parse_position, write_moves
from qubic.game.text import practice
from tests.engine.lab.by_hand import by_hand, minimax_by_hand

BOOK = "[[3,12,8],[2,4,6],[14,5,2]]"
DEEP = "[5,[[[2,9],7],8]]"


def random_tree(rng, levels):
    def child():
        leaf = levels == 1 or rng.random() < 0.15
        return float(rng.randint(-4, 4)) if leaf else random_tree(rng, levels - 1)

    return tuple(child() for _ in range(rng.randint(1, 3)))


TREES = [random_tree(Random(seed), 2 + seed % 4) for seed in range(120)]


def first(tree, work, algorithm="alphabeta"):
    return Marker(of_numbers(tree, algorithm)).first(work)


@pytest.mark.parametrize("returns", ["soft", "hard", "bound"])
@pytest.mark.parametrize("updates_first", [True, False])
@pytest.mark.parametrize("marks", ["first", "siblings", "leaves", "everything"])
def test_every_courses_way_of_writing_the_answer_is_right(returns, updates_first, marks):
    for tree in TREES[:60]:
        assert first(tree, by_hand(tree, returns, updates_first, marks)) is None, tree


def test_minimax_is_marked_against_a_plain_one():
    for tree in TREES[:40]:
        work = minimax_by_hand(tree)
        assert first(tree, work, "minimax") is None
        for (path, slot), value in work.written.items():
            found = first(tree, work.write(path, slot, value + 1), "minimax")
            assert (found.stop.path, found.right) == (path, value) and found.slip


def test_work_under_way_has_no_mistake_and_is_not_finished():
    for tree in TREES[:50]:
        marker, moments = Marker(of_numbers(tree)), []
        by_hand(tree, watch=moments.append)
        assert [marker.first(work).slip for work in moments[:-1]] == [None] * (len(moments) - 1)


def test_one_wrong_box_or_cut_is_found_where_it_is_and_explained():
    rng, seen = Random(1), set()
    for tree in TREES:
        exercise, right = of_numbers(tree), by_hand(tree)
        marker = Marker(exercise)
        others = [by_hand(tree, *way) for way in product(["soft", "hard", "bound"], [True, False])]
        path, slot = rng.choice(list(right.written))
        wrong = [
            (right.write(path, slot, value), (path, slot))
            for value in exercise.values
            if all(value != work.at(path, slot) for work in others)
        ]
        wrong += [(right.uncut(cut), (cut, "cut")) for cut in right.cuts]
        searched = [node.path for node in exercise.whole.walk() if not right.marks_over(node.path)]
        wrong += [(right.cut(cut), (cut, "cut")) for cut in rng.sample(searched[1:], 1)]
        for work, place in wrong:
            found = marker.first(work)
            assert found.stop[:2] == place, (tree, work)
            assert marker.first(found.mended(work)) is None or place[1] == "cut"
            assert practice.mistake(found, marker.source(found.step.node)).endswith(".")
            seen.add(found.slip)
    assert seen == set(Slip)


def test_hints_alone_lead_to_the_textbooks_answer_by_stops_of_the_tour():
    for tree in TREES[:50]:
        exercise, work = of_numbers(tree), Work()
        marker, stops = Marker(exercise), Tour(exercise).stops
        for _ in stops:
            if found := marker.first(work):
                assert found.stop in stops
                assert "?" not in practice.shown_step(found, marker.source(found.step.node))
                work = found.mended(work)
        assert work == by_hand(tree)


@pytest.mark.parametrize(
    ("tree", "node", "slot", "wrote", "reason"),
    [
        (BOOK, "", "value", 2, "2 is the lowest value that comes back, but this is a MAX node"),
        (BOOK, "1", "value", 12, "MIN takes the lowest"),
        (BOOK, "1", "value", 8, "8 is not the lowest value"),
        (BOOK, "1", "alpha", 3, "α comes down from the parent and is never passed up"),
        (BOOK, "", "beta", 3, "Nothing is above the root"),
        (BOOK, "2", "alpha", -inf, "doesn’t start afresh"),
        (BOOK, "1", "beta", inf, "some courses write that"),
        (BOOK, "3", "beta", 14, "β was 14 for a while"),
        (BOOK, "1.2", "cut", True, "too early: at node 1, α (−∞) < β (3)"),
        (BOOK, "3.3", "cut", True, "too early: at node 3, α (3) < β (5)"),
        (BOOK, "2.1", "cut", True, "A first branch is never cut off"),
        (BOOK, "2.2", "cut", False, "MAX to 2 at node 2, but MAX is already sure of 3 at the root"),
        ("[[3,5],[3,9]]", "2.2", "cut", False, "α = β is a cut too"),
        ("[[3,5],[2,1]]", "2", "value", 1, "1 lies in a pruned branch"),
        (DEEP, "2.1.1.2", "cut", False, "at node 2.1.1, but MAX is already sure of 5 at the root"),
        ("[5,[[1,2],8]]", "2.1", "alpha", 2, "α never falls. It came down as 5"),
        ("[[[1,4],[6,2]]]", "1.2.2", "cut", False, "MIN can already hold it to 4 at node 1."),
    ],
)
def test_a_mistake_is_told_for_what_it_is(tree, node, slot, wrote, reason):
    tree, path = parse_numbers(tree), parse_path(node)
    work, marker = by_hand(tree), Marker(of_numbers(tree))
    if slot == "cut":
        work = work.cut(path) if wrote else work.uncut(path)
    else:
        work = work.write(path, slot, wrote)
    found = marker.first(work)
    assert reason in practice.mistake(found, marker.source(found.step.node)).replace("\xa0", " ")


def test_of_two_mistakes_the_earlier_in_the_search_is_marked():
    tree = parse_numbers(BOOK)
    work = by_hand(tree).write((), "value", 14).write((2,), "alpha", 2).uncut((1, 1))
    assert first(tree, work).stop.path == (1, 1)


@pytest.mark.parametrize(("kind", "size", "difficulty"), [*product(KINDS, SIZES, DIFFICULTIES)])
def test_difficulty_is_real(kind, size, difficulty):
    for seed in range(3):
        exercise = Recipe(seed, kind, size, difficulty).exercise()
        tree = exercise.numbers
        work = by_hand(tree)
        assert work.cuts
        cutters = [cut[:-1] for cut in work.cuts]
        ties = any(work.at(path, "alpha") == work.at(path, "beta") for path in cutters)
        assert ties == (difficulty != "easy")
        # A deep cut is one that a search of the parent's subtree alone would not make.
        deep = any(
            cut[-2:] not in by_hand(subtree(tree, cut[:-2]), maximizing=len(cut) % 2 == 0).cuts
            for cut in work.cuts
        )
        assert deep == (difficulty == "hard")
        if kind == "numbers":
            assert (exercise.values[1] < 0) == (difficulty == "hard")
            assert len(exercise.values) <= 12


@pytest.mark.parametrize(
    ("recipe", "tree"),
    [
        ((1, "numbers", "small", "easy"), "[[10,14],[1,19],[14,7]]"),
        ((7, "numbers", "small", "medium"), "[[[18,12],[18,4]],[[5,16],[1,5]]]"),
        ((2026, "numbers", "small", "hard"), "[[[[-7,12],12],[-9,8]],[[-3,[8,-9]],-10]]"),
        (
            (1000000000, "numbers", "medium", "easy"),
            "[[[16,3],[9,16]],[[3,19],[2,19]],[[18,5],[2,11]]]",
        ),
        (
            (1, "numbers", "medium", "medium"),
            "[[[10,12],[2,15]],[[15,10],[15,1]],[[4,12],[13,20]]]",
        ),
        (
            (7, "numbers", "medium", "hard"),
            "[[[[-8,-7],[-10,5]],[[8,9],[-11,9]]],[[[-10,-3],[11,7]],[[-3,11],[-3,5]]]]",
        ),
        (
            (2026, "numbers", "large", "easy"),
            "[[[20,13],[4,7],[19,13]],[[2,4],[4,13],[1,13]],[[4,19],[16,19],[6,13]]]",
        ),
        (
            (1000000000, "numbers", "large", "medium"),
            "[[[15,14,14],[13,7,7],[17,15,20]],[[20,13,17],[20,3,17],[6,7,3]],[[7,2"
            "0,17],[13,9,12],[15,6,14]]]",
        ),
        (
            (1, "numbers", "large", "hard"),
            "[[[[-1,-6,5],[-5,-5,1]],[[5,-5,1],[4,11,-5]]],[[[1,11,1],[5,-5,-12]],["
            "[-1,-1,-6],[-12,11,-6]]],[[[11,-12,-12],[5,-3,-12]],[[-3,9,-6],[1,-6,9]]]]",
        ),
        ((7, "boards", "small", "easy"), "a3 c2 a2 b1 b3 c3"),
        ((2026, "boards", "small", "medium"), "b3 b2 b1 c3 c2 c1"),
        ((1000000000, "boards", "small", "hard"), "3 2 1 3 2 3 2"),
        ((1, "boards", "medium", "easy"), "a1 c2 a3 b2 b1"),
        ((7, "boards", "medium", "medium"), "a3 c3 a2 c2 b2"),
        ((2026, "boards", "medium", "hard"), "1 4 1 1 4 3"),
        ((1000000000, "boards", "large", "easy"), "b3 b1 a2 c1 b2"),
        ((1, "boards", "large", "medium"), "b2 c3 c2 b3 a1"),
        ((7, "boards", "large", "hard"), "4 4 3 2 3 4"),
    ],
)
def test_a_seed_keeps_its_exercise_in_every_release(recipe, tree):
    exercise = Recipe(*recipe).exercise()
    written = write_moves(exercise.subject.position, " ")
    assert (write_numbers(exercise.numbers) if recipe[1] == "numbers" else written) == tree


def test_a_position_too_large_or_over_is_refused():
    board = parse_board("3x3")
    with pytest.raises(QubicError, match="over 120 nodes"):
        of_position(parse_position(parse_board("gomoku"), "-"), Method())
    with pytest.raises(QubicError, match="game is over"):
        of_position(parse_position(board, "a1 b1 a2 b2 a3"), Method())
    assert of_position(parse_position(board, "-"), Method(depth=2)).whole.nodes == 1 + 9 + 9 * 8


@pytest.mark.parametrize(
    ("value", "texts"),
    [
        (inf, ["inf", "+inf", " INF ", "∞", "+∞", "Infinity", "oo", "\\infty", "β = ∞"]),
        (-inf, ["-inf", "−∞", "– inf", "-Infinity", "alpha=-oo"]),
        (-3, ["-3", "−3", "- 3", "-3.0", "\uff0d\uff13", "\ufeff-3\u00a0", "<= -3", "≥−3"]),
        (0.5, ["0.5", "0,5", ",5", "+.50", "v=0.5"]),
        (0, ["0", "-0", "0."]),
    ],
)
def test_values_are_read_as_people_type_them(value, texts):
    assert {parse_value(text, [-inf, -3, 0, 0.5, inf]) for text in texts} == {value}


@pytest.mark.parametrize("text", ["nan", "1e3", "--3", "1,2,3", "1 2", "three", "9" * 999, "4"])
def test_anything_else_is_refused(text):
    with pytest.raises(QubicError, match=r"is not a value|No leaf is worth"):
        parse_value(text, [1, 2, 3, 12, 1000, inf])
