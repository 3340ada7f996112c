import pytest

from qubic.engine.notation.moves import parse_board, parse_position
from qubic.engine.rules.position import Side
from qubic.engine.service.call import Effort
from qubic.engine.service.jobs.move import Chosen
from qubic.game import host as events
from qubic.game.screens.play.hints import threat_marks
from tests.game.player import Player

CHANGE = "Against Easy, you start · Change"
FRIENDS = "board=tictactoe&x=human&o=human"


def test_a_first_game_is_one_click_away():
    player = Player()
    assert player.host.page.state == "menu"
    player.press("Play")
    assert player.link == "board=qubic&x=human&o=easy"
    assert player.host.page.state == "playing"


def test_an_instant_reply_waits_for_its_pause():
    player = Player("board=tictactoe&x=human&o=medium")
    player.click("b2")
    player.hear("result", Chosen(0, False, Effort(2, 9, 0.01)))
    player.wait(0.2)
    assert (player.moves, player.host.page.state) == (["b2"], "thinking")
    player.wait(0.5)
    assert (player.moves, player.host.page.state) == (["b2", "a1"], "playing")
    assert "Depth 2 · 9 nodes · 10 ms" in player.text


@pytest.mark.parametrize("button", ["Undo", "More,New game", "More,Home", "Back"])
def test_a_reply_to_an_abandoned_request_is_dropped(button):
    player = Player("board=qubic&x=human&o=hard")
    player.click("2b2")
    abandoned = player.host.request
    player.press(*button.split(","))
    assert player.host.request is None
    player.host.request = abandoned
    player.think()
    assert player.moves == []
    assert player.host.page.state != "thinking"


def test_undo_returns_to_the_players_turn_and_redo_restores():
    player = Player("board=connect4&x=easy&o=human&moves=4,3,4,3,5")
    player.press("Undo")
    assert player.moves == ["4", "3", "4"]
    player.press("Undo")
    assert not player.control("Undo").enabled
    player.press("More", "Redo", "Redo")
    assert player.moves == ["4", "3", "4", "3", "5"]


def test_rematch_swaps_the_starter_and_keeps_the_series():
    player = Player(FRIENDS + "&moves=a1,b1,a2,b2")
    player.click("a3")
    assert (player.host.page.winner, player.host.sounds) == ("x", ["win"])
    player.press("Rematch")
    assert player.link == FRIENDS + "&first=o&series=1-0-0"
    assert "Player X, playing X. Plays second. Games won: 1." in player.text
    assert "Player O, playing O. Your move. Games won: 0." in player.text


def test_the_end_offers_the_levels_on_either_side():
    player = Player("board=tictactoe&x=human&o=medium&moves=a1,b1,a2,b2,a3")
    assert player.control("Harder").hint == "Play Level 5"
    player.press("Harder")
    assert player.link == "board=tictactoe&x=human&o=level:5"
    player.load("board=tictactoe&x=level:5&o=human&moves=a1,b1,a2,b2,a3")
    player.press("Easier")
    assert player.link == "board=tictactoe&x=medium&o=human"


def test_two_computers_pause_and_step():
    player = Player("board=connect4&x=easy&o=medium")
    player.think()
    player.press("Pause")
    assert (len(player.moves), player.host.request) == (1, None)
    player.press("Step")
    player.think()
    assert (len(player.moves), player.host.request) == (2, None)
    player.press("Resume")
    assert player.host.page.state == "thinking"


def test_a_refused_move_says_why_and_keeps_the_turn_and_the_text():
    player = Player("board=qubic&x=human&o=human")
    player.type("297")
    assert "off the board" in player.host.said[-1]
    assert (player.moves, player.control("Type a move").value) == ([], "297")
    player.type(" 2B3 ")
    assert (player.moves, player.control("Type a move").value) == (["2b3"], "")


def test_looking_back_leaves_the_game_alone():
    player = Player(FRIENDS + "&moves=a1,b1,a2")
    player.press("More", "Moves", "First move", "Next move")
    labels = {cell.label for row in player.host.page.grid.rows for cell in row}
    assert {"a1, X, last move", "b1, empty"} <= labels
    player.click("c3")
    assert player.moves == ["a1", "b1", "a2"]
    player.click("c3")
    assert player.moves[-1] == "c3"


