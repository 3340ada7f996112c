"""Back, Escape and the browser's Back all lead to where the player came from."""

import pytest

from qubic.game import host as events
from tests.game.player import Player

GAME = "board=tictactoe&x=human&o=human&moves=a1,b1,a2"
CHANGE = "Against Easy, you start · Change"
WAYS_BACK = {
    "button": lambda player: player.press("Back"),
    "escape": lambda player: player.keys("Escape"),
    "browser": Player.back,
}


@pytest.mark.parametrize("reload", [False, True])
@pytest.mark.parametrize("way", WAYS_BACK)
@pytest.mark.parametrize(
    ("start", "steps"),
    [
        ("", ["Learn", "Rules"]),
        ("", [CHANGE, "Custom board"]),
        ("", ["Play", "More|Options|Rules"]),
        ("", ["Daily puzzle"]),
        (GAME, ["More|Analyse"]),
        (GAME, ["More|Lab"]),
        (GAME + ",b2,a3", ["Review"]),
    ],
)
def test_every_step_is_retraced(start, steps, way, reload):
    player, trail = Player(start), []
    for step in steps:
        trail.append(player.link)
        player.press(*step.split("|"))
        assert player.link != trail[-1]
    while trail:
        if reload:
            player.reload()
        WAYS_BACK[way](player)
        assert player.link == trail.pop()


def test_back_from_a_link_that_was_opened_directly_goes_home_and_stays_there():
    player = Player(GAME)
    player.keys("Escape", "Escape")
    assert (player.host.history.current, player.host.page.state) == (events.Navigated(""), "menu")


def test_escape_first_closes_a_sheet_and_leaves_a_text_box():
    player = Player(GAME)
    player.press("More")
    player.keys("Escape")
    player.send(events.Focused(player.control("Type a move").id))
    player.keys("Escape")
    assert (player.link, player.host.focused) == (GAME, events.GRID)


def test_a_second_back_before_the_first_has_arrived_is_not_sent():
    player = Player()
    player.press("Learn")
    player.app.handle(events.Key("Escape"))
    player.host.went_back = False
    player.app.handle(events.Key("Escape"))
    assert not player.host.went_back
    player.wait(2)  # The browser has forgotten the entry before.
    player.app.handle(events.Key("Escape"))
    assert player.link == ""


def test_a_game_is_as_it_was_left_with_its_redo():
    player = Player(GAME)
    player.press("Undo")
    player.keys("?")
    player.back()
    player.press("More", "Redo")
    assert player.link == GAME


def test_a_rematch_adds_no_step_but_an_abandoned_game_can_be_returned_to():
    player = Player()
    player.load(GAME + ",b2,a3")
    player.press("Rematch")
    player.click("b2")
    abandoned = player.link
    player.press("More", "New game", "Back")
    assert player.link == abandoned
    player.press("Back")
    assert player.link == ""
