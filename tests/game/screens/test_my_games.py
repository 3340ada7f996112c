import json

import pytest

from qubic.engine.notation.text import LARGEST_FILE
from qubic.game import host as events
from qubic.game.desktop import incoming
from tests.game.bringing import file, paste, receive, settle
from tests.game.layout_checks import LEAST_SIZES, SIZES, check_page, controls, wander
from tests.game.player import Player
from tests.released.pages import keys_of

PAGE = "page=games"
PHONE = (390, 664)
NEARLY_WON = "board=tictactoe&x=human&o=hard&moves=a1,b1,a2,b2"
# As the first release with this page wrote it. Every later release must open it.
VERSION_1 = (
    '{"version": 1, "games": ["tictactoe|easy|human|X||a1 b1 a2 b2 a3|1-0|2031.04.09|ffb07a88"]}'
)


def games_text(count):
    game = '[Board "connect4"] [O "master"] [Date "{}.01.01"]\n1212121 ; a note\n'
    return "".join(game.format(1000 + year) for year in range(count))


def listed(storage):
    return sum(line.startswith("Open game") for line in Player(PAGE, storage).text.splitlines())


def stored(count):
    player = Player(PAGE)
    paste(player, games_text(count))
    return player.host.storage


def shown(player):
    """The numbers of the games on the page."""
    labels = (control.label for control in controls(player))
    return [int(label.split()[-1]) for label in labels if label.startswith("Open game")]


def test_version_1_opens_whole():
    player = Player(PAGE, {"games": VERSION_1})
    assert "You lost to Easy. Tic-tac-toe · 5 moves · 2031-04-09" in player.text
    assert "Easy: 0 won, 0 drawn, 1 lost" in player.text
    player.press("Open game 1")
    assert player.link == "board=tictactoe&x=easy&o=human&result=x&moves=a1,b1,a2,b2,a3"


def test_review_opens_the_same_game():
    player = Player(PAGE, {"games": VERSION_1})
    player.press("Review game 1")
    assert player.link.startswith("page=review&")
    assert player.moves == ["a1", "b1", "a2", "b2", "a3"]


@pytest.mark.parametrize("reloaded", [False, True])
@pytest.mark.parametrize("way", ["Open", "Review"])
def test_back_returns_to_the_same_page_of_the_list(way, reloaded):
    player = Player("", stored(40), PHONE)
    player.press("My games", *["Older games"] * 3)
    page = shown(player)
    player.press(*[f"More for game {page[1]}"] * (way == "Review"), f"{way} game {page[1]}")
    if reloaded:
        player.reload()
    player.press("Back")
    assert shown(player) == page
    assert "4 of 7" in player.text
    player.press("Back")
    assert player.link == ""


def test_the_place_in_the_list_outlasts_another_size_and_a_new_game():
    player = Player(PAGE, stored(40), PHONE)
    player.keys("PageDown", "PageDown")
    top = shown(player)[0]
    player.resize(844, 390)
    assert top in shown(player)
    player.load(NEARLY_WON)
    player.click("a3")
    player.back()
    assert top in shown(player)


@pytest.mark.parametrize("place", ["0", "-3", "9999", "x", "²", "9" * 5000], ids=lambda it: it[:5])
def test_a_place_that_is_not_in_the_list_opens_the_latest_games(place):
    player = Player(f"{PAGE}&game={place}&tab=none", stored(20), PHONE)
    assert (shown(player)[0], player.link) == (20, PAGE)


def test_a_phone_keeps_its_tab_and_exports_one_game_or_all():
    player = Player(PAGE, stored(2), PHONE)
    player.press("More for game 1", "Export game 1", "Save text", "Back", "More for game 1")
    player.keys("Escape")
    assert (shown(player), player.host.focused) == ([2, 1], "open:1")
    player.press("Transfer")
    player.reload()
    player.press("Export all")
    counts = {name: content.count(b"[Board") for name, content in player.host.files.items()}
    assert counts == {"connect4-game.pgn": 1, "qubic-games.pgn": 2}


