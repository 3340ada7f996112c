"""Other programs as players, and master as a Gomocup engine."""

import os
import re
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from qubic.engine.agents.match import fixtures
from qubic.engine.budget import Limits
from qubic.engine.errors import QubicError
from qubic.engine.notation.moves import parse_board, parse_position, write_moves
from qubic.engine.notation.players import parse_player
from qubic.tools.arena.gomocup.brain import Brain
from qubic.tools.arena.matches import Match
from qubic.tools.arena.openings import read_openings
from tests.cli.running import QUBIC, json_lines, qubic

DOCS = Path(__file__).parents[2] / "docs" / "teachers" / "engines.md"
GOMOKU = parse_board("gomoku")


def script(source, protocol="pipe"):
    return f"{protocol}:{shlex.join([sys.executable, '-S', '-c', source])}"


def ending(player, board="gomoku", opening="h8 h9", grace=30):
    """One game in which `player` is X."""
    board = parse_board(board)
    games = fixtures(board, 1, 0, 1, [parse_position(board, opening)])
    [(_, end)] = Match(board, player, "easy", Limits(0.01), grace).games(games, 1)
    return end


def test_the_documented_program_plays(tmp_path):
    [source] = re.findall(r"```python\n(.*?)```", DOCS.read_text("utf-8"), re.DOTALL)
    (tmp_path / "left most.py").write_text(source)
    player = f"pipe:{shlex.join([sys.executable, str(tmp_path / 'left most.py')])}"
    position, forfeit = ending(player, "connect4", "-")
    assert (position.is_over, position.moves[0], forfeit) == (True, 0, None)


def test_our_own_commands_play_each_other():
    pipe = f"pipe:{shlex.join(QUBIC)} move --board 7x6-k5 --player easy"
    brain = f"pbrain:{shlex.join(QUBIC)} pbrain"
    board = parse_board("7x6-k5")
    [(_, end)] = Match(board, pipe, brain, Limits(0.01), 60).games(fixtures(board, 1, 2, 1), 1)
    assert (end.position.is_over, end.forfeit) == (True, None)


@pytest.mark.parametrize(
    ("protocol", "source", "cause"),
    [
        ("pipe", "1 / 0", "exited with status 1. Its last error line: ZeroDivisionError"),
        ("pipe", "print('h8')", "taken"),
        ("pipe", "print('x' * 100_000)", 'answered "xxx'),
        ("pipe", "import os; os.write(1, b'\\xff\\x1b\\n')", 'answered "\ufffd?"'),
        ("pbrain", "print('ERROR too large')", "ERROR too large"),
        ("pbrain", "print('7,7')", "not OK"),
        ("pbrain", "print('OK\\n7,8')", "taken"),
        ("pbrain", "print('OK\\n15,0')", "off the board"),
        ("pbrain", "print('OK\\nh1')", "2 whole numbers"),
    ],
)
def test_a_faulty_program_forfeits(protocol, source, cause):
    position, forfeit = ending(script(source, protocol))
    assert write_moves(position) == "h8 h9"
    assert cause in forfeit


def test_a_second_line_is_not_taken_for_the_next_move():
    eager = script("import sys; print('a1\\na3\\na5\\na7\\na9', flush=True); sys.stdin.read()")
    assert "second line" in ending(eager).forfeit


def test_chatter_does_not_put_off_the_deadline():
    chatter = script("while True: print('MESSAGE hm')", "pbrain")
    assert ending(chatter, grace=0.1).forfeit == "It gave no answer in 0.11 s."


def test_the_manager_follows_the_protocol(tmp_path):
    log = tmp_path / "log"
    source = f"""
import os, sys
answers = {{"START": "OK", "DONE": "DEBUG a\\n\\nSUGGEST 1,2", "PLAY": "1,2", "TURN": "1,2"}}
with open({str(log)!r}, "wb") as log:
    for line in sys.stdin.buffer:
        log.write(line)
        os.write(1, answers.get(line.decode().split()[0], "").encode() + b"\\r")
"""
    position, _ = ending(script(source, "pbrain"))
    x, y, _ = GOMOKU.coordinates(position.moves[-1])
    assert write_moves(position.rewind(3)) == "h8 h9 b3"
    assert log.read_bytes().decode().split("\r\n") == [
        *("START 15", "INFO timeout_turn 10", "INFO timeout_match 0", "INFO rule 0"),
        *("INFO time_left 2147483647", "BOARD", "7,7,1", "7,8,2", "DONE", "PLAY 1,2"),
        *("INFO time_left 2147483647", f"TURN {x},{y}", "END", ""),
    ]


