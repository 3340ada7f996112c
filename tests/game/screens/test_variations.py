import pytest

from qubic.game import host as events
from qubic.game.ui.controls import Button
from tests.game.layout_checks import LEAST_SIZES, SIZES, wander
from tests.game.player import Player
from tests.released.pages import address, export_games, import_games, pieces

GAME = "page=analysis&board=tictactoe&moves=b2,b1,a1,c3"
PLAYED = "board=tictactoe&x=human&o=human&id=one&moves=b2,b1,a1,c3"
KEPT = f"page=analysis&{PLAYED}"
TREE = "b2,b1(a1,c3(a3))(c1)"


def variations(player):
    return address(player).get("variations")


def kept_player():
    """The game `PLAYED`, with the variations `TREE`."""
    player = Player(PLAYED)
    player.load(f"{KEPT}&variations={TREE}")
    return player


def kept_variations(storage):
    return variations(Player(KEPT, storage))


def back_up(player):
    player.load("page=games")
    player.press("Back up")
    return player.host.files["qubic-backup.json"].decode()


def test_a_second_variation_and_first_move_keep_the_first():
    player = Player(f"{GAME}&at=1")
    player.click("a1", "c3")
    player.press("Previous move")
    player.click("a3")
    player.press("First move")
    assert pieces(player) == {}
    player.keys(".")
    player.click("c1")
    assert variations(player) == TREE
    player.reload()
    assert variations(player) == TREE and pieces(player) == {"b2": "x", "c1": "o"}
    player.press("Move 3: X a3, variation, one of 2")
    assert pieces(player) == {"b2": "x", "a1": "o", "a3": "x"}
    assert not [key for key in player.host.storage if key.startswith(("kept", "variations"))]


def test_a_step_back_and_on_keeps_to_the_line():
    player = Player(f"{GAME}&variations={TREE}&at=1&try=a1,a3")
    player.keys("<", ">")
    assert address(player)["try"] == "a1,a3"
    player.keys("g", ">")
    assert "Move 4 of 4" in player.text


@pytest.mark.parametrize("by", ["keys", "wide", "phone"])
def test_variations_are_walked_promoted_deleted_and_brought_back(by):
    player = Player(f"{GAME}&variations={TREE}", size=(390, 664) if by == "phone" else (1280, 720))
    keys = {"Next variation": "v", "Promote": "p", "Delete": "Delete", "Undo delete": "u"}

    def do(*labels):
        player.keys(*map(keys.get, labels)) if by == "keys" else player.press(*labels)

    if by == "phone":
        player.press("Variations")
    assert not player.control("Delete").enabled and not player.control("Promote").enabled
    do("Next variation", "Next variation")
    assert address(player)["try"] == "a1,a3"
    do("Promote")
    assert variations(player) == "b2,b1(a1,a3(c3))(c1)"
    do("Promote")
    promoted = "b2,b1(promoted,a1,a3(c3))(c1)"
    assert variations(player) == promoted
    assert player.host.status == "O a1 now comes first at move 2."
    do("Delete")
    assert variations(player) == "b2,b1(promoted,a1,c3)(c1)"
    assert player.host.status == "Deleted the variation from move 3, X a3."
    do("Delete")
    assert variations(player) == "b2,b1(c1)"
    do("Undo delete", "Undo delete")
    assert variations(player) == promoted and address(player)["moves"] == "b2,b1,a1,c3"


FORKED = "page=analysis&board=connect4&variations=1,4(5,5(6))(7,3)&moves=1,4&at=1&try=5,6"


@pytest.mark.parametrize("label", ["Delete", "Promote", "Undo delete"])
def test_a_double_tap_changes_the_tree_once(label):
    once, twice = (Player(FORKED, size=(390, 664)) for _ in range(2))
    for player in (once, twice):
        player.press("Variations", *["Delete", "Delete"] * (label == "Undo delete"))
    once.press(label)
    twice.double_tap(label)
    assert twice.link == once.link and twice.control(label).enabled


def test_a_column_is_not_written_as_a_bare_number():
    player = Player(FORKED)
    player.think(nodes=100)
    buttons = (each.widget for each in player.app.placed if isinstance(each.widget, Button))
    written = [each.written for each in buttons if each.id.startswith(("move:", "best:"))]
    assert "col 7" in written and not any(map(str.isdigit, written))


def test_the_status_says_each_thing_once_and_is_not_empty_while_thinking():
    player = Player(f"{GAME}&at=1&try=a1")
    assert player.host.status == "Trying move 2: O a1. X to move. Thinking…"
    player.think()
    player.keys("Delete")
    player.host.said.clear()
    player.keys("u")
    assert " ".join(player.host.said).count("X to move, and draws.") == 1


