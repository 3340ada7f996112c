"""What doesn't fit is turned to, a page at a time. Nothing is shrunk, cut or scrolled."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from qubic.game.box import Box
from qubic.game.text import common
from qubic.game.ui.controls import Button, icon_button, tool
from qubic.game.ui.layout import SLACK, Centre, Column, Grow, Node, Placed, Row, Tiles, Widget
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import GAP, LINE_HEIGHT, NOTE, ROOM, TARGET, TIGHT
from qubic.game.ui.widgets import Behind, Said, Text


class Pager:
    """Which page shows. A screen keeps it from one description to the next."""

    def __init__(self, id: str) -> None:
        self.id = id
        self.page = 0
        self._subject: Hashable = None

    def follow(self, subject: Hashable) -> None:
        """Go back to the first page if the subject has changed."""
        if subject != self._subject:
            self._subject, self.page = subject, 0

    def turn_to(self, page: int) -> None:
        self.page = page

    def within(self, pages: int) -> int:
        self.page = min(self.page, pages - 1)
        return self.page

    def onward(self, pages: int) -> Callable[[], None]:
        """Turns to the next page, and from the last to the first."""
        return partial(self.turn_to, (self.page + 1) % pages)


class Paged(Node):
    """A column, with a row to turn its pages by if it needs more than one."""

    def __init__(self, pager: Pager, *items: Node | None, gap: float = GAP) -> None:
        self._pager, self._column = pager, Column(*items, gap=gap)

    def width(self, ruler: Ruler) -> float:
        return self._column.width(ruler)

    def least_width(self, ruler: Ruler) -> float:
        return self._column.least_width(ruler)

    def height(self, ruler: Ruler, width: float) -> float:
        return self._column.height(ruler, width)

    def least_height(self, ruler: Ruler, width: float) -> float:
        tallest = max((item.height(ruler, width) for item in self._column.children), default=0)
        return min(self._column.height(ruler, width), tallest + GAP + TARGET)

    def place(self, ruler: Ruler, box: Box) -> list[Placed]:
        if self._column.fits(ruler, box):
            return self._column.place(ruler, box)
        room, gap = box.height - TARGET - GAP, self._column.gap
        pages: list[list[Node]] = []
        used = room
        for item in self._column.children:
            height = item.height(ruler, box.width)
            if not pages or used + gap + height > room + SLACK:
                pages.append([])
                used = -gap
            pages[-1].append(item)
            used += gap + height
        shown = Column(*pages[self._pager.within(len(pages))], gap=gap)
        return Column(Grow(shown), page_turner(self._pager, len(pages))).place(ruler, box)


def page_turner(pager: Pager, pages: int) -> Node:
    def button(label: str, icon: str, page: int) -> Button:
        action = partial(pager.turn_to, page)
        made = icon_button(f"{pager.id}:{icon}", label, icon, action, enabled=0 <= page < pages)
        return replace(made, look="plain")

    place = Text(common.page(pager.page + 1, pages), NOTE, "muted", id=f"{pager.id}:value")
    earlier = button(common.PREVIOUS_PAGE, "back", pager.page - 1)
    later = button(common.NEXT_PAGE, "forward", pager.page + 1)
    return Row(Grow(), earlier, place, later, Grow(), gap=ROOM)


class Prose(Node):
    """Text of any length. If it lacks room, a button leads on through it."""

    def __init__(self, pager: Pager, text: Text, middle: bool = True) -> None:
        pager.follow(text.text)
        self._pager, self._text, self._middle = pager, text, middle

    def height(self, ruler: Ruler, width: float) -> float:
        return self._text.height(ruler, width)

    def least_height(self, ruler: Ruler, width: float) -> float:
        return min(TARGET, self._text.height(ruler, width))

    def place(self, ruler: Ruler, box: Box) -> list[Placed]:
        text, pager = self._text, self._pager
        if text.height(ruler, box.width) <= box.height + SLACK:
            return (text if self._middle else Column(text)).place(ruler, box)
        lines = ruler.wrap(text.text, box.width - TARGET - TIGHT, text.size, text.bold)
        each = max(1, int((box.height + SLACK) // (text.size * LINE_HEIGHT)))
        pages = -(-len(lines) // each)
        start = pager.within(pages) * each
        part: Node = replace(text, text="\n".join(lines[start : start + each]), id="")
        if text.id:
            part = Behind(Said(text.id, text.text, text.role), part)
        icon = "forward" if pager.page < pages - 1 else "first"
        more = icon_button(f"{pager.id}:on", common.READ_ON, icon, pager.onward(pages))
        return Row(Grow(part), Centre(more, None, None), gap=TIGHT).place(ruler, box)


class Toolbox(Node):
    """Rows of tools, with `last` in the last place of every page."""

    ACROSS = 6

    def __init__(self, pager: Pager, tools: Iterable[Widget | None], last: Widget) -> None:
        self._pager, self._last = pager, last
        self._tools = [each for each in tools if each]

    def height(self, ruler: Ruler, width: float) -> float:
        rows = -(-(len(self._tools) + 1) // self._across(ruler, width))
        return rows * (TARGET + TIGHT) - TIGHT

    def least_height(self, ruler: Ruler, width: float) -> float:
        return min(self.height(ruler, width), 2 * TARGET + TIGHT)

    def place(self, ruler: Ruler, box: Box) -> list[Placed]:
        across, tools = self._across(ruler, box.width), self._tools
        places = across * max(1, int((box.height + TIGHT + SLACK) // (TARGET + TIGHT)))
        ending: Sequence[Node] = [self._last]
        if len(tools) >= places:
            each = places - 2
            pages = -(-len(tools) // each)
            tools = tools[self._pager.within(pages) * each :][:each]
            onward = self._pager.onward(pages)
            ending = [tool(f"{self._pager.id}:on", common.OTHERS, "forward", onward), self._last]
        else:
            places = -(-(len(tools) + 1) // across) * across
        blanks = [Node()] * (places - len(tools) - len(ending))
        tiles = Tiles([*tools, *blanks, *ending], across, TIGHT)
        return Column(Grow(), tiles, gap=0).place(ruler, box)

    def _across(self, ruler: Ruler, width: float) -> int:
        widest = max(each.least_width(ruler) for each in [*self._tools, self._last])
        return max(3, min(self.ACROSS, int((width + TIGHT) // (widest + TIGHT))))
