"""The game as a host sees it: events go in, and pixels and pages come out."""

import gc
import random
from dataclasses import replace
from functools import partial

import pygame

from qubic.game import host as events
from qubic.game.context import NEW_CONTROL, Context
from qubic.game.host import GRID, Event, Host, Page
from qubic.game.model.address import keys_part
from qubic.game.model.embedding import asks_to_embed, embedded_link
from qubic.game.navigation import Framed, Navigator
from qubic.game.paint.assets import Assets
from qubic.game.paint.theme import DARK, LIGHT
from qubic.game.routes import screen_for, tell_of_overruled
from qubic.game.screen import Display, soonest
from qubic.game.text import common
from qubic.game.ui.controls import Button
from qubic.game.ui.layout import Placed
from qubic.game.ui.operator import Operator
from qubic.game.ui.painter import Painter
from qubic.game.ui.pen import Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.viewport import Viewport
from qubic.game.ui.widgets import TITLE_ID, Canvas


class App:
    """A host first sends `Resized`, `Preferences` and `Navigated`, in that order."""

    def __init__(self, host: Host, assets: Assets, rng: random.Random | None = None) -> None:
        self.ruler = Ruler(assets, 1)
        self.placed: list[Placed] = []
        """The screen as it was last laid out."""
        self._host = host
        # Until a link says that it may, the game keeps out of the storage.
        self._context = Context(host, assets, rng or random.Random(), embedded=True)
        self._navigator = self._new_navigator()
        self._operator = Operator()
        self._painter = Painter()
        self._display: Display | None = None
        self._page: Page | None = None
        self._unpainted = True
        self._due: float | None = 0
        """When the screen must next be ticked and laid out. Until then only its stage changes."""

    def handle(self, event: Event) -> bool:
        """React to an event. True if the platform should do nothing more with it."""
        zoom = self._context.viewport.zoom
        if isinstance(event, events.Pointer | events.Wheel):
            event = replace(event, x=event.x / zoom, y=event.y / zoom)
        consumed = self._dispatch(event)
        if submitted := self._context.submitted:
            self._context.submitted = None
            self._dispatch(submitted)
        self._unpainted = True
        # Movement comes many times a frame, and the next frame will catch up with it.
        moved = isinstance(event, events.Pointer) and event.phase == "move"
        if not moved:
            self._lay_out()
        if not (moved and self._display and self._display.stage):
            self._due = 0
        return consumed

    def frame(self, surface: pygame.Surface) -> list[pygame.Rect]:
        """Bring `surface`, which keeps its pixels, up to date. Returns where they changed."""
        context, screen, now = self._context, self._navigator.screen, self._host.now()
        if screen and self._due is not None and now >= self._due:
            if context.toast and now >= context.toast.until:
                context.toast = None
            screen.tick()
            self._lay_out()
        else:
            self._move_stage()
        self._unpainted = False
        pen = Pen(context.assets, self.ruler.scale, surface, context.theme)
        return self._painter.paint(pen, self._operator.hovered(self.placed))

    def idle_for(self) -> float | None:
        """Seconds until a frame is needed, or None if only an event can call for one."""
        stage = self._display.stage if self._display else None
        if self._unpainted or (stage and stage.moving):
            return 0
        return None if self._due is None else max(0, self._due - self._host.now())

    def _dispatch(self, event: Event) -> bool:
        context, screen = self._context, self._navigator.screen
        context.pressed = event.id if isinstance(event, events.Activated) else None
        if isinstance(event, events.Activated) and self._display and self._display.stage:
            self._display.stage.deselect()
        if self._operator.handle(event, self.placed, self.ruler):
            return True
        match event:
            case events.Resized(width, height, ratio):
                context.viewport = Viewport.of(width, height)
                self.ruler = Ruler(context.assets, ratio * context.viewport.zoom)
                self._painter.forget()
            case events.UpdateReady():
                context.offer_update(common.UPDATE_READY)
            case events.Stored() | events.Visibility(True):
                context.catch_up()
                if screen:
                    screen.catch_up()
            case events.Preferences(dark, reduced_motion, touch):
                context.theme = DARK if dark else LIGHT
                context.reduced_motion, context.touch = reduced_motion, touch
            case events.Navigated():
                self._arrive(event)
            case events.Received() if screen and not context.embedded:
                from qubic.game.screens.paste.sorting import receive

                receive(context, screen, event)
            case events.Answered(message):
                context.engine.deliver(message)
            case events.Key("m" | "M", _, False):
                context.toggle_sound()
                context.notify(common.sound(context.settings.sound))
            case _ if screen and screen.handle(event):
                pass
            case events.Copied(succeeded):
                context.copied(succeeded)
            case events.Key("Escape") if screen and screen.dismiss():
                pass
            case events.Key("Escape") if self._operator.typing:
                context.focus(GRID if self._display and self._display.stage else TITLE_ID)
            case events.Key("Escape"):
                context.back()
            case _:
                return False
        return True

    def _arrive(self, event: events.Navigated) -> None:
        """A query is used once and leaves the history, so no reload or Back can open it again."""
        fragment = keys_part(event.query, event.fragment)
        embedded = asks_to_embed(fragment) or asks_to_embed(event.query)
        if embedded or self._context.embedded:
            self._navigator.leave()
            self._context = self._context.afresh(embedded)
            self._navigator = self._new_navigator()
        if event.query:
            self._host.set_link(embedded_link(fragment) if embedded else fragment)
        self._navigator.arrive(events.Navigated(fragment, event.depth))
        if fragment != event.query:
            tell_of_overruled(self._context, event.query)

    def _new_navigator(self) -> Navigator:
        kind = Framed if self._context.embedded else Navigator
        return kind(self._host, partial(screen_for, self._context), self._between_screens)

    def _between_screens(self) -> None:
        self._context.engine.cancel()
        self._context.toast = None
        self._host.announce("")
        self._operator.forget()
        # Old screens sit in reference cycles, and the collector can't see how large surfaces are.
        gc.collect()

    def _lay_out(self) -> None:
        context, navigator = self._context, self._navigator
        while journey := context.journey:
            context.journey = None
            journey(navigator)
        if (screen := navigator.screen) is None:
            return
        before, display = self.placed, screen.display()
        self._display, self.placed = (
            display,
            display.content.place(self.ruler, context.viewport.area),
        )
        navigator.follow()
        now, wait = self._host.now(), screen.idle_for()
        self._due = soonest(
            None if wait is None else now + wait, context.toast.until if context.toast else None
        )
        self._present(display, screen.TAKES_PASTE)
        if (target := context.next_focus) is not None:
            context.next_focus = None
            self._host.focus(_first_new(before, self.placed) if target == NEW_CONTROL else target)

    def _move_stage(self) -> None:
        """A frame in which the board may turn, animate or be pointed at, and nothing else."""
        if not (self._display and self._page and (stage := self._display.stage)):
            return
        was_moving, picture = stage.moving, stage.picture()
        self.placed = [
            Placed(picture, each.box) if _is_same_canvas(each.widget, picture) else each
            for each in self.placed
        ]
        if was_moving and not stage.moving:
            self._lay_out()
        elif stage.pointer != self._page.pointer:
            self._page = replace(self._page, pointer=stage.pointer)
            self._host.present(self._page)

    def _present(self, display: Display, takes_paste: bool) -> None:
        zoom, stage = self._context.viewport.zoom, display.stage
        elements = filter(None, (widget.element(box.scaled(zoom)) for widget, box in self.placed))
        grid, pointer = (stage.grid(), stage.pointer) if stage else (None, display.pointer)
        page = Page(
            display.state,
            display.title,
            tuple(elements),
            grid,
            display.winner,
            pointer,
            display.games,
            takes_paste and not self._context.embedded,
            self._context.embedded,
        )
        if page != self._page:
            self._page = page
            self._host.present(page)


def _is_same_canvas(widget: object, canvas: Canvas) -> bool:
    return isinstance(widget, Canvas) and widget.paint == canvas.paint


def _first_new(before: list[Placed], after: list[Placed]) -> str:
    old = {widget.id for widget, _ in before if isinstance(widget, Button)}
    usable = (widget.id for widget, _ in after if isinstance(widget, Button) and widget.enabled)
    return next((name for name in usable if name not in old), TITLE_ID)
