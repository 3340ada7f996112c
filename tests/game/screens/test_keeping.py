"""No link, tab, reload or step back loses a game."""

from dataclasses import replace

import pytest

from qubic.engine.service.wire import pack
from qubic.game import host as events
from qubic.game.text import review
from tests.game.player import Player
from tests.released.pages import keys_of, pieces

FRIENDS = "board=tictactoe&x=human&o=human"
LONG = "board=qubic&x=human&o=human"


def kept(storage):
    """The moves of each kept game, sorted."""
    links = Player("page=games", storage).host.page.games
    return sorted(keys_of(link).get("moves", "") for link in links)


def test_back_to_an_older_state_shows_an_earlier_move_of_the_game():
    player = Player(LONG)
    player.click("1a1", "2b2")
    address = player.host.fragment
    player.press("More", "Analyse")
    player.load(address)
    player.click("3c3", "4d4", "1b1", "1c1")
    for reloaded in (False, True):
        if reloaded:
            player.load(address)
            player.reload()
            player.load(address)
        else:
            player.back()
            player.back()
        assert (len(pieces(player)), len(player.moves)) == (2, 6)
        assert "earlier move of this game" in player.text
    player.press("Latest move")
    assert (len(pieces(player)), kept(player.host.storage)) == (6, ["1a1,2b2,3c3,4d4,1b1,1c1"])


def test_an_earlier_move_can_be_played_from_as_a_game_of_its_own():
    player = Player(f"{FRIENDS}&moves=a1,b1,a2")
    player.load(f"{FRIENDS}&moves=a1")
    player.press("Play from here")
    player.click("c3")
    assert kept(player.host.storage) == ["a1,b1,a2", "a1,c3"]


def test_a_link_without_an_id_is_matched_by_its_board_players_and_moves():
    player = Player(f"{FRIENDS}&moves=a1,b1")
    for link in ("&moves=a1,b1,a2", "&moves=a1,b1", "", "&moves=c3", "&first=o&moves=a1,b1"):
        player.load(FRIENDS + link)
    assert kept(player.host.storage) == ["a1,b1", "a1,b1,a2", "c3"]


def test_a_position_whose_game_has_been_finished_can_be_played_again():
    player = Player(f"{FRIENDS}&moves=a1,b1,a2,b2")
    player.click("a3")
    player.load(f"{FRIENDS}&moves=a1,b1,a2,b2")
    player.click("c3")
    assert kept(player.host.storage) == ["a1,b1,a2,b2,a3", "a1,b1,a2,b2,c3"]


def test_versions_that_diverge_are_both_kept_however_often_they_are_opened():
    player = Player()
    for moves in ("a1,b1", "a1,c1", "a1,b1", "a1,c1,c2", "a1,c1"):
        player.load(f"{FRIENDS}&id=one&moves={moves}")
    assert sum("Both versions" in said for said in player.host.said) == 1
    assert kept(player.host.storage) == ["a1,b1", "a1,c1,c2"]


@pytest.mark.parametrize(
    ("link", "presses"),
    [
        ("board=connect4&seat=o&id=theirs&moves=4", []),
        ("board=connect4&x=easy&o=easy&moves=4", []),
        ("page=review&board=connect4&o=hard&moves=4,4,5,5&at=2", [review.TRY_AGAIN]),
        ("page=analysis&board=connect4&moves=4", ["Play from here"]),
    ],
)
def test_whatever_opens_next_leaves_the_unfinished_game(link, presses):
    player = Player(FRIENDS)
    player.click("a1", "b1")
    player.load(link)
    if "review" in link:
        player.think(nodes=100)
    player.press(*presses)
    assert len(games := kept(player.host.storage)) == 2 and "a1,b1" in games


@pytest.mark.parametrize("event", [events.Stored(), events.Visibility(True)])
def test_an_older_tab_leaves_the_newer_moves_and_catches_up(event):
    older = Player(FRIENDS)
    older.click("a1")
    newer = Player(older.host.fragment, older.host.storage)
    newer.click("b1", "a2")
    older.send(event)
    assert older.host.fragment == newer.host.fragment
    newer.click("b2")
    older.wait(9)
    older.press("Back")
    assert kept(older.host.storage) == ["a1,b1,a2,b2"]


