"""Each form beyond its sample. An expectation is a pattern for each entry, as `briefly` has it."""
# ruff: noqa: RUF001 - the emoji and other alphabets are what is tested

import json
import re

import pytest

from qubic.engine.notation.moves import parse_board
from qubic.engine.notation.reader import read_text
from tests.engine.notation.reading import briefly, read_games

C4, T3 = '[Board "connect4"]\n', '[Board "3x3"]\n'
PSQ = "Piskvorky 15x15, 11:11, 0\n"
PLAYOK = '[Black "a"]\n[White "b"]\n[Result "1-0"]\n[GameType "60,15"]\n\n'
CELLS = [0] * 31 + [2] + [0] * 6 + [1, 1, 0, 0]
SETUP = r"connect4 x:d1,e1;o:d2 \*"
ROWS = ["......."] * 4 + ["...o...", "...xx.."]


def drawn(empty, x, o, gap=""):
    marks = {".": empty, "x": x, "o": o}
    return "".join(gap.join(map(marks.get, row)) + "\n" for row in ROWS)


def game(moves, attributes=""):
    return f"<game {attributes}><move>{moves}</move></game>"


def episode(*boards):
    steps = [[{"observation": {"board": board}}, {"observation": {}}] for board in boards]
    return json.dumps({"configuration": {"columns": 4, "rows": 3, "inarow": 3}, "steps": steps})