@pytest.mark.parametrize(
    ("key", "link", "sentence"),
    [
        ("settings", "", "Your settings could not be read."),
        ("game", "", "Your latest game could not be read."),
        ("games", PAGE, "The list of your games could not be read."),
        ("puzzles", "page=puzzles", "The list of your solved puzzles could not be read."),
    ],
)
def test_each_damaged_record_is_named_in_words(key, link, sentence):
    assert f"{sentence} A copy was set aside." in Player(link, {key: "{"}).host.said


def test_a_finished_game_is_counted_once():
    player = Player(NEARLY_WON)
    player.click("a3")
    player.keys("u", "y")
    player.load(PAGE)
    assert "Hard: 1 won, 0 drawn, 0 lost" in player.text


def test_two_tabs_keep_each_others_games():
    storage = {}
    one, other = Player(NEARLY_WON, storage), Player(NEARLY_WON.replace("hard", "easy"), storage)
    importer = Player(PAGE, storage)
    one.click("a3")
    other.click("a3")
    paste(importer, games_text(1))
    assert listed(storage) == 3


def test_export_and_import_carry_games_to_another_device():
    source, target = Player(PAGE), Player(PAGE)
    assert paste(source, games_text(1200)) == "Imported 1,200 games."
    source.press("Export all", "Copy game 1200")
    source.app.handle(events.Copied(True))
    assert source.host.said[-1] == "Copied as text."
    assert paste(target, source.host.copied) == "Imported 1 game."
    said = paste(target, source.host.files["qubic-games.pgn"].decode())
    assert said == "Imported 1,199 games. 1 was already here."
    assert len(target.host.page.games) == 1200


def test_a_dropped_file_is_imported_and_a_failed_import_changes_nothing(tmp_path):
    player, path = Player(PAGE), tmp_path / "games.pgn"
    path.write_text(games_text(1), "utf-16")
    assert receive(player, incoming.from_file(path)) == "Imported 1 game."
    before = dict(player.host.storage)
    assert "1 game can’t be read" in paste(player, games_text(3) + "[Board nothing] 1a1")
    player.press("Cancel")
    assert "Nothing was imported. Game 4, line 7" in settle(player)
    path.write_bytes(b" " * (LARGEST_FILE + 1))
    assert "limit of 32 MB" in receive(player, incoming.from_file(path))
    assert "could not be opened" in receive(player, incoming.from_file(tmp_path))
    player.host.full = True
    assert "storage is full" in paste(player, games_text(3))
    assert player.host.storage == before


def test_a_game_that_met_full_storage_is_listed_and_stored_later():
    player = Player(NEARLY_WON, {"games": VERSION_1})
    player.host.full = True
    player.click("a3")
    player.load(PAGE)
    assert "You beat Hard" in player.text
    player.host.full = False
    paste(player, games_text(1))
    assert listed(player.host.storage) == 3


def test_one_damaged_game_is_set_aside_and_the_rest_stay():
    [row] = json.loads(VERSION_1)["games"]
    damaged = [row.replace("a3", "c3"), None]
    storage = {"games": json.dumps({"version": 1, "games": [row, *damaged]})}
    assert "2 saved games could not be read" in Player(PAGE, storage).host.said[-1]
    assert json.loads(storage["games.unreadable"]) == damaged
    assert listed(storage) == 1


def test_a_second_damaged_record_leaves_the_first():
    storage = {}
    for rubbish in ("{", "[1"):
        storage["games"] = rubbish
        assert "set aside" in Player(PAGE, storage).host.said[-1]
    assert (storage["games.unreadable"], storage["games.unreadable.2"]) == ("{", "[1")


