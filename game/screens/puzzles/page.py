"""What every puzzle's page has: the board, the task, the verdict and the buttons."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from qubic.engine.coach.puzzle_task import Exercise
from qubic.engine.errors import QubicError
from qubic.engine.rules.board import Line
from qubic.game.context import Context
from qubic.game.host import Event, Key, State
from qubic.game.model.progress import Progress, Sitting
from qubic.game.screen import Display
from qubic.game.screens.parts.board_area import BoardArea
from qubic.game.screens.parts.board_page import BoardPage, Panel
from qubic.game.screens.puzzles.attempt import Attempt
from qubic.game.text import common, puzzles
from qubic.game.ui.controls import Button, icon_button
from qubic.game.ui.layout import Centre, Column, FirstFit, Grow, Node, Row, evenly
from qubic.game.ui.style import BODY, GAP, LEAD, NOTE, ROOM, SMALL, TIGHT, TITLE, WIDE
from qubic.game.ui.widgets import Behind, Divider, Piece, Said, Text, Tone
from qubic.game.view import Mark

_STATES: dict[str, State] = {"solving": "playing", "waiting": "thinking"}
_STEP_KEYS = {",": -1, ".": 1}
_TONES: dict[str, Tone] = {"failed": "error", "broken": "error", "solved": "x", "waiting": "muted"}


class PuzzlePage(BoardPage):
    DOCK = 3
    title: str

    def __init__(
        self,
        context: Context,
        exercise: Exercise,
        progress: Progress,
        sitting: Sitting,
        explain: Callable[[int], str] | None = None,
    ) -> None:
        super().__init__(context)
        self.progress = progress
        self.attempt = Attempt(context, exercise, sitting, explain)
        self.area = BoardArea(context, exercise.start, self._play)

    def about(self) -> str:
        """The small print under the task."""
        raise NotImplementedError

    def go_on(self) -> None:
        """To the next puzzle."""
        raise NotImplementedError

    def definition(self) -> str:
        return puzzles.definition(self.attempt.exercise)

    def standing(self) -> Node | None:
        """How the player is doing, in a row or two. It is shown where there is room."""
        return None

    def shortcuts(self) -> Node | None:
        """What a wide page has at hand, and others under More."""
        return None

    def enter(self) -> None:
        self.progress.refresh()
        self.attempt.resume()
        self.context.host.announce(puzzles.opening(self.attempt.exercise, self.definition()))

    def catch_up(self) -> None:
        self.progress.refresh()

    def tick(self) -> None:
        self.attempt.tick()

    def idle_for(self) -> float | None:
        return self.attempt.idle_for()

    def handle(self, event: Event) -> bool:
        if super().handle(event):
            return True
        if isinstance(event, Key) and event.name.lower() == "n" and not event.control:
            if not self.context.embedded:
                self.go_on()
            return True
        if isinstance(event, Key) and event.name in _STEP_KEYS and not event.control:
            self.attempt.step(_STEP_KEYS[event.name])
            return True
        return False

    def _play(self, cell: int) -> None:
        if self.attempt.phase == "solving":
            try:
                self.attempt.play(cell)
            except QubicError as error:
                self.context.warn(str(error))
            else:
                self.sheet = None  # It would hide the verdict.
        elif self.attempt.phase in ("failed", "shown"):
            self.context.notify(puzzles.TRY_AGAIN_FIRST)

    def drawing(self) -> tuple[tuple[Mark, ...], tuple[Line, ...]]:
        walk, clue = self.attempt.walk, self.attempt.clue
        return walk.marks, (clue,) if clue else walk.lines

    def display(self) -> Display:
        attempt, (marks, lines) = self.attempt, self.drawing()
        playable = attempt.phase == "solving"
        board = self.area.show(attempt.walk.position, playable=playable, marks=marks, lines=lines)
        panel = Panel(self.message(), self._actions(), self._summary(), self._details())
        return self.board_display(self.title, board, panel, _STATES.get(attempt.phase, "over"))

    def _summary(self) -> Node:
        attempt, wide = self.attempt, self.wide
        about = Text(self.about(), NOTE if wide else SMALL, "muted", id="about")
        piece = Piece(attempt.start.board, attempt.side, TITLE + GAP if wide else WIDE)

        def row(size: float) -> Node:
            task = Text(puzzles.task(attempt.exercise), size, id="task", bold=True)
            lines = Centre(Column(task, about, gap=0), height=None)
            return Row(piece, Grow(lines), gap=ROOM if wide else GAP)

        return row(LEAD) if wide else FirstFit(row(BODY), row(NOTE))

    def _details(self) -> Node:
        if self.wide:
            return Column(Divider(), Text(self.definition(), BODY, id="definition"), gap=ROOM)
        return Centre(Text(self.definition(), BODY, id="definition", align="centre"), height=None)

    def message(self) -> Node:
        """Upright, a verdict takes the definition's place."""
        attempt = self.attempt
        told = attempt.walk.caption or attempt.message
        verdict = self.say("verdict", told, _TONES.get(attempt.phase, "text"))
        if attempt.walk.has_steps:
            verdict = self._with_steps(verdict)
        if not self.upright:
            return verdict
        if attempt.message:
            return Behind(Said("definition", self.definition()), verdict)
        return self.say("definition", self.definition())

    def _with_steps(self, verdict: Node) -> Node:
        walk, step = self.attempt.walk, self.attempt.step
        back = icon_button(
            "step:back", puzzles.STEP_BACK, "back", partial(step, -1), ",", walk.at > 0
        )
        more = walk.at < len(walk.moves)
        on = icon_button("step:on", puzzles.STEP_ON, "forward", partial(step, 1), ".", more)
        back, on = replace(back, look="plain"), replace(on, look="plain")
        if self.upright:
            return Row(Centre(back, None, None), Grow(verdict), Centre(on, None, None), gap=TIGHT)
        return Column(Grow(verdict), evenly([back, on], TIGHT), gap=TIGHT)

    def _actions(self) -> Node:
        more = replace(self.more_button(), icon="")
        first, second, onward = self.buttons()
        bar = evenly([Grow(first, 1.3), second, self.way_out(onward), more], TIGHT)
        if not self.wide or self.context.embedded:
            return bar
        return Column(bar, Divider(), self.standing(), self.shortcuts())

    def buttons(self) -> tuple[Button, Button, Button]:
        attempt, phase = self.attempt, self.attempt.phase
        first = Button(
            "retry",
            puzzles.START_OVER if attempt.under_way else common.TRY_AGAIN,
            attempt.retry,
            look="primary" if phase == "failed" else "quiet",
            enabled=attempt.can_retry,
        )
        if attempt.position is attempt.start and phase in _STATES:
            first = Button("retry", puzzles.HINT, attempt.hint, look="quiet")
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
            self.go_on,
            look="primary" if phase in ("solved", "shown") else "quiet",
            hint=common.key("N"),
        )
        return first, reveal, onward
