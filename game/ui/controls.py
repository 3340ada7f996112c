"""The widgets that a player operates."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import Literal, TypeVar

from qubic.game.box import Box
from qubic.game.host import Code, Element, Role
from qubic.game.paint.theme import Colour, Theme, mix
from qubic.game.text import common
from qubic.game.ui.layout import Grow, Node, Row, Sized, Widget
from qubic.game.ui.pen import Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import (
    BODY,
    GAP,
    ICON,
    LEAD,
    LINE_HEIGHT,
    RADIUS,
    ROOM,
    SMALL,
    TARGET,
    TIGHT,
)
from qubic.game.ui.widgets import Text

Value = TypeVar("Value")
Action = Callable[[], object]


@dataclass(frozen=True)
class Button(Widget):
    """A button or, by its role, a radio, a switch or a tab. `label` is its accessible name.

    `id` stays the same when the label changes or is translated.
    """

    id: str
    label: str
    action: Action = field(compare=False)
    _: KW_ONLY
    text: str | None = None
    """What is written on it, where that isn't the label."""
    detail: str = ""
    """Small print under the text."""
    icon: str = ""
    """Beside the text, where there is room for both."""
    look: Literal["plain", "primary", "quiet"] = "plain"
    stacked: bool = False
    """Whether the icon stands above small text."""
    size: float = BODY
    role: Role = "button"
    group: str = ""
    checked: bool = False
    enabled: bool = True
    hint: str = ""
    hovered: bool = False
    sends: bool = False
    """Whether it sends a game's link to the other player."""
    once: bool = False
    """Whether a double tap is one press, since a second would change something else."""

    @property
    def written(self) -> str:
        return self.label if self.text is None else self.text

    @property
    def lit(self) -> bool:
        """Whether it stands out as chosen. A bare icon shows its state by itself."""
        return self.checked and bool(self.written)

    def width(self, ruler: Ruler) -> float:
        if self.stacked or not self.written:
            return self.least_width(ruler)
        text = ruler.width_of(self.written, self.size, True) + (ICON + GAP if self.icon else 0)
        return max(TARGET, max(text, ruler.width_of(self.detail, SMALL)) + ROOM)

    def least_width(self, ruler: Ruler) -> float:
        if self.stacked:
            return max(TARGET, ruler.width_of(self.written, SMALL) + 2)
        word = ruler.longest_word(self.written, self.size, True)
        return max(TARGET, max(word, ruler.longest_word(self.detail, SMALL)) + GAP)

    def height(self, ruler: Ruler, width: float) -> float:
        if self.stacked:
            return TARGET
        least = TARGET + GAP * (self.size >= LEAD)
        return max(least, sum(self._heights(ruler, width - GAP)) + 2)

    def _heights(self, ruler: Ruler, width: float) -> tuple[float, float]:
        text = ruler.height_of(self.written, width, self.size, True)
        return text, ruler.height_of(self.detail, width, SMALL)

    def draw(self, pen: Pen, box: Box) -> None:
        fill, ink = self.colours(pen.theme)
        if fill is not None:
            pen.plate(box, fill, RADIUS, pen.theme.x if self.lit else None, 1.5)
        self.draw_face(pen, box, ink)

    def colours(self, theme: Theme) -> tuple[Colour | None, Colour]:
        """The plate's colour, if it has a plate, and the text's."""
        if not self.enabled:
            fill = None if self.look == "quiet" else mix(theme.panel, theme.control, 0.5)
            return fill, mix(theme.panel, theme.muted, 0.5)
        if self.look == "primary":
            return theme.accent_hover if self.hovered else theme.accent, theme.on_accent
        if self.lit:
            return mix(theme.panel, theme.accent, 0.14), theme.x
        if self.look == "quiet":
            return theme.control if self.hovered else None, theme.text
        return theme.control_hover if self.hovered else theme.control, theme.text

    def draw_face(self, pen: Pen, box: Box, ink: Colour) -> None:
        text, face = self.written, box.inset(TIGHT, 0)
        beside = pen.width_of(text, self.size, True) + ICON + GAP
        if not text:
            pen.icon(self.icon, box, ink)
        elif self.stacked:
            above, below = box.centred(box.width, ICON + SMALL * LINE_HEIGHT).cut_top(ICON)
            pen.icon(self.icon, above, ink)
            pen.text(text, below, SMALL, ink, align="centre")
        elif self.icon and not self.detail and beside <= face.width - GAP + 1:
            left, right = face.centred(beside, face.height).cut_left(ICON, GAP - 2)
            pen.icon(self.icon, left, ink)
            pen.text(text, right, self.size, ink, True)
        else:
            upper, lower = self._heights(pen, face.width)
            above, below = face.centred(face.width, upper + lower).cut_top(upper)
            pen.paragraph(text, above, self.size, ink, True, "centre")
            pen.paragraph(self.detail, below, SMALL, ink, align="centre")

    def element(self, box: Box) -> Element | None:
        hint = self.hint or self.detail
        return Element(
            self.id,
            self.role,
            self.label,
            box,
            self.enabled,
            self.checked,
            self.group,
            hint=hint,
            sends=self.sends,
        )


