"""What a frame shows for a link that it can't open, since it has no home to fall back on."""

from qubic.game.context import Context
from qubic.game.screen import Display
from qubic.game.screens.parts.page import Page
from qubic.game.text import common
from qubic.game.ui.style import BODY, READING
from qubic.game.ui.widgets import Text


class Unembeddable(Page):
    def __init__(self, context: Context, problem: str) -> None:
        super().__init__(context)
        self._problem = problem

    def enter(self) -> None:
        self.context.host.announce(self._problem)

    def display(self) -> Display:
        why = self.prose(Text(self._problem, BODY, "error", id="problem"), middle=False)
        return self.page(common.QUBIC, why, width=READING)
