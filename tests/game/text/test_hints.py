import random
import re
from collections import Counter
from itertools import chain

import pytest

from qubic.engine.budget import Budget, Limits
from qubic.engine.coach.hint import Idea
from qubic.engine.notation.moves import parse_board, parse_position
from qubic.engine.service.jobs.hint import FindHint
from qubic.engine.service.server import Service
from qubic.engine.solve.forced import ForcedSolver
from qubic.game.text import hints, naming
from tests.game.text import claims
from tests.game.text.claims import KIND, MOVE, Plain

A_LINE = rf"a ({KIND})( within a layer)?"
FEW_EMPTY = 11
VALUES = {"You have a proved win": 1, "this is a draw": 0, "still has to find": -1}


@pytest.mark.parametrize(
    ("board", "moves", "idea", "move"),
    [
        ("connect4", "2 2", "a draw", "Play column 5. It is proved to hold the draw."),
        ("connect4", "1 4", "O wins", "No move saves the game"),
        ("tictactoe", "a2 b2 c2 a1", "Even if you block, O wins", "Play c3."),
        ("tictactoe", "b2 a1 c1", "If you block, best play is a draw", "Play a3."),
        ("gomoku", "h8 h7", "No forced win was found", "an estimate, not a proof"),
    ],
)
def test_a_hint_says_what_is_proved(board, moves, idea, move):
    position = parse_position(parse_board(board), moves)
    hint = Service().run(FindHint(position, Limits(nodes=2_000)))
    assert idea in hints.idea(position, hint)
    assert move in hints.the_move(position.board, hint)


def test_a_diagonal_that_touches_no_corner_is_not_called_corner_to_corner():
    position = parse_position(parse_board("5x5x5-k3"), "1b1 1e5 2c2 5a5")
    hint = Service().run(FindHint(position, Limits(nodes=100)))
    assert hints.idea(position, hint) == "You can finish a diagonal through the layers."


def check_line(plain, side, cell, kind, within):
    """The move at `cell` finishes or blocks a line of `side` that is as described."""
    board = plain.board
    assert any(
        claims.is_of_kind(board, line, kind)
        and bool(within) == (len({claims.point(board, c)[2] for c in line}) == 1 < board.depth)
        for line in plain.finished_by(side, cell)
    )


def check_hint(position, hint):
    """Reads only the words. Gives whether a claim about best play could be played out."""
    plain, me, them = Plain.of(position), position.to_move, position.to_move.other
    idea, advice = hints.idea(position, hint), hints.the_move(position.board, hint)
    assert not claims.has_bare_column(position.board, advice)
    assert set(re.findall(r"\b[XO]\b", idea)) <= {them.name}
    cell = claims.read_move(plain, re.search(MOVE, advice)[0])
    after, run = plain.play(cell), []
    if "whole sequence" in advice:
        run = claims.read_run(plain, hints.the_sequence(position, hint))
        assert run[0] == cell and plain.is_forced_win(run)
    if found := re.fullmatch(rf"You can finish {A_LINE}\.", idea):
        check_line(plain, me, cell, *found.groups())
        return False
    assert not plain.wins(me)
    if found := re.fullmatch(rf". threatens to finish {A_LINE}(, and another.*)?\.(.*)", idea):
        check_line(plain, them, cell, found[1], found[2])
        assert bool(found[3]) == (len(plain.wins(them)) > 1)
        if found[4] and position.empty_count <= FEW_EMPTY:
            assert plain.value() == (0 if "draw" in found[4] else -1)
        return False
    assert not plain.wins(them)
    if found := re.match(r"You can win by making (\w+) threats in a row", idea):
        assert found[1] == naming.number(len(run[:-1:2]))
    elif idea.startswith("You can make two threats at once"):
        assert len(run) == 3 and len(after.wins(me)) > 1
    elif idea.endswith("win on top of the block."):
        assert after.wins(me) == {run[1]} and run[2:] == [run[1] + position.board.column_count]
    elif idea.endswith("could win by a run of threats."):
        assert "an estimate" in advice and plain.passed().is_forced_win(danger(position))
    elif idea.startswith("No forced win was found"):
        assert "an estimate" in advice
    else:
        [value] = [v for words, v in VALUES.items() if words in idea]
        if position.empty_count <= FEW_EMPTY:
            assert plain.value() == value == -after.value()
            return True
    return False


def danger(position):
    """The engine's run for the side that is not to move, for the plain rules to check."""
    budget = Budget(Limits(), lambda: 0.0, random.Random(0))
    return ForcedSolver(position.board).win(*reversed(position.sides), budget)


def test_every_claim_of_a_hint_is_true():
    service, ideas, played_out = Service(), Counter(), 0
    small = [board for board in claims.BOARDS if board.size <= 16]
    for position in chain(claims.seeded_positions(6), claims.seeded_positions(30, 1, small)):
        hint = service.run(FindHint(position, Limits(nodes=40)))
        played_out += check_hint(position, hint)
        ideas[hint.idea] += 1
    assert ideas.total() > 2_000 and played_out > 20
    assert set(ideas) == set(Idea)
