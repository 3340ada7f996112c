"""The collection, its ids, and the judge, against a search that takes no short cuts."""

import random
from collections import Counter
from functools import cache, reduce

import pytest

from qubic.engine.budget import Budget, Limits
from qubic.engine.coach import puzzles
from qubic.engine.coach.puzzle_judge import Judge
from qubic.engine.coach.puzzle_task import GUARD, PARRY, Exercise
from qubic.engine.coach.puzzles import BOARDS, GRADES, collection, find_puzzle, make_puzzle
from qubic.engine.errors import QubicError
from qubic.engine.notation.moves import parse_board, parse_cell, parse_position
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position, Side, replay
from qubic.engine.service.jobs.puzzle import JudgePuzzle
from qubic.engine.service.server import Service
from qubic.engine.solve.oracle import Oracle
from qubic.tools.puzzles import generate


def plain_wins(position, side, moves):
    """Minimax over every legal move. It knows only that a line is finished, or else blocked."""
    board = position.board

    @cache
    def wins(mover, other, attacking, left):
        taken = mover | other
        free = [
            1 << cell
            for cell in range(board.size)
            if not taken >> cell & 1
            and not (
                board.gravity
                and cell >= board.column_count
                and not taken >> cell - board.column_count & 1
            )
        ]
        if not left or not free:
            return False
        mine, theirs = (
            {mask & ~own for mask in board.line_masks}.intersection(free) for own in (mover, other)
        )
        if mine:
            return attacking
        results = (
            wins(other, mover | bit, not attacking, left - attacking) for bit in theirs or free
        )
        return left > 1 and any(results) if attacking else all(results)

    if position.is_over:
        return position.winner is side
    mover = position.to_move
    return wins(position.stones[mover], position.stones[mover.other], mover is side, moves)


def plain_answers(puzzle):
    position = puzzle.position()
    side, cells = position.to_move, position.legal_moves()
    if puzzle.kind == "win":
        return [cell for cell in cells if plain_wins(position.play(cell), side, puzzle.length - 1)]
    return [
        cell for cell in cells if not plain_wins(position.play(cell), side.other, puzzle.length)
    ]


def ask(position, kind, length, cell=None):
    result = Service().run(JudgePuzzle(Exercise(position, kind, length), (), cell))
    end = position if cell is None else position.play(cell)
    for each in result.line:
        end = end.play(each)
    return result.correct, end


def unlimited_judge():
    return Judge(Oracle(), Budget(Limits(), lambda: 0, random.Random(0)))


def sample(board, kind, longest, count):
    fitting = [p for p in collection() if (p.board, p.kind) == (board, kind)]
    return random.Random(7).sample([p for p in fitting if p.length <= longest], count)


def test_every_board_has_its_share_of_each_kind_and_grade():
    kinds = Counter((puzzle.board, puzzle.kind) for puzzle in collection())
    assert min(kinds[board, kind] for board in BOARDS for kind in ("win", "defend")) >= 30
    graded = Counter((puzzle.board, puzzle.grade) for puzzle in collection())
    assert min(graded[board, grade] for board in BOARDS for grade in GRADES) >= 10


def test_no_two_puzzles_are_twins():
    """Twins would have the same pieces in their ids."""
    for puzzle in random.Random(2).sample(collection(), 60):
        assert make_puzzle(puzzle.position(), puzzle.kind, puzzle.length, puzzle.grade) == puzzle
    pieces = {(puzzle.board, puzzle.id.rpartition("-")[2]) for puzzle in collection()}
    assert len(pieces) == len(collection())


@pytest.mark.parametrize(
    "board", [Board(4, 4, k=3), Board(5, 4, k=4), Board(5, 4, k=4, gravity=True)], ids=str
)
def test_the_short_cuts_change_no_answer(board):
    rng, answers = random.Random(3), Counter()
    for _ in range(60):
        position = Position(board)
        for _ in range(rng.randrange(3, 14)):
            if not position.is_over:
                position = position.play(rng.choice(position.legal_moves()))
        search = Judge(Oracle(), Budget(Limits(), lambda: 0, rng))
        side, moves = rng.choice(list(Side)), rng.randrange(1, 5)
        expected = plain_wins(position, side, moves)
        assert search.wins(position, side, moves) == expected, (position, side, moves)
        answers[expected] += 1
    assert min(answers[True], answers[False]) >= 5


@pytest.mark.parametrize(
    ("board", "kind", "longest", "count"),
    [
        ("connect4", "win", 4, 8),
        ("connect4", "defend", 4, 6),
        ("score4", "win", 3, 4),
        ("score4", "defend", 3, 2),
        ("qubic", "win", 3, 3),
        ("gomoku", "win", 2, 1),
    ],
)
def test_the_judge_accepts_exactly_what_a_plain_search_proves(board, kind, longest, count):
    for puzzle in sample(board, kind, longest, count):
        position, answers = puzzle.position(), plain_answers(puzzle)
        cells = position.legal_moves()
        assert [cell for cell in cells if ask(position, kind, puzzle.length, cell)[0]] == answers
        if kind == "win":
            assert answers
            assert not plain_wins(position, position.to_move, puzzle.length - 1)
        else:
            assert len(answers) == 1


