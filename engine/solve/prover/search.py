"""A depth-first search by proof numbers, whose leaves are forced sequences."""

from qubic.engine.solve.forced.solver import ANY_LENGTH
from qubic.engine.solve.prover import ordering
from qubic.engine.solve.prover.frame import ZONE_NODES, ProofSearch
from qubic.engine.solve.prover.nodes import NEVER, Attack, Defence
from qubic.engine.solve.prover.zones import Sequence

# The terms of a node's cost.
_MOVE = 5  # an attacking move, so that long lines don't look free
_FRESH = 15  # an attacking move that has not been looked at
_RANK = 10  # each move that is ordered ahead of it
_SHORTFALL = 8  # each point by which its score trails the best
_PATIENCE = 250  # a move is followed until it costs this percentage of the next best
_HINT = 6  # points of score for the move that beat the previous answer

# Other work is charged as the nodes of a forced sequence that take as long.
_SEQUENCE_NODES = 2
_KEY_NODES = 10
_VISIT_NODES = 2
_CELLS_PER_NODE = 3


class Prover(ProofSearch):
    """For any board without gravity. The qubic book relies on its every move and node count."""

    def _attack(self, node: Attack, limit: int, hint: int) -> None:
        budget, tried, size = self._budget, node.tried, self.board.size
        if node.untried is None:
            self._check_room()
            node.untried = self._moves(node, hint)
        untried = node.untried
        while True:
            started = budget.nodes
            budget.charge(_VISIT_NODES + len(tried) // 16)
            best = None
            least = second = untried[-1] // size + _FRESH if untried else NEVER
            for child in tried:
                cost = child.cost + child.handicap
                if cost < least:
                    best, least, second = child, cost, least
                elif cost < second:
                    second = cost
            node.cost = least
            if least >= limit:
                return
            if best is None:
                handicap, cell = divmod(untried.pop(), size)
                tried.append(best := Defence(node.own | 1 << cell, node.enemy, cell, handicap))
                second = min(
                    [child.cost + child.handicap for child in tried[:-1]]
                    + [untried[-1] // size + _FRESH if untried else NEVER]
                )
            self._defend(best, min(limit, second * _PATIENCE // 100 + 1) - best.handicap)
            node.work += budget.nodes - started
            if not best.cost:
                self._record_win(node, best)
                return
            if best.cost >= NEVER:
                tried.remove(best)

    def _moves(self, node: Attack, hint: int) -> list[int]:
        tallies, own, enemy = self._tallies, node.own, node.enemy
        attack, defence = tallies.of(own, enemy)
        if must := tallies.cover(defence & tallies.field) & ~enemy:
            return [] if must & must - 1 else [must.bit_length() - 1]
        if not attack:
            return []
        moves = self._whole ^ (own | enemy)
        if node.symmetric:
            moves = self._keys.distinct(own, enemy, moves)
        self._budget.charge(moves.bit_count() // _CELLS_PER_NODE + 2 * _VISIT_NODES)
        scored = ordering.ranked(tallies, attack, defence, moves, ordering.ATTACK)
        if hint >= 0:
            scored = sorted([(score + _HINT * (cell == hint), cell) for score, cell in scored])
        top, size = scored[-1][0], self.board.size
        return [
            ((top - score) * _SHORTFALL + rank * _RANK) * size + cell
            for rank, (score, cell) in enumerate(reversed(scored))
        ][::-1]

    def _defend(self, node: Defence, limit: int) -> None:
        if node.untested is None or node.untested:
            self._sift(node, limit)
            if node.untested or node.cost >= NEVER:
                return
        while node.standing:
            others = _MOVE + node.weight * (node.standing.bit_count() - 1)
            if node.current is None:
                if others + node.weight >= limit:
                    node.cost = others + node.weight
                    return
                self._take_next_answer(node)
                continue
            cell, child = node.current
            if 0 < child.cost < NEVER:
                self._attack(child, limit - others, node.hint)
            if child.cost:
                node.cost = min(NEVER, others + child.cost)
                return
            node.current = None
            self._settle(node, cell, child.key, child.way if child.own == node.own else None)
        node.cost = 0

    def _take_next_answer(self, node: Defence) -> None:
        """Open the most promising answer, since one that holds makes the rest needless."""
        own, enemy, standing = node.own, node.enemy, node.standing
        self._budget.charge(_KEY_NODES + standing.bit_count() // _CELLS_PER_NODE)
        cell = standing.bit_length() - 1
        if standing & standing - 1:
            attack, defence = self._tallies.of(own, enemy)
            cell = ordering.ranked(self._tallies, defence, attack, standing, ordering.DEFENCE)[-1][
                1
            ]
        key, way, symmetric = self._keys.of(own, enemy | 1 << cell)
        if not self._settle(node, cell, key, way):
            node.current = cell, self._node(own, enemy | 1 << cell, key, way, symmetric)

    def _sift(self, node: Defence, limit: int) -> None:
        """Find the answers that no forced sequence beats, or enough of them to cost `limit`."""
        tallies, budget = self._tallies, self._budget
        own, enemy = node.own, node.enemy
        budget.charge(3 * _SEQUENCE_NODES)
        attack, defence = tallies.of(own, enemy)
        if node.untested is None:
            self._begin(node, attack, defence)
        while node.untested:
            node.cost = _MOVE + node.weight * node.standing.bit_count()
            if node.standing and node.cost >= limit:
                return
            budget.charge(_SEQUENCE_NODES)
            place = node.untested.bit_length()
            answer = 1 << place - 1
            moved = defence & tallies.through[place]
            answered = defence ^ moved | moved >> tallies.width
            pressed = attack & tallies.avoiding[place]
            if line := self._sequence(own, enemy | answer, pressed, answered):
                # The sequence wins without that answer too, so it beats all outside its zone.
                node.beaten(place - 1, len(line))
                node.untested &= self._spoilers(defence, line) & ~answer
            else:
                node.standing |= answer
                node.untested ^= answer

    def _begin(self, node: Defence, attack: int, defence: int) -> None:
        """Narrow the answers to those that meet what the attacker threatens."""
        tallies, budget, within = self._tallies, self._budget, self._forced.within
        own, enemy = node.own, node.enemy
        free = self._whole ^ (own | enemy)
        node.weight = ordering.answer_cost(tallies, attack, defence)
        if not attack or within(enemy, own, defence, attack, ANY_LENGTH, budget):
            node.cost, node.untested = NEVER, 0
        elif threats := tallies.cover(attack & tallies.field) & free:
            node.beaten(threats.bit_length() - 1, 1)
            node.untested = 0 if threats & threats - 1 else threats
        elif self._replay(node, defence, free):
            return
        elif line := self._sequence(own, enemy, attack, defence):
            node.beaten(line[0], len(line))
            node.untested = self._spoilers(defence, line) & free
        else:
            budget.charge(_KEY_NODES)
            if self._keys.of(own, enemy)[2]:
                free = self._keys.distinct(own, enemy, free)
            node.standing, node.untested = free, 0

    def _sequence(self, own: int, enemy: int, attack: int, defence: int) -> Sequence | None:
        """A forced sequence for an attacker who has no threat yet."""
        if line := self._forced.within(own, enemy, attack, defence, ANY_LENGTH, self._budget):
            self._sequences.add(own, line)
            self._budget.charge(2 * ZONE_NODES)
        return line
