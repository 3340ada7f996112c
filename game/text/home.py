"""The words of home, and of the pages one step from it."""

from collections.abc import Iterable

from qubic.engine.errors import excerpt
from qubic.engine.notation.moves import parse_board
from qubic.engine.notation.players import BOOK_BOARDS, LADDER, split_player
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Side
from qubic.game.model.game import Game
from qubic.game.model.settings import Mode, Settings
from qubic.game.text import common, words

WINDOW_TITLE = "Qubic: tic-tac-toe in three dimensions"
CONTINUE = "Continue"
CHANGE = "Change"
FRIEND = "Play a friend"
LEARN = "Learn"
MY_GAMES = "My games"
TUTORIAL_OFFER = "New here? Take the tutorial"
NEW_HERE = "New here?"
TAKE_TUTORIAL = "Take the tutorial"
PREVIOUS_BOARD = "Previous board"
NEXT_BOARD = "Next board"
LEARNING = {
    "tutorial": ("Tutorial", "Short lessons, played on the board"),
    "rules": (common.RULES, "How to win, and the controls"),
    "puzzles": ("Puzzles", "Find the win, or the only defence"),
    "mistakes": ("Learn from your mistakes", "Puzzles from your own games"),
}

OPTIONS = "New game"
OPPONENT = "Opponent"
MODES = {Mode.COMPUTER: "Computer", Mode.FRIEND: "Two players", Mode.WATCH: "Watch"}
FRIEND_NOTE = "Take turns with a friend at this screen."
LEVEL = "Level"
YOUR_SIDE = "Your side"
SIDES = {Side.X: "Play as X", Side.O: "Play as O"}
WHO_STARTS = "Who starts"
STARTERS = {Side.X: "X starts", Side.O: "O starts"}
WHOSE_LEVEL = "Set the level of"
CHALLENGE = "Challenge"
CHALLENGE_NOTE = "Start, and beat it"

YOUR_NAME = "Your name"
FRIENDS_NAME = "Friend’s name"
FRIEND_STARTERS = {Side.X: "I start", Side.O: "Friend starts"}
BY_LINK = "By link"
BY_LINK_NOTE = "Move, send the link by any chat, and open the reply"
HERE = "On this screen"
HERE_NOTE = "Take turns, side by side"

CUSTOM = "Custom board"
THE_BOARD = "The board"
SHAPE = "Shape"
CUBE = "Cube"
FLAT = "Flat"
COLUMNS = common.Stepper("Columns", "Decrease columns", "Increase columns")
ROWS = common.Stepper("Rows", "Decrease rows", "Increase rows")
LAYERS = common.Stepper("Layers", "Decrease layers", "Increase layers")
LINE_LENGTH = common.Stepper("Line length", "Decrease line length", "Increase line length")
GRAVITY = "Gravity"
GRAVITIES = {False: "No gravity", True: "Gravity"}
USE_BOARD = "Use this board"

_TAGLINES = {
    "qubic": "Four in a line, in any direction",
    "tictactoe": "Three in a line, where it all began",
    "connect4": "Drop discs, and line up four",
    "score4": "Four beads in a line, in three dimensions",
    "gomoku": "Five stones in a line",
}
_PLAYER_NOTES = {
    "easy": "Misses things, as a beginner does. A good first opponent.",
    "level:2": "Often overlooks a line, above all a diagonal.",
    "level:3": "Sees most lines, but a diagonal can slip past it.",
    "medium": "Never misses a win or a block in one move.",
    "level:5": "Thinks about your reply, but often walks into a trap.",
    "level:6": "Plans a little way ahead, and sees simple traps coming.",
    "hard": "Plans several moves ahead and sets traps.",
    "level:8": "Often finds a win by a long run of threats.",
    "level:9": "Looks far ahead, for its own runs of threats and for yours.",
    "random": "Plays any legal move.",
    "montecarlo": "Plays thousands of random games, and follows the ones that it wins.",
}

_MOST_KEYS_NAMED = 5


def tagline(board: Board) -> str:
    return _TAGLINES.get(board.name) or f"Your own board: {words.board_rule(board)}"


def board_shown(board: Board, number: int, count: int) -> str:
    return f"{words.board_title(board)}, board {number} of {count}. {tagline(board)}."


def unfinished(game: Game) -> str:
    title = words.board_title(parse_board(game.record.board))
    return common.facts(title, words.moves(len(game.moves)))


def pairing(settings: Settings) -> str:
    """Who will play whom, with the way to change it."""
    first = settings.first.name
    if settings.mode is Mode.FRIEND:
        return common.facts(f"Two players, {first} starts", CHANGE)
    if settings.mode is Mode.WATCH:
        x, o = map(words.player_title, settings.watched)
        return common.facts(f"Watch {x} against {o}", CHANGE)
    level = words.player_title(settings.level)
    if settings.first is settings.side:
        return common.facts(f"Against {level}, you start", CHANGE)
    return common.facts(f"Against {level}, who starts", CHANGE)


def place_on_ladder(number: int) -> str:
    return f"Level {number} of {len(LADDER)}"


def watched(side: Side, player: str) -> str:
    return f"{side.name}: {words.player_title(player)}"


def player_note(player: str, board: Board) -> str:
    """What a computer player is like. Of master it promises only what is proved."""
    if player != "master":
        return _PLAYER_NOTES[split_player(player)[0]]
    if board.name in BOOK_BOARDS:
        return "Proved to win whenever it starts. So can you, if you start."
    if board.name == "tictactoe":
        return "Searches to the end, and never loses."
    return "The engine at full strength. It promises nothing on this board."


def custom_summary(board: Board) -> str:
    lines = len(board.lines)
    return common.facts(
        words.board_rule(board, True), "1 line" if lines == 1 else f"{lines:,} lines"
    )


def broken_link(why: str) -> str:
    return common.sentences("That link can’t be opened.", why)


def unused_keys(names: list[str]) -> str:
    listed = ", ".join(f"“{excerpt(name)}”" for name in names[:_MOST_KEYS_NAMED])
    if len(names) == 1:
        return f"The link’s key {listed} can’t be used here."
    if len(names) > _MOST_KEYS_NAMED:
        return f"The link’s keys {listed} and {len(names) - _MOST_KEYS_NAMED:,} more can’t be used."
    return f"The link’s keys {listed} can’t be used here."


def not_embeddable(page: str) -> str:
    return f"A frame can show a game, a puzzle, an analysis, a review or the lab, but not {page}."


def no_such_page(quoted: str, pages: Iterable[str]) -> str:
    return f"{quoted} is not a page. Choose from {', '.join(pages)}."
