"""A game with a friend: at this screen, or by link."""

from dataclasses import replace
from functools import partial

from qubic.engine.notation.players import HUMAN, clean_name
from qubic.engine.rules.position import Position, Side
from qubic.game.context import Context
from qubic.game.model.game import Game
from qubic.game.screen import Display, Screen
from qubic.game.screens.home.carousel import Carousel
from qubic.game.screens.parts.page import Page
from qubic.game.text import home, words
from qubic.game.ui.controls import Button, Field, choices
from qubic.game.ui.layout import Centre, Column, Grow, Node, Pad, Row, Sized, evenly
from qubic.game.ui.style import GAP, LEAD, NARROW, PANEL, ROOM, TARGET, TIGHT, TITLE, WIDE
from qubic.game.ui.widgets import Text


def open_page(context: Context, fragment: str) -> Screen:
    return FriendScreen(context)


class FriendScreen(Page):
    """The player is X."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._carousel = Carousel(context)
        self._names = [context.settings.name, ""]
        self._first = Side.X

    def link(self) -> str:
        return "page=friend"

    def idle_for(self) -> float | None:
        return 0 if self._carousel.sliding else None

    def display(self) -> Display:
        title = words.board_title(self.context.settings.board)
        name = Text(title, TITLE if self.wide else LEAD, id="name", bold=True, align="centre")
        boards = Grow(Column(name, Grow(self._carousel.node()), gap=0))
        if self.upright:
            return self.page(home.FRIEND, Pad(Column(boards, self._form()), 0, TIGHT))
        form = Sized(Centre(self._form(), height=None), PANEL + TARGET if self.wide else NARROW)
        return self.page(home.FRIEND, Row(boards, form, gap=2 * WIDE if self.wide else ROOM))

    def _form(self) -> Node:
        fields = [self._field(Side.X, home.YOUR_NAME), self._field(Side.O, home.FRIENDS_NAME)]
        starters = choices("first", home.WHO_STARTS, home.FRIEND_STARTERS, self._first, self._start)
        by_link = Button("link", home.BY_LINK, partial(self._play, Side.X), look="primary")
        here = Button("here", home.HERE, partial(self._play, None))
        ways = (
            Sized(replace(way, detail=note, size=LEAD), height=TARGET + ROOM)
            for way, note in ((by_link, home.BY_LINK_NOTE), (here, home.HERE_NOTE))
        )
        return Column(evenly(fields), evenly(starters), *ways, gap=ROOM if self.wide else GAP)

    def _field(self, side: Side, label: str) -> Field:
        keep = partial(self._names.__setitem__, side)
        return Field(f"name:{side.name}", label, self._names[side], label, keep, keep)

    def _start(self, side: Side) -> None:
        self._first = side

    def _play(self, seat: Side | None) -> None:
        context = self.context
        own, friends = map(clean_name, self._names)
        context.change(name=own, tutorial_offered=True)
        game = Game.of(Position(context.settings.board, self._first), (HUMAN, HUMAN))
        context.become(context.begin(replace(game.named(own, friends), seat=seat)))
