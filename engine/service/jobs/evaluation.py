"""A typed evaluation at work: beside one of ours, in a match against it, or choosing a move."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Any

from qubic.engine.agents.match import Tally, fixtures, play_out
from qubic.engine.budget import NO_LIMITS, OutOfBudget
from qubic.engine.lab.game import LabGame
from qubic.engine.lab.method import Method
from qubic.engine.lab.run import Run, run
from qubic.engine.rules.position import Position
from qubic.engine.service.call import Call, Job
from qubic.engine.student.checks import CheckedGame, Guess
from qubic.engine.student.pasted import mended
from qubic.engine.student.typed import Fault, Faulted, Printout, TypedEvaluation, check_length

OPENING_MOVES = 2

_LINES_TOLD_AT_ONCE = 20


@dataclass(frozen=True)
class Opinion:
    """One evaluation's view of a position, for the side to move."""

    guess: float
    search: Run


@dataclass(frozen=True)
class Findings:
    """All that is known so far. It is both the news and the reply."""

    mended: str | None = None
    """The code that was run, if it is not quite what was sent."""
    printed: str = ""
    printed_more: bool = False
    fault: Fault | None = None
    theirs: Opinion | None = None
    ours: Opinion | None = None
    tally: Tally | None = None
    reached: Position | None = None
    """Where a match has got to, or what the chosen move leads to."""


class _Bench:
    """Searches, and keeps the caller up with the findings."""

    def __init__(self, call: Call[Findings], method: Method) -> None:
        self.printout = Printout(self._tell_of_line)
        self._call, self._method, self._found = call, method, Findings()

    def _tell_of_line(self) -> None:
        """The code may hang after any line, but a message for every one would flood the page."""
        if self.printout.cut or self.printout.text.count("\n") <= _LINES_TOLD_AT_ONCE:
            self._call.tell(self.findings())

    def findings(self) -> Findings:
        return replace(self._found, printed=self.printout.text, printed_more=self.printout.cut)

    def note(self, **found: Any) -> None:
        self._found = replace(self._found, **found)

    def search(self, position: Position, guess: Guess | None) -> Run:
        """With `guess`, or else with the method's own evaluation."""
        game = CheckedGame(position, self._method, guess) if guess else None
        found = run(position, self._method, self._call.budget(NO_LIMITS, self.findings), game=game)
        if not found.finished:
            raise OutOfBudget
        return found

    def move(self, position: Position, guess: Guess | None) -> int:
        move = self.search(position, guess).move
        assert move is not None
        self.note(reached=position.play(move))
        return move


@dataclass(frozen=True)
class Trial(Job[Findings, Findings]):
    """Both evaluations search by `method`, which names ours."""

    UNTRUSTED = True

    code: str
    position: Position
    method: Method

    @abstractmethod
    def _use(self, guess: Guess, bench: _Bench) -> None: ...

    def serve(self, call: Call[Findings]) -> Findings:
        check_length(self.code)
        bench = _Bench(call, self.method)
        call.tell(bench.findings())  # A host counts silence from here.
        if (code := mended(self.code)) != self.code:
            bench.note(mended=code)
        try:
            with bench.printout.as_console():
                self._use(TypedEvaluation(code), bench)
        except Faulted as error:
            bench.note(fault=error.fault)
        return bench.findings()


@dataclass(frozen=True)
class TryOnPosition(Trial):
    """The game must not be over."""

    def _use(self, guess: Guess, bench: _Bench) -> None:
        position = self.position
        bench.note(theirs=Opinion(guess(position), bench.search(position, guess)))
        ours = LabGame(position, self.method).value()
        bench.note(ours=Opinion(ours, bench.search(position, None)))


@dataclass(frozen=True)
class TryMove(Trial):
    """The game must not be over."""

    def _use(self, guess: Guess, bench: _Bench) -> None:
        bench.move(self.position, guess)


@dataclass(frozen=True)
class TryInMatch(Trial):
    """On the position's board, from random openings, each of which is played from both sides."""

    games: int
    seed: int

    def _use(self, guess: Guess, bench: _Bench) -> None:
        tally = Tally()
        for fixture in fixtures(self.position.board, self.games, OPENING_MOVES, self.seed):
            end = play_out(
                fixture, lambda at: bench.move(at, guess), lambda at: bench.move(at, None)
            )
            tally = tally.after(fixture, end)
            bench.note(tally=tally)
