"""What the values of a game's positions say about its moves. It searches nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from qubic.engine.play.scores import Estimate
from qubic.engine.rules.position import Position, Side
from qubic.engine.solve.proof import UNKNOWN, Proof, Value

_RANKS = {Value.LOSS: 0, Value.DRAW: 1, Value.WIN: 2}


@dataclass(frozen=True)
class Standing:
    """What is known of one position, for the side to move."""

    proof: Proof = UNKNOWN
    estimate: Estimate | None = None
    """Only while nothing is proved."""

    @property
    def value(self) -> Value:
        return self.proof.value

    @property
    def line(self) -> tuple[int, ...]:
        return self.proof.line


class Remark(Enum):
    """What a move did. The first three are mistakes, which come with a better move."""

    WIN_TO_LOSS = auto()
    WIN_TO_DRAW = auto()
    DRAW_TO_LOSS = auto()
    ALREADY_LOST = auto()
    UNJUDGED = auto()
    UNJUDGED_AFTER_WIN = auto()
    UNJUDGED_AFTER_DRAW = auto()
    LEAVES_LOSS = auto()
    LEAVES_DRAW = auto()
    KEEPS_WIN = auto()
    KEEPS_DRAW = auto()


@dataclass(frozen=True)
class Verdict:
    """One move, with the values before and after it for the side that made it."""

    number: int
    side: Side
    before: Value
    after: Value
    better: int | None

    @property
    def remark(self) -> Remark:
        if self.better is not None and self.before is Value.WIN:
            return Remark.WIN_TO_LOSS if self.after is Value.LOSS else Remark.WIN_TO_DRAW
        if self.better is not None:
            return Remark.DRAW_TO_LOSS
        if self.before is Value.LOSS:
            return Remark.ALREADY_LOST
        if self.after is Value.UNKNOWN:
            known = {Value.WIN: Remark.UNJUDGED_AFTER_WIN, Value.DRAW: Remark.UNJUDGED_AFTER_DRAW}
            return known.get(self.before, Remark.UNJUDGED)
        if self.before is Value.UNKNOWN:
            return Remark.LEAVES_LOSS if self.after is Value.LOSS else Remark.LEAVES_DRAW
        return Remark.KEEPS_WIN if self.after is Value.WIN else Remark.KEEPS_DRAW


class Decision(Enum):
    NO_MOVES = auto()
    DRAWN = auto()
    DRAW_WITH_BEST_PLAY = auto()
    UNPROVED = auto()
    LOST_FROM_START = auto()
    LOST_AT = auto()
    LOST_AT_OR_BEFORE = auto()
    LOST_BETWEEN = auto()
    LOST_BETWEEN_OR_BEFORE = auto()


@dataclass(frozen=True)
class Summary:
    """Where a game was decided. If it was lost by a move, that is one from `first` to `last`."""

    decision: Decision
    missed: tuple[Verdict, ...]
    """The moves that missed a win."""
    loser: Side | None = None
    first: int = 0
    last: int = 0


def is_worse(after: Value, before: Value) -> bool:
    """Whether both are proved, and `after` is the poorer."""
    return after in _RANKS and before in _RANKS and _RANKS[after] < _RANKS[before]


def mover(game: Position, number: int) -> Side:
    """The side that makes move `number`, counted from 1."""
    return game.first if number % 2 else game.first.other


def verdicts(game: Position, standings: Sequence[Standing]) -> list[Verdict]:
    """`standings[n]` is the position after n moves. No move is blamed without a better one."""
    found = []
    for number in range(1, len(game.moves) + 1):
        standing, better = standings[number - 1], None
        before, after = standing.value, standings[number].value.flipped
        if is_worse(after, before):
            if standing.line:
                better = standing.line[0]
            else:
                before = Value.UNKNOWN
        found.append(Verdict(number, mover(game, number), before, after, better))
    return found


def turning_point(game: Position, standings: Sequence[Standing]) -> int | None:
    """The move from which every position is a proved win for one side; 0 for the start."""
    number = len(game.moves)
    if standings[number].value not in (Value.WIN, Value.LOSS):
        return None
    while number and standings[number - 1].value is standings[number].value.flipped:
        number -= 1
    return number


def loser_of(game: Position, standings: Sequence[Standing]) -> Side | None:
    """The side that has lost, or that is proved to lose if the game goes on."""
    if game.winner is not None:
        return game.winner.other
    return {Value.LOSS: game.to_move, Value.WIN: game.to_move.other}.get(standings[-1].value)


def summary(game: Position, standings: Sequence[Standing]) -> Summary:
    if not game.moves:
        return Summary(Decision.NO_MOVES, ())
    judged = verdicts(game, standings)
    missed = tuple(each for each in judged if each.better is not None and each.before is Value.WIN)
    last = turning_point(game, standings)
    if last is None:
        if game.is_over:
            return Summary(Decision.DRAWN, missed)
        drawn = standings[-1].value is Value.DRAW
        return Summary(Decision.DRAW_WITH_BEST_PLAY if drawn else Decision.UNPROVED, missed)
    loser = loser_of(game, standings)
    if last == 0:
        return Summary(Decision.LOST_FROM_START, missed, loser)
    known = last - 1
    while known >= 0 and standings[known].value is Value.UNKNOWN:
        known -= 1
    lost = Value.LOSS if mover(game, known + 1) is loser else Value.WIN
    was_safe = known >= 0 and standings[known].value is not lost
    first = max(known, 0) + 1
    first += mover(game, first) is not loser
    if first >= last:
        decision = Decision.LOST_AT if was_safe else Decision.LOST_AT_OR_BEFORE
    else:
        decision = Decision.LOST_BETWEEN if was_safe else Decision.LOST_BETWEEN_OR_BEFORE
    return Summary(decision, missed, loser, min(first, last), last)
