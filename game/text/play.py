"""The words of a game."""

from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position, Side
from qubic.engine.service.call import Effort
from qubic.game.model.game import Game
from qubic.game.text import common, naming, words

UNDO = "Undo"
REDO = "Redo"
HINT = "Hint"
THREATS = "Threats"
NEW_GAME = "New game"
REMATCH = "Rematch"
EASIER = "Easier"
HARDER = "Harder"
OPTIONS = "Options"
PROOFS = "Proofs"
PROOFS_NOTE = "Whether Master says that it has proved a win"
PAUSE = "Pause"
RESUME = "Resume"
RESIGN = "Resign"
PLAY_ON = "Play on"
NAMES = "Names"
DONE = "Done"
LATEST = "Latest move"
PLAY_FROM_HERE = "Play from here"
STEP = "Step"
TYPE_A_MOVE = "Type a move"

UNDONE = "Undone."
REDONE = "Redone."
PAUSED = "Paused."
PLAYING = "Playing."
AT_LATEST = "Back at the latest move."
THREATS_HIDDEN = "Threats hidden."
PROVED = "It has proved that it wins."
GAME_OVER = "The game is over."
NOT_SAVED = "Not saved"
OVERTAKEN = "The game has changed in another tab."
FORKED = "Another tab went a different way. Both versions are in My games."
NO_SEARCH = "No search yet"

STATUS = {
    "looking": "Looking back",
    "draw": "Draw",
    "won": "Won",
    "lost": "Lost",
    "proved": "Proved a win",
    "second": "Plays second",
    "turn": "Your move",
    "waiting": "To move",
    "resigned": "Resigned",
    "failed": "Stuck",
    "thinking": "Thinking…",
    "paused": "Paused",
}


def played(board: Board, cell: int) -> str:
    return f"Played {naming.move(board, cell)}"


def player(name: str, side: Side, status: str, wins: int) -> str:
    """A player's card, read aloud."""
    return f"{name}, playing {side.name}. {status.rstrip('…')}. Games won: {wins}."


def draws(count: int) -> str:
    return "1 draw" if count == 1 else f"{count:,} draws"


def looking_at(number: int, total: int) -> str:
    return f"Move {number} of {total}"


def viewed(number: int, what: str) -> str:
    return f"Move {number}: {what}"


def type_a_move(example: str) -> str:
    return f"Type a move, such as {example}"


def starts(side: Side) -> str:
    return f"{side.name} starts"


def play_level(level: str) -> str:
    return f"Play {words.player_title(level)}"


def failure(why: str) -> str:
    return common.sentences("The computer could not move.", why)


def opening(game: Game) -> str:
    return common.sentences(f"{words.board_title(game.position.board)}.", turn(game))


def result(game: Game) -> str:
    """The headline of a finished game."""
    if game.winner is None:
        return "It’s a draw"
    return "You win" if game.winner is game.you else f"{words.side_title(game, game.winner)} wins"


def reason(game: Game) -> str:
    """Why a game is over."""
    if game.position.is_over:
        return words.result_reason(game.position)
    if (side := game.resigner) is None:
        return "The players agreed to it."
    return "You resigned." if side is game.you else f"{words.side_title(game, side)} resigned."


def turn(game: Game) -> str:
    """Whose turn it is, or how the game ended."""
    if game.is_over:
        return common.sentences(f"{result(game)}.", reason(game))
    if game.to_move is game.you:
        return "Your move."
    return f"{words.side_title(game, game.to_move)} to move."


def not_your_turn(game: Game) -> str:
    if game.is_over:
        return GAME_OVER
    return "It is the computer’s turn." if game.seat is None else "It is your friend’s turn."


def resign_question(game: Game, side: Side) -> str:
    if side is game.you:
        return "Give up this game?"
    return f"Give up this game for {words.side_title(game, side)}?"


def name_of(game: Game, side: Side) -> str:
    """The label of the box for a name."""
    if game.you is None:
        return f"{side.name}’s name"
    return "Your name" if side is game.you else "Friend’s name"


def last_move(game: Game) -> str:
    board, cell = game.position.board, game.position.moves[-1]
    side = game.position.to_move.other
    name = "You" if side is game.you else words.side_title(game, side)
    landing = f", landing {naming.height(board, cell)}" if board.gravity else ""
    return f"{name} played {naming.move(board, cell)}{landing}."


def threats(position: Position) -> str:
    """Where each side could complete a line, the mover first."""
    if position.is_over:
        return GAME_OVER
    sides = position.to_move, position.to_move.other
    return common.sentences(*(_threats_of(position, side) for side in sides))


def _threats_of(position: Position, side: Side) -> str:
    board, legal = position.board, position.legal_moves()
    cells = [
        naming.move(board, cell)
        if cell in legal
        else f"{naming.move(board, cell)} {naming.height(board, cell)} (not yet playable)"
        for cell in position.threats(side)
    ]
    if not cells:
        return f"{side.name} has no threats."
    return f"{side.name} threatens {naming.listed(cells)}."


def threat_label(side: Side) -> str:
    return f"{side.name}!"


def search(effort: Effort) -> str:
    return common.facts(
        f"Depth {effort.depth}", words.nodes(effort.nodes), words.duration(effort.seconds)
    )


def last_nodes(effort: Effort) -> str:
    return f"Last: {words.nodes(effort.nodes)}, depth {effort.depth}"


def total_nodes(nodes: int) -> str:
    return f"Total: {words.nodes(nodes)}"


def work(name: str, effort: Effort | None, nodes: int) -> str:
    """A computer's work, read aloud."""
    if effort is None:
        return f"{name} has not searched yet."
    return f"{name}’s last search: {search(effort)}. {total_nodes(nodes)}."
