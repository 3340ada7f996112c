import pytest

from tests.game.screens.test_puzzles import first, mistake, solution


@pytest.mark.parametrize("device", ["game", "phone"])
def test_one_puzzle_is_failed_and_another_solved(device, request):
    tab = request.getfixturevalue(device)
    press = tab.tap if device == "phone" else tab.press

    def play(name):
        tab.wait_state("playing")
        tab.wait_still()
        if device == "game":
            tab.click_cell(name)
        else:
            tab.tap_cell(name)

    defence = first("connect4", "defend", 3)
    tab.load(f"page=puzzles&puzzle={defence.id}")
    play(mistake(defence))
    tab.wait_status(r"Not that one\. . (wins|could then win) in")
    press("Show the answer")
    tab.wait_status("The answer: column")

    win = first("connect4", "win", 2)
    tab.load(f"page=puzzles&puzzle={win.id}")
    opening, finish = solution(win)
    play(opening)
    tab.wait_status(r"Right\. .* 1 move left")
    play(finish)
    tab.wait_status("Solved!")

    tab.load("page=puzzles&puzzle=daily")
    tab.wait_status("to move: ")

    tab.load("board=connect4&x=hard&o=human&moves=4,4,5,5,3,2,6")
    tab.wait_state("over")
    tab.load("page=mistakes")
    play("c1")
    tab.wait_status("Solved!")
