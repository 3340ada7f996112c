"""One try at a puzzle: the moves so far, and the engine's verdicts."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from qubic.engine.coach.puzzle_clue import telling_line
from qubic.engine.coach.puzzle_task import WIN, Exercise
from qubic.engine.rules.board import Line
from qubic.engine.rules.position import Position
from qubic.engine.service.jobs.puzzle import Judged, JudgePuzzle
from qubic.game.context import Context
from qubic.game.model.progress import Sitting
from qubic.game.model.training import Step
from qubic.game.screens.puzzles.walk import Walk
from qubic.game.text import common, puzzles

Phase = Literal["solving", "waiting", "solved", "failed", "shown", "broken"]

_PAUSE = 0.45
"""Seconds for which the solver's move stands alone, so that the reply is seen to follow it."""


class Attempt:
    def __init__(
        self,
        context: Context,
        exercise: Exercise,
        sitting: Sitting,
        explain: Callable[[int], str] | None = None,
    ) -> None:
        """`explain` gives the closing words, from the answer's first move, in place of a theme."""
        self.exercise, self.sitting = exercise, sitting
        self.start = self.position = exercise.start
        self.side = self.start.to_move
        self.phase: Phase = "solving"
        self.message = ""
        self.walk = Walk(self.start)
        """The answer or the refutation that follows `position`, if one is shown."""
        self.clue: Line = ()
        """The line that the second hint draws."""
        self._context, self._explain = context, explain
        self._has_idea = False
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

    @property
    def answer(self) -> int | None:
        """The first move of the solution, once that has been played or shown."""
        if self.phase not in ("solved", "shown"):
            return None
        return (*self.position.moves, *self.walk.moves)[len(self.start.moves)]

    def resume(self) -> None:
        """Pick up at the last right move."""
        if self.phase == "waiting":
            self._show("solving", self._step, "")

    def prove(self, if_shorter: Callable[[int], None]) -> None:
        """Check that it is a puzzle at all. `if_shorter` is given the length of a faster win."""

        def proved(judged: Judged) -> None:
            self._show("solving", self._step, "")
            length = (len(judged.line) + 1) // 2
            if self.exercise.kind == WIN and length < self._left:
                if_shorter(length)

        if self.phase == "solving":
            self._ask(None, proved)

    def give_up(self, why: str) -> None:
        """It is no puzzle."""
        self._show("broken", self._step, why)

    def play(self, cell: int) -> None:
        """Raises `IllegalMoveError`, with the reason, and then changes nothing."""
        self._put(self._step.play(cell))
        self._context.sound(f"place_{self.side.name.lower()}")
        self._ask(cell, self._judged)

    def retry(self) -> None:
        """Take back a wrong move, or otherwise start over."""
        self._context.engine.cancel()
        if self.phase != "failed":
            self._step = self.start
        self._show("solving", self._step, self._with_moves_left(puzzles.YOUR_MOVE))

    def hint(self) -> None:
        """Name the theme, which is otherwise kept for the end; after that, draw a line."""
        if self.phase == "solving":
            self._ask(None, self._hinted)

    def reveal(self) -> None:
        self._put(self._step)
        self._ask(None, self._revealed)

    def step(self, by: int) -> None:
        """Through the answer or the refutation."""
        if self.walk.has_steps:
            self.walk = self.walk.stepped(by)
            self._context.host.announce(self.walk.caption or self.message)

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
            self._reply = partial(self.give_up, why)

        self.phase, self.message, self._reply = "waiting", puzzles.CHECKING, None
        self._due = self._context.host.now() + (0 if move is None else _PAUSE)
        job = JudgePuzzle(self.exercise, self._played, move)
        self._context.engine.ask(job, heard, on_error=failed)

    def _judged(self, judged: Judged) -> None:
        if not judged.correct:
            self._refute(judged)
        elif judged.line:
            self._go_on(judged.line[0])
        else:
            reason = self._explained() or puzzles.why_solved(
                self.exercise, self.position, judged.point
            )
            told = puzzles.solved(reason, counts=Step.ANSWER not in self.sitting.steps)
            self._context.sound("win")
            self._show("solved", self.position, told)
            self.sitting.note(Step.SOLVED)

    def _hinted(self, judged: Judged) -> None:
        if self._has_idea:
            clue = telling_line(self._step, judged.line[0], attacks=self.exercise.kind == WIN)
            self._show("solving", self._step, puzzles.where(self.start.board, clue))
            self.clue = clue
        else:
            self._show("solving", self._step, puzzles.hint(self.exercise, judged.point))
        self._has_idea = True
        self.sitting.note(Step.HINT)

    def _revealed(self, judged: Judged) -> None:
        moral = self._explained(judged.line) or puzzles.moral(self.exercise, judged.point)
        told = common.sentences(puzzles.answer(self._step, judged.line), moral)
        self._show("shown", self._step, told, judged.line)
        self.sitting.note(Step.ANSWER)

    def _explained(self, rest: Sequence[int] = ()) -> str:
        first = (*self.position.moves, *rest)[len(self.start.moves)]
        return self._explain(first) if self._explain else ""

    def _go_on(self, reply: int) -> None:
        told = puzzles.right(self.exercise, self.position, reply)
        self._step = self.position.play(reply)
        self._context.sound(f"place_{self.side.other.name.lower()}")
        self._show("solving", self._step, self._with_moves_left(told))

    def _refute(self, judged: Judged) -> None:
        line = judged.line
        if judged.loses_in:
            told = puzzles.loses(self.position, line, judged.loses_in)
        else:
            told = puzzles.falls_short(self.exercise, self.position, line, self._left - 1)
        self._context.sound("error")
        self._show("failed", self.position, told, line)
        self.sitting.note(Step.WRONG)

    def _show(
        self, phase: Phase, position: Position, message: str, line: Sequence[int] = ()
    ) -> None:
        self.phase, self.message, self._reply = phase, message, None
        self._put(position, line)
        if message:
            self._context.host.announce(message)

    def _put(self, position: Position, line: Sequence[int] = ()) -> None:
        self.position, self.walk, self.clue = position, Walk(position, tuple(line)), ()
