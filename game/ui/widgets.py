"""The widgets that only show something."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass, field
from functools import lru_cache
from typing import Literal

from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position, Side
from qubic.game.box import Box
from qubic.game.host import Element, Pointer, Role
from qubic.game.paint.looks import Look, look_of
from qubic.game.paint.palette import palette_for
from qubic.game.paint.theme import Colour, Theme
from qubic.game.ui.layout import Node, Pad, Placed, Widget
from qubic.game.ui.pen import Align, Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import BODY, CARD_RADIUS, LEAD, LINE_HEIGHT, ROOM, TARGET
from qubic.game.view import piece_picture, thumbnail

Tone = Literal["text", "muted", "error", "x", "o"]
TITLE_ID = "title"

_thumbnail = lru_cache(maxsize=8)(thumbnail)


def tone_colour(theme: Theme, tone: Tone) -> Colour:
    colour: Colour = getattr(theme, tone)
    return colour


def side_tone(side: Side | None) -> Tone:
    return "text" if side is None else "o" if side else "x"


@dataclass(frozen=True)
class Text(Widget):
    """It wraps. One without an id is left out of the page, since something else speaks for it."""

    text: str
    size: float = BODY
    tone: Tone = "text"
    _: KW_ONLY
    id: str = ""
    bold: bool = False
    align: Align = "left"
    role: Role = "text"

    def width(self, ruler: Ruler) -> float:
        return ruler.width_of(self.text, self.size, self.bold)

    def least_width(self, ruler: Ruler) -> float:
        """A word far longer than any of ours, such as one from a link, is broken."""
        return min(ruler.longest_word(self.text, self.size, self.bold), 9 * self.size)

    def height(self, ruler: Ruler, width: float) -> float:
        return ruler.height_of(self.text, width, self.size, self.bold)

    def draw(self, pen: Pen, box: Box) -> None:
        colour = tone_colour(pen.theme, self.tone)
        pen.paragraph(self.text, box, self.size, colour, self.bold, self.align)

    def element(self, box: Box) -> Element | None:
        return Element(self.id, self.role, self.text, box) if self.id and self.text else None


@dataclass(frozen=True)
class Name(Text):
    """One line with a player's name in it, which alone of all text may be drawn cut."""

    def least_width(self, ruler: Ruler) -> float:
        return min(self.width(ruler), 3 * self.size)

    def height(self, ruler: Ruler, width: float) -> float:
        return self.size * LINE_HEIGHT

    def draw(self, pen: Pen, box: Box) -> None:
        line = pen.elide(self.text, box.width, self.size, self.bold)
        pen.text(line, box, self.size, tone_colour(pen.theme, self.tone), self.bold, self.align)


def heading(text: str, size: float = LEAD, align: Align = "left") -> Text:
    """A screen's title."""
    return Text(text, size, id=TITLE_ID, bold=True, align=align, role="heading")


@dataclass(frozen=True)
class Said(Widget):
    """An element of the page that draws nothing: words for what its neighbours show."""

    id: str
    text: str
    role: Role = "text"

    def draw(self, pen: Pen, box: Box) -> None:
        pass

    def element(self, box: Box) -> Element | None:
        return Element(self.id, self.role, self.text, box)


class Behind(Pad):
    """`child`, over a widget that fills their box."""

    def __init__(
        self, back: Widget, child: Node, across: float = 0, down: float | None = None
    ) -> None:
        super().__init__(child, across, down)
        self._back = back

    def place(self, ruler: Ruler, box: Box) -> list[Placed]:
        return [Placed(self._back, box), *super().place(ruler, box)]


@dataclass(frozen=True)
class Plate(Widget):
    radius: float = CARD_RADIUS
    edge: Tone | None = None
    raised: bool = False
    """Whether it stands out from a panel too."""

    def draw(self, pen: Pen, box: Box) -> None:
        edge = tone_colour(pen.theme, self.edge) if self.edge else None
        pen.plate(
            box, pen.theme.control if self.raised else pen.theme.panel, self.radius, edge, 1.5
        )


def card(child: Node, across: float = ROOM, down: float | None = None) -> Node:
    return Behind(Plate(), child, across, down)


@dataclass(frozen=True)
class Divider(Widget):
    def height(self, ruler: Ruler, width: float) -> float:
        return 1

    def draw(self, pen: Pen, box: Box) -> None:
        pen.plate(box, pen.theme.control, 0)


@dataclass(frozen=True)
class Piece(Widget):
    """A side's piece, as it looks on this board."""

    board: Board
    side: Side
    size: float

    def width(self, ruler: Ruler) -> float:
        return self.size

    def height(self, ruler: Ruler, width: float) -> float:
        return self.size

    def draw(self, pen: Pen, box: Box) -> None:
        box = box.centred(self.size, self.size)
        if look_of(self.board) is Look.STONES:  # Each would vanish into one theme without its wood.
            pen.plate(box, palette_for(pen.theme, Look.STONES).tiles[0], self.size / 4)
            box = box.inset(self.size / 10)
        pen.image(piece_picture(pen.assets, self.board, self.side, pen.pixels(box.width)), box)


@dataclass(frozen=True)
class Picture(Widget):
    """A still picture of a position, as large as its room."""

    position: Position
    label: str
    id: str

    def height(self, ruler: Ruler, width: float) -> float:
        return 2 * TARGET

    def draw(self, pen: Pen, box: Box) -> None:
        draw_position(pen, self.position, box)

    def element(self, box: Box) -> Element | None:
        return Element(self.id, "img", self.label, box)


def draw_position(pen: Pen, position: Position, box: Box) -> None:
    size = pen.pixels(box.width), pen.pixels(box.height)
    pen.image(_thumbnail(position, pen.assets, pen.theme, size), box)


@dataclass(frozen=True)
class Canvas(Widget):
    """An area that paints itself. `version` changes whenever the picture would."""

    version: Hashable
    paint: Callable[[Pen], None] = field(compare=False)
    changes: Callable[[], list[Box] | None] | None = field(default=None, compare=False)
    """The parts that differ from when it was last painted; None stands for all of it."""
    opaque: bool = False
    """Whether it covers all that the surface's clip allows."""

    def draw(self, pen: Pen, box: Box) -> None:
        self.paint(pen)


class Touchable(Widget):
    """A widget that is no control, but follows a press on it until that ends.

    Whatever it does must also be within reach of a key or a control.
    """

    def touch(self, event: Pointer, ruler: Ruler, box: Box) -> None:
        raise NotImplementedError
