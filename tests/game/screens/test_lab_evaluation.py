"""The lab's Evaluate view."""

import json

import pytest

from qubic.game import host as events
from qubic.game.text.starter import EVALUATE
from tests.game.layout_checks import LEAST_SIZES, SIZES, check_page
from tests.game.player import Player

VIEW = "lab=evaluation&board=tictactoe&depth=1"
EDITOR = "Your evaluation, in Python"
MINE = "def evaluate(game):\n    return 0.25  # mine\n"
FAILS_LATE = "def evaluate(game):\n    print(game)\n    return 0 / (len(game.moves) < 4)\n"


def write(player, code):
    player.send(events.Typed(player.control(EDITOR).id, code))


def code_of(player):
    return player.control(EDITOR).value


def run(player):
    player.press("Run")
    player.think()
    return player.host.status


def test_a_position_gets_both_opinions():
    player = Player(VIEW)
    assert run(player).startswith("Yours plays b2, worth +0.286 to X. Ours plays b2 too")
    player.click("b2")
    assert "Move: yours –; ours –" in player.text
    run(player)
    assert "As it stands: yours −0.286; ours −0.074" in player.text


def test_a_match_gives_its_score_and_how_little_that_shows():
    player = Player(f"{VIEW}&mode=match&eval=none&games=4")
    write(player, "def evaluate(game): return 0")
    assert run(player) == (
        "Yours scored 50% (95% interval: 15% to 85%). That doesn’t show which is better."
    )


def test_an_error_in_a_game_is_marked_and_the_game_goes_on_once_it_is_mended():
    player = Player(f"{VIEW}&mode=play")
    write(player, FAILS_LATE)
    for cell in ("b2", "c1"):
        player.click(cell)
        player.think()
    assert player.host.status.startswith("Line 3: Python reports ZeroDivisionError")
    assert player.host.status.endswith("(It was evaluating the position after b2, a1, c1, b1.)")
    assert player.control(EDITOR).code.marked_line == 3
    assert player.control("Printed").value == "Game('tictactoe', 'b2 a1 c1 b1')"
    player.click("c3")
    player.reload()
    assert (player.moves, player.job) == (["b2", "a1", "c1"], None)
    write(player, MINE)
    assert run(player) == "Your code played b1. Your move, as X."
    player.click("a3")
    assert (player.host.status, player.job) == ("You win.", None)
    player.press("Take back", "Take back")
    assert player.moves == ["b2", "a1"]


def test_this_view_and_the_others_come_back_as_they_were_left():
    player = Player("lab=evaluation&board=3x3&moves=b2&mode=match&depth=1&games=2")
    run(player)
    left = player.text, player.link
    player.press("Tree")
    tree = player.link
    player.press("Evaluate")
    assert (player.text, player.link) == left
    player.press("Tree")
    assert player.link == tree and "moves=b2" in tree


def test_the_reference_shows_a_cell_and_a_move_of_the_board_in_hand():
    text = Player("lab=evaluation&board=connect4").text
    assert 'game.owner("a1")' in text and 'game.play("1")' in text


def test_code_that_is_stopped_has_its_while_loop_pointed_out():
    player = Player(VIEW)
    write(player, "def evaluate(game):\n    meanwhile = 1\n    while meanwhile:\n        pass")
    player.press("Run")
    death = {"id": player.host.request["id"], "kind": "error", "untrusted": True}
    player.send(events.Answered(death))
    assert player.host.status.endswith("never ends. Could it be the while on line 3?")
    assert player.control(EDITOR).code.marked_line == 3


def test_on_a_phone_held_sideways_the_code_has_most_of_the_width():
    assert Player(VIEW, size=(664, 390)).control(EDITOR).box.width > 400


@pytest.mark.parametrize("keys", ["", "&mode=match", "&mode=play&you=o", "&code=print(1)"])
def test_no_link_runs_or_holds_code(keys):
    player = Player(VIEW)
    write(player, MINE)
    player.load(VIEW + keys)
    player.wait(5)
    player.press("More", "Share")
    assert (player.job, code_of(player)) == (None, MINE)
    assert "code" not in player.host.copied and "mine" not in player.host.copied
    assert code_of(Player(player.host.fragment)) == EVALUATE


