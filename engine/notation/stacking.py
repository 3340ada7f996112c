"""Whether pieces under gravity could have been dropped in turns."""

from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Side

_MOST_WORK = 200_000
"""Columns held while seeking an order, a problem that is NP-hard."""


def could_stack(board: Board, stones: tuple[int, int], first: Side) -> bool | None:
    """In a game that `first` began. None if the search gave up."""
    taken = stones[0] | stones[1]
    # Each column is a word, from its floor up, with `a` for the pieces of `first`.
    start = tuple(
        sorted(
            "".join("ba"[stones[first] >> c & 1] for c in board.column(foot) if taken >> c & 1)
            for foot in range(board.column_count)
        )
    )
    untried, seen = [(start, 0)], {start}
    while untried and len(seen) * len(start) < _MOST_WORK:
        words, dropped = untried.pop()
        if not any(words):
            return True
        # The tallest is tried first, which keeps the most columns in play.
        for word in sorted(set(words), key=lambda word: (len(word), word)):
            if word[:1] == "ab"[dropped % 2]:
                at = words.index(word)
                rest = tuple(sorted((*words[:at], word[1:], *words[at + 1 :])))
                if rest not in seen:
                    seen.add(rest)
                    untried.append((rest, dropped + 1))
    return None if untried else False
