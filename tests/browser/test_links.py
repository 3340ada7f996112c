"""The address always holds the game."""

import re

import pytest

GAME = "board=qubic&x=human&o=human&moves=1a1,2b2,3c3"


def fragment(game):
    """Without the game's id, which is random."""
    return re.sub("&id=[^&]*", "", game.page.evaluate("location.hash.slice(1)"))


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("moves=111%202B2;3c3&O=Human&board=4X4X4&utm=1", GAME),
        ("board=connect4&o=human&moves=445", "board=connect4&x=human&o=human&moves=4,4,5"),
        ("board=3x3&x=easy&first=O&moves=", "board=tictactoe&x=easy&o=human&first=o"),
    ],
)
def test_a_link_is_put_in_the_written_notation(game, typed, written):
    game.load(typed)
    assert (game.state, fragment(game)) == ("playing", written)


def test_a_changed_fragment_loads_its_game_at_once(game):
    game.load(GAME).load("board=tictactoe&o=human&moves=a1,b1,c1,a2,b2,c2,b3,a3,c3")
    assert (game.state, game.winner, len(game.cells)) == ("over", "x", 9)
    game.load(GAME)
    assert (game.state, game.winner) == ("playing", None)
    assert game.marks == {"1a1": "X", "2b2": "O", "3c3": "X, last move"}


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        ("board=99x99", "99"),
        ("board=qubic&moves=1a1,1a1", "1a1"),
        ("board=qubic&o=%3Cimg%3E", "<img>"),
    ],
)
def test_a_broken_link_says_why_and_keeps_the_unfinished_game(game, broken, cause):
    game.load(GAME).load(broken)
    assert (game.state, fragment(game)) == ("menu", broken)
    assert cause in game.status
    game.press("Continue")
    assert fragment(game) == GAME


def test_share_copies_the_address(game):
    game.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    game.load(GAME)
    game.press_under_more("Share")
    game.wait_status("Link copied")
    assert game.page.evaluate("navigator.clipboard.readText()") == game.page.url


def test_reload_back_and_the_bare_address_lose_no_move(open_game):
    dialogs = []
    game = open_game("moves=111,222&o=human", reduced_motion="reduce")
    game.page.on("dialog", lambda dialog: (dialogs.append(dialog.message), dialog.accept()))
    game.click_cell("3c3")
    marks = game.marks
    game.reload()
    assert (fragment(game), game.marks) == (GAME, marks)

    game.press_under_more("New game")
    game.page.go_back()
    game.wait_status("Player O to move")
    assert (fragment(game), game.marks) == (GAME, marks)

    game.page.goto("about:blank")
    game.page.goto(game.address)
    assert game.wait_started() == "menu"
    game.press("Continue")
    assert (fragment(game), game.marks) == (GAME, marks)
    assert dialogs == []


def test_back_follows_the_browsers_history_through_a_reload(open_game):
    game = open_game(reduced_motion="reduce")
    game.press("Learn")
    game.press("Rules")
    game.page.go_back()
    game.control("Tutorial").wait_for()
    game.page.go_forward()
    game.page.get_by_role("heading", name="How to play").wait_for()
    game.reload()
    game.keys("Escape")
    game.wait_link("page=learn")
    game.control("Back").dblclick()
    game.control("Play").wait_for()
    game.keys("Escape")
    assert game.page.url.startswith(game.address)
    game.page.go_forward()
    game.wait_link("page=learn")


def test_a_good_link_clears_the_status_of_a_broken_one(game):
    assert "99" in game.load("board=99x99").status
    assert game.load("").status == ""
