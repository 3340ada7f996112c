"""What move, solve and review take."""

import pytest

from tests.cli.running import json_lines, qubic_here

WIN_IN_ONE = "2771255422112233443773336515754"


def move(*arguments, stdin=b""):
    return qubic_here("move", "--nodes", 300, "--seed", 1, *arguments, stdin=stdin)


@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("121212", "1"),
        ("https://connect4.gamesolver.org/?pos=121212", "1"),
        ("https://example.org/#board=tictactoe&moves=a1,b1,a2,b2", "a3"),
        ('[Board "3x3"]\n\n1. a1 b1\n2. a2 b2 *\n', "a3"),
        ("...\nxo.\nxo.\n", "a3"),
        ("...xo.xo.", "a3"),
    ],
)
def test_an_argument_a_file_and_standard_input_read_alike(text, best, tmp_path):
    (tmp_path / "saved").write_text(text)
    answers = [move(text), move(tmp_path / "saved"), move(stdin=text.encode())]
    assert answers == [(0, f"{best}\n", "")] * 3


@pytest.mark.parametrize("text", ["443", "-", "", "1a1 1b1", "1a1\n2b2", "111, 222"])
def test_what_was_a_position_of_qubic_still_is(text):
    assert move(text)[:2] == move("--board", "qubic", text)[:2]
    assert (move(text)[0], len(move(text)[1])) == (0, len("2b3\n"))


def test_moves_are_never_the_name_of_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "443").write_text("121212")
    assert move("443")[1] == move("4c4")[1]
    assert move("./443")[1] == "1\n"


def test_a_missing_file_is_called_that():
    assert move("game.pgn") == (2, "", "qubic: game.pgn: No such file or directory\n")


def test_several_other_boards_are_listed():
    status, output, errors = move("b2 a1")
    assert (status, output, len(errors.splitlines())) == (2, "", 1)
    assert all(word in errors for word in ("tictactoe", "gomoku", "--board"))


@pytest.mark.parametrize("stdin", [b"", b"\n# nothing to ask\n"])
def test_a_script_may_ask_nothing(stdin):
    assert move(stdin=stdin) == (0, "", "")


def test_a_wrong_player_is_offered_only_computers():
    status, _, errors = move("--player", "wizard", "-")
    assert (status, "master" in errors, "human" in errors) == (2, True, False)


def test_format_pons_sets_the_score_aside():
    stdin = f"{WIN_IN_ONE} 6\n44335 -18\n".encode()
    status, output, errors = qubic_here("solve", "--format", "pons", "--json", stdin=stdin)
    found = [(row["value"], row["plies"]) for row in json_lines(output)]
    assert (status, errors, found) == (0, "", [("win", 1), ("loss", 2)])


@pytest.mark.parametrize("board", [(), ("--board", "connect4")])
@pytest.mark.parametrize("line", [f"{WIN_IN_ONE} 6", "6146 18", "32164625 11", "44335 -18", "14 0"])
def test_without_it_the_option_is_named_on_standard_error(line, board):
    words = ("solve", "--nodes", 10, "--json", *board)
    assert "--format pons" in qubic_here(*words, stdin=line.encode())[2]
    assert "--format pons" in qubic_here(*words, line)[2]


def test_among_scored_lines_even_two_digits_are_in_doubt():
    words = ("solve", "--board", "connect4", "--nodes", 10)
    assert qubic_here(*words, stdin=b"7 2\n")[2] == ""
    errors = qubic_here(*words, stdin=b"13712 3\n7 2\n")[2].splitlines()
    assert ["--format pons" in line for line in errors] == [True, True]