CASES = [
    # Moves, and which board they are on
    ("443", r"qubic 4c4 \* \| connect4 4 4 3 \*"),
    ("4453.", r"connect4 4 4 5 3 \*"),
    ("1. h8 h9\n2. i8\ni9 1-0\n1. g7", "gomoku h8 h9 i8 i9 1-0", r"gomoku g7 \*"),
    ("4453\noops\n3345", "connect4", "Game 2, line 2: .*not moves", "connect4"),
    ("I played h8 h9\n4453", "Game 1, line 1", "connect4"),
    ("my game 4453\n3345", "Game 1, line 1", "connect4"),
    ("3, 3, 0, 2", 'Read as connect4: Move 3, "0".*zero-based'),
    ("h8 p9", 'Read as gomoku: Move 2, "p9".*skips the letter i'),
    ("44455554221 -2", "--format pons"),
    ("12121212", "X won at move 7, 1"),
    ("h8_i9_j10", r"gomoku h8 i9 j10 \*"),
    ("O = h9 / X = h8", r"gomoku x:h8;o:h9 \*"),
    ("X: h8, a1\nO: h9", r"gomoku x:a1,h8;o:h9 \*"),
    # PGN
    (C4 + "1. 4 4 2. 5 3\n1. 3 3 2. 4 5", "4 4 5 3", "connect4 3 3 4 5"),
    (T3 + "1. b2 a1 1. a1 b2", "b2 a1", "tictactoe a1 b2"),
    (T3 + "1. b2 {good} 1... a1", r"b2 a1 \*"),
    (C4 + "44\n53\n36", "4 4 5 3 3 6"),
    ('[X "easy"]\n232\n111', "qubic 2b3 1a1"),
    (C4 + "44; 5336", "4 4 5 3 3 6"),
    (T3 + "b2 [good move] a1", "line 2: .*not a tag"),
    (T3 + "b2 oops a1", 'line 2: Move 2, "oops"'),
    (T3 + "b2 ) a1", r"line 2: .*no \("),
    (T3 + "b2 -- a1", "turn is skipped"),
    (T3 + "b2 {one\ntwo} a1", r"b2 a1 \*"),
    (T3 + "b2 {oops\n" + T3 + "a1 {fine}", "never closed", r"tictactoe a1 \*"),
    (T3 + "b2 (a1\n" + T3 + "a1", "never closed", r"tictactoe a1 \*"),
    (T3 + "\n" + C4 + "44", "no moves", "connect4 4 4"),
    (T3 + "b2 b2 *\na1 *", "taken", r"tictactoe a1 \*"),
    ('[Board "20x20"]\na1 *\n1a1 *', "3 to 19", "3 to 19"),
    ('[SetUp "1"] [FEN "8/8"]\n1a1', "FEN"),
    ('[Site "https://a.example/?pos=12"]\n1a1 ; see ?pos=34', r"qubic 1a1 \*"),
    ('[Board "gomoku"] a8 a1 b8 b1 c8 c1 e8 d1 f8 o15 d8 0-1', "six in a row at move 11"),
    # PlayOK
    (PLAYOK + "1. d4 d5 2. e5 black 3. f6 f7 4.\ng8 1-0", "gomoku d4 d5 e5 f6 f7 g8 0-1"),
    (PLAYOK + "1. h8 -- 2. h9 -- 3. h6 white 1-0", "turn is skipped"),
    (PLAYOK.replace("60,15", "21,8") + "1. d3 1-0", "another game"),
    # .psq
    (PSQ + "8,8\n1,1\n-1\n" + PSQ + "15,15,3\n", r"gomoku h8 a15 \*", r"gomoku o1 \*"),
    (PSQ.replace("15x15", "20x20") + "20,20,0\na\nb\n-1\n", "line 1: .*20x20.*3 to 19"),
    (PSQ.replace("15x15", "12x9") + "12,1,0\n", r"12x9-k5 l9 \*"),
    (PSQ + "8,8,0\n0,3,0\n", 'line 3: Move 2, "0,3".*off the board'),
    (PSQ + "8,8,0\n8;9,0\n7,7,0\n", "line 4: .*moves ended"),
    (PSQ + "8,8,0\n8,x,0\n", "line 3: .*belong"),
    # SGF
    ("(;GM[4]C[a \\] ;B[aa\\]\n(b)];B[hh]C[\\\\];W[ii])", r"gomoku h8 i7 \*"),
    ("(;GM[4];B[hh])(;GM[4]SZ[9:7]RE[W+R]\n;B[ia])", r"h8 \*", "9x7-k5 i7 0-1"),
    ("(\n;GaMe[4]AB[aa:ba][oo]AddWhite[hh]PL[W])", r"gomoku x:o1,a15,b15;o:h8 \*"),
    ("(;GM[1]SZ[19];B[dd])", r"GM\[1\].*another game"),
    ("(;GM[4]SZ[20];B[tt])", "3 to 19"),
    ("(;GM[4];B[hh]\n;W[];B[ii])", "line 2: A turn is skipped"),
    ("(;GM[4];B[hh];B[ii])", "turn is skipped"),
    ("(;GM[4];B[hh];AE[hh])", "added or removed"),
    ("(;GM[4];B[hh];W[zz])", 'Move 2, "zz".*off the board'),
    ("(;GM[4];B[hh]\n(;GM[4];B[aa])", "stops before its end", "gomoku a15"),
    ("(;GM[4];B[hh] oops ;W[aa])", "belong there in SGF"),
    ("(;GM[4];B[hh]) h9", "gomoku h8", '"h9" doesn'),
    # Renju.net
    ("<games>" + game("h8 h8") + game("h8", 'bresult="0.5"') + "</games>", "taken", "h8 1/2-1/2"),
    (f"<games>\n{game('h8 & h9')}\n{game('a1')}\n</games>", "line 2: .*XML", "gomoku a1"),
    (game("h8") + "\n" + game("a1\nb2"), "gomoku h8", "gomoku a1 b2"),
    (f"<games>{game('h8')}<game><move>a1", "gomoku h8", "stops before its end"),
    # Links
    ("connect4.gamesolver.org/de/?pos=4453", r"connect4 4 4 5 3 \*"),
    ("Look (https://a.example/q/#board=3x3&amp;moves=b2,a1)!", r"tictactoe b2 a1 \*"),
    ("https://a.example/?board=3x3&moves=b2#result=o", "tictactoe b2 0-1"),
    ("[my game](https://a.example/#moves=1a1)", r"qubic 1a1 \*"),
    ("#board=3x3&moves=b2 a1", r"tictactoe b2 a1 \*"),
    ("https://a.example/#board%3D3x3%26moves%3Db2", r"tictactoe b2 \*"),
    ("a.example/?pos=44 or a.example/?pos=33?", r"4 4 \*", r"3 3 \*"),
    ("https://www.gomocalc.com/#/h8i9j10.", r"gomoku h8 i9 j10 \*"),
    ("https://a.example/#page=puzzles", "no game"),
    # Lists and data sets
    (json.dumps({"board": CELLS, "mark": 2}, indent=1), SETUP),
    (str({"observation": {"step": 3, "board": CELLS}}), SETUP),
    ("\n".join(str(CELLS[at : at + 7]).join(" ,") for at in range(0, 42, 7)).join("[]"), SETUP),
    (" ".join(map(str, CELLS)), SETUP),
    (json.dumps([CELLS, CELLS]), SETUP, SETUP),
    (str(CELLS[1:]), "42 cells, but this has 41"),
    (episode([0] * 12, [0] * 11 + [1], [0] * 10 + [2, 1]), r"4x3-gravity 4 3 \*"),
    (episode([0] * 12, [0] * 10 + [2, 1]), "single moves"),
    ("[[4, 4, 5, 3],\n [3, 3, 4, 5]]", "4 4 5 3", "3 3 4 5"),
    ('["h8", "h9"]', r"gomoku h8 h9 \*"),
    ('{"board": "3x3", "setup": null, "moves": ["b2"], "result": "0-1"}', "tictactoe b2 0-1"),
    ('{"a": 1}', 'no "board"'),
    ("b," * 41 + "win", "42 cells, but this has 41"),
    ("b," * 41 + "x,loss", "g6 has nothing under it"),
    # Diagrams
    ("1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣\n" + drawn("⚪\ufe0f", "🔴", "🟡"), SETUP),
    (drawn("⚫", "🔴", "🔵", " ") + "1 2 3 4 5 6 7", SETUP),
    ("0123456\n" + drawn("🔵", "🔴", "🟡"), SETUP),
    (drawn("➕", "⚫", "⚪"), SETUP),
    ("".join(f"|{row}|\n" for row in drawn(" ", "X", "O", "|").splitlines()) + "+-+-+-+", SETUP),
    (drawn(*".xo") + "\n" + drawn(*".xo"), SETUP, SETUP),
    (drawn(*".xo").replace("\n", "\n\n", 4), SETUP),
    (" X | O |  \n---+---+---\n   | X |  \n---+---+---\n   |   |  ", r"x:b2,a3;o:b3 \*"),
    ("❌⭕⬜\n⬜❌⬜\n⬜⬜⬜", r"tictactoe x:b2,a3;o:b3 \*"),
    ("Tic-tac-toe\nxo.......", r"tictactoe x:a3;o:b3 \*"),
    ("xo.......\nx...o....", "x:a3;o:b3", "x:a3;o:b2"),
    (".........\n" * 8 + "x.......o", r"9x9-k4 x:a1;o:i1 \* \| 9x9-k5 .*gravity"),
    (".... .... .... ....\n" * 3 + "x... .... .... ....", r"qubic x:1a1 \* \| score4"),
    (drawn(*".xo").replace("...o...", "...o.."), "line 5: .*6 cells, but the first has 7"),
    (drawn(*".xo").replace("...o...", "...q..."), "line 5: .*not a row"),
    (drawn(*".xo").replace("...xx..", "....x.."), "d2 has nothing under it"),
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0][:30])
def test_a_text_gives_its_entries(case):
    text, *patterns = case
    found = list(map(briefly, read_text(text)))
    assert len(found) == len(patterns), found
    assert all(map(re.search, patterns, found)), found


