"""Draws a diagram. Its text scales with the rest, and is left out once too small to read."""

from dataclasses import dataclass

import pygame
from pygame import Surface, Vector2

from qubic.engine.lab.tree.node import Node
from qubic.engine.rules.position import Side
from qubic.game.box import Box
from qubic.game.paint.assets import SurfaceCache
from qubic.game.paint.theme import Colour
from qubic.game.screens.lab import inks
from qubic.game.screens.lab.tree.camera import Camera
from qubic.game.screens.lab.tree.diagram import CAPTION, CHIP_PADDING, Diagram, Look
from qubic.game.text.tree import PLAYERS, ROOT, window_chip
from qubic.game.ui.pen import Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import LINE_HEIGHT, NOTE, RADIUS, ROOM
from qubic.game.view import thumbnail

_SMALLEST_TEXT, _SMALLEST_BOARD = 6, 14
"""In pixels."""
_STROKES_REACH = 80
"""How far to the side of a node the first strokes of its cut are, so that both are in view."""
_EDGES_APART = 14
_FAR = 1500
"""Edges that reach further to the side lie almost on one another, so they are hairlines."""

_FAINT = "pruned", "twin", "waiting"

_boards = SurfaceCache(3_000_000)


def gutter(ruler: Ruler, size: float) -> float:
    """The width of the strip that names the levels, in type of this size."""
    return max(ruler.width_of(name, size, True) for name in PLAYERS) + ROOM


