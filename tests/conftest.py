import gc
from pathlib import Path

import pytest

from qubic.engine.rules.board import NAMED_BOARDS, Board
from qubic.engine.rules.position import Position
from qubic.engine.solve.table.supply import opening_table

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


def pytest_sessionstart():
    """Every test has Connect Four's table, and no command stops to say that it is making it."""
    opening_table(NAMED_BOARDS["connect4"])


def pytest_collection_finish():
    """The game collects garbage between screens, and need not walk through every test each time."""
    gc.freeze()


@pytest.fixture(scope="session")
def data():
    """The folder of published test sets, which is kept outside the repository."""
    if not DATA.is_dir():
        pytest.skip(f"the published test sets are not in {DATA}")
    return DATA


@pytest.fixture(scope="session")
def tictactoe_values():
    """Each reachable 3x3 position with its depth score for the mover, from the rules alone."""
    known = {}

    def value(position):
        if position.stones not in known:
            if position.winner is not None:
                result = len(position.moves) - 10
            else:
                replies = [-value(position.play(cell)) for cell in position.legal_moves()]
                result = max(replies, default=0)
            known[position.stones] = (position, result)
        return known[position.stones][1]

    value(Position(Board(3, 3)))
    return known
