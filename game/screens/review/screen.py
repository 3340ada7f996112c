"""The review's page: what stands where, and the ways to step through the game."""

from dataclasses import replace
from functools import partial

from qubic.game.context import Context
from qubic.game.host import GRID, Event, Focused, Key
from qubic.game.model.game_link import read_link, review_link
from qubic.game.model.link import (
    LinkError,
    position_keys,
    read_keys,
    write_keys,
)
from qubic.game.screen import Display, Screen
from qubic.game.screens.analysis.study import read_at
from qubic.game.screens.parts.board_area import BoardArea
from qubic.game.screens.parts.board_page import MORE, BoardPage, Panel
from qubic.game.screens.parts.move_list import MoveList
from qubic.game.screens.review.graph import Graph
from qubic.game.screens.review.state import ReviewState
from qubic.game.text import common, friend
from qubic.game.text import review as text
from qubic.game.ui.controls import Button, icon_button, tool
from qubic.game.ui.layout import Column, FirstFit, Grow, Node, Pad, Row, Sized
from qubic.game.ui.style import BODY, GAP, LEAD, NOTE, SMALL, TARGET, TIGHT, WIDE
from qubic.game.ui.widgets import Divider, Text, card

_SCRUB_SECONDS = 1 / 30


def open_page(context: Context, fragment: str) -> Screen:
    game = read_link(fragment)
    if game is None or not game.position.moves:
        raise LinkError(text.NEEDS_A_MOVE)
    if not game.may_be_coached:
        raise LinkError(friend.COACH_WAITS)
    shown = read_at(read_keys(fragment, frozenset({"at"})), len(game.position.moves))
    return ReviewScreen(context, ReviewState(context, game, shown))


