"""The box into which anything can be pasted or typed."""

from functools import partial

from qubic.game.context import Context
from qubic.game.host import PASTE_BOX, Received
from qubic.game.text import paste as text
from qubic.game.ui.controls import Button, Field
from qubic.game.ui.layout import Grow, Node, Row
from qubic.game.ui.style import TIGHT


class PasteBox:
    """What is submitted in it takes the same way as what Ctrl+V brings."""

    def __init__(self, context: Context, typed: str = "") -> None:
        self.typed = typed
        self._context = context

    def clear(self) -> None:
        self.typed = ""

    def field(self, placeholder: str = text.PLACEHOLDER, label: str = text.BOX) -> Field:
        return Field(PASTE_BOX, label, self.typed, placeholder, self._type, self._submit, True)

    def button(self) -> Button:
        submit, ready = partial(self._submit, self.typed), bool(self.typed.strip())
        return Button("paste:open", text.OPEN, submit, look="primary", enabled=ready)

    def row(self, placeholder: str = text.PLACEHOLDER, label: str = text.BOX) -> Node:
        """A phone's keyboard may paste as if by typing, so any text brings up the button."""
        button = self.button() if self.typed else None
        return Row(Grow(self.field(placeholder, label)), button, gap=TIGHT)

    def _type(self, typed: str) -> None:
        self.typed = typed

    def _submit(self, typed: str) -> None:
        self.typed = typed
        if typed.strip():
            self._context.submitted = Received.of(typed.encode(errors="replace"))
