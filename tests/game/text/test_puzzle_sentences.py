"""Whatever a puzzle says, over seeded puzzles, games and moves, is checked against plain rules."""

import random
import re
from collections import Counter
from types import SimpleNamespace

from qubic.engine.budget import Budget, Limits
from qubic.engine.coach.puzzle_from_game import exercise_from
from qubic.engine.coach.puzzle_judge import Judge
from qubic.engine.coach.puzzle_task import WIN, Theme
from qubic.engine.coach.puzzles import collection
from qubic.engine.rules.position import Position
from qubic.engine.service.jobs.lessons import FindMistakes
from qubic.engine.service.jobs.puzzle import JudgePuzzle
from qubic.engine.service.server import Service
from qubic.engine.solve.oracle import Oracle
from qubic.game.screens.puzzles.attempt import Attempt
from qubic.game.text import naming, puzzles
from tests.engine.coach.test_puzzles import plain_wins
from tests.game.text.claims import (
    KIND,
    MOVE,
    Plain,
    has_bare_column,
    is_of_kind,
    read_move,
    read_run,
    seeded_games,
)


def attempt_at(exercise, service):
    """With an engine that answers at once, and no screen."""

    def ignore(_):
        pass

    clock = iter(range(10**6))
    context = SimpleNamespace(
        engine=SimpleNamespace(
            ask=lambda job, heard, on_error: heard(service.run(job)), cancel=lambda: None
        ),
        host=SimpleNamespace(now=lambda: next(clock), announce=ignore),
        sound=ignore,
    )
    return Attempt(context, exercise, SimpleNamespace(steps="", note=ignore))


def passed(position):
    return Position.set_up(position.board, position.stones, position.to_move.other)


def is_cheap(position, moves):
    """Whether the plain search is quick."""
    return len(position.legal_moves()) ** (2 * moves - 3) <= 7**5 and position.board.size <= 81


def check_verdict(attempt, after, left):
    """`after` is the position after the solver's move, which had `left` more to follow it."""
    said, plain, other = attempt.message, Plain.of(after), after.to_move
    assert not has_bare_column(after.board, said), said
    assert not re.search(rf"\b{other.other.name} (wins|answers|blocks|finishes|has|can)", said)
    if found := re.search(r"could then (?:win in (\d+)|finish a line)", said):
        moves = int(found[1] or 1)
        assert not attempt.walk.moves
        assert not is_cheap(after, moves) or plain_wins(after, other, moves), said
    elif "has a reply after which" in said:
        assert not attempt.walk.moves
        assert not (is_cheap(after, left + 1) and plain_wins(after, other.other, left)), said
    elif found := re.search(r"wins in (\d+)[:,] (.*)", said):
        run, line = read_run(after, found[2]), attempt.walk.moves
        assert tuple(run) == line[: len(run)]
        assert (plain.play(*line).has_line(other), len(line)) == (True, 2 * int(found[1]) - 1)
        assert not is_cheap(after, int(found[1])) or plain_wins(after, other, int(found[1])), said
    elif found := re.search(rf"finishes this ({KIND}) with ({MOVE})", said):
        lines = plain.finished_by(other, read_move(after, found[2]))
        assert any(is_of_kind(after.board, line, found[1]) for line in lines), said
    elif found := re.search(rf"answers with ({MOVE})", said):
        reply = after.play(read_move(after, found[1]))
        assert ("no line to finish" if left == 1 and "Not" in said else f" {left} m") in said
        if is_cheap(after, left):
            assert plain_wins(reply, other.other, left) == said.startswith("Right."), said
    elif found := re.search(rf"blocks with ({MOVE})", said):
        assert plain.wins(other.other) == {read_move(after, found[1])}, said
    elif found := re.search(r"no forced win within (\d)|can’t win with its next", said):
        moves = int(found[1] or 1)
        assert not (is_cheap(after, moves) and plain_wins(after, other, moves)), said
    elif "no winning run" in said:
        assert not plain.wins(other), said
    else:
        assert plain.has_line(other.other) == said.startswith("Solved!"), said


