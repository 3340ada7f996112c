"""Small boards to choose from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from qubic.engine.notation.record import GameRecord, final_position
from qubic.engine.rules.position import Position
from qubic.game.box import Box
from qubic.game.paint.theme import Colour, Theme
from qubic.game.screens.parts.page import Page
from qubic.game.text import paste, words
from qubic.game.ui.controls import Button
from qubic.game.ui.layout import FirstFit, Node, Placed, Tiles, Wrapper
from qubic.game.ui.paging import Paged
from qubic.game.ui.pen import Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import GAP, PANEL, ROOM, TARGET, TIGHT
from qubic.game.ui.widgets import draw_position

_position_of = lru_cache(maxsize=16)(final_position)


@dataclass(frozen=True, kw_only=True)
class BoardTile(Button):
    """A position's picture, above its name."""

    position: Position

    def height(self, ruler: Ruler, width: float) -> float:
        return super().height(ruler, width) + TARGET + ROOM

    def colours(self, theme: Theme) -> tuple[Colour | None, Colour]:
        return theme.control if self.hovered else theme.panel, theme.text

    def draw_face(self, pen: Pen, box: Box, ink: Colour) -> None:
        name, picture = box.inset(0, TIGHT).cut_bottom(super().height(pen, box.width))
        draw_position(pen, self.position, picture.inset(GAP, TIGHT))
        super().draw_face(pen, name, ink)


class _AtMost(Wrapper):
    """At the top of its room, and no taller than this."""

    def __init__(self, child: Node, height: float) -> None:
        super().__init__(child)
        self._height = height

    def place(self, ruler: Ruler, box: Box) -> list[Placed]:
        return self.child.place(ruler, box.cut_top(min(self._height, box.height))[0])


def board_tiles(page: Page, tiles: Sequence[BoardTile]) -> Node:
    """They share the room, and turn pages if they must."""
    across, gap = min(len(tiles), 2 if page.upright else 3), ROOM if page.wide else GAP
    rows = [Tiles(tiles[at : at + across], across, gap) for at in range(0, len(tiles), across)]
    tallest = len(rows) * (PANEL + TARGET if page.wide else PANEL * 2 / 3)
    offer = FirstFit(Tiles(tiles, across, gap), Paged(page.pager("boards"), *rows, gap=gap))
    return _AtMost(offer, tallest)


def reading_tiles(
    page: Page, readings: Sequence[GameRecord], choose: Callable[[GameRecord], object]
) -> Node:
    boards = [reading.board for reading in readings]

    def tile(number: int, reading: GameRecord) -> BoardTile:
        position = _position_of(reading)
        title, standing = words.board_title(position.board), paste.standing(position)
        return BoardTile(
            f"reading:{number}",
            title if boards.count(reading.board) == 1 else paste.one_reading(title, number),
            partial(choose, reading),
            detail=standing,
            position=position,
        )

    return board_tiles(page, [tile(*each) for each in enumerate(readings, 1)])
