from pathlib import Path

from qubic.engine.solve.prover.cube import fitted
from qubic.tools.fit import cube


def test_the_shipped_weights_are_as_the_fitter_writes_them():
    assert cube.as_source(fitted.WEIGHTS) == Path(fitted.__file__).read_text()


def test_a_small_fit_writes_every_weight_that_the_prover_reads():
    module, reports = {}, []
    exec(cube.fitted_text(10, 1, reports.append), module)
    assert len(reports) == 3
    for name, kinds in fitted.WEIGHTS.items():
        written = module["WEIGHTS"][name]
        assert {kind: len(row) for kind, row in written.items()} == {
            kind: len(row) for kind, row in kinds.items()
        }
    assert any(module["WEIGHTS"]["work"]["cell"])
