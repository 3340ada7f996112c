"""The words of the lab's Evaluate view."""

from math import ceil, floor

from qubic.engine.agents.match import Tally
from qubic.engine.lab.run import Run
from qubic.engine.notation.moves import cell_name, move_name, write_moves
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position, Side
from qubic.game.text import common, naming
from qubic.game.text.common import Stepper

CODE = "Code"
MODES = {"position": "Position", "match": "Match", "play": "Play"}
MODES_GROUP = "What to do with your code"
SETTINGS = "Settings"
BOARD = Stepper("Board", "Previous board", "Next board")
OUR_EVALUATION = Stepper("Our evaluation", "Previous evaluation", "Next evaluation")
YOUR_SIDE = Stepper("You play", "Previous side", "Next side")
GAMES = Stepper("Games", "Fewer games", "More games")
SEED = Stepper("Seed", "Previous seed", "Next seed")
TAKE_BACK = "Take back"
START_AGAIN = "Start again"

EDITOR = "Your evaluation, in Python"
KEYS = "Ctrl+Enter runs. Tab indents; Escape and then Tab leaves."
PRINTED = "Printed"
COPY = "Copy"
SAVE = "Save"
STARTER = "Starter"
EARLIER = "Earlier"
COPIED = "Code copied."
NOT_COPIED = "The code could not be copied. Use Save instead."
STARTED_AGAIN = "This is the starter. Earlier brings your code back."
BROUGHT_BACK = "This is your earlier code."
MENDED = "Tidied pasted quotes, dashes, prompts or indents."

YOURS, OURS = "Yours", "Ours"
YOURS_MARK, OURS_MARK, BOTH_MARK = "yours", "ours", "both"
OURS_BETTER, EVEN, YOURS_BETTER = "Ours is better", "Even", "Yours is better"
NOTHING = "–"

INVITATION = "Change the code, then press Run to see what it makes of the position, beside ours."
RUNNING = "Running your code…"
STOPPED = "Stopped."
GAME_OVER = "The game is over, so there is nothing to evaluate. Take a move back, or start again."


def reference(board: Board) -> dict[str, str]:
    """With a cell and a move of this board."""
    return {
        "game.lines": "every line, as its cells",
        f'game.owner("{cell_name(board, 0)}")': '"x", "o" or None',
        "game.to_move": '"x" or "o"',
        "game.legal_moves": "what can be played now",
        f'game.play("{move_name(board, 0)}")': "a new game, after that move",
    }


def no_such_mode(quoted: str) -> str:
    return f"{quoted} is not a mode of Evaluate. Choose from {', '.join(MODES)}."


def printout(text: str, cut: bool) -> str:
    return f"{text.rstrip()}\n(The rest is not shown.)" if cut else text.removesuffix("\n")


def fault(cause: str, line: int | None, position: Position | None) -> str:
    """`position` is the one that the code was given."""
    what = f"Line {line}: {cause}" if line else cause
    if position is None:
        return what
    given = "the board as set up" if position.is_set_up else "the empty board"
    if position.moves:
        given = f"the position after {write_moves(position, ', ')}"
    return f"{what} (It was evaluating {given}.)"


def suspect_loops(why: str, lines: list[int]) -> str:
    """`lines` are those on which a `while` begins."""
    if not lines:
        return why
    return f"{why} Could it be the while on line {' or '.join(map(str, lines))}?"


def value(worth: float | None) -> str:
    if worth is None:
        return NOTHING
    return f"{round(worth, 3):+g}".replace("-", "−") if round(worth, 3) else "0"


def for_side(mover: Side) -> str:
    return f"For {mover.name}"


def figures(depth: int) -> tuple[str, str, str]:
    return "As it stands", f"At depth {depth}", "Move"


def figure(name: str, yours: str, ours: str) -> str:
    return f"{name}: yours {yours}; ours {ours}"


def chosen(position: Position, yours: Run, ours: Run) -> str:
    assert yours.move is not None and ours.move is not None
    your_move, our_move = (naming.move(position.board, cell) for cell in (yours.move, ours.move))
    return common.sentences(
        f"Yours plays {your_move}, worth {value(yours.value)} to {position.to_move.name}.",
        f"Ours plays {our_move}{' too' * (yours.move == ours.move)}, worth {value(ours.value)}.",
    )


def match_plan(games: int, depth: int) -> str:
    return (
        f"Press Run for {games} games against ours, both at depth {depth}. "
        "Each random opening is played from both sides."
    )


def playing(tally: Tally, games: int) -> str:
    return f"Playing game {min(tally.games + 1, games)} of {games}…"


def counts(tally: Tally) -> str:
    return common.facts(f"Won {tally.wins}", f"Drawn {tally.draws}", f"Lost {tally.losses}")


def match_result(tally: Tally, games: int) -> str:
    low, high = tally.interval
    if low > 0.5 or high < 0.5:
        lesson = f"{YOURS_BETTER if low > 0.5 else OURS_BETTER} here."
    else:
        lesson = "That doesn’t show which is better."
    return common.sentences(
        f"Stopped after {tally.games} of {games} games." if tally.games < games else "",
        f"Yours scored {tally.score:.0%}",
        f"(95% interval: {floor(100 * low)}% to {ceil(100 * high)}%).",
        lesson,
    )


def turn(position: Position, you: Side) -> str:
    """In a game against the code."""
    last = ""
    if position.moves and position.to_move is you:
        last = f"Your code played {naming.move(position.board, position.moves[-1])}."
    if not position.is_over:
        yours = position.to_move is you
        now = f"Your move, as {you.name}." if yours else "Press Run for your code’s move."
    elif position.winner is None:
        now = "It is a draw."
    else:
        now = "You win." if position.winner is you else "Your code wins."
    return common.sentences(last, now)
