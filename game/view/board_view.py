"""The board as a screen uses it."""

import math
from typing import NamedTuple

from pygame import Rect, Surface

from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position
from qubic.game.box import Box
from qubic.game.host import Pointer
from qubic.game.paint.assets import Assets
from qubic.game.paint.theme import Theme
from qubic.game.view.camera import (
    HIGHEST_TILT,
    LOWEST_TILT,
    STEPS,
    WIDEST_SPREAD,
    Camera,
    clamp,
    step,
)
from qubic.game.view.fitting import opening_camera, side_by_side, stack
from qubic.game.view.gestures import Click, Drag, Gestures, Tap
from qubic.game.view.motion import Moment, Motion
from qubic.game.view.picking import pick
from qubic.game.view.projection import Projection
from qubic.game.view.renderer import Frame, Renderer, differences
from qubic.game.view.scene import Scene
from qubic.game.view.stage import Setting

_EASE_SECONDS = 0.24
_WHEEL_SECONDS = 0.15
"""A wheel has stopped when it has not turned for this long."""
_TURN_PER_UNIT, _TILT_PER_UNIT = 0.009, 0.003
_SLACK_PER_RADIAN = 1.6
_ZOOMED_CELL = 110
_SHRUNK = 0.9


class Viewpoint(NamedTuple):
    """A view of a cube that the player chose. The tilt counts from the opening view's."""

    flat: bool
    turn: float
    tilt: float
    spread: float


