"""The one page for anything with a board: the board has the room, and a panel says the rest.

    upright            sideways                   wide
    < header           |       | < header |       < title |       | summary |
    |  board  |        | board | details  |               | board | details |
    message            |       | message  |               |       | message |
    actions            |       | actions  |       camera  |       | actions |

The board's box follows from the window and the page's `DOCK` alone, so nothing ever moves it.
A page with `tabs` has them in its header, which on a wide page stands above the picture.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from qubic.game.context import NEW_CONTROL, Context
from qubic.game.host import Event, State
from qubic.game.screen import Display, Stage
from qubic.game.screens.parts.board_area import BoardArea
from qubic.game.screens.parts.camera_pad import camera_tools
from qubic.game.screens.parts.page import Page
from qubic.game.screens.parts.sharing import Sharing
from qubic.game.text import board as board_words
from qubic.game.text import common
from qubic.game.ui.controls import Button, tool
from qubic.game.ui.layout import (
    Centre,
    Column,
    FirstFit,
    Grow,
    Node,
    Pad,
    Row,
    Sized,
    Widget,
    evenly,
)
from qubic.game.ui.paging import Toolbox
from qubic.game.ui.style import (
    BODY,
    GAP,
    LEAD,
    NARROW,
    NOTE,
    PANEL,
    RAIL,
    READING,
    ROOM,
    TARGET,
    TIGHT,
)
from qubic.game.ui.widgets import Text, Tone, card, heading

MORE, VIEW, _SHARING = "more", "view", "sharing"


@dataclass(frozen=True)
class Panel:
    """What stands beside the board."""

    message: Node
    """What the page says now. Upright, it has whatever the actions leave of the dock."""
    actions: Node
    """The buttons that are always at hand."""
    summary: Node | None = None
    """At the top of a wide panel, and elsewhere in the title's place, in one row."""
    details: Node | None = None
    """Shown only where there is room, and never upright. It fills that room."""


class PanelPage(Page):
    """A picture and a panel. A sheet, such as More, opens in the place of the panel's actions."""

    DOCK: ClassVar[int] = 2
    """The rows of buttons that would fit under an upright board."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.sheet: str | None = None
        self._opener = MORE
        self._sharing: Sharing | None = None

    def sheet_content(self, name: str) -> Node:
        """What the open sheet holds. It must fit in the dock, as a `toolbox` always does."""
        raise NotImplementedError

    def tabs(self) -> Node | None:
        """One row that leads to this page's siblings. It is shown in preference to a summary."""
        return None

    def shown_tabs(self) -> Node | None:
        return (tabs := self.tabs()) and self.way_out(tabs)

    def _is_offered_below(self, text: str) -> bool:
        """Here the offer of an update is under More."""
        return False

    def open_sheet(self, name: str | None) -> None:
        """None closes it, and gives the focus back to the button that opened it."""
        if self.sheet is None:
            self._opener = (name and self.context.pressed) or MORE
        self.sheet = name
        self.pager("sheet").turn_to(0)
        self.context.focus(NEW_CONTROL if name else self._opener)

    def more_button(self) -> Button:
        return Button(MORE, common.MORE, partial(self.open_sheet, MORE), icon="more", look="quiet")

    def close_button(self) -> Button:
        close = tool("close", common.CLOSE, "close", partial(self.open_sheet, None), common.ESCAPE)
        return replace(close, look="quiet")

    def update_tool(self) -> Button | None:
        """For More, while a new release is ready."""
        context = self.context
        return (
            tool("update", common.UPDATE, "save", context.host.update)
            if context.update_offered
            else None
        )

    def share_tool(self, link: Callable[[], str]) -> Button:
        """It copies the link at once, and then offers the HTML that embeds it."""

        def share() -> None:
            self._sharing = Sharing(self.context, link())
            self.open_sheet(_SHARING)

        return tool("share", common.SHARE, "share", share)

    def frame_title(self, title: str) -> str:
        """For the snippet that embeds this page."""
        return common.window_title(title)

    def _sheet(self, title: str) -> Node | None:
        if self._sharing and self.sheet == _SHARING:
            return self._sharing.sheet(self.frame_title(title), self.close_button())
        return self.sheet_content(self.sheet) if self.sheet else None

    def toolbox(self, tools: Iterable[Widget | None]) -> Node:
        return Toolbox(self.pager("sheet"), tools, self.close_button())

    def say(self, id: str, text: str, tone: Tone = "text") -> Node:
        """A message of any length, in the panel's usual type."""
        size = BODY if self.wide else NOTE
        return self.prose(Text(text, size, tone, id=id, align="left" if self.wide else "centre"))

    def leave(self) -> None:
        self.sheet = None

    def dismiss(self) -> bool:
        if was_open := self.sheet is not None:
            self.open_sheet(None)
        return was_open

    def beside(self, title: str, picture: Node, panel: Panel, rail: Node | None = None) -> Node:
        """`rail` stands under a wide page's title."""
        sheet = self._sheet(title)
        if self.wide:
            return self._wide(title, picture, panel, sheet, rail)
        header = self.header(title, shown=self.shown_tabs() or panel.summary)
        dock = sheet or Column(Grow(panel.message), panel.actions, gap=TIGHT)
        if self.upright:
            dock = Sized(dock, height=self.DOCK * (TARGET + TIGHT) - TIGHT)
            top, bottom = (Pad(Centre(part, READING), GAP, TIGHT) for part in (header, dock))
            return Column(top, Grow(picture), bottom, gap=0)
        lower: Node = Column(Grow(), sheet) if sheet else dock
        if panel.details:
            foot = sheet or Column(panel.message, panel.actions, gap=TIGHT)
            lower = FirstFit(Column(Grow(panel.details), foot), lower)
        side = Sized(Pad(Column(header, Grow(lower)), GAP, TIGHT), NARROW)
        return Row(Grow(Pad(picture, TIGHT)), side, gap=0)

    def _wide(
        self, title: str, picture: Node, panel: Panel, sheet: Node | None, rail: Node | None
    ) -> Node:
        back, words = self.back_button(), heading(title, LEAD)
        beside, under = Row(back, words, gap=0), Column(Row(back), Pad(words, GAP, 0), gap=0)
        name = FirstFit(Column(beside), under)
        notice = self.notice()
        foot = notice and Sized(notice, height=2 * TARGET), sheet or panel.actions
        message = None if sheet else panel.message
        full = Column(panel.summary, Grow(panel.details), message, *foot, gap=ROOM)
        tight = Column(panel.summary, Grow(message), *foot, gap=ROOM)
        side = Sized(card(FirstFit(full, tight)), PANEL)
        if tabs := self.tabs():
            top = Row(back, heading(title, LEAD), Grow(), self.way_out(tabs))
            return Pad(Row(Grow(Column(top, Grow(picture))), side, gap=ROOM), ROOM)
        return Pad(Row(Sized(Column(name, Grow(), rail), RAIL), Grow(picture), side), ROOM)


