"""What a game's move numbers say about its moves: that some are missing, or are numbers."""

import re

from qubic.engine.errors import NotationError, excerpt
from qubic.engine.notation.draft import Draft
from qubic.engine.problems import Problem
from qubic.engine.rules.board import Board

_NUMBERED = re.compile(r"([0-9]{1,3}+)([.…]++)(.*)")


def warn_of_gaps(draft: Draft, board: Board) -> None:
    """Numbers may count turns or single moves, but must keep to one way."""
    ways: list[tuple[int, int]] = []
    """Each is the moves to a number, and how many of the first number's are left out."""
    first = played = 0
    for at, (line, word) in enumerate(draft.words):
        match = _NUMBERED.match(word)
        if match and (number := int(match[1])) <= board.size + 1:
            if not ways:
                first, played, ways = number, 0, [(1, 0), (2, 0)]
                after = "".join(each for _, each in draft.words[at : at + 2])
                if re.match(r"[0-9]++(\.\.|\.?…)", after) or draft.tags.keys() & {"first", "setup"}:
                    ways.append((2, 1))
                if number > 1 and not at and "setup" not in draft.tags:
                    draft.warn(line, NotationError(Problem.NUMBERED_LATE, text=excerpt(word)))
            ways = [
                (each, less) for each, less in ways if number == first + (played + less) // each
            ]
            if not ways:
                draft.warn(line, NotationError(Problem.NUMBER_OUT_OF_STEP, text=excerpt(word)))
                return
            word = match[3]
        played += bool(word.strip(".…"))


def lacks_dots(words: list[str]) -> bool:
    """Whether every third word counts up from 1, as in `1 h8 h9 2 i9`."""
    return len(words) > 1 and all(word == str(number) for number, word in enumerate(words[::3], 1))
