"""A review's verdicts, its summary and its page, in words."""

from collections.abc import Sequence

from qubic.engine.coach.review_verdicts import Decision, Remark, Summary, Verdict
from qubic.engine.rules.position import Position, Side
from qubic.engine.solve.proof import Value
from qubic.game.text import common, lessons, naming, words

TRY_AGAIN = "Try again"
FINDING_A_START = "One moment…"
EARLIER_MISTAKE, EARLIER = "Earlier mistake", "Earlier"
LATER_MISTAKE, LATER = "Later mistake", "Later"
WHY_YOU_LOST = "Why you lost"
HOW_YOU_WON = "How you won"
SHOW_THE_RUN, NEXT_THREAT, BACK_TO_LESSON = "Show me", "Go on", "Done"
QUERY = "?"
PREVIOUS = "Previous"
NEXT = "Next"
LEFT = "Left"
RIGHT = "Right"
LOOKING = "Reviewing the game"
LOOKING_FOR = "Looking for the move that there is most to learn from."
NEEDS_A_MOVE = "A review needs a game with at least one move."
GRAPH_KEY = "Up is good for X, down for O. Thick: proved. Thin: estimates. Rings: mistakes."

_REMARKS = {
    Remark.WIN_TO_LOSS: "{move} misses a win, and loses. Playing {better} wins.",
    Remark.WIN_TO_DRAW: "{move} misses a win, and only draws. Playing {better} wins.",
    Remark.DRAW_TO_LOSS: "{move} loses. Playing {better} holds the draw.",
    Remark.ALREADY_LOST: "{move} came when the game was already lost, against best play.",
    Remark.UNJUDGED: "{move} is not judged.",
    Remark.UNJUDGED_AFTER_WIN: "{move} is not judged, but there was a win before it.",
    Remark.UNJUDGED_AFTER_DRAW: "{move} is not judged, but there was a draw before it.",
    Remark.LEAVES_LOSS: "{move} leaves the opponent a forced win.",
    Remark.LEAVES_DRAW: "{move} leaves a draw.",
    Remark.KEEPS_WIN: "{move} keeps the win.",
    Remark.KEEPS_DRAW: "{move} keeps the draw.",
}
_OPENINGS = {
    Value.WIN: "{first} can force a win.",
    Value.LOSS: "{second} can force a win.",
    Value.DRAW: "It is a draw with best play.",
    Value.UNKNOWN: "Its value is not proved.",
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


def verdict_row(game: Position, verdict: Verdict) -> str:
    """A line in a list of every move."""
    return f"{verdict.number:>3}. {verdict_words(game, verdict)}"


def verdict_words(game: Position, verdict: Verdict, you: Side | None = None) -> str:
    own = "Your" if verdict.side is you else f"{verdict.side.name}’s"
    move = f"{own} {naming.move(game.board, game.moves[verdict.number - 1])}"
    if game.rewind(verdict.number).winner is not None:
        return f"{move} wins the game."
    better = None if verdict.better is None else naming.move(game.board, verdict.better)
    return _REMARKS[verdict.remark].format(move=move, better=better)


def place(number: int) -> str:
    return f"Move {number}" if number else "The start"


def opening(game: Position, value: Value) -> str:
    worth = _OPENINGS[value].format(first=game.first.name, second=game.first.other.name)
    return common.sentences(words.start(game), worth)


def estimate(leader: Side | None) -> str:
    return "Estimate: about even." if leader is None else f"Estimate: {leader.name} is ahead."


def summary_words(summary: Summary) -> str:
    missed = (
        lessons.missed_wins(
            [each.number for each in summary.missed if each.side is side], side, None
        )
        for side in Side
    )
    return common.sentences(decision(summary), *missed)


def decision(summary: Summary) -> str:
    loser = summary.loser
    sides = {} if loser is None else {"loser": loser.name, "winner": loser.other.name}
    return _DECISIONS[summary.decision].format(first=summary.first, last=summary.last, **sides)


def progress(proved: int, positions: int) -> str:
    return f"Reviewing… {proved} of {positions} positions proved."


def stopped(why: str) -> str:
    return f"The review stopped. {why}"


def graph(proved: int, positions: int, mistakes: Sequence[int]) -> str:
    return common.sentences(
        f"Graph of the game: {proved} of {positions} positions are proved.",
        f"Moves that were mistakes: {', '.join(map(str, mistakes))}." if mistakes else "",
    )
