"""What the lab's views share: the tabs, the link and the dock."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from qubic.engine.lab.method import Method
from qubic.engine.notation.link import position_keys, write_keys
from qubic.engine.rules.position import Position
from qubic.game.context import Context
from qubic.game.navigation import Navigator
from qubic.game.screens.lab.quick import quick_method
from qubic.game.screens.lab.settings import Drawer
from qubic.game.screens.lab.tabs import tab_row
from qubic.game.screens.parts.board_page import PanelPage
from qubic.game.text import lab
from qubic.game.text.lab import VIEWS
from qubic.game.ui.controls import Action, Button
from qubic.game.ui.layout import Centre, Grow, Node, Sized, evenly
from qubic.game.ui.paging import Paged
from qubic.game.ui.style import GAP, PANEL, READING, TARGET, TIGHT

__all__ = ["SETTINGS", "VIEWS", "LabPage", "Search"]

Search = tuple[Position, Method]

SETTINGS = "settings"
"""The sheet that holds a view's settings."""
_SEARCH_VIEWS = "compare", "tree"
_TAB, _BESIDE_TABS = 104, 220
"""On a wide page: a tab's width where there is room, and what the title and margins take."""


class LabPage(PanelPage):
    """`position` is the one under study, or None if none has been chosen.

    A view is kept when it is left, and its tab brings back the same object. So its attributes
    last across tabs, and `enter` and `leave` may be called many times.
    """

    DOCK = 3

    def __init__(self, context: Context, view: str, position: Position | None) -> None:
        super().__init__(context)
        self.position = position
        self._view = view
        self._kept: dict[str, LabPage] = {}
        """The views as they were left. Tabs hand it on, so a new link starts afresh."""

    @property
    def window_title(self) -> str:
        return lab.window_title(self._view)

    def frame_title(self, title: str) -> str:
        return self.window_title

    def keys(self) -> dict[str, str]:
        """The view's own link keys."""
        return {}

    def link(self) -> str:
        return write_keys(self._shared_keys(self._view) | self.keys())

    def tabs(self) -> Node:
        tabs = tab_row(self._view, self._show, self.wide)
        if not self.wide:
            return Centre(tabs, READING)
        spare = self.context.viewport.area.width - PANEL - _BESIDE_TABS
        return Sized(tabs, min(spare, _TAB * len(VIEWS)))

    def rejoin(self, position: Position | None) -> None:
        """Called before `enter` on coming back by a tab. Another view may have changed position."""
        self.position = position

    @property
    def search(self) -> Search | None:
        """What Compare and Tree share."""
        return None

    def rejoin_search(self, search: Search) -> None:
        """For those two, after `rejoin`."""

    def leave(self) -> None:
        super().leave()
        self._kept.pop(self._view, None)  # So that the latest comes last.
        self._kept[self._view] = self

    def action_bar(self, running: bool, run: Action, stop: Action, *others: Button | None) -> Node:
        """Run or Stop, then `others`, and More."""
        main = Button(
            "run", lab.STOP if running else lab.RUN, stop if running else run, look="primary"
        )
        rest = (
            replace(each, look="quiet", icon="") for each in (*others, self.more_button()) if each
        )
        return evenly([Grow(main, 1.3), *rest], TIGHT)

    def settings_button(self, label: str) -> Button:
        return Button(SETTINGS, label, partial(self.open_sheet, SETTINGS), icon="options")

    def drawer(self, rows: Iterable[Node]) -> Node:
        """Settings, as a sheet."""
        return Drawer(self.pager("sheet"), rows, self.close_button())

    def listed(self, *rows: Node | None) -> Node:
        """Settings, as a wide panel's details. They turn pages before they give up their place."""
        return Sized(Paged(self.pager(SETTINGS), *rows), height=3 * (TARGET + GAP))

    def settle_settings(self) -> None:
        """For a view whose wide panel lists its settings: a window that widens closes the sheet."""
        if self.wide and self.sheet == SETTINGS:
            self.sheet = None

    def more(self, *tools: Button | None) -> Node:
        share = self.share_tool(self.link)
        return self.toolbox([self.update_tool(), *tools, share])

    def _show(self, view: str) -> None:
        if view == self._view:
            return
        search = self._latest_search() if view in _SEARCH_VIEWS else None
        if kept := self._kept.get(view):
            kept.rejoin(self.position)
            if search:
                kept.rejoin_search(search)
            self.context.become(kept)
            return
        keys = self._shared_keys(view)
        if search:
            keys |= position_keys(search[0]) | search[1].to_keys() | {"algorithm": ""}
        self.context.journey = partial(self._open_view, write_keys(keys))

    def _open_view(self, link: str, navigator: Navigator) -> None:
        navigator.go(link, replace=True)
        if isinstance(navigator.screen, LabPage):
            navigator.screen._kept = self._kept

    def _latest_search(self) -> Search | None:
        """Another view may since have changed the position, or the board that its depth suits."""
        pages = self, *reversed(self._kept.values())
        searches = (page.search for page in pages if page.search)
        if (search := next(searches, None)) is None or (position := self.position) is None:
            return search
        searched, method = search
        same_board = position.board == searched.board
        return position, method if same_board else quick_method(position, method.techniques)

    def _shared_keys(self, view: str) -> dict[str, str]:
        return {"lab": view} | (position_keys(self.position) if self.position else {})
