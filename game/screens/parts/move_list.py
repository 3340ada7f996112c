"""A game's moves: a list to glance at, a strip to choose from, and buttons that step."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from qubic.engine.notation.moves import move_name
from qubic.engine.rules.position import Position, Side
from qubic.game.box import Box
from qubic.game.host import Element, Pointer
from qubic.game.text import board as text
from qubic.game.ui.controls import Button, icon_button
from qubic.game.ui.layout import Node, Placed, evenly
from qubic.game.ui.pen import Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import BODY, GAP, NOTE, RAIL, SMALL, TARGET, TIGHT, WIDE
from qubic.game.ui.widgets import Touchable

View = Callable[[int], object]
"""Shows the board after so many moves."""

_ROW = WIDE + TIGHT


def _mover(game: Position, index: int) -> Side:
    return game.first.other if index % 2 else game.first


@dataclass(frozen=True)
class MoveList(Touchable):
    """The page of `game` that holds move number `shown`. A click on a move views it."""

    game: Position
    shown: int
    view: View = field(compare=False)

    def height(self, ruler: Ruler, width: float) -> float:
        return 2 * _ROW

    def draw(self, pen: Pen, box: Box) -> None:
        theme, game = pen.theme, self.game
        if not game.moves:
            pen.text(text.NO_MOVES, box, NOTE, theme.muted, align="centre")
        for index, number, place in self._places(box):
            pen.text(text.move_number(index + 1), number, SMALL, theme.muted, align="right")
            if current := index + 1 == self.shown:
                pen.plate(place, theme.control, GAP)
            name, ink = (
                move_name(game.board, game.moves[index]),
                (theme.x, theme.o)[_mover(game, index)],
            )
            pen.text(name, place, BODY, ink, current, "centre")

    def touch(self, event: Pointer, ruler: Ruler, box: Box) -> None:
        for index, _, place in self._places(box) if event.phase == "up" else ():
            if place.contains(event.x, event.y):
                self.view(index + 1)

    def element(self, box: Box) -> Element | None:
        said = text.moves_played(self.game) if self.game.moves else text.NO_MOVES
        return Element("moves", "text", said, box)

    def _places(self, box: Box) -> Iterator[tuple[int, Box, Box]]:
        """Each move on the page, with the box of its number and its own."""
        rows, strips = (
            max(1, int(box.height // _ROW)),
            box.columns(max(1, int(box.width // RAIL)), GAP),
        )
        page = 2 * rows * len(strips)
        start = max(0, self.shown - 1) // page * page
        for index in range(start, min(start + page, len(self.game.moves))):
            column, row = divmod((index - start) // 2, rows)
            line = strips[column]._replace(y=box.y + row * _ROW, height=_ROW)
            yield index, *line.columns(2, TIGHT)[index % 2].cut_left(WIDE, TIGHT)


class MoveStrip(Node):
    """As many of the moves around `shown` as fit in a row, each a radio."""

    def __init__(self, game: Position, shown: int, view: View) -> None:
        self._game, self._shown, self._view = game, shown, view

    def height(self, ruler: Ruler, width: float) -> float:
        return TARGET

    def place(self, ruler: Ruler, box: Box) -> list[Placed]:
        count, total = int((box.width + TIGHT) // (TARGET + TIGHT)), len(self._game.moves)
        start = max(0, min(self._shown - (count + 1) // 2, total - count))
        places = range(start, start + count)
        return evenly((self._radio(at) if at < total else Node() for at in places), TIGHT).place(
            ruler, box
        )

    def _radio(self, index: int) -> Button:
        board, cell = self._game.board, self._game.moves[index]
        return Button(
            f"move:{index + 1}",
            text.move(board, index + 1, _mover(self._game, index), cell),
            partial(self._view, index + 1),
            text=move_name(board, cell),
            size=NOTE,
            role="radio",
            group=text.MOVES,
            checked=index + 1 == self._shown,
        )


def move_steps(total: int, shown: int, view: View) -> list[Button]:
    """First, previous, next and latest."""
    steps = (
        ("first", text.FIRST_MOVE, 0, ""),
        ("back", text.PREVIOUS_MOVE, max(0, shown - 1), text.COMMA),
        ("forward", text.NEXT_MOVE, min(total, shown + 1), text.FULL_STOP),
        ("last", text.LATEST_MOVE, total, ""),
    )
    return [
        icon_button(f"step:{icon}", label, icon, partial(view, target), key, target != shown)
        for icon, label, target, key in steps
    ]
