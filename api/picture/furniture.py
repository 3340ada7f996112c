"""The board under the pieces: its layers, its cells and their names."""

from collections.abc import Iterator

from qubic.engine.rules.board import LETTERS
from qubic.engine.rules.position import Position
from qubic.game.paint.looks import Look, look_of
from qubic.game.paint.palette import Palette
from qubic.game.paint.theme import DARK, mix
from qubic.game.text import picture as text
from qubic.picture.layout import Layout
from qubic.picture.markup import Attribute, element, label

_RIM = 4
"""In pixels, around a layer's cells."""


def layer(game: Position, layout: Layout, palette: Palette, number: int) -> str:
    """It is drawn in cells, from its bottom left corner, and put in place by its plane."""
    board, rim = game.board, _RIM / layout.pitch
    width, height = board.width + 2 * rim, board.height + 2 * rim
    slab: dict[str, Attribute] = {"x": -rim, "y": -rim, "width": width, "height": height}
    slab["rx"] = 0.12 + rim
    plane = layout.plane(number)
    edge = element("rect", **slab, fill=palette.edges[0], transform=f"translate(0 4) {plane}")
    top = element("rect", **slab, fill=palette.body, stroke=palette.rim, stroke_width=rim / 4)
    return edge + element("g", top, *_cells(game, palette, number), transform=plane)


def _cells(game: Position, palette: Palette, number: int) -> Iterator[str]:
    board, look = game.board, look_of(game.board)
    if look is Look.STONES:
        rows = (f"M.5 {y + 0.5}h{board.width - 1}" for y in range(board.height))
        columns = (f"M{x + 0.5} .5v{board.height - 1}" for x in range(board.width))
        yield element("path", d="".join((*rows, *columns)), stroke=palette.names, stroke_width=0.03)
        return
    for y in range(board.height):
        empty = mix(*palette.tiles, y / (board.height - 1))
        for x in range(board.width):
            owner = game.owner(board.index(x, y, number))
            fill = empty if owner is None else palette.tints[owner]
            if look is Look.DISCS:
                yield element("circle", cx=x + 0.5, cy=y + 0.5, r=0.41, fill=fill)
            else:
                yield element(
                    "rect", x=x + 0.04, y=y + 0.04, width=0.92, height=0.92, rx=0.12, fill=fill
                )


def names(layout: Layout, number: int) -> Iterator[str]:
    """A layer's coordinates. In a stack, only the lowest names its rows and columns."""
    board, point = layout.board, layout.point
    if layout.stacked:
        _, y = point(0, board.height / 2, number)
        yield element("circle", cx=12, cy=y, r=11, fill=DARK.control)
        yield label(str(number + 1), 12, y, 13, DARK.text)
        if number:
            return
    elif board.is_cube:
        x, y = point(board.width / 2, board.height, number)
        yield label(text.layer(number + 1), x, y - 15, 13, DARK.text)
    for column in range(board.width):
        x, y = point(column + 0.5, 0, number)
        yield label(LETTERS[column], x, y + 18, 12, DARK.muted)
        if look_of(board) is Look.DISCS:  # A move is the number above, where the disc goes in.
            _, top = point(0, board.height, number)
            yield label(str(column + 1), x, top - 15, 13, DARK.text)
    for row in range(board.height):
        x, y = point(0, row + 0.5, number)
        yield label(str(row + 1), x - (20 if layout.stacked else 15), y, 12, DARK.muted)
