"""The open part of a proof. In both kinds of node, `own` is the attacker's stones.

A node's `cost` estimates the work left: 0 once it is proved, and `NEVER` once it is given up.
"""

from __future__ import annotations

from qubic.engine.rules.board import Symmetry

NEVER = 1 << 29


class Attack:
    """The attacker is to move and has no forced sequence. One winning move proves it."""

    __slots__ = (
        "__weakref__", "cost", "enemy", "guess", "key", "own", "symmetric", "tried", "untried",
        "way", "work",
    )  # fmt: skip

    def __init__(self, own: int, enemy: int, key: int, way: Symmetry, symmetric: bool) -> None:
        self.own, self.enemy = own, enemy
        self.key, self.way, self.symmetric = key, way, symmetric
        self.cost = 1
        self.guess = 0
        """The cost that a fitted estimate gave it before any search."""
        self.work = 0
        self.tried: list[Defence] = []
        self.untried: list[int] | None = None
        """Each move as `handicap * board.size + cell`, best last. None before the first visit."""


class Defence:
    """The defender is to move, after an attack at `cell`. Every answer must be beaten."""

    __slots__ = (
        "cell", "cost", "current", "enemy", "guesses", "handicap", "hardest", "hint", "own",
        "plies", "standing", "untested", "weight",
    )  # fmt: skip

    def __init__(self, own: int, enemy: int, cell: int = -1, handicap: int = 0) -> None:
        self.own, self.enemy, self.cell, self.handicap = own, enemy, cell, handicap
        self.cost = 1
        self.untested: int | None = None
        """Answers that a forced sequence may yet beat. None before the first visit."""
        self.weight = 0
        """The cost of each standing answer."""
        self.guesses: list[tuple[int, int]] = []
        """Or, from a fitted estimate, the cost and cell of each answer, dearest last."""
        self.standing = 0
        """Answers that no forced sequence beats, and that have no proof yet."""
        self.current: tuple[int, Attack] | None = None
        """The standing answer that is being searched."""
        self.hint = -1
        """The move that beat the last answer."""
        self.plies = 0
        """The longest win so far, counted from after the answer."""
        self.hardest = (-1, 0, 0)
        """The work, plies and cell of the answer that held out best."""

    def beaten(self, cell: int, plies: int, work: int = 0) -> None:
        self.plies = max(self.plies, plies)
        self.hardest = max(self.hardest, (work, plies, cell))
