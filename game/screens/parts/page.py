"""What every screen is built on: a title, the way back, and a place for passing messages."""

from dataclasses import replace
from typing import TypeVar

from qubic.game.context import Context
from qubic.game.screen import Display, Screen
from qubic.game.text import common
from qubic.game.ui.controls import Button, icon_button
from qubic.game.ui.layout import Centre, Column, Grow, Node, Pad, Row, Sized
from qubic.game.ui.paging import Pager, Prose
from qubic.game.ui.style import (
    BODY,
    GAP,
    LEAD,
    NOTE,
    PAGE,
    RADIUS,
    READING,
    ROOM,
    TARGET,
    TIGHT,
    TITLE,
    WIDE,
)
from qubic.game.ui.widgets import TITLE_ID, Behind, Plate, Said, Text, card, heading

Control = TypeVar("Control", bound=Node)


class Page(Screen):
    def __init__(self, context: Context) -> None:
        self.context = context
        self._pagers: dict[str, Pager] = {}

    @property
    def wide(self) -> bool:
        return self.context.viewport.shape == "wide"

    @property
    def upright(self) -> bool:
        return self.context.viewport.shape == "upright"

    def pager(self, name: str) -> Pager:
        """The page's own `Pager` of this name."""
        return self._pagers.setdefault(name, Pager(f"page:{name}"))

    def prose(self, text: Text, middle: bool = True) -> Node:
        """Text whose length isn't known. It needs an id."""
        return Prose(self.pager(text.id), text, middle)

    def way_out(self, control: Control) -> Control | None:
        """`control` leads to another page, so an embedded one goes without it."""
        return None if self.context.embedded else control

    def back_button(self) -> Button | None:
        def back() -> None:
            if not self.dismiss():
                self.context.back()

        return self.way_out(icon_button("back", common.BACK, "back", back, common.ESCAPE))

    def notice(self) -> Node | None:
        """The passing message, if there is one. It has been announced, so it is no element."""
        if (toast := self.context.toast) is None or self._is_offered_below(toast.text):
            return None
        text = Text(toast.text, BODY if self.wide else NOTE, align="centre")
        edge = Plate(RADIUS, "error" if toast.error else None, raised=True)
        return Behind(edge, Prose(self.pager("notice"), text), GAP, 0)

    def _is_offered_below(self, text: str) -> bool:
        return text == self.context.update_offered

    def header(self, title: str, *extras: Node | None, shown: Node | None = None) -> Node:
        """Back, the title and `extras`. A notice, or else `shown`, takes the title's place."""
        shown = self.notice() or shown
        name = heading(title, TITLE if self.wide else LEAD)
        middle = Behind(Said(TITLE_ID, title, "heading"), shown) if shown else self.prose(name)
        return Sized(Row(self.back_button(), Grow(middle), *extras, gap=TIGHT), height=TARGET)

    def page(self, title: str, body: Node, *extras: Node | None, width: float = PAGE) -> Display:
        """A screen with no board: `body` fills the room under the header."""
        column = Column(self.header(title, *extras), Grow(body), gap=ROOM if self.wide else GAP)
        return Display(common.window_title(title), self.framed(column, width))

    def framed(self, content: Node, width: float = PAGE) -> Node:
        """With margins, at most `width` wide, and above any offer of a new release."""
        width = min(width, READING) if self.upright else width
        column = Column(Grow(content), self._update_offer())
        return Pad(Centre(column, width), WIDE if self.wide else GAP, ROOM if self.wide else TIGHT)

    def _update_offer(self) -> Node | None:
        context = self.context
        if not context.update_offered:
            return None
        accept = Button("update", common.UPDATE, context.host.update, look="primary")
        later = replace(
            accept, id="later", label=common.LATER, action=context.decline_update, look="quiet"
        )
        offer = Text(context.update_offered, NOTE, id="update:offer")
        return Centre(card(Row(Grow(offer), accept, later), GAP, TIGHT), READING)
