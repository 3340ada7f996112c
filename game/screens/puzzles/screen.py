"""The pages of the collection's puzzles: any of them, and the day's."""

from dataclasses import replace
from functools import partial

from qubic.engine.coach.puzzles import BOARDS, Puzzle, find_puzzle
from qubic.engine.notation.link import read_keys, write_keys
from qubic.game.context import Context
from qubic.game.host import Event, Shared
from qubic.game.model.daily import Daily, todays
from qubic.game.model.progress import Progress, Sitting
from qubic.game.model.training import Step, is_settled
from qubic.game.screen import Screen
from qubic.game.screens.parts.board_page import MORE
from qubic.game.screens.puzzles.meter import Meter, Week
from qubic.game.screens.puzzles.page import PuzzlePage
from qubic.game.screens.puzzles.pool import Pool
from qubic.game.text import common, daily, puzzles
from qubic.game.ui.controls import Button, choices, tool
from qubic.game.ui.layout import (
    Centre,
    Column,
    FirstFit,
    Grow,
    Node,
    Pad,
    Row,
    Sized,
    Tiles,
    evenly,
)
from qubic.game.ui.style import GAP, NOTE, ROOM, TARGET, TIGHT
from qubic.game.ui.widgets import Text

_DAILY = "daily"
_BOARD, _GRADE = "board", "grade"


def open_page(context: Context, fragment: str) -> Screen:
    keys = read_keys(fragment, frozenset({"puzzle", _BOARD, _GRADE}))
    name, progress = keys.get("puzzle", ""), Progress(context.store)
    pool = Pool(keys.get(_BOARD, "").lower(), keys.get(_GRADE, "").lower())
    pool = pool if pool.puzzles else Pool()
    if name.lower() == _DAILY:
        return DailyScreen(context, todays(context.settings, pool.board), pool, progress)
    puzzle = find_puzzle(name) if name else pool.following(None, progress)
    return PuzzlesScreen(context, puzzle, pool, progress)


class PuzzlesScreen(PuzzlePage):
    """One puzzle. Next draws another from `pool`."""

    title = puzzles.TITLE

    def __init__(
        self,
        context: Context,
        puzzle: Puzzle,
        pool: Pool,
        progress: Progress,
        day: Daily | None = None,
    ) -> None:
        sitting = Sitting(progress, puzzle.id, puzzle.grade, day)
        super().__init__(context, puzzle.exercise(), progress, sitting)
        self._puzzle, self._pool = puzzle, pool
        self._failed_before = puzzle.id in progress.training.failed

    def link(self) -> str:
        return _link(self._puzzle.id, self._pool)

    def enter(self) -> None:
        super().enter()
        if not self._puzzle.grade:
            self.attempt.prove(self._shorten)

    def _shorten(self, length: int) -> None:
        """Its id claims a slower win than there is."""
        if length > 1:
            self.context.become(_link(self._puzzle.id_with_length(length), self._pool))
        else:
            self.attempt.give_up(puzzles.WIN_IN_ONE)

    def about(self) -> str:
        again = self._failed_before and Step.SOLVED not in self.attempt.sitting.steps
        return puzzles.about(
            self._puzzle, solved=self._puzzle.id in self.progress.solved, again=again
        )

    def go_on(self) -> None:
        self._open(self._following())

    def _following(self) -> Screen:
        self.progress.leave(self._puzzle.id)
        puzzle = self._pool.following(self._puzzle, self.progress)
        return PuzzlesScreen(self.context, puzzle, self._pool, self.progress)

    def _open(self, screen: Screen) -> None:
        if self.sheet:
            self.open_sheet(None)
        self.context.become(screen)

    def _open_daily(self) -> None:
        context = self.context
        self._open(DailyScreen(context, todays(context.settings), self._pool, self.progress))

    def _open_mistakes(self) -> None:
        self.context.go("page=mistakes")

    def _choose(self, kind: str, name: str) -> None:
        self._pool = replace(self._pool, **{kind: name})
        self.open_sheet(None)
        if self._puzzle not in self._pool.puzzles:
            self.go_on()

    def standing(self) -> Node:
        solved, total = self._pool.score(self.progress)
        count = Text(puzzles.progress(solved, total), NOTE, "muted", id="progress")
        return Row(count, Grow(Centre(Meter(solved / total), height=None)), gap=ROOM)

    def shortcuts(self) -> Node:
        pool = self._pool
        boards = self._picker(_BOARD, puzzles.chosen_board(pool.board))
        grades = self._picker(_GRADE, puzzles.chosen_grade(pool.grade))
        pickers = (
            replace(boards, text=puzzles.BOARD_TITLES[pool.board]),
            replace(grades, text=puzzles.GRADE_TITLES[pool.grade]),
        )
        today = Button("shortcut:daily", daily.TODAYS, self._open_daily, size=NOTE)
        own = Button("shortcut:mistakes", puzzles.MISTAKES, self._open_mistakes, size=NOTE)
        return Column(evenly(pickers), evenly([today, replace(own, text=puzzles.YOUR_MISTAKES)]))

    def _picker(self, kind: str, label: str) -> Button:
        return Button(f"pick:{kind}", label, partial(self.open_sheet, kind), size=NOTE)

    def sheet_content(self, name: str) -> Node:
        if name == MORE:
            return self._more()
        if name == _BOARD:
            return self._chooser(name, puzzles.BOARD, puzzles.BOARD_TITLES, self._pool.board)
        if name == _GRADE:
            return self._chooser(name, puzzles.GRADE, puzzles.GRADE_TITLES, self._pool.grade)
        return super().sheet_content(name)

    def _more(self) -> Node:
        share = self.share_tool(partial(_link, self._puzzle.id, Pool()))
        if self.context.embedded:
            return self.toolbox([share, self.view_tool()])
        today = tool("daily", daily.TODAYS, "puzzle", self._open_daily)
        mistakes = tool("mistakes", puzzles.MISTAKES, "undo", self._open_mistakes)
        tools = [
            replace(today, text=daily.TODAY),
            replace(mistakes, text=puzzles.MISTAKES_IN_SHORT),
            share,
            self.view_tool(),
        ]
        if self.wide:
            return self.toolbox([self.update_tool(), *tools])
        board = tool(_BOARD, puzzles.BOARD, "flat", partial(self.open_sheet, _BOARD))
        grade = tool(_GRADE, puzzles.GRADE, "options", partial(self.open_sheet, _GRADE))
        foot = Row(Grow(self.standing()), self.update_tool(), self.close_button(), gap=GAP)
        return Column(Tiles([board, grade, *tools], 3, TIGHT), foot, gap=TIGHT)

    def _chooser(self, kind: str, group: str, titles: dict[str, str], chosen: str) -> Node:
        options = choices(kind, group, titles, chosen, partial(self._choose, kind), NOTE)
        return Tiles([*options, self.close_button()], 3, TIGHT)


