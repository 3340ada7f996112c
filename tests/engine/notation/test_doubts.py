"""Text that is easy to misread: nothing may be dropped or merged without a word."""

import random
import re

import pytest

from qubic.engine.errors import QubicError
from qubic.engine.notation.moves import parse_board
from qubic.engine.notation.reader import read, read_text
from tests.engine.notation.reading import briefly

CONNECT4, QUBIC = parse_board("connect4"), parse_board("qubic")
GRID = "0 0 0 0 0 0 0\n" * 5 + "0 0 1 2 0 0 0"
LAYER = "x...\n.o..\n....\n....\n"

CASES = [
    # Brackets
    ("4453\n(4453)\n3345", "4 4 5 3 *", "no move is outside", "3 3 4 5 *"),
    ("4453\n(7,7) (8,8)\n3345", "4 4 5 3 *", "x,y pairs", "3 3 4 5 *"),
    ("4453 (1-0)", "4 4 5 3 1-0"),
    ("4453 1-0 (resigned)", '4 4 5 3 1-0 ! "(resigned)" was passed over'),
    ("(from the club)\n4453", "4 4 5 3 * ! passed over"),
    # Move numbers
    ("1. 4 4 2. 5 3.", "move number"),
    ('[Board "connect4"] [Setup "x:a1"] 1. 4 4 2. 5 3.', "move number"),
    ("1. 4 4 2. 5 3 3.", "connect4 4 4 5 3 *"),
    ("1: 4 4\n2: 5 3", "connect4 4 4 5 3 *"),
    ("1) 4 4 2) 5 3", "connect4 4 4 5 3 *"),
    ('[Board "gomoku"] 1) h8 h9\n2) i9', "gomoku h8 h9 i9 *"),
    ("1 4 4\n2 5 3\n3 3 6", "without dots"),
    ("1 h8 h9\n2 i9 i10", "without dots"),
    ("1 4 4 2 5 3 3 3 6", "connect4 ! without dots"),
    ("1. h8 h9 2. i9 3. j3 j4", 'i9 j3 j4 * ! "3." is out of step'),
    ("1. h8 h9\n2. i9 i10\n4. j3 j4", 'j3 j4 * ! Line 3: "4." is out of step'),
    ("1. h8 2. h9 3. i9", "h8 h9 i9 *"),
    ("1... h8 2. h9 i9 3. j3 3... j4", "h8 h9 i9 j3 j4 *"),
    ("44. 53", "connect4 4 4 5 3 *"),
    ("4453...", "connect4 4 4 5 3 *"),
    # One game or several
    ("4\n4\n5\n3\n3\n6\n2", "connect4 4 4 5 3 3 6 2 * ! read as one game"),
    ("4 4\n5 3\n3", "connect4 4 4 5 3 3 * ! read as one game"),
    ("1. 4 4 2. 5 3\n4453\n3345", "connect4 ! Several runs"),
    ("4453; 3345", "connect4 ! Several runs"),
    ("4453, 3345", "connect4 ! Several runs"),
    ("4453,1\n3345,2", "4 4 5 3 1 * ! --format pons", "3 3 4 5 2 * ! --format pons"),
    # Prose
    (
        "Game 1\n1. h8 h9 2. i9\n\nGame 2\n1. h8 g7 2. f6",
        'h8 h9 i9 * ! "Game 1"',
        'h8 g7 f6 * ! "Game 2"',
    ),
    ("1. h8 h9 2. i9 i10\n\nWhite resigned.", 'h8 h9 i9 i10 * ! Line 3: "White resigned."'),
    ('[Board "3x3"]\nb2 a1\n\nNext one\n[Board "3x3"]\na1', "b2 a1 *", 'a1 * ! "Next one"'),
    ("1. h8 h9\nwhat now\n2. i9", 'line 2: Read as gomoku: Move 3, "what"'),
    ("1. h8 h9\nResigned.", "h8 h9 * ! passed over"),
    ("[12:03] Anna: h8 h9 i9", "line of chat"),
    # Tags
    ('[Size "19"]\nh8 h9', 'gomoku ! [Size "19"] is not used'),
    ('[BoardSize "13x13"]\nh8 h9', "gomoku ! is not used"),
    ('[Variant "Connect6"]\nh8 h9', "gomoku ! is not used"),
    ('[Black "Ann"] [White "Bo"]\nh8 h9', 'gomoku ! [Black "Ann"]'),
    ("(;FF[4]SZ[19]KM[6.5]RU[Japanese];B[pd];W[dp])", "another game"),
    ("(;FF[4]SZ[19];B[pd];W[dp])", "19x19 ! game of Go"),
    ("(;GM[4];B[h8])", "two letters"),
    # Positions
    ("  a b c\n1 x o .\n2 . x .\n3 . . .", "tictactoe ! numbered from the top"),
    ("  a b c\n3 x o .\n2 . x .\n1 . . .", "tictactoe x:b2,a3;o:b3 *"),
    (LAYER * 4, "4x16 ! side by side"),
    ("qubic\n" + LAYER, "doesn't fit qubic ! side by side"),
    (str({"board": [0] * 41 + [1], "mark": 1}), 'x:g1 * ! "mark" is 1'),
    (GRID, "connect4 x:c1;o:d1 *"),
    ("x,x,x,x,o,o,x,o,o,positive", "tictactoe x:a1,a2,a3,b3,c3;o:b1,c1,b2,c2 1-0"),
    ("[[7,7],[8,8]]", "x,y pairs"),
    ("8,8\n9,9\n7,7", "x,y pairs"),
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0][:30])
def test_each_entry_and_its_warning(case):
    """What follows ` ! ` is in the warning. Without that, there must be none."""
    text, *expected = case
    entries = list(read_text(text))
    assert len(entries) == len(expected), list(map(briefly, entries))
    for entry, each in zip(entries, expected, strict=True):
        reading, _, warning = each.partition(" ! ")
        assert reading in briefly(entry)
        assert warning in str(entry.warning) if warning else entry.warning is None


