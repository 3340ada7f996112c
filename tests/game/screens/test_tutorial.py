import re

import pytest

from qubic.engine.coach.exercise import Refusal
from qubic.engine.coach.tutor import Tutor
from qubic.engine.notation.setup import parse_setup
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.rules.position import Side
from qubic.game import host as events
from qubic.game.screens.tutorial.lessons import COURSES, course
from qubic.game.screens.tutorial.links import COURSE_BOARDS
from qubic.game.text import common, home, tutorial
from tests.game.layout_checks import LEAST_SIZES, SIZES, check_page, wander
from tests.game.player import Player
from tests.released.pages import pieces

PHONE = (390, 664)


def shown_cell(player):
    """The name of a cell to click, for the move that Show me gives."""
    player.press("Show me")
    *kind, place = re.fullmatch(r"Play (.*)\.", player.host.status)[1].split()
    if kind == ["column"]:
        return f"{'abcdefg'[int(place) - 1]}6"
    return f"4{place}" if kind else place


def solve(player):
    for _ in range(8):
        check_page(player)
        assert "Read on" not in player.text
        if "Well done" in player.text:
            return
        player.send(events.CellActivated(shown_cell(player)))
    raise AssertionError(player.text)


@pytest.mark.parametrize(
    ("board", "size"),
    [("qubic", size) for size in SIZES + LEAST_SIZES]
    + [(board, size) for board in list(COURSES)[1:] for size in (SIZES[0], LEAST_SIZES[1])],
    ids=str,
)
def test_a_course_can_be_followed_to_a_game_on_its_board(board, size):
    player = Player(f"page=tutorial&board={board}", size=size)
    for onward in ["Next"] * (len(COURSES[board]) - 1) + ["Play a game"]:
        solve(player)
        player.press(onward)
    assert player.link == f"board={board}&x=human&o=easy"


def test_the_drill_counts_what_was_spotted_at_the_first_try():
    player = Player("page=tutorial&drill=1", size=SIZES[0])
    first = player.host.page.grid.rows
    for number in range(1, 7):
        assert f"Round {number} of 6" in player.text
        assert player.host.fragment == "page=tutorial&drill=1"
        if number == 2:
            solve(player)
        elif number != 3:
            setup = " ".join(f"{side}:{name}" for name, side in pieces(player).items())
            position = parse_setup(NAMED_BOARDS["qubic"], setup)
            [gap] = position.threats(Side.X) + position.threats(Side.O)
            player.send(events.CellActivated(position.board.cell_name(gap)))
        check_page(player)
        if number < 6:
            player.press("Skip" if number == 3 else "Next")
    assert "You spotted 4 of 6 at the first try." in player.text
    player.press("Again")
    assert "Round 1 of 6" in player.text
    assert player.host.page.grid.rows != first


@pytest.mark.parametrize("size", [SIZES[0], *LEAST_SIZES], ids=str)
def test_every_course_and_the_drill_are_reached_from_the_page(size):
    player = Player("page=tutorial", size=size)
    for name, keys in [
        ("Connect Four", "board=connect4&lesson=1"),
        ("Line drill", "drill=1"),
        ("Score Four", "board=score4&lesson=1"),
        ("Gomoku", "board=gomoku&lesson=1"),
        ("Qubic", "lesson=1"),
    ]:
        player.press("More", "Courses")
        check_page(player)
        player.press(name)
        assert player.host.fragment == f"page=tutorial&{keys}"


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("lesson=7", "from 1 to 6"),
        ("board=gomoku&lesson=4", "from 1 to 3"),
        ("board=5x5", "only on qubic, connect4, score4 and gomoku"),
        ("board=chess", "chess"),
        ("drill=2", "drill=1"),
        ("drill=1&board=gomoku", "played on Qubic"),
    ],
)
def test_a_broken_link_is_explained(keys, reason):
    assert reason in Player(f"page=tutorial&{keys}").text


@pytest.mark.parametrize(
    ("keys", "cell", "reason"),
    [
        ("lesson=1", "1b1", "doesn’t finish"),
        ("lesson=1", "1a1", "taken"),
        ("lesson=4", "1b1", "only four lines"),
        ("lesson=5", "1c3", "That can still win, but another move makes two threats at once."),
        ("lesson=6", "3a3", "doesn’t threaten to win next move"),
        ("board=connect4&lesson=2", "f3", "O would play column 6 and finish a row."),
        ("board=connect4&lesson=4", "f5", "That threat is in row 6, an even one."),
        ("board=gomoku&lesson=2", "h6", "O would play h11, with two ways to win."),
    ],
)
def test_a_wrong_move_is_explained_and_not_played(keys, cell, reason):
    player = Player(f"page=tutorial&{keys}", size=SIZES[0])
    before = player.host.page.grid.rows
    player.click(cell)
    assert reason in player.host.status
    assert "Read on" not in player.text
    assert player.host.page.grid.rows == before