@dataclass(frozen=True)
class Drawing:
    """`diagram` after step `at`. At step -1 nothing has been searched."""

    pen: Pen
    diagram: Diagram
    camera: Camera
    at: int
    marked: Node | None = None
    size: float = NOTE
    """Of the levels' names."""

    def draw(self, box: Box) -> None:
        """Fill `box`, which is the camera's box and the gutter to its left."""
        pen, diagram, camera = self.pen, self.diagram, self.camera
        clip = pen.surface.get_clip()
        pen.surface.set_clip(clip.clip(pen.rect(box)))
        self._levels(box)
        pen.surface.set_clip(clip.clip(pen.rect(camera.box)))
        near = camera.box.inset(-diagram.pitch * camera.scale)
        left, right = (camera.to_diagram(x, 0)[0] for x in (near.x, near.right))
        places = {
            node: camera.to_screen(diagram.boxes[node]) for node in diagram.between(left, right)
        }
        for node, place in places.items():
            self._edges(node, place, near)
        self._tie()
        for node, place in places.items():
            if near.contains(*place.centre):
                self.draw_node(node, diagram.look(node, self.at), place)
        pen.surface.set_clip(clip)

    def _colour(self, level: int) -> Colour:
        """A level has the colour of the side that moves there."""
        first = self.diagram.subject.position.to_move if self.diagram.boards else 0
        return self.pen.theme.o if (first + level) % 2 else self.pen.theme.x

    def _levels(self, box: Box) -> None:
        pen, diagram = self.pen, self.diagram
        for level in range(diagram.levels):
            row = self.camera.to_screen(Box(0, level * diagram.pitch, 0, diagram.pitch))
            band = Box(box.x, row.y, box.width, row.height).inset(0, 1.5)
            colour = self._colour(level)
            pen.plate(band, inks.band(pen.theme, colour), RADIUS)
            if not (diagram.boards or level < diagram.levels - 1):
                continue
            names = [(PLAYERS[level % 2], colour, True)]
            if diagram.boards:
                side = Side((diagram.subject.position.to_move + level) % 2)
                names.append((side.name, pen.theme.muted, False))
            line = self.size * LINE_HEIGHT
            names = names[: max(0, int(band.height // line))]
            strip, _ = band.cut_left(self.camera.box.x - box.x)
            rest = strip.centred(strip.width, len(names) * line)
            for name, ink, bold in names:
                row, rest = rest.cut_top(line)
                pen.text(name, row, self.size, ink, bold, "centre")

    def _edges(self, parent: Node, above: Box, near: Box) -> None:
        """Of those that only pass through the view, one stands for all that run close by it."""
        diagram, passing = self.diagram, set()
        line = self.marked.path if self.marked else ()
        x, edges = above.centre[0], (near.x, near.right)
        for child in diagram.outline.children(parent):
            below = self.camera.to_screen(diagram.boxes[child])
            end = below.centre[0]
            if not near.x <= end <= near.right and child.path != line[: len(child.path)]:
                shares = (min(1, max(0, (edge - x) / (end - x or 1))) for edge in edges)
                drop = (below.y - above.bottom) / _EDGES_APART
                course = child.state, *(round(each * drop) for each in shares)
                if course in passing:
                    continue
                passing.add(course)
            self._edge(child, diagram.look(child, self.at), above, below)

    def _tie(self) -> None:
        """A dashed arc from the marked table hit or twin to where its value comes from."""
        diagram, node, scale = self.diagram, self.marked, self.camera.scale
        if not node or not (origin := diagram.origin(node)):
            return
        if diagram.look(node, self.at).phase == "waiting":
            return
        theme, boxes = (
            self.pen.theme,
            [self.camera.to_screen(diagram.boxes[n]) for n in (node, origin)],
        )
        ink = inks.reuse(theme)
        self.pen.plate(boxes[1].inset(-5 * scale), theme.panel, 14 * scale, ink, 2.5 * scale)
        start, end = (Vector2(box.centre[0], box.bottom) for box in boxes)
        bend = Vector2((start.x + end.x) / 2, start.y + 90 * scale)
        dashes = 2 * min(200, max(4, int(start.distance_to(end) / (14 * scale))))
        shares = (dash / dashes for dash in range(dashes))
        points = [start.lerp(bend, t).lerp(bend.lerp(end, t), t) for t in shares]
        for ends in zip(points[::2], points[1::2], strict=True):
            self._line(*ends, ink, 2.5 * scale)

    def _edge(self, node: Node, look: Look, above: Box, below: Box) -> None:
        theme, scale, view = self.pen.theme, self.camera.scale, self.camera.box
        if max(above.right, below.right) < view.x or min(above.x, below.x) > view.right:
            return
        start = Vector2(above.centre[0], above.bottom + (8 * scale if self.diagram.boards else 0))
        end = Vector2(below.centre[0], below.y)
        colour, width = inks.branch(theme, reached=True), 1.8
        if look.phase in _FAINT and self.at >= 0:
            colour, width = inks.branch(theme, reached=False), 1.0
        elif self.marked and self.marked.path[: len(node.path)] == node.path:
            colour, width = theme.text, 3.2
        elif abs(end.x - start.x) > _FAR * scale:
            colour, width = inks.branch(theme, reached=False), 0.5
        self._line(start, end, colour, width * scale)
        parent = self.diagram.parents[node]
        if look.phase == "pruned" and self.diagram.look(parent, self.at).phase != "pruned":
            along = (end - start).normalize() * scale
            share = 0.62
            if parent.children[node.path[-1] - 1].state == "searched":
                share = min(share, _STROKES_REACH * scale / max(1, abs(end.x - start.x)))
            for shift in (-2.5, 2.5):
                middle, across = start.lerp(end, share) + along * shift, along.rotate(70) * 7
                self._line(middle - across, middle + across, theme.error, 2 * scale)

    def _line(self, start: Vector2, end: Vector2, colour: Colour, width: float) -> None:
        surface, scale = self.pen.surface, self.pen.scale
        start, end = start * scale, end * scale
        if (half := (width * scale - 1) / 2) < 0.2:
            pygame.draw.aaline(surface, colour, start, end)
            return
        side = (end - start).normalize().rotate(90) * half
        corners = [start + side, end + side, end - side, start - side]
        strands = max(1, round(half * 3))
        for strand in range(strands + 1):
            share = strand / strands
            ends = corners[0].lerp(corners[3], share), corners[1].lerp(corners[2], share)
            pygame.draw.aaline(surface, colour, *ends)

    def draw_node(self, node: Node, look: Look, box: Box) -> None:
        """With its labels, over the branches. `box` is on the screen. Subclasses may add to it."""
        pen, theme, scale = self.pen, self.pen.theme, self.camera.scale
        boards, colour = self.diagram.boards, self._colour(len(node.path))
        given = self.diagram.subject.given(node) is not None
        faint = look.phase in _FAINT and self.at >= 0
        edge = theme.muted if given or (boards and node.nodes == 1) else colour
        if faint:
            edge = inks.branch(theme, reached=False)
        reused = look.phase == "twin" or (node.source and look.phase == "done")
        edge = inks.reuse(theme) if reused else edge
        radius = 9 * scale if boards or given else box.height / 2
        if node is self.marked:
            pen.plate(box.inset(-5 * scale), theme.panel, radius + 5 * scale, theme.text, 2 * scale)
        bare = look.phase == "waiting" or self.at < 0
        fill = theme.panel if bare else inks.wash(theme, edge)
        pen.plate(box, fill, radius, edge, (1 if faint else 1.8) * scale)
        if not boards:
            ink = theme.muted if faint else theme.text
            self.write(look.label, box, self.diagram.value_size, ink)
        else:
            caption, board = box.inset(box.width * 0.08).cut_top(CAPTION * scale)
            name = self.diagram.subject.move(node) or ROOT
            ink = theme.muted if faint else theme.text
            self.write(name, caption._replace(y=caption.y - 2 * scale), NOTE, ink)
            self._board(node, board, faint and not reused)
            if look.label:
                exact = look.phase == "done" and node.bound == "exact"
                fill, ink = (theme.text, theme.panel) if exact else (theme.control, theme.text)
                self._chip(
                    look.label, box, box.bottom + 6 * scale, self.diagram.value_size, fill, ink
                )
        if look.window:
            alpha, beta = look.window
            ink = theme.error if alpha >= beta else theme.muted
            size = self.diagram.window_size
            self._chip(window_chip(alpha, beta), box, box.y - 16 * scale, size, theme.panel, ink)
        if look.phase != "waiting" and (note := self.diagram.note(node)):
            y = box.bottom + (26 if boards and look.phase != "twin" else 14) * scale
            self._chip(note, box, y, NOTE, theme.panel, edge if reused else colour)

    def _board(self, node: Node, box: Box, faint: bool) -> None:
        pen, diagram = self.pen, self.diagram
        # Even sizes only, so that zooming redraws half as many boards.
        if (size := pen.pixels(box.width) // 2 * 2) < _SMALLEST_BOARD:
            return

        line = diagram.outline.root.line_to(node.path)

        def make() -> Surface:
            picture = thumbnail(diagram.subject.after(line), pen.assets, pen.theme, (size, size))
            if faint:
                picture = pygame.transform.grayscale(picture)
                picture.fill((255, 255, 255, 110), special_flags=pygame.BLEND_RGBA_MULT)
            return picture

        pen.image(_boards.get((diagram.subject.position, line, pen.theme, size, faint), make), box)

    def _chip(self, text: str, on: Box, y: float, size: float, fill: Colour, ink: Colour) -> None:
        scale = self.camera.scale
        if size * scale * self.pen.scale >= _SMALLEST_TEXT:
            width = max(
                26 * scale, self.pen.width_of(text, size * scale, True) + CHIP_PADDING * scale
            )
            height = (size + 4) * scale
            box = Box(on.centre[0] - width / 2, y - height / 2, width, height)
            self.pen.plate(box, fill, height / 2)
            self.write(text, box, size, ink)

    def write(self, text: str, box: Box, size: float, ink: Colour) -> None:
        """In the middle of `box`, which is on the screen. `size` is in the diagram's units."""
        if (size := size * self.camera.scale) * self.pen.scale >= _SMALLEST_TEXT:
            self.pen.text(text, box, size, ink, True, "centre")
