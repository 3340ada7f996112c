"""The sheet behind Share: a view's link, and the HTML that puts it in another page."""

from dataclasses import replace
from functools import partial

from qubic.game.context import Context
from qubic.game.model.embedding import embedded_link
from qubic.game.text import common
from qubic.game.text import sharing as text
from qubic.game.ui.controls import Button, Field
from qubic.game.ui.layout import Column, Grow, Node, Row
from qubic.game.ui.style import NOTE, TIGHT


def sharing(context: Context, link: str, title: str, close: Button) -> Node:
    html = text.snippet(context.host.link(embedded_link(link)), common.window_title(title))
    copy_html = partial(context.copy, html, text.SNIPPET_COPIED)
    buttons = (
        Button("share:link", common.COPY_LINK, partial(context.share, link)),
        Button("share:snippet", text.COPY_SNIPPET, copy_html, hint=text.SNIPPET_NOTE),
    )
    box = Field("share:html", text.SNIPPET, html, "")
    copies = (Grow(replace(each, size=NOTE)) for each in buttons)
    return Column(Grow(), Column(box, Row(*copies, close, gap=TIGHT), gap=TIGHT), gap=0)
