import json
import re
from types import SimpleNamespace

import pytest
from pygame.image import tobytes

from qubic.engine.coach.puzzle_task import Exercise
from qubic.engine.coach.puzzles import GRADES, collection, find_puzzle
from qubic.engine.notation.moves import cell_name, parse_cell
from qubic.engine.service.jobs.puzzle import JudgePuzzle
from qubic.engine.service.server import Service
from qubic.game.host import GRID, Focused
from tests.game.layout_checks import LEAST_SIZES, SIZES, check_page, wander
from tests.game.player import Player
from tests.game.screens.test_my_games import backed_up, paste
from tests.released.pages import address, pieces


def first(board, kind, length):
    return next(p for p in collection() if (p.board, p.kind, p.length) == (board, kind, length))


def verdicts(puzzle, position, left):
    return {
        cell: Service().run(JudgePuzzle(Exercise(position, puzzle.kind, left), (), cell))
        for cell in position.legal_moves()
    }


def solution(puzzle, pick=0):
    """The cells to click, taking the right move numbered `pick` at each step."""
    position, names = puzzle.position(), []
    for left in range(puzzle.length, 0, -1):
        right = [each for each in verdicts(puzzle, position, left).items() if each[1].correct]
        cell, result = right[pick]
        names.append(cell_name(position.board, cell))
        if not result.line:
            break
        position = position.play(cell)
        position = position.play(result.line[0])
    return names


def mistake(puzzle):
    position = puzzle.position()
    results = verdicts(puzzle, position, puzzle.length)
    return cell_name(position.board, next(c for c in results if not results[c].correct))


def opened(puzzle, **options):
    player = Player(f"page=puzzles&puzzle={puzzle.id}", **options)
    player.wait()
    return player


def play(player, *names):
    for name in names:
        player.click(name)
        player.think()


def scene(player):
    marks, lines = player.app._navigator.screen.drawing()
    return SimpleNamespace(marks=marks, lines=lines)


def solved(storage):
    return json.loads(storage["puzzles"])["solved"]


def test_different_right_answers_both_solve_it():
    threes = (p for p in collection() if (p.board, p.kind, p.length) == ("connect4", "win", 3))
    puzzle = next(p for p in threes if solution(p)[0] != solution(p, -1)[0])
    for pick in (0, -1):
        player = opened(puzzle)
        play(player, *solution(puzzle, pick))
        assert "Solved! " in player.text
        assert solved(player.host.storage) == [puzzle.id]


def test_a_wrong_defence_is_refuted_and_can_be_tried_again():
    puzzle = first("connect4", "defend", 3)
    player = opened(puzzle)
    play(player, mistake(puzzle))
    assert re.search(r"Not that one\. O (wins|could then win) in [23]", player.text)
    player.press("Try again")
    play(player, *solution(puzzle))
    assert "no forced win within 3 moves" in player.text


def test_a_puzzle_whose_answer_was_shown_does_not_count():
    puzzle = first("connect4", "win", 2)
    player = opened(puzzle)
    player.press("Show the answer")
    player.think()
    assert "The answer: O column" in player.text
    player.press("Try again")
    play(player, *solution(puzzle))
    assert "Solved!" in player.text
    assert "puzzles" not in player.host.storage


def test_two_tabs_keep_both_their_results():
    storage, both = {}, [first("connect4", "win", 2), first("connect4", "win", 3)]
    tabs = [opened(puzzle, storage=storage) for puzzle in both]
    for tab, puzzle in zip(tabs, both, strict=True):
        play(tab, *solution(puzzle))
    assert solved(storage) == sorted(puzzle.id for puzzle in both)
    for tab in tabs:
        tab.press("Next")
    for tab in tabs:
        tab.press("Show the answer")
        tab.think()
    assert set(json.loads(storage["training"])["failed"]) == {shown(tab).id for tab in tabs}


@pytest.mark.parametrize(
    ("key", "damaged"),
    [
        ("puzzles", '{"version": 1, "solved": [3]}'),
        ("training", '{"version": 2, "level": -1}'),
        ("training", '{"version": 2, "sittings": {"a": 7}}'),
        ("training", '{"version": 2, "failed": {"a": "b"}}'),
        ("training", '{"version": 2, "days": {"today": "s"}}'),
        ("training", '{"version": 2, "days": {"1 qubic": 7}}'),
    ],
)
def test_a_damaged_record_is_set_aside(key, damaged):
    player = Player("page=puzzles", storage={key: damaged})
    assert player.host.storage[f"{key}.unreadable"] == damaged


