"""What the view's link says beside the position. The code is never among it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from qubic.engine.errors import quote
from qubic.engine.lab.method import Evaluation, Method
from qubic.engine.notation.link import LinkError, read_side
from qubic.engine.rules.position import Position, Side
from qubic.game.screens.lab.settings import picker
from qubic.game.text import common, evaluation, lab
from qubic.game.ui.layout import Node

KEYS = frozenset({"mode", "depth", "eval", "games", "seed", "you"})

_RANGES = {"depth": range(1, 9), "games": range(2, 201), "seed": range(1_000_000)}
_GAMES = (2, 4, 10, 20, 50, 100, 200)


@dataclass(frozen=True)
class Choices:
    mode: str = "position"
    """A key of `evaluation.MODES`."""
    depth: int = 2
    eval: Evaluation = "lines"
    games: int = 10
    seed: int = 1
    you: Side = Side.X

    @property
    def method(self) -> Method:
        """As `qubic lab` searches. Our ordering of moves would break ties for the student."""
        return Method(depth=self.depth, evaluation=self.eval)

    def code_moves_in(self, position: Position) -> bool:
        return self.mode == "play" and not position.is_over and position.to_move is not self.you

    @classmethod
    def from_keys(cls, keys: Mapping[str, str]) -> Choices:
        """Raises `QubicError`."""
        mode = keys.get("mode", "").strip().lower() or cls.mode
        if mode not in evaluation.MODES:
            raise LinkError(evaluation.no_such_mode(quote(mode)))
        depth, games, seed = (_number(key, keys.get(key) or getattr(cls, key)) for key in _RANGES)
        ours = Method.from_keys({"eval": keys.get("eval") or cls.eval}).evaluation
        return cls(mode, depth, ours, games + games % 2, seed, read_side(keys, "you") or Side.X)

    def to_keys(self) -> dict[str, str]:
        """Without the defaults."""
        changed = {
            key: value for key, value in vars(self).items() if value != getattr(Choices, key)
        }
        return {key: "o" if key == "you" else str(value) for key, value in changed.items()}

    def pickers(self, choose: Callable[[Choices], object]) -> list[Node]:
        """Those that matter in this mode."""

        def pick(key: str, names: common.Stepper, options: Mapping[Any, str]) -> Node:
            def change(value: Any) -> None:
                choose(replace(self, **{key: value}))

            return picker(key, names, options, getattr(self, key), change, key in _RANGES)

        def number(key: str, names: common.Stepper, *values: int) -> Node:
            allowed = sorted({each for each in values if each in _RANGES[key]})
            return pick(key, names, {each: str(each) for each in allowed})

        depth = number("depth", common.DEPTH, *_RANGES["depth"])
        if self.mode == "play":
            return [depth, pick("you", evaluation.YOUR_SIDE, {side: side.name for side in Side})]
        rows = [depth, pick("eval", evaluation.OUR_EVALUATION, lab.EVALUATIONS)]
        if self.mode == "match":
            rows.append(number("games", evaluation.GAMES, *_GAMES, self.games))
            rows.append(number("seed", evaluation.SEED, self.seed - 1, self.seed, self.seed + 1))
        return rows


def _number(key: str, given: str | int) -> int:
    text, allowed = str(given).strip(), _RANGES[key]
    if not (text.isdecimal() and len(text) < 10 and int(text) in allowed):
        raise LinkError(lab.not_in_range(key, allowed[0], allowed[-1], quote(text)))
    return int(text)
