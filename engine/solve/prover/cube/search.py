"""A search by proof numbers in which every cost is a fitted guess at the nodes still needed."""

from contextlib import suppress
from functools import cache
from math import exp
from operator import itemgetter

from qubic.engine.budget import Budget, OutOfBudget
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.rules.position import Position
from qubic.engine.solve.proof import UNKNOWN, Proof
from qubic.engine.solve.prover.cube.chains import Chains
from qubic.engine.solve.prover.cube.fitted import WEIGHTS
from qubic.engine.solve.prover.cube.guide import UNIT, Guide
from qubic.engine.solve.prover.frame import ZONE_NODES, ProofSearch
from qubic.engine.solve.prover.nodes import NEVER, Attack, Defence
from qubic.engine.solve.prover.zones import Sequence

BOARD = NAMED_BOARDS["qubic"]

# A move's handicap is the score by which it trails the best, in tenths of a `UNIT`.
_TENTH = UNIT // 10
_HINT = 20  # off the move that beat the previous answer
_RANK = 1  # for each move that is ordered ahead of it
# By handicap, the percentage of its node's guess that a move costs until it is tried, and the
# percentage of its own cost from then on.
_UNTRIED = [round(100 * exp(handicap / 20)) for handicap in range(200)]
_TRIED = [round(100 * exp(handicap / 33)) for handicap in range(200)]
_MOVE = 50  # the cost of an attacking move, so that long lines don't look free
_PATIENCE = 160  # a move is followed until it costs this percentage of the next best

# Of the sequences that the full search finds, one jump finds 90% in a sixth of the time, and two
# find 99% in a third.
_QUICK, _THOROUGH = 1, 2

_FIRST_TURN_NODES = 1_000
_TURN_GROWTH = 4
_STARTERS_ODDS = 12  # The starter wins nearly every early position that takes long to settle.

_MOST_LOST = 20_000

# Other work is charged as the nodes of a forced sequence that take as long.
_VISIT_NODES = 2
_TALLY_NODES = 4
_KEY_NODES = 12
_PICTURE_NODES = 12
_ORDERING_NODES = 50


@cache
def fitted_guide() -> Guide:
    return Guide(BOARD, WEIGHTS)


