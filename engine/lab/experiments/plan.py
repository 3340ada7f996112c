"""An experiment's options, which fix every count in its result, and what it may cost."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from qubic.engine.errors import QubicError, excerpt
from qubic.engine.lab.conditions import NONE
from qubic.engine.lab.method import Method
from qubic.engine.lab.table import Cell
from qubic.engine.notation.moves import parse_board
from qubic.engine.notation.players import COMPUTER_FORMS, HUMAN, parse_player, split_player
from qubic.engine.notation.text import squeeze, tidy
from qubic.engine.problems import Problem
from qubic.engine.rules.board import CUBE_SIDES, NAMED_BOARDS, Board

OPTIONS = {
    "games": ("games", "board", "depth", "eval", "seed", "nodes"),
    "boards": ("depth", "eval", "nodes"),
    "depth": ("board", "depth", "eval", "nodes"),
    "match": ("a", "b", "board", "games", "seed", "nodes"),
}
RANGES = {
    "games": range(1, 101),
    "depth": range(1, 13),
    "seed": range(1_000_000_000),
    "nodes": range(1, 1_000_000_001),
}
GROWING_BOARDS = (*(Board(n, n) for n in (3, 4, 5)), *(Board(n, n, n) for n in CUBE_SIDES))

_POSITIONS = {"games": "random-game", "match": "random-opening"}
_NODES_A_SECOND = 150_000
"""The textbook searches in Chromium, on a modest computer."""
_NODE_COSTS = {"random": 0, "minimax": 1, "alphabeta": 1}
_OTHER_NODE_COST = 12
"""What a playout, or a node of the playing engine, costs in textbook nodes."""
_SHORT_SECONDS = 15


@dataclass(frozen=True)
class Plan:
    """`nodes` is the limit of each search or, in a match, of each move."""

    name: str
    board: Board = NAMED_BOARDS["qubic"]
    games: int = 5
    depth: int = 2
    eval: str = "lines"
    seed: int = 1
    nodes: int = 1_000_000
    a: str = "alphabeta"
    b: str = "montecarlo"

    @classmethod
    def from_keys(cls, name: str, keys: Mapping[str, str]) -> Plan:
        """The experiment's defaults, changed by those of `keys` that are its options."""
        plan = _DEFAULTS.get(squeeze(tidy(name)))
        if plan is None:
            raise QubicError(Problem.NOT_AN_EXPERIMENT, text=excerpt(name), choices=tuple(OPTIONS))
        changes = {key: _read(key, keys[key]) for key in OPTIONS[plan.name] if key in keys}
        return replace(plan, **changes)

    def to_keys(self) -> dict[str, str]:
        return {
            key: self.board.name if key == "board" else str(getattr(self, key))
            for key in OPTIONS[self.name]
        }

    def conditions(self) -> dict[str, Cell]:
        """As `conditions.conditions` has them for one search, with the limit and the players."""
        keys: dict[str, Cell] = {key: getattr(self, key) for key in OPTIONS[self.name]}
        return {
            "board": self.board.name,
            "position": _POSITIONS.get(self.name, "empty"),
            "depth": keys.get("depth", "own"),
            "score": "own" if self.name == "match" else Method().score,
            "eval": keys.get("eval", "own"),
            "techniques": "own" if self.name == "match" else NONE,
            "seed": keys.get("seed", NONE),
            "limit": self.nodes,
        } | ({"a": self.a, "b": self.b, "points": "running-totals"} if self.name == "match" else {})

    @property
    def depths(self) -> range:
        """The depths that the growth with depth tries."""
        return range(1, min(self.depth, self.board.size) + 1)

    def most_nodes(self) -> int:
        """A bound: it supposes that nothing is pruned, and that every game fills the board."""
        board = self.board
        if self.name == "match":
            return self.games * board.size * self.nodes
        if self.name == "games":
            one_game = sum(self._tree(board, self.depth, played) for played in range(board.size))
            return 2 * self.games * one_game
        if self.name == "boards":
            return 2 * sum(self._tree(each, self.depth) for each in GROWING_BOARDS)
        return 2 * sum(self._tree(board, depth) for depth in self.depths)

    def most_seconds(self) -> float:
        """Roughly how long `most_nodes` take in a browser."""
        cost = 1.0
        if self.name == "match":
            kinds = (split_player(player)[0] for player in (self.a, self.b))
            cost = sum(_NODE_COSTS.get(kind, _OTHER_NODE_COST) for kind in kinds) / 2
            cost *= max(1, self.board.size / 64)
        # Each position of a game is also set up, at a cost that grows with the board.
        setting_up = self.games * self.board.size**2 if "games" in OPTIONS[self.name] else 0
        return (cost * self.most_nodes() + setting_up) / _NODES_A_SECOND

    @property
    def is_short(self) -> bool:
        """Whether it may start without being asked twice."""
        return self.most_seconds() <= _SHORT_SECONDS

    @property
    def rivals(self) -> dict[str, str]:
        """The names of players a and b, which differ even if the players don't."""
        if self.a == self.b:
            return {"a": f"{self.a} A", "b": f"{self.b} B"}
        return {"a": self.a, "b": self.b}

    def _tree(self, board: Board, depth: int, played: int = 0) -> int:
        nodes = level = 1
        for empty in range(board.size - played, 0, -1)[:depth]:
            level *= min(empty, board.column_count) if board.gravity else empty
            nodes += level
        return min(nodes, self.nodes)


_DEFAULTS = {
    "games": Plan("games"),
    "boards": Plan("boards"),
    "depth": Plan("depth", NAMED_BOARDS["connect4"], depth=6),
    "match": Plan("match", NAMED_BOARDS["connect4"], games=10, nodes=500),
}


def _read(key: str, text: str) -> Any:
    if key == "board":
        return parse_board(text)
    if key == "eval":
        return Method.from_keys({"eval": text}).evaluation
    if key in ("a", "b"):
        if (player := parse_player(text)) == HUMAN:
            raise QubicError(Problem.HUMAN_IN_MATCH, choices=COMPUTER_FORMS)
        return player
    allowed, text = RANGES[key], tidy(text)
    if re.fullmatch("[0-9]{1,12}|[0-9]{1,3}([,_ ][0-9]{3}){1,3}", text):
        number = int(re.sub("[,_ ]", "", text))
        if number in allowed:
            return number
    raise QubicError(
        Problem.OPTION_OUT_OF_RANGE, key=key, least=allowed[0], most=allowed[-1], text=excerpt(text)
    )
