import json
import re
import time

import pytest

from qubic.engine.coach.puzzles import BOARDS, GRADES, collection, find_puzzle
from qubic.game.host import Shared, UpdateReady
from qubic.game.model.daily import Daily
from tests.game.layout_checks import LEAST_SIZES, SIZES, check_page
from tests.game.player import Player
from tests.game.screens.test_puzzles import mistake, play, solution

MONDAY = 20_815
DAILY = "page=puzzles&puzzle=daily"


@pytest.fixture
def set_day(monkeypatch):
    def set_day(day):
        noon = day * 86_400 + 43_200
        monkeypatch.setattr(time, "time", lambda: noon - time.localtime(noon).tm_gmtoff)

    set_day(MONDAY)
    return set_day


def teaser(storage):
    return Player("", storage).control("Daily puzzle").hint


@pytest.mark.parametrize("board", BOARDS)
def test_a_week_gets_harder_and_none_returns_early(board):
    assert time.gmtime(MONDAY * 86_400).tm_wday == 0
    weeks = 52 if board == "qubic" else 10
    puzzles = [Daily(MONDAY + day, board).puzzle() for day in range(7 * weeks)]
    assert [GRADES.index(puzzle.grade) for puzzle in puzzles] == [0, 0, 1, 1, 2, 2, 3] * weeks
    assert len({puzzle for puzzle in puzzles if puzzle.board == board}) == len(puzzles)


def test_the_streak_grows_on_any_board_and_ends_with_a_day_missed(set_day):
    storage = {}
    assert teaser(storage) == "Qubic · Easy"
    for day, board in ((MONDAY, "score4"), (MONDAY + 1, "connect4")):
        set_day(day)
        play(Player(f"{DAILY}&board={board}", storage), *solution(Daily(day, board).puzzle()))
    assert "2-day streak. Come back tomorrow!" in Player(DAILY, storage).text
    set_day(MONDAY + 2)
    assert teaser(storage) == "Medium · 2-day streak"
    set_day(MONDAY + 3)
    assert teaser(storage) == "Qubic · Medium"


def test_the_result_counts_tries_across_a_reload_and_gives_nothing_away(set_day):
    player, puzzle = Player(DAILY), Daily(MONDAY, "connect4").puzzle()
    player.press("Board: Qubic", "Connect Four")
    play(player, mistake(puzzle))
    player.reload()
    assert "Share result" not in player.text
    set_day(MONDAY + 1)
    play(player, *solution(puzzle))
    player.press("Share result")
    sentence, link = player.host.shared
    assert sentence.splitlines() == [
        "Connect Four daily puzzle · 28 Dec 2026 · Easy",
        "🟥🟩 Solved in 2 tries. 1-day streak.",
    ]
    assert link.endswith(f"{DAILY}&board=connect4")
    player.send(Shared("copied"))
    assert player.host.status.startswith("Result copied.")
    set_day(MONDAY)
    assert teaser(player.host.storage) == "Solved · 1-day streak"


def test_a_seen_answer_earns_no_streak_after_a_reload(set_day):
    player = Player(f"{DAILY}&board=connect4")
    player.press("Show the answer")
    player.think()
    player.reload()
    play(player, *solution(Daily(MONDAY, "connect4").puzzle()))
    assert "It doesn’t count" in player.text
    assert not re.search(r"\d-day", player.text + teaser(player.host.storage))


def test_the_puzzle_itself_is_shared_by_its_own_id():
    player = Player(DAILY)
    player.press("More", "Share")
    assert "Daily puzzle" in player.text
    assert find_puzzle(player.host.copied.rpartition("=")[2]) in collection()


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
def test_the_wordiest_day_fits(size, set_day):
    set_day(sunday := MONDAY + 6)
    days = {f"{sunday - back} connect4": "xxhs" for back in range(1000)}
    storage = {"training": json.dumps({"version": 2, "days": days})}
    check_page(Player("", storage, size))
    player = Player(f"{DAILY}&board=connect4", storage, size)
    assert "Connect Four · Very hard · Solved" in player.text
    player.send(UpdateReady())
    player.wait(10)
    check_page(player)
    player.press("More")
    check_page(player)


def test_a_day_that_was_given_up_still_has_its_answer(set_day):
    player = Player(f"{DAILY}&board=connect4")
    for _ in range(2):
        player.press("Show the answer")
        player.think()
        assert "The answer: " in player.text
        player.reload()


def test_the_streak_is_announced_and_back_returns_from_next(set_day):
    player = Player(link := f"{DAILY}&board=connect4", size=(390, 664))
    play(player, *solution(Daily(MONDAY, "connect4").puzzle()))
    assert player.host.status.endswith("1-day streak. Come back tomorrow!")
    player.press("Next", "Next", "Back")
    assert player.host.fragment == link
    assert "1-day streak" in player.host.status


def test_home_turns_to_the_next_day_at_midnight(set_day):
    set_day(MONDAY + 1)
    player = Player()
    player.wait()
    assert player.app.idle_for() == 43_200
    set_day(MONDAY + 2)
    player.wait(43_200)
    assert player.control("Daily puzzle").hint == "Qubic · Medium"
