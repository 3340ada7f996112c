"""Puts a frame together, keeping what seldom changes, and says what did change."""

from collections.abc import Callable, Hashable
from typing import Generic, NamedTuple, TypeVar

import pygame
from pygame import Rect, Surface

from qubic.game.paint.assets import Assets, SurfaceCache
from qubic.game.paint.palette import palette_for
from qubic.game.paint.theme import Theme
from qubic.game.view.brush import Brush, Smoothing
from qubic.game.view.celebration import add_sparks
from qubic.game.view.coordinates import add_coordinates
from qubic.game.view.furniture import add_furniture
from qubic.game.view.motion import Moment
from qubic.game.view.pieces import add_falling
from qubic.game.view.play import add_play
from qubic.game.view.scene import Scene
from qubic.game.view.stage import Setting, Shape, Stage, paint

T = TypeVar("T")

_DENSE = 1.5
"""From this scale on, edges that aren't smoothed pass unnoticed while the camera moves."""


class _Latest(Generic[T]):
    """A cache of one."""

    _kept: tuple[Hashable, T] | None = None

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        if self._kept is None or self._kept[0] != key:
            self._kept = None  # so that two large surfaces need not exist at once
            self._kept = key, make()
        return self._kept[1]


class Frame(NamedTuple):
    """A picture, described."""

    setting: Setting
    furniture: list[Shape]
    still: list[Shape]
    moving: list[tuple[int, list[Shape]]]
    """Runs of shapes, each with its place among `still`, in order."""

    @property
    def play(self) -> list[Shape]:
        """All that is on the furniture."""
        shapes = list(self.still)
        for place, run in reversed(self.moving):
            shapes[place:place] = run
        return shapes


def differences(before: Frame, after: Frame) -> list[Rect]:
    """Rectangles that hold every pixel in which two frames of one size and theme differ."""
    if before.setting != after.setting:
        return _around([*before.furniture, *before.play, *after.furniture, *after.play])
    if before.still is after.still:
        moved = (*before.moving, *after.moving) if before.moving != after.moving else ()
        return [rect for _, run in moved for rect in _around(run)]
    old, new = before.play, after.play
    changed = set(old).symmetric_difference(new)
    if [each for each in old if each not in changed] != [
        each for each in new if each not in changed
    ]:
        return _around(old + new)
    return [Rect(shape.bounds) for shape in changed]


def _around(shapes: list[Shape]) -> list[Rect]:
    bounds = [shape.bounds for shape in shapes]
    return [Rect(bounds[0]).unionall(bounds)] if bounds else []


class Renderer:
    """Keeps the background, the empty board, and the shapes of whatever stands still."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._setting: Setting | None = None
        self._sprites = SurfaceCache(3_000_000)
        self._furniture = _Latest[list[Shape]]()
        self._still = _Latest[tuple[list[Shape], dict[int, int]]]()
        self._background = _Latest[Surface]()
        self._empty = _Latest[Surface]()
        self._scratch = _Latest[Surface]()

    def describe(self, setting: Setting, scene: Scene, moment: Moment) -> Frame:
        if self._setting == setting:
            setting = self._setting  # Its projection has the cells' places worked out already.
        self._setting = setting

        def furniture() -> list[Shape]:
            stage = Stage(setting, self._assets)
            add_furniture(stage)
            return stage.shapes

        def still() -> tuple[list[Shape], dict[int, int]]:
            stage = Stage(setting, self._assets)
            places = add_play(stage, scene, falling, moment.win)
            add_coordinates(stage, scene.pointed)
            return stage.shapes, places

        falling = frozenset(cell for cell, _ in moment.falling)
        shapes, places = self._still.get((setting, scene, falling, moment.win), still)
        moving = []
        for cell, progress in sorted(moment.falling, key=lambda each: places[each[0]]):
            stage, side = Stage(setting, self._assets), scene.position.owner(cell)
            assert side is not None
            add_falling(stage, cell, side, progress)
            moving.append((places[cell], stage.shapes))
        stage = Stage(setting, self._assets)
        add_sparks(stage, scene.position, moment.sparks)
        moving.append((len(shapes), stage.shapes))
        return Frame(setting, self._furniture.get(setting, furniture), shapes, moving)

    def draw(self, surface: Surface, frame: Frame) -> None:
        """Paint as much of `frame` as the clip of `surface`, which has its size, allows."""
        setting, area = frame.setting, surface.get_clip()
        background = self._background.get(
            (setting.size, setting.theme), lambda: self._glow(surface, setting.theme)
        )
        if setting.rough and setting.scale >= _DENSE:
            surface.blit(background, area, area)
            paint(Brush(surface, self._sprites, Smoothing.NONE), frame.furniture + frame.play, area)
            return

        def empty() -> Surface:
            picture = background.copy()
            paint(Brush(picture, self._sprites), frame.furniture, picture.get_rect())
            return picture

        # Smooth edges are painted unclipped, so that they are the same in every patch. What they
        # spill outside `area` is never shown.
        scratch = self._scratch.get(setting.size, background.copy)
        if setting.rough:
            scratch.blit(background, area, area)
            paint(
                Brush(scratch, self._sprites, Smoothing.LINES), frame.furniture + frame.play, area
            )
        else:
            scratch.blit(self._empty.get(setting, empty), area, area)
            paint(Brush(scratch, self._sprites), frame.play, area)
        surface.blit(scratch, area, area)

    def _glow(self, like: Surface, theme: Theme) -> Surface:
        """A pool of light that fades to the theme's background at every edge.

        Its shades are so close that a coarse picture can be enlarged without smoothing.
        """
        small = Surface((192, 192), 0, like)
        small.fill(theme.background)
        small.blit(self._assets.tinted("glow", (188, 188), palette_for(theme).glow), (2, 2))
        background = pygame.transform.scale(small, like.get_size())
        background.set_alpha(None)
        return background