def test_a_tab_that_missed_a_move_neither_undoes_nor_overwrites_it():
    one = Player(f"{FRIENDS}&moves=a1")
    other, third = (Player(one.host.fragment, one.host.storage) for _ in range(2))
    one.click("b1")
    other.keys("u")
    third.click("c1")
    assert (other.moves, "Both versions" in third.text) == (["a1", "b1"], True)
    assert kept(one.host.storage) == ["a1,b1", "a1,c1"]


def test_of_two_tabs_whose_computers_both_reply_the_first_counts():
    one = Player("board=qubic&o=easy&moves=1a1")
    other = Player(one.host.fragment, one.host.storage)
    other.host.request["body"] = pack(replace(other.job, seed=99))
    one.think()
    other.think()
    assert other.moves == one.moves
    assert kept(one.host.storage) == [",".join(one.moves)]


@pytest.mark.parametrize("steps", ["reload", "More,Home,Continue", "b2,More,New game,Back"])
def test_the_series_and_the_clock_are_kept(steps):
    player = Player(f"{FRIENDS}&moves=a1,b1,a2,b2")
    player.click("a3")
    player.press("Rematch")
    for step in steps.split(","):
        if step == "b2":
            player.click(step)
            player.wait(75)
        elif step != "reload":
            player.press(step)
    player.reload()
    assert "Games won: 1." in player.text.partition("Player O")[0]
    assert ("1:15" in player.text) == ("b2" in steps)


def test_a_reload_keeps_redo_and_a_pause():
    player = Player("board=connect4&x=easy&o=medium&moves=4,4,5")
    player.keys("u", "u")
    player.reload()
    assert (player.job, player.control("Resume").enabled) == (None, True)
    player.keys("y", "y")
    assert player.moves == ["4", "4", "5"]


@pytest.mark.parametrize(
    ("ending", "line"),
    [("a3", "1 won, 0 drawn, 0 lost. Wins: 1 with take-backs"), ("c3", "0 won, 0 drawn, 1 lost")],
)
def test_a_game_that_is_won_undone_and_ended_again_counts_once(ending, line):
    player = Player("board=tictactoe&x=human&o=hard&moves=a1,b1,a2,b2")
    player.click("a3")
    player.keys("u")
    player.click(ending)
    if player.job:
        player.think()
    player.load("page=games")
    assert f"Hard: {line}\n" in player.text
    assert len(player.host.page.games) == 1 and "with take-backs" in player.text


def test_a_game_from_a_set_up_has_no_invented_moves():
    player = Player("page=analysis&edit=1&board=tictactoe&xs=a1,b2,c1&os=a2&turn=x")
    player.press("Analyse", "Play from here")
    player.reload()
    assert (player.moves, len(pieces(player)), player.control("Undo").enabled) == ([], 4, False)
    player.click("c3")
    player.press("Review")
    player.think()
    player.keys("Home")
    assert "The position as it was set up." in player.text
    assert (player.moves, keys_of(player.link)["setup"]) == (["c3"], "x:a1,c1,b2;o:a2")
    player.load("page=games")
    assert "Easy: 0 won" in player.text and "1 move · " in player.text


def test_resigning_asks_first_ends_the_game_and_can_be_undone():
    player = Player("board=qubic&o=hard&moves=1a1,2b2")
    player.press("More", "Resign", "Play on")
    assert player.host.page.state == "playing"
    player.press("More", "Resign", "Resign")
    player.reload()
    assert (player.host.page.state, player.host.page.winner) == ("over", "o")
    assert "Hard: 0 won, 0 drawn, 1 lost" in Player("page=games", player.host.storage).text
    player.keys("u")
    assert (player.host.page.state, player.moves) == ("playing", ["1a1", "2b2"])


def test_names_are_kept_with_the_game_and_go_on_to_the_rematch():
    player = Player(f"{FRIENDS}&moves=a1,b1,a2,b2")
    player.press("More", "Options", "Names")
    player.type("  Zoë \0 <b>" + "x" * 99, "O’s name")
    player.click("c3", "b3")
    player.reload()
    assert "Zoë <b>" + "x" * 17 + " wins" in player.text
    player.press("Rematch")
    assert len(keys_of(player.link)["oname"]) == 24


def test_a_game_that_met_full_storage_is_marked_and_saved_once_there_is_room():
    player = Player(f"{FRIENDS}&moves=a1")
    player.host.full = True
    player.click("b1")
    assert "Not saved" in player.text
    player.load("board=connect4&o=human")
    player.host.full = False
    player.click("d1")
    assert kept(player.host.storage) == ["4", "a1,b1"]
