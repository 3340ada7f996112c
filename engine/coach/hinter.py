"""Finds a hint."""

from qubic.engine.agents.levels import make_level
from qubic.engine.budget import Budget
from qubic.engine.coach.hint import Hint, Idea
from qubic.engine.coach.oversights import quick_win
from qubic.engine.notation.moves import how_it_ended
from qubic.engine.rules.position import Position
from qubic.engine.rules.threats import playable_threats, threat_lines
from qubic.engine.solve.oracle import Oracle
from qubic.engine.solve.proof import Value

_DANGER_SHARE = 0.2
_BLOCK_SHARE = 0.5
_PROVED = {Value.WIN: Idea.QUIET_WIN, Value.DRAW: Idea.DRAW, Value.LOSS: Idea.LOST}


def find_hint(position: Position, oracle: Oracle, budget: Budget) -> Hint:
    """The simplest idea that decides the move, or else master's choice."""
    if position.is_over:
        raise how_it_ended(position)
    me, them = position.to_move, position.to_move.other
    if wins := playable_threats(position, me):
        return Hint(Idea.WIN, (wins[0],), threat_lines(position, wins[0], me)[0])
    if blocks := playable_threats(position, them):
        threat = threat_lines(position, blocks[0], them)[0]
        if blocks[1:]:
            return Hint(Idea.DELAY, (blocks[0],), threat)
        value = _value_of_block(position.play(blocks[0]), oracle, budget)
        return Hint(Idea.BLOCK, (blocks[0],), threat, _PROVED.get(value))
    if line := oracle.sequence(position, budget):
        return Hint(Idea.SEQUENCE, line)
    danger = None
    with budget.part(_DANGER_SHARE):
        mine, theirs = position.sides
        danger = oracle.solvers(position.board).forced.win(theirs, mine, budget)
    decision = make_level("master", oracle).decide(position, budget)
    idea = _PROVED.get(decision.proof.value, Idea.DANGER if danger else Idea.NOTHING)
    return Hint(idea, (decision.move,))


def _value_of_block(after: Position, oracle: Oracle, budget: Budget) -> Value:
    if after.is_over:
        return Value.DRAW
    if quick_win(after):
        return Value.LOSS
    with budget.part(_BLOCK_SHARE):
        return oracle.value(after, budget).value.flipped
    return Value.UNKNOWN
