"""What a browser does for real elements: focus, activation by key, and text entry."""

from collections.abc import Callable
from itertools import groupby

from qubic.game.desktop.editor import Editor
from qubic.game.desktop.field import Field
from qubic.game.host import GRID, Activated, Element, Event, Focused, Key, Page, Typed

CONTROL_ROLES = ("button", "radio", "switch", "tab", "textbox")
ARROW_STEPS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}

_NOT_GIVEN_BY_A_CLICK = {
    "button": (" ",),
    "radio": (" ",),
    "switch": (" ", *ARROW_STEPS),
    "tab": (" ", *ARROW_STEPS),
}
"""By a control's role, the keys that stay the game's after a click on it."""


class Controls:
    """Makes the latest `Page` usable, and tells `send` what the user does with it."""

    def __init__(self, send: Callable[[Event], None]) -> None:
        self._send = send
        self._elements: dict[str, Element] = {}
        self.page = Page("menu", "", ())
        self.fields: dict[str, Field] = {}
        self.focus_id: str | None = None
        self.using_keyboard = False
        """Whether a key came after the last click; only then does focus show as a ring."""

    @property
    def focused(self) -> Element | None:
        return self._elements.get(self.focus_id or "")

    @property
    def field(self) -> Field | None:
        """The field that has the focus."""
        return self.fields.get(self.focus_id or "")

    def present(self, page: Page) -> None:
        self.fields = {e.id: self._field_for(e) for e in page.elements if e.role == "textbox"}
        self._elements = {element.id: element for element in page.elements}
        self.page = page
        if not self._can_focus(self.focus_id):
            self.focus(None)

    def focus(self, element_id: str | None) -> None:
        """Move the focus, unless the target is missing or disabled."""
        if element_id == self.focus_id or not self._can_focus(element_id):
            return
        self.focus_id = element_id
        if isinstance(self.field, Editor):
            self.field.released = False
        grid = self.page.grid
        self._send(Focused(element_id, grid.cursor if grid and element_id == GRID else None))

    def at(self, x: float, y: float) -> Element | None:
        """The topmost control at a point, even a disabled one."""
        for element in reversed(self.page.elements):
            if element.role in CONTROL_ROLES and element.box.contains(x, y):
                return element
        return None

    def press(self, key: Key, *, repeated: bool = False) -> None:
        """Use a key on the focused control, or else pass it to the game."""
        clicked = None if self.using_keyboard else self.focused
        if clicked and key.name in _NOT_GIVEN_BY_A_CLICK.get(clicked.role, ()):
            self.focus(None)
        self.using_keyboard |= not key.control
        element = self.focused
        if self._is_for_editor(key):
            self._edit(lambda field: field.press(key))
        elif key.name == "Tab":
            self._tab(backwards=key.shift)
        elif element is None or element.role not in CONTROL_ROLES or key.name == "Escape":
            self._send(key)
        elif element.role == "textbox":
            if key.name == "Enter":
                self._send(Typed(element.id, self.fields[element.id].text, submitted=True))
            else:
                self._edit(lambda field: field.press(key))
        elif key.name in ("Enter", " "):
            if not repeated:
                self._send(Activated(element.id))
        elif key.name in ARROW_STEPS and _group(element):
            self._step_in_group(element, ARROW_STEPS[key.name])
        else:
            self._send(key)

    def type(self, text: str) -> None:
        """Put characters in the focused field, if there is one."""
        self._edit(lambda field: field.insert(text))

    def _is_for_editor(self, key: Key) -> bool:
        """An editor keeps Enter, Tab and a first Escape, after which Tab leaves it."""
        if not isinstance(editor := self.field, Editor):
            return False
        released, editor.released = editor.released, key.name == "Escape"
        if key.name in ("Tab", "Escape"):
            return not released
        return not (key.name == "Enter" and key.control)

    def _edit(self, change: Callable[[Field], None]) -> None:
        if self.focus_id and (field := self.field):
            before = field.text
            change(field)
            if field.text != before:
                self._send(Typed(self.focus_id, field.text))

    def _field_for(self, element: Element) -> Field:
        field = self.fields.get(element.id)
        if field and element.value in (field.text, self._elements[element.id].value):
            return field
        return (Editor if element.code else Field)(element.value)

    def _can_focus(self, element_id: str | None) -> bool:
        if element_id is None:
            return True
        if element_id == GRID:
            return self.page.grid is not None
        return element_id in self._elements and self._elements[element_id].enabled

    def _tab(self, *, backwards: bool) -> None:
        order = self._reading_order()[:: -1 if backwards else 1]
        start = order.index(self.focus_id) + 1 if self.focus_id in order else 0
        stops = self._tab_stops()
        target = next((name for name in order[start:] + order[:start] if name in stops), None)
        self.focus(target)
        if isinstance(self.field, Editor):
            self.field.released = True
        elif self.field:
            self.field.select_all()

    def _reading_order(self) -> list[str]:
        order = list(self._elements)
        if self.page.grid:
            roles = [element.role for element in self._elements.values()]
            order.insert(roles.index("heading") + 1 if "heading" in roles else 0, GRID)
        return order

    def _tab_stops(self) -> set[str]:
        """Every usable control, but of a group only the focused, checked or first member."""
        stops = {GRID}
        usable = (e for e in self.page.elements if e.enabled and e.role in CONTROL_ROLES)
        for group, members in groupby(usable, _group):
            if group:
                stops.add(max(members, key=lambda e: (e.id == self.focus_id, e.checked)).id)
            else:
                stops.update(member.id for member in members)
        return stops

    def _step_in_group(self, element: Element, step: int) -> None:
        members = [e.id for e in self.page.elements if e.enabled and _group(e) == element.group]
        target = members[(members.index(element.id) + step) % len(members)]
        if target != element.id:
            self.focus(target)
            self._send(Activated(target))


def _group(element: Element) -> str:
    return element.group if element.role in ("radio", "tab") else ""