def test_a_free_analysis_waits_and_can_be_started_afresh():
    player = Player(size=(390, 664))
    player.press("Analyse", "Connect Four")
    player.click("d1", "d2", "c1")
    left = player.link
    player.press("Back", "Back", "Analyse", "Connect Four")
    assert player.link == left and len(pieces(player)) == 3
    player.load("page=analysis&board=connect4&moves=1,2")
    player.load("page=analysis")
    player.press("Connect Four")
    assert player.link == left
    player.press("Back", "Start afresh: Connect Four")
    assert pieces(player) == {}
    player.press("Back")
    assert "Start afresh" not in player.text


def test_the_game_cannot_be_deleted_but_can_be_promoted_again():
    player = Player(f"{GAME}&variations=b2,b1(promoted,a1)")
    player.keys("Delete", "p")
    assert (variations(player), address(player)["moves"]) == ("b2,b1(a1)", "b2,b1,a1,c3")


def test_variations_stay_with_a_game_as_it_goes_on_and_never_change_it():
    player = Player(PLAYED)
    game = player.host.storage["kept-0-one"]
    player.press("More", "Analyse")
    player.keys(",", ",", ",")
    player.click("c1", "a3")
    player.keys("p")
    assert player.host.storage["kept-0-one"] == game
    player.back()
    player.click("a3")
    player.reload()
    player.press("More", "Analyse")
    assert address(player)["moves"] == "b2,b1,a1,c3,a3"
    assert variations(player) == "b2,b1(promoted,c1,a3)"


@pytest.mark.parametrize(
    ("link", "found"),
    [
        (f"{KEPT}&at=2", True),
        ("page=analysis&board=tictactoe&id=one&moves=b2", True),
        (f"{GAME}&x=human&o=human", True),
        (GAME, False),
        (f"{GAME}&id=other", False),
        ("page=analysis&board=qubic&id=one", False),
    ],
)
def test_a_link_finds_the_kept_games_variations(link, found):
    player = Player(link, kept_player().host.storage)
    assert variations(player) == (TREE if found else None)


def test_a_review_leads_on_to_the_kept_variations():
    player = Player(f"page=review&{PLAYED}&at=2", kept_player().host.storage)
    player.press("More", "Analyse")
    assert variations(player) == TREE and "Move 2 of 4" in player.text


def test_two_tabs_add_to_one_tree():
    one = kept_player()
    other = Player(f"{KEPT}&at=0", one.host.storage)
    one.keys("v", "Delete")
    other.click("a2")
    one.send(events.Stored())
    assert variations(one) == kept_variations(one.host.storage) == "b2(a2)b1(c1)"


def test_full_storage_is_reported_and_the_address_keeps_the_tree():
    player = kept_player()
    player.host.full = True
    player.click("a3")
    player.keys("v", "p")
    assert "Can’t save" in player.host.status
    tree = variations(player)
    player.host.full = False
    player.reload()
    assert "a3" in address(player)["variations"].removeprefix(TREE) and tree != TREE


@pytest.mark.parametrize("has_the_game", [False, True])
@pytest.mark.parametrize("transfer", ["export", "backup"])
def test_variations_travel_with_the_game(transfer, has_the_game):
    source = kept_player()
    source.load("page=games")
    text = export_games(source) if transfer == "export" else back_up(source)
    player = Player(PLAYED if has_the_game else "")
    for _ in range(2):
        import_games(player, text)
    [link] = player.host.page.games
    player.load(f"page=analysis&{link}")
    assert variations(player) == TREE


def test_a_restored_backup_adds_to_the_variations_here():
    text = back_up(kept_player())
    player = Player(PLAYED.removesuffix(",c3"))
    player.load(f"page=analysis&{PLAYED.removesuffix(',c3')}&at=0&try=a2")
    import_games(player, text)
    assert kept_variations(player.host.storage) == "b2(a2)b1(a1,c3(a3))(c1)"
    import_games(player, text.replace("(c1)", "(b2)"))
    assert "damaged" in player.host.status


def test_deleting_a_game_deletes_its_variations_and_undo_restores_them():
    player = kept_player()
    player.load("page=games")
    [delete] = [each for each in player.host.page.elements if each.label.startswith("Delete")]
    player.send(events.Activated(delete.id))
    assert TREE not in "".join(player.host.storage.values())
    [undo] = [each for each in player.host.page.elements if each.label.startswith("Undo")]
    player.send(events.Activated(undo.id))
    assert kept_variations(player.host.storage) == TREE


def test_a_move_past_the_limit_is_refused_with_the_reason():
    cells = [f"{letter}{row}" for row in (1, 2) for letter in "abcdefghijklmno"]
    nested = "".join(f"{cell},o15(" for cell in cells[:19]) + "e2,o15" + ")" * 19
    player = Player(f"page=analysis&board=gomoku&variations=({nested})&try={','.join(cells[:20])}")
    before = player.host.fragment
    player.click("h8")
    assert "20 deep" in player.host.status and player.host.fragment == before


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
def test_a_tree_fits(size):
    tree = "4,4(3,3(2,2(1)(5))(4))(5)(6)(7)5(1,1,1,1,2,2,3,3(4))"
    wander(f"page=analysis&board=connect4&moves=4,4,5&variations={tree}&at=2", size, steps=12)
