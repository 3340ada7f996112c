"""The puzzles that have been tried on this device, and what each try changes."""

from collections.abc import Callable, Iterable

from qubic.engine.coach.puzzles import GRADES
from qubic.game.model.daily import Daily
from qubic.game.model.store import Record, Store, field
from qubic.game.model.training import KEY, WAIT, Step, Training, is_settled, load_training

_SOLVED_KEY = "puzzles"


def read_solved(record: Record) -> frozenset[str]:
    ids = field(record, "solved", list)
    if not all(isinstance(each, str) for each in ids):
        raise TypeError("a puzzle's id is not text")
    return frozenset(ids)


class Progress:
    """Every change starts from what is stored, so tabs keep each other's."""

    def __init__(self, store: Store) -> None:
        self.solved: set[str] = set()
        """It only grows, and keeps the ids of puzzles that have left the collection."""
        self.training = Training()
        self._store = store
        self._unsaved = False
        self.refresh()

    def refresh(self) -> None:
        """Take in what other tabs have done."""
        self.solved |= self._store.read(_SOLVED_KEY, read_solved) or set()
        if stored := load_training(self._store):
            self.training = self.training.joined(stored) if self._unsaved else stored

    def add(self, *puzzle_ids: str) -> None:
        self.refresh()
        self.solved.update(puzzle_ids)
        self._store.write(_SOLVED_KEY, {"solved": sorted(self.solved)})

    def train(self, change: Callable[[Training], Training]) -> None:
        self.refresh()
        if (changed := change(self.training)) != self.training:
            self.training = changed
            self._unsaved = not self._store.write(KEY, changed.to_record())

    def leave(self, name: str) -> None:
        """Go on from a puzzle, which brings the other failed ones nearer."""
        self.train(lambda training: training.after_leaving(name))

    def restore(self, solved: Iterable[str], training: Training) -> None:
        self.add(*solved)
        self.train(lambda own: own.joined(training))


class Sitting:
    """The visits to a puzzle until it is solved cleanly or returns: a reload is no fresh start.

    All visits to a day's are one.
    """

    def __init__(
        self, progress: Progress, name: str, grade: str = "", daily: Daily | None = None
    ) -> None:
        self._progress, self._name, self._grade, self._daily = progress, name, grade, daily
        self._steps = ""

    @property
    def steps(self) -> str:
        training = self._progress.training
        if self._daily:
            return training.days.get(self._daily.key, "")
        return training.sittings.get(self._name, self._steps)

    def note(self, step: Step) -> None:
        """Nothing counts once it is solved, or the answer has been seen."""
        self._progress.refresh()
        if is_settled(self.steps) or (step is Step.HINT and step in self.steps):
            return
        self._steps = self.steps + step
        if step is Step.SOLVED:
            self._progress.add(self._name)
        self._progress.train(self._changed)

    def _changed(self, training: Training) -> Training:
        steps, level, failed = self._steps, training.level, dict(training.failed)
        grade = GRADES.index(self._grade) if self._grade else None
        if Step.WRONG in steps or Step.ANSWER in steps:
            failed[self._name] = WAIT
            level = level if grade is None else min(level, max(0, grade - 1))
        elif Step.SOLVED in steps:
            failed.pop(self._name, None)
            if grade is not None:
                level = min(max(level, grade + (Step.HINT not in steps)), len(GRADES) - 1)
        days = {**training.days, self._daily.key: steps} if self._daily else training.days
        changed = Training(level, failed, days, {**training.sittings, self._name: steps})
        is_learnt = Step.SOLVED in steps and self._name not in failed
        return changed.afresh(self._name) if is_learnt else changed