def test_a_score_is_suspected_though_qubic_is_preferred():
    [entry] = read_text("466 -2", preferred=QUBIC)
    assert "--format pons" in str(entry.error)


def test_pairs_that_are_columns_of_the_stated_board_are_turns():
    [turns], [pairs] = (read_text(text, board=CONNECT4) for text in ("4,4\n5,3", "8,8\n9,9"))
    assert turns.only().moves == "4 4 5 3" and "x,y pairs" in str(pairs.error)


def test_a_diagram_is_not_called_moves():
    [entry] = read_text(".......\n" * 4 + "..xo...")
    with pytest.raises(QubicError, match="This position fits several boards"):
        entry.only()


WORDS = [*"{}()[];,%*!", "44", "3", "1.", "2.", "1)", "1-0", "h8", "1a1", "oops", "my game", "$1"]


@pytest.mark.parametrize("given", [{"board": CONNECT4}, {"preferred": QUBIC}])
def test_each_bare_line_of_a_script_gets_one_answer_at_once(given):
    rng = random.Random(15)
    lines = (
        rng.choice(["", " "]).join(rng.choices(WORDS, k=rng.randint(1, 5))) for _ in range(2000)
    )
    # Less the starts of SGF, and JSON's lists of games.
    lines = [line for line in lines if not re.match(r"\( ?;.*[a-z]\[|\[ ?[\[{].*\]", line)]
    lines = ["my first game", "(4453)", "1234", *lines]
    sent = []

    def script():
        for line in lines:
            sent.append(line)
            yield line

    for entry in read(script(), at_once=True, **given):
        assert entry.number == entry.line == len(sent), sent[-3:]
    assert entry.number == len(lines)


@pytest.mark.parametrize("opener", ["[", "{", "(", "[44", "[x 3]", "(;", "my game"])
def test_nor_does_an_open_bracket_swallow_lines_that_have_arrived(opener):
    entries = read([opener, "44", "33"], board=CONNECT4, at_once=True, may_peek=True)
    assert [bool(entry.error) for entry in entries] == [True, False, False]


@pytest.mark.parametrize("text", ['{\n"moves": [\n4,\n4\n]\n}', "[\n4,\n4\n]", "(\n;GM[4];B[hh])"])
def test_but_a_whole_document_may_be_piped_in(text):
    [entry] = read(text.splitlines(), at_once=True, may_peek=True)
    assert entry.only().moves
