from qubic.engine.solve.threats.judge import WEIGHTS
from qubic.tools.fit import FITS


def tables(text):
    return {name: row.split() for name, row in (line.split(":") for line in text.splitlines())}


def test_the_fit_writes_every_table_that_the_judge_reads():
    reports = []
    fitted, shipped = tables(FITS["gomoku"].fitted_text(1, 1, reports.append)), WEIGHTS.read_text()
    assert {name: len(row) for name, row in fitted.items()} == {
        name: len(row) for name, row in tables(shipped).items()
    }
    open_three = 27
    assert int(fitted["calm_attack"][open_three]) > int(fitted["calm_attack"][0])
    assert len(reports) == 3
