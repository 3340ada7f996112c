import json

import pygame
import pytest

from tests.cli.running import qubic


def test_a_tree_of_numbers_as_text():
    status, text, _ = qubic("lab", "tree", "[[3,12,8],[2,4,6],[14,5,2]]")
    assert status == 0
    assert "MIN <= 2" in text
    assert text.count("pruned") == 2
    assert text.endswith("Value 3 after 11 nodes, 2 cut-offs.\n")


def test_a_position_as_json():
    root = json.loads(qubic("lab", "tree", "--board", "3x3", "--score", "plain", "--json")[1])
    assert root["nodes"] == 18_297 == 1 + sum(child["nodes"] for child in root["children"])
    assert root["children"][0]["move"] == "a1"


def test_homework_is_saved_blank_and_solved(tmp_path):
    blank, solved = tmp_path / "blank.png", tmp_path / "solved.png"
    assert "Value" not in qubic("lab", "tree", "--seed", 7, "--png", blank, "--blank")[1]
    assert "Value" in qubic("lab", "tree", "--seed", 7, "--png", solved)[1]
    assert pygame.image.load(blank).get_size() == pygame.image.load(solved).get_size()
    assert blank.read_bytes() != solved.read_bytes()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["[[1,2]"], "never closed"),
        (["--blank"], "--png"),
        (["[1]", "--seed", 1], "only one"),
        (["--round", 2], "--use deepening"),
    ],
)
def test_bad_input_names_the_cause(arguments, cause):
    status, text, errors = qubic("lab", "tree", *arguments)
    assert status != 0
    assert not text
    assert cause in errors


def test_every_technique_shows_with_the_counts_of_the_lab():
    search = "--board", "3x3", "--use", "table,symmetry,deepening", "--depth", 4
    text = qubic("lab", "tree", *search, "--open", "2,2.1,3,3.1")[1]
    for part in ("Round 3\n", "c1: twin of a1", "table hit from node", "best last time"):
        assert part in text
    root = json.loads(qubic("lab", "tree", *search, "--json")[1])
    row = json.loads(qubic("lab", *search, "--algorithms", "alphabeta", "--json")[1])
    assert root["total"].items() <= row.items()
    assert [each["round"] for each in root["earlier"]] == [1, 2, 3]
    assert (row["board"], row["position"], row["depth"]) == ("tictactoe", "empty", 4)
    assert (row["techniques"], row["seed"]) == ("table symmetry deepening", "none")
