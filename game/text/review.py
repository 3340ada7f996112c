"""A review's verdicts, its summary and its page, in words."""

from collections.abc import Sequence

from qubic.engine.coach.review_verdicts import Decision, Remark, Summary, Verdict
from qubic.engine.rules.position import Position, Side
from qubic.engine.solve.proof import Value
from qubic.game.text import common, words

TRY_AGAIN = "Try again from here"
BETTER_MOVE = "Better move"
NEXT_MISTAKE = "Next mistake"
PREVIOUS = "Previous"
NEXT = "Next"
LEFT = "Left"
RIGHT = "Right"
STARTED = "Reviewing the game."
NEEDS_A_MOVE = "A review needs a game with at least one move."
GRAPH_KEY = "Up is good for X, down for O. Thick: proved. Thin: estimates. Rings: mistakes."

_MOST_LISTED = 4
_MOVES_WRITTEN = 7

_REMARKS = {
    Remark.WIN_TO_LOSS: "{move} misses a win, and loses. Playing {better} wins.",
    Remark.WIN_TO_DRAW: "{move} misses a win, and only draws. Playing {better} wins.",
    Remark.DRAW_TO_LOSS: "{move} loses. Playing {better} holds the draw.",
    Remark.ALREADY_LOST: "{move} changes nothing: the game was already lost.",
    Remark.UNJUDGED: "{move} is not judged.",
    Remark.UNJUDGED_AFTER_WIN: "{move} is not judged, but there was a win before it.",
    Remark.UNJUDGED_AFTER_DRAW: "{move} is not judged, but there was a draw before it.",
    Remark.LEAVES_LOSS: "{move} leaves a lost game. No better move is proved.",
    Remark.LEAVES_DRAW: "{move} leaves a draw. No better move is proved.",
    Remark.KEEPS_WIN: "{move} keeps the win.",
    Remark.KEEPS_DRAW: "{move} keeps the draw.",
}
_RINGED = {
    Remark.WIN_TO_LOSS: "{move} misses a win, and loses. Playing {better} wins (ringed).",
    Remark.WIN_TO_DRAW: "{move} misses a win, and only draws. Playing {better} wins (ringed).",
    Remark.DRAW_TO_LOSS: "{move} loses. Playing {better} holds the draw (ringed).",
}
_OPENINGS = {
    Value.WIN: "{first} can force a win.",
    Value.LOSS: "{second} can force a win.",
    Value.DRAW: "It is a draw with best play.",
    Value.UNKNOWN: "Its value is not proved.",
}
# By whether the moves end in a win, and whether all of them are written.
_SEQUENCES = {
    (True, True): "Shown: {side} wins by playing {moves}.",
    (True, False): "Shown: {side} wins by playing {moves}…",
    (False, True): "Shown: {side} plays {moves}.",
    (False, False): "Shown: {side} plays {moves}…",
}
_DECISIONS = {
    Decision.NO_MOVES: "There are no moves to review.",
    Decision.DRAWN: "The game was drawn.",
    Decision.DRAW_WITH_BEST_PLAY: "It is a draw with best play.",
    Decision.UNPROVED: "No result is proved yet.",
    Decision.LOST_FROM_START: "{loser} was lost from the start: {winner} never let the win go.",
    Decision.LOST_AT: "{loser} lost at move {last}.",
    Decision.LOST_AT_OR_BEFORE: "{loser} lost at move {last}, if not before.",
    Decision.LOST_BETWEEN: "{loser} lost between moves {first} and {last}.",
    Decision.LOST_BETWEEN_OR_BEFORE: (
        "{loser} lost between moves {first} and {last}, if not before."
    ),
}


def verdict_row(verdict: Verdict) -> str:
    """A line in a list of every move."""
    return f"{verdict.number:>3}. {_remark(verdict, f'{verdict.side.name} {verdict.move}')}"


def verdict_words(verdict: Verdict, wins_the_game: bool, ringed: bool = False) -> str:
    """One move, told by itself. `ringed` points out a mistake's better move on the board."""
    move = f"{verdict.side.name}’s {verdict.move}"
    remark = f"{move} wins the game." if wins_the_game else _remark(verdict, move, ringed)
    return f"Move {verdict.number}: {remark}"


def _remark(verdict: Verdict, move: str, ringed: bool = False) -> str:
    template = (_RINGED if ringed else _REMARKS)[verdict.remark]
    return template.format(move=move, better=verdict.better)


def opening(game: Position, value: Value) -> str:
    worth = _OPENINGS[value].format(first=game.first.name, second=game.first.other.name)
    return common.sentences(words.start(game), worth)


def estimate(leader: Side | None) -> str:
    return "Estimate: about even." if leader is None else f"Estimate: {leader.name} is ahead."


def sequence(mover: Side, names: Sequence[str], winner: Side | None) -> str:
    """The moves that the board shows as numbered pieces."""
    template = _SEQUENCES[winner is not None, len(names) <= _MOVES_WRITTEN]
    side = mover if winner is None else winner
    return template.format(side=side.name, moves=", ".join(names[:_MOVES_WRITTEN]))


def summary_words(summary: Summary) -> str:
    return common.sentences(decision(summary), missed_wins(summary))


def decision(summary: Summary) -> str:
    loser = summary.loser
    sides = {} if loser is None else {"loser": loser.name, "winner": loser.other.name}
    return _DECISIONS[summary.decision].format(first=summary.first, last=summary.last, **sides)


def missed_wins(summary: Summary) -> str:
    """Empty if there were none."""
    if not summary.missed:
        return ""
    if len(summary.missed) > _MOST_LISTED:
        return f"{len(summary.missed)} wins were missed."
    *earlier, last = map(str, summary.missed)
    if earlier:
        return f"Wins were missed at moves {', '.join(earlier)} and {last}."
    return f"A win was missed at move {last}."


def progress(proved: int, positions: int) -> str:
    return f"Reviewing… {proved} of {positions} positions proved."


def stopped(why: str) -> str:
    return f"The review stopped. {why}"


def graph(proved: int, positions: int, mistakes: Sequence[int]) -> str:
    return common.sentences(
        f"Graph of the game: {proved} of {positions} positions are proved.",
        f"Moves that were mistakes: {', '.join(map(str, mistakes))}." if mistakes else "",
    )
