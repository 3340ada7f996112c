"""Each claim in the review's sentences, held against the plain rules."""

import re
from collections import Counter

from qubic.engine.budget import Limits
from qubic.engine.coach.mistake import Merit
from qubic.engine.coach.moments import best_moment
from qubic.engine.rules.threats import double_lines
from qubic.engine.service.jobs.lessons import FindMistakes
from qubic.engine.service.jobs.review import Review
from qubic.engine.service.server import Service
from qubic.game.screens.review.lesson import of_a_step
from qubic.game.text import lessons, moments
from tests.game.text import claims
from tests.game.text.claims import KIND, MOVE, Plain, is_of_kind, read_move

COUNTS = {
    "one": 1,
    "two": 2,
    "three": 3,
    "four": 4,
    "five": 5,
    "six": 6,
    "seven": 7,
    "eight": 8,
    "nine": 9,
}


def check_double(plain, cell, said, lines):
    """`plain` is before the move at `cell`."""
    side, after = plain.mover, plain.play(cell)
    wins = after.wins(side)
    assert wins and not after.wins(side.other)
    assert all(after.play(block).wins(side) for block in wins)
    assert (len(wins) == 1) == ("on top of the block" in said)
    assert len(set(lines)) == 2
    assert all(frozenset(line) in after.open_lines(side, 1) for line in lines)
    kinds = re.findall(rf"(?:a|this) ({KIND})", said)
    both = kinds if kinds[1:] or "on top" in said else kinds * 2
    assert all(is_of_kind(plain.board, *pair) for pair in zip(lines, both, strict=False))


def check_mistake(game, mistake):
    """Returns the kind of headline."""
    headline, sentence, aside = lessons.mistake_words(game, mistake, False, None)
    lines, board = lessons.mistake_lines(game, mistake), game.board
    before, played = Plain.of(game.rewind(mistake.ply - 1)), game.moves[mistake.ply - 1]
    after, side, them = before.play(played), before.mover, before.mover.other
    *others, better = re.findall(MOVE, sentence)
    assert read_move(before, better) == mistake.better != played
    assert not claims.has_bare_column(board, sentence)
    assert not re.match(rf"{them.name} ", headline)
    for kind in re.findall(rf"this ({KIND})", f"{headline} {sentence} {aside}"):
        assert is_of_kind(board, lines[0], kind)
    if had := re.match(r"([XO]) had (\w+) on", sentence):
        owner = side if had[1] == side.name else them
        assert len(before.pieces[owner].intersection(lines[0])) == COUNTS[had[2]]
        assert (owner is side) == ("missed a win" in headline)
    if "would have won" in sentence:
        assert frozenset(lines[0]) in before.finished_by(side, mistake.better)
    if "would have blocked" in sentence:
        assert frozenset(lines[0]) in before.finished_by(them, mistake.better)
    if "second win on top of it" in aside:
        assert board.gravity and before.play(mistake.better).wins(them)
    if "opened the gap" in sentence:
        assert read_move(before, others[0]) == played and not before.wins(them)
        assert after.wins(them).intersection(lines[0])
    if "out of reach" in sentence or "stopped that" in sentence:
        instead = before.play(mistake.better)
        assert not instead.wins(them)
        punishment = mistake.punishment
        assert instead.pieces[side].intersection(punishment) or not wins_by(instead, punishment)
    if "allowed a double" in headline:
        check_double(after, read_move(after, others[0]), sentence, lines)
    if "would have threatened" in sentence:
        check_double(before, mistake.better, sentence, lines)
    if run := re.search(r"keep threatening and win in (\w+)", sentence):
        assert read_move(after, others[0]) == mistake.punishment[0]
        assert after.is_forced_win(mistake.punishment)
        assert COUNTS.get(run[1], 10) == min(10, len(mistake.punishment[::2]))
        assert frozenset(lines[0]) in after.play(mistake.punishment[0]).open_lines(them, 1)
        check_run(game, mistake)
    if "could force a win with" in sentence:
        assert read_move(before, others[0]) == played
        assert read_move(after, others[1]) == mistake.punishment[0]
    if purpose := re.search(r"(adds to) [XO]’s (\w+)|blocks .* has (\w+)", aside):
        owner, count = (side, purpose[2]) if purpose[1] else (them, purpose[3])
        assert frozenset(lines[0]) in before.open_lines(owner, board.k - COUNTS[count])
        assert mistake.better in lines[0]
    assert ("seems to" in sentence) == (mistake.merit is Merit.ESTIMATED)
    return re.sub(rf"[XO]\b(’s)? |{KIND}", "", headline)


def check_run(game, mistake):
    plain, run = Plain.of(game.rewind(mistake.ply)), mistake.punishment
    for step, cell in enumerate(run[::2], 1):
        shown = of_a_step(game, mistake, step)
        said, attacker = shown.words.sentence, plain.mover
        attack, *block = re.findall(MOVE, said)
        assert read_move(plain, attack) == cell
        if block:
            assert plain.play(cell).wins(attacker) == {read_move(plain.play(cell), block[0])}
            assert is_of_kind(game.board, shown.lines[0], re.search(rf"this ({KIND})", said)[1])
        elif "finishes" in said:
            assert plain.play(cell).has_line(attacker)
        else:
            check_double(plain, cell, said, shown.lines)
        plain = plain.play(*run[2 * step - 2 : 2 * step])


def wins_by(plain, cells):
    try:
        return plain.is_forced_win(cells)
    except AssertionError:
        return False


def test_what_is_said_of_thousands_of_moves_is_true():
    headlines, service, moves = Counter(), Service(table=False), 0
    for game in claims.seeded_games(12):
        moves += len(game.moves)
        small = game.board.size <= 27
        found = service.run(Review(game, Limits(nodes=300)) if small else FindMistakes(game))
        headlines.update(check_mistake(game, each) for each in (found.mistakes if small else found))
    assert moves > 3_000 and len(headlines) >= 7, headlines


def test_what_is_said_of_the_best_moment_is_true():
    headlines = set()
    for game in claims.seeded_games(12):
        if game.winner is None:
            continue
        ply = best_moment(game)
        headline, sentence, _ = moments.best_moment(game, ply, game.winner)
        before, rest = Plain.of(game.rewind(ply - 1)), game.moves[ply - 1 :]
        assert before.mover is game.winner
        assert read_move(before, re.search(MOVE, sentence)[0]) == rest[0]
        if "double" in headline:
            check_double(before, rest[0], sentence, double_lines(game.rewind(ply)))
        elif "run" in headline:
            assert COUNTS[re.search(r"(\w+) threats", sentence)[1]] == len(rest) // 2
            assert all(before.play(*rest[:end]).wins(game.winner) for end in range(1, len(rest), 2))
        else:
            kind = re.search(rf"this ({KIND})", f"{headline} {sentence}")[1]
            assert is_of_kind(game.board, game.winning_lines[0], kind)
            earlier = Plain.of(game.rewind(ply - 2))
            assert ply < 2 or bool(earlier.wins(game.winner)) == ("left it open" in sentence)
            if "had to" in sentence:
                assert all(earlier.play(cell).wins(game.winner) for cell in earlier.moves())
            assert len(rest) == 1
        headlines.add(headline.split()[1])
    assert headlines >= {"saw", "made", "found", "set"}
