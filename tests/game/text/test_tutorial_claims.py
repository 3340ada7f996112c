"""Every lesson's words, and the reply to every move in it, against the plain rules."""

import random
import re
from functools import cache

import pytest

from qubic.engine.coach.drill import make_drill
from qubic.engine.coach.exercise import Goal, Refusal
from qubic.engine.coach.tutor import Tutor
from qubic.engine.rules.position import Side
from qubic.engine.solve.oracle import Oracle
from qubic.game.screens.tutorial.lessons import COURSES, course
from qubic.game.text import naming, tutorial
from tests.game.text import claims
from tests.game.text.claims import KIND, MOVE, Plain, read_move

X, O = Side  # noqa: E741
LESSONS = {
    name: lesson
    for board, names in COURSES.items()
    for name, lesson in zip(names, course(board), strict=True)
}


def attacks(plain):
    """The mover's moves that threaten to win with the next, each with the position after it."""
    side = plain.mover
    near = {cell for line in plain.open_lines(side, 2) for cell in line if plain.can_play(cell)}
    for cell in plain.moves() if plain.board.gravity else near:
        after = plain.play(cell)
        if after.wins(side) and not after.wins(side.other):
            yield after


@cache
def wins_by_threats(plain, moves=99):
    """Whether the mover wins within so many moves, the other side only blocking."""
    side = plain.mover
    return bool(plain.wins(side)) or (
        moves > 1
        and any(
            all(wins_by_threats(after.play(block), moves - 1) for block in after.wins(side))
            for after in attacks(plain)
        )
    )


def line_count(board, cell):
    return len(claims.lines_through(board, cell))


def waiting(plain):
    """X's threats that can't be played yet, as points."""
    return {claims.point(plain.board, cell) for cell in plain.threats(X) - plain.wins(X)}


def is_right(goal, plain, cell):
    after = plain.play(cell)
    if plain.wins(X):
        return cell in plain.wins(X)
    if after.wins(O):
        return False
    if goal is Goal.STRONGEST:
        return line_count(plain.board, cell) == 7
    if goal is Goal.DEFEND:
        return not wins_by_threats(after, 2)
    if goal is Goal.THIRD_LEVEL:
        return any(z == 2 for _, _, z in waiting(after))
    if goal is Goal.ENDGAME:
        return after.value() == -1
    moves = 1 if goal is Goal.DOUBLE else 99
    blocks = after.wins(X)
    return bool(blocks) and all(wins_by_threats(after.play(each), moves) for each in blocks)


def check_refusal(said, plain, cell):
    board, after = plain.board, plain.play(cell)
    if found := re.match(r"That doesn’t finish a line. Look for (\w+) that", said):
        assert plain.wins(X) and not after.has_line(X)
        assert found[1] == naming.number(board.k - 1)
    elif found := re.match(r"That cell is on only (\w+) lines", said):
        assert found[1] == naming.number(line_count(board, cell))
    elif found := re.match(rf"O would play ({MOVE}) and finish a ({KIND})\.", said):
        finished = after.finished_by(O, read_move(after, found[1]))
        assert any(claims.is_of_kind(board, line, found[2]) for line in finished)
    elif found := re.match(rf"O would play ({MOVE}), with two ways to win", said):
        doubled = after.play(read_move(after, found[1]))
        assert len(doubled.wins(O)) == 2 and not doubled.wins(X)
    elif said.startswith("That makes no threat that waits on the third level"):
        assert all(z != 2 for _, _, z in waiting(after))
    elif said.startswith("That doesn’t threaten to win next move"):
        assert not after.wins(X)
    elif found := re.match(rf"O would block with ({MOVE}), and you would have no win by", said):
        assert after.wins(X) == {block := read_move(after, found[1])}
        assert not wins_by_threats(after.play(block))
    elif said.startswith("That can still win, but another move makes two threats"):
        [block] = after.wins(X)
        assert wins_by_threats(after.play(block)) and wins_by_threats(plain, 2)
    elif found := re.match(
        r"(?:That threat is in row (\d), an even one. )?O could then hold", said
    ):
        assert after.value() == 0
        if found[1]:
            [(_, y, _)] = [claims.point(board, c) for c in after.threats(X) - plain.threats(X)]
            assert int(found[1]) == y + 1 and y % 2
    else:
        assert said.startswith("With best play O would then win")
        assert after.value() == 1


def check_reply(said, after, cell):
    verb, move, advice = re.fullmatch(
        rf"Good. O (blocks with|plays) ({MOVE})\. (.*)", said
    ).groups()
    assert read_move(after, move) == cell
    assert (verb == "blocks with") == (cell in after.wins(X))
    assert (advice == "Now finish a line.") == bool(after.play(cell).wins(X))


@cache
def endings(exercise):
    """Try every move, wherever right ones lead. Gives each position that ends the exercise."""
    tutor, ends, open_, seen = Tutor(exercise.goal, exercise.start), [], [exercise.start], set()
    while open_:
        position = open_.pop()
        plain, right = Plain.of(position), []
        for cell in plain.moves():
            outcome = tutor.answer(position, cell)
            assert isinstance(outcome, Refusal) != is_right(exercise.goal, plain, cell), cell
            if isinstance(outcome, Refusal):
                check_refusal(tutorial.refused(position, outcome), plain, cell)
                continue
            right.append(cell)
            if exercise.is_done(outcome):
                ends.append(outcome)
                continue
            check_reply(tutorial.reply(outcome), plain.play(cell), outcome.moves[-1])
            if outcome.stones not in seen:
                seen.add(outcome.stones)
                open_.append(outcome)
        shown = tutor.solution(position)
        assert shown[0] in right
        assert not shown[1:] or plain.is_forced_win(shown)
        if shown[1:]:
            followed = tutor.answer(position, shown[0])
            assert (*followed.moves[-2:], *tutor.solution(followed)) == shown
    return ends


