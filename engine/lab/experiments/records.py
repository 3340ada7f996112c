"""What an experiment writes down."""

from dataclasses import dataclass
from typing import Literal

from qubic.engine.rules.position import Side


@dataclass(frozen=True)
class Searched:
    subject: tuple[int, ...]
    """The numbers that name the position: a game and a move, a board's place, or a depth."""
    algorithm: str
    nodes: int = 0
    value: float | None = None
    finished: bool = False
    move: int | None = None


@dataclass(frozen=True)
class Played:
    game: int
    a_side: Side
    winner: Literal["a", "b"] | None
    moves: int


Record = Searched | Played
