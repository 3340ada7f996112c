import runpy

import numpy as np
import pytest

from qubic.cli.main import main
from qubic.engine.play.fitted import WEIGHTS
from qubic.engine.play.scores import UNIT
from qubic.tools.fit.general import fit, regress

GUESS = {"tempo": 20, "line 2": 20, "line 3": 20}


def fitted_to(true_weights):
    random = np.random.default_rng(0)
    counts = random.integers(-4, 5, (20_000, 3)).astype(float)
    chances = 1 / (1 + np.exp(-counts @ np.array(true_weights) / UNIT))
    return regress(counts, (random.random(len(counts)) < chances).astype(float), GUESS)


def test_known_weights_are_recovered():
    assert list(fitted_to([40, 90, 10]).values()) == pytest.approx([40, 90, 10], abs=4)


def test_no_weight_is_negative_and_a_fuller_line_is_never_worth_less():
    weights = fitted_to([-40, 10, 90])
    assert weights["tempo"] == 0
    assert weights["line 2"] == weights["line 3"] > 0


def test_the_command_repeats_and_writes_every_weight_that_the_engine_reads(tmp_path, capsys):
    out = tmp_path / "weights.py"
    with pytest.raises(SystemExit, match="0"):
        main(["fit", "--games", "1", "--out", str(out)])
    assert capsys.readouterr().out == out.read_text()
    written = runpy.run_path(str(out))["WEIGHTS"]
    assert written == fit(games=1)
    assert {name: set(each) for name, each in written.items()} == {
        name: set(each) for name, each in WEIGHTS.items()
    }
