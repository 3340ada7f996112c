"""The puzzles page."""

import time
from dataclasses import replace
from functools import partial

from qubic.engine.coach.puzzles import Puzzle, daily_puzzle, find_puzzle
from qubic.engine.errors import QubicError
from qubic.game.context import Context
from qubic.game.host import Event, Key, State
from qubic.game.model.link import read_keys, write_keys
from qubic.game.model.progress import Progress
from qubic.game.screen import Display, Screen
from qubic.game.screens.parts.board_area import BoardArea
from qubic.game.screens.parts.board_page import MORE, BoardPage, Panel
from qubic.game.screens.puzzles.attempt import Attempt
from qubic.game.screens.puzzles.meter import Meter
from qubic.game.screens.puzzles.pool import Pool
from qubic.game.text import common, puzzles
from qubic.game.ui.controls import Button, choices, tool
from qubic.game.ui.layout import Centre, Column, FirstFit, Grow, Node, Row, Tiles, evenly
from qubic.game.ui.style import BODY, GAP, LEAD, NOTE, ROOM, SMALL, TIGHT, TITLE, WIDE
from qubic.game.ui.widgets import Behind, Divider, Piece, Said, Text, Tone
from qubic.game.view.scene import numbered_ghosts

_DAILY = "daily"
_BOARD, _GRADE = "board", "grade"
_STATES: dict[str, State] = {"solving": "playing", "waiting": "thinking"}
_TONES: dict[str, Tone] = {"failed": "error", "broken": "error", "solved": "x", "waiting": "muted"}


def open_page(context: Context, fragment: str) -> Screen:
    keys = read_keys(fragment, frozenset({"puzzle", _BOARD, _GRADE}))
    name, progress = keys.get("puzzle", ""), Progress(context.store)
    pool = Pool(keys.get(_BOARD, "").lower(), keys.get(_GRADE, "").lower())
    pool = pool if pool.puzzles else Pool()
    if name.lower() == _DAILY:
        return PuzzlesScreen(context, _todays_puzzle(), pool, progress, daily=True)
    puzzle = find_puzzle(name) if name else pool.following(None, progress.solved)
    return PuzzlesScreen(context, puzzle, pool, progress)


