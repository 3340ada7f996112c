from itertools import product
from math import inf
from random import Random

import pytest

from qubic.engine.errors import QubicError
from qubic.engine.lab.method import Method
from qubic.engine.lab.practice.exercise import of_numbers, of_position
from qubic.engine.lab.practice.finding import Slip
from qubic.engine.lab.practice.marking import Marker
from qubic.engine.lab.practice.seeded import DIFFICULTIES, KINDS, SIZES, Recipe
from qubic.engine.lab.practice.tour import Tour
from qubic.engine.lab.practice.work import Stop, Work, parse_value
from qubic.engine.lab.tree.numbers import parse_numbers, subtree, write_numbers
from qubic.engine.lab.tree.outline import parse_path
from qubic.engine.notation.moves import parse_board, parse_position, write_moves
from qubic.game.text import practice
from tests.engine.lab.by_hand import WAYS, by_hand, minimax_by_hand, random_tree

BOOK = "[[3,12,8],[2,4,6],[14,5,2]]"
DEEP = "[5,[[[2,9],7],8]]"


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
        for stop, value in work.answers.items():
            found = first(tree, work.write(stop, value + 1), "minimax")
            assert (found.stop, found.right) == (stop, value) and found.slip


def test_right_answers_in_any_order_are_never_a_mistake():
    rng = Random(2)
    for tree in TREES[:60]:
        marker, right = Marker(of_numbers(tree)), by_hand(tree, *rng.choice(WAYS))
        steps = [*right.answers, *(Stop(cut, "cut") for cut in right.cuts)]
        work = Work()
        for stop in rng.sample(steps, len(steps)):
            work = (
                work.cut(stop.path) if stop.slot == "cut" else work.write(stop, right.answers[stop])
            )
            found = marker.first(work)
            if found and found.slip:  # Only a sheet with every box full is held to be finished.
                assert found.omitted, (tree, work)
                assert all(work.at(path, slot) is not None for path, slot, _ in right.answers)
        assert marker.first(work) is None


def test_nodes_filled_in_once_with_their_final_boxes_are_right_in_any_order():
    rng = Random(3)
    for tree in TREES[:60]:
        exercise, right = of_numbers(tree), by_hand(tree, *rng.choice(WAYS))
        marker, tour, work = Marker(exercise), Tour(exercise), Work()
        paths = sorted({stop.path for stop in right.answers})
        for path in rng.sample(paths, len(paths)):
            for cut in (cut for cut in right.cuts if cut[:-1] == path):
                work = work.cut(cut)
            for slot in "value", "alpha", "beta":
                work = work.write(tour.at(path, slot, work), right.at(path, slot))
            found = marker.first(work)
            assert not (found and found.slip), (tree, work)
        assert found is None
        once = {Stop(path, slot): right.at(path, slot) for path, slot, _ in right.answers}
        assert marker.first(Work(once, right.cuts)) is None


def test_work_under_way_has_no_mistake_and_is_not_finished():
    for index, tree in enumerate(TREES[:60]):
        marker, moments = Marker(of_numbers(tree)), []
        by_hand(tree, *WAYS[index % len(WAYS)], watch=moments.append)
        assert [marker.first(work).slip for work in moments[:-1]] == [None] * (len(moments) - 1)


def test_one_wrong_answer_on_a_finished_sheet_is_found_where_it_is_and_explained():
    rng, seen = Random(1), set()
    for tree in TREES:
        exercise, right = of_numbers(tree), by_hand(tree)
        marker = Marker(exercise)
        others = [by_hand(tree, *way) for way in WAYS]
        stop = rng.choice(list(right.answers))
        wrong = [
            (right.write(stop, value), stop)
            for value in exercise.values
            if all(value != work.at(*stop) for work in others)
        ]
        wrong += [(right.uncut(cut), Stop(cut, "cut")) for cut in right.cuts]
        wrong += [(right.search(cut), Stop(cut, "cut")) for cut in right.cuts]
        searched = [node.path for node in exercise.whole.walk() if not right.marks_over(node.path)]
        wrong += [(right.cut(cut), Stop(cut, "cut")) for cut in rng.sample(searched[1:], 1)]
        for work, place in wrong:
            found = marker.first(work)
            assert found.stop == place, (tree, work)
            assert marker.first(found.mended(work)) is None
            assert practice.mistake(found).endswith(".")
            seen.add(found.slip)
    assert seen == set(Slip) - {Slip.AS_IT_ARRIVED}


