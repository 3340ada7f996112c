"""The ways to learn."""

from dataclasses import dataclass
from functools import cache, partial

from qubic.engine.notation.moves import parse_board, parse_position
from qubic.engine.rules.position import Position
from qubic.game.box import Box
from qubic.game.context import Context
from qubic.game.paint.theme import Colour, Theme
from qubic.game.screen import Display, Screen
from qubic.game.screens.parts.page import Page
from qubic.game.text import home
from qubic.game.ui.controls import Button
from qubic.game.ui.layout import Centre, Column, Grow, Sized, evenly
from qubic.game.ui.pen import Align, Pen
from qubic.game.ui.style import LEAD, NOTE, PANEL, ROOM, TARGET
from qubic.game.ui.widgets import Picture, Text

_PICTURES = {
    "tutorial": ("qubic", "1a1 2d2 2b2 3a3 3c3 1d1 4d4"),
    "rules": ("tictactoe", "b2 a3 c3 c1 a1"),
    "puzzles": ("connect4", "4 4 5 3 3 5 4 2 6 5"),
    "mistakes": ("score4", "b2 c2 b2 c3 b3 a1 b2 d4 c2"),
}


@cache
def _picture(page: str) -> Position:
    board, moves = _PICTURES[page]
    return parse_position(parse_board(board), moves)


@dataclass(frozen=True, kw_only=True)
class _Door(Button):
    """A large button, with a board beside or above its words."""

    position: Position

    def colours(self, theme: Theme) -> tuple[Colour | None, Colour]:
        return theme.control if self.hovered else theme.panel, theme.text

    def draw_face(self, pen: Pen, box: Box, ink: Colour) -> None:
        picture, beside = Grow(Picture(self.position, "", "")), box.width > box.height
        align: Align = "left" if beside else "centre"
        name, about = (
            Text(self.label, LEAD, bold=True, align=align),
            Text(self.detail, NOTE, "muted", align=align),
        )
        words = Column(name, about, gap=0)
        face = (
            evenly([picture, Sized(Centre(words, height=None), 0)], ROOM)
            if beside
            else Column(picture, words)
        )
        for widget, place in face.place(pen, box.inset(ROOM)):
            widget.draw(pen, place)


def open_page(context: Context, fragment: str) -> Screen:
    return LearnScreen(context)


class LearnScreen(Page):
    def link(self) -> str:
        return "page=learn"

    def display(self) -> Display:
        doors = [
            _Door(
                page,
                name,
                partial(self.context.go, f"page={page}"),
                detail=about,
                position=_picture(page),
            )
            for page, (name, about) in home.LEARNING.items()
        ]
        body = (
            Column(*map(Grow, doors))
            if self.upright
            else Centre(evenly(doors, ROOM), height=PANEL + TARGET)
        )
        return self.page(home.LEARN, body)