def test_a_puzzle_is_solved_by_keyboard_alone():
    puzzle = first("qubic", "win", 2)
    player, board = opened(puzzle), puzzle.position().board
    player.keys("ArrowLeft")
    assert player.host.focused == GRID
    player.send(Focused(GRID, player.host.page.grid.cursor))
    axes = [("ArrowLeft", "ArrowRight"), ("ArrowDown", "ArrowUp"), ("PageDown", "PageUp")]
    for name in solution(puzzle):
        here = board.coordinates(parse_cell(board, player.host.page.grid.cursor))
        there = board.coordinates(parse_cell(board, name))
        for start, end, keys in zip(here, there, axes, strict=True):
            player.keys(*[keys[end > start]] * abs(end - start))
        player.keys("Enter")
        player.think()
    assert solved(player.host.storage) == [puzzle.id]
    player.keys("n")
    assert address(player)["puzzle"] != puzzle.id


def test_next_keeps_to_the_chosen_board_and_grade_even_after_a_reload():
    player = Player("page=puzzles")
    player.press("Board: Any board", "Score Four", "Grade: My level", "Hard")
    seen = set()
    for _ in range(4):
        seen.add(find_puzzle(address(player)["puzzle"]))
        player.reload()
        player.press("Next")
    assert [(puzzle.board, puzzle.grade) for puzzle in seen] == [("score4", "hard")] * 4


def shown(player):
    return find_puzzle(address(player)["puzzle"])


def test_a_solved_puzzle_leads_to_a_harder_one_and_a_failed_one_comes_back():
    player, grades = Player("page=puzzles&board=connect4"), []
    for _ in range(2):
        grades.append(shown(player).grade)
        play(player, *solution(shown(player)))
        player.press("Next")
    failed = shown(player)
    assert [*grades, failed.grade] == list(GRADES[:3])
    play(player, mistake(failed))
    player.press("Try again")
    play(player, *solution(failed))
    between = set()
    for _ in range(3):
        player.press("Next")
        player.reload()
        between.add(shown(player))
    assert [puzzle.grade for puzzle in between] == ["medium"] * 3
    player.press("Next")
    assert (shown(player), "Another go" in player.text) == (failed, True)
    play(player, *solution(failed))
    for _ in range(5):
        player.press("Next")
        assert shown(player).grade == "very-hard"


def test_the_theme_is_named_only_as_a_hint_or_at_the_end():
    puzzle = first("connect4", "win", 2)
    player = opened(puzzle)
    play(player, mistake(puzzle))
    player.press("Try again")
    assert "threat" not in player.text.lower()
    player.press("Hint")
    player.think()
    assert player.host.status.startswith("Double threat: look for a move that leaves you two")
    assert not scene(player).lines
    player.press("Hint")
    player.think()
    [line], position = scene(player).lines, puzzle.position()
    assert player.host.status.startswith("Your piece goes on this ")
    assert {cell for cell, it in verdicts(puzzle, position, 2).items() if it.correct} & set(line)
    play(player, *solution(puzzle))
    assert player.host.status.startswith("Solved! Double threat: after column ")


def test_a_tab_of_the_first_release_spoils_nothing_and_a_backup_carries_it_all():
    player = Player("page=puzzles&puzzle=daily")
    player.press("Board: Qubic", "Connect Four")
    player.press("Show the answer")
    player.think()
    storage = player.host.storage
    storage["puzzles"] = '{"version": 1, "solved": ["a"]}'
    storage["settings"] = '{"version": 1, "board": "gomoku"}'
    other = Player("page=games")
    paste(other, backed_up(storage))
    for device in (storage, other.host.storage):
        visit = Player("page=puzzles&puzzle=daily", device)
        assert "Board: Connect Four" in visit.text
        assert "Not solved this time." in visit.text
        assert len(json.loads(device["training"])["failed"]) == len(solved(device)) == 1


def test_a_double_tap_on_next_skips_no_puzzle_and_back_skips_them_all():
    player = Player("page=learn")
    player.press("Puzzles")
    player.double_tap("Next")
    single = Player("page=puzzles")
    single.press("Next")
    assert shown(player) == shown(single)
    player.press("Back")
    assert player.host.fragment == "page=learn"


