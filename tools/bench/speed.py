"""The benchmarks that need no data: speed, promptness and memory."""

import sys
from collections.abc import Callable, Iterator

from qubic.engine.notation.moves import parse_board, parse_position
from qubic.tools.arena.peers import easyai_search
from qubic.tools.bench import cases
from qubic.tools.rows import Row

LONG_GAME_BOARDS = ("qubic", "connect4", "gomoku", "8x8x8", "19x19-k5")
_LONG_GAME_MOVES = 20
_SECONDS_A_MOVE = 0.9
_PEER_SECONDS = 2.0


def speed(
    nodes: int | None, peers: bool, browser: Callable[[str, int], Row] | None = None
) -> Iterator[Row]:
    """Each fixed case, then their signature. `browser` runs a case in Chromium."""
    nodes = nodes or cases.NODES
    if peers:
        position = parse_position(parse_board("connect4"), "4453")
        peer_rate = easyai_search(position, _PEER_SECONDS)[1] / _PEER_SECONDS
    here, there = [], []
    for name in cases.CASES:
        here.append(cases.run_case(name, nodes))
        rate = here[-1]["nodes"] / max(here[-1]["seconds"], 1e-4)
        row = here[-1] | {"nodes a second": round(rate)}
        if peers and name.startswith("connect4"):
            row["times easyAI"] = rate / peer_rate
        if browser:
            there.append(browser(name, nodes))
            row["Chromium seconds"] = there[-1]["seconds"]
        yield row
    yield {"case": "signature", "answer": cases.signature(here)}
    if browser:
        yield {"case": "signature in Chromium", "answer": cases.signature(there)}


def long_games(
    moves: int | None, browser: Callable[[str, int, float], Row] | None = None
) -> Iterator[Row]:
    """The slowest reply to a limit of 0.9 s, and the most memory used so far."""
    for board in LONG_GAME_BOARDS:
        arguments = board, moves or _LONG_GAME_MOVES, _SECONDS_A_MOVE
        yield browser(*arguments) if browser else cases.long_game(*arguments) | peak_memory()


def peak_memory() -> Row:
    if sys.platform == "win32":
        return {}
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return {"MB": round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6)}
