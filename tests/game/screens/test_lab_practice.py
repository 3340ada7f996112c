import json
import re
from math import inf
from random import Random

import pytest

from qubic.engine.lab.practice.exercise import of_numbers
from qubic.engine.lab.practice.tour import Tour
from qubic.game import host as events
from qubic.game.text.practice import key
from tests.engine.lab.by_hand import WAYS, by_hand, random_tree
from tests.game.layout_checks import LEAST_SIZES, check_page, wander
from tests.game.player import Player

OWN = "lab=practice&tree=[[3,8],[2,9]]"
RIGHT = "-inf inf -inf inf 3 _ 3 3 3 _ 3 inf 2 x 2 3 3"
"""Down to node 1, past its second leaf, up to the root, down to node 2, the cut, and up again."""
PHONE = {"size": (390, 664), "touch": True}


def answer(player, words):
    for word in words.split():
        player.type(word.strip("_"), "Type a value")


def element(player, id):
    return next(each for each in player.host.page.elements if each.id == id)


def tree_pixels(player):
    player.wait()
    return player.surface.subsurface((20, 130, 860, 480)).copy().get_buffer().raw


def test_an_exercise_typed_right_is_solved_and_leads_to_the_next():
    player = Player(OWN)
    answer(player, RIGHT)
    assert player.host.status == (
        "Solved with no mistakes and no hints. "
        "The root is worth 3, and alpha-beta visits 6 of 7 nodes."
    )
    assert element(player, player.host.focused).role == "heading"
    player.press("Next exercise")
    assert player.link.endswith("seed=1")
    player.press("More", "Next exercise")
    assert player.link.endswith("seed=2")
    player.back()
    assert player.link.endswith("seed=1")
    player.back()
    assert "All correct" in player.text


def faithfully(question):
    """The answer of a student who knows the rules, and goes by nothing but the question's words."""
    place, _, asked = question.replace("−", "-").replace("∞", "inf").partition(": ")
    facts = [float(each) for each in re.findall(r"-?inf|-?\d+", asked)]
    best = max if place.startswith("MAX") else min
    if "cut off" in asked:
        return "x" if facts[0] >= facts[1] else "_"
    if "start" in asked:
        facts = [-inf, inf]
    elif "comes down" not in asked:
        return str(best(facts))
    return str(facts["β" in asked.partition("?")[0]])


@pytest.mark.parametrize("seed", range(30))
def test_check_goes_back_to_the_first_wrong_answer_and_on_from_there(seed):
    rng = Random(seed)
    tree = random_tree(rng, 2 + seed % 2)
    player, right = Player(f"lab=practice&tree={json.dumps(tree)}"), by_hand(tree)
    exercise = of_numbers(tree)
    tour, route = Tour(exercise), []
    stop = tour.stops[0]
    while stop:
        route.append(stop)
        stop = tour.beside(stop, right, 1)

    def question():
        return element(player, "question").label

    def carry_on(steps):
        """Until the last box hands the work in."""
        for _ in range(steps):
            if "Solved" not in player.text and "error" not in player.host.sounds:
                answer(player, faithfully(question()))

    at = rng.randrange(len(route))
    carry_on(at)
    stop, asked = route[at], question()
    if stop.slot == "cut":
        wrong = "_" if stop.path in right.cuts else "x"
    else:
        sound = {by_hand(tree, *way).at(*stop) for way in WAYS}
        wrong = str(rng.choice([each for each in exercise.values if each not in sound]))
    answer(player, wrong)
    carry_on(rng.choice([0, 1, 3, 8, 99]))
    answer(player, "!")
    assert "error" in player.host.sounds
    if wrong == "x":
        assert question() == f"{asked.partition(':')[0]}: marked as cut off."
        answer(player, "x")
    else:
        assert question() == asked

    if "Solved" not in player.text:
        answer(player, faithfully(asked))
    fresh = Player(player.link)
    for _ in range(at + 1):
        answer(fresh, faithfully(element(fresh, "question").label))
    if "Solved" not in player.text:
        assert question() == element(fresh, "question").label or "marked as" in question()
    for _ in range(2 * len(tour.stops)):
        if "Solved" not in player.text:
            answer(player, "x" if "marked as" in question() else faithfully(question()))
    assert "Solved with 1 mistake" in player.text


