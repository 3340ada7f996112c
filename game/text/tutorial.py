"""The words of the tutorial. Each message fits in two lines of a small phone."""

from collections.abc import Iterable
from typing import NamedTuple

from qubic.engine.coach.exercise import Exercise, Fault, Goal, Refusal
from qubic.engine.rules.board import NAMED_BOARDS, Board
from qubic.engine.rules.position import Position, Side
from qubic.engine.rules.threats import playable_threats, threat_lines
from qubic.game.text import common, naming, words


class Wording(NamedTuple):
    title: str
    task: str
    moral: str


LESSONS = {
    "flat": Wording(
        "Four in a line",
        "You are X. Play the marked cell, 2d2.",
        "Four in a line wins. A layer has four rows, four columns and two diagonals.",
    ),
    "climbing": Wording(
        "Through the layers",
        "Your line takes a step sideways at each layer. Finish it.",
        "A line through the layers goes straight up, or takes the same step each time.",
    ),
    "corners": Wording(
        "Corner to corner",
        "Your line runs between opposite corners of the cube. Fill its gap.",
        "Four lines cross the whole cube like this. They are easy to miss.",
    ),
    "strong": Wording(
        "The strong cells",
        "Most cells lie on four lines. Play one that lies on seven.",
        "The eight corners and the eight inner cells are strong. Take them early.",
    ),
    "double": Wording(
        "The double threat",
        "O can block one line, but not two. Make two threes at once, and then win.",
        "Look for an empty cell where two of your open pairs cross.",
    ),
    "forced": Wording(
        "The forced sequence",
        "O must block each three that you make. Keep making them until two come at once.",
        "O could only ever block. That is a forced sequence.",
    ),
    "centre": Wording(
        "The centre",
        "You are X. Drop your first disc where it lies on the most lines of four.",
        "It lies on seven. Against best play, no other first move wins.",
    ),
    "beneath": Wording(
        "Under a threat",
        "O is waiting to win on top of your next disc. Find the one safe column.",
        "Before you drop a disc, look at the cell above it.",
    ),
    "stacked": Wording(
        "One above the other",
        "Make two threats in one column, one just above the other, and then win.",
        "By blocking the lower threat, O let you reach the upper one.",
    ),
    "parity": Wording(
        "Odd and even threats",
        "You started, so odd rows from the bottom suit you. Make a threat in one, then win.",
        "O ran out of safe moves, and had to play under your threat in row 3.",
    ),
    "pegs": Wording(
        "The corner pegs",
        "You are X, in orange. Put your first bead where it lies on the most lines of four.",
        "On the bottom level a corner lies on seven lines, and the rest on four.",
    ),
    "stairs": Wording(
        "The staircase",
        "Your line climbs one level at each peg. Finish it.",
        "A climbing line needs beads to stand on, and O’s blue ones do as well as yours.",
    ),
    "third": Wording(
        "The third level",
        "Make three in a line whose gap is on the third level, too high for O to block.",
        "If O ever plays the second level of peg b1, you win on top.",
    ),
    "one_peg": Wording(
        "Two threats on a peg",
        "Threaten the second and the third level of one peg at once, and then win.",
        "O had to block on the second level, which let you reach the third.",
    ),
    "open_four": Wording(
        "The open four",
        "You are X, in black. Make four in a row with both ends free, and then five.",
        "O can block only one end, so an open four wins.",
    ),
    "open_three": Wording(
        "The open three",
        "O, in white, has three in a row with both ends free. Prevent the open four.",
        "Block an open three at once, right beside it. A move later is too late.",
    ),
    "four_three": Wording(
        "Four and three",
        "Make a four and an open three with one stone, and then win.",
        "O had to block the four, so there was no time to stop the three.",
    ),
}

TITLE = "Tutorial"
LESSON_LIST = "Lessons"
COURSES = "Courses"
DRILL = "Line drill"
AGAIN = "Again"
SHOW_ME = "Show me"
SKIP = "Skip"
NEXT = "Next"
PREVIOUS = "Previous"
PLAY_A_GAME = "Play a game"
NO_SUCH_DRILL = "The drill’s link is drill=1, and it is played on Qubic."


