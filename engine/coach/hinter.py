"""Finds a hint."""

from qubic.engine.agents.levels import make_level
from qubic.engine.budget import Budget
from qubic.engine.coach.hint import Hint, Idea
from qubic.engine.errors import IllegalMoveError
from qubic.engine.problems import Problem
from qubic.engine.rules.position import Position
from qubic.engine.rules.threats import playable_threats, threat_lines
from qubic.engine.solve.oracle import Oracle
from qubic.engine.solve.proof import Value

_DANGER_SHARE = 0.2
_PROVED = {Value.WIN: Idea.QUIET_WIN, Value.DRAW: Idea.DRAW, Value.LOSS: Idea.LOST}


def find_hint(position: Position, oracle: Oracle, budget: Budget) -> Hint:
    """The simplest idea that decides the move, or else master's choice."""
    if position.is_over:
        raise IllegalMoveError(Problem.GAME_OVER)
    me, them = position.to_move, position.to_move.other
    if wins := playable_threats(position, me):
        return Hint(Idea.WIN, (wins[0],), threat_lines(position, wins[0], me)[0])
    if blocks := playable_threats(position, them):
        idea = Idea.DELAY if blocks[1:] else Idea.BLOCK
        return Hint(idea, (blocks[0],), threat_lines(position, blocks[0], them)[0])
    if line := oracle.sequence(position, budget):
        return Hint(Idea.SEQUENCE, line)
    danger = None
    with budget.part(_DANGER_SHARE):
        mine, theirs = position.sides
        danger = oracle.solvers(position.board).forced.win(theirs, mine, budget)
    decision = make_level("master", oracle).decide(position, budget)
    idea = _PROVED.get(decision.proof.value, Idea.DANGER if danger else Idea.NOTHING)
    return Hint(idea, (decision.move,))
