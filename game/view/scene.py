"""What a screen asks the board view to show."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from qubic.engine.rules.bits import cells_of
from qubic.engine.rules.position import Position, Side


class Heat(NamedTuple):
    """How good a move is for the side that makes it."""

    verdict: Literal["win", "draw", "loss", "estimate"]
    warmth: float = 0
    """Of an estimate: from 0, which leaves the cell as it is, to 1.

    Of a proof: 1 for the quickest win, or for the loss that resists best where every move loses.
    """


@dataclass(frozen=True)
class Mark:
    """A note on a cell, in the colour of `side`, or a neutral one for None.

    It is a ring round the cell, a see-through piece with `text` on it, a dot, a short label,
    or a move's `heat`, with `text` on a badge. Several on one cell all show, in their order.
    """

    cell: int
    side: Side | None
    kind: Literal["ring", "ghost", "dot", "label", "heat"]
    text: str = ""
    heat: Heat | None = None


@dataclass(frozen=True)
class Scene:
    """A position and what is drawn over it. The last move and a win come from the position."""

    position: Position
    pointed: int | None = None
    """The cell whose live lines are drawn."""
    ghost: bool = True
    """Whether the mover's piece shows faintly on `pointed`, if that is empty."""
    selected: bool = False
    """Whether `pointed` is drawn more strongly, as after a first tap."""
    cursor: int | None = None
    """The cell with the keyboard's focus ring."""
    marks: tuple[Mark, ...] = ()
    lines: tuple[tuple[int, ...], ...] = ()
    """Runs of cells to draw a line through, in the colour of the side with more pieces there."""


def numbered_ghosts(mover: Side, line: Iterable[int]) -> tuple[Mark, ...]:
    """A run of moves as see-through pieces numbered from 1, with `mover` first."""
    sides = (mover, mover.other)
    return tuple(Mark(cell, sides[n % 2], "ghost", str(n + 1)) for n, cell in enumerate(line))


def pieces(position: Position) -> Iterator[tuple[int, Side]]:
    """Every taken cell with its owner."""
    for side, stones in zip(Side, position.stones, strict=True):
        yield from ((cell, side) for cell in cells_of(stones))