def test_hints_alone_take_the_pages_route_to_the_textbooks_answer():
    for tree in TREES[:50]:
        exercise, work = of_numbers(tree), Work()
        marker, tour = Marker(exercise), Tour(exercise)
        stop = tour.stops[0]
        while found := marker.first(work):
            assert found.stop == stop
            assert "?" not in practice.shown_step(found)
            work = found.mended(work)
            stop = tour.beside(stop, work, 1)
        assert (work.answers, work.cuts) == (by_hand(tree).answers, by_hand(tree).cuts)


@pytest.mark.parametrize(
    ("tree", "node", "slot", "after", "wrote", "reason"),
    [
        (BOOK, "", "value", 0, 2, "2 is the lowest value that comes back, but this is a MAX node"),
        (BOOK, "1", "value", 0, 12, "MIN takes the lowest"),
        (BOOK, "1", "value", 0, 8, "8 is not the lowest value"),
        (BOOK, "1", "alpha", 0, 3, "α comes down from the parent and is never passed up"),
        (BOOK, "1", "beta", 0, 3, "No child has come back yet"),
        (BOOK, "", "beta", 0, 3, "so β starts at ∞"),
        (BOOK, "2", "alpha", 0, -inf, "MAX already has a choice at the root"),
        ("[[4,[2,6]]]", "1.2", "beta", 0, inf, "MIN already has a choice at the parent"),
        (BOOK, "3", "beta", 2, 14, "β doesn’t stay at 14"),
        (BOOK, "3", "beta", 1, 5, "β can’t become 5"),
        (BOOK, "1.2", "cut", 0, True, "too early: at the parent, α (−∞) < β (3)"),
        (BOOK, "3.3", "cut", 0, True, "too early: at the parent, α (3) < β (5)"),
        (BOOK, "2.1", "cut", 0, True, "A first branch is never cut off"),
        (BOOK, "2.2", "cut", 0, False, "2 at the parent, but MAX is already sure of 3 at the root"),
        ("[[3,5],[3,9]]", "2.2", "cut", 0, False, "α = β is a cut too"),
        ("[[3,5],[2,1]]", "2", "value", 0, 1, "1 lies in a pruned branch"),
        (DEEP, "2.1.1.2", "cut", 0, False, "MAX is already sure of 5 at the root"),
        ("[5,[[1,2],8]]", "2.1", "alpha", 2, 2, "α never falls. MAX can already get 5"),
        ("[[[1,4],[6,2]]]", "1.2.2", "cut", 0, False, "hold it to 4 at the node 2 levels up."),
    ],
)
def test_a_mistake_is_told_for_what_it_is(tree, node, slot, after, wrote, reason):
    tree, path = parse_numbers(tree), parse_path(node)
    work = by_hand(tree)
    if slot == "cut":
        work = work.cut(path) if wrote else work.search(path)
    else:
        work = work.write(Stop(path, slot, after), wrote)
    assert reason in practice.mistake(first(tree, work)).replace("\xa0", " ")


def test_a_window_left_as_it_arrived_is_known_for_another_courses_way():
    tree = parse_numbers(BOOK)
    right = by_hand(tree)
    arrivals = {stop: value for stop, value in right.answers.items() if not stop.after}
    assert "some courses write that" in practice.mistake(first(tree, Work(arrivals, right.cuts)))


def test_of_two_mistakes_the_earlier_in_the_search_is_marked():
    tree = parse_numbers(BOOK)
    work = by_hand(tree).write(Stop((), "value"), 14).write(Stop((2,), "alpha"), 2).uncut((1, 1))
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
