"""What a lesson and a round of the drill share: a task on a board, and the way to the others."""

from dataclasses import replace
from functools import partial

from qubic.engine.errors import QubicError
from qubic.engine.notation.link import write_keys
from qubic.game.context import Context, Toast
from qubic.game.navigation import HOME
from qubic.game.screen import Display
from qubic.game.screens.parts.board_area import BoardArea
from qubic.game.screens.parts.board_page import MORE, BoardPage, Panel
from qubic.game.screens.tutorial.attempt import Attempt, Drawing
from qubic.game.screens.tutorial.lessons import COURSES, Lesson
from qubic.game.screens.tutorial.links import DRILL_LINK, course_link
from qubic.game.text import common, tutorial
from qubic.game.ui.controls import Action, Button, choices, tool
from qubic.game.ui.layout import Centre, Column, Grow, Node, Tiles, evenly
from qubic.game.ui.style import BODY, LEAD, NOTE, SMALL, TIGHT, TITLE
from qubic.game.ui.widgets import Behind, Divider, Said, Text

COURSE_SHEET = "courses"


class ExercisePage(BoardPage):
    """Number `number`, from 1, of `lessons`."""

    def __init__(self, context: Context, lessons: list[Lesson], number: int) -> None:
        super().__init__(context)
        self.lessons, self.number = lessons, number
        self.words = lessons[number - 1].words
        self.attempt = Attempt(lessons[number - 1].exercise)
        self.board = self.attempt.position.board
        self.area = BoardArea(context, self.attempt.position, self._choose)
        self._news = ""
        self._refusal: tuple[Toast | None, Drawing] = None, Drawing()
        """The last wrong move's message, and what is drawn while that shows."""

    def course(self) -> str:
        """The link to the start of these lessons."""
        raise NotImplementedError

    def place(self) -> str:
        raise NotImplementedError

    def open_number(self, number: int) -> None:
        raise NotImplementedError

    def closing(self) -> str:
        """What is said once the task is done."""
        return tutorial.well_done(self.words.moral)

    def own_tool(self) -> Button:
        """For More."""
        raise NotImplementedError

    def contents(self) -> Node:
        """Under the task of a wide page."""
        return Node()

    def afterwards(self) -> Button | None:
        """What takes the place of Show me once the task is done."""
        return None

    @property
    def is_last(self) -> bool:
        return self.number == len(self.lessons)

    def enter(self) -> None:
        self.context.end_tutorial_offer()
        self.context.host.announce(tutorial.opening(self.words))

    def _choose(self, cell: int) -> None:
        attempt = self.attempt
        if attempt.done:
            return
        try:
            refusal = attempt.play(cell)
        except QubicError as error:
            self._refuse(str(error), Drawing())
            return
        if refusal:
            self._refuse(tutorial.refused(attempt.position, refusal), attempt.refutation(refusal))
        elif attempt.done:
            self.context.sound("win")
            self._tell(self.closing())
        else:
            self.context.sound("place_x")
            self._tell(tutorial.reply(attempt.position))

    def _refuse(self, reason: str, drawing: Drawing) -> None:
        """As a passing message, which leaves the task in view."""
        self.context.sound("error")
        self.context.warn(reason)
        self._refusal = self.context.toast, drawing

    def _show(self) -> None:
        self.area.deselect()
        self._tell(tutorial.play(self.board, self.attempt.show()))

    def _tell(self, news: str) -> None:
        self._news, self.sheet, self.context.toast = news, None, None
        self.context.host.announce(news)

    def display(self) -> Display:
        attempt, (toast, refutation) = self.attempt, self._refusal
        refuted = toast is not None and toast is self.context.toast and refutation.marks
        marks, lines = refutation if refuted else attempt.drawing
        board = self.area.show(
            attempt.position, playable=not attempt.done, marks=marks, lines=lines
        )
        details = (
            self.contents()
            if self.wide
            else Centre(replace(self._task(), align="centre"), height=None)
        )
        panel = Panel(self._message(), self._actions(), self._summary(), details)
        return self.board_display(tutorial.TITLE, board, panel)

    def _summary(self) -> Node:
        wide = self.wide
        place = Text(self.place(), NOTE if wide else SMALL, "muted", id="place")
        title = Text(self.words.title, TITLE if wide else LEAD, id="lesson", bold=True)
        name = Column(place, title, gap=0)
        return Column(name, self._task()) if wide else Centre(name, height=None)

    def _task(self) -> Text:
        return Text(self.words.task, BODY, id="task")

    def _message(self) -> Node:
        """Upright, news takes the task's place."""
        if not self.upright:
            return self.say("news", self._news, "x")
        if not self._news:
            return self.say("task", self.words.task)
        return Behind(Said("task", self.words.task), self.say("news", self._news, "x"))

    def _actions(self) -> Node:
        done = self.attempt.done
        show = Button("show", tutorial.SHOW_ME, self._show, look="quiet", enabled=not done)
        action: Action = partial(self.open_number, self.number + 1)
        label = tutorial.NEXT if done else tutorial.SKIP
        if self.is_last:
            game = write_keys({"board": self.board.name, "x": "human", "o": "easy"})
            label, action = tutorial.PLAY_A_GAME, partial(self.context.become, game)
        onward = Button("onward", label, action, look="primary" if done else "quiet")
        first = (done and self.afterwards()) or show
        return evenly([first, Grow(onward, 1.3), replace(self.more_button(), icon="")], TIGHT)

    def sheet_content(self, name: str) -> Node:
        if name == COURSE_SHEET:
            return Column(Grow(), Tiles([*self._courses(), self.close_button()], 3, TIGHT), gap=0)
        if name != MORE:
            return super().sheet_content(name)
        return self.toolbox(
            [
                self.update_tool(),
                tool("courses", tutorial.COURSES, "tutorial", self.offer_courses),
                self.own_tool(),
                self.view_tool(),
                tool("home", common.HOME, "menu", partial(self.context.go, HOME)),
            ]
        )

    def offer_courses(self) -> None:
        self.open_sheet(COURSE_SHEET)

    def _courses(self) -> list[Button]:
        first, *others = ((course_link(board), tutorial.course_title(board)) for board in COURSES)
        titles = dict([first, (DRILL_LINK, tutorial.DRILL), *others])
        return choices("course", tutorial.COURSES, titles, self.course(), self.context.become, NOTE)

    def rail(self) -> Node | None:
        """The courses, above the camera."""
        if self.sheet == COURSE_SHEET:
            return super().rail()
        listed = (replace(each, look="quiet") for each in self._courses())
        return Column(Column(*listed, gap=0), Divider(), super().rail())
