"""The games, a page at a time. Only the page that shows is measured, however many there are."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from qubic.engine.errors import QubicError
from qubic.game.box import Box
from qubic.game.host import Element
from qubic.game.model.game import Game
from qubic.game.model.game_link import write_link
from qubic.game.paint.theme import Colour
from qubic.game.screens.games.state import GamesState, is_urgent
from qubic.game.text import common
from qubic.game.text import games as text
from qubic.game.ui.controls import Button, icon_button, tool
from qubic.game.ui.layout import SLACK, Centre, Column, Grow, Node, Placed, Row, Sized, Widget
from qubic.game.ui.pen import Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import (
    BODY,
    GAP,
    LINE_HEIGHT,
    NOTE,
    RAIL,
    READING,
    ROOM,
    SMALL,
    TARGET,
    TIGHT,
)
from qubic.game.ui.widgets import Behind, Said, Text, card, draw_position

_ROW = TARGET + 2 * ROOM
_PICTURE = TARGET + ROOM
_INDENT = _PICTURE + ROOM


@dataclass(frozen=True)
class _Thumbnail(Widget):
    game: Game

    def draw(self, pen: Pen, box: Box) -> None:
        with suppress(QubicError):  # Opening a damaged game says what is wrong with it.
            draw_position(
                pen, self.game.position, box.centred(min(_PICTURE, box.width), box.height)
            )


@dataclass(frozen=True, kw_only=True)
class _GameButton(Button):
    """A board's picture, with the text and its small print beside it."""

    game: Game

    def least_width(self, ruler: Ruler) -> float:
        return _PICTURE + RAIL

    def height(self, ruler: Ruler, width: float) -> float:
        return self.size * LINE_HEIGHT + ruler.height_of(self.detail, width - _INDENT, SMALL)

    def draw_face(self, pen: Pen, box: Box, ink: Colour) -> None:
        picture, words = box.cut_left(_INDENT)
        _Thumbnail(self.game).draw(pen, picture)
        lines = words.centred(words.width, self.height(pen, box.width))
        above, below = lines.cut_top(self.size * LINE_HEIGHT)
        line = pen.elide(self.written, above.width, self.size, True)
        pen.text(line, above, self.size, pen.theme.x if is_urgent(self.game) else ink, True)
        pen.paragraph(self.detail, below, SMALL, pen.theme.muted)

    def element(self, box: Box) -> Element | None:
        link = write_link(self.game)
        return Element(self.id, self.role, self.label, box, hint=self.detail, game=link)


class GameList(Node):
    """Tells the screen how many games fit on a page."""

    def __init__(self, screen: GamesState) -> None:
        self._screen = screen

    def height(self, ruler: Ruler, width: float) -> float:
        return _ROW + TIGHT + TARGET

    def place(self, ruler: Ruler, box: Box) -> list[Placed]:
        screen, games = self._screen, self._screen.games
        all_fit = len(games) * (_ROW + TIGHT) <= box.height + TIGHT
        room = box.height - TARGET + SLACK
        screen.page_size = len(games) if all_fit else max(1, int(room // (_ROW + TIGHT)))
        first = screen.page_index * screen.page_size
        rows = (
            Sized(self._row(game, len(games) - place, box.width >= READING), height=_ROW)
            for place, game in enumerate(games[first : first + screen.page_size], first)
        )
        turner = None if all_fit else self._turner()
        return Column(Grow(Column(*rows, gap=TIGHT)), turner, gap=TIGHT).place(ruler, box)

    def _row(self, game: Game, number: int, roomy: bool) -> Node:
        screen = self._screen
        if game.key in screen.deleted:
            undo = partial(screen.undelete, game)
            back = Button(
                f"undelete:{number}", text.undelete_game(number), undo, text=text.UNDO, icon="undo"
            )
            return self._bar(Text(text.DELETED, NOTE, "muted", id=f"game:{number}"), back)
        if screen.unfolded and game.key == screen.unfolded.key:
            fold = partial(screen.unfold, None)
            close = icon_button("close", common.CLOSE, "close", fold, common.ESCAPE)
            return self._bar(_Thumbnail(game), *self._tools(game, number), close)
        unsaved = screen.context.library.is_unsaved(game)
        opener = _GameButton(
            f"open:{number}",
            text.open_game(number),
            partial(screen.open_game, game),
            text=text.verdict(game),
            detail=text.details(game, unsaved),
            look="quiet",
            size=BODY if screen.wide else NOTE,
            game=game,
        )
        unfold = partial(screen.unfold, game)
        more = icon_button(f"more:{number}", text.more_for_game(number), "more", unfold)
        others = self._tools(game, number) if roomy else [more]
        said = Behind(Said(f"game:{number}", text.described(game, unsaved)), opener)
        return card(
            Row(Grow(said), Centre(Row(*others, gap=TIGHT), height=None), gap=TIGHT), GAP, TIGHT
        )

    def _bar(self, words: Node, *buttons: Button) -> Node:
        tools = Centre(Row(*buttons, gap=TIGHT), height=None)
        return card(Row(Node(), Grow(words), tools, gap=TIGHT), GAP, TIGHT)

    def _tools(self, game: Game, number: int) -> list[Button]:
        screen, exportable = self._screen, game.can_be_exported
        reviewable = bool(game.record.moves) and game.may_be_coached
        tools = (
            ("review", text.review_game, common.REVIEW, "analyse", screen.review, reviewable),
            ("export", text.export_game, common.EXPORT, "share", screen.export, exportable),
            ("copy", text.copy_game, text.COPY, "copy", screen.copy, exportable),
            ("delete", text.delete_game, text.DELETE, "bin", screen.delete, True),
        )
        return [
            replace(
                tool(
                    f"{name}:{number}", label(number), icon, partial(action, game), enabled=usable
                ),
                text=written,
                look="quiet",
            )
            for name, label, written, icon, action, usable in tools
        ]

    def _turner(self) -> Node:
        screen = self._screen

        def button(label: str, icon: str, step: int) -> Button:
            enabled = 0 <= screen.page_index + step < screen.pages
            made = icon_button(f"games:{icon}", label, icon, partial(screen.turn_page, step))
            return replace(made, look="plain", enabled=enabled)

        place = Text(common.page(screen.page_index + 1, screen.pages), NOTE, "muted", id="page")
        newer, older = button(text.NEWER, "back", -1), button(text.OLDER, "forward", 1)
        return Row(Grow(), newer, place, older, Grow(), gap=ROOM)
