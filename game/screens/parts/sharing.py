"""The sheet behind Share: a view's link, and the HTML that puts it in another page."""

from qubic.game.context import Context
from qubic.game.model.embedding import embedded_link
from qubic.game.text import sharing as text
from qubic.game.text.common import COPY_LINK, LINK_COPIED
from qubic.game.ui.controls import Button, Field
from qubic.game.ui.layout import Column, Grow, Node, Row
from qubic.game.ui.style import NOTE, TIGHT


class Sharing:
    """Its box shows what was copied last, for a browser that refuses the clipboard."""

    def __init__(self, context: Context, link: str) -> None:
        self._context, self._link = context, link
        self.copy_link()

    def copy_link(self) -> None:
        self._copy(text.LINK, self._context.host.link(self._link), LINK_COPIED)

    def sheet(self, title: str, close: Button) -> Node:
        """`title` names the frame."""

        def copy_snippet() -> None:
            address = self._context.host.link(embedded_link(self._link))
            self._copy(text.SNIPPET, text.snippet(address, title), text.SNIPPET_COPIED)

        buttons = (
            Button("share:link", COPY_LINK, self.copy_link, size=NOTE),
            Button(
                "share:html", text.COPY_SNIPPET, copy_snippet, size=NOTE, hint=text.SNIPPET_NOTE
            ),
        )
        rows = Column(self._box, Row(*map(Grow, buttons), close, gap=TIGHT), gap=TIGHT)
        return Column(Grow(), rows, gap=0)

    def _copy(self, label: str, content: str, confirmation: str) -> None:
        self._box = Field(f"share:{label}", label, content, "")
        self._context.copy(content, confirmation, text.NOT_COPIED)
