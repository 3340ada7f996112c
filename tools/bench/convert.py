"""How `qubic convert`'s time and memory grow, on a made-up data set in the form of UCI's."""

import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from pathlib import Path
from random import Random

from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.rules.position import Position, Side
from qubic.tools.bench.speed import peak_memory
from qubic.tools.rows import Row

LINES = 67_557
"""As many as UCI's connect-4 data set has."""
_PLIES = 8
_BOARD = NAMED_BOARDS["connect4"]
_CELLS = [_BOARD.index(x, y, 0) for x in range(_BOARD.width) for y in range(_BOARD.height)]
_MARKS = {Side.X: "x", Side.O: "o", None: "b"}


def converting(lines: int | None, convert: Callable[[Path], None]) -> Iterator[Row]:
    """The set, and then ten copies of it in one file, each with the most memory used so far."""
    lines, chance = lines or LINES, Random(0)
    with tempfile.TemporaryDirectory() as scratch:
        original = Path(scratch, "connect-4.data")
        with original.open("w", encoding="ascii") as text:
            text.writelines(_line(chance) for _ in range(lines))
        for copies in (1, 10):
            path, size = _repeated(original, copies), lines * copies
            started = time.process_time()
            with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere):
                convert(path)
            seconds = time.process_time() - started
            row = {"lines": size, "file MB": path.stat().st_size / 1e6, "seconds": seconds}
            yield row | {"microseconds a line": 1e6 * seconds / size} | peak_memory()


def _repeated(original: Path, copies: int) -> Path:
    path = original.with_stem(f"times-{copies}")
    with path.open("wb") as target, original.open("rb") as source:
        for _ in range(copies):
            source.seek(0)
            shutil.copyfileobj(source, target)
    return path


def _line(chance: Random) -> str:
    """A random unfinished position. Its label, which nothing reads, is random too."""
    position = Position(_BOARD)
    while position.piece_count < _PLIES:
        after = position.play(chance.choice(position.legal_moves()))
        position = Position(_BOARD) if after.is_over else after
    marks = ",".join(_MARKS[position.owner(cell)] for cell in _CELLS)
    return f"{marks},{chance.choice(('win', 'loss', 'draw'))}\n"
