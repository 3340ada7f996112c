"""A board on a screen: pointing at it, choosing a cell on it, and moving its camera."""

from collections.abc import Callable

from qubic.engine.notation.moves import parse_cell
from qubic.engine.rules.board import Board, Line
from qubic.engine.rules.position import Position
from qubic.game import host as events
from qubic.game.box import Box
from qubic.game.context import Context
from qubic.game.host import GRID, Event, Grid, PointerShape
from qubic.game.screens.parts.board_grid import CURSOR_KEYS, GridMaker, move_cursor
from qubic.game.screens.parts.camera_keys import camera_command
from qubic.game.text import board as board_words
from qubic.game.ui.layout import Node, Placed
from qubic.game.ui.pen import Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.widgets import Canvas
from qubic.game.view import BoardView, Mark, Scene, Tap, Viewpoint

_SMALLEST_CELL = 24
_FINGER = 40
"""The CSS pixels of a cell that a finger hits reliably."""


Marks = tuple[Mark, ...] | Callable[[], tuple[Mark, ...]]
"""Marks that depend on the size of the cells are made once the board has been placed."""


def takes_two_taps(board: Board, cell_pixels: float) -> bool:
    return board.is_cube or cell_pixels < _FINGER


class BoardArea(Node):
    """Calls `on_choose` with the cell that a player picks, or under gravity where it would land.

    It holds no rules: the cell may be taken, and the game may be over.
    """

    def __init__(
        self,
        context: Context,
        position: Position,
        on_choose: Callable[[int], None],
        harmless: bool = False,
    ) -> None:
        """If choosing a cell is `harmless`, one tap always does it."""
        board = position.board
        self.view = BoardView(board, context.assets)
        self.box = Box(0, 0, 0, 0)
        self.selected: int | None = None
        """The cell that a first tap chose."""
        self._context = context
        self._position = position
        self._on_choose, self._harmless = on_choose, harmless
        self._grids = GridMaker(board, self.view)
        self._cursor = board.index(board.width // 2, board.height // 2, board.depth // 2)
        self._has_focus = False
        self._mouse: tuple[float, float] | None = None
        self._playable = False
        self._wanted_marks: Marks = ()
        self._marks: tuple[Mark, ...] = ()
        self._lines: tuple[Line, ...] = ()
        self._told_to_zoom = False
        if kept := context.settings.view_of(board):
            self.view.look_from(Viewpoint(*kept))
        self._viewpoint = self.view.viewpoint

    def show(
        self, position: Position, *, playable: bool, marks: Marks = (), lines: tuple[Line, ...] = ()
    ) -> Node:
        """Set what the board shows, and give the node to lay out."""
        if position is not self._position:
            self.selected = None
        self._position, self._playable = position, playable
        self._wanted_marks, self._lines = marks, lines
        return self

    def drop_last_move(self) -> None:
        """Have the last piece fall into place, as if it were played now."""
        before = self._position.rewind(len(self._position.moves) - 1)
        self.view.show(Scene(before), self._context.host.now(), animate=False)

    def place(self, ruler: Ruler, box: Box) -> list[Placed]:
        self.box, marks = box, self._wanted_marks
        self.view.place(box, _SMALLEST_CELL / self._context.viewport.zoom)
        self._marks = marks() if callable(marks) else marks
        return [Placed(self.picture(), box)]

    def picture(self) -> Canvas:
        context, view = self._context, self.view
        scene = Scene(
            self._position,
            pointed=self._pointed(),
            ghost=self._playable,
            selected=self.selected is not None,
            cursor=self._cursor if self._has_focus else None,
            marks=self._marks,
            lines=self._lines,
        )
        view.show(scene, context.host.now(), animate=not context.reduced_motion)
        return Canvas((view, view.version), self._paint, view.changes, opaque=True)

    def _paint(self, pen: Pen) -> None:
        self.view.draw(pen.surface, pen.scale, pen.theme)

    def deselect(self) -> None:
        self.selected = None

    def leave(self) -> None:
        self.selected = self._mouse = None
        self._has_focus = False
        self.view.release()

    def command(self, name: str) -> None:
        """Move the camera."""
        self.view.command(name)
        self._keep_view()

    def _keep_view(self) -> None:
        context, viewpoint = self._context, self.view.viewpoint
        if viewpoint != self._viewpoint and self.view.board.is_cube:
            self._viewpoint = viewpoint
            context.change(views=context.settings.views_with(self.view.board, viewpoint))

    @property
    def moving(self) -> bool:
        return self.view.animating

    @property
    def cell_pixels(self) -> float:
        return self.view.cell_size * self._context.viewport.zoom

    def grid(self) -> Grid:
        return self._grids.grid(self._position, self._cursor, self._context.viewport.zoom)

    @property
    def pointer(self) -> PointerShape:
        if self.view.dragging:
            return "grabbing"
        if self._playable and (cell := self._under_mouse()) is not None:
            return "default" if self._position.landing(cell) is None else "pointer"
        turnable = "turn_left" in self.view.commands
        return "grab" if turnable and self._mouse and self.box.contains(*self._mouse) else "default"

    @property
    def prompt(self) -> str | None:
        """What to do after a first tap, if a second would play."""
        cell = self.selected
        if cell is None or not self._playable or self._position.owner(cell) is not None:
            return None
        return board_words.tap_again(self._position.board, cell)

    def handle(self, event: Event) -> bool:
        match event:
            case events.Pointer():
                self._point(event)
            case events.Wheel(x, y, amount) if self.box.contains(x, y):
                self.view.wheel(x, y, amount)
            case events.Key():
                return self._press(event)
            case events.Focused(element, name):
                self._has_focus = element == GRID
                if name is not None:
                    self._cursor = parse_cell(self._position.board, name)
            case events.CellActivated(name):
                self._on_choose(self._aim(parse_cell(self._position.board, name)))
            case _:
                return False
        return True

    def _point(self, event: events.Pointer) -> None:
        hovering = not event.touch and event.phase != "leave"
        self._mouse = (event.x, event.y) if hovering else None
        if event.phase == "down" and not self.box.contains(event.x, event.y):
            return
        tap = self.view.pointer(event)
        if tap is not None:
            self._tap(tap, event.repeat)
        elif event.phase == "up":
            self._keep_view()

    def _tap(self, tap: Tap, repeat: bool) -> None:
        """A double tap may choose a cell and confirm it, but never plays twice."""
        cell = self._cursor = self._aim(tap.cell)
        careful = not self._harmless and takes_two_taps(self._position.board, self.cell_pixels)
        if tap.touch and self.cell_pixels < _SMALLEST_CELL and not self._told_to_zoom:
            self._told_to_zoom = True
            self._context.notify(board_words.PINCH)
        if tap.touch and cell == self.selected:
            self.selected = None
            self._on_choose(cell)
        elif tap.touch and careful:
            self.selected = cell
            if self.prompt:
                self._context.host.announce(self.prompt)
        elif not repeat:
            self.selected = None
            self._on_choose(cell)

    def _press(self, key: events.Key) -> bool:
        if key.control:
            return False
        if command := camera_command(key):
            self.command(command)
        elif key.name in CURSOR_KEYS:
            if self._has_focus:
                self._cursor = move_cursor(self._position.board, self._cursor, key.name)
            self._has_focus = True
            self._mouse = self.selected = None
            self.view.reveal(self._cursor)
            self._context.focus(GRID)
        elif key.name in ("Enter", " ") and self._has_focus:
            self._on_choose(self._aim(self._cursor))
        elif key.name == "Escape" and self.selected is not None:
            self.deselect()
        else:
            self.deselect()
            return False
        return True

    def _aim(self, cell: int) -> int:
        landing = self._position.landing(cell)
        return cell if landing is None else landing

    def _under_mouse(self) -> int | None:
        if self._mouse and not self.view.dragging and self.box.contains(*self._mouse):
            return self.view.pick(*self._mouse)
        return None

    def _pointed(self) -> int | None:
        if self._position.is_over:
            return None
        for cell in (self.selected, self._under_mouse(), self._cursor if self._has_focus else None):
            if cell is not None:
                return self._aim(cell)
        return None
