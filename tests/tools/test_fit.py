import runpy
from itertools import islice

import numpy as np
import pytest

from qubic.cli.main import main
from qubic.engine.play.fitted import WEIGHTS
from qubic.engine.play.pegs import network
from qubic.engine.play.scores import UNIT, Estimate
from qubic.tools.fit import pegs
from qubic.tools.fit.general import fit, regress
from qubic.tools.fit.pegs.encoding import Encoding
from qubic.tools.fit.pegs.games import Player
from tests.engine.score_four import quiet_positions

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


def test_score_fours_fit_repeats_and_writes_a_network_like_the_engines(tmp_path):
    out = tmp_path / "weights.txt"
    with pytest.raises(SystemExit, match="0"):
        main(["fit", "--board", "score4", "--games", "8", "--out", str(out)])
    assert out.read_text() == pegs.fitted_text(8, 1, print)
    written, shipped = (
        {name: len(row) for name, *row in map(str.split, path.read_text().splitlines())}
        for path in (out, network.WEIGHTS)
    )
    assert written == shipped


def test_the_network_that_learns_values_positions_as_the_engines_does():
    encoding, engine = Encoding(), network.shipped_network()
    rows = {name: row for name, *row in map(str.split, network.WEIGHTS.read_text().splitlines())}
    filters = np.array([rows[each.name] for each in encoding.features], int) / network.SCALE
    player = Player(encoding, filters[encoding.images].reshape(len(filters), -1))
    for position in islice(quiet_positions(2), 0, None, 4):
        batch = player.start(1)
        for cell in position.moves:
            batch = player.play(batch, np.array([0]), np.array([cell]))
        lean = Estimate(engine.estimate(engine.node(position))).lean
        assert player.values(batch)[0] == pytest.approx(lean, abs=0.03)