def test_a_damaged_record_stays_while_there_is_no_room_for_a_copy():
    class Cramped(dict):
        def __setitem__(self, key, text):
            if "unreadable" in key:
                raise events.StorageError("full")
            super().__setitem__(key, text)

    storage = Cramped(games="{")
    Player(NEARLY_WON, storage).click("a3")
    assert storage["games"] == "{"


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
def test_every_game_can_be_reached_at_every_size(size):
    player = Player(PAGE, size=size)
    check_page(player)
    player.send(events.UpdateReady())
    paste(player, "[Board nothing] 1a1")
    check_page(player)
    wordy = '[Board "19x19-k5"] [X "montecarlo"] [O "montecarlo"] [Date "2031.12.28"] a1\n'
    paste(player, wordy + wordy.replace("19x19-k5", "connect4") + games_text(18))
    check_page(player)
    if "Record" in player.text.splitlines():
        player.press("Record")
        check_page(player)
        assert "Easy: 0 won" in player.text
        player.press("Games")
    seen = set()
    for _ in range(10):
        check_page(player)
        seen.update(shown(player))
        player.keys("PageDown")
    assert seen == set(range(1, 21))


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
def test_wandering(size):
    wander(PAGE, size, steps=15, storage=stored(12))


def test_games_that_wait_for_the_player_come_first_each_with_its_link():
    player = Player("board=3x3&seat=x&id=mine&moves=a1,b1", {"games": VERSION_1}, PHONE)
    player.load("board=3x3&x=easy&o=hard&id=watched&moves=a1")
    player.load("board=3x3&o=human&id=ended&moves=a1,b1,a2,b2,a3")
    player.load(PAGE)
    links = [element.game for element in player.host.page.elements if element.game]
    assert [keys_of(link)["id"] for link in links[:2]] == ["mine", "watched"]
    assert list(player.host.page.games) == links
    assert "Your move against Friend" in player.text
    player.press("Open game 4")
    assert player.host.fragment == links[0]


@pytest.mark.parametrize("source", ["played", "imported", "version 1"])
def test_a_deletion_can_be_taken_back_until_the_player_leaves(source):
    storage = {"version 1": {"games": VERSION_1}, "imported": stored(1), "played": {}}[source]
    if source == "played":
        Player(NEARLY_WON, storage).click("a3")
    player = Player(PAGE, storage)
    before = player.host.page
    player.double_tap("Delete game 1")
    assert (listed(storage), player.host.page.games) == (0, ())
    player.press("Undo deleting game 1")
    assert Player(PAGE, storage).host.page == before
    player.press("Delete game 1")
    player.reload()
    assert "No games yet" in player.text


def test_a_tab_that_shows_a_deleted_game_does_not_bring_it_back_by_closing():
    other = Player(NEARLY_WON)
    Player(PAGE, other.host.storage).press("Delete game 1")
    other.wait(5)
    other.send(events.Visibility(False))
    assert listed(other.host.storage) == 0


def test_the_record_is_by_board_and_level_and_tells_of_help():
    player = Player(NEARLY_WON)
    player.keys("h")
    player.click("a3")
    player.load("board=connect4&o=hard&moves=121212")
    player.click("a4")
    player.load("board=3x3&o=hard&setup=x:a1,a2;o:b1&turn=x")
    player.click("a3")
    player.load("board=3x3&o=hard&moves=c1,b1,c2,b2,c3")
    player.load(PAGE)
    paste(player, games_text(2))
    assert "Hard: 2 won, 0 drawn, 0 lost. Wins: 1 with hints\nMaster: 0 won" in player.text
    assert "You beat Master" not in player.text
    player.press("Record of the previous board")
    assert "Connect Four\n" in player.text and "Hard: 1 won, 0 drawn, 0 lost\n" in player.text


def test_the_record_puts_the_rungs_that_were_played_in_their_places():
    player = Player(PAGE)
    for rival in ("random", "level:8", "level:7", "level:2"):
        player.load(NEARLY_WON.replace("hard", rival))
        player.click("a3")
    player.load(PAGE)
    rows = [line.split(" won")[0] for line in player.text.splitlines() if " drawn, " in line]
    assert ", ".join(rows) == (
        "Easy: 0, Level 2: 1, Medium: 0, Hard: 1, Level 8: 1, Master: 0, Random: 1"
    )


