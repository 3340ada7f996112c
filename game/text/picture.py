"""The words of a game's picture in a notebook. The browser has no use for them."""

from qubic.engine.rules.bits import cells_of
from qubic.engine.rules.position import Position, Side
from qubic.game.text import board, naming, words


def status(game: Position) -> str:
    if game.winner is not None:
        return f"{game.winner.name} wins"
    return "Draw" if game.is_over else f"{game.to_move.name} to move"


def layer(number: int) -> str:
    return f"Layer {number}"


def description(game: Position) -> str:
    """All that the picture shows, for whoever can't see it."""
    name = game.board.cell_name
    sentences = [f"{board.grid(game.board)}.", f"{status(game)}."]
    if game.is_over:
        sentences.append(words.result_reason(game))
    for side in Side:
        if cells := cells_of(game.stones[side]):
            sentences.append(f"{side.name} has {naming.listed(map(name, cells))}.")
    if game.moves:
        sentences.append(f"The last move was {name(game.moves[-1])}.")
    return " ".join(sentences)
