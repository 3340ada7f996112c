"""The example notebook, in a real kernel. The cells added to it report what it found."""

import json
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

EXAMPLE = Path(__file__).parents[2] / "examples" / "game-search.ipynb"

TABLES = """
import json
names = ("solved", "pruned", "growth", "techniques", "guessed", "standings")
tables = {name: globals()[name].reset_index().to_dict("list") for name in names}
print(json.dumps(tables | {"match": match, "end": end.moves}))
"""
# Jupyter interrupts a kernel with SIGINT. Here the agent sends it, and then hangs.
INTERRUPT = """
import os, signal
kernel = os.getpid()

def stuck(game):
    os.kill(kernel, signal.SIGINT)
    while True:
        pass

qubic.match(stuck, "random", "3x3", opening=0, games=2, grace=600, jobs=1)
"""
AFTERWARDS = """
import psutil, sys
[row] = sys.last_value.results
print(json.dumps([len(psutil.Process().children(recursive=True)), row["finished"]]))
"""


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("notebook")
    notebook = nbformat.read(EXAMPLE, as_version=4)
    for name, source in {"tables": TABLES, "interrupt": INTERRUPT, "after": AFTERWARDS}.items():
        tags = ["raises-exception"] * (source is INTERRUPT)
        notebook.cells.append(nbformat.v4.new_code_cell(source, id=name, metadata={"tags": tags}))
    with pytest.MonkeyPatch.context() as patch:
        for variable in ("IPYTHONDIR", "JUPYTER_DATA_DIR"):  # not the user's own kernel
            patch.setenv(variable, str(folder))
        NotebookClient(notebook, timeout=300).execute(cwd=folder)
    return {cell.id: cell.outputs for cell in notebook.cells if cell.cell_type == "code"}


@pytest.fixture
def found(outputs):
    return json.loads("".join(output.text for output in outputs["tables"]))


def test_it_is_kept_without_outputs():
    notebook = nbformat.read(EXAMPLE, as_version=4)
    nbformat.validate(notebook)
    assert [cell.id for cell in notebook.cells if cell.get("execution_count")] == []


def test_each_cell_shows_a_board_or_a_table_and_nothing_else(outputs):
    lesson = dict(list(outputs.items())[:-3])
    assert all(len(shown) == 1 and "text/html" in shown[0].data for shown in lesson.values())
    boards = [name for name, [shown] in lesson.items() if "image/svg+xml" in shown.data]
    assert boards == ["game", "play-out", "replay"]


def test_the_searches_find_what_the_lesson_says(found):
    solved, pruned, techniques = found["solved"], found["pruned"], found["techniques"]
    assert (solved["move"], solved["value"], solved["agrees"]) == (["c1"], [-1], [True])
    assert found["end"][3] == "c3" and len(found["end"]) == 7
    assert (pruned["value"], pruned["agrees"]) == ([0, 0], [True, True])
    assert pruned["nodes"][0] == 6812 > 5 * pruned["nodes"][1]
    assert found["growth"]["minimax"] == [8, 57, 400, 2801, 19608]
    assert len(set(techniques["value"])) == 1
    assert techniques["nodes"][0] > techniques["nodes"][1] > techniques["nodes"][2]
    assert found["guessed"]["move"] == ["1", "4"]


def test_the_students_agent_wins_the_match_and_the_tournament(found):
    [match], standings = found["match"], found["standings"]
    assert (match["a"], match["wins"], match["finished"]) == ("my_agent", 4, True)
    assert (standings["name"][0], standings["name"][-1]) == ("mine", "random")
    assert (standings["games"], standings["forfeits"]) == ([12] * 4, [0] * 4)


def test_an_interrupt_leaves_no_process_and_keeps_the_results(outputs):
    errors = [output.ename for output in outputs["interrupt"] if output.output_type == "error"]
    assert errors == ["KeyboardInterrupt"]
    assert json.loads(outputs["after"][0].text) == [0, False]
