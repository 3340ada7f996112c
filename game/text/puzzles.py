"""The words of the puzzles."""

from collections.abc import Sequence

from qubic.engine.coach.mistake import Kind, Mistake
from qubic.engine.coach.puzzle_task import DEFEND, PARRY, WIN, Exercise, Point, Theme
from qubic.engine.coach.puzzles import BOARDS, Puzzle
from qubic.engine.rules.board import Board, Line
from qubic.engine.rules.position import Position
from qubic.engine.rules.threats import playable_threats, threat_lines
from qubic.game.model.game import Game
from qubic.game.text import common, daily, lessons, naming, words

TITLE = "Puzzles"
NEXT = "Next"
HINT = "Hint"
START_OVER = "Start over"
SHOW_ANSWER = "Show the answer"
ANSWER = "Answer"
STEP_BACK = "Step back"
STEP_ON = "Step forward"
LONGEST_LINE_AT_ONCE = 5
"""A longer run of moves is followed only step by step."""
BOARD = "Board"
GRADE = "Grade"
BOARD_TITLES = {"": "Any board"} | {name: words.BOARD_TITLES[name] for name in BOARDS}
GRADE_TITLES = {"": "My level"} | daily.GRADE_TITLES

CHECKING = "Checking…"
YOUR_MOVE = "Your move."
TRY_AGAIN_FIRST = "Press Try again to play on."
WIN_IN_ONE = "This position is no puzzle: there is a line to finish at once."

MISTAKES = "Learn from your mistakes"
YOUR_MISTAKES = "Your mistakes"
MISTAKES_IN_SHORT = "Mistakes"
LOOKING = "Looking through your games…"
PLAY_A_GAME = "Play a game"
REVIEW_GAME = "Review this game"
NOT_SEARCHED = "Your games could not be searched"
NO_GAMES = (
    "Nothing to mend yet",
    "Finish a game, and if you overlooked something it will be waiting here as a puzzle.",
)
NO_MISTAKES = (
    "Nothing to mend",
    "Your latest games have no overlooked line or threat left to practise. Well played!",
)
NO_MORE_MISTAKES = (
    "That’s all for now",
    "Any that you skipped or got wrong will be here next time, with those of your next games.",
)

_THEME_TITLES = {
    Theme.BLOCK: "Block",
    Theme.DOUBLE_THREAT: "Double threat",
    Theme.FORCED_SEQUENCE: "Forced sequence",
    Theme.QUIET_MOVE: "Quiet move",
    Theme.ZUGZWANG: "Zugzwang",
}
_WINS = {
    Theme.DOUBLE_THREAT: (
        "look for a move that leaves you two threats.",
        "after {move} you have two threats, and {other} can’t stop both.",
    ),
    Theme.FORCED_SEQUENCE: (
        "make a threat with every move, so that {other} has no time.",
        "from {move} on, each of your moves is a threat, until one wins.",
    ),
    Theme.QUIET_MOVE: (
        "one of your moves will be no threat, but prepare what follows.",
        "{move} makes no threat, yet {other} can’t stop what follows.",
    ),
    Theme.ZUGZWANG: (
        "{other} can’t pass. Work towards leaving it only bad moves.",
        "after {move}, {other} would like to pass, as every move loses.",
    ),
}
_DEFENCES = {
    Theme.BLOCK: (
        "ask how {other} would win if it were its move, and get in the way.",
        "{other} was threatening a forced win, and {move} gets in its way.",
    ),
    Theme.FORCED_SEQUENCE: (
        "{other} is threatening a forced win. Make a threat that it must answer first.",
        "{move} makes a threat, which {other} must answer first.",
    ),
    Theme.ZUGZWANG: (
        "you would like to pass. Find the move that gives nothing away.",
        "you had to move, and only {move} gives nothing away.",
    ),
}
"""Each theme as a hint, and as what the answer shows."""


