"""Memoization: minimax and alpha-beta with a transposition table."""

from math import inf
from typing import NamedTuple, Protocol

from qubic.engine.rules.board import Symmetry
from qubic.engine.textbook import Counter, Outcome, TurnGame

GENERATION = 60_000


class Entry(NamedTuple):
    """Searched `depth` moves ahead, the position is worth from `lower` to `upper`."""

    depth: float
    lower: float
    upper: float
    move: int
    source: int
    """The number of the node that found this out: from 1, in the order visited."""


class Table:
    """Keeps two generations of entries, and drops the older when the newer is full."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._newer: dict[int, Entry] = {}
        self._older: dict[int, Entry] = {}

    def get(self, key: int, asker: int) -> Entry | None:
        """`asker` is the number of the node that asks."""
        return self._newer.get(key) or self._older.get(key)

    def put(self, key: int, entry: Entry) -> None:
        if len(self._newer) >= GENERATION:
            self._older, self._newer = self._newer, {}
        self._newer[key] = entry


class TableCounter(Counter):
    """Also hears what the table does. A position that it answers is a node, and also a hit."""

    hits = 0

    def hit(self, entry: Entry, value: float) -> None:
        self.hits += 1

    def favour(self, move: int) -> None:
        """The table can't answer, but has a move to try first."""


class Keyed(TurnGame, Protocol):
    def key(self) -> tuple[int, Symmetry]: ...


class Memo:
    """A search that remembers. With `pruning` it is alpha-beta, and without, minimax."""

    def __init__(self, game: Keyed, counter: TableCounter, pruning: bool, table: Table) -> None:
        self._game, self._counter, self._pruning, self._table = game, counter, pruning, table

    def search(
        self, depth: float, maximizing: bool = True, alpha: float = -inf, beta: float = inf
    ) -> Outcome:
        game = self._game
        self._counter.visit(alpha, beta)
        if depth == 0:
            return game.value(), None
        key, view = game.key()
        number = self._counter.nodes
        known = self._table.get(key, number)
        if known and known.depth == depth and (answer := _answer(known, alpha, beta)) is not None:
            self._counter.hit(known, answer)
            return answer, view.index(known.move)
        if not (moves := game.moves()):
            return game.value(), None
        if known and (hint := view.index(known.move)) in moves:  # best last time, so try it first
            moves = [hint, *(move for move in moves if move != hint)]
            self._counter.favour(hint)

        floor, ceiling = alpha, beta
        best, best_move = -inf if maximizing else inf, moves[0]
        for move in moves:
            game.play(move)
            value, _ = self.search(depth - 1, not maximizing, alpha, beta)
            game.undo()
            if value > best if maximizing else value < best:
                best, best_move = value, move
            if self._pruning:
                alpha, beta = (max(alpha, best), beta) if maximizing else (alpha, min(beta, best))
                if alpha >= beta:
                    self._counter.cut(alpha, beta)
                    break

        # A value at or beyond an end of the window is only a bound.
        lower = best if best > floor else -inf
        upper = best if best < ceiling else inf
        self._table.put(key, Entry(depth, lower, upper, view[best_move], number))
        return best, best_move


def _answer(known: Entry, alpha: float, beta: float) -> float | None:
    """The exact value, or a bound that is enough for this window."""
    if known.lower == known.upper or known.lower >= beta:
        return known.lower
    return known.upper if known.upper <= alpha else None
