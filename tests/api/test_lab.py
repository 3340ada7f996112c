import json
import subprocess
import sys
from functools import partial

import numpy as np
import pytest

import qubic
from qubic.engine import textbook
from tests.cli.running import json_lines, qubic_here

GAME = qubic.Game("3x3", "b2 a1")


def timeless(rows):
    return [row | {"seconds": None} for row in json.loads(json.dumps(rows))]


def holds(rows, printed):
    return all(
        row.items() >= line.items()
        for row, line in zip(timeless(rows), timeless(json_lines(printed)), strict=True)
    )


def pieces(game, worth=0.1):
    return worth * sum(game.owner(cell) == game.to_move for cell in ("a1", "c1", "a3", "c3"))


def test_a_search_gives_the_commands_rows():
    rows = qubic.search(GAME, depth=4, eval="lines", use=["table", "ordering"])
    options = ("--depth", 4, "--eval", "lines", "--use", "table,ordering", "--json")
    assert holds(rows, qubic_here("lab", "--board", "3x3", "--moves", "b2 a1", *options)[1])
    said = {"board": "tictactoe", "depth": 4, "eval": "lines", "finished": True}
    assert all(row.items() >= said.items() for row in rows)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("games", {"board": "3x3", "games": 2, "seed": 5}),
        ("boards", {"depth": 1, "nodes": 100}),
        ("depth", {"board": "4x4", "depth": 2, "eval": "centre"}),
        ("match", {"board": "3x3", "games": 2, "a": "random", "nodes": 20}),
    ],
)
def test_an_experiment_gives_the_commands_rows(name, options):
    flags = [f"--{key}={value}" for key, value in options.items()]
    rows = qubic.experiment(name, **options)
    assert holds(rows, qubic_here("lab", "experiment", name, *flags, "--json")[1])
    assert {row["finished"] for row in rows} == ({True, False} if name == "boards" else {True})


def test_a_function_counts_as_ours_does_and_a_wrong_one_disagrees():
    algorithms = ["alphabeta", textbook.alphabeta, lambda state, counter, depth: (0.5, None)]
    ours, same, wrong = timeless(qubic.search(GAME, algorithms, depth=3, eval=pieces))
    assert ours == same
    assert (ours["eval"], ours["agrees"]) == ("pieces", True)
    assert (wrong["algorithm"], wrong["agrees"]) == ("lambda", False)


def test_a_limit_ends_a_function_of_ones_own():
    [row] = qubic.search(qubic.Game("qubic"), textbook.minimax, nodes=50, check=False)
    assert (row["nodes"], row["finished"], "agrees" in row) == (50, False, False)


def test_an_experiment_searches_with_ones_own_evaluation():
    doubled = partial(pieces, worth=0.2)
    *_, row = qubic.experiment("depth", board="3x3", depth=3, eval=doubled)
    [own], [ours] = (
        qubic.search(qubic.Game("3x3"), "alphabeta", depth=3, eval=each)
        for each in (doubled, "none")
    )
    assert row["alphabeta"] == own["nodes"] != ours["nodes"]
    assert row["eval"] == "pieces"


def test_a_functions_own_error_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        qubic.search(GAME, depth=1, eval=lambda game: 1 / 0)


def test_numbers_may_come_from_numpy():
    given = qubic.search(GAME, depth=np.int64(2), nodes=np.int32(99), seconds=np.float32(600))
    assert timeless(given) == timeless(qubic.search(GAME, depth=2, nodes=99, seconds=600))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: qubic.search("3x3"), "game must be a Game"),
        (lambda: qubic.search(GAME, "negamax"), "negamax"),
        (lambda: qubic.search(GAME, []), "Name an algorithm"),
        (lambda: qubic.search(GAME, 3), "An algorithm must be a name"),
        (lambda: qubic.search(GAME, pieces), r"pieces\(state, counter, depth\)"),
        (lambda: qubic.search(GAME, depth=2.5), "depth must be a whole number, not 2.5"),
        (lambda: qubic.search(GAME, depth=0), "512"),
        (lambda: qubic.search(GAME, eval=0.3), "without its brackets"),
        (lambda: qubic.search(GAME, eval=lambda: 0), r"lambda\(game\)"),
        (lambda: qubic.search(GAME, depth=1, eval=lambda game: 7), "lambda returned"),
        (lambda: qubic.search(GAME, use=True), "use must be text"),
        (lambda: qubic.search(GAME, seconds="1"), "seconds must be a number"),
        (lambda: qubic.experiment("speed"), "speed"),
        (lambda: qubic.experiment("boards", seed=1), "has no seed. It takes depth"),
        (lambda: qubic.experiment("match", eval=pieces), "has no eval"),
        (lambda: qubic.experiment("match", a=pieces), "qubic.match takes"),
        (lambda: qubic.experiment("depth", board=GAME), '"board" must be text'),
        (lambda: qubic.match("easy", None), 'player "b" must be a name'),
        (lambda: qubic.match("easy", "genius"), "genius"),
        (lambda: qubic.match(lambda: "a1", "easy"), r"lambda\(game\)"),
        (lambda: qubic.match("easy", "easy", games=0), "games must be from 1"),
        (lambda: qubic.match("easy", "easy", jobs=0), "jobs must be from 1"),
        (lambda: qubic.tournament(["easy"]), "2 to 500 players"),
        (lambda: qubic.tournament([lambda game: 1, lambda game: 2]), "Name each"),
        (lambda: qubic.tournament({"ada": 4, "bob": "easy"}), 'player "ada" must be a name'),
        (lambda: qubic.tournament("no/folder"), "no folder"),
    ],
)
def test_a_wrong_argument_is_named(call, cause):
    with pytest.raises(qubic.QubicError, match=cause):
        call()


def test_the_functions_load_on_first_use_and_with_the_standard_library_alone():
    script = """if True:
        import sys
        before = set(sys.modules)
        import qubic
        assert not {"qubic.notebook", "qubic.picture", "qubic.tools"} & set(sys.modules)
        assert set(qubic.__all__) <= set(dir(qubic)) and not hasattr(qubic, "nothing")
        qubic.Game()._repr_html_(), qubic.search(qubic.Game(), depth=1)
        added = {name.split(".")[0] for name in set(sys.modules) - before if name[0] != "_"}
        print(added - sys.stdlib_module_names)
    """
    done = subprocess.run([sys.executable, "-P", "-c", script], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("{'qubic'}\n", "")
