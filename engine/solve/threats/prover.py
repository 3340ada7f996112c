"""Threat-space search: wins in which each attacking move threatens a win by fours."""

from contextlib import suppress

from qubic.engine.budget import Budget, OutOfBudget
from qubic.engine.rules.position import Position
from qubic.engine.solve.proof import UNKNOWN, Proof, Value
from qubic.engine.solve.threats.choices import CELLS, NEVER, Attack, Choices, Defence
from qubic.engine.solve.threats.judge import Judge
from qubic.engine.solve.threats.patterns import Patterns

# The terms of a node's cost.
_MOVE = 4  # an attacking move, so that long lines don't look free
_FRESH = 12  # an attacking move that has not been looked at
_PATIENCE = 140  # a move is followed until it costs this percentage of the next best

NODES = 6
"""A position is charged as the nodes of a forced sequence that take as long."""

_MOST_POSITIONS = 30_000
"""For each attacker."""


class _Full(Exception):
    """The tables have reached their limit."""


class ThreatProver:
    """Proves wins and losses where `has_patterns`. It never raises `OutOfBudget`.

    `UNKNOWN` says nothing about the position. A later call goes on where an earlier one stopped.
    """

    def __init__(self, patterns: Patterns, judge: Judge) -> None:
        self._attackers = [_Attacker(patterns, judge, side) for side in (0, 1)]

    def win(self, position: Position, budget: Budget) -> Proof:
        """A win for the side to move, with its first move, or `UNKNOWN`."""
        node = self._attackers[position.to_move].search(position, budget)
        return UNKNOWN if node.cost else Proof(Value.WIN, node.plies, node.plies <= 3, (node.cell,))

    def loss(self, position: Position, budget: Budget) -> Proof:
        """A loss for the side to move, with the answer that lasts longest, or `UNKNOWN`."""
        node = self._attackers[position.to_move.other].search(position, budget)
        return (
            UNKNOWN if node.cost else Proof(Value.LOSS, node.plies, node.plies == 2, (node.cell,))
        )


class _Attacker:
    """Follows the move with the least work left, depth first. Tables are keyed by the stones."""

    def __init__(self, patterns: Patterns, judge: Judge, side: int) -> None:
        self._patterns, self._side = patterns, side
        self._own, self._enemy = side * patterns.size, (1 - side) * patterns.size
        self._choices = Choices(patterns, judge, side, self._visit)
        self._attacks: dict[int, Attack] = {}
        self._defences: dict[int, Defence] = {}
        self._budget: Budget
        self._past = 0

    def search(self, position: Position, budget: Budget) -> Attack | Defence:
        self._budget = budget
        stones, codes = self._patterns.of(position)
        before, last = (-1, -1, *position.moves)[-2:]
        self._leave_behind(stones & ~((1 | 1 << self._patterns.size) << last) if last >= 0 else 0)
        while True:
            node: Attack | Defence
            try:
                with suppress(OutOfBudget):
                    if position.to_move == self._side:
                        node = self._attacks.setdefault(stones, Attack())
                        self._attack(node, stones, codes, NEVER, last, before, -1)
                    else:
                        node = self._defences.setdefault(stones, Defence(_FRESH))
                        self._defend(node, stones, codes, NEVER, last, before)
                return node
            except _Full:
                self._forget()

    def _visit(self) -> None:
        self._budget.charge(NODES)

    def _leave_behind(self, past: int) -> None:
        """Drop the open positions that lack any of the stones `past`, to keep collections short."""
        if past & ~self._past:
            self._defences = {at: node for at, node in self._defences.items() if at & past == past}
            self._attacks = {
                at: node for at, node in self._attacks.items() if at & past == past or not node.cost
            }
        self._past = past

    def _forget(self) -> None:
        """Keep only the wins, unless they alone would soon fill the table again."""
        self._defences.clear()
        self._attacks = {stones: node for stones, node in self._attacks.items() if not node.cost}
        if len(self._attacks) > _MOST_POSITIONS // 2:
            self._attacks.clear()

    def _attack(
        self, node: Attack, stones: int, codes: int, limit: int, last: int, before: int, hint: int
    ) -> None:
        """Search until the node is won, or costs `limit` or more."""
        if node.untried is None:
            if len(self._attacks) + len(self._defences) > _MOST_POSITIONS:
                raise _Full
            self._visit()
            node.untried = self._choices.moves(node, stones, codes, last, before, hint)
        patterns, untried, tried = self._patterns, node.untried, node.tried
        while node.cost:
            best = None
            least = second = untried[-1] // CELLS + _FRESH if untried else NEVER
            for entry in tried:
                cost = entry[2].cost
                if not cost:
                    node.cost, node.cell, node.plies = 0, entry[1], entry[2].plies + 1
                    tried.clear()
                    untried.clear()
                    return
                cost += entry[0]
                if cost < least:
                    best, least, second = entry, cost, least
                elif cost < second:
                    second = cost
            if least >= limit:
                node.cost = min(least, NEVER)
                return
            if best is None:
                handicap, cell = divmod(untried.pop(), CELLS)
                placed = stones | patterns.bits[cell + self._own]
                tried.append((handicap, cell, self._defences.setdefault(placed, Defence(_FRESH))))
                continue
            handicap, cell, child = best
            move = cell + self._own
            placed, after = stones | patterns.bits[move], patterns.after(stones, codes, move)
            patience = min(limit, second * _PATIENCE // 100 + 1)
            self._defend(child, placed, after, patience - handicap, cell, last)

    def _defend(
        self, node: Defence, stones: int, codes: int, limit: int, last: int, before: int
    ) -> None:
        """Beat the answers one by one, until none is left or the node costs `limit` or more."""
        if node.untried is None:
            self._visit()
            node.untried = self._choices.answers(node, stones, codes, last, before)
        if node.cost == NEVER:
            return
        patterns, untried, attacks = self._patterns, node.untried, self._attacks
        while untried:
            cell = untried[-1]
            move = cell + self._enemy
            placed = stones | patterns.bits[move]
            child = attacks.get(placed) or attacks.setdefault(placed, Attack())
            if not child.cost:
                if child.plies + 1 >= node.plies:
                    node.cell, node.plies = cell, child.plies + 1
                node.hint = child.cell
                untried.pop()
                continue
            others = _MOVE + node.weight * (len(untried) - 1)
            if others + child.cost >= limit:
                node.cost = min(NEVER, others + child.cost)
                return
            after = patterns.after(stones, codes, move)
            self._attack(child, placed, after, limit - others, cell, last, node.hint)
        node.cost = 0