def check_theme(exercise, line, said):
    start, side = exercise.start, exercise.start.to_move
    title, name = re.search(rf"([A-Z][a-z ]+): [^:]*?({MOVE})[^:]*$", said).groups()
    theme, steps = Theme(title.lower().replace(" ", "_")), [start]
    for cell in line:
        steps.append(steps[-1].play(cell))
    threatens = [bool(Plain.of(after).wins(side)) for after in steps[1::2] if not after.is_over]
    if exercise.kind != WIN:
        assert read_move(start, name) == line[0]
        if is_cheap(start, exercise.length):
            danger = plain_wins(passed(start), side.other, exercise.length)
            assert danger == (theme is not Theme.ZUGZWANG), said
        assert theme is Theme.ZUGZWANG or threatens[0] == (theme is Theme.FORCED_SEQUENCE)
    elif theme in (Theme.DOUBLE_THREAT, Theme.FORCED_SEQUENCE):
        assert (read_move(start, name), all(threatens)) == (line[0], True), said
        assert theme is Theme.FORCED_SEQUENCE or len(Plain.of(steps[1]).threats(side)) > 1
    else:
        quiet = [turn for turn, is_threat in enumerate(threatens) if not is_threat]
        turns = [n for n in quiet if naming.move(start.board, line[2 * n]) == name]
        assert turns, said
        if is_cheap(start, exercise.length - 1):
            needs_a_move = (
                not plain_wins(passed(steps[2 * n + 1]), side, exercise.length - 1 - n)
                for n in turns
            )
            assert any(needs_a_move) == (theme is Theme.ZUGZWANG), said
    return theme


def solve_with_slips(exercise, service, rng):
    """Before each right move it tries a random one. Returns the attempt, and all the moves."""
    attempt, played = attempt_at(exercise, service), ()
    while attempt.phase != "solved":
        before, left = attempt.position, exercise.length - 1 - len(played) // 2
        right = service.run(JudgePuzzle(exercise, played)).line[0]
        for cell in (rng.choice(before.legal_moves()), right):
            attempt.play(cell)
            attempt.tick()
            check_verdict(attempt, before.play(cell), left)
            if attempt.phase != "failed":
                break
            assert cell != right
            attempt.retry()
        played = attempt.position.moves[len(exercise.start.moves) :]
    return attempt, played


def test_the_collections_verdicts_and_themes_are_true():
    rng, themes = random.Random(1), Counter()
    for board, longest, count in (
        ("connect4", 4, 50),
        ("score4", 3, 12),
        ("qubic", 3, 12),
        ("gomoku", 3, 4),
    ):
        service = Service()
        fitting = [one for one in collection() if one.board == board and one.length <= longest]
        for puzzle in rng.sample(fitting, count):
            exercise = puzzle.exercise()
            attempt, line = solve_with_slips(exercise, service, rng)
            moral = attempt.message.partition(" Now ")[0]
            themes[check_theme(exercise, line, moral)] += 1
            attempt.retry()
            attempt.reveal()
            attempt.tick()
            line = attempt.walk.moves
            check_theme(exercise, line, attempt.message)
            if run := read_run(exercise.start, attempt.message.partition(". ")[0]):
                assert tuple(run) == line[: len(run)]
    assert set(themes) == set(Theme)


def test_a_games_puzzle_tells_truly_what_happened():
    rng, service, told = random.Random(2), Service(), Counter()
    for game in seeded_games(3):
        mistakes = service.run(FindMistakes(game))
        for each in rng.sample(mistakes, min(3, len(mistakes))):
            judge = Judge(Oracle(), Budget(Limits(), lambda: 0, rng))
            side = each.side
            if not (found := exercise_from(game, [each], side, judge)):
                continue
            mistake, exercise = found
            said = puzzles.what_happened(game, mistake)
            pattern = rf"At move (\d+) of your game, you played ({MOVE}), (.*?)\."
            ply, name, rest = re.match(pattern, said).groups()
            before = Plain.of(game.rewind(int(ply) - 1))
            assert (before, before.mover) == (Plain.of(exercise.start), side)
            cell = game.moves[int(ply) - 1]
            assert read_move(before, name) == cell
            after, other = before.play(cell), side.other
            assert not after.has_line(side)
            claim = rest.replace(other.name, "it")
            punished = after.play(*mistake.punishment[:1])
            truths = {
                "but there was a line to finish": before.wins(side),
                "and left it a line to finish": before.wins(other) & after.wins(other),
                "and it could then win on top of it": after.wins(other) - before.wins(other),
                "and it could then make a double threat": len(punished.threats(other)) > 1,
                "and it could then win by a run of threats": after.is_forced_win(
                    mistake.punishment
                ),
            }
            assert truths[claim], said
            told[claim] += 1
            solve_with_slips(exercise, service, rng)
    assert len(told) == 5, told
