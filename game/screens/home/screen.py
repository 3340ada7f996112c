"""Home: a board, and one thing to press."""

from dataclasses import replace
from functools import partial

from qubic.game.context import Context
from qubic.game.host import Event, Key
from qubic.game.model.daily import seconds_to_midnight, todays
from qubic.game.model.game import Game
from qubic.game.model.game_link import write_link
from qubic.game.model.training import Training, load_training
from qubic.game.navigation import HOME
from qubic.game.screen import Display
from qubic.game.screens.home.carousel import Carousel
from qubic.game.screens.home.start import start_game
from qubic.game.screens.parts.page import Page
from qubic.game.screens.tutorial.links import course_link
from qubic.game.text import common, daily, home, words
from qubic.game.ui.controls import Button
from qubic.game.ui.layout import Centre, Column, Grow, Node, Pad, Row, Sized, evenly
from qubic.game.ui.style import (
    BODY,
    GAP,
    HERO,
    LEAD,
    NARROW,
    NOTE,
    PANEL,
    READING,
    ROOM,
    TARGET,
    TIGHT,
    TITLE,
    WIDE,
)
from qubic.game.ui.widgets import Behind, Plate, Text, heading


class HomeScreen(Page):
    TAKES_PASTE = True

    def __init__(self, context: Context, problem: str = "") -> None:
        """`problem` says what was wrong with a link, which then stays in the address to mend."""
        super().__init__(context)
        self._problem = problem
        self._carousel = Carousel(context)
        self._unfinished: Game | None = None
        self._training = Training()

    def link(self) -> str | None:
        return None if self._problem else HOME

    def enter(self) -> None:
        self._carousel.turned = False
        self.catch_up()
        if self._problem:
            self.context.host.announce(self._problem)

    def catch_up(self) -> None:
        self._unfinished = self.context.library.to_continue()
        self._training = load_training(self.context.store) or self._training

    def handle(self, event: Event) -> bool:
        if event == Key("Enter"):
            self._play()
        elif event in (Key("ArrowLeft"), Key("ArrowRight")):
            self._carousel.turn(1 if event == Key("ArrowRight") else -1)
        else:
            return False
        return True

    def idle_for(self) -> float | None:
        return 0 if self._carousel.sliding else seconds_to_midnight()

    def display(self) -> Display:
        boards = self._carousel.node()
        if self.upright:
            column = Column(self._name(), Grow(boards), Node(), self._ways())
            content = self.framed(Pad(column, GAP, TIGHT), READING)
        else:
            side = Column(self._name(), self._ways(), gap=WIDE if self.wide else GAP)
            side_width = PANEL + TARGET if self.wide else NARROW
            row = Row(
                Grow(boards),
                Sized(Centre(side, height=None), side_width),
                gap=2 * WIDE if self.wide else ROOM,
            )
            content = self.framed(row)
        return Display(home.WINDOW_TITLE, content)

    def _name(self) -> Node:
        """The board's name, and under it whatever most needs saying."""
        context, board = self.context, self.context.settings.board
        under: Node = Text(
            home.tagline(board), LEAD if self.wide else BODY, "muted", id="tagline", align="centre"
        )
        if notice := self.notice():
            under = notice
        elif self._problem:
            problem = self.prose(Text(self._problem, NOTE, id="problem"))
            under = Behind(Plate(GAP, "error"), problem, GAP, TIGHT)
        tall = self.wide or context.viewport.area.height > 14 * TARGET
        return Column(
            heading(words.board_title(board), HERO if tall else TITLE, "centre"), under, gap=0
        )

    def _ways(self) -> Node:
        context = self.context

        def to(link: str, label: str) -> Button:
            return Button(link, label, partial(context.go, link))

        change = replace(
            to("page=options", home.CHANGE),
            text=home.pairing(context.settings),
            look="quiet",
            size=NOTE,
        )
        change = replace(change, label=change.written)
        friend = to("page=friend", home.FRIEND)
        teaser = daily.teaser(todays(context.settings), self._training)
        puzzle = replace(to("page=puzzles&puzzle=daily", daily.TITLE), detail=teaser)
        quiet = [
            to("page=learn", home.LEARN),
            to("page=analysis", common.ANALYSE),
            to("lab=compare", common.LAB),
            to("page=games", home.MY_GAMES),
        ]
        return Column(
            self._start(),
            change,
            evenly([friend, puzzle]),
            evenly((replace(each, look="quiet", size=NOTE) for each in quiet), 0),
            gap=GAP if self.wide else TIGHT,
        )

    def _start(self) -> Node:
        context = self.context
        play = Button("play", common.PLAY, self._play, look="primary", size=LEAD)
        if game := self._unfinished:
            resume = partial(context.go, write_link(game))
            about = home.unfinished(game)
            offer = Button(
                "continue", home.CONTINUE, resume, look="primary", size=LEAD, detail=about
            )
            if self._carousel.turned and context.settings.board.name != game.record.board:
                return Row(Grow(replace(offer, look="plain", size=BODY)), Grow(play))
            return Row(Grow(offer, 2), Grow(replace(play, look="plain")))
        if context.settings.tutorial_offered:
            return play
        lessons = partial(context.go, course_link(context.settings.board.name))
        offer = Button(
            "offer", home.TUTORIAL_OFFER, lessons, text=home.NEW_HERE, detail=home.TAKE_TUTORIAL
        )
        return Row(Grow(play, 2), Grow(offer))

    def _play(self) -> None:
        self.context.go(start_game(self.context))
