import csv
import io

import pygame
import pytest

from qubic.engine.lab.run import Run
from qubic.engine.service.jobs.compare import Compared
from tests.game.layout_checks import LEAST_SIZES, SIZES, check_page, wander
from tests.game.player import Player

LATE = "lab=compare&board=tictactoe&moves=b2,a1,c3"


def saved_rows(player):
    player.press("More", "Save CSV", "Close")
    return list(csv.DictReader(io.StringIO(player.host.files["qubic-comparison.csv"].decode())))


def test_the_menu_opens_the_textbook_comparison():
    player = Player()
    player.press("Lab")
    player.think()
    assert "Nodes: minimax 549,946; alpha-beta 18,297" in player.text
    assert "The values agree: 0 for X." in player.text


def test_each_technique_shows_what_it_saves_and_a_link_repeats_the_counts():
    player = Player(LATE)
    player.press("Transposition table", "Symmetry")
    player.think()
    rows = saved_rows(player)
    assert [row["techniques"] for row in rows] == ["", "", "table", "table symmetry"]
    assert len({row["value"] for row in rows}) == 1
    assert int(rows[2]["hits"]) > 0
    assert player.text.count("saves") == 3
    other = Player(player.host.fragment)
    other.think()
    assert [row["nodes"] for row in saved_rows(other)] == [row["nodes"] for row in rows]


def test_a_long_search_waits_with_an_estimate_and_a_cut_one_is_no_result():
    player = Player("lab=compare&board=qubic&depth=end")
    assert player.host.request is None
    assert "over a trillion" in player.text
    player.press("Run")
    player.think(nodes=500)
    assert "Nodes: minimax at least 500; alpha-beta at least 500" in player.text
    assert {(row["value"], row["nodes"]) for row in saved_rows(player)} == {("", "at least 500")}


def test_stop_keeps_the_counts_so_far():
    player = Player(LATE)
    player.hear("progress", Compared((), Run(None, None, 42, 1, 0, 0.1, False)))
    assert "alpha-beta 42" in player.text
    player.press("Stop")
    assert "alpha-beta at least 42" in player.text
    assert player.host.request is None


def test_a_double_tap_on_stop_does_not_run_again():
    player = Player(LATE)
    player.double_tap("Stop")
    assert player.host.request is None
    player.press("Run")
    assert player.host.request is not None


@pytest.mark.parametrize("reloaded", [False, True])
@pytest.mark.parametrize("way", ["button", "escape", "browser"])
def test_back_returns_to_the_game_as_it_was_whatever_tabs_were_seen(way, reloaded):
    player = Player("board=connect4&x=human&o=hard&moves=4,4")
    link = player.host.fragment
    player.press("More", "Lab")
    player.click("a1")
    assert player.moves == ["4", "4", "1"]
    player.press("Tree", "Experiments", "Compare")
    if reloaded:
        player.reload()
    assert player.moves == ["4", "4", "1"]
    if way == "button":
        player.press("Back")
    elif way == "escape":
        player.keys("Escape")
    else:
        player.back()
    assert player.host.fragment == link


def test_a_search_that_was_left_is_taken_up_again():
    player = Player(LATE)
    player.hear("progress", Compared((), Run(None, None, 42, 1, 0, 0.1, False)))
    player.load("page=rules")
    player.back()
    player.think()
    assert "The values agree" in player.text


@pytest.mark.parametrize("height", [664, 844])
def test_a_first_tap_on_a_cube_asks_for_a_second(height):
    player = Player("lab=compare&board=qubic", size=(390, height), touch=True)
    player.press("Position")
    player.click("2b2", touch=True)
    assert ("Tap again to play 2b2" in player.text, player.moves) == (True, [])
    player.click("2b2", touch=True)
    assert ("Tap again" in player.text, player.moves) == (False, ["2b2"])


def test_a_phone_reaches_every_switch_with_the_bars_in_view():
    player = Player(LATE, size=(320, 568))
    player.press("Switches", "Symmetry")
    assert "+ symmetry" in player.text
    player.press("Others", "Decrease depth", "Next scores", "Previous evaluation")
    assert player.host.fragment.endswith("depth=5&score=depth&eval=threats&use=symmetry")


def test_the_depth_steps_from_a_linked_one_and_on_to_the_end():
    player = Player("lab=compare&board=qubic&depth=20")
    player.press("Decrease depth")
    assert "depth=12" in player.host.fragment
    player.press("Increase depth")
    assert "depth=end" in player.host.fragment
    assert not player.control("Increase depth").enabled


@pytest.mark.parametrize("size", [(768, 1024), (1280, 720)], ids=str)
def test_the_board_stays_put(size):
    player = Player(LATE, size=size)
    cells = player.host.page.grid.rows
    player.think()
    player.press(*["Switches"] * (size[0] < 900), "Symmetry", "Move ordering")
    assert player.host.page.grid.rows == cells


def test_the_picture_is_a_png_that_others_can_read():
    player = Player(LATE)
    player.think()
    player.press("More", "Save PNG")
    picture = pygame.image.load(io.BytesIO(player.host.files["qubic-comparison.png"]))
    assert (picture.get_width(), picture.get_at((0, 0))[:3]) == (1200, (255, 255, 255))
    assert 600 < picture.get_height() < 1000


@pytest.mark.parametrize("link", ["lab=kitchen", "lab=compare&depth=-1", "lab=compare&use=magic"])
def test_a_broken_link_opens_the_menu(link):
    assert "That link can’t be opened" in Player(link).text


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
def test_the_longest_figures_fit(size):
    player = Player("lab=compare&board=qubic&depth=end&use=all", size=size)
    check_page(player)
    player.press("Run")
    stopped = Run(None, None, 20_000_000, 10_000_000, 10_000_000, 100, False)
    player.hear("result", Compared((stopped,) * 6, None))
    check_page(player)


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
def test_controls_fit_whatever_is_pressed(size):
    wander(LATE, size, steps=12)
