"""The tree on a screen: looking around it, and choosing and unfolding its nodes."""

from math import ceil
from typing import Protocol

from qubic.engine.lab.tree.node import Node
from qubic.engine.lab.tree.subject import Subject
from qubic.game import host as events
from qubic.game.box import Box
from qubic.game.context import Context
from qubic.game.screens.lab.tree.camera import MARGIN, Camera
from qubic.game.screens.lab.tree.diagram import Diagram
from qubic.game.screens.lab.tree.drawing import Drawing, gutter
from qubic.game.text import tree
from qubic.game.ui import layout
from qubic.game.ui.layout import Placed
from qubic.game.ui.pen import Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import LEAD, NOTE
from qubic.game.ui.widgets import Canvas
from qubic.game.view.gestures import Click, Drag, Gestures

ZOOM = 1.3
_PAN = 80
_ARROWS = {"ArrowLeft": (1, 0), "ArrowRight": (-1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}


class Explored(Protocol):
    """What an area shows: a search under study, or an exercise."""

    @property
    def subject(self) -> Subject: ...
    @property
    def diagram(self) -> Diagram: ...
    @property
    def root(self) -> Node: ...
    @property
    def at(self) -> int: ...
    @property
    def chosen(self) -> Node | None: ...
    @property
    def marked(self) -> Node: ...
    def choose(self, node: Node) -> None: ...
    def toggle(self, node: Node) -> None: ...


class TreeArea(layout.Node):
    def __init__(self, context: Context, study: Explored) -> None:
        self._context, self._study = context, study
        self.gestures = Gestures()
        self.camera = Camera(Box(0, 0, 1, 1), 1, 1)
        self.large = False
        """Whether it is for a projector."""
        self._diagram = study.diagram
        self._fitted: object = None
        self._followed: object = None
        self._shrunk = False
        """Whether it was made smaller for the last step, to show the root with its choice."""

    def place(self, ruler: Ruler, box: Box) -> list[Placed]:
        """A new tree is fitted, but not below a readable size. The view follows the marked node."""
        study, camera, large = self._study, self.camera, self.large
        size = LEAD if large else NOTE
        diagram, marked, at = study.diagram, study.marked, study.at
        camera.box = box.cut_left(gutter(ruler, size))[1]
        camera.width, camera.height = diagram.width, diagram.height
        setting, regrows = (diagram.outline.root, box, large), self._shrunk and not study.chosen
        if setting != self._fitted or (regrows and not self._choice()):
            self._fitted, self._followed, self._shrunk = setting, None, False
            camera.fit(self.least_scale(), 2.2 if large else 1.4)
            camera.x = camera.x if self._fits() else diagram.boxes[marked].centre[0]
        elif diagram is not self._diagram and marked in self._diagram.boxes:
            camera.x += diagram.boxes[marked].x - self._diagram.boxes[marked].x
        self._diagram = diagram
        if (followed := (diagram, marked, at)) != self._followed:
            self._followed = followed
            if choice := self._choice():
                self._make_room_for(diagram.extent(marked), diagram.extent(choice))
            for node in (*self.companions(), marked):
                camera.reveal(diagram.extent(node))
        shown = at if study.root.nodes else -1
        version = (followed, camera.x, camera.y, camera.scale, size)
        canvas = Canvas(version, lambda pen: self.drawing(pen, shown, size).draw(box))
        return [Placed(canvas, box)]

    def least_scale(self) -> float:
        """Of a new tree, so that its values can be read, and no row is cut through."""
        return self._in_whole_rows(
            (17.5 if self.large else 10.5) / self._study.diagram.value_size, 0.4
        )

    def _in_whole_rows(self, scale: float, slack: float = 0) -> float:
        """A row of which more than `slack` is in view is brought in, and any other pushed out."""
        diagram, height = self._study.diagram, self.camera.box.height
        rows = height / (diagram.pitch * scale)
        return height / (diagram.pitch * ceil(rows - slack)) if 1 < rows < diagram.levels else scale

    def _choice(self) -> Node | None:
        """The move that the root chooses, while that is being said."""
        study = self._study
        if study.chosen or study.marked is not study.root:
            return None
        step = study.diagram.steps[study.at]
        return step.child if step.kind == "return" else None

    def _make_room_for(self, one: Box, other: Box) -> None:
        camera = self.camera
        width = max(one.right, other.right) - min(one.x, other.x) + 2 * MARGIN
        if camera.scale * width > camera.box.width:
            scale = self._in_whole_rows(camera.box.width / width)
            camera.fit(scale, scale)
            self._shrunk = True

    def companions(self) -> list[Node]:
        """What to keep in view with the marked node, the most wanted last."""
        study, diagram = self._study, self._study.diagram
        children = diagram.outline.children(study.marked)
        if origin := diagram.origin(study.marked):
            return [origin]
        if choice := self._choice():
            return [choice]
        if study.chosen:
            return children[-1:] + children[:1]
        state = {"cut": "pruned", "twins": "twin"}.get(diagram.steps[study.at].kind)
        skipped = [child for child in children if child.state == state]
        searched = [child for child in children if state and child.nodes]
        return searched[-1:] + skipped[-1:] + skipped[:1]

    def drawing(self, pen: Pen, at: int, size: float) -> Drawing:
        return Drawing(pen, self._study.diagram, self.camera, at, self._study.marked, size)

    def sentence(self) -> str:
        study = self._study
        if (node := study.chosen) is None:
            return tree.step_words(study.subject, study.diagram.steps[study.at])
        phase = study.diagram.look(node, study.at).phase
        later = phase in ("waiting", "open") and study.at < len(study.diagram.steps) - 1
        return tree.chosen(study.subject, node, later)

    def handle(self, event: events.Event) -> bool:
        camera = self.camera
        match event:
            case events.Pointer(_, x, y):
                self._gesture(self.gestures.feed(event, camera.box.contains(x, y)))
            case events.Wheel(x, y, amount) if camera.box.contains(x, y):
                camera.zoom(ZOOM ** max(-2, min(2, -amount / 120)), (x, y))
            case events.Key(name, True, False) if name in _ARROWS:
                camera.pan(*(_PAN * part for part in _ARROWS[name]))
            case events.Key(name, False, False) if name in _ARROWS:
                self._walk(name)
            case events.Key("+" | "=", _, False):
                camera.zoom(ZOOM)
            case events.Key("-" | "_", _, False):
                camera.zoom(1 / ZOOM)
            case events.Key("0", _, False):
                camera.fit()
            case events.Key("u" | "U" | "Enter", _, False):
                self._study.toggle(self._study.marked)
            case _:
                return False
        return True

    def _fits(self) -> bool:
        return self.camera.width * self.camera.scale <= self.camera.box.width + 1

    def _gesture(self, gesture: Click | Drag | None) -> None:
        study = self._study
        if isinstance(gesture, Drag):
            self.camera.pan(gesture.across, gesture.down)
            self.camera.zoom(gesture.zoom, (gesture.x, gesture.y))
        elif gesture and (node := study.diagram.node_at(*self.camera.to_diagram(*gesture))):
            if node is study.chosen:
                study.toggle(node)
            else:
                self.choose(node)

    def _walk(self, arrow: str) -> None:
        diagram, node = self._study.diagram, self._study.marked
        if arrow == "ArrowUp":
            node = diagram.parents.get(node, node)
        elif arrow == "ArrowDown" and diagram.outline.hidden(node):
            self._study.toggle(node)
        elif arrow == "ArrowDown":
            node = next(iter(diagram.outline.children(node)), node)
        else:
            row = [each for each in diagram.boxes if len(each.path) == len(node.path)]
            node = row[max(0, min(len(row) - 1, row.index(node) - _ARROWS[arrow][0]))]
        self.choose(node)

    def choose(self, node: Node) -> None:
        """A tap or an arrow key has picked `node`. A subclass may announce it in its own way."""
        self._study.choose(node)
        self._context.host.announce(self.sentence())
