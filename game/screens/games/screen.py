"""The screen of My games: the list, the record, and the ways in and out."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import starmap

from qubic.engine.notation.link import read_keys
from qubic.game.context import Context
from qubic.game.model.game import Game
from qubic.game.model.tally import Tally
from qubic.game.screen import Display, Screen
from qubic.game.screens.games.asking import asking_display
from qubic.game.screens.games.listing import GameList
from qubic.game.screens.games.state import GAMES, RECORD, TRANSFER, GamesState
from qubic.game.text import common, words
from qubic.game.text import games as text
from qubic.game.ui.controls import Button, choices, icon_button
from qubic.game.ui.layout import Centre, Column, Grow, Node, Row, Sized, evenly
from qubic.game.ui.paging import Paged
from qubic.game.ui.style import (
    BODY,
    GAP,
    LEAD,
    NARROW,
    NOTE,
    PANEL,
    RAIL,
    ROOM,
    SMALL,
    TARGET,
    TIGHT,
)
from qubic.game.ui.widgets import Behind, Said, Text, Tone, card

_MOST_DIGITS = 9


def open_page(context: Context, fragment: str) -> Screen:
    keys = read_keys(fragment, frozenset({"tab", "game"}))
    tab, game = keys.get("tab", "").lower(), keys.get("game", "")
    place = int(game) if game.isdecimal() and len(game) <= _MOST_DIGITS else None
    return GamesScreen(context, tab if tab in text.TABS else GAMES, place)


class GamesScreen(GamesState):
    def display(self) -> Display:
        return replace(self._page(), games=self.links)

    def _page(self) -> Display:
        if self.importing and self.importing.asking:
            return asking_display(self, self.importing, self.importing.asking)
        if self.wide:
            side = Sized(Column(self._record(), self._import(), gap=ROOM), PANEL)
            body = Row(Grow(self._list()), side, gap=ROOM)
            savers = (replace(each, look="quiet") for each in (*self._savers(), self._backup()))
            return self.page(text.TITLE, body, *savers)
        tabs = choices("tab", text.SHOW, text.TABS, self.tab, self.show_tab, NOTE)
        part = {GAMES: self._list, RECORD: self._record, TRANSFER: self._transfer}[self.tab]()
        part = Grow(part if self.tab == GAMES else Column(part))
        if self.upright:
            return self.page(text.TITLE, Column(evenly(tabs, TIGHT), part))
        return self.page(text.TITLE, Row(Sized(Column(*tabs, gap=TIGHT), RAIL), part))

    def _list(self) -> Node:
        if self.games:
            return GameList(self)
        title = Text(text.NO_GAMES, LEAD, id="empty", bold=True, align="centre")
        note = Text(text.NO_GAMES_NOTE, BODY, "muted", id="empty:note", align="centre")
        return card(Centre(Column(title, note), NARROW, None))

    def _record(self) -> Node:
        def row(name: Node, figures: Iterable[Text]) -> Node:
            cells = (Sized(replace(each, align="centre"), TARGET + GAP) for each in figures)
            return Row(Grow(name), *cells, gap=0)

        def level_row(level: str, tally: Tally) -> Node:
            counts = tally.won, tally.drawn, tally.lost
            figures = (Text(f"{n:,}", BODY, "text" if n else "muted", bold=n > 0) for n in counts)
            helped = Text(text.helped(tally), SMALL, "muted") if text.helped(tally) else None
            lines = Column(row(Text(words.player_title(level)), figures), helped, gap=0)
            return Behind(Said(f"record:{level}", text.tally(level, tally)), lines)

        def turn(label: str, icon: str, step: int) -> Button:
            action, enabled = partial(self.turn_record, step), len(self.record_boards) > 1
            return icon_button(f"record:{icon}", label, icon, action, enabled=enabled)

        board = text.record_of(self.record_board)
        top = Row(
            Grow(Text(text.RECORD, BODY, id="record", bold=True)),
            turn(text.PREVIOUS_BOARD, "back", -1),
            Text(board, NOTE, id="record:value", align="centre"),
            turn(text.NEXT_BOARD, "forward", 1),
            gap=0,
        )
        heads = row(Node(), (Text(result, SMALL, "muted") for result in text.RESULTS))
        rows = starmap(level_row, self.tallies.items())
        levels = Paged(self.pager("record"), *rows, gap=ROOM if self.upright else GAP)
        return card(Column(top, heads, levels, Node(), gap=TIGHT), ROOM, GAP)

    def _transfer(self) -> Node:
        if self.upright:
            backup = replace(self._backup(), detail=text.BACK_UP_NOTE)
            return Column(
                self._import(), Sized(backup, height=TARGET + ROOM), evenly(self._savers())
            )
        return Column(self._import(), evenly([self._backup(), *self._savers()]))

    def _backup(self) -> Button:
        return Button("backup", text.BACK_UP, self.back_up, icon="save", hint=text.BACK_UP_NOTE)

    def _savers(self) -> list[Button]:
        ready = any(game.can_be_exported and game.key not in self.deleted for game in self.games)
        return [
            Button("export", text.EXPORT_ALL, self.export_all, icon="share", enabled=ready),
            Button("copy", text.COPY_ALL, self.copy, icon="copy", enabled=ready),
        ]

    def _import(self) -> Node:
        choose = Button("choose", text.CHOOSE_FILE, self.choose_file)
        paste = self.paste_box.row(text.PASTE_HERE, text.PASTE)
        ways = Column(choose, paste) if self.upright else Row(choose, Grow(paste))
        latest = self.importing
        tone: Tone = "muted" if latest is None else "error" if latest.failed else "text"
        outcome = Text(latest.outcome if latest else text.IMPORT_NOTE, NOTE, tone, id="outcome")
        title = Text(text.IMPORT, BODY, id="import", bold=True)
        offer = self._offer()
        said = self.prose(outcome, middle=offer is not None)
        return card(Column(title, ways, Row(Grow(said), offer)))

    def _offer(self) -> Node | None:
        """The next step with a game that came alone."""
        if self.importing is None or (record := self.importing.only_game) is None:
            return None
        game = Game(record, declared=True)
        if game.is_over and game.moves:
            return Button("offer", common.REVIEW, partial(self.review, game), look="primary")
        return Button("offer", common.ANALYSE, partial(self.analyse, record), look="primary")
