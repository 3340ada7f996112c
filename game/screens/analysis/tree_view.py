"""The tree of moves: a row for each line, and a column for each move's number."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from qubic.engine.notation.variations import Moves, shared
from qubic.game.box import Box
from qubic.game.model.game import id_from
from qubic.game.paint.theme import Colour, Theme
from qubic.game.screens.analysis.study import Study
from qubic.game.text import analysis as text
from qubic.game.text import board as board_words
from qubic.game.text import naming
from qubic.game.ui.controls import Button
from qubic.game.ui.layout import SLACK, Node, Placed, Widget
from qubic.game.ui.pen import Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import LINE_HEIGHT, NOTE, RADIUS, SMALL, TARGET, TIGHT
from qubic.game.ui.widgets import Tone, side_tone, tone_colour

_ROW = TARGET + TIGHT
_STROKE = 2
_DOT = 5
_MOST_DOTS = 3


@dataclass(frozen=True, kw_only=True)
class _Move(Button):
    """The game's moves are filled and the others outlined. Dots count its alternatives."""

    number: str
    tone: Tone
    played: bool
    others: int

    def draw(self, pen: Pen, box: Box) -> None:
        theme = pen.theme
        if self.played or self.checked:
            super().draw(pen, box)
        else:
            fill = theme.control_hover if self.hovered else theme.panel
            pen.plate(box, fill, RADIUS, theme.outline, 1)
            self.draw_face(pen, box, theme.text)

    def colours(self, theme: Theme) -> tuple[Colour | None, Colour]:
        return super().colours(theme)[0], theme.text

    def draw_face(self, pen: Pen, box: Box, ink: Colour) -> None:
        above = SMALL * LINE_HEIGHT if self.number else 0
        number, name = box.centred(box.width, above + NOTE * LINE_HEIGHT).cut_top(above)
        pen.text(
            self.number, number._replace(y=number.y - 1), SMALL, pen.theme.muted, align="centre"
        )
        colour = tone_colour(pen.theme, self.tone)
        pen.text(self.written, name._replace(y=name.y - 2), NOTE, colour, True, "centre")
        dots = min(self.others, _MOST_DOTS)
        for index in range(dots):
            x = box.centre[0] + (index - dots / 2) * (_DOT + 2) + 1
            pen.plate(Box(x, box.bottom - _DOT - 2, _DOT, _DOT - 2), ink, _DOT)


@dataclass(frozen=True)
class _Twig(Widget):
    """What joins a line to the move that it leaves from, within one empty place."""

    turns: bool
    goes_on: bool

    def draw(self, pen: Pen, box: Box) -> None:
        x, y = box.centre[0] - TIGHT / 2, box.centre[1] + TIGHT / 2
        colour = pen.theme.outline
        bottom = box.bottom if self.goes_on else y + _STROKE / 2
        pen.plate(Box(x - _STROKE / 2, box.y, _STROKE, bottom - box.y), colour, 0)
        if self.turns:
            pen.plate(Box(x, y - _STROKE / 2, box.right - x, _STROKE), colour, 0)


def _twigs(firsts: list[int]) -> dict[tuple[int, int], _Twig]:
    """By row and column, given the column of each row's first move of its own."""
    twigs = {}
    for row, first in enumerate(firsts[1:], 1):
        twigs[row, first - 1] = _Twig(turns=True, goes_on=False)
        above = row - 1
        while firsts[above] >= first:
            twigs[above, first - 1] = _Twig(turns=firsts[above] == first, goes_on=True)
            above -= 1
    return twigs


class TreeView(Node):
    """As much around the shown move as fits. In a single row, that is the present line."""

    def __init__(self, study: Study, go: Callable[[Moves], object]) -> None:
        self._study, self._go = study, go

    def height(self, ruler: Ruler, width: float) -> float:
        return TARGET

    def place(self, ruler: Ruler, box: Box) -> list[Placed]:
        across, down = (int((n + TIGHT + SLACK) // _ROW) for n in box[2:])
        study, width = self._study, (box.width + TIGHT) / across
        # Column 0 is the start, and column n has each line's nth move.
        left = max(0, min(len(study.moves) - across // 2, len(study.line) + 1 - across))
        right = left + across
        rows = self._rows(left, right, down)
        firsts = [0, *(shared(above, line) + 1 for above, line in pairwise(rows))]

        def room(row: int, column: int) -> Box:
            return Box(box.x + (column - left) * width, box.y + row * _ROW, width, _ROW)

        moves = (
            Placed(
                self._move(line[:at]), room(row, at)._replace(width=width - TIGHT, height=TARGET)
            )
            for row, line in enumerate(rows)
            for at in range(max(left, firsts[row]), len(line) + 1)
        )
        twigs = (
            Placed(twig, room(row, column)._replace(y=box.y + row * _ROW - TIGHT))
            for (row, column), twig in _twigs(firsts).items()
            if column >= left
        )
        return [*moves, *twigs]

    def _rows(self, left: int, right: int, count: int) -> list[Moves]:
        """The lines that show between these columns, cut off at the right."""
        study = self._study
        cut = (line[: right - 1] for line in study.tree.lines if len(line) >= left)
        lines = list(dict.fromkeys(cut))
        present = lines.index(study.line[: right - 1])
        top = max(0, min(present - count // 2, len(lines) - count))
        return lines[top : top + count]

    def _move(self, moves: Moves) -> Button:
        study, position = self._study, self._study.position(moves)
        played = study.tree.is_played(moves)
        others = len(study.tree.after(moves[:-1])) - 1 if moves else 0
        return _Move(
            f"move:{id_from(','.join(moves))}",
            text.tree_move(position, played, others) if moves else text.START,
            partial(self._go, moves),
            text=naming.short_move(position.board, position.moves[-1]) if moves else text.START,
            size=SMALL,
            role="radio",
            group=board_words.MOVES,
            checked=moves == study.moves,
            number=board_words.move_number(len(moves)) if moves else "",
            tone=side_tone(position.to_move.other) if moves else "muted",
            played=played,
            others=others,
        )