@pytest.mark.parametrize(
    ("board", "cell", "taps"), [("qubic", "2b3", 2), ("gomoku", "h8", 2), ("tictactoe", "b2", 1)]
)
def test_cubes_and_small_cells_take_two_taps(board, cell, taps):
    player = Player(f"board={board}&x=human&o=human", size=(390, 844))
    player.click(*[cell] * (taps - 1), touch=True)
    assert player.moves == []
    player.click(cell, touch=True)
    assert player.moves == [cell]


def test_an_engine_failure_is_shown_and_can_be_retried():
    player = Player("board=qubic&x=easy&o=human")
    failure = {"id": player.host.request["id"], "kind": "error"}
    player.app.handle(events.Answered(failure))
    player.wait()
    assert "keeps stopping" in player.host.said[-1]
    player.press("Try again")
    player.think()
    assert len(player.moves) == 1


def test_a_custom_board_is_kept_within_the_limits():
    player = Player()
    player.press(CHANGE, "Custom board", "Flat", *["Increase columns"] * 6, "Increase line length")
    player.press("Gravity", "Cube", "Use this board", "Play")
    assert player.link.startswith("board=8x4x8-k5-gravity&")


def test_an_error_does_not_follow_the_player_into_another_game():
    player = Player("board=qubic&x=human&o=human")
    player.type("zz")
    player.load(FRIENDS)
    player.wait()
    assert player.app.idle_for() is None


def test_a_win_under_gravity_is_given_in_columns():
    assert (
        "5 in a line: a row across columns 1 to 5." in Player("board=connect4&moves=112244553").text
    )


def test_a_classroom_agent_is_chosen_with_its_depth():
    player = Player()
    player.press(
        "Next board", CHANGE, "Minimax", "Decrease depth", "Alpha-beta", "O starts", "Play"
    )
    assert player.link == "board=tictactoe&x=human&o=alphabeta:2&first=o"
    player.think()
    assert "Depth 2 ·" in player.text


def test_threats_are_told_on_request():
    player = Player("board=connect4&x=human&o=human&moves=1,1,2,2,3,3")
    player.keys("t")
    assert (
        player.host.said[-1]
        == "X threatens column 4. O threatens column 4 in row 2 (not yet playable)."
    )


def test_a_declined_release_is_not_offered_again():
    player = Player()
    player.app.handle(events.UpdateReady())
    player.press("Later")
    player.app.handle(events.UpdateReady())
    assert "new version" not in player.text
    assert "(restarted)" not in player.host.said


def test_master_tells_of_its_proof_unless_asked_not_to():
    player = Player("board=tictactoe&x=master&o=human&moves=b2,b1")
    player.think(nodes=50_000)
    assert "Proved a win" in player.text
    assert "It has proved that it wins." in player.host.said[-1]
    player.press("More", "Options", "Proofs")
    assert "Proved" not in player.text
    player.press("Proofs", "Close", "Undo")
    assert "Proved" not in player.text


def test_the_menu_promises_only_what_is_proved_and_offers_the_challenge():
    player = Player()
    player.press("Previous board", "Previous board", CHANGE, "Master", "O starts")
    assert "Proved" not in player.text
    assert "Challenge" not in player.text
    player.press("Back", "Previous board", "Previous board", "Against Master, who starts · Change")
    assert "Proved to win whenever it starts" in player.text
    player.press("Challenge")
    assert player.link == "board=connect4&x=human&o=master"


def test_a_new_release_is_offered_under_more_and_leaves_the_board_alone():
    player = Player(FRIENDS, size=(390, 664))
    cells = player.host.page.grid
    player.send(events.UpdateReady())
    player.press("More", "Update")
    assert (player.host.page.grid, player.host.said[-1]) == (cells, "(restarted)")


def test_watching_shows_each_players_last_and_total_nodes_to_the_end():
    player = Player("board=tictactoe&x=minimax:2&o=alphabeta:2", size=(390, 664))
    spent = {"X": [], "O": []}
    while player.host.page.state != "over":
        side, cell = "XO"[len(player.moves) % 2], len(player.moves)
        spent[side].append(1000 + cell)
        player.hear("result", Chosen(cell, False, Effort(2, 1000 + cell, 0.01)))
        player.wait(1)
    for name, nodes in zip(("Minimax 2", "Alpha-beta 2"), spent.values(), strict=True):
        last, total = f"{nodes[-1]:,} nodes", f"{sum(nodes):,} nodes"
        assert f"{name}’s last search: Depth 2 · {last} · 10 ms. Total: {total}." in player.text


