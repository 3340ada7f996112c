import json

import qubic
from tests.cli.running import json_lines, qubic_here

FIRST = "def choose(game):\n    return game.legal_moves[0]\n"
BROKEN = "def broken(game):\n    return game.legal_moves[99]\n"


def test_a_match_gives_the_commands_rows():
    result = qubic.match("random", "alphabeta:1", "3x3", games=3, seed=4, jobs=1)
    options = ("--board=3x3", "--games=3", "--seed=4", "--jobs=1", "--show-games", "--json")
    *games, summary = json_lines(qubic_here("match", "random", "alphabeta:1", *options)[1])
    [row] = json.loads(json.dumps(result))
    assert row.items() >= (summary | {"seed": 4, "finished": True}).items()
    games.sort(key=lambda game: game["game"])
    assert result.games == [game | {"forfeit": None} for game in games]


def test_a_folder_and_a_function_share_a_tournament(tmp_path, capsys):
    cell = {}
    exec(compile(BROKEN, tmp_path / "a cell has no file.py", "exec"), cell)
    (tmp_path / "ada.py").write_text(FIRST)
    result = qubic.tournament([tmp_path, cell["broken"]], "3x3", jobs=1)
    assert [(row["name"], row["points"], row["forfeits"]) for row in result] == [
        ("ada", 2, 0),
        ("broken", 0, 2),
    ]
    assert result[0].items() >= {"board": "tictactoe", "seed": 1, "finished": True}.items()
    [fault] = {game["x_fault"] or game["o_fault"] for game in json.loads(json.dumps(result.games))}
    assert fault.startswith("broken(), line 2: IndexError")
    assert capsys.readouterr().err == f"broken forfeits a game. {fault}\n"
