import csv

import pygame
import pytest

from tests.cli.running import json_lines, qubic


def test_json_csv_and_picture_come_from_one_run(tmp_path):
    arguments = "lab experiment depth --board tictactoe --depth 4 --nodes 1,000 --linear --json"
    status, out, _ = qubic(*arguments.split(), "--csv", "t.csv", "--png", "c.png", folder=tmp_path)
    assert status == 0
    counts = [row["minimax"] for row in json_lines(out)]
    assert counts == [10, 82, 586, "at least 1000"]
    assert [row["finished"] for row in json_lines(out)] == [True, True, True, False]
    saved = csv.DictReader((tmp_path / "t.csv").read_text().splitlines())
    assert [row["minimax"] for row in saved] == list(map(str, counts))
    assert pygame.image.load(tmp_path / "c.png").get_size() == (1600, 1000)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("nothing", "not an experiment"),
        ("boards --games 3", "has no --games"),
        ("games --csv missing/t.csv", "a folder that exists"),
    ],
)
def test_bad_input_is_refused_before_the_run(arguments, cause, tmp_path):
    status, out, errors = qubic("lab", "experiment", *arguments.split(), folder=tmp_path)
    assert status != 0
    assert not out
    assert cause in errors