def test_a_double_tap_on_try_again_takes_back_only_the_wrong_move():
    puzzle = first("connect4", "win", 3)
    player = opened(puzzle)
    start = pieces(player)
    play(player, solution(puzzle)[0])
    midway, position = pieces(player), puzzle.position()
    for name in sorted(midway.keys() - start.keys(), key=lambda name: name != solution(puzzle)[0]):
        position = position.play(parse_cell(position.board, name))
    wrong = next(cell for cell, it in verdicts(puzzle, position, 2).items() if not it.correct)
    play(player, cell_name(position.board, wrong))
    player.double_tap("Try again")
    assert pieces(player) == midway
    player.press("Start over")
    assert pieces(player) == start


def test_an_id_that_is_no_puzzle_says_so():
    assert "is not a puzzle" in Player("page=puzzles&puzzle=17").text
    player = Player("page=puzzles&puzzle=connect4-win2-1")
    player.think()
    assert "This position is no puzzle" in player.text


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
def test_it_fits_at_every_size_and_the_board_stays_put(size):
    puzzle = first("connect4", "defend", 3)
    player = opened(puzzle, size=size)
    boxes = [cell.box for row in player.host.page.grid.rows for cell in row]
    play(player, mistake(puzzle))
    assert "Not that one." in player.text
    check_page(player)
    player.press(*["Board: Any board"] if "Board: " in player.text else ["More", "Board"])
    check_page(player)
    assert [cell.box for row in player.host.page.grid.rows for cell in row] == boxes
    player.press("Gomoku")
    player.wait()
    assert len(player.host.page.grid.rows) == 15


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
def test_wandering(size):
    wander("page=puzzles&board=qubic", size, steps=15)


def test_the_next_puzzle_is_drawn_in_place_of_the_last():
    player = Player("page=puzzles")
    for _ in range(2):
        player.wait()
        player.press("Next")
        player.wait()
        fresh = Player(player.host.fragment)
        fresh.wait()
        assert tobytes(player.surface, "RGB") == tobytes(fresh.surface, "RGB")


@pytest.mark.parametrize("slip", ["Show the answer", "Hint", "wrong"])
def test_a_reload_is_no_fresh_start(slip):
    puzzle = first("connect4", "win", 2)
    player = opened(puzzle)
    player.click(mistake(puzzle)) if slip == "wrong" else player.press(slip)
    player.think()
    player.reload()
    play(player, *solution(puzzle))
    training = json.loads(player.host.storage["training"])
    assert (training["level"], puzzle.id in training["failed"]) == (0, slip != "Hint")
    assert ("puzzles" in player.host.storage) == (slip != "Show the answer")


def test_a_puzzle_whose_answer_was_seen_counts_when_it_returns():
    puzzle = first("connect4", "win", 2)
    player = opened(puzzle)
    player.press("Show the answer")
    player.think()
    player.press(*["Next"] * 4)
    assert shown(player) == puzzle
    play(player, *solution(puzzle))
    assert solved(player.host.storage) == [puzzle.id]


@pytest.mark.parametrize("size", SIZES + LEAST_SIZES, ids=str)
def test_a_long_answer_is_stepped_through(size):
    player = opened(find_puzzle("score4-win4-4vcsimeihwonkiswv"), size=size)
    start = pieces(player)
    player.press("Show the answer")
    player.think()
    assert len(scene(player).marks) == 1
    for step in range(1, 8):
        check_page(player)
        player.press("Step forward")
        assert player.host.status.startswith(f"Step {step} of 7: ")
        assert len(pieces(player)) == len(start) + step
    assert " wins with peg " in player.text
    assert not player.control("Step forward").enabled
    player.keys(",")
    assert "Step 6 of 7" in player.text
    player.press("Try again")
    assert pieces(player) == start


def test_an_id_that_hides_a_faster_win_opens_as_that():
    player = Player("page=puzzles&puzzle=qubic-win3-7zezo0q30v8gi")
    player.think()
    assert shown(player).id == "qubic-win2-7zezo0q30v8gi"
    assert "win in 2" in player.text


def test_solved_puzzles_that_left_the_collection_still_count():
    gone = ["connect4-defend2-48a49mfs8a2k7", "connect4-win4-2i8hjr34gm0j7"]
    assert not {puzzle.id for puzzle in collection()}.intersection(gone)
    record = {"version": 1, "solved": [*gone, first("qubic", "win", 2).id, "game-1"]}
    for board, count, extra in (("", 3, 2), ("connect4", 2, 2), ("qubic", 1, 0)):
        total = sum(board in ("", puzzle.board) for puzzle in collection()) + extra
        player = Player(f"page=puzzles&board={board}", {"puzzles": json.dumps(record)})
        assert f"{count} of {total} solved" in player.text
