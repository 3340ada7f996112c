"""A game under analysis: its tree of variations, and the place in it that is shown."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from qubic.engine.notation.link import LinkError
from qubic.engine.notation.moves import move_name, play_moves
from qubic.engine.notation.record import variations_of
from qubic.engine.notation.variations import Moves, Variations, moves_of, shared, write_variations
from qubic.engine.rules.position import Position
from qubic.game.model.game import Game
from qubic.game.model.library import Library
from qubic.game.text import analysis as text


def read_at(keys: Mapping[str, str], last: int) -> int | None:
    """How many of a game's `last` moves a link shows, if it says."""
    if (at := keys.get("at")) is None:
        return None
    if not (at.isascii() and at.isdigit() and len(at) < 9 and int(at) <= last):
        raise LinkError(text.bad_at(last))
    return int(at)


class _Deleted(NamedTuple):
    branch: Moves
    lines: list[Moves]
    place: int
    """Among the tree's lines."""


class Keeper(NamedTuple):
    """A kept game, and the library that keeps it."""

    library: Library
    game: Game


class Study:
    """With a `keeper`, each change starts from what is stored and is stored in turn.

    A change that would pass the tree's limits raises `QubicError`, and changes nothing.
    """

    def __init__(self, game: Position, keeper: Keeper | None = None) -> None:
        self.game, self.keeper = game, keeper
        self.tree = Variations(moves_of(game))
        self.shown = game
        self.moves = self.tree.played
        """Those that lead to `shown`."""
        self.line = self.moves
        """The line that Next follows. It starts with `moves`."""
        self._deleted: list[_Deleted] = []
        self._stored: tuple[Moves, str] | None = None
        """The kept game's moves and variations, as they were last read."""
        self.catch_up()

    def catch_up(self) -> None:
        """Take in what another tab or screen has done to the kept game."""
        if self.keeper is None:
            return
        kept = self.keeper.library.with_variations(self.keeper.game)
        if (stored := (tuple(kept.moves), kept.record.variations)) != self._stored:
            self._stored, self.game, self.tree = stored, kept.position, variations_of(kept.record)
            self._settle()

    def position(self, moves: Moves) -> Position:
        common = shared(moves, self.moves)
        return play_moves(self.shown.rewind(common), " ".join(moves[common:]))

    def go(self, moves: Moves) -> None:
        """To a place in the tree. A step back keeps to the line, so a step on returns."""
        self.shown, self.moves = self.position(moves), moves
        if self.line[: len(moves)] != moves:
            self.line = self.tree.through(moves)

    def view(self, count: int) -> None:
        """To a move of the present line."""
        self.go(self.line[: max(0, count)])

    def play(self, cell: int) -> None:
        self.shown.play(cell)
        moves = (*self.moves, move_name(self.game.board, cell))
        self.reach(moves)

    def reach(self, moves: Moves) -> None:
        """Show the position after legal `moves`, which join the tree if they are new."""
        self._change(lambda tree: tree.adding([moves]))
        self.go(moves)

    def adopt(self, lines: list[Moves]) -> None:
        """The lines of a link. They come after any variations that are here already."""
        self._change(lambda tree: tree.adding(lines, None if tree else 0))

    @property
    def at(self) -> int:
        """How many of the shown moves are the game's."""
        return shared(self.moves, self.tree.played)

    @property
    def trying(self) -> bool:
        return self.at < len(self.moves)

    def return_to_game(self) -> None:
        self.line = self.tree.through(self.tree.played)
        self.view(self.at)

    def switch(self, step: int = 1) -> None:
        """To the first move of the next line that differs from this one, round and round."""
        lines = self.tree.lines
        before, self.line = self.line, lines[(lines.index(self.line) + step) % len(lines)]
        if self.line != before:
            self.view(shared(before, self.line) + 1)

    def promote(self) -> Position | None:
        """Put the shown line first where it last turned aside, and give that move's position."""
        self.catch_up()
        if (aside := self.tree.aside(self.moves)) is None:
            return None
        self._change(lambda tree: tree.promoting(aside))
        return self.position(aside)

    def delete(self) -> Position | None:
        """Delete the shown variation, and give the position after its first move."""
        self.catch_up()
        if (branch := self.tree.branch(self.moves)) is None:
            return None
        first, lines = self.position(branch), self.tree.lines
        gone = [line for line in lines if line[: len(branch)] == branch]
        self._deleted.append(_Deleted(branch, gone, lines.index(gone[0])))
        self._change(lambda tree: tree.without(branch))
        return first

    @property
    def can_undelete(self) -> bool:
        return bool(self._deleted)

    def undelete(self) -> Position | None:
        """Bring back the variation that was deleted last, and show its first move."""
        if not self._deleted:
            return None
        branch, lines, place = self._deleted[-1]
        self._change(lambda tree: tree.adding(lines, place))
        self._deleted.pop()
        self.go(branch)
        return self.shown

    def _change(self, change: Callable[[Variations], Variations]) -> None:
        self.catch_up()
        if (tree := change(self.tree)) != self.tree:
            self.tree = tree
            if self.keeper and self.keeper.library.vary(self.keeper.game, tree):
                self._stored = tree.played, write_variations(tree)
            self._settle()

    def _settle(self) -> None:
        """Keep as near to the same place as the tree now allows."""
        self.line = self.tree.through(self.line)
        self.view(shared(self.line, self.moves))

    @property
    def where(self) -> str:
        """Which position is shown."""
        if self.trying:
            return text.trying(self.shown)
        if not self.moves:
            return text.AS_SET_UP if self.game.is_set_up else text.THE_START
        return text.move_of(self.at, len(self.tree.played))
