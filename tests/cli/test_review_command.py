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


def test_the_text_names_the_move_that_lost():
    status, output, _ = qubic("review", "--board", "3x3", "--first", "o", GAME)
    assert status == 0
    assert "2. X b1 loses." in output
    assert output.endswith("X lost at move 2.\n")
