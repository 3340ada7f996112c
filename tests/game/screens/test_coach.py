import re

import pytest

from tests.game.player import Player

FOUR_CORNERS = "board=qubic&x=human&o=easy&moves=1a1,2a2,1d1,3b1,1a4,4c2,1d4,2d3"


def hinted(link):
    player = Player(link)
    player.press("Hint")
    player.think(nodes=20_000)
    return player


def test_a_hint_gives_the_idea_then_the_cell_then_a_sequence_that_wins():
    player = hinted(FOUR_CORNERS.replace("easy", "human"))
    assert "threats in a row" in player.host.said[-1]
    assert not re.search(r"\d[a-d]\d", player.host.said[-1])
    player.press("Hint")
    [cell] = re.findall(r"\d[a-d]\d", player.host.said[-1])
    player.press("Hint")
    line = re.findall(r"\d[a-d]\d", player.host.said[-1])
    assert line[0] == cell
    player.click(*line)
    assert player.host.page.winner == "x"
    assert "sequence" not in player.text


@pytest.mark.parametrize(
    ("moves", "idea"),
    [
        ("1a1,1b2,4d1,2b2,2d4,3b2", "O threatens to finish a pillar."),
        ("1a1,1b3,2b2,2a4,3c3,3a2", "You can finish a corner-to-corner diagonal."),
    ],
)
def test_a_hint_names_the_kind_of_line(moves, idea):
    assert idea in hinted(f"board=qubic&x=human&o=easy&moves={moves}").text


def test_an_estimate_is_called_one():
    player = hinted("board=gomoku&x=human&o=easy&moves=h8,h9")
    player.press("Hint")
    assert "an estimate, not a proof" in player.text


def test_a_move_during_a_hint_still_gets_its_reply():
    player = Player(FOUR_CORNERS)
    player.press("Hint")
    player.click("3c3")
    assert not player.control("Hint").enabled
    player.think()
    assert len(player.moves) == 10


def test_the_threats_switch_is_kept_and_speaks_with_each_move():
    storage = {}
    Player("board=3x3&x=human&o=human", storage).press("Threats")
    player = Player("board=3x3&x=human&o=human", storage)
    player.click("a1", "c3", "a2")
    assert "X threatens a3." in player.host.said[-1]


def test_a_diagonal_that_touches_no_corner_is_not_called_corner_to_corner():
    player = hinted("board=5x5x5-k3&x=human&o=easy&moves=1b1,1e5,2c2,5a5")
    assert "You can finish a diagonal through the layers." in player.text
