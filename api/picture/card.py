"""The whole picture. It has its own dark ground, so it reads under any notebook's theme."""

from base64 import b64encode
from collections.abc import Iterator
from html import escape
from itertools import pairwise

from qubic.engine.rules.position import Position
from qubic.game.paint.looks import Look, look_of
from qubic.game.paint.palette import LINE_ON_WOOD, WHITE, Palette, palette_for
from qubic.game.paint.theme import DARK, Colour, mix
from qubic.game.text import picture as text
from qubic.game.text import words
from qubic.picture import furniture
from qubic.picture.layout import Layout, Point
from qubic.picture.markup import element, label
from qubic.picture.pieces import definitions, piece_id

_MARGIN, _HEADING, _NARROWEST = 14, 58, 230
_FONTS = "'Source Sans Pro', system-ui, sans-serif"


def svg(game: Position) -> str:
    layout, look = Layout(game.board), look_of(game.board)
    palette = palette_for(DARK, look)
    width = round(max(_NARROWEST, layout.size[0] + 2 * _MARGIN))
    height = round(_HEADING + layout.size[1] + _MARGIN)
    layers = range(game.board.depth)
    board = element(
        "g",
        *(furniture.layer(game, layout, palette, number) for number in layers),
        *(name for number in layers for name in furniture.names(layout, number)),
        *_play(game, layout, palette),
        transform=f"translate({(width - layout.size[0]) / 2:g} {_HEADING})",
        text_anchor="middle",
    )
    return element(
        "svg",
        element("title", escape(text.description(game))),
        definitions(look, palette),
        element("rect", width=width, height=height, rx=14, fill=DARK.outline, opacity=0.5),
        element("rect", x=1, y=1, width=width - 2, height=height - 2, rx=13, fill=DARK.background),
        *_heading(game, width, palette),
        board,
        xmlns="http://www.w3.org/2000/svg",
        role="img",
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
        font_family=_FONTS,
    )


def html(game: Position) -> str:
    """JupyterLab shows an SVG as an image with no text alternative, so this image brings one."""
    source = f"data:image/svg+xml;base64,{b64encode(svg(game).encode()).decode()}"
    return element("img", src=source, alt=text.description(game), style="max-width: 100%")


def _heading(game: Position, width: float, palette: Palette) -> Iterator[str]:
    board, left = game.board, _MARGIN + 4
    side = game.winner if game.is_over else game.to_move
    yield label(text.status(game), left, 23, 16, DARK.text, font_weight=600)
    title = words.board_title(board)
    named = board.name in words.BOARD_TITLES
    yield label(title if named else words.board_rule(board, sized=True), left, 42, 12, DARK.muted)
    if side is not None:
        at = (width - left - 14, 30)
        if look_of(board) is Look.STONES:  # A black stone would be lost on the ground.
            yield element("circle", cx=at[0], cy=at[1], r=15, fill=palette.body)
        yield _placed(piece_id(look_of(board), side), at, 11)


def _play(game: Position, layout: Layout, palette: Palette) -> list[str]:
    """The pieces, with the winning lines and the last move."""
    look, won = look_of(game.board), game.winning_cells
    pieces = {
        cell: _placed(piece_id(look, side), layout.stand(cell), layout.radius)
        for cell in reversed(range(game.board.size))  # from the back to the front
        if (side := game.owner(cell)) is not None
    }
    if look is Look.STONES:  # They touch, so their marks go on top.
        spots = (layout.stand(cell) for cell in game.moves[-1:])
        dot = (element("circle", cx=x, cy=y, r=4, fill=LINE_ON_WOOD) for x, y in spots)
        return [*pieces.values(), *_beam(game, layout, LINE_ON_WOOD), *dot]
    blaze = palette.blaze[game.to_move.other]
    rings = dict.fromkeys(sorted(won), blaze) | dict.fromkeys(game.moves[-1:], palette.ink)
    others = (piece for cell, piece in pieces.items() if cell not in won)
    return [
        *(_ring(cell, layout, colour) for cell, colour in rings.items()),
        element("g", *others, opacity=0.6 if won else 1),
        *_beam(game, layout, blaze),
        *(piece for cell, piece in pieces.items() if cell in won),
    ]


def _beam(game: Position, layout: Layout, colour: Colour) -> Iterator[str]:
    steps = (step for line in game.winning_lines for step in pairwise(line))
    joined = ((*layout.stand(a), *layout.stand(b)) for a, b in steps if layout.joins(a, b))
    if path := "".join("M{:g} {:g} {:g} {:g}".format(*ends) for ends in joined):
        strokes = ((colour, 0.9, 0.2), (colour, 0.42, 0.7), (mix(colour, WHITE, 0.75), 0.16, 1))
        for stroke, share, opacity in strokes:
            line = element("path", d=path, stroke=stroke, stroke_width=share * layout.radius)
            yield element("g", line, opacity=opacity, stroke_linecap="round")


def _ring(cell: int, layout: Layout, colour: Colour) -> str:
    x, y, layer = layout.board.coordinates(cell)
    corner = 0.46 if look_of(layout.board) is Look.DISCS else 0.12
    outline = element("rect", x=x + 0.04, y=y + 0.04, width=0.92, height=0.92, rx=corner)
    plane, width = layout.plane(layer), 2.2 / layout.pitch
    return element("g", outline, transform=plane, fill="none", stroke=colour, stroke_width=width)


def _placed(name: str, at: Point, radius: float) -> str:
    transform = f"translate({at[0]:g} {at[1]:g}) scale({radius:g})"
    return element("use", href=f"#{name}", transform=transform)
