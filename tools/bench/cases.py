"""Fixed work, timed the same way under CPython and in the browser.

The browser is sent this file's source, so it imports only the engine and the standard library.
"""

import time
import zlib
from collections.abc import Iterable
from typing import Any

from qubic.engine.budget import Limits
from qubic.engine.notation.moves import move_name, parse_board, parse_position
from qubic.engine.rules.position import Position
from qubic.engine.service.jobs.move import ChooseMove
from qubic.engine.service.jobs.solve import Solve
from qubic.engine.service.server import Service

CASES: dict[str, tuple[str, str, str | None]] = {
    "qubic, alphabeta:3": ("qubic", "1a1 2b2 4d1 3c3 1d4 2c3", "alphabeta:3"),
    "qubic, master": ("qubic", "1a2 2b2 3c1", "master"),
    "connect4, alphabeta:6": ("connect4", "4453", "alphabeta:6"),
    "connect4, master": ("connect4", "435", "master"),
    "score4, master": ("score4", "a1 d4 b2", "master"),
    "gomoku, master": ("gomoku", "h8 i9 i7 g9", "master"),
    "8x8x8, master": ("8x8x8", "1a1 4d4", "master"),
    "4x4, solve": ("4x4", "", None),
    "5x4 with gravity, solve": ("5x4-k4-gravity", "", None),
}
"""A board, its moves, and the player who is to choose the next; with none, it is solved."""
NODES = 60_000


def run_case(name: str, nodes: int = NODES) -> dict[str, Any]:
    """One case, from empty tables and no opening table: its `answer`, `nodes` and `seconds`."""
    board, moves, player = CASES[name]
    position, limits = parse_position(parse_board(board), moves), Limits(nodes=nodes)
    if player:
        chosen = Service(table=False).run(ChooseMove(position, player, limits, seed=1))
        answer, effort = move_name(position.board, chosen.move), chosen.effort
    else:
        solved = Service(table=False).run(Solve(position, limits))
        answer, effort = solved.proof.value.value, solved.effort
    return {"case": name, "answer": answer, "nodes": effort.nodes, "seconds": effort.seconds}


def signature(results: Iterable[dict[str, Any]]) -> str:
    """A digest of the answers and node counts. Only a change to the search changes it."""
    text = ";".join(f"{result['answer']},{result['nodes']}" for result in results)
    return f"{zlib.crc32(text.encode()):08x}"


def long_game(board: str, moves: int, seconds: float) -> dict[str, Any]:
    """Have master make `moves` moves with the same tables, over as many games as that takes."""
    service, position, slowest = Service(), Position(parse_board(board)), 0.0
    for number in range(moves):
        started = time.perf_counter()
        chosen = service.run(ChooseMove(position, "master", Limits(seconds), seed=number))
        slowest = max(slowest, time.perf_counter() - started)
        position = position.play(chosen.move)
        if position.is_over:
            position = position.rewind(0)
    return {"board": board, "moves": moves, "slowest": slowest}