@pytest.mark.parametrize(
    ("tree", "typed", "asked", "why"),
    [
        (
            "[[3,12],[2,4]]",
            "-inf inf -inf inf 3 _ 3 3 12 _ 12 inf",
            "root: what is α now",
            "become",
        ),
        ("[[3,12],[2,5]]", "-inf inf -inf inf 3 _ 3 3 _ _ -inf inf", "root: what is α now", "stay"),
        ("[[3,8],[2,9]]", "inf inf inf inf", "α at the start", "α starts at −∞"),
        ("[[3,8],[2,9]]", "inf -inf", "α at the start", "α starts at −∞"),
        ("[[3,8],[1,7]]", "3 inf", "α at the start", "α starts at −∞"),
        ("[[9,7],[2,3]]", "-inf inf -inf inf 9 _ 9", "From below: 9, 7", "β doesn’t stay at 9"),
        ("[3,[2,9]]", "-inf inf 3 _ 3 inf _ _", "node 2: what is β now", "β doesn’t stay at ∞"),
        ("[3,[2,9]]", "-inf inf 3 _ 3 inf inf _", "node 2: what is β now", "β doesn’t stay at ∞"),
    ],
)
def test_the_verdict_is_on_the_question_that_was_asked(tree, typed, asked, why):
    player = Player(f"lab=practice&tree={tree}")
    answer(player, f"{typed} !")
    assert asked in element(player, "question").label
    assert why in element(player, "remark").label


@pytest.mark.parametrize("cut", ["2 x", "inf x", "_ x", "x"])
def test_a_cut_is_right_with_or_without_the_update_before_it(cut):
    player = Player("lab=practice&tree=[3,[2,9]]")
    answer(player, f"-inf inf 3 _ 3 inf {cut} 2 3 3")
    assert "Solved with no mistakes" in player.text


def test_a_double_tap_gives_one_answer_or_one_hint():
    player = Player(OWN, **PHONE)
    player.double_tap("−∞")
    assert "what is β at the start" in player.text
    player.double_tap("Hint")
    assert "β starts at ∞" in player.text


def test_a_hint_on_a_phone_keeps_its_question_and_says_how_to_go_on():
    player = Player("lab=practice&of=boards&difficulty=hard", **PHONE)
    assert "MAX’s win is worth" in player.text
    player.press("Hint")
    assert "what is α at the start?" in player.text and "α starts at −∞" in player.text
    player.press("Go on", "+∞")
    assert re.search(r"MIN node 1 \(column \d\): what α comes down", player.text)


def test_the_bottom_row_of_a_small_tree_of_boards_is_in_reach_on_a_phone():
    player = Player("lab=practice&of=boards&seed=3", **PHONE)
    for phase in "down", "up":
        player.send(events.Pointer(phase, 159, 327))
    assert player.host.status.startswith("Leaf 1.2.1 (b2)")


def test_hints_alone_are_not_called_all_correct():
    player = Player(OWN)
    while "Solved" not in player.text:
        said = len(player.host.said)
        player.press("Hint")
        assert len(player.host.said) == said + 1
    assert element(player, "cheer").label == "Finished, with help"


def test_an_exercise_that_is_only_looked_at_stores_nothing():
    player = Player(OWN)
    player.press("Next box", "Next box", "Check", "More", "Next exercise")
    assert not [key for key in player.host.storage if "practice" in key]


def test_the_last_box_hands_in_and_a_mistake_is_counted_once():
    player = Player(OWN, **PHONE)
    player.press("−∞", "+∞", "−∞", "+∞", "3", "Search it", "3", "3", "3", "Search it")
    player.press("3", "+∞", "2", "Search it", "2", "2", "3", "3")
    assert player.host.status.startswith("Leaf 2.2, worth 9")
    assert "This branch should have been pruned" in element(player, "remark").label
    check_page(player)
    player.press("Check", "Cut it off")
    assert "Solved with 1 mistake and no hints" in player.text


def test_a_check_half_way_gives_no_cut_away():
    player = Player(OWN)
    answer(player, "-inf inf -inf inf 3 _ 3 3 3 _ 3 inf 2 !")
    assert player.host.status.startswith("No mistake so far. Leaf 2.2, worth 9: searched, or cut")


def test_a_blank_sheet_looks_the_same_whatever_is_pruned():
    def blank(tree):
        player = Player(f"lab=practice&tree={tree}")
        player.wait()
        questions = []
        while player.control("Next box").enabled:
            player.press("Next box")
            questions.append(player.host.status.split(":")[0].split(",")[0])
        player.wait()
        return questions, player.surface.subsurface((20, 130, 860, 310)).copy().get_buffer().raw

    assert blank("[[3,8],[2,9]]") == blank("[[2,8],[3,9]]")


def test_work_survives_a_reload_back_and_the_other_tabs_and_is_not_in_the_link():
    player = Player(OWN)
    link = player.link
    answer(player, "-inf inf -inf inf 3 _ 3 ?")
    player.press("Next box")
    text, pixels = player.text, tree_pixels(player)
    player.reload()
    assert (player.text, tree_pixels(player)) == (text, pixels)
    player.press("Tree", "Practice")
    assert player.text == text
    player.press("More", "Solution")
    assert "Value 3 after 6 nodes, 1 cut-off" in player.text
    player.back()
    assert (player.text, player.link) == (text, link)
    answer(player, "3 _ 3 inf 2 x 2 3 3")
    assert "no mistakes and 1 hint, after a look at the solution" in player.text
    player.press("Start again")
    assert player.text == Player(OWN).text