@pytest.mark.parametrize("board", BOARDS)
def test_the_defence_lasts_the_whole_length_and_refutations_end_in_a_line(board):
    for puzzle in sample(board, "win", 5, 4):
        position = puzzle.position()
        _, end = ask(position, "win", puzzle.length)
        assert end.winner is position.to_move
        assert len(end.moves) - len(position.moves) == 2 * puzzle.length - 1
    for puzzle in sample(board, "defend", 5, 3):
        position = puzzle.position()
        answer = ask(position, "defend", puzzle.length)[1].moves[-1]
        wrong = next(cell for cell in position.legal_moves() if cell != answer)
        after = position.play(wrong)
        correct, line = unlimited_judge().verdict(after, "defend", puzzle.length)
        assert (correct, reduce(Position.play, line, after).winner) == (False, after.to_move)


def test_an_id_is_the_same_for_twins_and_opens_after_its_puzzle_is_dropped(monkeypatch):
    chosen = random.Random(1).sample(collection(), 20)
    monkeypatch.setattr(puzzles, "collection", tuple)
    for puzzle in chosen:
        position = puzzle.position()
        twin = replay(position.board, [position.board.symmetries[-1][c] for c in position.moves])
        assert make_puzzle(twin, puzzle.kind, puzzle.length, puzzle.grade).id == puzzle.id
        assert find_puzzle(f" {puzzle.id.upper()}").position().stones == position.stones


@pytest.mark.parametrize("text", ["7", "qubic-win9-1", "qubic-win2-2", "connect4-win2-" + "z" * 60])
def test_a_broken_id_is_refused(text):
    with pytest.raises(QubicError, match="is not a puzzle"):
        find_puzzle(text)


@pytest.mark.parametrize(("kind", "length"), [(GUARD, 2), (PARRY, 3)])
def test_a_threat_only_puts_the_danger_off_and_any_real_guard_is_right(kind, length):
    board = parse_board("qubic")
    position = parse_position(board, "4a2 1a2 4b2 1a3 2d3 1b1 3c4 1c1")
    exercise = Exercise(position, kind, length)

    def judged(name, *played):
        cells = tuple(parse_cell(board, each) for each in played)
        result = Service().run(JudgePuzzle(exercise, cells, parse_cell(board, name)))
        return result.correct, len(result.line)

    assert judged("1a1") == judged("1a1", "4c2", "4d2") == (True, 0)
    assert judged("4c2") == (True, 1)
    assert judged("2a1") == (False, 0)  # Its only refutation, 1a1, is an answer.
    assert judged("1d1") == (True, 0)


def test_the_generator_repeats_itself_and_its_puzzles_can_be_solved():
    made = generate(1, 5, lambda line: None)
    assert made
    assert made == generate(1, 5, lambda line: None)
    assert generate(800, 1, lambda line: None, collection()) == list(collection())
    assert all(ask(puzzle.position(), puzzle.kind, puzzle.length)[0] for puzzle in made)


@pytest.mark.parametrize("name", ["3x3", "4x3-k3", "4x4-k3-gravity", "5x4-k4-gravity"])
def test_no_move_that_saves_the_game_is_refused(name):
    board, rng, judge, threats = parse_board(name), random.Random(5), unlimited_judge(), 0
    for _ in range(60):
        position = Position(board)
        for _ in range(rng.randrange(max(1, board.size - 14), board.size - 4)):
            if not position.is_over:
                position = position.play(rng.choice(position.legal_moves()))
        for after in map(position.play, () if position.is_over else position.legal_moves()):
            if judge.wins(after, after.to_move, board.size):
                continue
            for kind, length in ((GUARD, 1), (GUARD, 2), (PARRY, 3)):
                correct, line = judge.verdict(after, kind, length)
                assert correct, (after, kind, length)
                threats += bool(line)
    assert threats or board.gravity


@pytest.mark.parametrize("board", BOARDS)
def test_a_refutation_never_starts_with_an_answer(board):
    rng, service, named = random.Random(4), Service(), 0
    for puzzle in sample(board, "win", 2, 8) + sample(board, "defend", 3, 3):
        exercise = puzzle.exercise()
        cells = exercise.start.legal_moves()
        for cell in rng.sample(cells, 2):
            judged = service.run(JudgePuzzle(exercise, (), cell))
            if not judged.correct and judged.line and judged.line[0] in cells:
                named += 1
                assert not service.run(JudgePuzzle(exercise, (), judged.line[0])).correct
    assert named >= 3
