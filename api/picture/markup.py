"""SVG's elements, as text."""

from html import escape

from qubic.game.paint.theme import Colour

Attribute = str | float | Colour


def element(name: str, *children: str, **attributes: Attribute) -> str:
    """`stroke_width=2` is written as `stroke-width="2"`. `children` are markup already."""
    written = (f' {key.replace("_", "-")}="{_value(each)}"' for key, each in attributes.items())
    return f"<{name}{''.join(written)}" + (f">{''.join(children)}</{name}>" if children else "/>")


def label(text: str, x: float, y: float, size: float, fill: Colour, **more: Attribute) -> str:
    """Text whose middle is at the height `y`."""
    return element("text", escape(text), x=x, y=y + 0.35 * size, font_size=size, fill=fill, **more)


def _value(value: Attribute) -> str:
    if isinstance(value, str):
        return escape(value)
    return f"#{bytes(value).hex()}" if isinstance(value, tuple) else f"{round(value, 3):g}"
