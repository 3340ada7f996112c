"""The ways to learn."""

from dataclasses import dataclass, replace
from functools import cache, partial

from qubic.engine.notation.moves import parse_board, parse_position
from qubic.engine.rules.position import Position
from qubic.game.box import Box
from qubic.game.context import Context
from qubic.game.paint.theme import Colour, Theme
from qubic.game.screen import Display, Screen
from qubic.game.screens.parts.page import Page
from qubic.game.screens.tutorial.links import COURSE_BOARDS, DRILL_LINK, course_link
from qubic.game.text import home, tutorial
from qubic.game.ui.controls import Button
from qubic.game.ui.layout import Centre, Column, FirstFit, Grow, Node, Sized, Tiles, evenly
from qubic.game.ui.pen import Align, Pen
from qubic.game.ui.style import BODY, GAP, LEAD, NOTE, PANEL, ROOM, TARGET, TIGHT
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
        picture = Grow(Sized(Picture(self.position, "", ""), height=TARGET))
        beside = box.width > box.height
        align: Align = "left" if beside else "centre"
        name, about = (
            Text(self.label, LEAD, bold=True, align=align),
            Text(self.detail, NOTE, "muted", align=align),
        )
        brief = replace(name, size=BODY)

        def with_picture(words: Node) -> Node:
            if beside:
                return evenly([picture, Sized(Centre(words, height=None), 0)], ROOM)
            return Column(picture, words)

        face = FirstFit(
            with_picture(Column(name, about, gap=0)),
            with_picture(Column(brief, about, gap=0)),
            with_picture(brief),
            Centre(replace(brief, align="centre"), height=None),
        )
        margin = ROOM if min(box.width, box.height) > 4 * TARGET else GAP
        for widget, place in face.place(pen, box.inset(margin)):
            widget.draw(pen, place)


def open_page(context: Context, fragment: str) -> Screen:
    return LearnScreen(context)


class LearnScreen(Page):
    def link(self) -> str:
        return "page=learn"

    def display(self) -> Display:
        context = self.context
        links = {"tutorial": course_link(context.settings.board.name)}
        doors = [
            _Door(
                page,
                name,
                partial(context.go, links.get(page, f"page={page}")),
                detail=about,
                position=_picture(page),
            )
            for page, (name, about) in home.LEARNING.items()
        ]
        courses = self._courses()
        if self.upright:
            body: Node = Column(*map(Grow, doors), self._listed(Tiles(courses, 3, TIGHT)))
        else:
            rows = Column(Grow(evenly(doors, ROOM)), self._listed(evenly(courses)), gap=ROOM)
            body = Centre(rows, height=PANEL + 3 * TARGET)
        return self.page(home.LEARN, body)

    def _courses(self) -> list[Button]:
        def to(link: str, label: str, text: str) -> Button:
            return Button(link, label, partial(self.context.go, link), text=text, size=NOTE)

        titles = {course_link(board): tutorial.course_title(board) for board in COURSE_BOARDS}
        courses = [to(link, tutorial.course_on(title), title) for link, title in titles.items()]
        return [*courses, to(DRILL_LINK, tutorial.DRILL, tutorial.DRILL)]

    def _listed(self, courses: Node) -> Node:
        return Column(Text(tutorial.COURSES, NOTE, "muted", id="courses"), courses, gap=TIGHT)
