from tests.cli.running import json_lines, qubic

GAME = "b2 b1 a1 c3 a3 a2 c1"


def test_each_line_is_judged_and_a_bad_one_spoils_no_other():
    stdin = f"a1 a1\n{GAME}\n-\n".encode()
    status, output, _ = qubic("review", "--board", "3x3", "--json", stdin=stdin)
    bad, game, empty = json_lines(output)
    assert (status, list(bad), empty["moves"]) == (2, ["error"], [])
    assert game["moves"][0] == {"move": "b2", "before": "draw", "after": "draw", "better": None}
    assert game["moves"][1].pop("better") in ("a1", "a3", "c1", "c3")
    assert game["moves"][1] == {"move": "b1", "before": "draw", "after": "loss"}
    assert empty["lesson"] is None


def test_the_text_names_the_move_that_lost():
    status, output, _ = qubic("review", "--board", "3x3", "--first", "o", GAME)
    assert status == 0
    assert "2. X’s b1 loses." in output
    assert "X lost at move 2.\nMove 2: X played b1. X allowed a run of threats." in output


def test_the_lesson_is_the_losers_and_an_open_game_has_none():
    games = b"1 2 1 2 1 3 1\n4 4 4 4\n"
    _, output, _ = qubic("review", "--board", "5x4-gravity", "--nodes=300", "--json", stdin=games)
    lost, unfinished = json_lines(output)
    assert "X had three on it. Column 1 would have blocked it." in lost["lesson"].pop("text")
    assert lost["lesson"] == {"ply": 6, "kind": "missed_block", "better": "1"}
    assert unfinished["lesson"] is None