def test_a_match_goes_on_after_a_forfeit():
    arguments = ["--games", 2, "--jobs", 1, "--json", "--show-games"]
    status, output, errors = qubic("match", "easy", script("exit(3)"), *arguments)
    *games, score = json_lines(output)
    assert (status, score["wins"], score["forfeits"]) == (0, 2, {"a": 0, "b": 2})
    assert [game["result"] for game in games] == ["1-0", "0-1"]
    assert errors.count(games[0]["forfeit"]) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="uses a named pipe and process groups")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_leaves_no_process(tmp_path, jobs):
    """The program and its child hold a named pipe open, which ends only when both have gone."""
    os.mkfifo(alive := tmp_path / "alive")
    source = f"import os, time; f = open({str(alive)!r}, 'w'); os.fork(); print(file=f, flush=True)"
    player = script(f"{source}; time.sleep(100)")
    command = [*QUBIC, "match", player, "easy", "--games=1", f"--jobs={jobs}", "--grace=100"]
    with subprocess.Popen(command, start_new_session=True) as run, alive.open() as pipe:
        assert pipe.read(2) == "\n\n"
        started = time.monotonic()
        os.killpg(run.pid, signal.SIGINT)
        assert pipe.read() == ""
    assert run.returncode == 130
    assert time.monotonic() - started < 90, "They left only when their sleep was over."


@pytest.mark.parametrize(
    ("player", "board", "cause"),
    [
        ("pipe:", "gomoku", "Name a command"),
        ("pipe:./no-such-engine", "gomoku", "./no-such-engine was not found"),
        ("pipe:'open", "gomoku", "No closing quotation"),
        (script("", "pbrain"), "connect4", "five in a row"),
    ],
)
def test_a_bad_command_is_refused(player, board, cause):
    with pytest.raises(QubicError, match=cause):
        ending(player, board, "-")


@pytest.mark.parametrize("name", ["pipe:ls", "pbrain:ls"])
def test_the_reader_of_links_and_records_knows_no_programs(name):
    with pytest.raises(QubicError, match="not a player"):
        parse_player(name)


def talk(*lines):
    return list(Brain().answers(["INFO timeout_turn 0", *lines]))


def test_the_brain_wins_and_blocks_on_the_edge_of_a_tournament_board():
    def four(field):
        return ["BOARD", *(f"19,{y},{field}" for y in (19, 16, 18, 17)), "DONE"]

    answers = talk("START 20", *four(1), "RESTART", *four(2), "TAKEBACK 19,15", "TURN 0,0")
    assert answers == ["OK", "19,15", "OK", "19,15", "OK", "19,15"]


def test_the_brain_refuses_what_it_cannot_do_and_goes_on():
    conversation = {
        "BEGIN": "ERROR",
        "START 21": "ERROR",
        "start 9": "OK",
        "": None,
        "INFO folder C:\\brains": None,
        "SWAP2BOARD": "UNKNOWN",
        "TURN 9,0": "ERROR",
        "TURN one": "ERROR",
        "TAKEBACK 1,1": "ERROR",
        "INFO rule 4": None,
        "TURN 4,4": "ERROR",
        "INFO rule 0": None,
        "TURN 4, 4": r"\d,\d$",
        "turn 4,4": "ERROR",
        "ABOUT": 'name="Qubic", version="',
        "END": None,
        "RESTART": None,
    }
    for answer, wanted in zip(
        talk(*conversation), filter(None, conversation.values()), strict=True
    ):
        assert re.match(wanted, answer)


def test_openings_come_in_order_from_both_sides_and_then_as_images(tmp_path):
    (path := tmp_path / "openings.txt").write_text("# Two\r\n1 2\r\n\r\n334\r\n", "utf-16")
    board = parse_board("connect4")
    games = fixtures(board, 10, 0, 1, read_openings(path, board))
    openings = [write_moves(game.opening) for game in games]
    assert openings[::2] == openings[1::2] == ["1 2", "3 3 4", "7 6", "5 5 4", "1 2"]


@pytest.mark.parametrize(
    ("text", "cause"), [("4\n48", "line 2"), ("1212121", "already over"), ("#", "no openings")]
)
def test_a_bad_file_of_openings_is_refused(tmp_path, text, cause):
    (path := tmp_path / "openings.txt").write_text(text)
    with pytest.raises(QubicError, match=cause):
        read_openings(path, parse_board("connect4"))
