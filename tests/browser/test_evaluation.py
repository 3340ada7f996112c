"""A student's evaluation in the real editor and the real worker."""

import pytest

VIEW = "lab=evaluation&board=tictactoe&depth=1"
DEAF = """\
import random, sys
random.Random.choice = random.Random.random = None
print("looping")
def evaluate(game):
    while True:
        try:
            while True: pass
        except BaseException: pass
"""
STOP_ONCE_IT_LOOPS = """() => {
  if (document.querySelector("[data-id=printed]")?.value !== "looping") return false;
  const { workers } = engine;
  document.querySelector("[data-id=run]").click();
  return workers;
}"""
"""Within the page, so that a slow test can't leave the stopping to the watchdog."""


def editor(game):
    return game.control("Your evaluation, in Python", "textbox")


def run(game, code):
    editor(game).fill(code)
    editor(game).press("Control+Enter")


def test_an_evaluation_that_loops_is_stopped_and_the_page_and_the_engine_go_on(game):
    run(game.load(VIEW), DEAF)
    workers = game.page.wait_for_function(STOP_ONCE_IT_LOOPS).json_value()
    game.wait_status("^Stopped")
    assert game.workers == workers + 1
    game.load("board=3x3&x=easy&o=human").wait_moves(1)
    assert game.workers == workers + 1
    assert editor(game.load(VIEW)).input_value() == DEAF


def test_the_editor_indents_undoes_marks_an_error_and_lets_the_keyboard_out(game):
    box = editor(game.load(VIEW))
    box.fill("import qubic, math, random, itertools, functools, collections, re\n")
    game.page.keyboard.type("def evaluate(g):\nif g:\nh = 1\n")
    game.keys("Backspace", "x", "Shift+Tab")
    assert box.input_value().endswith("(g):\n    if g:\n        h = 1\nx")
    game.keys("Control+z")
    assert box.input_value().endswith("h = 1\n    x")
    game.keys("End", "Shift+Home", "Shift+Tab", "Tab", "Control+Enter")
    game.wait_status("Line 5: .*NameError")
    assert game.page.locator(".gutter b").first.text_content().strip() == "5"
    game.keys("Escape", "Tab")
    assert game.page.locator(":focus").get_attribute("data-id") == "take-back"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("while True: pass", "was stopped"),
        ("def evaluate(game): return 10**10**9", "was stopped|out of memory"),
        ("import os\nos._exit(1)", "was stopped"),
        ("all = []\nwhile True: all.append(bytes(2**24))", "Line 2: .*out of memory"),
        ("def evaluate(game):\n    return evaluate(game)", "Line 2: .*too deep"),
        ("input()", "Line 1: .*input"),
        ("exit()", "Line 1: .*exit"),
        ("import statistics", 'Line 1: .*"statistics"'),
        ("import numpy", 'Line 1: .*"numpy"'),
        ("def evaluate(game):\n    game.owner('z9')", "Line 2: .*off the board"),
        ("def evaluate(game):\n    return \u20132", "Line 2: evaluate returned -2"),
    ],
)
def test_runaway_and_broken_code_is_run_once_and_explained(game, code, said):
    game.load("board=3x3&x=easy&o=human").wait_moves(1)
    workers = game.workers
    run(game.load(VIEW), code)
    game.wait_status(said)
    assert game.workers <= workers + 1
    run(game, "def evaluate(game): return 0")
    game.wait_status("Yours plays a1")