def test_an_imported_game_that_was_resigned_opens_as_over():
    player = Player(PAGE)
    paste(player, '[O "hard"] 1a1 2b2 0-1')
    player.press("Open game 1")
    assert (player.host.page.state, player.host.page.winner) == ("over", "o")
    assert "Player X resigned." in player.text


@pytest.mark.parametrize(("start", "size"), [(PAGE, (700, 900)), ("", PHONE), (NEARLY_WON, PHONE)])
def test_files_dropped_together_on_any_page_are_all_read(start, size):
    player = Player(start, size=size)
    player.send(file("a.pgn", games_text(1)))
    player.send(file("b.pgn", "[Board nothing] 1a1"))
    player.send(file("c.pgn", "1a1 2b2"))
    said = receive(player, file("d.pgn", games_text(2)))
    assert said.startswith(
        'Imported 3 games. 1 was already here. Nothing was imported from "b.pgn".'
    )
    assert said in player.text


def test_every_export_imports_whole():
    player = Player(NEARLY_WON + "&xname=O'Brien+%22%5D")
    player.click("a3")
    player.press("Rematch")
    for twin in "ab":
        player.load(f"{NEARLY_WON}&id={twin}")
    player.load("board=connect4&o=human&setup=x:a1,b1,c1&turn=o")
    player.load(PAGE)
    player.press("Export all")
    exported, other = player.host.files["qubic-games.pgn"], Player(PAGE)
    assert paste(other, exported.decode()) == "Imported 4 games."
    other.press("Export all")
    assert other.host.files["qubic-games.pgn"] == exported


def test_an_import_is_refused_if_the_games_could_then_not_be_exported_and_imported(monkeypatch):
    monkeypatch.setattr("qubic.game.model.transfer.LARGEST_FILE", 2000)
    player = Player(PAGE, stored(3))
    assert "would pass the limit" in paste(player, games_text(6))
    assert listed(player.host.storage) == 3


def backed_up(storage):
    player = Player(PAGE, storage)
    player.press("Back up")
    return player.host.files["qubic-backup.json"].decode()


def test_a_backup_restores_games_puzzles_and_settings_on_another_device():
    storage = {"games": VERSION_1, "puzzles": '{"version": 1, "solved": ["a", "b"]}'}
    player = Player(NEARLY_WON, storage)
    player.wait(61)
    player.keys("u", "m")
    player.load("board=3x3&seat=o&xname=Ann&moves=b2")
    backup, other = backed_up(storage), Player(PAGE)
    assert paste(other, "\ufeff" + backup).endswith("3 games were added.")
    assert backed_up(other.host.storage) == backup
    assert paste(other, backup).endswith("0 games were added.")
    other.load("")
    other.press("Continue")
    assert other.host.fragment == player.host.fragment


def test_a_backup_never_shortens_or_replaces_a_game():
    def device(**lines):
        storage = {}
        for name, moves in lines.items():
            Player(f"board=3x3&o=human&id={name}&moves={moves}", storage)
        return storage

    player = Player(PAGE, device(ahead="a1,b1", behind="a1", apart="a1,b1"))
    paste(player, backed_up(device(ahead="a1", behind="a1,b1", apart="a1,c1")))
    kept = sorted((keys["id"], keys["moves"]) for keys in map(keys_of, player.host.page.games))
    assert kept == [("ahead", "a1,b1"), ("apart", "a1,b1"), ("apart", "a1,c1"), ("behind", "a1,b1")]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 2', '"version": 3', "newer version"),
        ("}]}", "", "cut short"),
        ("b2 a3", "b2 b2", "Game 1 of the backup"),
        ('"1-0"', '"0-1"', "Game 1 of the backup"),
    ],
)
def test_a_bad_backup_names_its_fault_and_changes_nothing(old, new, cause):
    player = Player(PAGE)
    assert cause in paste(player, backed_up({"games": VERSION_1}).replace(old, new))
    assert player.host.storage == {}
