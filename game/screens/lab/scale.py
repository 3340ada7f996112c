"""Whether bars and charts are linear or logarithmic, as a link says and a switch changes it."""

from collections.abc import Mapping

from qubic.engine.errors import QubicError, quote
from qubic.game.text import lab
from qubic.game.ui.controls import Button
from qubic.game.ui.style import NOTE

KEY = "scale"


class Scale:
    def __init__(self, keys: Mapping[str, str]) -> None:
        name = keys.get(KEY, "log").lower()
        if name not in ("linear", "log", "logarithmic"):
            raise QubicError(lab.not_a_scale(quote(name)))
        self.linear = name == "linear"

    def keys(self) -> dict[str, str]:
        return {KEY: "linear" * self.linear}

    def switch(self, stacked: bool = False) -> Button:
        return Button(
            "scale:tool" if stacked else "scale",
            lab.LINEAR,
            self._toggle,
            icon="bars" * stacked,
            stacked=stacked,
            role="switch",
            checked=self.linear,
            size=NOTE,
        )

    def _toggle(self) -> None:
        self.linear = not self.linear