@pytest.mark.parametrize(
    ("text", "moves", "warning"),
    [
        (T3 + "b2 (a fine move) a1 ; so it goes", "b2 a1", '.*move\\)" was passed over.$'),
        (T3 + "b2 a1\n(1... b2) c3", "b2 a1 c3", "Line 3: A variation was left out.*taken"),
        (T3 + "b2 a1; 2. c3 oops", "b2 a1", "Line 2: .*taken for a comment"),
        (T3 + "[note]\nb2", "b2", r'Line 2: "\[note\]" was passed over'),
        (T3 + "b2 a1 c3\na3 a2 c2", "b2 a1 c3 a3 a2 c2", ".*read as one game"),
        ("2. h8 h9", "h8 h9", ".*first moves may be missing"),
        ("h8\nh9\ni8", "h8 h9 i8", ".*read as one game"),
        ("?pos=44&fbclid=1&lang=de", "4 4", ".*can't be used: fbclid, lang"),
        ("Look at #board=3x3&moves=b2 now", "b2", '.*"Look at now" was passed over'),
        ("(;GM[4]RU[Renju];B[hh])", "h8", '.*"Renju" rules'),
        ("(;GM[4];B[hh](;W[aa])(;W[]))", "h8 a15", ".*variation was left out"),
    ],
)
def test_what_is_left_out_or_in_doubt_is_told(text, moves, warning):
    [entry] = read_text(text)
    assert entry.only().moves == moves
    assert re.match(warning, str(entry.warning))


def test_a_diagram_may_say_whose_turn_it_is():
    rows = "xo.\n...\n...\n"
    texts = rows, "O to move:\n" + rows, rows + "o to play"
    assert [game.first for text in texts for game in read_games(text)] == ["X", "O", "O"]


def test_sgf_branches_are_variations():
    [game] = read_games("(;GM[4];B[hh](;W[aa];B[bb])(;W[cc](;B[dd])(;B[ee])))")
    assert (game.moves, game.variations) == ("h8 a15 b14", "h8,a15(c13,d12(e11))")


def test_names_come_with_their_sides():
    players = '<player id="1" name="Ann" surname="Lee"/><player id="2" name="Bo"/>'
    texts = [
        f"<database>{players}" + game("h8", 'black="2" white="1"') + "</database>",
        PLAYOK.replace('"a"', '"Ann Lee"').replace('"b"', '"Bo"') + "1. d4 d5 2. e5 black 3. f6",
        PSQ + "8,8,0\nBo\nAnn Lee\n0\n",
    ]
    assert {(game.xname, game.oname) for text in texts for game in read_games(text)} == {
        ("Bo", "Ann Lee")
    }


def test_a_stated_board_settles_what_names_none_and_a_preferred_one_only_moves():
    qubic, score4 = parse_board("qubic"), parse_board("score4")
    assert read_games("111", board=score4)[0].board == "score4"
    assert [game.board for game in read_games("443\n4453", preferred=qubic)] == [
        "qubic",
        "connect4",
    ]
    [entry] = read_text("x:1a1", preferred=qubic)
    assert len(entry.readings) == 2
    [entry] = read_text(C4 + "443", board=qubic)
    assert entry.only().board == "connect4" and "not read as qubic" in str(entry.warning)
