"""The choice of a board to analyse."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from qubic.engine.rules.board import NAMED_BOARDS, Board
from qubic.engine.rules.position import Position
from qubic.game.box import Box
from qubic.game.context import Context
from qubic.game.paint.theme import Colour, Theme
from qubic.game.screen import Display
from qubic.game.screens.analysis.shelf import shelved
from qubic.game.screens.analysis.study import Study
from qubic.game.screens.parts.page import Page
from qubic.game.text import analysis as text
from qubic.game.text import words
from qubic.game.ui.controls import Button
from qubic.game.ui.layout import Column, FirstFit, Grow, Pad, Tiles
from qubic.game.ui.paging import Paged
from qubic.game.ui.pen import Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import BODY, GAP, NOTE, ROOM, TARGET, TIGHT
from qubic.game.ui.widgets import Text, draw_position


@dataclass(frozen=True, kw_only=True)
class _Tile(Button):
    """A board's picture, above its name."""

    position: Position

    def height(self, ruler: Ruler, width: float) -> float:
        return super().height(ruler, width) + TARGET + ROOM

    def colours(self, theme: Theme) -> tuple[Colour | None, Colour]:
        return theme.control if self.hovered else theme.panel, theme.text

    def draw_face(self, pen: Pen, box: Box, ink: Colour) -> None:
        name, picture = box.inset(0, TIGHT).cut_bottom(super().height(pen, box.width))
        draw_position(pen, self.position, picture.inset(GAP, TIGHT))
        super().draw_face(pen, name, ink)


class Chooser(Page):
    """Offers the named boards and the player's custom one, and hands the choice to `done`."""

    def __init__(self, context: Context, done: Callable[[Study], None]) -> None:
        super().__init__(context)
        self._done = done

    def link(self) -> str:
        return "page=analysis"

    def display(self) -> Display:
        boards = dict.fromkeys([*NAMED_BOARDS.values(), self.context.settings.custom])
        tiles = [tile for board in boards for tile in self._tiles(board)]
        across, gap = 2 if self.upright else 3, ROOM if self.wide else GAP
        rows = (Tiles(tiles[at : at + across], across, gap) for at in range(0, len(tiles), across))
        offer = FirstFit(Tiles(tiles, across, gap), Paged(self.pager("boards"), *rows, gap=gap))
        note = Text(text.CHOOSE, BODY if self.wide else NOTE, "muted", id="note")
        body = Column(Pad(note, TIGHT, 0), Grow(offer), gap=gap)
        return self.page(text.TITLE, Pad(body, 0, TIGHT))

    def _tiles(self, board: Board) -> list[Button]:
        """A board opens as it was left, and then a second tile starts afresh."""
        name, title, empty = f"board:{board.name}", words.board_title(board), Position(board)
        rule = words.board_rule(board)
        fresh = _Tile(name, title, lambda: self._done(Study(empty)), detail=rule, position=empty)
        if (left := shelved(self.context).get(board)) is None:
            return [fresh]
        resume, label = partial(self._done, left), text.afresh(title)
        return [
            replace(fresh, action=resume, detail=text.AS_LEFT, position=left.shown),
            replace(fresh, id=f"{name}:afresh", label=label, text=title, detail=text.AFRESH),
        ]