def test_a_cell_that_both_threaten_is_marked_for_both_with_the_mover_first():
    game = parse_position(parse_board("qubic"), "1a1 2d1 1b1 3d1 1c1 4d1")
    marks, lines = threat_marks(game)
    assert [(mark.cell, mark.side) for mark in marks] == [(3, Side.X), (3, Side.O)]
    assert len(lines) == 2


@pytest.mark.parametrize(("board", "cell", "taps"), [("connect4", "d1", 1), ("qubic", "2b2", 2)])
def test_a_double_or_triple_tap_makes_one_move(board, cell, taps):
    player = Player(f"board={board}&x=human&o=human", size=(390, 664))
    [spot] = [
        each.box.centre for row in player.host.page.grid.rows for each in row if each.name == cell
    ]
    for tap in range(taps + 1):
        player.send(events.Pointer("down", *spot, touch=True))
        player.send(events.Pointer("up", *spot, touch=True, repeat=tap > 0))
    assert len(player.moves) == 1


def test_a_double_tap_does_not_press_what_it_brought_up():
    player = Player(FRIENDS, size=(390, 664))
    player.double_tap("More")
    assert player.control("Close")


def test_a_chosen_view_survives_a_new_game_and_a_reload_until_it_is_reset():
    player = Player("board=qubic&x=human&o=human")

    def view():
        player.wait(1)
        return [cell.box.centre for row in player.host.page.grid.rows for cell in row]

    opening = view()
    player.keys("f")
    flat = view()
    player.press("More", "New game")
    assert view() == flat != opening
    player.reload()
    assert view() == flat
    player.keys("r")
    assert view() == opening
    player.reload()
    assert view() == opening


@pytest.mark.parametrize("size", [(390, 664), (768, 1024)], ids=str)
@pytest.mark.parametrize("board", ["qubic", "tictactoe", "connect4", "gomoku", "9x9-k5"])
def test_the_rules_say_how_many_taps_a_move_takes_here(board, size):
    player = Player(f"board={board}&x=human&o=human", size=size, touch=True)
    player.click(player.host.page.grid.cursor, touch=True)
    once = bool(player.moves)
    player.keys("?")
    assert ("tap it again" not in player.text) == once
    assert "click" not in player.text


def test_a_move_in_the_list_can_be_clicked():
    player = Player(FRIENDS + "&moves=a1,b1,a2")
    [box] = [each.box for each in player.host.page.elements if each.id == "moves"]
    for phase in ("down", "up"):
        player.send(events.Pointer(phase, box.x + 50, box.y + 10))
    assert "Move 1 of 3" in player.text
    player.keys("Escape")
    assert "Move 1 of 3" not in player.text
    assert player.moves == ["a1", "b1", "a2"]


@pytest.mark.parametrize("ask", [lambda p: p.press("Hint"), lambda p: p.keys("h")])
def test_a_hint_takes_the_place_of_a_first_tap(ask):
    player = Player("board=qubic&x=human&o=easy&moves=2b2,3b2", size=(390, 664), touch=True)
    player.click("3c3", touch=True)
    assert "Tap again to play 3c3" in player.text
    ask(player)
    assert "Tap again" not in player.text
    player.click("3c3", touch=True)
    assert player.moves == ["2b2", "3b2"]


def test_the_back_button_closes_more_before_it_leaves():
    player = Player(size=(390, 664))
    player.press("Play", "More", "Back")
    assert (player.host.page.state, player.control("Hint").enabled) == ("playing", True)
    player.press("Back")
    assert player.host.page.state == "menu"


def test_a_drag_that_shrinks_the_cube_offers_the_way_back():
    player = Player("board=qubic&x=human&o=easy", size=(390, 664), touch=True)
    opening = player.host.page.grid
    assert "Reset view" not in player.text
    for phase, x, y in (("down", 100, 300), ("move", 260, 380), ("up", 260, 380)):
        player.send(events.Pointer(phase, x, y, touch=True))
    player.wait(1)
    player.press("Reset view")
    player.wait(1)
    assert player.host.page.grid == opening
    assert "Reset view" not in player.text


def test_a_game_with_no_moves_has_nothing_to_look_back_at():
    player = Player(FRIENDS)
    player.keys(",")
    player.click("b2")
    assert player.moves == ["b2"]
