"""How boards, players, results and figures are put to the player."""

from qubic.engine.notation.moves import cell_name
from qubic.engine.notation.players import HUMAN, split_player
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position, Side
from qubic.game.model.game import Game
from qubic.game.text import naming
from qubic.game.text.letters import drawable

BOARD_TITLES = {
    "qubic": "Qubic",
    "tictactoe": "Tic-tac-toe",
    "connect4": "Connect Four",
    "score4": "Score Four",
    "gomoku": "Gomoku",
}


def board_size(board: Board) -> str:
    sides = (board.width, board.height, board.depth)
    return " × ".join(str(side) for side in sides if side > 1)


def board_title(board: Board) -> str:
    return BOARD_TITLES.get(board.name) or board_size(board)


def board_rule(board: Board, sized: bool = False) -> str:
    """`4 × 4 × 4, 4 in a line`. Unless `sized`, a size that the title gives is left out."""
    rule = f"{board.k} in a line, gravity" if board.gravity else f"{board.k} in a line"
    return f"{board_size(board)}, {rule}" if sized or board.name in BOARD_TITLES else rule


def player_title(player: str) -> str:
    name, depth = split_player(player)
    title = {"montecarlo": "Monte Carlo", "alphabeta": "Alpha-beta"}.get(name, name.capitalize())
    title = title.replace(":", " ")
    return f"{title} {depth}" if depth else title


def side_title(game: Game, side: Side) -> str:
    """The player's name, or else `You`, `Friend`, `Player X` or the computer's level."""
    players = game.players
    if players[side] != HUMAN:
        twins = players[side] == players[side.other]
        return player_title(players[side]) + (f" {side.name}" if twins else "")
    if name := drawable(game.names[side]):
        return name
    if side is game.you:
        return "You"
    return f"Player {side.name}" if game.seat is None else "Friend"


def start(game: Position) -> str:
    return "The position as it was set up." if game.is_set_up else "The empty board."


def result_reason(position: Position) -> str:
    if position.winner is None:
        return "The board is full, with no line."
    line, board = position.winning_lines[0], position.board
    run = f"{len(line)} in a line: a {naming.line_kind(board, line)}"
    if board.has_columns:
        left, right = sorted(board.coordinates(cell)[0] + 1 for cell in (line[0], line[-1]))
        if left == right:
            return f"{len(line)} in a line, in column {left}."
        return f"{run} across columns {left} to {right}."
    return f"{run}, {cell_name(board, line[0])} to {cell_name(board, line[-1])}."


def moves(number: int) -> str:
    return "1 move" if number == 1 else f"{number:,} moves"


def nodes(number: int) -> str:
    return "1 node" if number == 1 else f"{number:,} nodes"


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def duration(seconds: float) -> str:
    return f"{max(1, round(seconds * 1000))} ms" if seconds < 0.9995 else f"{seconds:.1f} s"