@pytest.mark.parametrize("board", COURSES)
def test_every_refusal_fits_a_small_phone(board):
    for number, lesson in enumerate(course(board), 1):
        start = lesson.exercise.start
        tutor = Tutor(lesson.exercise.goal, start)
        answers = (tutor.answer(start, cell) for cell in start.legal_moves())
        faults = {each.fault: each.cell for each in answers if isinstance(each, Refusal)}
        player = Player(f"page=tutorial&board={board}&lesson={number}", size=SIZES[0])
        for cell in faults.values():
            player.send(events.CellActivated(start.board.cell_name(cell)))
            check_page(player)
            assert "Read on" not in player.text, player.host.status


def test_a_three_that_ends_the_attack_is_refused():
    player = Player("page=tutorial&lesson=6")
    player.click("1b1", "1a2", "1c3")
    assert "and you would have no win by threats" in player.host.status


def test_a_first_tap_asks_for_another_and_then_the_task_comes_back():
    player = Player("page=tutorial", size=PHONE, touch=True)
    task = player.text
    assert "Play the marked cell, 2d2." in task
    player.click("1b1", touch=True)
    assert "Tap again to play 1b1" in player.text
    player.click("1b1", touch=True)
    assert "Play the marked cell, 2d2." in player.text
    player.wait(10)
    assert player.text == task
    player.click("2d2", touch=True)
    player.press("Show me")
    assert "Play 2d2." in player.text


@pytest.mark.parametrize("size", [PHONE, (1280, 720)], ids=str)
def test_a_double_tap_on_next_opens_only_the_next_lesson(size):
    player = Player("page=tutorial", size=size)
    player.click("2d2")
    player.double_tap("Next")
    assert player.host.fragment == "page=tutorial&lesson=2"
    player.double_tap("Skip")
    assert player.host.fragment == "page=tutorial&lesson=3"


def test_back_leaves_the_tutorial_from_any_lesson():
    player = Player("page=learn")
    player.press("Tutorial", "Skip", "The double threat", "More", "Previous")
    player.reload()
    assert "Lesson 4 of 6" in player.text
    player.keys("Escape")
    assert player.host.fragment == "page=learn"


def test_a_cell_is_as_tall_as_in_a_game():
    lesson, game = (Player(link, size=PHONE) for link in ("page=tutorial", "board=qubic"))
    assert lesson.host.page.grid.rows[0][0].box == game.host.page.grid.rows[0][0].box


@pytest.mark.parametrize("button", [common.PLAY, home.TUTORIAL_OFFER])
def test_the_tutorial_is_offered_once(button):
    storage = {}
    Player(storage=storage).press(button)
    assert home.TUTORIAL_OFFER not in Player(storage=storage).text


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
def test_wandering(size):
    wander("page=tutorial", size, steps=15)


@pytest.mark.parametrize("size", [PHONE, *LEAST_SIZES], ids=str)
def test_learn_lists_every_course_and_the_drill(size):
    assert tuple(COURSES) == COURSE_BOARDS
    player = Player("page=learn", size=size)
    check_page(player)
    for title in (
        "Qubic course",
        "Connect Four course",
        "Score Four course",
        "Gomoku course",
        "Line drill",
    ):
        player.press(title)
        assert f"{title.removesuffix(' course')} · " in player.text
        player.press("Back")


@pytest.mark.parametrize("way", [("Learn", "Tutorial"), (home.TUTORIAL_OFFER,)])
@pytest.mark.parametrize(("board", "title"), [("gomoku", "Gomoku"), ("tictactoe", "Qubic")])
def test_the_tutorial_is_the_chosen_boards_if_it_has_one(way, board, title):
    player = Player(storage={"settings": f'{{"version": 1, "board": "{board}"}}'})
    player.press(*way)
    assert f"{title} · Lesson 1" in player.text


def test_the_drills_praise_fits_the_score():
    openings = [tutorial.drill_score(spotted, 6).split()[0] for spotted in range(7)]
    assert openings == ["None", "You", "You", "You", "Well", "Well", "Perfect!"]
