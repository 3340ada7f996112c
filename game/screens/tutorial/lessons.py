"""The courses: for each board, the positions and goals of its lessons."""

from dataclasses import dataclass

from qubic.engine.coach.exercise import Exercise, Goal
from qubic.engine.notation.moves import parse_position
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.game.text import tutorial

COURSES: dict[str, dict[str, tuple[Goal, str]]] = {
    "qubic": {
        "flat": (Goal.FINISH, "2a2 1a1 2b2 3d1 2c2 4a4"),
        "climbing": (Goal.FINISH, "1a2 1d4 2b2 2d1 3c2 4a4"),
        "corners": (Goal.FINISH, "1a1 1d1 2b2 2a4 4d4 3a2"),
        "strong": (Goal.STRONGEST, "-"),
        "double": (Goal.DOUBLE, "1a2 2a3 1b2 3b1 1d3 4c4 1d4 3d2"),
        "forced": (Goal.SEQUENCE, "1a1 2a2 1d1 3b1 1a4 4c2 1d4 2d3"),
    },
    "connect4": {
        "centre": (Goal.STRONGEST, "-"),
        "beneath": (Goal.DEFEND, "755776147233352374471436453554"),
        "stacked": (Goal.DOUBLE, "2334322455"),
        "parity": (Goal.ENDGAME, "51255322235632215511446644643313"),
    },
    "score4": {
        "pegs": (Goal.STRONGEST, "-"),
        "stairs": (Goal.FINISH, "a1 b1 b1 d1 c1 c1 d1 d1 d1 b4"),
        "third": (Goal.THIRD_LEVEL, "d1 c1 c1 a4 a1 d1 c1 c1 d1 a1"),
        "one_peg": (Goal.DOUBLE, "a1 d4 d4 d4 d4 b2 a1 c3"),
    },
    "gomoku": {
        "open_four": (Goal.DOUBLE, "h8 h9 g7 g8 i9 i7"),
        "open_three": (Goal.DEFEND, "g8 h8 i9 h9 j7 h10"),
        "four_three": (Goal.SEQUENCE, "h8 h9 g8 g9 f8 e8 i9 g7 i10 h11"),
    },
}
"""By the board's name, and then by the name under which `tutorial.LESSONS` has the words."""


@dataclass(frozen=True)
class Lesson:
    exercise: Exercise
    words: tutorial.Wording


def course(board: str) -> list[Lesson]:
    return [
        Lesson(Exercise(parse_position(NAMED_BOARDS[board], moves), goal), tutorial.LESSONS[name])
        for name, (goal, moves) in COURSES[board].items()
    ]
