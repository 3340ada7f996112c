import pytest

from qubic.engine.budget import Limits
from qubic.engine.coach.review_verdicts import Standing, summary
from qubic.engine.notation.moves import parse_board, parse_position
from qubic.engine.rules.position import Position
from qubic.engine.service.jobs.review import Review
from qubic.engine.service.jobs.solve import Solve
from qubic.engine.service.server import Service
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


def test_it_opens_on_the_lesson_and_tries_again_before_it():
    player = reviewed()
    assert player.link == f"{LOST}&at=2"
    assert "O lost at move 2." in player.text
    assert "Move 2: O played b1. You allowed a run of threats." in player.host.said[-1]
    player.press("Try again")
    assert player.link == "board=tictactoe&x=hard&o=human&moves=b2"
    assert "Aim: stop X’s run of threats" in player.text


def test_a_missed_block_is_named_before_the_engine_answers_and_even_in_a_lost_game():
    player = Player("page=review&moves=1d4,2c3,4a4,2c2,3b4,2c4,4d1,2c1", size=(390, 664))
    assert "Why you lost" in player.text and "You missed this column" in player.text
    assert "O had three on it. 2c1 would have blocked it." in player.text
    player = reviewed("page=review&board=tictactoe&x=hard&o=human&moves=b2,b1,a1,a2,c3")
    assert "You missed this diagonal" in player.text and "it was already lost" in player.text
    player.press("Earlier mistake")
    assert "Move 2" in player.host.said[-1]
    player.press("Later mistake")
    assert "c3 would have blocked it" in player.host.said[-1]


def test_a_block_that_would_not_have_helped_is_taught_and_said_to_be_too_late():
    player = Player("page=review&board=connect4&moves=3,4,3,3,4,3,3,4,4,6,6,7,7,5")
    assert "Column 5 would have blocked it." in player.text
    assert "But O had a second win on top of it" in player.text


def test_try_again_waits_for_the_engine_and_goes_back_to_where_there_is_a_chance():
    player = Player("page=review&board=tictactoe&x=hard&o=human&moves=b2,b1,a1,a2,c3")
    player.press("Try again")
    assert "page=review" in player.link
    player.think(nodes=5_000)
    assert player.link == "board=tictactoe&x=hard&o=human&moves=b2"
    assert "Move 4 was too late, so this is move 2. Aim:" in player.text


def test_try_again_never_starts_in_a_proved_loss():
    player = reviewed("page=review&moves=1a4,2b3,4a4,3b3,2a4,3a4,1b3,2c3,2d3,3c2,1d4,3d1")
    player.press("Try again")
    start = parse_position(parse_board("qubic"), " ".join(player.moves))
    assert Service().run(Solve(start, Limits(nodes=20_000))).proof.value is not Value.LOSS
    assert "Aim:" in player.text


def test_after_a_game_that_was_lost_from_the_start_the_sides_change_places():
    player = reviewed("page=review&board=3x3x3&x=hard&o=human&moves=2b2,1a1,1a2,3c3,3c2")
    player.press("Try again")
    assert player.link == "board=3x3x3&x=hard&o=human&first=o"
    assert "now you start" in player.text


def test_against_a_level_that_slips_the_lesson_itself_is_tried_again_and_said_to_be_lost():
    player = reviewed("page=review&board=connect4&moves=1,4,2,4,1,4,3,4")
    player.press("Try again")
    assert player.moves == list("142414")
    assert "Aim: block O’s line, and play on. Only a slip by O can save you." in player.text


def test_a_run_of_threats_is_played_out_and_ends_back_at_the_lesson():
    player = reviewed()
    player.press("Show me")
    assert "1 of 3" in player.text and "so O must block with" in player.text
    player.press("Go on", "Go on")
    assert "and finishes this" in player.text
    player.press("Done")
    assert "You allowed a run of threats" in player.text


@pytest.mark.parametrize(
    ("game", "said"),
    [
        ("board=connect4&result=o&moves=4,1,4,1,4,2", "too soon. Playing column 4 would have led"),
        ("board=gomoku&result=o&moves=h8,h9", "You resigned. No forced loss is proved"),
        ("board=tictactoe&moves=b2,a1,c1,a3,a2,c2,b1,b3,c3", "No mistake of yours was found"),
        ("board=connect4&setup=x:a1,a2;o:c1,d1,e1&turn=x&moves=2,6", "X was lost from the start"),
        (
            "board=connect4&moves=444444355553573666333566121161771177722",
            "O had to play under your winning cell, and column 2 finished this diagonal.",
        ),
    ],
)
def test_other_endings_are_told_as_they_were(game, said):
    assert said in reviewed(f"page=review&{game}").host.said[-1]


def test_a_won_game_shows_the_best_moment_and_the_win_that_was_missed():
    player = reviewed("page=review&board=5x4-gravity&moves=2,2,3,3,4,5,4,4,1", size=(390, 664))
    assert "How you won" in player.text and "You missed a win at move 7." in player.text
    player.press("Earlier mistake")
    assert "You had three on this row. Column 1 would have won." in player.text
    player = reviewed("page=review&board=tictactoe&moves=b2,b1,a1,c3,a3,a2,c1")
    assert "You found a run of threats" in player.text and player.link.endswith("at=3")


def test_two_people_hear_of_both_sides_and_try_again_against_the_computer():
    player = reviewed("page=review&board=tictactoe&x=human&o=human&moves=a1,b2,a2,a3,c3,c2")
    assert "O missed a win" in player.text and "c1 would have won." in player.text
    player.press("Earlier mistake")
    assert "X missed this diagonal" in player.text
    player.press("Later mistake", "Try again")
    assert player.link == "board=tictactoe&x=easy&o=human&moves=a1,b2,a2,a3,c3"
    assert "Aim: finish your line." in player.text


def test_a_resigned_game_has_a_lesson_and_a_friends_game_speaks_to_its_seat():
    player = reviewed("page=review&board=tictactoe&seat=o&result=x&moves=b2,b1")
    assert "You allowed a run of threats" in player.text


def test_keys_the_graph_and_the_pieces_step_through_the_moves():
    player = reviewed()
    player.keys("ArrowRight")
    assert "Move 3:" in player.host.said[-1]
    player.keys("End", "ArrowRight")
    assert "Move 7: X’s c1 wins the game." in player.host.said[-1]
    player.click("c3")
    assert "Move 4:" in player.host.said[-1]
    [graph] = [element.box for element in player.host.page.elements if element.id == "graph"]
    player.app.handle(events.Pointer("down", graph.x + 2, graph.centre[1]))
    assert "The empty board. It is a draw" in player.text


def test_analyse_opens_just_before_the_mistake():
    player = reviewed()
    player.press("More", "Analyse")
    assert "page=analysis" in player.link and "at=1" in player.link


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
    assert "Move 7:" in player.host.said[-1]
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
    assert "Move 4:" in player.host.said[-1]


def test_an_unfinished_review_stays_at_the_move_that_was_analysed():
    player = Player(LOST)
    player.press("More", "Analyse", "Back")
    player.think(nodes=5_000)
    assert "O lost at move 2." in player.text and "Move 7:" in player.host.said[-1]


@pytest.mark.parametrize(("key", "shown"), [("ArrowRight", "Move 3:"), ("Home", "The empty board")])
def test_a_reload_keeps_the_move_shown(key, shown):
    player = reviewed()
    player.keys(key)
    player.reload()
    player.think(nodes=5_000)
    assert shown in player.host.said[-1]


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
