from unittest.mock import ANY

import pytest


@pytest.mark.parametrize("device", ["game", "phone"])
def test_a_lost_game_is_reviewed_and_tried_again(device, request):
    game = request.getfixturevalue(device)
    press = game.tap if device == "phone" else game.press
    game.load("board=tictactoe&x=hard&o=human&moves=b2,b1,a1,c3,a3,a2,c1")
    game.wait_state("over")
    press("Review")
    game.wait_status(r"Move 2: O played b1\. You allowed a run of threats")
    assert game.link["page"] == "review"
    assert set(game.marks) == {"b2", "b1"}
    press("Next")
    game.wait_status("Move 3: X’s a1 keeps the win")
    press("More")
    press("Analyse")
    game.wait_status("O to move, and loses")
    game.page.go_back()
    game.page.wait_for_url("**page=review*at=3")
    press("Earlier mistake")
    game.wait_status("Move 2")
    press("Try again")
    game.wait_status("Aim: stop X’s run of threats")
    assert game.link == {"board": "tictactoe", "x": "hard", "o": "human", "id": ANY, "moves": "b2"}