def _todays_puzzle() -> Puzzle:
    """It changes at the device's midnight."""
    return daily_puzzle(int(time.time() + time.localtime().tm_gmtoff) // 86_400)


class PuzzlesScreen(BoardPage):
    """One puzzle. Next draws another from `pool`."""

    def __init__(
        self, context: Context, puzzle: Puzzle, pool: Pool, progress: Progress, daily: bool = False
    ) -> None:
        super().__init__(context)
        self._puzzle, self._pool, self._progress, self._daily = puzzle, pool, progress, daily
        self._attempt = Attempt(context, puzzle, progress)
        self.area = BoardArea(context, self._attempt.start, self._play)

    def link(self) -> str:
        name, pool = _DAILY if self._daily else self._puzzle.id, self._pool
        return write_keys(
            {"page": "puzzles", "puzzle": name, _BOARD: pool.board, _GRADE: pool.grade}
        )

    def enter(self) -> None:
        self._attempt.begin()

    def tick(self) -> None:
        self._attempt.tick()

    def idle_for(self) -> float | None:
        return self._attempt.idle_for()

    def handle(self, event: Event) -> bool:
        if super().handle(event):
            return True
        if isinstance(event, Key) and event.name.lower() == "n" and not event.control:
            self._next()
            return True
        return False

    def _open(self, puzzle: Puzzle, daily: bool = False) -> None:
        if self.sheet:
            self.open_sheet(None)
        self.context.become(PuzzlesScreen(self.context, puzzle, self._pool, self._progress, daily))

    def _next(self) -> None:
        self._progress.refresh()
        self._open(self._pool.following(self._puzzle, self._progress.solved))

    def _choose(self, kind: str, name: str) -> None:
        pool = replace(self._pool, **{kind: name})
        if not pool.puzzles:
            self.context.warn(puzzles.NONE_OF_THAT_GRADE)
            return
        self._pool = pool
        self.open_sheet(None)
        if self._puzzle not in pool.puzzles:
            self._next()

    def _play(self, cell: int) -> None:
        if self._attempt.phase == "solving":
            try:
                self._attempt.play(cell)
            except QubicError as error:
                self.context.warn(str(error))
            else:
                self.sheet = None  # It would hide the verdict.
        elif self._attempt.phase in ("failed", "shown"):
            self.context.notify(puzzles.TRY_AGAIN_FIRST)

    def display(self) -> Display:
        attempt = self._attempt
        position, ending = attempt.position, attempt.ending
        marks = numbered_ghosts(position.to_move, ending.moves[len(position.moves) :])
        lines = ending.winning_lines if marks else ()
        playable = attempt.phase == "solving"
        board = self.area.show(position, playable=playable, marks=marks, lines=lines)
        panel = Panel(self._message(), self._actions(), self._summary(), self._details())
        title = puzzles.DAILY if self._daily else puzzles.TITLE
        return self.board_display(title, board, panel, _STATES.get(attempt.phase, "over"))

    def _summary(self) -> Node:
        attempt, puzzle, wide = self._attempt, self._puzzle, self.wide
        solved = puzzle.id in self._progress.solved
        facts = puzzles.about(puzzle, solved, self._daily and not wide)
        about = Text(facts, NOTE if wide else SMALL, "muted", id="about")
        piece = Piece(attempt.start.board, attempt.side, TITLE + GAP if wide else WIDE)

        def row(size: float) -> Node:
            task = Text(puzzles.task(puzzle, attempt.side), size, id="task", bold=True)
            lines = Centre(Column(task, about, gap=0), height=None)
            return Row(piece, Grow(lines), gap=ROOM if wide else GAP)

        return row(LEAD) if wide else FirstFit(row(BODY), row(NOTE))

    @property
    def _definition(self) -> str:
        return puzzles.definition(self._puzzle, self._attempt.start)

    def _details(self) -> Node:
        if self.wide:
            return Column(Divider(), Text(self._definition, BODY, id="definition"), gap=ROOM)
        return Centre(Text(self._definition, BODY, id="definition", align="centre"), height=None)

    def _pickers(self) -> Node:
        pool = self._pool
        boards = self._picker(_BOARD, puzzles.chosen_board(pool.board))
        grades = self._picker(_GRADE, puzzles.chosen_grade(pool.grade))
        pickers = (
            replace(boards, text=puzzles.BOARD_TITLES[pool.board]),
            replace(grades, text=puzzles.GRADE_TITLES[pool.grade]),
        )
        return evenly(pickers)

    def _picker(self, kind: str, label: str) -> Button:
        return Button(f"pick:{kind}", label, partial(self.open_sheet, kind), size=NOTE)

    def _tally(self) -> Node:
        pool = self._pool.puzzles
        solved = sum(one.id in self._progress.solved for one in pool)
        count = Text(puzzles.progress(solved, len(pool)), NOTE, "muted", id="progress")
        return Row(count, Grow(Centre(Meter(solved / len(pool)), height=None)), gap=ROOM)

    def _message(self) -> Node:
        """Upright, a verdict takes the definition's place."""
        attempt = self._attempt
        verdict = self.say("verdict", attempt.message, _TONES.get(attempt.phase, "text"))
        if not self.upright:
            return verdict
        if attempt.message:
            return Behind(Said("definition", self._definition), verdict)
        return self.say("definition", self._definition)

    def _actions(self) -> Node:
        attempt, phase = self._attempt, self._attempt.phase
        retry = Button(
            "retry",
            puzzles.START_OVER if attempt.under_way else common.TRY_AGAIN,
            attempt.retry,
            look="primary" if phase == "failed" else "quiet",
            enabled=attempt.can_retry,
        )
        reveal = Button(
            "reveal",
            puzzles.SHOW_ANSWER,
            attempt.reveal,
            text=puzzles.ANSWER,
            look="quiet",
            enabled=phase in ("solving", "failed"),
        )
        onward = Button(
            "next",
            puzzles.NEXT,
            self._next,
            look="primary" if phase in ("solved", "shown") else "quiet",
            hint=common.key("N"),
        )
        more = replace(self.more_button(), icon="")
        bar = evenly([Grow(retry, 1.3), reveal, onward, more], TIGHT)
        return Column(bar, Divider(), self._tally(), self._pickers()) if self.wide else bar

    def sheet_content(self, name: str) -> Node:
        if name == MORE:
            return self._more()
        if name == _BOARD:
            return self._chooser(name, puzzles.BOARD, puzzles.BOARD_TITLES, self._pool.board)
        if name == _GRADE:
            return self._chooser(name, puzzles.GRADE, puzzles.GRADE_TITLES, self._pool.grade)
        return super().sheet_content(name)

    def _more(self) -> Node:
        link = write_keys({"page": "puzzles", "puzzle": self._puzzle.id})
        todays = tool("daily", puzzles.TODAYS, "puzzle", lambda: self._open(_todays_puzzle(), True))
        tools = [
            replace(todays, text=puzzles.TODAY),
            tool("share", common.SHARE, "share", partial(self.context.share, link)),
            self.view_tool(),
        ]
        if self.wide:
            return self.toolbox([self.update_tool(), *tools])
        board = tool(_BOARD, puzzles.BOARD, "flat", partial(self.open_sheet, _BOARD))
        grade = tool(_GRADE, puzzles.GRADE, "options", partial(self.open_sheet, _GRADE))
        update = self.update_tool()
        foot = Row(Grow(self._tally()), update, self.close_button(), gap=ROOM)
        return Column(evenly([board, grade, *tools], TIGHT), foot, gap=TIGHT)

    def _chooser(self, kind: str, group: str, titles: dict[str, str], chosen: str) -> Node:
        options = choices(kind, group, titles, chosen, partial(self._choose, kind), NOTE)
        return Tiles([*options, self.close_button()], 3, TIGHT)