def ways(name):
    """The lesson's start, and the moves of each way through it."""
    start = LESSONS[name].exercise.start
    return Plain.of(start), [
        end.moves[len(start.moves) :] for end in endings(LESSONS[name].exercise)
    ]


@pytest.mark.parametrize("name", LESSONS)
def test_just_the_right_moves_are_accepted_and_every_reply_is_true(name):
    assert LESSONS[name].exercise.start.to_move is X
    assert endings(LESSONS[name].exercise)


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("flat", "row"),
        ("climbing", "diagonal through the layers"),
        ("corners", "corner-to-corner diagonal"),
        ("stairs", "diagonal through the layers"),
    ],
)
def test_the_line_to_finish_is_the_one_described(name, kind):
    start, [(cell,)] = ways(name)
    [line] = start.finished_by(X, cell)
    assert claims.is_of_kind(start.board, line, kind)


def test_the_counts_of_lines():
    def counts(name):
        start, _ = ways(name)
        return [line_count(start.board, cell) for cell in start.moves()]

    cube, _ = ways("strong")
    for cell, count in enumerate(counts("strong")):
        outer = [each in (0, 3) for each in claims.point(cube.board, cell)]
        assert count == (7 if len(set(outer)) == 1 else 4)
    assert counts("centre") == [3, 4, 5, 7, 5, 4, 3]
    assert counts("pegs") == [7, 4, 4, 7, *[4] * 8, 7, 4, 4, 7]
    lines = claims.lines(cube.board)
    for kind, count in (("row", 16), ("column", 16), ("diagonal", 8), (KIND.split("|")[0], 4)):
        assert sum(claims.is_of_kind(cube.board, line, kind) for line in lines) == count


def test_only_the_centre_wins_connect_four():
    start, oracle = LESSONS["centre"].exercise.start, Oracle()
    values = [oracle.look_up(start.play(cell)).value.flipped for cell in range(7)]
    assert values == ["loss", "loss", "draw", "win", "draw", "loss", "loss"]


@pytest.mark.parametrize("name", ["double", "forced", "open_four", "four_three"])
def test_an_attack_ends_with_two_threats_at_once_and_o_only_blocks(name):
    start, runs = ways(name)
    for run in runs:
        assert start.is_forced_win(run)
        assert len(start.play(*run[:-2]).wins(X)) >= 2


@pytest.mark.parametrize(("name", "axis", "lower"), [("stacked", 1, 2), ("one_peg", 2, 1)])
def test_one_move_makes_two_threats_one_above_the_other(name, axis, lower):
    start, [(move, block, win)] = ways(name)
    assert start.play(move).threats(X) - start.threats(X) >= {block, win}
    assert claims.point(start.board, block)[axis] == lower
    assert win == block + start.board.column_count


def test_one_column_is_safe_and_o_wins_on_top_of_the_others():
    start, [(safe,)] = ways("beneath")
    assert all(cell + 7 in start.play(cell).wins(O) for cell in start.moves() if cell != safe)


def test_the_odd_threat_wins_because_o_must_play_under_it():
    start, runs = ways("parity")
    assert LESSONS["parity"].exercise.start.first is X
    for first, *between, under, win in runs:
        assert start.play(first).threats(X) - start.threats(X) == {win}
        assert claims.point(start.board, win)[1] + 1 == 3 and under == win - 7
        cornered = start.play(first, *between)
        assert not cornered.wins(X)
        assert all(cornered.play(cell).wins(X) for cell in cornered.moves())


def test_the_third_level_wins_on_top_of_the_second():
    start, runs = ways("third")
    assert not start.threats(O)
    for (cell,) in runs:
        after = start.play(cell)
        [gap] = after.threats(X)
        assert naming.move(start.board, gap) in LESSONS["third"].words.moral
        assert claims.point(start.board, gap)[2] == 2 and not after.can_play(gap)
        assert gap in after.play(start.board.index(3, 3), gap - 32, gap - 16).wins(X)


def test_an_open_three_is_blocked_right_beside_it():
    start, runs = ways("open_three")
    assert {start.board.cell_name(cell) for (cell,) in runs} == {"h7", "h11"}
    assert wins_by_threats(start.passed(), 2)


def test_the_four_comes_with_an_open_three():
    start, runs = ways("four_three")
    assert not wins_by_threats(start, 2)
    for four, block, *_ in runs:
        assert start.play(four).wins(X) == {block}
        assert wins_by_threats(start.play(four, block), 2)


@pytest.mark.parametrize("seed", range(8))
def test_a_round_of_the_drill_has_one_line_and_it_is_through_the_layers(seed):
    for exercise in make_drill(random.Random(seed)):
        start, words = Plain.of(exercise.start), tutorial.drill_round(exercise)
        owner = X if words.task.startswith("You have three") else O
        [line] = start.open_lines(owner, 1)
        assert not start.threats(owner.other)
        assert len({claims.point(start.board, cell)[2] for cell in line}) == 4
        assert claims.is_of_kind(start.board, line, re.search(KIND, words.moral)[0])
        [end] = endings(exercise)
        assert end.moves[0] in line
