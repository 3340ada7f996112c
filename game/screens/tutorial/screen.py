"""The tutorial's two screens: a lesson of a course, and a round of the drill."""

from dataclasses import replace
from functools import partial

from qubic.engine.coach.drill import make_drill
from qubic.engine.notation.link import LinkError, read_keys
from qubic.engine.notation.moves import parse_board
from qubic.game.context import Context
from qubic.game.screen import Screen
from qubic.game.screens.tutorial.lessons import COURSES, Lesson, course
from qubic.game.screens.tutorial.links import DRILL_LINK, FIRST_COURSE, course_link
from qubic.game.screens.tutorial.page import ExercisePage
from qubic.game.text import tutorial
from qubic.game.ui.controls import Button, choices, tool
from qubic.game.ui.layout import Column, FirstFit, Node
from qubic.game.ui.style import GAP, NOTE
from qubic.game.ui.widgets import Divider


def open_page(context: Context, fragment: str) -> Screen:
    keys = read_keys(fragment, frozenset({"board", "lesson", "drill"}))
    board = parse_board(keys.get("board", FIRST_COURSE)).name
    if board not in COURSES:
        raise LinkError(tutorial.no_such_course(COURSES))
    if (drill := keys.get("drill", "0")) != "0":
        if drill != "1" or board != FIRST_COURSE:
            raise LinkError(tutorial.NO_SUCH_DRILL)
        rounds = [Lesson(each, tutorial.drill_round(each)) for each in make_drill(context.rng)]
        return DrillScreen(context, rounds, 1, spotted=0)
    number, lessons = keys.get("lesson", "1"), course(board)
    if number not in [str(each + 1) for each in range(len(lessons))]:
        raise LinkError(tutorial.no_such_lesson(len(lessons)))
    return LessonScreen(context, lessons, int(number))


class LessonScreen(ExercisePage):
    def __init__(self, context: Context, lessons: list[Lesson], number: int) -> None:
        super().__init__(context, lessons, number)
        if self.board.name == FIRST_COURSE and number == 1:
            self.attempt.show()  # so that the very first move needs no reading

    def course(self) -> str:
        return course_link(self.board.name)

    def link(self) -> str:
        return f"{self.course()}&lesson={self.number}"

    def place(self) -> str:
        return tutorial.place(self.board, self.number, len(self.lessons))

    def open_number(self, number: int) -> None:
        self.context.become(LessonScreen(self.context, self.lessons, number))

    def own_tool(self) -> Button:
        earlier = partial(self.open_number, self.number - 1)
        return tool("previous", tutorial.PREVIOUS, "back", earlier, enabled=self.number > 1)

    def contents(self) -> Node:
        titles = {number: lesson.words.title for number, lesson in enumerate(self.lessons, 1)}
        radios = choices(
            "lesson", tutorial.LESSON_LIST, titles, self.number, self.open_number, NOTE
        )
        listed = Column(*(replace(each, look="quiet") for each in radios), gap=0)
        return FirstFit(Column(Divider(), listed, gap=GAP), Node())

    def afterwards(self) -> Button | None:
        more = Button("others", tutorial.COURSES, self.offer_courses, look="quiet")
        return more if self.is_last else None


class DrillScreen(ExercisePage):
    def __init__(self, context: Context, rounds: list[Lesson], number: int, spotted: int) -> None:
        """`spotted` counts the earlier rounds that were done at the first try."""
        super().__init__(context, rounds, number)
        self._spotted_before = spotted

    @property
    def _spotted(self) -> int:
        return self._spotted_before + (self.attempt.done and self.attempt.unaided)

    def course(self) -> str:
        return DRILL_LINK

    def link(self) -> str:
        return DRILL_LINK

    def place(self) -> str:
        return tutorial.drill_place(self.number, len(self.lessons))

    def open_number(self, number: int) -> None:
        self.context.become(DrillScreen(self.context, self.lessons, number, self._spotted))

    def closing(self) -> str:
        if self.is_last:
            return tutorial.drill_score(self._spotted, len(self.lessons))
        return super().closing()

    def own_tool(self) -> Button:
        return tool("again", tutorial.AGAIN, "reset", partial(self.context.become, DRILL_LINK))

    def afterwards(self) -> Button | None:
        again = replace(self.own_tool(), icon="", stacked=False, look="quiet")
        return again if self.is_last else None
