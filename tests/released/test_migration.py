"""The release's games beside today's, when storage fails or one of its tabs is still open."""

import json

import pytest

from qubic.game import host as events
from tests.game.player import Player
from tests.released import pages
from tests.released.files import released
from tests.released.pages import keys_of, pieces

RECORDS = {key: released(f"{key}.json") for key in ("game", "games", "puzzles")}
RECORDS["settings"] = released("settings-computer.json")


class Failing(dict):
    """Takes so many writes, and then no more."""

    writes = 0

    def __setitem__(self, key, text):
        self.writes -= 1
        if self.writes < 0:
            raise events.StorageError("full")
        super().__setitem__(key, text)


def listed(storage):
    links = Player("page=games", storage).host.page.games
    return sorted(keys_of(link).get("moves", "") for link in links)


def slot(**changes):
    return json.dumps(json.loads(RECORDS["game"]) | changes)


@pytest.mark.parametrize("writes", range(3))
def test_a_migration_that_is_cut_off_or_finds_no_room_loses_nothing(writes):
    whole, storage = listed(dict(RECORDS)), Failing(RECORDS)
    storage.writes = writes
    assert len(whole) == 6 and listed(storage) == whole
    assert storage.items() >= RECORDS.items()
    assert listed(dict(storage)) == whole


def test_room_for_the_note_of_a_copy_but_not_for_the_copy_loses_nothing():
    class Cramped(dict):
        def __setitem__(self, key, text):
            if len(text) > 60:
                raise events.StorageError("full")
            super().__setitem__(key, text)

    storage = Cramped(game=RECORDS["game"])
    Player("", storage).send(events.Visibility(True))
    assert listed(dict(storage)) == ["b2,c1,a3,b1"]


def test_an_old_tab_adds_its_games_and_spoils_none():
    storage = dict(RECORDS)
    player = Player("page=friend", storage)
    player.type("Ann", "Your name")
    player.press("By link", "Back")
    player.load(json.loads(RECORDS["game"])["link"])
    pages.play(player, "c3")
    before = listed(storage)
    for record in (slot(seconds=99), slot(link="board=connect4&x=human&o=easy&moves=4,4")):
        storage |= RECORDS | {"game": record}
        player.send(events.Stored())
    assert listed(storage) == sorted([*before, "4,4"]) and "b2,c1,a3,b1,c3" in before
    assert Player("page=friend", storage).control("Your name").value == "Ann"


def test_a_game_that_an_old_tab_finishes_is_listed_once(monkeypatch):
    monkeypatch.setattr("time.strftime", lambda form: "2026.03.01")
    storage, games = (
        {"game": slot(link="board=qubic&x=human&o=easy&moves=1a1,1b1")},
        RECORDS["games"],
    )
    player = Player("", storage)
    moves = "1a1,1b1,2b2,1c1,3c3,1d1,4d4"
    storage |= {"game": slot(link=f"board=qubic&x=human&o=easy&moves={moves}"), "games": games}
    player.send(events.Stored())
    assert listed(storage) == listed({"games": games})
    assert "Easy: 1 won" in Player("page=games", storage).text


def test_the_latest_game_stays_deleted():
    player = Player("page=games", {"game": RECORDS["game"]})
    player.press("Delete game 1")
    assert listed(player.host.storage) == []


def test_imported_games_open_as_they_stood():
    player = Player("page=games", {"games": released("games-imported.json")})
    opened = {}
    for link in player.host.page.games:
        player.load(link)
        opened[keys_of(link)["board"]] = (
            player.host.page.state,
            player.host.page.winner,
            pieces(player),
        )
    assert opened == {
        "tictactoe": ("playing", None, {"a1": "x", "b2": "x", "c3": "o", "a3": "o"}),
        "connect4": ("over", "x", {"d1": "x", "d2": "o", "e1": "x"}),
        "qubic": ("thinking", None, {"1a1": "x", "2b2": "o"}),
    }
