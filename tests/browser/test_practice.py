from math import inf

from qubic.engine.lab.practice.seeded import Recipe
from qubic.game.text.practice import key
from tests.engine.lab.by_hand import minimax_by_hand


def answer(game, words):
    for word in words.split():
        game.page.keyboard.type(word.strip("_"))
        game.keys("Enter")


def test_an_exercise_is_done_wrong_and_then_right_by_keyboard_alone(game):
    game.load("lab=practice&tree=[[3,8],[2.5,9]]").wait_status("what is α at the start")
    answer(game, "-inf ∞ −inf +inf 3 _ 3 8 8 _ 8 !")
    game.wait_status("8 is the highest value that comes back, but this is a MIN node")
    answer(game, "3 3 _ 3 inf 2,5 _ 2,5 2,5 3 3")
    game.wait_status("should have been pruned.*MAX is already sure of 3 at the root")
    answer(game, "x")
    game.wait_status("Solved with 2 mistakes and no hints")
    assert game.link == {"lab": "practice", "algorithm": "alphabeta", "tree": "[[3,8],[2.5,9]]"}
    game.keys("Enter")
    assert "seed" not in game.link
    game.keys("Tab", "Enter")
    game.wait_status("No. 1 ")
    game.press(key(-inf))
    game.keys("Space")
    assert "what is β" in game.page.locator("[data-id=question]").text_content()


def test_a_seed_gives_the_tree_that_it_gives_here_and_taps_solve_it(phone):
    work = minimax_by_hand(Recipe(7, "boards", "small", "medium").exercise().numbers)
    phone.load("lab=practice&algorithm=minimax&of=boards&difficulty=medium&seed=7")
    for value in work.answers.values():
        phone.tap(key(value))
    phone.wait_status("Solved with no mistakes and no hints")
