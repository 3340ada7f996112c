"""Each sample of another program's form gives its right result by command."""

from pathlib import Path

import pytest

from tests.cli.running import json_lines, qubic_here

FIVE = ("gomoku", None, "g7 g8 h7 h9 i7 f7 j7 k10 k7", "1-0")
FOUR = ("connect4", None, "4 4 5 3 3 6 2", "*")
THREE = ("tictactoe", None, "b2 b1 a1 c3 a3 a2 c1", "1-0")
DOWN_THE_SIDE = ("tictactoe", None, "a1 b1 a2 b2 a3", "1-0")
FOUR_SET_UP = ("connect4", "x:b1,d1,e1,c2;o:c1,f1,d2", "", "*")

GAMES = {
    "semicolons.pgn": [DOWN_THE_SIDE],
    "own-export.pgn": [DOWN_THE_SIDE],
    "two-games.pgn": [("connect4", None, moves, "*") for moves in ("4 4 5 3", "3 3 4 5")],
    "board-once.pgn": [
        ("connect4", None, moves, "1-0") for moves in ("4 4 5 5 6 6 7", "1 2 1 2 1 2 1")
    ],
    "list-then-moves.pgn": [("connect4", None, "4 4 5 3 5 6", "*")],
    **{name: [FIVE] for name in ("psq.psq", "sgf.sgf", "run.txt", "rif.rif", "playok.txt")},
    **{name: [FOUR] for name in ("no-board.txt", "pos-link.txt", "list.txt")},
    **{name: [FOUR_SET_UP] for name in ("kaggle.txt", "diagram.txt")},
    "uci.data": [("connect4", "x:c1,d1,c3,d3;o:b1,c2,d2,d4", "", "*")],
    "ttt-string.txt": [("tictactoe", "x:a2,a3;o:a1,b3", "", "*")],
    "qubic-diagram.txt": [("qubic", "x:1a4,2b3;o:1d1,4d1", "", "*")],
    **{f"pgn-{name}.pgn": [THREE] for name in ("bracket", "setup", "date", "mate")},
    "names.pgn": [THREE],
    "skip-i.pgn": [("gomoku", None, "g7 g8 h7 h9 j7 f7 k7 l10 l7", "*")],
    "zero-based.txt": [("connect4", None, "3 3 4 2 2 5 1", "*")],
}


@pytest.fixture
def samples():
    return Path(__file__).parents[1] / "engine" / "notation" / "games"


def test_every_sample_is_tested(samples):
    others = {"overline.pgn", "moves-score.txt", "README.md"}
    assert {path.name for path in samples.iterdir()} | others == GAMES.keys() | others


@pytest.mark.parametrize("name", GAMES)
def test_convert_gives_the_games(name, samples):
    status, output, errors = qubic_here("convert", "--json", samples / name)
    assert (status, errors) == (0, ""), output
    rows = json_lines(output)
    found = [(row["board"], row["setup"], " ".join(row["moves"]), row["result"]) for row in rows]
    assert found == GAMES[name]
    assert {row["first"] for row in rows} == {"x"}


@pytest.mark.parametrize("name", ["own-export.pgn", "psq.psq", "diagram.txt", "two-games.pgn"])
def test_review_reads_them_from_standard_input(name, samples):
    stdin = (samples / name).read_bytes()
    status, output, _ = qubic_here("review", "--nodes", 20, "--json", stdin=stdin)
    judged = [" ".join(each["move"] for each in row["moves"]) for row in json_lines(output)]
    assert (status, judged) == (0, [moves for _, _, moves, _ in GAMES[name]])


def test_names_are_kept(samples):
    [game] = json_lines(qubic_here("convert", "--json", samples / "names.pgn")[1])
    assert (game["x"], game["o"]) == ("Anna", "Ben")


def test_an_overline_is_refused_with_its_reason(samples):
    status, output, errors = qubic_here("convert", samples / "overline.pgn")
    assert (status, output, len(errors.splitlines())) == (2, "", 1)
    assert "six in a row" in errors.lower() and "move 11" in errors.lower()


def test_a_score_is_set_aside_or_warned_of(samples):
    path = samples / "moves-score.txt"
    status, output, errors = qubic_here("solve", "--format", "pons", path)
    assert (status, output.partition(":")[0], errors) == (0, "win in 1 ply", "")
    assert "--format pons" in qubic_here("solve", path)[2]
