"""The best moves with their values, each a button that tries it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from qubic.engine.coach.analysis_values import MoveValue
from qubic.engine.rules.position import Position
from qubic.game.box import Box
from qubic.game.paint.theme import Colour
from qubic.game.screens.analysis.heat_map import heats
from qubic.game.screens.analysis.key import Badge
from qubic.game.text import analysis as text
from qubic.game.text import naming
from qubic.game.ui.controls import Button
from qubic.game.ui.layout import Column, Node, Placed, Tiles
from qubic.game.ui.pen import Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import BODY, GAP, LINE_HEIGHT, SMALL, TARGET, TIGHT
from qubic.game.view import Heat

_LEAST_WIDTH = 2 * TARGET + GAP


@dataclass(frozen=True, kw_only=True)
class _Move(Button):
    """Its value stands under its name, and beside that the badge that it has on the board."""

    badge: Badge

    def draw_face(self, pen: Pen, box: Box, ink: Colour) -> None:
        width = pen.width_of(self.written, BODY, True) + GAP + self.badge.width(pen)
        lines = box.centred(box.width, (BODY + SMALL) * LINE_HEIGHT)
        top, value = lines.cut_top(BODY * LINE_HEIGHT)
        badge, name = top.centred(width, top.height).cut_right(self.badge.width(pen))
        pen.text(self.written, name, BODY, ink, True)
        self.badge.draw(pen, badge)
        pen.text(self.detail, value, SMALL, pen.theme.muted, align="centre")


class BestMoves(Node):
    """As many as fit in a row."""

    def __init__(
        self, position: Position, values: list[MoveValue], play: Callable[[int], None]
    ) -> None:
        self._position, self._values, self._play = position, values, play

    def height(self, ruler: Ruler, width: float) -> float:
        return TARGET

    def place(self, ruler: Ruler, box: Box) -> list[Placed]:
        across = int((box.width + TIGHT) // (_LEAST_WIDTH + TIGHT))
        best = zip(self._values[:across], heats(self._values), strict=False)
        moves = [self._move(rank, *each) for rank, each in enumerate(best)]
        return Column(Tiles(moves, across, TIGHT)).place(ruler, box) if moves else []

    def _move(self, rank: int, move: MoveValue, heat: Heat) -> Button:
        return _Move(
            f"best:{rank}",
            text.try_move(self._position, move),
            partial(self._play, move.cell),
            text=naming.short_move(self._position.board, move.cell),
            detail=text.value_words(move),
            group=text.BEST_MOVES,
            badge=Badge(heat, text.value_label(move)),
        )
