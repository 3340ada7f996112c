import pytest

from qubic.engine.coach.analysis_values import MoveValue
from qubic.engine.play.scores import Estimate
from qubic.engine.rules.board import NAMED_BOARDS, Board
from qubic.engine.solve.proof import Proof, Value
from qubic.game.screens.analysis.heat_map import heats
from qubic.game.text import words
from qubic.game.view import BoardView
from tests.game.layout_checks import LEAST_SIZES, SIZES, check_page, controls, wander
from tests.game.player import Player

GAME = "page=analysis&board=tictactoe&moves=b2,b1,a1,c3"


def test_a_move_of_a_game_shows_its_values():
    player = Player(f"{GAME}&at=2")
    player.think()
    assert "X to move, and wins" in player.text
    assert "Try a1: win in 3" in player.text
    assert "a1, empty, win in 3" in [
        cell.label for row in player.host.page.grid.rows for cell in row
    ]


def test_trying_moves_keeps_the_game():
    player = Player(f"{GAME}&at=2")
    player.click("c1", "a3")
    player.press("More", "Share")
    assert player.host.copied == f"site#{GAME}&at=2&try=c1,a3"
    player = Player(player.host.fragment)
    assert "Trying move 4: O a3" in player.text
    player.press("Back to the game")
    player.keys(".")
    assert "Move 3 of 4" in player.text
    player.press("Play from here")
    assert player.link == "board=tictactoe&x=easy&o=human&moves=b2,b1,a1"


def test_a_position_is_set_up_by_hand():
    player = Player("page=analysis")
    player.press("Connect Four", "Set up")
    player.click("d6", "d6", "a6")
    assert player.control("Analyse").enabled
    player.press("Erase")
    player.click("d1")
    player.press("Place O")
    player.click("d6", "b6")
    player.press("O moves", "Analyse")
    link = "page=analysis&board=connect4&first=o&setup=x:a1,d1;o:b1,d2"
    assert player.host.fragment == link
    player = Player(link)
    assert "O to move" in player.text
    assert "As set up" in player.text


@pytest.mark.parametrize(
    ("keys", "reason"),
    [("at=5", "from 0 to 4"), ("at=²", "from 0 to 4"), ("try=b2", "taken"), ("setup=a3", "whose")],
)
def test_a_bad_link_gives_the_reason(keys, reason):
    assert reason in Player(f"{GAME}&{keys}").text


def pieces(player):
    cells = (cell.label.split(", ") for row in player.host.page.grid.rows for cell in row)
    return {name: owner for name, owner, *_ in cells if owner != "empty"}


def test_a_phone_reaches_every_move_and_the_key_under_more():
    player = Player(GAME, size=(390, 664))
    player.press("Previous move", "More", "Moves", "Move 2: O b1")
    assert player.host.fragment == f"{GAME}&at=2"
    player.press("First move")
    assert pieces(player) == {}
    player.press("Close", "More", "Key")
    assert "W3 wins in 3 moves" in player.text


def test_a_reload_keeps_a_set_up_that_no_game_reaches():
    player = Player("page=analysis&board=tictactoe")
    player.press("Set up", "O moves")
    player.click("a1", "b1", "c3")
    assert player.host.fragment == "page=analysis&edit=1&board=tictactoe&xs=a1,b1,c3&turn=o"
    player.reload()
    assert pieces(player) == {"a1": "X", "b1": "X", "c3": "X"}
    assert player.control("O moves").checked
    player.back()
    assert player.host.fragment == "page=analysis&board=tictactoe"


@pytest.mark.parametrize("close", [Player.back, lambda player: player.keys("Escape")])
def test_back_closes_set_up_and_its_pieces_wait(close):
    player = Player(f"{GAME}&at=1")
    player.press("Set up")
    player.click("a3")
    close(player)
    assert (player.host.fragment, pieces(player)) == (f"{GAME}&at=1", {"b2": "X"})
    player.press("Set up")
    assert pieces(player) == {"b2": "X", "a3": "O"}
    player.press("Analyse", "Back", "Clear")
    assert pieces(player) == {}


def test_clear_keeps_the_turn_and_can_be_taken_back():
    player = Player("page=analysis&edit=1&board=tictactoe&xs=a1&os=b2&turn=o", size=(390, 664))
    player.double_tap("Clear")
    assert pieces(player) == {} and player.control("O moves").checked
    player.press("Undo")
    assert pieces(player) == {"a1": "X", "b2": "O"}
    player.press("Clear")
    player.click("c3")
    player.press("Clear", "Undo")
    assert pieces(player) == {"c3": "O"}


