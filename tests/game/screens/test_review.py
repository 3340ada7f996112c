import pytest

from qubic.engine.coach.review_verdicts import Standing, summary
from qubic.engine.notation.moves import parse_board
from qubic.engine.rules.position import Position
from qubic.engine.service.jobs.review import Review
from qubic.engine.solve.proof import Proof, Value
from qubic.game import host as events
from qubic.game.text.review import summary_words
from qubic.game.ui.pen import Pen
from tests.game.layout_checks import LEAST_SIZES, SIZES, check_page, wander
from tests.game.player import Player

LOST = "page=review&board=tictactoe&x=hard&o=human&moves=b2,b1,a1,c3,a3,a2,c1"


def reviewed(link=LOST, **options):
    player = Player(link, **options)
    player.think(nodes=5_000)
    return player


def test_it_opens_at_the_losing_move_and_tries_again_before_it():
    player = reviewed()
    assert player.link == f"{LOST}&at=2"
    assert "O lost at move 2." in player.text
    assert "Move 2: O’s b1 loses." in player.host.said[-1]
    assert "holds the draw (ringed). Shown: X wins by playing" in player.text
    player.press("Better move")
    assert "Shown: O plays" in player.text
    player.press("Try again from here")
    assert player.link == "board=tictactoe&x=hard&o=human&moves=b2"


def test_a_missed_win_is_shown_and_two_people_try_again_against_the_computer():
    player = reviewed("page=review&board=tictactoe&x=human&o=human&moves=a1,b2,a2,a3,c3,c2")
    player.keys("Home")
    player.press("Next mistake", "Next mistake")
    assert "Move 6: O’s c2 misses a win" in player.text
    assert "O wins by playing c1." in player.text
    player.press("Try again from here")
    assert player.link == "board=tictactoe&x=hard&o=human&moves=a1,b2,a2,a3,c3"


def test_keys_the_graph_and_the_pieces_step_through_the_moves():
    player = reviewed()
    player.keys("ArrowRight")
    assert "Move 3:" in player.text
    player.keys("End", "ArrowRight")
    assert "Move 7: X’s c1 wins the game." in player.text
    player.click("c3")
    assert "Move 4:" in player.text
    [graph] = [element.box for element in player.host.page.elements if element.id == "graph"]
    player.app.handle(events.Pointer("down", graph.x + 2, graph.centre[1]))
    assert "The empty board. It is a draw" in player.text


def test_analyse_opens_the_shown_position():
    player = reviewed()
    player.press("Analyse")
    assert "page=analysis" in player.link
    assert player.moves == ["b2", "b1"]


def test_leaving_stops_the_engine():
    player = Player(LOST)
    assert isinstance(player.job, Review)
    player.press("Back")
    assert player.host.request is None


def test_a_link_without_moves_says_why():
    assert "at least one move" in Player("page=review&board=qubic").text


def test_a_finger_drags_along_the_graph():
    player = reviewed(size=(390, 664))
    [graph] = [element.box for element in player.host.page.elements if element.id == "graph"]
    player.send(events.Pointer("down", graph.x + 1, graph.centre[1], touch=True))
    player.send(events.Pointer("move", graph.right + 20, graph.y - 20, touch=True))
    player.wait(0.1)
    assert "Move 7:" in player.text
    player.send(events.Pointer("up", graph.right, graph.y, touch=True))
    player.wait(1)
    assert player.app.idle_for() is None


@pytest.mark.parametrize("reloaded", [False, True])
def test_back_from_analysis_returns_to_the_same_move(reloaded):
    player = reviewed()
    player.press("Next", "Next", "More", "Analyse")
    if reloaded:
        player.reload()
    player.press("Back")
    assert player.link == f"{LOST}&at=4"
    assert "Move 4:" in player.text


def test_an_unfinished_review_stays_at_the_move_that_was_analysed():
    player = Player(LOST)
    player.press("Analyse", "Back")
    player.think(nodes=5_000)
    assert "O lost at move 2." in player.text and "Move 7:" in player.text


@pytest.mark.parametrize(("key", "shown"), [("ArrowRight", "Move 3:"), ("Home", "The empty board")])
def test_a_reload_keeps_the_move_shown(key, shown):
    player = reviewed()
    player.keys(key)
    player.reload()
    player.think(nodes=5_000)
    assert shown in player.text


def test_a_link_to_a_move_that_was_not_played_says_why():
    assert "from 0 to 7" in Player(f"{LOST}&at=8").text


def test_the_list_numbers_moves_as_the_summary_does(monkeypatch):
    player, written, write = Player(LOST), [], Pen.text

    def note(pen, text, *rest, **options):
        written.append(text)
        write(pen, text, *rest, **options)

    monkeypatch.setattr(Pen, "text", note)
    player.think(nodes=5_000)
    assert "O lost at move 2." in written
    assert "1. b2 2. b1 3. a1 4. c3 5. a3 6. a2 7. c1" in " ".join(written)


def test_a_game_with_no_moves_has_no_loser():
    empty = Position(parse_board("connect4"))
    found = summary(empty, [Standing(Proof(Value.WIN))])
    assert (found.loser, summary_words(found)) == (None, "There are no moves to review.")


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
def test_the_board_holds_still_from_the_first_move_to_the_last(size):
    player = reviewed(size=size)
    boxes = set()
    for key in ["Home"] + ["ArrowRight"] * 7:
        player.keys(key)
        check_page(player)
        boxes.add(player.host.page.grid.rows[0][0].box)
    player.press("More")
    check_page(player)
    assert boxes == {player.host.page.grid.rows[0][0].box}


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
@pytest.mark.parametrize(
    "game", ["board=tictactoe&moves=a1,a2,c3,b3,c2,b1", "moves=1d4,2c3,4a4,2c2,3b4,2c4,4d1,2c1"]
)
def test_everything_fits(game, size):
    wander(f"page=review&{game}", size, steps=10, nodes=300)
