"""What the guide learns from: the prover's searches of seeded openings."""

from dataclasses import dataclass, field
from math import exp, sqrt
from random import Random
from typing import NamedTuple

from qubic.engine.budget import Budget, Limits
from qubic.engine.rules.position import Position
from qubic.engine.rules.threats import forced_move
from qubic.engine.solve.prover.cube import BOARD, CubeProver
from qubic.engine.solve.prover.cube.guide import UNIT, Guide
from qubic.engine.solve.prover.nodes import NEVER, Attack, Defence

HOPELESS = 300_000

_STONES = (4, 4, 6, 6, 6, 6, 6, 7, 8, 8)
_RANDOM_MOVES = 2
_CARELESSNESS = (0.5, 1, 3)
_SEARCH_NODES = 12_000
_RACES = 4
_RUNNERS = 6
_RUNNER_NODES = 2_000
_WORKS_KEPT = 50


class Race(NamedTuple):
    """The nodes that a proof takes after each of some moves. `own` is the attacker's stones."""

    own: int
    enemy: int
    costs: dict[int, int]


class Work(NamedTuple):
    own: int
    enemy: int
    nodes: int


@dataclass
class Lessons:
    """A search that is cut short counts as the nodes that it took and those that it expected."""

    races: list[Race] = field(default_factory=list)
    works: list[Work] = field(default_factory=list)

    def add_opening(self, guide: Guide, random: Random) -> None:
        prover = _Recorder(guide)
        prover.win(_opening(guide, random), _budget(_SEARCH_NODES))
        if choices := [node for node, free in prover.searched.items() if free]:
            drawn = random.choices(choices, [sqrt(node.work + 1) for node in choices], k=_RACES)
            self.races += [prover.race(node, random) for node in dict.fromkeys(drawn)]
        # Most nodes are trifles, and the large ones decide how long a proof takes.
        nodes = sorted(prover.searched, key=lambda node: random.random() / sqrt(node.work + 1))
        for node in nodes[:_WORKS_KEPT]:
            self.works.append(Work(node.own, node.enemy, min(node.work + node.cost, HOPELESS)))


class _Recorder(CubeProver):
    def __init__(self, guide: Guide) -> None:
        super().__init__(guide)
        self.searched: dict[Attack, bool] = {}
        """Each node, and whether the attacker had a choice there."""

    def race(self, node: Attack, random: Random) -> Race:
        """Some likely moves, each from an empty table, so that none gains from another's proof."""
        scored = self.guide.moves(node.own, node.enemy, self._whole ^ (node.own | node.enemy))
        scored.sort(key=lambda each: each[0] + random.gauss(0, UNIT))
        costs: dict[int, int] = {}
        for _, cell in scored[: -_RUNNERS - 1 : -1]:
            self.clear()
            self._budget = budget = _budget(None)
            runner = Defence(node.own | 1 << cell, node.enemy)
            with budget.part(nodes=min([_RUNNER_NODES, *costs.values()]) * 3 // 2):
                self._defend(runner, NEVER)
            costs[cell] = min(budget.nodes + runner.cost, HOPELESS)
        return Race(node.own, node.enemy, costs)

    def _moves(self, node: Attack, hint: int) -> list[int]:
        moves = super()._moves(node, hint)
        self.searched[node] = len(moves) > 1
        return moves


def _budget(nodes: int | None) -> Budget:
    return Budget(Limits(nodes=nodes), float, Random(0))


def _opening(guide: Guide, random: Random) -> Position:
    """Both sides follow the guide, each with a carelessness of its own."""
    position, spreads = Position(BOARD), [random.choice(_CARELESSNESS) * UNIT for _ in range(2)]
    for number in range(random.choice(_STONES)):
        move = forced_move(position)
        if number < _RANDOM_MOVES:
            move = random.choice(position.legal_moves())
        elif move is None:
            scores, cells = zip(*guide.moves(*position.sides, position.free), strict=True)
            odds = [exp((score - scores[-1]) / spreads[number % 2]) for score in scores]
            [move] = random.choices(cells, odds)
        if (after := position.play(move)).is_over:
            break
        position = after
    return position