class BoardView:
    """One board in a box. Every coordinate is in layout units."""

    def __init__(self, board: Board, assets: Assets) -> None:
        self.board = board
        self.version = 0
        """Changes whenever `draw` would give other pixels for the same scale and theme."""
        self._assets = assets
        self._renderer = Renderer(assets)
        self._drawn: tuple[Box, Rect, Frame] | None = None
        self._moving = False
        """Whether the camera has moved since it last rested."""
        self._gestures = Gestures()
        self._motion = Motion()
        self._scene = Scene(Position(board))
        self._moment = Moment()
        self._flat = self._opens_flat = not board.is_cube
        self._view_chosen = False
        self._placed: tuple[Box, float] | None = None
        self._box = Box(0, 0, 600, 600)
        self._home = opening_camera(board, self._box)
        self._camera = self._origin = self._target = self._home
        self._home_cell = 0.0
        """The size of a cell in the stack as it opens, once a cube is placed."""
        self._closest = 2.0
        self._ease_start: float | None = None
        self._wheeling = False
        self._wheel_stops: float | None = None
        self._projection = self._arrange(self._camera)

    @property
    def flat(self) -> bool:
        """Whether the cells face the player, as a flat board's always do."""
        return self._flat

    @property
    def dragging(self) -> bool:
        return self._gestures.dragging

    @property
    def resting(self) -> bool:
        """Whether the camera is still."""
        return self._camera == self._target and not (self.dragging or self._wheeling)

    @property
    def animating(self) -> bool:
        """Whether `show` will change the picture as time passes."""
        return self._camera != self._target or self._wheeling or self._moment != Moment()

    @property
    def cell_size(self) -> float:
        """The side of a square with a drawn cell's area."""
        return self._projection.cell_size

    @property
    def shrunk(self) -> bool:
        """Whether the player has turned the stack to where it is clearly smaller than it opened."""
        if self._flat:
            return False
        return self._fitted(self._target).cell_size * self._target.zoom < _SHRUNK * self._home_cell

    @property
    def commands(self) -> set[str]:
        """The commands that would move the camera now, with `reset` and, on a cube, `flat`."""
        names = {"reset", "flat"} if self.board.is_cube else {"reset"}
        for name, change in STEPS.items():
            if math.dist(self._moved(self._target, change), self._target) > 1e-6:
                names.add(name)
        return names

    def place(self, box: Box, min_cell: float = 24) -> None:
        """Fit the board to `box`.

        A stack whose cells come out under `min_cell` opens flat if that gives larger ones, unless
        the user has chosen a view.
        """
        if self._placed == (box, min_cell):
            return
        self._placed, self._box = (box, min_cell), box
        home, flat = opening_camera(self.board, box), self._flat
        if self.board.is_cube:
            self._home_cell = stacked = stack(self.board, box, home).cell_size
            self._opens_flat = stacked < min(min_cell, side_by_side(self.board, box).cell_size)
            if not self._view_chosen:
                flat = self._opens_flat
        camera = self._target._replace(tilt=home.tilt + (self._target.tilt - self._home.tilt))
        if flat != self._flat:
            self._flat, camera = flat, home
        self._home = home
        cell = self._fitted(home).cell_size if flat else self._home_cell
        self._closest = clamp(_ZOOMED_CELL / cell, 2, 12)
        self._jump(self._moved(camera, step()))
        self.version += 1

    @property
    def viewpoint(self) -> Viewpoint | None:
        """What the player has made of the view, to keep; None for the opening view."""
        camera, home = self._target, self._home
        turn, tilt = camera.turn % math.tau, camera.tilt - home.tilt
        moved = math.dist((turn, tilt, camera.spread), (home.turn, 0, 0)) > 1e-6
        return (
            Viewpoint(self._flat, turn, tilt, camera.spread) if moved or self._view_chosen else None
        )

    def look_from(self, viewpoint: Viewpoint) -> None:
        """Take up a kept view of a cube, before or after `place`."""
        self._flat, self._view_chosen = viewpoint.flat, True
        tilt = self._home.tilt + viewpoint.tilt
        self._jump(self._moved(Camera(viewpoint.turn, tilt, viewpoint.spread), step()))

    def release(self) -> None:
        """Drop the kept pictures, while the board is off the screen."""
        self._renderer, self._drawn = Renderer(self._assets), None

    def changes(self) -> list[Box] | None:
        """Where the picture differs from the last one drawn; None stands for everywhere."""
        if self._drawn is None or self._drawn[0] != self._box:
            return None
        _, area, before = self._drawn
        scale = before.setting.scale
        after = self._describe(area, scale, before.setting.theme)
        rects = (rect.move(area.topleft).clip(area) for rect in differences(before, after))
        return [Box(*rect).scaled(1 / scale) for rect in rects if rect]

    def show(self, scene: Scene, now: float, animate: bool = True) -> None:
        """Set what the next frame shows, at `now` seconds. Without `animate`, nothing glides."""
        moves = scene.position.moves
        if len(moves) > len(self._scene.position.moves) and self._strayed and not self.dragging:
            self.reveal(moves[-1])
        moment = self._motion.advance(scene.position, now, animate)
        if (scene, moment) != (self._scene, self._moment):
            self._scene, self._moment = scene, moment
            self.version += 1
        if self._camera != self._target:
            if self._ease_start is None:
                self._ease_start = now - 1 / 60
            left = 1 - (now - self._ease_start) / _EASE_SECONDS
            if animate and left > 0:
                self._look(self._origin.towards(self._target, 1 - left**3))
            else:
                self._look(self._target)
        if self._wheeling:
            self._wheel_stops = self._wheel_stops or now + _WHEEL_SECONDS
            self._wheeling = animate and now < self._wheel_stops
        if self._moving and self.resting:
            self._moving = False
            self.version += 1

    @property
    def _strayed(self) -> bool:
        """Whether some of the board may be out of sight."""
        camera = self._target
        return camera.zoom > 1 or bool(camera.pan_x or camera.pan_y)

    def draw(self, surface: Surface, scale: float, theme: Theme) -> None:
        """Paint the box on a window that has `scale` pixels to a unit, within its clip."""
        box = self._box
        left, top, right, bottom = (round(n * scale) for n in (box.x, box.y, box.right, box.bottom))
        area = Rect(left, top, max(0, right - left), max(0, bottom - top)).clip(surface.get_rect())
        if area:
            frame, part = self._describe(area, scale, theme), surface.subsurface(area)
            part.set_clip(surface.get_clip().move(-area.x, -area.y))
            self._renderer.draw(part, frame)
            self._drawn = box, area, frame

    def _describe(self, area: Rect, scale: float, theme: Theme) -> Frame:
        projection = self._projection.transformed(scale, -area.x, -area.y)
        setting = Setting(projection, area.size, scale, theme, self._moving)
        return self._renderer.describe(setting, self._scene, self._moment)

    def pick(self, x: float, y: float) -> int | None:
        """The cell at a point. A standing piece counts as its own cell, not as the one behind."""
        if not self._box.contains(x, y):
            return None
        return pick(self._projection, self._scene.position, (x, y))

    def cell_box(self, cell: int) -> Box:
        """A box with a drawn cell's area, centred on it."""
        (x, y), (width, height) = self._projection.centres[cell], self._projection.cell_extent
        return Box(x - width / 2, y - height / 2, width, height)

    def reveal(self, cell: int) -> None:
        """Pan, if need be, so that `cell` is in sight."""
        projection, box = self._arrange(self._target), self._box
        x, y = projection.centres[cell]
        half = projection.cell_size / 2
        if box.inset(half).contains(x, y):
            return
        safe = box.inset(min(3 * half, box.width / 2), min(3 * half, box.height / 2))
        change = step(x=clamp(x, safe.x, safe.right) - x, y=clamp(y, safe.y, safe.bottom) - y)
        self._ease(self._moved(self._target, change))

    def command(self, name: str) -> None:
        """Carry out a camera command. One that doesn't apply now does nothing."""
        if name == "reset":
            self._view_chosen = False
            if self._flat != self._opens_flat:
                self._flat = self._opens_flat
                self._jump(self._home)
            turns = round((self._camera.turn - self._home.turn) / math.tau)
            self._ease(self._home._replace(turn=self._home.turn + turns * math.tau))
        elif name == "flat":
            if self.board.is_cube:
                self._flat, self._view_chosen = not self._flat, True
                self._jump(self._target._replace(zoom=1.0, pan_x=0.0, pan_y=0.0))
        elif name in STEPS:
            self._ease(self._moved(self._target, STEPS[name]))
        else:
            raise ValueError(f"{name!r} is not a camera command.")

    def pointer(self, event: Pointer) -> Tap | None:
        """Follow a mouse or a finger. A drag or a pinch moves the camera and never taps."""
        gesture = self._gestures.feed(event, self._box.contains(event.x, event.y))
        if isinstance(gesture, Click):
            cell = self.pick(*gesture)
            return None if cell is None else Tap(cell, event.touch)
        if isinstance(gesture, Drag):
            if gesture.pans or self._flat:
                self._zoom(gesture.x, gesture.y, gesture.zoom, gesture.across, gesture.down)
            else:
                change = step(gesture.across * _TURN_PER_UNIT, gesture.down * _TILT_PER_UNIT)
                slack = min(1, self._camera.slack + abs(change.turn) * _SLACK_PER_RADIAN)
                self._jump(self._moved(self._camera, change)._replace(slack=slack))
        elif not self.dragging:
            # The stack keeps one size while it is spun, and grows to fit its angle afterwards.
            self._ease(self._target._replace(slack=0.0))
        return None

    def wheel(self, x: float, y: float, amount: float) -> None:
        """Zoom about a point; a positive `amount` zooms out."""
        self._wheeling, self._wheel_stops = True, None
        self._zoom(x, y, math.exp(-clamp(amount, -400, 400) * 0.0015))

    def _zoom(self, x: float, y: float, factor: float, across: float = 0, down: float = 0) -> None:
        """Pan by (`across`, `down`), then zoom so that (`x`, `y`) stays where it is."""
        factor = self._moved(self._camera, step(zoom=factor)).zoom / self._camera.zoom
        middle_x, middle_y = self._box.centre
        across = across * factor + (x - middle_x) * (1 - factor)
        down = down * factor + (y - middle_y) * (1 - factor)
        self._jump(self._moved(self._camera, step(zoom=factor, x=across, y=down)))

    def _moved(self, camera: Camera, change: Camera) -> Camera:
        """`camera` after as much of `change` as this view allows."""
        if self._flat:
            change = change._replace(turn=0, tilt=0, spread=0)
        zoom = clamp(camera.zoom * change.zoom, 1 if self._flat else 0.64, self._closest)
        camera = camera.moved(change._replace(zoom=zoom / camera.zoom))
        reach = (zoom - 1) / 2 if self._flat else max(0, zoom - 1) / 2 + 0.3
        across, down = reach * self._box.width, reach * self._box.height
        return Camera(
            camera.turn,
            clamp(camera.tilt, LOWEST_TILT, HIGHEST_TILT),
            clamp(camera.spread, 0, WIDEST_SPREAD),
            zoom,
            clamp(camera.pan_x, -across, across),
            clamp(camera.pan_y, -down, down),
            camera.slack,
        )

    def _ease(self, target: Camera) -> None:
        if target != self._target:
            self._origin, self._target, self._ease_start = self._camera, target, None

    def _jump(self, camera: Camera) -> None:
        self._target = camera
        self._look(camera)

    def _look(self, camera: Camera) -> None:
        self._camera = camera
        projection = self._arrange(camera)
        if projection != self._projection:
            self._projection, self._moving = projection, not self.resting
            self.version += 1

    def _fitted(self, camera: Camera) -> Projection:
        if self._flat:
            return side_by_side(self.board, self._box)
        return stack(self.board, self._box, camera)

    def _arrange(self, camera: Camera) -> Projection:
        (x, y), shrink = self._box.centre, 1 - camera.zoom
        return self._fitted(camera).transformed(
            camera.zoom, x * shrink + camera.pan_x, y * shrink + camera.pan_y
        )
