import pytest

from qubic.engine.rules.board import NAMED_BOARDS, Board
from qubic.game import host as events
from tests.game.layout_checks import controls
from tests.game.player import Player

UNFINISHED = "board=gomoku&x=human&o=hard&moves=h8,h9"


@pytest.mark.parametrize(
    ("distance", "board"), [(-120, "tictactoe"), (120, "5x5x5"), (20, "qubic")]
)
def test_a_swipe_changes_the_board(distance, board):
    player = Player(size=(390, 664))
    for phase, x in (("down", 195), ("move", 195 + distance), ("up", 195 + distance)):
        player.send(events.Pointer(phase, x, 250, touch=True))
        player.wait(0.01)
    player.press("Play")
    assert player.link.startswith(f"board={board}&")


def test_a_slide_ends_and_home_then_rests():
    player = Player()
    player.send(events.Preferences(dark=True, reduced_motion=False))
    player.keys("ArrowRight")
    player.wait(0.05)
    assert player.app.idle_for() == 0
    player.wait(1)
    assert player.app.idle_for() > 0
    assert not player.wait(1)
    assert "Tic-tac-toe, board 2 of 6" in player.host.status


def test_a_board_that_is_only_named_appears(monkeypatch):
    monkeypatch.setitem(NAMED_BOARDS, "five", Board(5, 5, k=4))
    player = Player()
    player.press("Previous board", "Previous board", "Play")
    assert player.link.startswith("board=five&")


def test_an_unfinished_game_is_offered_first():
    player = Player(UNFINISHED)
    player.press("More", "Home")
    names = [each.label for each in controls(player)]
    assert names.index("Continue") < names.index("Play")
    player.press("Continue")
    assert player.link == UNFINISHED


def test_play_a_friend_leaves_the_usual_opponent_alone():
    player = Player()
    player.press("Play a friend", "On this screen")
    assert player.link == "board=qubic&x=human&o=human"
    player.press("Back", "Play")
    assert player.link == "board=qubic&x=human&o=easy"


def test_two_computers_are_chosen_one_step_away():
    player = Player("page=options")
    player.press("Watch", "Minimax", "O: Hard", "Random", "Play")
    assert player.link == "board=qubic&x=minimax:3&o=random"


@pytest.mark.parametrize("button", ["Play", "New here? Take the tutorial"])
def test_the_tutorial_is_offered_once(button):
    storage = {}
    Player(storage=storage).press(button)
    assert "Take the tutorial" not in Player(storage=storage).text


def test_a_good_link_clears_what_a_broken_one_said():
    player = Player("board=99x99")
    assert "can’t be opened" in player.host.status
    player.load("")
    assert player.host.status == ""


def test_play_becomes_the_main_button_once_another_board_is_chosen():
    player = Player(UNFINISHED, size=(390, 664))
    player.press("Back")

    def main_button():
        return next(w.id for w, _ in player.app.placed if getattr(w, "look", "") == "primary")

    assert main_button() == "continue"
    player.press("Next board")
    assert main_button() == "play"
