import io

import pygame
import pytest

from qubic.engine.rules.board import NAMED_BOARDS, Board
from qubic.game import host as events
from tests.game.layout_checks import LEAST_SIZES, SIZES, check_page, wander
from tests.game.player import Player

LAB = "lab=experiments"


def saved_table(player):
    player.press("More", "Save CSV", "Close")
    return player.host.files.popitem()[1].decode()


def test_one_click_runs_an_experiment_and_its_link_repeats_it():
    player = Player(LAB)
    player.press("Depth")
    assert player.job.plan.name == "depth"
    player.press("Decrease depth", "Next board", "Decrease depth")
    assert player.host.request is None
    player.press("Run")
    player.think()
    assert "effective branching factor" in player.host.said[-1]
    other = Player(player.host.fragment)
    other.think()
    assert saved_table(other) == saved_table(player)
    assert saved_table(other).splitlines()[1].startswith("1,17,17")


@pytest.mark.parametrize(
    "keys",
    [
        "experiment=games&depth=12",
        "experiment=games&on=gomoku&games=100&nodes=1",
        "experiment=boards&depth=9&nodes=1000000000",
        "experiment=match&a=master&nodes=100000",
    ],
)
def test_a_link_to_a_long_run_shows_the_estimate_and_waits(keys):
    player = Player(f"{LAB}&{keys}")
    assert player.host.request is None
    assert "At most" in player.text
    player.press("Run")
    assert player.job.plan.name in player.host.fragment


def test_stop_keeps_what_it_has():
    player = Player(f"{LAB}&experiment=depth")
    replies = []
    player.service.handle(player.host.request, replies.append, lambda: len(replies) >= 5)
    for reply in replies:
        player.app.handle(events.Answered(reply))
    player.press("Stop")
    assert player.host.request is None
    assert "Stopped." in player.text
    _, first, _, third = saved_table(player).splitlines()
    assert first.startswith("1,8,8,")
    assert third.startswith("3,not run,212,")
    assert "At depth 2, minimax visited 57 nodes" in player.text
    assert "from 7.00 to " in player.text


def test_a_chart_saves_as_a_picture_and_a_table_turns_its_pages():
    player = Player(f"{LAB}&experiment=games&board=tictactoe")
    player.think()
    player.press("Table")
    assert "Game: All; Move: All; Minimax: 1,378; Alpha-beta: 771; Ratio: 1.8" in player.text
    player.press("Next page", "More", "Save PNG")
    assert "Game: 2; Move: 2; Minimax: 65" in player.text
    assert "Game: All" not in player.text
    picture = pygame.image.load(io.BytesIO(player.host.files["qubic-games.png"]))
    assert picture.get_size() == (1600, 1000)


def test_a_double_tap_on_stop_does_not_run_again():
    player = Player(LAB)
    player.double_tap("Stop")
    assert (player.host.request, "Stopped." in player.text) == (None, True)


def test_the_boards_are_the_named_ones_and_then_those_that_grow(monkeypatch):
    monkeypatch.setitem(NAMED_BOARDS, "wide", Board(9, 4, k=4))
    player, seen = Player(f"{LAB}&on=qubic"), []
    while (name := player.host.fragment.partition("on=")[2].partition("&")[0]) not in seen:
        seen.append(name)
        player.press("Next board")
    assert seen[: len(NAMED_BOARDS)] == [board.name for board in NAMED_BOARDS.values()]
    assert {"4x4", "5x5", "3x3x3", "5x5x5"} < set(seen)


def test_the_table_is_in_words_and_the_csv_keeps_its_keys():
    player = Player(f"{LAB}&experiment=match&a=alphabeta:1&b=alphabeta:1&on=tictactoe&games=2")
    player.think()
    player.press("Table")
    assert "Game: 1; First: Alpha-beta 1 A; Winner: " in player.text
    heading, first, _ = saved_table(player).splitlines()
    assert heading.startswith("game,first,winner,moves,A points,B points,")
    assert first.startswith("1,alphabeta:1 A,")


def test_a_phone_turns_to_the_columns_that_lack_room():
    player = Player(f"{LAB}&experiment=depth&on=gomoku&depth=12&nodes=20", size=(320, 568))
    player.think()
    player.press("Table")
    assert "Depth: 1; Minimax: at least 20" in player.text
    written = set()
    for _ in range(4):
        check_page(player)
        written |= {getattr(widget, "text", "") for widget, _ in player.app.placed}
        player.press("Other columns")
    assert {"Minimax", "Full tree", "Best case", "Alpha-beta b*", "≥\xa020", "1.3×10^14"} < written


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
@pytest.mark.parametrize("name", ["games", "boards", "depth", "match"])
def test_the_chart_and_the_table_fit(name, size):
    player = Player(f"{LAB}&experiment={name}&nodes=20&games=2&on=tictactoe", size=size)
    player.think()
    check_page(player)
    player.press("Table")
    check_page(player)


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
def test_controls_fit_whatever_is_pressed(size):
    wander(f"{LAB}&experiment=depth", size, steps=15)