def icon_button(
    id: str, label: str, icon: str, action: Action, key: str = "", enabled: bool = True
) -> Button:
    """Only an icon. `key` names its shortcut."""
    hint = common.named_key(label, key) if key else label
    return Button(id, label, action, text="", icon=icon, look="quiet", enabled=enabled, hint=hint)


def tool(
    id: str, label: str, icon: str, action: Action, key: str = "", enabled: bool = True
) -> Button:
    """An icon above its name."""
    hint = common.key(key) if key else ""
    return Button(id, label, action, icon=icon, stacked=True, enabled=enabled, hint=hint)


@dataclass(frozen=True)
class Field(Widget):
    """The frame of a text box. The host shows and edits the text."""

    id: str
    label: str
    value: str
    placeholder: str
    on_change: Callable[[str], object] | None = field(default=None, compare=False)
    """Without it, the text can be copied and not edited."""
    on_submit: Callable[[str], object] | None = field(default=None, compare=False)
    multiline: bool = False
    code: Code | None = None

    def width(self, ruler: Ruler) -> float:
        return ruler.width_of(self.placeholder, BODY) + 2 * ROOM

    def least_width(self, ruler: Ruler) -> float:
        return 2 * TARGET if self.multiline else self.width(ruler)

    def height(self, ruler: Ruler, width: float) -> float:
        return TARGET

    def draw(self, pen: Pen, box: Box) -> None:
        pen.plate(box, pen.theme.background, RADIUS, pen.theme.outline, 1)

    def element(self, box: Box) -> Element | None:
        editable = self.on_change is not None
        return Element(
            self.id,
            "textbox",
            self.label,
            box,
            editable,
            value=self.value,
            hint=self.placeholder,
            multiline=self.multiline,
            code=self.code,
        )


def choices(
    id: str,
    group: str,
    options: Mapping[Value, str],
    chosen: Value,
    choose: Callable[[Value], object],
    size: float = BODY,
    role: Role = "radio",
) -> list[Button]:
    """A group of radios or tabs, called `group`, to lay out with `evenly` or `Tiles`."""
    return [
        Button(
            f"{id}:{index}",
            label,
            partial(choose, value),
            role=role,
            group=group,
            checked=value == chosen,
            size=size,
        )
        for index, (value, label) in enumerate(options.items())
    ]


def stepper(
    id: str,
    names: common.Stepper,
    value: int,
    allowed: Iterable[int],
    change: Callable[[int], object],
    shown: str | None = None,
) -> Node:
    """A named number, between buttons that go to the next allowed value below and above."""
    values = sorted(allowed)
    below = max((each for each in values if each < value), default=value)
    above = min((each for each in values if each > value), default=value)

    def button(label: str, icon: str, target: int) -> Button:
        action = partial(change, target)
        return Button(f"{id}:{icon}", label, action, text="", icon=icon, enabled=target != value)

    number = Text(shown or str(value), LEAD, id=f"{id}:value", bold=True, align="centre")
    return Row(
        Grow(Text(names.name, id=f"{id}:name")),
        button(names.decrease, "minus", below),
        Sized(number, TARGET),
        button(names.increase, "plus", above),
        gap=TIGHT,
    )
