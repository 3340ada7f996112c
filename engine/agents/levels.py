"""The ladder. The rungs below master are held back by depth, nodes and lapses, not by the device.

One number, its skill, places a rung among these styles of play:

    0 ---------- 1 --- 2 --- 3 --- 4 ---------- 5 --------- 6 --------- 7
    a beginner   so many moves ahead            runs of threats too     proofs too

A skill of 0.75 looks one move ahead, but at a quarter of its turns lapses into a beginner's move.
So it makes the weaker style's kind of mistake, only less often.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from qubic.engine.agents.agent import Agent, Decision
from qubic.engine.agents.beginner import beginner_move
from qubic.engine.agents.master import Master
from qubic.engine.budget import Budget
from qubic.engine.play.search import Search
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position
from qubic.engine.solve.forced import ForcedSolver
from qubic.engine.solve.oracle import Oracle
from qubic.engine.solve.proof import Value

_Style = Callable[[Position, Budget], Decision]

_SEQUENCE_SHARE = 0.3
_TACTICAL_VARIETY = 8
_SOLVING_SHARE = 0.4
_SOLVING_NODES = 20_000


class _Rung(NamedTuple):
    """Its skill on each kind of board, fitted on qubic, connect4 and gomoku: see `qubic ladder`."""

    cube: float
    gravity: float
    flat: float
    seconds: float

    def skill(self, board: Board) -> float:
        return self.gravity if board.gravity else self.cube if board.is_cube else self.flat


_RUNGS = {
    "easy": _Rung(cube=0, gravity=0, flat=0, seconds=0.5),
    "level:2": _Rung(cube=0.5, gravity=0.48, flat=0.5, seconds=0.5),
    "level:3": _Rung(cube=0.82, gravity=0.87, flat=0.85, seconds=0.5),
    "medium": _Rung(cube=1, gravity=1.4, flat=1.3, seconds=0.5),
    "level:5": _Rung(cube=1.9, gravity=2, flat=2, seconds=0.7),
    "level:6": _Rung(cube=2.8, gravity=2.95, flat=2.85, seconds=0.7),
    "hard": _Rung(cube=4, gravity=4.4, flat=4, seconds=0.7),
    "level:8": _Rung(cube=4.27, gravity=5.65, flat=4.6, seconds=0.9),
    "level:9": _Rung(cube=4.65, gravity=6.52, flat=6, seconds=0.9),
}


def make_level(name: str, oracle: Oracle | None = None) -> Agent:
    """An agent for a rung in `LADDER`. master shares `oracle`, or has its own."""
    if name == "master":
        return Agent(Master(oracle or Oracle()), seconds=0.9)
    rung = _RUNGS[name]
    return Agent(partial(_lapsing_move, rung=rung), rung.seconds)


def _lapsing_move(position: Position, budget: Budget, rung: _Rung) -> Decision:
    lower, alertness = divmod(rung.skill(position.board), 1)
    is_alert = alertness > 0 and budget.random.random() < alertness
    return STYLES[int(lower) + is_alert](position, budget)


def _limited_move(
    position: Position, budget: Budget, depth: int, nodes: int, variety: int
) -> Decision:
    """A small search from an empty table, so that earlier games have no bearing on the move."""
    with budget.part(nodes=nodes):
        choice = Search().best(position, budget, depth, variety)
    return Decision(choice.move, choice.depth)


def _tactical_move(position: Position, budget: Budget, depth: int, nodes: int) -> Decision:
    """It also sees long runs of threats, its own and the opponent's.

    It claims no proof, since the next lapse may throw a win away.
    """
    forced = ForcedSolver(position.board)
    with budget.part(nodes=nodes):
        with budget.part(_SEQUENCE_SHARE):
            if line := forced.win(*position.sides, budget, shortest=True):
                return Decision(line[0])
        choice = Search().best(position, budget, depth, _TACTICAL_VARIETY, forced)
    return Decision(choice.move, choice.depth)


_deep_move = partial(_tactical_move, depth=12, nodes=24_000)


def _solving_move(position: Position, budget: Budget) -> Decision:
    """It keeps a win or a draw wherever a book, a table or a small search proves one."""
    with budget.part(_SOLVING_SHARE, _SOLVING_NODES):
        proof = Oracle().value(position, budget)
        if proof.value in (Value.WIN, Value.DRAW) and proof.line:
            return Decision(proof.line[0])
    return _deep_move(position, budget)


STYLES: tuple[_Style, ...] = (
    beginner_move,
    partial(_limited_move, depth=1, nodes=1000, variety=150),
    partial(_limited_move, depth=2, nodes=2000, variety=150),
    partial(_limited_move, depth=3, nodes=3000, variety=80),
    partial(_limited_move, depth=4, nodes=4000, variety=20),
    partial(_tactical_move, depth=6, nodes=6000),
    _deep_move,
    _solving_move,
)
"""By skill."""