def test_a_first_tap_tells_a_moves_value():
    player = Player("page=analysis&moves=1a1,2a1,1b1,2b1,1c1", size=(390, 664), touch=True)
    player.think(nodes=300)
    assert "O must block X’s row with 1d1" in player.host.status
    player.click("4d4", touch=True)
    assert "Tap again to try 4d4: loss in 1" in player.text


@pytest.mark.parametrize("board", ["qubic", "connect4", "score4", "gomoku"])
def test_the_best_line_is_drawn_and_can_be_hidden(board):
    player = Player(f"page=analysis&board={board}", size=(390, 664))
    player.think(nodes=2000)
    pictures = []
    for _ in range(3):
        pictures.append(player.surface.get_buffer().raw)
        player.keys("l")
        player.wait()
    assert pictures[0] == pictures[2] != pictures[1]


def test_the_nearer_an_estimate_is_to_the_best_the_warmer_it_is():
    values = [MoveValue(cell, Estimate(100 - 10 * cell)) for cell in range(40)]
    *estimates, lost = heats([*values, MoveValue(40, Estimate(), Proof(Value.LOSS, 2))])
    warmths = [each.warmth for each in estimates]
    assert warmths == sorted(warmths, reverse=True) and (warmths[0], warmths[20]) == (1, 0)
    assert lost.verdict == "loss" and {each.verdict for each in estimates} == {"estimate"}


def test_the_best_of_proved_moves_stands_out():
    def warmths(value, *plies):
        values = [MoveValue(0, Estimate(), Proof(value, each)) for each in plies]
        return [each.warmth for each in heats(values)]

    assert warmths(Value.LOSS, 16, 2, 2) == warmths(Value.WIN, 1, 5, 9) == [1, 0, 0]
    assert warmths(Value.LOSS, 2, 2) == [0, 0]


@pytest.mark.parametrize(
    "keys",
    [
        "gomoku&moves=h8,h9,i8,g8,i9,i7",
        "qubic&moves=1a1,2b2,4d4,3c2,1d1,2c3",
        "score4&moves=a1,d4,a4,b2,a1,d1",
    ],
)
def test_a_phone_labels_the_best_move_and_writes_once_on_a_cell(keys, monkeypatch):
    scenes = []
    monkeypatch.setattr(BoardView, "show", lambda _, scene, *rest, **more: scenes.append(scene))
    Player(f"page=analysis&board={keys}", size=(390, 664)).think(nodes=2000)
    ring, *marks = scenes[-1].marks
    written = [mark.cell for mark in marks if mark.text]
    labelled = [mark.cell for mark in marks if mark.text and mark.heat]
    assert labelled[0] == ring.cell and len(labelled) <= 3
    assert len(written) == len(set(written))


@pytest.mark.parametrize(
    ("keys", "cell", "after"),
    [
        ("connect4&moves=4,4,4", "d1", {"d1": "O", "d2": "X"}),
        ("connect4&moves=4,4,4", "d2", {"d1": "X", "d2": "X"}),
        ("connect4&moves=4,4,4", "d6", {"d1": "X", "d2": "O"}),
        ("score4&moves=a1,a1", "1a1", {"1a1": "O"}),
    ],
)
def test_erase_takes_the_chosen_piece_and_those_above_drop(keys, cell, after):
    player = Player(f"page=analysis&board={keys}")
    player.press("Set up", "Erase")
    player.click(cell)
    assert pieces(player) == after


def test_the_pieces_wait_after_a_reload_too():
    player = Player(f"{GAME}&at=1")
    player.press("Set up", "X moves")
    player.click("a3")
    player.reload()
    player.keys("Escape")
    assert pieces(player) == {"b2": "X"}
    player.press("Set up")
    assert pieces(player) == {"b2": "X", "a3": "O"} and player.control("X moves").checked
    player.keys("Escape", ".")
    player.press("Set up")
    assert pieces(player) == {"b2": "X", "b1": "O"}


def test_the_pieces_wait_when_escape_leaves_a_link_for_home():
    player = Player("page=analysis&edit=1&board=tictactoe&xs=a1")
    player.click("b2")
    player.keys("Escape")
    player.load("page=analysis&board=tictactoe")
    player.press("Set up")
    assert pieces(player) == {"a1": "X", "b2": "X"}


@pytest.mark.parametrize("reloaded", [False, True])
def test_forward_returns_to_the_pieces(reloaded):
    player = Player(f"{GAME}&at=1")
    player.press("Set up", "X moves")
    player.click("a3")
    entry = player.host.history.current
    player.back()
    if reloaded:
        player.reload()
    player.load(entry.fragment)
    assert pieces(player) == {"b2": "X", "a3": "O"} and player.control("X moves").checked


