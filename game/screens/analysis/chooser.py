"""The choice of a board to analyse."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from qubic.engine.rules.board import NAMED_BOARDS, Board
from qubic.engine.rules.position import Position
from qubic.game.context import Context
from qubic.game.screen import Display
from qubic.game.screens.analysis.shelf import shelved
from qubic.game.screens.analysis.study import Study
from qubic.game.screens.parts.board_tiles import BoardTile, board_tiles
from qubic.game.screens.parts.page import Page
from qubic.game.screens.parts.paste_box import PasteBox
from qubic.game.text import analysis as text
from qubic.game.text import words
from qubic.game.ui.layout import Column, Grow, Pad, evenly
from qubic.game.ui.style import BODY, GAP, NOTE, ROOM, TIGHT
from qubic.game.ui.widgets import Text


class Chooser(Page):
    """Offers the named boards and the player's custom one, and hands the choice to `done`."""

    TAKES_PASTE = True

    def __init__(self, context: Context, done: Callable[[Study], None]) -> None:
        super().__init__(context)
        self._done = done
        self._paste = PasteBox(context)

    def link(self) -> str:
        return "page=analysis"

    def leave(self) -> None:
        self._paste.clear()

    def display(self) -> Display:
        boards = dict.fromkeys([*NAMED_BOARDS.values(), self.context.settings.custom])
        offer = board_tiles(self, [tile for board in boards for tile in self._tiles(board)])
        gap = ROOM if self.wide else GAP
        note = Text(text.CHOOSE, BODY if self.wide else NOTE, "muted", id="note")
        above, box = Pad(note, TIGHT, 0), self._paste.row()
        body = Column(above, Grow(offer), box, gap=gap)
        if not (self.wide or self.upright):
            body = Column(evenly([above, box]), Grow(offer), gap=gap)
        return self.page(text.TITLE, Pad(body, 0, TIGHT))

    def _tiles(self, board: Board) -> list[BoardTile]:
        """A board opens as it was left, and then a second tile starts afresh."""
        name, title, empty = f"board:{board.name}", words.board_title(board), Position(board)
        rule = words.board_rule(board)
        fresh = BoardTile(
            name, title, lambda: self._done(Study(empty)), detail=rule, position=empty
        )
        if (left := shelved(self.context).get(board)) is None:
            return [fresh]
        resume, label = partial(self._done, left), text.afresh(title)
        return [
            replace(fresh, action=resume, detail=text.AS_LEFT, position=left.shown),
            replace(fresh, id=f"{name}:afresh", label=label, text=title, detail=text.AFRESH),
        ]
