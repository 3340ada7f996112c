"""One try at a puzzle: the moves so far, and the engine's verdicts."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from qubic.engine.coach.puzzle_task import WIN, Exercise
from qubic.engine.rules.position import Position
from qubic.engine.service.jobs.puzzle import Judged, JudgePuzzle
from qubic.game.context import Context
from qubic.game.model.progress import Sitting
from qubic.game.model.training import Step
from qubic.game.text import common, puzzles

Phase = Literal["solving", "waiting", "solved", "failed", "shown", "broken"]

_PAUSE = 0.45
"""Seconds for which the solver's move stands alone, so that the reply is seen to follow it."""


class Attempt:
    def __init__(self, context: Context, exercise: Exercise, sitting: Sitting) -> None:
        self.exercise, self.sitting = exercise, sitting
        self.start = self.position = exercise.start
        self.side = self.start.to_move
        self.phase: Phase = "solving"
        self.message = ""
        self.ending = self.start
        """Where the line that is drawn over `position` leads; `position` itself if none is."""
        self._context = context
        self._step = self.start
        """The last position reached by right moves."""
        self._reply: Callable[[], None] | None = None
        """What to do about the engine's answer, once the pause is over."""
        self._due = 0.0

    @property
    def can_retry(self) -> bool:
        return self.phase != "broken" and (self.phase, self.position) != ("solving", self.start)

    @property
    def under_way(self) -> bool:
        """Whether right moves have been made, and the next has yet to be judged."""
        return self.phase in ("solving", "waiting") and self._step != self.start

    def resume(self) -> None:
        """Pick up at the last right move."""
        if self.phase == "waiting":
            self._show("solving", self._step, "")

    def prove(self) -> None:
        """Check that it is a puzzle at all."""
        if self.phase == "solving":
            self._ask(None, lambda _: self._show("solving", self._step, ""))

    def play(self, cell: int) -> None:
        """Raises `IllegalMoveError`, with the reason, and then changes nothing."""
        self.position = self.ending = self._step.play(cell)
        self._context.sound(f"place_{self.side.name.lower()}")
        self._ask(cell, self._judged)

    def retry(self) -> None:
        """Take back a wrong move, or otherwise start over."""
        self._context.engine.cancel()
        if self.phase != "failed":
            self._step = self.start
        self._show("solving", self._step, self._with_moves_left(puzzles.YOUR_MOVE))

    def hint(self) -> None:
        """Name the theme, which is otherwise kept for the end."""
        self._ask(None, self._hinted)

    def reveal(self) -> None:
        self.position = self.ending = self._step
        self._ask(None, self._revealed)

    def idle_for(self) -> float | None:
        return None if self._reply is None else max(0, self._due - self._context.host.now())

    def tick(self) -> None:
        if self._reply is None or self.idle_for():
            return
        reply, self._reply = self._reply, None
        reply()

    @property
    def _played(self) -> tuple[int, ...]:
        return self._step.moves[len(self.start.moves) :]

    @property
    def _left(self) -> int:
        return self.exercise.length - len(self._played) // 2

    def _with_moves_left(self, news: str) -> str:
        left = puzzles.moves_left(self._left) if self.exercise.kind == WIN else ""
        return common.sentences(news, left)

    def _ask(self, move: int | None, then: Callable[[Judged], None]) -> None:
        def heard(judged: Judged) -> None:
            self._reply = partial(then, judged)

        def failed(why: str) -> None:
            self._reply = partial(self._show, "broken", self._step, why)

        self.phase, self.message, self._reply = "waiting", puzzles.CHECKING, None
        self._due = self._context.host.now() + (0 if move is None else _PAUSE)
        job = JudgePuzzle(self.exercise, self._played, move)
        self._context.engine.ask(job, heard, on_error=failed)

    def _judged(self, judged: Judged) -> None:
        if not judged.correct:
            self._refute(judged.line)
        elif judged.line:
            self._go_on(judged.line[0])
        else:
            counts = Step.ANSWER not in self.sitting.steps
            told = puzzles.solved(self.exercise, self.position, judged.point, counts)
            self._context.sound("win")
            self._show("solved", self.position, told)
            self.sitting.note(Step.SOLVED)

    def _hinted(self, judged: Judged) -> None:
        told = puzzles.hint(self.exercise, judged.point) if judged.point else puzzles.YOUR_MOVE
        self._show("solving", self._step, told)
        self.sitting.note(Step.HINT)

    def _revealed(self, judged: Judged) -> None:
        told = puzzles.answer(self._step, judged.line), puzzles.moral(self.exercise, judged.point)
        self._show("shown", self._step, common.sentences(*told), judged.line)
        self.sitting.note(Step.ANSWER)

    def _go_on(self, reply: int) -> None:
        told = puzzles.right(self.exercise, self.position, reply)
        self._step = self.position.play(reply)
        self._context.sound(f"place_{self.side.other.name.lower()}")
        self._show("solving", self._step, self._with_moves_left(told))

    def _refute(self, line: Sequence[int]) -> None:
        if _after(self.position, line).winner is not None:
            told = puzzles.loses(self.position, line)
        else:
            told = puzzles.falls_short(self.exercise, self.position, line, self._left - 1)
        self._context.sound("error")
        self._show("failed", self.position, told, line)
        self.sitting.note(Step.WRONG)

    def _show(
        self, phase: Phase, position: Position, message: str, line: Sequence[int] = ()
    ) -> None:
        self.phase, self.position, self.message, self._reply = phase, position, message, None
        self.ending = _after(position, line)
        if message:
            self._context.host.announce(message)


def _after(position: Position, line: Sequence[int]) -> Position:
    for cell in line:
        position = position.play(cell)
    return position
