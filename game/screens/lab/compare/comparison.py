"""The searches being compared on one position, and what they have found so far."""

from dataclasses import dataclass, replace
from functools import partial

from qubic.engine.budget import Limits
from qubic.engine.lab.conditions import conditions
from qubic.engine.lab.experiments.findings import Count
from qubic.engine.lab.method import TECHNIQUES, Method
from qubic.engine.lab.run import Run, estimate
from qubic.engine.lab.table import Cell, ResultTable
from qubic.engine.notation.moves import move_name
from qubic.engine.rules.position import Position
from qubic.engine.service.jobs.compare import Compare, Compared
from qubic.game.model.client import Client, Task
from qubic.game.screens.lab.quick import QUICK_NODES

_QUICK_CAP, _LONG_CAP = 1_500_000, 20_000_000
_MOST_RESULTS_KEPT = 200


@dataclass(frozen=True)
class Found:
    """A search's counts. Until it has `finished`, they are only lower bounds."""

    move: str | None
    value: float | None
    nodes: int
    cutoffs: int
    hits: int
    seconds: float
    finished: bool
    running: bool


@dataclass(frozen=True)
class Step:
    name: str
    """An algorithm, or the technique that this step adds."""
    found: Found | None


class Comparison:
    """Minimax, plain alpha-beta, and then alpha-beta with each chosen technique added in turn."""

    def __init__(self, engine: Client, position: Position, method: Method) -> None:
        self._engine = engine
        self._results: dict[tuple[Position, Method], Found] = {}
        self._task = Task()
        self.error = ""
        self.choose(position, method)

    def choose(self, position: Position, method: Method) -> None:
        self.stop()
        self.position, self.method = position, method
        plain = replace(method, algorithm="alphabeta", techniques=frozenset())
        self._methods = {"minimax": replace(plain, algorithm="minimax"), "alphabeta": plain}
        for name in (name for name in TECHNIQUES if name in method.techniques):
            plain = replace(plain, techniques=plain.techniques | {name})
            self._methods[name] = plain
        self.expected_nodes = estimate(position, self._methods["minimax"])
        self.cap = _QUICK_CAP if self.is_quick else _LONG_CAP
        for old in list(self._results)[:-_MOST_RESULTS_KEPT]:
            del self._results[old]

    @property
    def is_quick(self) -> bool:
        return self.expected_nodes <= QUICK_NODES

    @property
    def steps(self) -> list[Step]:
        return [Step(name, self._found_by(method)) for name, method in self._methods.items()]

    @property
    def finished(self) -> bool:
        return all(step.found and step.found.finished for step in self.steps)

    def run(self) -> None:
        """Only what has never run, if there is any, so a new switch repeats no long search."""
        minimax, *others = (step.found for step in self.steps)
        if minimax and None in others:
            self._ask([each for each in self._methods.values() if not self._found_by(each)])
        else:
            self.start(afresh=True)

    def start(self, afresh: bool = False) -> None:
        """Run the searches that have no result yet. Minimax goes last, since it is the slowest."""
        minimax, *others = self._methods.values()
        known = ((method, self._found_by(method)) for method in (*others, minimax))
        self._ask([method for method, found in known if afresh or not (found and found.finished)])

    def _found_by(self, method: Method) -> Found | None:
        return self._results.get((self.position, method))

    def _ask(self, wanted: list[Method]) -> None:
        for method in wanted:
            self._results.pop((self.position, method), None)
        if not wanted:
            return
        self.error = ""
        job = Compare(self.position, tuple(wanted), Limits(nodes=self.cap))
        hear = partial(self._hear, wanted)
        self._task = self._engine.ask(job, hear, hear, self._fail)

    @property
    def running(self) -> bool:
        return self._task.running

    def stop(self) -> None:
        self._task.cancel()
        self._results = {key: replace(each, running=False) for key, each in self._results.items()}

    def _hear(self, methods: list[Method], compared: Compared) -> None:
        runs = [*compared.ended, *filter(None, [compared.running])]
        for method, run in zip(methods, runs, strict=False):
            self._results[self.position, method] = self._found(run, run is compared.running)

    def _found(self, run: Run, running: bool) -> Found:
        move = None if run.move is None else move_name(self.position.board, run.move)
        counts = run.nodes, run.cutoffs, run.hits
        return Found(move, run.value, *counts, round(run.seconds, 4), run.finished, running)

    def _fail(self, why: str) -> None:
        self.error = why
        self.stop()

    def table(self) -> ResultTable:
        """A search that never ran has a row too, with no counts."""
        names = ("move", "value", "nodes", "cutoffs", "hits", "seconds", "finished")
        rows = []
        for method in self._methods.values():
            fields: dict[str, Cell] = {"finished": False}
            if found := self._found_by(method):
                fields = vars(found) | {"nodes": Count(found.nodes, found.finished).cell}
            used = " ".join(name for name in TECHNIQUES if name in method.techniques)
            own = {"algorithm": method.algorithm, "techniques": used}
            own_and_counts = own | {name: fields.get(name) for name in names}
            rows.append(own_and_counts | conditions(self.position, method) | own)
        return ResultTable.of(rows)