@pytest.mark.parametrize("keys", ["mode=x", "depth=9", "depth=²", "games=1", "eval=x", "you=z"])
def test_a_bad_key_is_refused(keys):
    assert "link" in Player(f"lab=evaluation&{keys}").text


def test_the_engine_is_given_up_on_stopping_editing_and_leaving():
    for act in (
        lambda player: player.press("Stop"),
        lambda player: write(player, MINE),
        lambda player: player.press("Tree"),
    ):
        player = Player(VIEW)
        player.press("Run")
        assert player.host.request["untrusted"]
        act(player)
        assert not (player.host.request or {}).get("untrusted")


def test_pasted_code_is_mended_in_the_editor_so_that_the_saved_file_runs():
    player = Player(VIEW)
    write(player, "  def evaluate(game):\n  \u00a0 return \u20130.5\n")
    assert "worth +0.5" in run(player)
    player.press("More", "Save", "Copy")
    clean = "def evaluate(game):\n  return -0.5\n"
    assert player.host.files["mine.py"].decode() == player.host.copied == clean
    player.send(events.Copied(True))
    assert player.host.status == "Code copied."


def test_the_starter_loses_nothing_even_after_more_typing_and_a_reload():
    player = Player(VIEW)
    write(player, MINE)
    player.press("More", "Starter")
    assert code_of(player) == EVALUATE
    write(player, FAILS_LATE)
    player.reload()
    player.press("More", "Earlier")
    assert code_of(player) == MINE
    player.press("Earlier")
    assert code_of(player) == FAILS_LATE


def test_two_tabs_lose_nothing():
    storage = {}
    one, other = Player(VIEW, storage), Player(VIEW, storage)
    write(one, MINE)
    write(other, FAILS_LATE)
    one.send(events.Stored())
    assert code_of(one) == FAILS_LATE
    one.press("More", "Earlier")
    assert code_of(one) == MINE


def test_code_that_cannot_be_kept_stays_in_the_editor_and_spares_what_was():
    player = Player(VIEW)
    write(player, MINE)
    write(player, "#" * 20_001)
    player.press("Run")
    player.send(events.Stored())
    assert (player.job, len(code_of(player))) == (None, 20_001)
    assert "the limit is 20,000" in player.host.status
    assert code_of(Player(VIEW, player.host.storage)) == MINE
    player.press("More", "Starter", "Earlier")
    assert len(code_of(player)) == 20_001
    player.press("Earlier")
    assert code_of(player) == MINE
    player.host.full = True
    write(player, FAILS_LATE)
    player.send(events.Stored())
    assert code_of(player) == FAILS_LATE
    assert "save" in player.host.status


def test_no_backup_or_file_carries_code():
    player = Player("board=3x3&x=human&o=human&moves=b2")
    player.load(VIEW)
    write(player, MINE)
    player.load("page=games")
    player.press("Back up")
    backup = player.host.files["qubic-backup.json"].decode()
    assert "mine" not in backup
    record = json.loads(player.host.storage["evaluation"])
    planted = {"evaluation": record, "qubic.evaluation": record, "code": MINE}
    edited = json.loads(backup) | planted
    edited["settings"] |= planted
    other = Player("page=games")
    other.send(events.Received.of(json.dumps(edited).encode(), "qubic-backup.json"))
    other.wait(1)
    assert "1 game was added" in other.host.status
    other.load(VIEW)
    other.send(events.Received.of(MINE.encode(), "mine.py"))
    other.load(VIEW)
    assert code_of(other) == EVALUATE
    assert "mine" not in json.dumps(other.host.storage)


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
def test_every_mode_fits(size):
    player = Player(VIEW, size=size)
    write(player, FAILS_LATE)
    for mode in [each.label for each in player.host.page.elements if each.role == "radio"][::-1]:
        player.press(mode)
        run(player)
        check_page(player)
    player.press("More")
    check_page(player)