class CubeProver(ProofSearch):
    """For the 4x4x4 board, where it needs a fraction of `Prover`'s time."""

    def __init__(self, guide: Guide | None = None) -> None:
        super().__init__(BOARD)
        self.guide = guide or fitted_guide()
        self._chains = Chains(self._tallies)
        self._lost: dict[int, list[tuple[int, int]]] = {}
        """By the defender's stones, the attacker's and the plies of each proved `Defence`."""
        self._as_is = tuple(range(BOARD.size))
        self._spent: tuple[tuple[int, int] | None, list[int]] = None, []
        """The sides' stones at the last call of `value`, and the nodes spent on each result."""

    def clear(self) -> None:
        super().clear()
        self._lost.clear()
        self._spent = None, []

    def value(self, position: Position, budget: Budget) -> Proof:
        """`win` and `loss` by turns. Each turn goes to the one that looks cheaper in all."""
        if position.is_over:
            return self.loss(position, budget)
        if self._spent[0] != position.sides:
            self._spent = position.sides, [0, 0]
            self._drop_open_nodes()
        spent = self._spent[1]
        doubts = (1, _STARTERS_ODDS)[:: 1 if position.to_move is position.starter else -1]
        with suppress(OutOfBudget):
            while True:
                budget.charge(0)
                roots = self._attack_root, self._defence_root
                hopes = [
                    ((spent[turn] + (root.cost if root else 0)) * doubts[turn], turn)
                    for turn, root in enumerate(roots)
                    if not root or root.cost < NEVER
                ]
                if not hopes:
                    break
                turn, started = min(hopes)[1], budget.nodes
                with budget.part(nodes=_FIRST_TURN_NODES + spent[turn] // _TURN_GROWTH):
                    if (proof := (self.win, self.loss)[turn](position, budget)).known:
                        return proof
                spent[turn] += budget.nodes - started
        return UNKNOWN

    def _attack(self, node: Attack, limit: int, hint: int) -> None:
        budget, tried = self._budget, node.tried
        while True:
            started = budget.nodes
            if node.untried is None:
                self._check_room()
                node.untried = self._moves(node, hint)
            budget.charge(_VISIT_NODES + len(tried) // 8)
            best, least, second = None, self._untried_cost(node), NEVER
            for child in tried:
                cost = child.cost * _TRIED[child.handicap] // 100
                if cost < least:
                    best, least, second = child, cost, least
                elif cost < second:
                    second = cost
            node.cost = least
            if least >= limit:
                return
            if best is None:
                handicap, cell = divmod(node.untried.pop(), BOARD.size)
                tried.append(best := Defence(node.own | 1 << cell, node.enemy, cell, handicap))
                second = min(second, self._untried_cost(node))
            allowed = min(limit, second * _PATIENCE // 100 + 1)
            try:
                self._defend(best, allowed * 100 // _TRIED[best.handicap] + 1)
            finally:
                node.work += budget.nodes - started
            if not best.cost:
                self._record_win(node, best)
                return
            if best.cost >= NEVER:
                tried.remove(best)

    def _record_win(self, node: Attack, best: Defence) -> None:
        if len(self._lost) >= _MOST_LOST:
            self._lost.clear()
        self._lost.setdefault(best.enemy, []).append((best.own, best.plies))
        super()._record_win(node, best)

    def _untried_cost(self, node: Attack) -> int:
        if not node.untried:
            return NEVER
        return min(NEVER, node.guess * _UNTRIED[node.untried[-1] // BOARD.size] // 100)

    def _moves(self, node: Attack, hint: int) -> list[int]:
        """The node's `untried`. It also gives a root its `guess`."""
        tallies, own, enemy = self._tallies, node.own, node.enemy
        self._budget.nodes += _TALLY_NODES
        attack, defence = tallies.of(own, enemy)
        node.guess = node.guess or self.guide.work(own, enemy)
        if must := tallies.cover(defence & tallies.field) & ~enemy:
            return [] if must & must - 1 else [must.bit_length() - 1]
        if not attack:
            return []
        moves = self._whole ^ (own | enemy)
        if node.symmetric:
            moves = self._keys.distinct(own, enemy, moves)
        self._budget.nodes += _ORDERING_NODES
        scored = [
            (score // _TENTH + _HINT * (cell == hint), cell)
            for score, cell in self.guide.moves(own, enemy, moves, hint)
        ]
        scored.sort(key=itemgetter(0))
        top, most = scored[-1][0], len(_TRIED) - 1
        return [
            min(most, top - score + rank * _RANK) * BOARD.size + cell
            for rank, (score, cell) in enumerate(reversed(scored))
        ][::-1]

    def _defend(self, node: Defence, limit: int) -> None:
        """The hardest answer comes first, since one that holds makes the rest needless."""
        if node.untested is None or node.untested:
            self._sift(node, limit)
            if node.untested or node.cost >= NEVER:
                return
        while node.standing:
            self._budget.charge(1)
            while not node.standing >> node.guesses[-1][1] & 1:
                node.guesses.pop()
            guess, cell = node.guesses[-1]
            node.cost = _standing_cost(node)
            others = node.cost - guess
            if node.current is None:
                if node.cost >= limit:
                    return
                self._open_answer(node, cell, guess)
                continue
            child = node.current[1]
            if 0 < child.cost < NEVER:
                self._attack(child, limit - others, node.hint)
            if child.cost:
                node.cost = min(NEVER, others + child.cost)
                return
            node.current = None
            same = (child.own, child.enemy) == (node.own, node.enemy | 1 << cell)
            self._settle(node, cell, child.key, child.way if same else None)
        node.cost = 0

    def _open_answer(self, node: Defence, cell: int, guess: int) -> None:
        """Strike it off by the table or a more thorough chain, or else make it current."""
        tallies, own, enemy = self._tallies, node.own, node.enemy | 1 << cell
        if self._transposes(node, cell):
            node.standing ^= 1 << cell
            return
        self._budget.charge(_TALLY_NODES)
        attack, defence = tallies.of(own, node.enemy)
        pressed, answered = self._after_answer(attack, defence, cell)
        if answered & tallies.field:
            # Most nodes are forced blocks, which cost less to redo than to match with a twin.
            key, way, symmetric = own << BOARD.size | enemy, self._as_is, False
        else:
            self._budget.charge(_KEY_NODES)
            key, way, symmetric = self._keys.of(own, enemy)
        if self._settle(node, cell, key, way):
            return
        if key not in self._open and (
            line := self._sequence(own, enemy, pressed, answered, _THOROUGH)
        ):
            node.beaten(cell, len(line))
            node.standing &= self._spoilers(defence, line) & ~(1 << cell)
            return
        child = self._node(own, enemy, key, way, symmetric)
        child.guess = guess
        node.current = cell, child

    def _sift(self, node: Defence, limit: int) -> None:
        """Find the answers that no quick chain beats, or enough of them to cost `limit`."""
        own, enemy = node.own, node.enemy
        self._budget.charge(_TALLY_NODES)
        attack, defence = self._tallies.of(own, enemy)
        if node.untested is None:
            self._begin(node, attack, defence)
            if answers := node.standing | (node.untested or 0):
                self._budget.nodes += _PICTURE_NODES + 3 * answers.bit_count() // 2
                node.guesses = self.guide.answers(own, enemy, answers)
        for _, cell in reversed(node.guesses):
            if not node.untested:
                break
            if not node.untested & (answer := 1 << cell):
                continue
            if node.standing and node.cost >= limit:
                return
            self._budget.charge(_VISIT_NODES)
            tallies = self._after_answer(attack, defence, cell)
            if line := self._sequence(own, enemy | answer, *tallies, _QUICK):
                # The sequence wins without that answer too, so it beats all outside its zone.
                node.beaten(cell, len(line))
                spoilers = self._spoilers(defence, line)
                node.untested &= spoilers & ~answer
            elif self._transposes(node, cell):
                node.untested ^= answer
            else:
                node.standing |= answer
                node.untested ^= answer
                node.cost = _standing_cost(node)

    def _transposes(self, node: Defence, cell: int) -> bool:
        """Whether one move after the answer at `cell` reaches a proved `Defence`.

        That is common, since the defender's threats and their blocks can come in any order.
        """
        own, enemy = node.own, node.enemy | 1 << cell
        for stones, plies in self._lost.get(enemy, ()):
            if stones & own == own and (move := stones ^ own).bit_count() == 1:
                self._budget.nodes += _KEY_NODES
                key, way, _ = self._keys.of(own, enemy)
                # A player who follows the proof will need the move.
                win = self._wins.setdefault(key, (way[move.bit_length() - 1], plies + 2, 0))
                node.beaten(cell, *win[1:])
                return True
        return False

    def _begin(self, node: Defence, attack: int, defence: int) -> None:
        """Narrow the answers to those that meet what the attacker threatens."""
        tallies, own, enemy = self._tallies, node.own, node.enemy
        free = self._whole ^ (own | enemy)
        if (
            not attack
            or defence & tallies.field
            or self._chain(enemy, own, defence, attack, _QUICK)
        ):
            node.cost, node.untested = NEVER, 0
        elif threats := tallies.cover(attack & tallies.field) & free:
            node.beaten(threats.bit_length() - 1, 1)
            node.untested = 0 if threats & threats - 1 else threats
        elif self._replay(node, defence, free):
            return
        elif line := self._sequence(own, enemy, attack, defence, _QUICK):
            node.beaten(line[0], len(line))
            node.untested = self._spoilers(defence, line) & free
        else:
            self._budget.nodes += _KEY_NODES
            if self._keys.of(own, enemy)[2]:
                free = self._keys.distinct(own, enemy, free)
            node.standing, node.untested = free, 0

    def _after_answer(self, attack: int, defence: int, cell: int) -> tuple[int, int]:
        tallies = self._tallies
        moved = defence & tallies.through[cell + 1]
        return attack & tallies.avoiding[cell + 1], defence ^ moved | moved >> tallies.width

    def _sequence(
        self, own: int, enemy: int, attack: int, defence: int, jumps: int
    ) -> Sequence | None:
        """A chain for the attacker, which is kept for replays."""
        if line := self._chain(own, enemy, attack, defence, jumps):
            self._sequences.add(own, line)
            self._budget.nodes += 2 * ZONE_NODES
        return line

    def _chain(
        self, own: int, enemy: int, attack: int, defence: int, jumps: int
    ) -> Sequence | None:
        """Its nodes are counted at once, and checked at the next charge."""
        line = self._chains.find(own, enemy, attack, defence, jumps)
        self._budget.nodes += self._chains.nodes + 1
        return line


def _standing_cost(node: Defence) -> int:
    standing = node.standing
    return _MOVE + sum([guess for guess, cell in node.guesses if standing >> cell & 1])
