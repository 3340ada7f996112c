"""Compare and Tree are two views of one search, which goes with the player from tab to tab."""

from dataclasses import replace

from qubic.engine.lab.method import Method
from qubic.engine.rules.position import Position
from qubic.game.screens.lab.page import LabPage, Search
from qubic.game.text import lab
from qubic.game.ui.style import NOTE, SMALL
from qubic.game.ui.widgets import Text


class SearchPage(LabPage):
    @property
    def search(self) -> Search:
        raise NotImplementedError

    def adopt(self, position: Position, method: Method) -> None:
        """Take up a search that differs from this view's."""
        raise NotImplementedError

    def rejoin_search(self, search: Search) -> None:
        """The algorithm is each view's own, since Compare runs both."""
        position, method = search
        self.position = position
        method = replace(method, algorithm=self.search[1].algorithm)
        if (position, method) != self.search:
            self.adopt(position, method)

    def search_name(self) -> Text:
        return Text(lab.search(*self.search), NOTE if self.wide else SMALL, "muted", id="search")
