"""The tree under study: its search in the worker, what is unfolded, and the step shown."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from qubic.engine.lab.estimate import estimate
from qubic.engine.lab.method import METHOD_KEYS, Method
from qubic.engine.lab.tree.node import Node
from qubic.engine.lab.tree.numbers import (
    Path,
    parse_numbers,
    seeded_numbers,
    swapped,
    write_numbers,
)
from qubic.engine.lab.tree.outline import MOST_TOGGLED, Outline
from qubic.engine.lab.tree.recorder import search_numbers
from qubic.engine.lab.tree.story import COUNTED, Kind
from qubic.engine.lab.tree.subject import DEFAULT_NODES, Subject, example_position
from qubic.engine.rules.position import Position
from qubic.engine.service.jobs.tree import RecordTree, UnfoldNode
from qubic.game.context import Context
from qubic.game.model.client import Task
from qubic.game.screens.lab.tree import bookmark
from qubic.game.screens.lab.tree.bookmark import Bookmark, whole
from qubic.game.screens.lab.tree.diagram import Diagram
from qubic.game.text import common, tree

KEYS = METHOD_KEYS | bookmark.KEYS | {"tree", "seed", "nodes"}
UNASKED_NODES = 100_000
"""The most that is searched without a press of Run."""


class Study:
    def __init__(
        self, context: Context, position: Position | None, keys: Mapping[str, str]
    ) -> None:
        self._context = context
        usual = {"score": "plain"} if position is None else _usual_keys(position)
        method = Method.from_keys(usual | dict(keys))
        numbers, seed = parse_numbers(keys["tree"]) if "tree" in keys else None, None
        if numbers is None and (seed := whole(keys, "seed", 0, 10**9)) is not None:
            numbers = seeded_numbers(seed)
        self.subject = Subject(position or example_position(), method, numbers, seed)
        self._place = Bookmark.from_keys(keys)
        self._cap = whole(keys, "nodes", 1, DEFAULT_NODES)
        self._task = Task()
        self._owed: int | None = None
        """The limit of the whole search that is running, or that `pause` broke off."""
        self._passing: set[Path] = set()
        """Unfolded only by `seek`, on its way."""
        self.expected = 0.0
        self._show(Node(()))

    def keys(self) -> dict[str, str]:
        subject = self.subject
        keys = subject.method.to_keys()
        if subject.numbers is not None:
            keys = {"algorithm": keys["algorithm"], "tree": write_numbers(subject.numbers)}
        return keys | {"nodes": str(self._cap or "")} | self._place.to_keys()

    @property
    def running(self) -> bool:
        return self._task.running

    @property
    def started(self) -> bool:
        return bool(self.last.total.nodes)

    @property
    def rounds(self) -> tuple[Node, ...]:
        """The root of each. Without deepening there is one."""
        return *self.last.earlier, self.last

    @property
    def root(self) -> Node:
        """That of the round shown."""
        return self.diagram.outline.root

    @property
    def at(self) -> int:
        count = len(self.diagram.steps)
        return min(self._place.step or count, count) - 1

    @property
    def at_start(self) -> bool:
        return self.at == 0 and not self.root.earlier

    @property
    def at_end(self) -> bool:
        return self.at == len(self.diagram.steps) - 1 and self.root is self.last

    @property
    def chosen(self) -> Node | None:
        node = None if self._place.chosen is None else self.root.find(self._place.chosen)
        return node if node in self.diagram.boxes else None

    @property
    def marked(self) -> Node:
        return self.chosen or self.diagram.steps[self.at].node

    def begin(self) -> None:
        """Search now if that is quick, and otherwise wait for `run`."""
        subject = self.subject
        if subject.numbers is not None:
            self._searched(search_numbers(subject.numbers, subject.method.algorithm))
            return
        self._show(Node(()))
        self.expected = estimate(subject.position, subject.method)
        if min(self.expected, self._cap or DEFAULT_NODES) <= UNASKED_NODES:
            self._search(min(self._cap or UNASKED_NODES, UNASKED_NODES))

    def run(self) -> None:
        linked = self._cap if self._cap and self._cap > self.last.total.nodes else None
        self._search(linked or DEFAULT_NODES)

    def stop(self) -> None:
        self.pause()
        self._owed = None
        if self.last.value is None and self.started:
            self._cap = self.last.total.nodes

    def pause(self) -> None:
        self._task.cancel()

    def resume(self) -> None:
        if self._owed:
            self._search(self._owed)
        elif not self.started:
            self.begin()

    def change(self, subject: Subject) -> None:
        self.stop()
        self.subject, self._place, self._cap = subject, Bookmark(), None
        self.begin()

    def go_to(self, at: int) -> None:
        """A step beyond either end of the round goes into the next, or the one before."""
        number, count = len(self.root.earlier) + 1, len(self.diagram.steps)
        if at >= count and self.root is not self.last:
            self.show_round(number + 1, step=1)
        elif at < 0 and number > 1:
            self.show_round(number - 1)
        else:
            self._place.step = None if at >= count - 1 else max(0, at) + 1
            self._place.chosen = None

    def show_round(self, number: int, step: int | None = None) -> None:
        if self.rounds[number - 1] is not self.root:
            if not self._owed:
                self._task.cancel()
            self._place = Bookmark(number if number < len(self.rounds) else None)
            self._show(self.last)
        self._place.step, self._place.chosen = step, None

    def has(self, wanted: Kind) -> bool:
        return any(map(COUNTED[wanted], self.rounds))

    def seek(self, wanted: Kind, arrived: Callable[[], None]) -> None:
        """Go to the next such step, and from the last to the first. What hides it is unfolded."""
        if self.running or not self.has(wanted):
            return
        place, steps = self._place, self.diagram.steps
        for at in range(self.at + (steps[self.at].kind == wanted), len(steps)):
            kind, node = steps[at].kind, steps[at].node
            if kind == wanted:
                self.go_to(at)
                arrived()
                return
            if kind == "folded" and COUNTED[wanted](node):
                left = {path for path in self._passing if path != node.path[: len(path)]}
                place.opened -= left
                if self._within_limit(place.unfold(node.path)):
                    self._passing = self._passing - left | {node.path}
                    self._fetch(node, partial(self._seek_within, node, wanted, arrived))
                return
        self.show_round((len(self.root.earlier) + 1) % len(self.rounds) + 1, step=1)
        self.seek(wanted, arrived)

    def choose(self, node: Node) -> None:
        self._place.chosen = node.path

    def can_toggle(self, node: Node) -> bool:
        return bool(node.path) and node.nodes > 1 and not self.running

    def toggle(self, node: Node) -> None:
        """Fold or unfold a node."""
        folds = bool(self.diagram.outline.children(node))
        change = self._place.fold if folds else self._place.unfold
        if self.can_toggle(node) and self._within_limit(change(node.path)):
            self._place.chosen = node.path
            self._passing.clear()
            self._context.host.announce(tree.FOLDED if folds else tree.UNFOLDED)
            self._fetch(node, partial(self._keep_step_at, node))

    def can_move(self, by: int) -> bool:
        node = self.chosen
        if node is None or not node.path or self.subject.numbers is None:
            return False
        return 0 <= node.path[-1] + by < len(self.diagram.parents[node].children)

    def move(self, by: int) -> None:
        """Move the chosen node of a tree of numbers among its siblings."""
        if self.can_move(by) and (path := self._place.chosen) and self.subject.numbers is not None:
            moved: Path = (*path[:-1], path[-1] + by)
            numbers = swapped(self.subject.numbers, path, moved[-1])
            self.change(replace(self.subject, numbers=numbers, seed=None))
            self._place.chosen = moved
            self._context.host.announce(common.sentences(tree.MOVED, tree.outcome(self.root)))

    def _within_limit(self, within: bool) -> bool:
        if not within:
            self._context.warn(tree.too_many_toggled(MOST_TOGGLED))
        return within

    def _search(self, nodes: int) -> None:
        job = RecordTree(self.subject.position, self.subject.method, nodes, self._place.opened)
        self._task = self._context.engine.ask(job, self._searched, self._show)
        self._owed = nodes

    def _searched(self, last: Node) -> None:
        self._show(last)
        if last.value is not None:
            self._place.keep_within(self.diagram, len(self.rounds))
        self._owed, self._cap = None, last.total.nodes if last.value is None else None
        self._context.host.announce(tree.outcome(last))

    def _fetch(self, node: Node, then: Callable[[], None]) -> None:
        """Draw the tree afresh. Children of `node` that weren't kept come from searching it."""

        def show(searched: Node) -> None:
            node.children = searched.children
            self._show(self.last)
            then()

        if node.children:
            show(node)
            return
        job = UnfoldNode.of(self.subject, self.root, node, self._place.opened)
        self._task = self._context.engine.ask(job, show)

    def _keep_step_at(self, node: Node) -> None:
        if self._place.step is not None:
            self._place.step = self.diagram.moments(node)[-1] + 1

    def _seek_within(self, node: Node, wanted: Kind, arrived: Callable[[], None]) -> None:
        self.go_to(self.diagram.moments(node)[0])
        self.seek(wanted, arrived)

    def _show(self, last: Node) -> None:
        self.last, place = last, self._place
        """The root of the last round, which has the search's value and totals."""
        root = self.rounds[: place.round][-1]
        outline = Outline(root, self.subject.levels(root), place.opened, place.closed)
        self.diagram = Diagram(self.subject, outline, self._context.assets)
        self.diagram.lean_to_choice()


def _usual_keys(position: Position) -> dict[str, str]:
    """Search a small board to the end, and a large one a few moves deep."""
    if position.empty_count <= 9:
        return {}
    return {"depth": "4" if len(position.legal_moves()) <= 16 else "2", "eval": "lines"}