def test_an_uneven_set_up_is_analysed_and_has_no_moves_to_step_through():
    player = Player("page=analysis&edit=1&board=tictactoe&xs=a1,b3,c2&turn=o")
    player.press("Analyse")
    player.think()
    assert "O to move, and loses" in player.text
    assert "Move 1" not in player.text
    player.click("b2")
    assert "Move 1: O b2" in player.text


def test_a_set_up_with_a_line_opens_as_won():
    player = Player("page=analysis&edit=1&board=tictactoe&xs=a1,b2,c3&turn=x")
    player.press("Analyse")
    assert "X has won" in player.text and not player.control("Play from here").enabled


@pytest.mark.parametrize("side", "XO")
def test_the_chosen_side_moves_whatever_the_pieces(side):
    player = Player("page=analysis&edit=1&board=tictactoe")
    player.press(f"{side} moves")
    for brush, cell in [("X", "a1"), ("O", "b2"), ("O", "c2"), ("O", "a3"), ("O", "b1")]:
        player.press(f"Place {brush}")
        player.click(cell)
        player.reload()
        assert player.control(f"{side} moves").checked
        assert player.control("X moves").enabled and player.control("O moves").enabled
    player.press("Analyse")
    player.reload()
    assert f"{side} to move" in player.text and "As set up" in player.text
    assert len(pieces(player)) == 5


@pytest.mark.parametrize(
    ("board", "brush", "cell", "prompt", "after"),
    [
        ("qubic", "Place O", "2b2", "Tap again to place O on 2b2", {"1a1": "X", "2b2": "O"}),
        ("qubic", "Place O", "1a1", "Tap again to place O on 1a1", {"1a1": "O"}),
        ("qubic", "Place X", "1a1", "Tap again to erase 1a1", {}),
        ("qubic", "Erase", "1a1", "Tap again to erase 1a1", {}),
        ("score4", "Erase", "1a1", "Tap again to erase 1a1", {}),
        ("qubic", "Erase", "2b2", "Tap a piece to erase it.", {"1a1": "X"}),
    ],
)
def test_a_first_tap_on_a_cube_says_what_a_second_does(board, brush, cell, prompt, after):
    player = Player(f"page=analysis&edit=1&board={board}&xs=1a1", size=(390, 664), touch=True)
    player.press(brush)
    player.click(cell, touch=True)
    assert prompt in player.text and player.host.status == prompt
    assert pieces(player) == {"1a1": "X"}
    player.click(cell, touch=True)
    assert pieces(player) == after


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("turn=z", "x or o"),
        ("xs=a1&os=a1", "a1 twice"),
        ("xs=z9", "z9"),
        ("xs=a2", "nothing under"),
    ],
)
def test_a_bad_set_up_gives_the_reason(keys, reason):
    player = Player(f"page=analysis&edit=1&board=connect4&{keys}")
    player.wait()
    assert reason in player.text


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
def test_the_chooser_offers_any_number_of_boards(size, monkeypatch):
    for width in range(4, 18):
        monkeypatch.setitem(NAMED_BOARDS, f"strip{width}", Board(width, 3, 1, 3, False))
    player, offered = Player("page=analysis", size=size), set()
    while True:
        check_page(player)
        usable = {each.label for each in controls(player) if each.enabled}
        offered |= usable
        if "Next page" not in usable:
            break
        player.press("Next page")
    assert offered >= {words.board_title(board) for board in NAMED_BOARDS.values()}


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
@pytest.mark.parametrize(
    "keys",
    [
        "",
        "board=qubic&moves=1a1&try=2b2,3c3,4d4,1b1",
        "board=3x3&moves=a1,b1,a2,b2,a3",
    ],
)
def test_everything_fits(keys, size):
    wander(f"page=analysis&{keys}", size, steps=10, nodes=100)


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
def test_set_up_fits(size):
    wander("page=analysis&edit=1&board=connect4&xs=a1,b1,c1", size, steps=10)


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
@pytest.mark.parametrize("keys", ["edit=1&xs=1a1,1a2,1a3", "moves=1a1"])
def test_prompts_notices_and_sheets_leave_the_board_still(keys, size):
    player = Player(f"page=analysis&{keys}", size=size)
    box = player.host.page.grid.rows[0][0].box
    for act in (
        lambda: player.click("2b2", touch=True),
        lambda: player.press("More"),
        lambda: player.press("View"),
        lambda: player.keys("m"),
    ):
        check_page(player)
        act()
        assert player.host.page.grid.rows[0][0].box == box
    check_page(player)
