import json

import pytest

from tests.game.player import Player

UNFINISHED = "board=qubic&x=human&o=hard&moves=1a1,2b2"

# As the first release wrote them. Every later release must open these.
VERSION_1 = {
    "settings": '{"version": 1, "board": "connect4", "custom": "5x5x5", "mode": "computer", '
    '"side": "O", "first": "O", "level": "hard", "watched_x": "medium", "watched_o": "hard", '
    '"sound": false}',
    "game": f'{{"version": 1, "link": "{UNFINISHED}", "seconds": 75, "x_wins": 2, "o_wins": 1, '
    '"draws": 0}',
}


def test_version_1_opens_whole():
    player = Player(storage=dict(VERSION_1))
    player.press("Continue", "More", "Options")
    assert not player.control("Sound").checked
    player.press("Close")
    assert player.link == UNFINISHED.replace("&moves", "&series=2-1-0&moves")
    assert all(part in player.text for part in ("move. Games won: 2", "won: 1", "1:15"))
    player.press("Back", "Play")
    assert player.link == "board=connect4&x=hard&o=human&first=o"


def test_choices_are_remembered():
    storage = {}
    Player(storage=storage).press("Previous board", "Previous board")
    Player("page=options", storage).press("Master", "O starts")
    player = Player(storage=storage)
    player.press("Play")
    assert player.link == "board=gomoku&x=human&o=master&first=o"


def test_a_rung_is_remembered_in_a_way_that_a_tab_of_the_first_release_can_read():
    storage = {}
    Player("page=options", storage).press("Level 6", "Watch", "Level 9", "Computer")
    assert "Against Level 6" in Player(storage=storage).text
    assert "level:" not in storage["settings"]
    storage["settings"] = json.dumps(json.loads(storage["settings"]) | {"level": "easy"})
    assert "Against Easy" in Player(storage=storage).text
    assert Player("page=options", storage).control("Easy").checked


@pytest.mark.parametrize(
    "link", ["board=99x99", "moves=1a1,1a1", "board=connect4", "board=3x3&moves=a1,b1,a2,b2,a3"]
)
def test_a_broken_empty_or_finished_link_keeps_the_unfinished_game(link):
    storage = {}
    Player(UNFINISHED, storage)
    Player(link, storage).load("")
    player = Player(storage=storage)
    player.press("Continue")
    assert player.link == UNFINISHED


@pytest.mark.parametrize("key", ["settings", "game"])
@pytest.mark.parametrize(
    "rubbish",
    ["{", "[]", "null", '{"version": "1"}', json.dumps({"version": 1, "board": 4, "link": 4})],
)
def test_rubbish_is_set_aside_and_reported(key, rubbish):
    storage = {key: rubbish}
    player = Player(storage=storage)
    assert storage[f"{key}.unreadable"] == rubbish
    assert "could not be read" in player.host.said[0]
    player.press("Play")
    assert player.host.page.state == "playing"


def test_full_storage_is_reported_each_time_and_play_goes_on():
    player = Player("board=3x3&x=human&o=human")
    player.host.full = True
    player.click("a1", "b2")
    assert player.moves == ["a1", "b2"]
    assert sum("Can’t save" in text for text in player.host.said) == 2


@pytest.mark.parametrize("views", ['{"qubic": [true, NaN, 0, 0]}', '{"qubic": 3}', '{"qubic": []}'])
def test_a_damaged_view_is_reported_and_the_board_still_opens(views):
    player = Player("board=qubic", {"settings": f'{{"version": 1, "views": {views}}}'})
    assert "could not be read" in player.host.said[0]
    assert player.wait()


@pytest.mark.parametrize(
    ("key", "link"),
    [
        *((key, "") for key in ("settings", "game", "choices", "kept-0-abc")),
        *((key, "page=games") for key in ("games", "shelf-abc")),
        ("puzzles", "page=puzzles"),
    ],
)
def test_a_later_versions_record_is_left_alone_with_an_offer_to_update(key, link):
    later = '{"version": 3, "what": "only a later release knows"}'
    player = Player(link, {key: later})
    assert "A newer version saved some of your data. Update to use it." in player.host.said
    player.load("board=3x3&o=human&id=abc")
    player.click("a1")
    player.keys("m")
    player.load("page=games")
    player.press("Update")
    assert (player.host.storage[key], player.host.said[-1]) == (later, "(restarted)")
    assert not [each for each in player.host.storage if "unreadable" in each]


@pytest.mark.parametrize(
    "damage", [{"board": "99x99"}, {"seat": 7}, {"earlier": [-1]}, {"xname": "\0"}, {"setup": "?"}]
)
def test_a_damaged_game_is_set_aside_and_the_others_stay(damage):
    storage = {}
    Player(f"{UNFINISHED}&id=good", storage).load(f"{UNFINISHED}&id=bad")
    storage["kept-0-bad"] = damaged = json.dumps(json.loads(storage["kept-0-bad"]) | damage)
    player = Player("page=games", storage)
    assert (len(player.host.page.games), storage["kept-0-bad.unreadable"]) == (1, damaged)


def test_lasting_storage_is_asked_for_once_there_is_a_game_to_keep():
    player = Player("board=3x3&o=human")
    assert not player.host.persistent
    player.click("a1")
    assert player.host.persistent
