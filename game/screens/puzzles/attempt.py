"""One try at a puzzle: the moves so far, and the engine's verdicts."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from qubic.engine.coach.puzzles import WIN, Puzzle
from qubic.engine.rules.position import Position
from qubic.engine.service.jobs.puzzle import Judged, JudgePuzzle
from qubic.game.context import Context
from qubic.game.model.progress import Progress
from qubic.game.text import common, puzzles, words

Phase = Literal["solving", "waiting", "solved", "failed", "shown", "broken"]

_PAUSE = 0.45
"""Seconds for which the solver's move stands alone, so that the reply is seen to follow it."""


class Attempt:
    def __init__(self, context: Context, puzzle: Puzzle, progress: Progress) -> None:
        self.puzzle = puzzle
        self.start = self.position = puzzle.position()
        self.side = self.start.to_move
        self.phase: Phase = "solving"
        self.message = ""
        self.ending = self.start
        """Where the line that is drawn over `position` leads; `position` itself if none is."""
        self._context = context
        self._progress = progress
        self._step = self.start
        """The last position reached by right moves."""
        self._answer_seen = False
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

    def begin(self) -> None:
        """Pick up at the last right move. A puzzle from outside the collection is proved first."""
        if self.phase == "waiting":
            self._show("solving", self._step, "")
        if not self.puzzle.grade and self.phase == "solving":
            self._ask(None, lambda _: self._show("solving", self._step, ""))
        self._context.host.announce(puzzles.opening(self.puzzle, self.start))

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

    def reveal(self) -> None:
        self._answer_seen = True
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
    def _left(self) -> int:
        return self.puzzle.length - (len(self._step.moves) - len(self.start.moves)) // 2

    def _with_moves_left(self, news: str) -> str:
        left = puzzles.moves_left(self._left) if self.puzzle.kind == WIN else ""
        return common.sentences(news, left)

    def _ask(self, move: int | None, then: Callable[[Judged], None]) -> None:
        def heard(judged: Judged) -> None:
            self._reply = partial(then, judged)

        def failed(why: str) -> None:
            self._reply = partial(self._show, "broken", self._step, why)

        self.phase, self.message, self._reply = "waiting", puzzles.CHECKING, None
        self._due = self._context.host.now() + (0 if move is None else _PAUSE)
        job = JudgePuzzle(self._step, self.puzzle.kind, self._left, move)
        self._context.engine.ask(job, heard, on_error=failed)

    def _judged(self, judged: Judged) -> None:
        (self._accept if judged.correct else self._refute)(judged.line)

    def _revealed(self, judged: Judged) -> None:
        self._show("shown", self._step, puzzles.answer(self.start.board, judged.line), judged.line)

    def _accept(self, line: Sequence[int]) -> None:
        other = self.side.other
        if line:
            self._step = _after(self.position, line)
            self._context.sound(f"place_{other.name.lower()}")
            told = puzzles.right(self.start.board, other, line[0])
            self._show("solving", self._step, self._with_moves_left(told))
            return
        if self.puzzle.kind == WIN:
            reason = words.result_reason(self.position)
        else:
            reason = puzzles.defended(other, self.puzzle.length)
        if not self._answer_seen:
            self._progress.add(self.puzzle.id)
        self._context.sound("win")
        self._show("solved", self.position, puzzles.solved(reason, not self._answer_seen))

    def _refute(self, line: Sequence[int]) -> None:
        board, other = self.start.board, self.side.other
        if _after(self.position, line).winner is not None:
            reason = puzzles.loses(board, other, line)
        elif line and self._left > 1:
            reason = puzzles.escapes(board, other, line[0], self._left - 1)
        else:
            reason = puzzles.NO_LINE
        self._context.sound("error")
        self._show("failed", self.position, puzzles.wrong(reason), line)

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
