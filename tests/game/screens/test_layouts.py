"""Home, its pages and a game at every size: calm, whole, and with a board that stays put."""

import pygame
import pytest

from qubic.game import host as events
from qubic.game.ui.widgets import Canvas
from tests.game.layout_checks import LEAST_SIZES, SIZES, check_page, controls, wander
from tests.game.player import Player

EVERY_SIZE = pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
GAME = "board=qubic&x=human&o=montecarlo&moves=1a1,2a2,1d1,3b1,1a4,4c2,1d4,2d3"
STARTS = [
    "board=" + "x" * 200,
    "page=options",
    "page=custom",
    "page=friend",
    GAME,
    f"board=gomoku&seat=o&xname={'W' * 24}&oname={'M' * 24}&series=10-10-10&moves=h8",
    "board=19x19-k5&x=alphabeta:12&o=alphabeta:12",
    "board=connect4&x=human&o=hard&moves=112244553",
]
STILLS = [
    f"board=3x3&seat=o&xname={'W' * 24}&oname={'M' * 24}&result=o&moves=a1",
    f"board=3x3&seat=x&xname={'W' * 24}&oname={'M' * 24}&result=o&moves=a1",
    "",
    "page=learn",
    *(
        f"page=rules&board={name}"
        for name in ("qubic", "score4", "connect4", "3x3", "4x4", "gomoku")
    ),
    "board=3x3&x=montecarlo&o=montecarlo&moves=a1,b1,c1,b2,a2,c2,b3,a3,c3",
    "board=8x8x8-k5-gravity&x=human&o=human",
]


@EVERY_SIZE
@pytest.mark.parametrize("start", STARTS, ids=lambda start: start[:24])
def test_nothing_is_cut_or_overlaps_and_partial_redraws_match_whole_ones(start, size):
    wander(start, size, steps=12)


@EVERY_SIZE
@pytest.mark.parametrize("touch", [False, True])
def test_every_page_fits(size, touch):
    storage = {}
    Player(GAME, storage)
    player = Player("", storage, size, touch=touch)
    player.send(events.UpdateReady())
    for link in STILLS:
        player.load(link)
        check_page(player)


@EVERY_SIZE
def test_home_and_a_game_are_calm(size):
    for link in ("", GAME, "board=3x3&moves=a1,b1,a2,b2,a3"):
        assert len(controls(Player(link, size=size))) <= 14


def test_a_cell_is_24_pixels_tall_on_a_phone():
    rows = Player("board=qubic", size=(390, 664)).host.page.grid.rows
    assert min(cell.box.height for row in rows for cell in row) >= 24
    assert len({row[0].box.y for row in rows}) == len(rows)  # The layers are stacked.


@EVERY_SIZE
def test_the_board_stays_put_and_uncovered_from_the_first_move_to_the_end(size):
    player = Player("board=qubic&x=human&o=human", size=size)

    def places():
        check_page(player)  # Nothing overlaps the board.
        [board] = [box for widget, box in player.app.placed if isinstance(widget, Canvas)]
        return board, [cell.box for row in player.host.page.grid.rows for cell in row]

    start = places()
    steps = [
        lambda: player.click("1a1", "2a2", "1b1", "3b1", "1c1", "4c2"),
        lambda: player.click("1a1"),
        lambda: player.press("Hint"),
        lambda: player.think(nodes=500),
        lambda: player.press("Threats"),
        lambda: player.press("More"),
        lambda: player.press("Moves"),
        lambda: player.type("x" * 300),
        lambda: player.press(
            "Close", *(["Camera"] if size[0] > size[1] >= 540 else ["More", "View"])
        ),
        lambda: player.press("Close", "More", "Options"),
        lambda: player.click("1d1", touch=True),
        lambda: player.click("1d1", touch=True),
        lambda: player.press("More"),
    ]
    for step in steps:
        step()
        assert places() == start
    assert player.host.page.winner == "x"


def test_an_idle_board_draws_nothing():
    player = Player("board=qubic&x=human&o=easy")
    assert player.wait()
    assert player.app.idle_for() is None
    assert not player.wait(5)


def test_a_drag_draws_what_a_fresh_layout_would():
    player = Player("board=qubic&x=human&o=human")
    player.send(events.Pointer("down", 500, 300))
    for x in (520, 560):
        player.wait()
        player.send(events.Pointer("move", x, 300))
    assert player.wait()
    dragged = player.surface
    player.resize(1280, 720)
    player.wait()
    assert pygame.image.tobytes(dragged, "RGB") == pygame.image.tobytes(player.surface, "RGB")