class DailyScreen(PuzzlesScreen):
    """It stays the same day's past midnight. Choosing a board is for every day to come."""

    title = daily.TITLE

    def __init__(self, context: Context, day: Daily, pool: Pool, progress: Progress) -> None:
        super().__init__(context, day.puzzle(), replace(pool, board=day.board), progress, day)
        self._day = day

    def link(self) -> str:
        return _link(_DAILY, self._pool)

    def enter(self) -> None:
        super().enter()
        if is_settled(steps := self.attempt.sitting.steps):
            self.context.host.announce(common.sentences(daily.outcome(steps), self._streak()))

    def tick(self) -> None:
        before = self.attempt.phase
        super().tick()
        if before != self.attempt.phase == "solved":
            self.context.host.announce(self._streak())

    def go_on(self) -> None:
        """Back returns to the day's."""
        self.context.go(self._following())

    def handle(self, event: Event) -> bool:
        if isinstance(event, Shared):
            self.context.notify(daily.SHARING[event.outcome], event.outcome == "failed")
            return True
        return super().handle(event)

    def about(self) -> str:
        solved = Step.SOLVED in self.attempt.sitting.steps
        return puzzles.about(self._puzzle, solved=solved, is_daily=not self.wide)

    def _choose(self, kind: str, name: str) -> None:
        if kind == _BOARD:
            self.context.change(daily_board=name)
            self._open_daily()
        else:
            super()._choose(kind, name)

    def sheet_content(self, name: str) -> Node:
        if name == _BOARD:
            titles = {board: puzzles.BOARD_TITLES[board] for board in BOARDS}
            return self._chooser(name, puzzles.BOARD, titles, self._day.board)
        return super().sheet_content(name)

    def _week(self) -> Week:
        monday, days = self._day.day - self._day.weekday, self.progress.training.solved_days()
        solved = tuple(monday + number in days for number in range(len(daily.WEEKDAYS)))
        return Week(solved, self._day.weekday)

    def _streak(self) -> str:
        return daily.streak(self._day, self.progress.training)

    def standing(self) -> Node:
        streak = Text(self._streak(), NOTE, "muted", id="streak", align="centre")
        return Column(self._week(), streak) if self.wide else Centre(self._week(), height=None)

    def shortcuts(self) -> Node:
        return self._picker(_BOARD, puzzles.chosen_board(self._day.board))

    def message(self) -> Node:
        """A player who comes back is told the day's result, and a phone has the streak here."""
        attempt, steps = self.attempt, self.attempt.sitting.steps
        if not is_settled(steps) or (attempt.message and attempt.phase != "solved"):
            return super().message()
        told = attempt.message or daily.outcome(steps)
        if self.wide:
            return self.say("verdict", told, "x")
        words = Grow(Centre(Text(told, NOTE, id="verdict", align="centre"), height=None))
        streak = Text(self._streak(), NOTE, "x", id="streak", align="centre")
        week = Row(Grow(self._week()), Sized(Centre(streak, height=None), 3 * TARGET + ROOM))
        return FirstFit(
            Column(words, streak, self._week()),
            Column(words, Pad(week, 0, TIGHT), gap=TIGHT),
            Column(Grow(self.say("verdict", told)), streak, gap=TIGHT),
        )

    def buttons(self) -> tuple[Button, Button, Button]:
        first, second, onward = super().buttons()
        is_playing = self.attempt.message and self.attempt.phase not in ("solved", "shown")
        if is_playing or not is_settled(self.attempt.sitting.steps):
            return first, second, onward
        share = Button("result", daily.SHARE_RESULT, self._share, look="primary", size=NOTE)
        return second if second.enabled else first, share, replace(onward, look="quiet")

    def _share(self) -> None:
        host, link = self.context.host, _link(_DAILY, Pool(self._day.board))
        host.share(daily.result(self._day, self.progress.training), host.link(link))


def _link(name: str, pool: Pool) -> str:
    return write_keys({"page": "puzzles", "puzzle": name, _BOARD: pool.board, _GRADE: pool.grade})
