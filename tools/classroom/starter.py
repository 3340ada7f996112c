"""A search and an evaluation of your own. Save this as mine.py, change it, and try:

qubic lab --board 3x3 --moves b2 --algorithms alphabeta,mine.py:search
qubic lab --board 4x4 --depth 3 --eval mine.py:evaluate
"""

from math import inf

from qubic.engine.textbook import Counter, Outcome, TurnGame


def search(game: TurnGame, counter: Counter, depth: float, maximizing: bool = True) -> Outcome:
    """Return the position's value and the best move. This is minimax: can you make it prune?

    game.moves()     the legal moves; none once the game is over
    game.play(move)  make a move, which counts as a node
    game.undo()      take the last one back
    game.value()     the worth of the position to whoever moved first in this search

    Call counter.cut(alpha, beta) to count a cut-off.
    """
    moves = game.moves()
    if depth == 0 or not moves:
        return game.value(), None
    best, best_move = -inf if maximizing else inf, None
    for move in moves:
        game.play(move)
        value, _ = search(game, counter, depth - 1, not maximizing)
        game.undo()
        if value > best if maximizing else value < best:
            best, best_move = value, move
    return best, best_move
