"""Zobrist keys, and the symmetry that they reveal."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from struct import Struct

from qubic.engine.lab.evaluations import centre_weights
from qubic.engine.lab.method import Method
from qubic.engine.rules.bits import cells_of
from qubic.engine.rules.board import Board, Symmetry
from qubic.engine.rules.position import Position
from qubic.engine.rules.symmetry import alike_moves
from qubic.engine.textbook import TurnGame


class KeyedGame:
    """A game that knows its Zobrist key, and with symmetry on, skips moves that mirror others.

    Each side has a random 64-bit number for each cell, and a key is the XOR of the stones' numbers.
    With symmetry there is a key for each view of the board. They lie side by side in one long
    integer, so that a move is still one XOR.
    """

    def __init__(self, game: TurnGame, position: Position, method: Method) -> None:
        self._game = game
        self.value = game.value
        self._views, self._numbers = _tables(
            position.board, "symmetry" in method.techniques, method.evaluation == "centre"
        )
        self._layout = Struct(f"<{len(self._views)}Q")
        self._side = int(position.to_move)
        packed = 0
        for numbers, stones in zip(self._numbers, position.stones, strict=True):
            for cell in cells_of(stones):
                packed ^= numbers[cell]
        self._history = [packed]

    def play(self, move: int) -> None:
        self._game.play(move)
        self._history.append(self._history[-1] ^ self._numbers[self._side][move])
        self._side ^= 1

    def undo(self) -> None:
        self._game.undo()
        self._history.pop()
        self._side ^= 1

    def key(self) -> tuple[int, Symmetry]:
        """The least of the keys, which all mirror images share, and the view that has it."""
        keys = self._keys()
        least = min(keys)
        return least, self._views[keys.index(least)]

    def moves(self) -> Sequence[int]:
        """If the position looks the same in some views, one move from each set of look-alikes."""
        moves, same = self._game.moves(), self._same_views()
        return list(alike_moves(moves, same)) if same else moves

    def twins(self) -> dict[int, int]:
        """Each move that `moves` leaves out, with the one that stands for it."""
        same = self._same_views()
        alike = alike_moves(self._game.moves(), same) if same else {}
        return {twin: move for move in alike for twin in sorted(alike[move] - {move})}

    def _same_views(self) -> list[Symmetry]:
        """Those in which the position looks as it is; none if that is only the plain one."""
        keys = self._keys()
        if keys.count(keys[0]) == 1:
            return []
        return [view for view, key in zip(self._views, keys, strict=True) if key == keys[0]]

    def _keys(self) -> tuple[int, ...]:
        return self._layout.unpack(self._history[-1].to_bytes(self._layout.size, "little"))


def keyed(game: TurnGame, position: Position, method: Method) -> TurnGame:
    """`game`, with keys if the method needs them."""
    needed = method.techniques & {"table", "symmetry"}
    return KeyedGame(game, position, method) if needed else game


@lru_cache(maxsize=4)
def _tables(board: Board, symmetry: bool, centred: bool) -> tuple[list[Symmetry], list[list[int]]]:
    """The views, and each side's packed numbers. The seed is fixed, so that counts repeat."""
    views = list(board.symmetries) if symmetry else [tuple(range(board.size))]
    if centred:  # Turning a board inside out keeps its lines, but not its centre.
        weights = centre_weights(board)
        views = [view for view in views if tuple(map(weights.__getitem__, view)) == weights]
    random, layout = Random(0), Struct(f"<{len(views)}Q")
    packed = []
    for _side in range(2):
        number = [random.getrandbits(64) for _ in range(board.size)].__getitem__
        rows = (layout.pack(*map(number, images)) for images in zip(*views, strict=True))
        packed.append([int.from_bytes(row, "little") for row in rows])
    return views, packed
