import subprocess

import pytest

from tests.cli.running import QUBIC, json_lines, qubic_here

EXPORT = '[Board "tictactoe"]\n[XName "Zoë"]\n[O "easy"]\n\n1. a1 b1 2. a2 b2 3. a3 1-0\n'
FIVE = b'[Board "gomoku"]\ng7 g8 h7 h9 i7 f7 j7 k10 k7 1-0\n'


def converted(*arguments, stdin=b""):
    status, output, errors = qubic_here("convert", "--json", *arguments, stdin=stdin)
    assert (status, errors) == (0, ""), output
    return json_lines(output)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_json_has_the_documented_keys(encoding):
    moves = ["a1", "b1", "a2", "b2", "a3"]
    assert converted(stdin=EXPORT.encode(encoding)) == [
        {"board": "tictactoe", "first": "x", "setup": None, "moves": moves}
        | {"x": "Zoë", "o": "easy", "result": "1-0"}
    ]


@pytest.mark.parametrize("first", "xo")
@pytest.mark.parametrize("setup", ["x:a1", "x:a1;o:b2", "x:a1,c2;o:b2"])
def test_first_is_as_in_a_link(setup, first):
    [game] = converted(f"#board=tictactoe&first={first}&setup={setup}")
    assert (game["first"], game["setup"], game["moves"]) == (first, setup, [])


@pytest.mark.parametrize("form", ["pgn", "link", "sgf", "psq"])
def test_what_is_written_reads_back(form):
    status, output, _ = qubic_here("convert", "--to", form, stdin=FIVE * 2)
    assert (status, converted(stdin=output.encode())) == (0, converted(stdin=FIVE) * 2)


def test_a_diagram_reads_back_as_its_position():
    _, output, _ = qubic_here("convert", "--to", "diagram", stdin=b"4453362\n")
    [game] = converted(stdin=output.encode())
    assert (game["board"], game["setup"]) == ("connect4", "x:b1,d1,e1,c2;o:c1,f1,d2")


def test_a_game_that_the_form_cannot_hold_spoils_no_other():
    status, output, errors = qubic_here("convert", "--to", "sgf", stdin=b"4453362\nh8 h9\n")
    assert (status, output.count("GM[4]")) == (2, 1)
    assert errors.startswith("qubic: line 1: ") and "connect4" in errors and "diagram" in errors


def test_a_whole_text_through_a_pipe_is_read_as_a_file_is():
    [game] = converted("--board", "3x3", stdin=b"1. b2 b1\n2. a1 c3\n")
    assert game["moves"] == ["b2", "b1", "a1", "c3"]


def test_a_bad_game_or_file_is_one_line_in_its_place(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "games.pgn").write_text(EXPORT + EXPORT.replace("b2", "b1") + EXPORT, "utf-8")
    (tmp_path / "empty.txt").touch()
    names = ["missing.pgn", "empty.txt", "games.pgn"]
    status, output, errors = qubic_here("convert", *names)
    places = [line.split(": ")[1] for line in errors.splitlines()]
    assert (status, output.count("[Board"), places) == (2, 2, [*names[:2], "games.pgn, line 10"])
    status, output, errors = qubic_here("convert", "--json", *names)
    refused = ["error" in row for row in json_lines(output)]
    assert (status, errors, refused) == (2, "", [True, True, False, True, False])


def test_several_readings_ask_for_the_board():
    status, output, errors = qubic_here("convert", stdin=b"443\n")
    assert (status, output) == (2, "")
    assert all(word in errors for word in ("qubic", "connect4", "--board"))
    assert converted("--board", "connect4", stdin=b"443\n")[0]["moves"] == ["4", "4", "3"]


def test_each_line_is_answered_before_the_next_is_sent():
    lines = ["4453362", "nonsense", "b," * 42 + "win", "[4,4,5,3]", "#board=3x3&moves=b2", "h8i9"]
    command = [*QUBIC, "convert", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        boards = []
        for line in lines:
            print(line, file=run.stdin, flush=True)
            boards.append(json_lines(run.stdout.readline())[0].get("board"))
        run.stdin.close()
    assert boards == ["connect4", None, "connect4", "connect4", "tictactoe", "gomoku"]


def test_the_benchmark_converts_the_set_and_ten_times_it():
    status, output, _ = qubic_here("bench", "convert", "--limit", 20, "--json")
    assert (status, [row["lines"] for row in json_lines(output)]) == (0, [20, 200])