def about(puzzle: Puzzle, *, solved: bool, is_daily: bool = False, again: bool = False) -> str:
    return common.facts(
        "Daily" if is_daily else "",
        BOARD_TITLES[puzzle.board],
        GRADE_TITLES[puzzle.grade] if puzzle.grade else "",
        "Another go" if again else "Solved" if solved else "",
    )


def progress(solved: int, total: int) -> str:
    return f"{solved:,} of {total:,} solved"


def chosen_board(name: str) -> str:
    return f"Board: {BOARD_TITLES[name]}"


def chosen_grade(name: str) -> str:
    return f"Grade: {GRADE_TITLES[name]}"


def task(exercise: Exercise) -> str:
    aims = {WIN: f"win in {exercise.length}", DEFEND: "find the only defence"}
    return f"{exercise.start.to_move.name} to move: {aims.get(exercise.kind, 'find a safe move')}"


def definition(exercise: Exercise) -> str:
    length, other = exercise.length, exercise.start.to_move.other.name
    if exercise.kind == WIN:
        return (
            f"Make {exercise.start.board.k} in a line within {length} of your moves, "
            f"whatever {other} does. Any such win counts."
        )
    return f"Every move but one lets {other} force a win within {length} moves of its own."


def about_game(game: Game, mistake: Mistake) -> str:
    opponent = words.side_title(game, mistake.side.other)
    return common.facts(words.board_title(game.position.board), f"Against {opponent}")


def what_happened(game: Position, mistake: Mistake) -> str:
    """The definition of a puzzle from a game. It doesn't name the better move."""
    other, move = mistake.side.other.name, naming.move(game.board, game.moves[mistake.ply - 1])
    played = f"At move {mistake.ply} of your game, you played {move}"
    if mistake.kind is Kind.MISSED_WIN:
        return f"{played}, but there was a line to finish. Can you see it now?"
    if mistake.kind is Kind.MISSED_BLOCK:
        return f"{played}, and left {other} a line to finish. Can you see it now?"
    if mistake.is_gift:
        danger = "win on top of it"
    elif mistake.kind is Kind.ALLOWED_DOUBLE:
        danger = "make a double threat"
    else:
        danger = "win by a run of threats"
    return f"{played}, and {other} could then {danger}. Any move that prevents that is right."


def opening(exercise: Exercise, defined: str) -> str:
    return common.sentences(f"{task(exercise)}.", defined)


def moves_left(count: int) -> str:
    return "1 move left." if count == 1 else f"{count} moves left."


def what_it_teaches(game: Position, mistake: Mistake) -> str:
    """Once a game's puzzle is over. It speaks of the `mistake_lines`."""
    said = lessons.mistake_words(game, mistake, False, mistake.side).whole
    return f"In the game, {said[0].lower()}{said[1:]}"


def hint(exercise: Exercise, point: Point | None) -> str:
    """Only a game's puzzle has no `point`."""
    start = exercise.start
    other, most = start.to_move.other.name, naming.number(start.board.k - 1)
    if point:
        idea = _themed(exercise, point)[0]
    elif exercise.kind == WIN:
        idea = f"Look for {most} of yours in a line."
    elif playable_threats(start, start.to_move.other):
        idea = f"Look for {most} of {other}’s in a line."
    else:
        idea = f"Work out how {other} wins after the move that you played, and prevent it."
    return common.sentences(idea, "Hint again shows where.")


def where(board: Board, line: Line) -> str:
    first, last = naming.move(board, line[0]), naming.move(board, line[-1])
    ends = f"at {first}" if first == last else f"from {first} to {last}"
    return f"Your piece goes on this {naming.line_kind(board, line)}, {ends}."


def moral(exercise: Exercise, point: Point | None) -> str:
    return _themed(exercise, point)[1] if point else ""