def test_two_tabs_add_to_each_others_work():
    storage = {}
    one, other = Player(OWN, storage), Player(OWN, storage)
    other.press("β: empty")
    answer(one, "-inf")
    answer(other, "inf")
    one.send(events.Stored())
    assert "Its parent has α\xa0=\xa0−∞, β\xa0=\xa0∞" in one.text


def test_a_full_storage_is_reported_and_the_exercise_goes_on():
    player = Player(OWN)
    answer(player, "-inf")
    player.host.full = True
    answer(player, RIGHT.removeprefix("-inf"))
    assert "Solved" in player.text
    assert any("save" in said for said in player.host.said)


@pytest.mark.parametrize(
    "damage", [{"answers": 3}, {"cuts": ["x"]}, {"cuts": ["", "9.9"]}, {"stop": ["9", "value", 0]}]
)
def test_a_damaged_record_leaves_an_exercise_that_can_be_done(damage):
    player = Player(OWN)
    answer(player, "-inf")
    [(name, text)] = [each for each in player.host.storage.items() if "practice" in each[0]]
    player.host.storage[name] = json.dumps(json.loads(text) | damage)
    player.reload()
    while "Solved" not in player.text:
        player.press("Hint")
    assert "The root is worth 3" in player.text


def test_a_bad_answer_is_refused_with_its_cause_and_writes_nothing():
    player = Player(OWN)
    text = player.text
    for typed, cause in ("lots", "is not a value"), ("4", "No leaf is worth"), ("x", "The root"):
        answer(player, typed)
        assert cause in player.host.status
    assert player.text == text


def test_typing_anywhere_goes_to_the_box():
    player = Player(OWN)
    player.keys("-")
    assert (player.host.focused, player.control("Type a value").value) == ("answer", "-")


def test_a_tap_takes_up_a_node_and_a_second_one_cuts_a_leaf():
    player = Player(OWN)
    tap = [events.Pointer(phase, 580, 527) for phase in ("down", "up")]
    for event in tap:
        player.send(event)
    assert player.host.status.startswith("Leaf 2.2, worth 9: searched, or cut off?")
    for event in tap:
        player.send(event)
    assert player.host.status.startswith("MIN node 2: what value does it return? From below: 2.")
    player.keys("ArrowLeft")
    assert player.host.status.startswith("MIN node 1: what α comes down?")


def test_minimax_asks_only_for_values():
    player = Player(f"{OWN}&algorithm=minimax")
    assert "MIN node 1: what value does it return? From below: 3, 8." in player.host.status
    answer(player, "3 2 2")
    assert "but this is a MAX node" in player.host.status
    answer(player, "3")
    assert "Solved with 1 mistake" in player.text


def test_with_many_values_the_right_key_is_always_on_the_first_page():
    tree = tuple(tuple(float((7 * row + 5 * at) % 23) for at in range(4)) for row in range(1, 6))
    player = Player(f"lab=practice&tree={json.dumps(tree)}", **PHONE)
    while "Solved" not in player.text:
        word = faithfully(element(player, "question").label)
        player.press({"x": "Cut it off", "_": "Search it"}.get(word) or key(float(word)))
    assert "Solved with no mistakes" in player.text


@pytest.mark.parametrize(
    "link", ["of=boards&difficulty=hard", "board=connect4&moves=4,4&depth=2&use=ordering"]
)
def test_the_solution_of_boards_is_the_same_search_in_tree(link):
    player = Player(f"lab=practice&{link}")
    while "Solved" not in player.text:
        player.press("Hint")
    nodes = player.host.status.split("visits ")[1].split()[0]
    player.press("Solution")
    player.think()
    assert f"after {nodes} nodes" in player.text


def test_setup_changes_the_link_and_the_link_brings_the_exercise_back():
    player = Player("lab=practice")
    player.press("Setup", "Large", "Deep cuts")
    player.type(" 42 ", "Exercise number, or your own tree")
    player.press("Close")
    assert player.link.endswith("size=large&difficulty=hard&seed=42")
    assert tree_pixels(Player(player.link)) == tree_pixels(player)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("size=huge", "one of small, medium, large"),
        ("seed=-1", "whole number"),
        ("tree=[[1,2]", "never closed"),
        ("board=qubic", "too many to fill in. Here is another exercise."),
    ],
)
def test_a_link_that_makes_no_exercise_says_why(keys, cause):
    assert cause in " ".join(Player(f"lab=practice&{keys}").host.said)


@pytest.mark.parametrize("size", [(320, 568), (390, 664), (800, 450), *LEAST_SIZES])
def test_every_press_leaves_a_tidy_page(size):
    wander("lab=practice&difficulty=hard&size=medium", size, steps=20)
    player = Player("lab=practice&tree=[[-1234.56,8],[-9999.99,0.5,7,1,2,3]]", size=size)
    while "Solved" not in player.text:
        player.press("Hint")
        check_page(player)
