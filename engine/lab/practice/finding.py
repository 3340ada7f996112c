"""What marking finds: a question that was answered wrongly, or is still to be answered."""

from dataclasses import dataclass
from enum import Enum, auto

from qubic.engine.lab.practice.work import Stop, Work
from qubic.engine.lab.tree.numbers import Path
from qubic.engine.lab.tree.story import Step


class Slip(Enum):
    """What the student seems to have done. They are grouped by the question that was asked."""

    # What comes down?
    NOT_THE_START = auto()
    STARTED_AFRESH = auto()
    TOO_SOON = auto()
    """Took in a child before it had come back."""
    PASSED_UP = auto()
    """Changed the side of the window that is the other player's."""
    NOT_INHERITED = auto()

    # What is it now?
    NOT_UPDATED = auto()
    LOOSENED = auto()
    NOT_RETURNED = auto()
    AS_IT_ARRIVED = auto()
    """Left the window as it came down, which is what some courses ask for."""

    # Searched, or cut off?
    CUT_FIRST_CHILD = auto()
    CUT_EARLY = auto()
    MISSED_CUT = auto()

    # What does it return?
    WRONG_SIDE = auto()
    """Took the least at MAX, or the greatest at MIN."""
    USED_PRUNED = auto()
    NOT_THE_BEST = auto()


@dataclass(frozen=True)
class Finding:
    """A stop at which the work is not yet the search's. With no `slip`, it is only unfinished."""

    stop: Stop
    step: Step
    """The search at that moment. For a cut, it is at the parent of the branch in question."""
    slip: Slip | None = None
    wrote: float | None = None
    before: float | None = None
    """At an update, the bound until then."""
    source: Path = ()
    """The node above that set the bound which is asked for, or which cuts."""
    omitted: bool = False
    """Whether the slip is only something left out, which the student may yet come back to."""

    @property
    def right(self) -> float | None:
        step = self.step
        return {"alpha": step.alpha, "beta": step.beta, "value": step.best}.get(self.stop.slot)

    @property
    def prunes(self) -> bool:
        return self.step.alpha >= self.step.beta

    def mended(self, work: Work) -> Work:
        if self.stop.slot != "cut":
            return work.write(self.stop, self.right)
        return (work.cut if self.prunes else work.search)(self.stop.path)
