"""Passes the player's presses, typing and pointing to the widgets that they are meant for."""

from dataclasses import replace

from qubic.game.host import Activated, Event, Focused, Pointer, Typed
from qubic.game.ui.controls import Button, Field
from qubic.game.ui.layout import Placed
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.widgets import Touchable


class Operator:
    def __init__(self) -> None:
        self.typing = False
        """Whether a text box has the focus."""
        self._mouse: tuple[float, float] | None = None
        self._pressed: tuple[str, str] | None = None
        """The id and label of the button that was pressed last, if that was the last press."""
        self._touched: Placed | None = None

    def forget(self) -> None:
        """The screen has changed."""
        self._pressed = self._touched = None

    def handle(self, event: Event, placed: list[Placed], ruler: Ruler) -> bool:
        """True if the event was a widget's, and nobody else's."""
        match event:
            case Activated():
                self._press(event, placed)
            case Typed(name, text, submitted):
                for widget, _ in placed:
                    if isinstance(widget, Field) and widget.id == name:
                        hear = widget.on_submit if submitted else widget.on_change
                        if hear:
                            hear(text)
            case Pointer():
                return self._point(event, placed, ruler)
            case Focused(name):
                self.typing = any(isinstance(w, Field) and w.id == name for w, _ in placed)
                return False
            case _:
                return False
        return True

    def hovered(self, placed: list[Placed]) -> list[Placed]:
        """`placed`, with the button under the mouse lit."""
        mouse = self._mouse
        return [
            Placed(replace(each.widget, hovered=True), each.box)
            if mouse and isinstance(each.widget, Button) and each.box.contains(*mouse)
            else each
            for each in placed
        ]

    def _press(self, event: Activated, placed: list[Placed]) -> None:
        """The rest of a double tap must not press what its first tap brought up or renamed."""
        for widget, _ in placed:
            if isinstance(widget, Button) and widget.id == event.id and widget.enabled:
                again = self._pressed == (widget.id, widget.label) and not widget.once
                if again or not event.repeat:
                    self._pressed = widget.id, widget.label
                    widget.action()
                return

    def _point(self, event: Pointer, placed: list[Placed], ruler: Ruler) -> bool:
        self._mouse = (event.x, event.y) if not event.touch and event.phase != "leave" else None
        if event.phase == "down":
            under = (each for each in placed if each.box.contains(event.x, event.y))
            self._touched = next((e for e in under if isinstance(e.widget, Touchable)), None)
            self._pressed = None
        if (touched := self._touched) is None or event.phase == "leave":
            return False
        if event.phase in ("up", "cancel"):
            self._touched = None
        assert isinstance(touched.widget, Touchable)
        touched.widget.touch(event, ruler, touched.box)
        return True