def no_such_lesson(last: int) -> str:
    return f"The lessons run from 1 to {last}."


def course_title(board: str) -> str:
    return words.board_title(NAMED_BOARDS[board])


def course_on(title: str) -> str:
    return f"{title} course"


def no_such_course(boards: Iterable[str]) -> str:
    return f"There are lessons only on {naming.listed(boards)}."


def place(board: Board, number: int, lessons: int) -> str:
    return common.facts(words.board_title(board), f"Lesson {number} of {lessons}")


def drill_place(number: int, rounds: int) -> str:
    return common.facts(DRILL, f"Round {number} of {rounds}")


def drill_round(exercise: Exercise) -> Wording:
    start, mine = exercise.start, exercise.goal is Goal.FINISH
    side = Side.X if mine else Side.O
    [gap] = start.threats(side)
    kind = naming.line_kind(start.board, threat_lines(start, gap, side)[0])
    title, task = (
        ("Spot your line", "You have three on a line through the layers. Finish it.")
        if mine
        else ("Spot O’s line", "O has three on a line through the layers. Block it.")
    )
    return Wording(title, task, f"That was a {kind}.")


def drill_score(spotted: int, rounds: int) -> str:
    if not spotted:
        return "None at the first try this time. These lines take practice: have another go."
    if spotted == rounds:
        return f"Perfect! You spotted all {rounds} at the first try."
    score = f"You spotted {spotted} of {rounds} at the first try."
    return well_done(score) if 2 * spotted > rounds else f"{score} Another go will help."


def opening(lesson: Wording) -> str:
    return common.sentences(f"{lesson.title}.", lesson.task)


def well_done(moral: str) -> str:
    return common.sentences("Well done!", moral)


def play(board: Board, cell: int) -> str:
    return f"Play {naming.move(board, cell)}."


def reply(position: Position) -> str:
    """O's answer to a right move, which is the last move of `position`."""
    cell = position.moves[-1]
    move = naming.move(position.board, cell)
    blocks = threat_lines(position, cell, Side.X)
    return common.sentences(
        f"Good. O blocks with {move}." if blocks else f"Good. O plays {move}.",
        "Now finish a line." if playable_threats(position, Side.X) else "Go on.",
    )


def refused(position: Position, refusal: Refusal) -> str:
    """Why a move in `position` is not the answer."""
    board, after = position.board, position.play(refusal.cell)
    answer = naming.move(board, refusal.replies[0]) if refusal.replies else ""
    match refusal.fault:
        case Fault.UNFINISHED:
            return (
                f"That doesn’t finish a line. Look for {naming.number(board.k - 1)} that line up."
            )
        case Fault.WEAK:
            lines = naming.number(len(board.lines_through[refusal.cell]))
            return f"That cell is on only {lines} lines. Try another."
        case Fault.ALLOWS_WIN:
            line = threat_lines(after, refusal.replies[0], Side.O)[0]
            return f"O would play {answer} and finish a {naming.line_kind(board, line)}."
        case Fault.ALLOWS_DOUBLE:
            return f"O would play {answer}, with two ways to win. You could stop only one."
        case Fault.NO_THIRD_LEVEL:
            return "That makes no threat that waits on the third level. Try another."
        case Fault.QUIET:
            return "That doesn’t threaten to win next move. Try another."
        case Fault.SPENT:
            return f"O would block with {answer}, and you would have no win by threats."
        case Fault.SLOW:
            return "That can still win, but another move makes two threats at once."
        case Fault.DRAWS:
            return common.sentences(_even_threat(position, after), "O could then hold a draw.")
        case Fault.LOSES:
            return "With best play O would then win. Try another."


def _even_threat(before: Position, after: Position) -> str:
    made = set(after.threats(Side.X)).difference(before.threats(Side.X))
    rows = [after.board.coordinates(cell)[1] + 1 for cell in made]
    if len(rows) != 1 or rows[0] % 2:
        return ""
    return f"That threat is in row {rows[0]}, an even one."