def _themed(exercise: Exercise, point: Point) -> list[str]:
    start = exercise.start
    names = {"move": naming.move(start.board, point.cell), "other": start.to_move.other.name}
    templates = (_WINS if exercise.kind == WIN else _DEFENCES)[point.theme]
    return [f"{_THEME_TITLES[point.theme]}: {each.format(**names)}" for each in templates]


def answer(position: Position, line: Sequence[int]) -> str:
    if len(line) > LONGEST_LINE_AT_ONCE:
        return f"The answer starts with {naming.move(position.board, line[0])}: step through it."
    if line[1:]:
        return f"The answer: {naming.run_of_moves(position.board, position.to_move, line)}."
    return f"The answer: {naming.move(position.board, line[0])}."


def step(after: Position, number: int, count: int) -> str:
    """The last move of `after` is step `number` of a line."""
    cell, mover = after.moves[-1], after.to_move.other
    verb = "blocks with" if threat_lines(after, cell, mover.other) else "plays"
    threats = () if after.is_over else playable_threats(after, mover)
    effect = ("", ", and threatens to win", ", with two ways to win")[min(len(threats), 2)]
    deed = f"{'wins with' if after.winner is mover else verb} {naming.move(after.board, cell)}"
    return f"Step {number} of {count}: {mover.name} {deed}{effect}."


def right(exercise: Exercise, after: Position, reply: int) -> str:
    """Of a move that leaves more to do."""
    other, move = after.to_move.name, naming.move(after.board, reply)
    if exercise.kind == WIN:
        return f"Right. {other} answers with {move}."
    return f"That is a threat, so {other} blocks with {move}. You are not safe yet."


def solved(reason: str, counts: bool) -> str:
    note = "" if counts else "It doesn’t count, as you saw the answer."
    return common.sentences("Solved!", reason, note)


def why_solved(exercise: Exercise, after: Position, point: Point | None) -> str:
    reason = moral(exercise, point)
    if not after.is_over:
        reason = common.sentences(reason, _defended(exercise, after))
    return reason or words.result_reason(after)


def _defended(exercise: Exercise, after: Position) -> str:
    other = after.to_move.name
    if exercise.kind == PARRY:
        return f"Now {other} has no winning run of threats."
    if exercise.length == 1:
        return f"Now {other} can’t win with its next move."
    return f"Now {other} has no forced win within {exercise.length} moves."


def loses(after: Position, line: Sequence[int], length: int) -> str:
    """`line` is empty if it would give the answer away."""
    board, other = after.board, after.to_move
    if not line:
        fate = f"win in {length}" if length > 1 else "finish a line"
        return _wrong(f"{other.name} could then {fate}. Can you see how?")
    if len(line) > LONGEST_LINE_AT_ONCE:
        first = naming.move(board, line[0])
        return _wrong(f"{other.name} wins in {length}, starting with {first}: step through it.")
    if line[1:]:
        return _wrong(f"{other.name} wins in {length}: {naming.run_of_moves(board, other, line)}.")
    kind = naming.line_kind(board, threat_lines(after, line[0], other)[0])
    return _wrong(f"{other.name} finishes this {kind} with {naming.move(board, line[0])}.")


def falls_short(exercise: Exercise, after: Position, line: Sequence[int], left: int) -> str:
    """Of a wrong move that loses nothing at once. The solver has `left` moves to come."""
    if exercise.kind == WIN and (after.is_over or not left):
        return _wrong("It makes no line, and it was your last move.")
    other, move = after.to_move.name, naming.move(after.board, line[0]) if line else ""
    if exercise.kind != WIN:
        block = f"with {move}" if line else "your threat"
        return _wrong(f"{other} blocks {block}, and then every move of yours loses.")
    lack = "have no line to finish" if left == 1 else f"can’t force a win in {left} more moves"
    if not line:
        return _wrong(f"{other} has a reply after which you {lack}.")
    return _wrong(f"{other} answers with {move}, and you {lack}.")


def _wrong(reason: str) -> str:
    return common.sentences("Not that one.", reason)
