"""The review's page: what stands where, and the ways to step through the game."""

from dataclasses import replace
from functools import partial

from qubic.engine.notation.link import LinkError, read_keys
from qubic.engine.rules.position import Side
from qubic.game.context import Context
from qubic.game.host import GRID, Event, Focused, Key
from qubic.game.model.arrival import Arrival
from qubic.game.model.game_link import read_link, review_link, write_link
from qubic.game.paint.looks import Look, look_of
from qubic.game.screen import Display, Screen
from qubic.game.screens.analysis.study import read_at
from qubic.game.screens.parts.board_area import BoardArea
from qubic.game.screens.parts.board_page import MORE, BoardPage, Panel
from qubic.game.screens.parts.move_list import MoveList
from qubic.game.screens.play.screen import PlayScreen
from qubic.game.screens.review.graph import Graph
from qubic.game.screens.review.lesson import Lesson
from qubic.game.screens.review.second_try import second_try
from qubic.game.screens.review.state import ReviewState
from qubic.game.text import common, friend
from qubic.game.text import review as text
from qubic.game.ui.controls import Button, icon_button, tool
from qubic.game.ui.layout import Centre, Column, FirstFit, Grow, Node, Pad, Row, Sized, evenly
from qubic.game.ui.style import BODY, GAP, LEAD, NOTE, ROOM, SMALL, TARGET, TIGHT, WIDE
from qubic.game.ui.widgets import Divider, Piece, Text, card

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
        self._on_grid = self._scrubbing = self._trying = False

    def link(self) -> str:
        review = self._review
        link = review_link(review.game)
        return f"{link}&at={review.shown}" if review.settled else link

    def enter(self) -> None:
        self._review.start(self._heard)

    def leave(self) -> None:
        super().leave()
        self._on_grid = self._scrubbing = self._trying = False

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

    def _try_again(self) -> None:
        """It waits until the engine knows where there is still a chance."""
        self._trying = not self._review.knows_a_start
        if not self._trying:
            context, review = self.context, self._review
            game, aim = second_try(review, context.settings.level)
            review.settled = True
            context.go(PlayScreen(context, Arrival(context.library.begin(game)), aim))

    def _heard(self) -> None:
        if self._trying:
            self._try_again()

    def _analyse(self) -> None:
        """At a mistake, just before it, where the better move is."""
        review = self._review
        review.settled = True
        at = review.shown - (review.mistake is not None)
        self.context.go(f"page=analysis&{write_link(review.game)}&at={at}")

    def display(self) -> Display:
        lesson = self._review.lesson
        board = self.area.show(
            lesson.position, playable=False, marks=lesson.marks, lines=lesson.lines
        )
        panel = self._panel(lesson) if self.wide else self._card(lesson)
        return self.board_display(common.REVIEW if self.wide else self._review.title, board, panel)

    def _card(self, lesson: Lesson) -> Panel:
        """Everything on one card, with the move's number beside the title."""
        large, small = (BODY, NOTE) if self.upright else (LEAD, BODY)
        story = FirstFit(
            self._story(lesson, large, small, 0 if self.upright else TIGHT),
            self._story(lesson, BODY, NOTE, 0),
            self._story(lesson, NOTE, SMALL, 0),
            self.prose(Text(lesson.words.whole, small, id="verdict")),
        )
        timeline = Sized(self._timeline(), height=TARGET if self.upright else TARGET + WIDE)
        steps = (Grow(replace(each, size=NOTE)) for each in self._steps(short=True))
        buttons = Row(self._again(1.5), *steps, gap=TIGHT)
        content = Column(
            Grow(Pad(story, TIGHT, 0)),
            Sized(Node(), height=TIGHT),
            Column(timeline, buttons, gap=TIGHT),
            gap=0,
        )
        title = Grow(Text(self._review.title, LEAD, bold=True))
        place = Text(text.place(self._review.shown), NOTE, "muted", id="place")
        run, more = self._run_button(), replace(self.more_button(), text="")
        header = FirstFit(
            Row(title, self._sides(), run or place, more, gap=GAP),
            Row(title, self._sides(), run and replace(run, text=""), more, gap=TIGHT),
            Row(title, replace(run, text="") if run else place, more, gap=TIGHT),
        )
        return Panel(card(content, GAP), Node(), header)

    def _panel(self, lesson: Lesson) -> Panel:
        review = self._review
        caption = Row(Grow(Text(lesson.caption, NOTE, "muted", id="caption")), self._sides())
        told = FirstFit(
            Column(caption, self._story(lesson, LEAD, BODY, GAP), gap=TIGHT),
            self.prose(Text(lesson.words.whole, BODY, id="verdict"), middle=False),
        )
        # The story's room is fixed, so that the graph holds still under a pointer.
        story = Sized(told, height=4 * TARGET + ROOM)
        moves = MoveList(review.game.position, review.shown, review.show)
        timeline = Sized(self._timeline(), height=TARGET + WIDE)
        key = Text(text.GRAPH_KEY, SMALL, "muted", id="key")
        outcome = Sized(Text(review.outcome, SMALL, "muted", id="outcome"), height=2 * ROOM)
        details = FirstFit(
            Column(timeline, key, outcome, Divider(), Grow(moves), gap=TIGHT),
            Column(timeline),
            self._timeline(),
        )
        others = Row(self._again() or Grow(), self._run_button(), self.more_button(), gap=GAP)
        return Panel(Node(), Column(evenly(self._steps(), GAP), others), story, details)

    def _story(self, lesson: Lesson, large: float, small: float, gap: float) -> Node:
        headline, sentence, aside = lesson.words
        return Column(
            Text(headline, large, id="summary", bold=True),
            Text(sentence, small, id="verdict"),
            Text(aside, SMALL if self.upright else NOTE, "muted", id="aside") if aside else None,
            gap=gap,
        )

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

    def _sides(self) -> Node | None:
        """Which piece is X and which O, where the pieces don't show it."""
        board = self._review.game.position.board
        if look_of(board) not in (Look.STONES, Look.BEADS):
            return None
        pairs = (
            (Piece(board, side, ROOM), Text(side.name, NOTE, "muted", id=f"side:{side.name}"))
            for side in Side
        )
        return Centre(Row(*(part for pair in pairs for part in pair), gap=TIGHT), None, None)

    def _run_button(self) -> Button | None:
        review = self._review
        if not review.steps:
            return None
        labels = {0: text.SHOW_THE_RUN, review.steps: text.BACK_TO_LESSON}
        label = labels.get(review.step, text.NEXT_THREAT)
        return Button("run", label, review.step_on, icon="step", size=BODY if self.wide else NOTE)

    def _again(self, share: float = 1) -> Node | None:
        label = text.FINDING_A_START if self._trying else text.TRY_AGAIN
        return self.way_out(Grow(Button("again", label, self._try_again, look="primary"), share))

    def _steps(self, short: bool = False) -> list[Button]:
        review = self._review
        earlier = [ply for ply in review.mistakes if ply < review.shown][-1:]
        later = [ply for ply in review.mistakes if ply > review.shown][:1]
        steps = (
            ("earlier", text.EARLIER_MISTAKE, text.EARLIER, earlier),
            ("later", text.LATER_MISTAKE, text.LATER, later),
        )
        return [
            Button(
                id,
                label,
                partial(review.show, *plies or [review.shown]),
                text=brief if short else label,
                enabled=bool(plies),
            )
            for id, label, brief, plies in steps
        ]

    def sheet_content(self, name: str) -> Node:
        if name != MORE:
            return super().sheet_content(name)
        tools = self.toolbox(
            [
                self.update_tool(),
                self.way_out(tool("analyse", common.ANALYSE, "analyse", self._analyse)),
                self.view_tool(),
                self.share_tool(self.link),
            ]
        )
        if self.wide:
            return tools
        notes = Text(
            common.sentences(self._review.outcome, text.GRAPH_KEY), NOTE, "muted", id="key"
        )
        return card(Column(Grow(Pad(self.prose(notes), TIGHT, 0)), tools), GAP)