class BoardPage(PanelPage):
    """A `PanelPage` whose picture is a board that can be pointed at and turned."""

    area: BoardArea

    def handle(self, event: Event) -> bool:
        return self.area.handle(event)

    def leave(self) -> None:
        super().leave()
        self.area.leave()

    def sheet_content(self, name: str) -> Node:
        """Subclasses pass on `VIEW`."""
        return self.toolbox(camera_tools(self.area))

    def view_tool(self) -> Button:
        return tool(VIEW, board_words.VIEW, "camera", partial(self.open_sheet, VIEW))

    def reset_button(self) -> Button | None:
        """The way back from a view that has shrunk the board, where the camera is under More."""
        if self.wide or not self.area.view.shrunk:
            return None
        label, _ = board_words.CAMERA_COMMANDS["reset"]
        reset = partial(self.area.command, "reset")
        return Button("reset", label, reset, icon="reset", look="quiet", size=NOTE)

    def board_display(
        self,
        title: str,
        board: Node,
        panel: Panel,
        state: State = "menu",
        winner: str | None = None,
    ) -> Display:
        """`board` comes from `area.show`. After a first tap, the message asks for a second."""
        if prompt := self.area.prompt:
            panel = replace(panel, message=self.say("prompt", prompt, "x"))
        stage: Stage = self.area
        return Display(
            common.window_title(title),
            self.beside(title, board, panel, self.rail()),
            state,
            stage,
            winner,
        )

    def rail(self) -> Node | None:
        """The camera, one step nearer on a wide page."""
        if not self.wide:
            return None
        flat = [each for each in camera_tools(self.area) if each.id == "camera:flat"]
        camera = Button("rail:camera", board_words.CAMERA, partial(self.open_sheet, VIEW))
        quick = [replace(each, id="rail:flat", stacked=False, icon="", group="") for each in flat]
        return evenly(
            [replace(each, size=NOTE) for each in (*quick, camera)] + [Node()] * (not quick), TIGHT
        )