class ReviewScreen(BoardPage):
    DOCK = 4

    def __init__(self, context: Context, review: ReviewState) -> None:
        super().__init__(context)
        self.area = BoardArea(context, review.game.position, self._go_to_cell, harmless=True)
        self._review = review
        self._on_grid = self._scrubbing = False

    def link(self) -> str:
        review = self._review
        link = review_link(review.game)
        return f"{link}&at={review.shown}" if review.settled else link

    def enter(self) -> None:
        self._review.start()

    def leave(self) -> None:
        super().leave()
        self._on_grid = self._scrubbing = False

    def idle_for(self) -> float | None:
        """A pointer's movement alone would redraw only the board."""
        return _SCRUB_SECONDS if self._scrubbing else None

    def handle(self, event: Event) -> bool:
        review = self._review
        match event:
            case Focused(element):
                self._on_grid = element == GRID
            case Key(name) if event == Key(name) and not self._on_grid:
                places = {"ArrowLeft": review.shown - 1, "ArrowRight": review.shown + 1}
                if (place := (places | {"Home": 0, "End": review.count}).get(name)) is not None:
                    review.show(place)
                    return True
        return super().handle(event)

    def _scrub(self, number: int, held: bool) -> None:
        self._scrubbing = held
        if number != self._review.shown or not self._review.settled:
            self._review.show(number)

    def _go_to_cell(self, cell: int) -> None:
        if cell in (moves := self._review.game.position.moves):
            self._review.show(moves.index(cell) + 1)

    def _leave_for(self, link: str) -> None:
        """Back will find the same move, even if the engine had not finished."""
        self._review.settled = True
        self.context.go(link)

    def _try_again(self) -> None:
        self._leave_for(self.context.begin(self._review.second_try()))

    def _analyse(self) -> None:
        position = self._review.lesson.position
        self._leave_for(write_keys({"page": "analysis"} | position_keys(position)))

    def display(self) -> Display:
        lesson = self._review.lesson
        board = self.area.show(
            lesson.position, playable=False, marks=lesson.marks, lines=lesson.lines
        )
        panel = self._panel(lesson.text) if self.wide else self._card(lesson.text)
        return self.board_display(common.REVIEW, board, panel)

    def _card(self, verdict: str) -> Panel:
        """Everything on one card, with the rarer controls beside the title."""
        review = self._review
        large, small = (BODY, NOTE) if self.upright else (LEAD, BODY)
        headline = Text(review.headline, large, id="summary", bold=True)
        sentence = Text(verdict, small, "muted", id="verdict")
        story = FirstFit(
            Column(headline, self._missed(small), sentence, gap=0 if self.upright else TIGHT),
            Column(headline, sentence, gap=0),
            self.prose(replace(sentence, text=common.sentences(review.headline, verdict))),
        )
        timeline = Sized(self._timeline(), height=TARGET if self.upright else TARGET + WIDE)
        content = Column(
            Grow(Pad(story, TIGHT, 0)), Column(timeline, self._buttons(), gap=TIGHT), gap=0
        )
        better = self._better() if review.mistake else None
        title = Grow(Text(common.REVIEW, LEAD, bold=True))
        header = Row(title, better, replace(self.more_button(), text=""), gap=TIGHT)
        return Panel(card(content, GAP), Node(), header)

    def _panel(self, verdict: str) -> Panel:
        review = self._review
        headline = self.prose(Text(review.headline, LEAD, id="summary", bold=True))
        sentence = self.prose(Text(verdict, BODY, "muted", id="verdict"), middle=False)
        # The sentence's room is fixed, so that the graph holds still under a pointer.
        story = Column(headline, self._missed(BODY), Sized(sentence, height=2 * TARGET))
        moves = MoveList(review.game.position, review.shown, review.show)
        timeline = Sized(self._timeline(), height=TARGET + WIDE)
        key = Text(text.GRAPH_KEY, SMALL, "muted", id="key")
        details = FirstFit(
            Column(timeline, key, Divider(), Grow(moves)), Column(timeline), self._timeline()
        )
        others = Row(Grow(self._better()), Grow(self.more_button()), gap=GAP)
        return Panel(Node(), Column(self._buttons(), others), story, details)

    def _missed(self, size: float) -> Node | None:
        missed = self._review.missed
        return Text(missed, size, id="missed") if missed else None

    def _timeline(self) -> Node:
        review, shown = self._review, self._review.shown
        earlier, later = partial(review.show, shown - 1), partial(review.show, shown + 1)
        first = review.game.position.first
        return Row(
            icon_button("previous", text.PREVIOUS, "back", earlier, text.LEFT, shown > 0),
            Grow(Graph(first, review.standings, review.mistakes, shown, self._scrub)),
            icon_button("next", text.NEXT, "forward", later, text.RIGHT, shown < review.count),
            gap=0,
        )

    def _buttons(self) -> Node:
        """The second is one control under two names, so that it keeps the focus."""
        second = Button("onward", common.ANALYSE, self._analyse)
        if (number := self._review.next_mistake) is not None:
            action = partial(self._review.show, number)
            second = replace(second, label=text.NEXT_MISTAKE, action=action)
        again = Button("again", text.TRY_AGAIN, self._try_again, look="primary")
        return Row(Grow(again, 1.5), Grow(second))

    def _better(self) -> Button:
        review = self._review
        return Button(
            "better",
            text.BETTER_MOVE,
            review.toggle_better,
            icon="hint",
            look="quiet",
            size=BODY if self.wide else NOTE,
            role="switch",
            checked=review.better,
            enabled=review.mistake is not None,
        )

    def sheet_content(self, name: str) -> Node:
        if name != MORE:
            return super().sheet_content(name)
        tools = self.toolbox(
            [
                self.update_tool(),
                tool("analyse", common.ANALYSE, "analyse", self._analyse),
                self.view_tool(),
                tool("share", common.SHARE, "share", lambda: self.context.share(self.link())),
            ]
        )
        if self.wide:
            return tools
        notes = Text(common.sentences(self._review.missed, text.GRAPH_KEY), NOTE, "muted", id="key")
        return card(Column(Grow(Pad(self.prose(notes), TIGHT, 0)), tools), GAP)
