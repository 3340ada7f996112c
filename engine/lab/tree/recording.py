"""The very search that `run` counts, recorded as a tree: all of it, or one node over again."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf

from qubic.engine.budget import Budget, OutOfBudget
from qubic.engine.lab.deepening import in_rounds
from qubic.engine.lab.game import LabGame
from qubic.engine.lab.method import Method
from qubic.engine.lab.tree.node import Node
from qubic.engine.lab.tree.numbers import Path
from qubic.engine.lab.tree.outline import kept_levels
from qubic.engine.lab.tree.techniques import TechniqueRecorder
from qubic.engine.lab.tree.transcript import Transcript
from qubic.engine.lab.zobrist import keyed
from qubic.engine.rules.position import Position
from qubic.engine.textbook import Outcome


def record(
    position: Position,
    method: Method,
    budget: Budget,
    table: Transcript | None,
    opened: frozenset[Path] = frozenset(),
    report: Callable[[Node], None] = lambda root: None,
) -> Node:
    """The root of the last round. A method that uses a table needs a new one, and closes it."""
    game = keyed(LabGame(position, method), position, method)
    opens = _opening(position, (), opened)
    roots: list[Node] = []

    def one_round(depth: float, favourite: int | None) -> Outcome:
        root = Node((), earlier=tuple(roots))
        root.number = root.total.nodes + 1
        root.round = len(roots) + 1 if "deepening" in method.techniques else 0
        roots.append(root)
        recorder = TechniqueRecorder(
            game, root, opens, budget, lambda: report(root), table, favourite
        )
        if (outcome := recorder.search(method.algorithm, depth)) is None:
            raise OutOfBudget
        return outcome

    with suppress(OutOfBudget):
        in_rounds(one_round, position, method)
    if table:
        table.close()
    return roots[-1]


def unfold(
    position: Position,
    method: Method,
    budget: Budget,
    table: Transcript | None,
    top: Node,
    line: Sequence[int],
    opened: frozenset[Path] = frozenset(),
) -> None:
    """Search `top` again, with the window that it had, and give it children.

    `line` leads to it, `method` has the depth of its round, and `table` is the whole search's.
    """
    game = keyed(LabGame(position, method), position, method)
    for move in line:
        game.play(move)
        position = position.play(move)
    opens = _opening(position, top.path, opened)
    recorder = TechniqueRecorder(game, top, opens, budget, lambda: None, table)
    recorder.search(method.algorithm, (method.depth or inf) - len(line))


def _opening(position: Position, top: Path, opened: frozenset[Path]) -> Callable[[Path], bool]:
    levels = len(top) + kept_levels(len(position.legal_moves()))
    return lambda path: len(path) < levels or path in opened
