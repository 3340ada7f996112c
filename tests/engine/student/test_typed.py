"""A typed evaluation, through the jobs that run it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qubic.engine.errors import QubicError
from qubic.engine.lab.method import Method
from qubic.engine.notation.moves import move_name, parse_board, parse_position
from qubic.engine.service.jobs.evaluation import TryInMatch, TryMove, TryOnPosition
from qubic.engine.service.server import Service
from qubic.engine.service.wire import pack, unpack
from qubic.engine.student.pasted import mended
from qubic.engine.student.typed import LONGEST_CODE, MOST_PRINTED
from qubic.game.text.starter import EVALUATE

BOARD = parse_board("tictactoe")
HEAD = "def evaluate(game):\n"


def tried(code, moves="", job=TryOnPosition, depth=1, ours="lines", more=(), news=None):
    method = Method(depth=depth, evaluation=ours)
    asked = job(code, parse_position(BOARD, moves), method, *more)
    return unpack(pack(Service().run(asked, ([] if news is None else news).append)))


def test_the_starter_counts_open_lines_for_the_side_to_move():
    found = tried(EVALUATE)
    assert (found.fault, found.mended, found.theirs.guess) == (None, None, 0)
    assert move_name(BOARD, found.theirs.search.move) == "b2"
    assert found.theirs.search.value == pytest.approx(4 / 14)
    after = tried(EVALUATE, "b2")
    assert after.theirs.guess == pytest.approx(-4 / 14)
    assert after.ours.guess == -0.074  # 4 lines of 4 points: 16 / 216


@pytest.mark.parametrize(
    ("code", "line", "cause"),
    [
        ("def evaluate(game)\n    return 0", 1, "SyntaxError: expected ':'"),
        (HEAD + "return 0", 2, "IndentationError"),
        (HEAD + "    return 0\n\nx = y", 4, "NameError"),
        ("", None, "No function is called evaluate"),
        ("evaluate = 3", None, "No function is called evaluate"),
        ("\ndef evaluate():\n    return 0", 2, "takes 0 positional arguments"),
        (HEAD + "    x = 1\n    return 5\n    return 0", 3, "returned 5."),
        (HEAD + "    return float('nan')", 2, "returned nan."),
        (HEAD + "    return 10**400", 2, "returned 1000"),
        (HEAD + "    return '0.5'", 2, 'returned the text "0.5".'),
        (HEAD + "    game.owner((0, 0))", 2, 'A cell is text, such as "a1", but this is (0, 0).'),
        (HEAD + "    game.owner([0, 0])", 2, "A cell is text"),
        (HEAD + "    if game.moves:\n        return 0", 2, "returned None"),
        (HEAD + "    return evaluate(game)", 2, "too deep"),
        (HEAD + "    return float(input('?'))", 2, "input()"),
        (HEAD + "    exit()", 2, "tried to exit"),
        ("import sys\nsys.exit(1)", 2, "tried to exit"),
        ("import math\nimport absent.thing", 2, 'no module "absent"'),
        (HEAD + "    game.owner('z9')", 2, "off the board"),
        (HEAD + "    raise KeyboardInterrupt", 2, "KeyboardInterrupt"),
        ("class Own(Exception): pass\nraise Own('a\\0\\ud800' * 999)", 2, "Own: a??a"),
        ("def f(): return 1 / 0\n" + HEAD + "    return f()", 1, "ZeroDivisionError"),
        ("x = " + "(" * 5000, 1, "SyntaxError"),
    ],
    ids=lambda each: str(each)[-20:],
)
def test_an_error_has_its_line_and_cause(code, line, cause):
    fault = tried(code).fault
    assert fault.line == line
    assert cause in str(fault.cause)


def test_an_error_in_a_search_has_the_position_that_was_being_evaluated():
    found = tried(HEAD + "    return 0 / (game.moves != ['b2', 'c1'])", "b2", TryMove)
    assert (found.fault.position, found.reached) == (parse_position(BOARD, "b2 c1"), None)


def test_printing_is_bounded_in_length_and_in_messages_and_is_told_before_any_hang():
    news = []
    found = tried("for n in range(50_000): print(n)\n" + EVALUATE, news=news)
    assert (len(found.printed), found.printed_more) == (MOST_PRINTED, True)
    assert [each.printed for each in news[:3]] == ["", "0\n", "0\n1\n"]
    assert len(news) < 60


def test_code_over_the_limit_is_refused():
    assert tried(EVALUATE.ljust(LONGEST_CODE, "#")).fault is None
    with pytest.raises(QubicError, match="limit is 20,000"):
        tried(EVALUATE.ljust(LONGEST_CODE + 1, "#"))


def test_a_match_between_equals_is_even_and_a_seed_repeats_one():
    tally = tried(HEAD + "    return 0", job=TryInMatch, ours="none", more=(8, 3)).tally
    assert (tally.games, tally.score) == (8, 0.5)
    code = "import random\n" + HEAD + "    return random.random() / 2"
    first, again, other = (tried(code, job=TryInMatch, more=(4, seed)) for seed in (1, 1, 2))
    assert first == again != other


CLEAN = (
    HEAD + "    if game.to_move == 'x' and len(\"ab\") <= 2:\n        return -0.5\n    return 0\n"
)
DAMAGE = [
    lambda code: code.replace("'x'", "\u2018x\u2019"),
    lambda code: code.replace('"ab"', "\u201cab\u201d"),
    lambda code: code.replace("-", "\u2013").replace("<=", "\u2264"),
    lambda code: code.replace("        return", "\t\treturn"),
    lambda code: ">>> " + code.replace("\n", "\n... ") + "\n",
    lambda code: "".join(f"  {line}" for line in code.splitlines(True)),
    lambda code: f"```python\n{code}```",
    lambda code: code.replace(" ", "\u00a0"),
    lambda code: code.replace("\n", "\r\n"),
    lambda code: f"\ufeff{code}\u200b",
]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sets(st.sampled_from(range(len(DAMAGE)))))
def test_pasted_code_means_what_clean_code_does(kinds):
    code = CLEAN
    for kind in sorted(kinds):
        code = DAMAGE[kind](code)
    found = tried(code)
    assert (found.fault, found.theirs.guess) == (None, -0.5)
    assert mended(found.mended or code) == (found.mended or code)


def test_mending_spares_what_is_meant_and_finds_the_real_error():
    meant = "print('it\u2019s \u2013 fine')\n"
    assert mended(meant + EVALUATE) == meant + EVALUATE
    found = tried(meant + "x = = 1")
    assert (found.mended, found.fault.line) == (None, 2)
    assert tried("x = \u201ca\u201d\nx = = 1").fault.line == 2
