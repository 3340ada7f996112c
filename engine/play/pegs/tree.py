"""Principal-variation search below the root, deepest where the network sees the best moves.

A win scores `WIN` less the number of stones on the board at its end, so a score holds wherever its
position is met. No move is ever left out: one that isn't searched keeps the network's estimate. So
a win above alpha, or a loss below beta, is proved.
"""

from qubic.engine.budget import Budget
from qubic.engine.play.pegs.features import BOARD, PEGS
from qubic.engine.play.pegs.network import HALF, MODULUS, SIGNS, Network, Node
from qubic.engine.play.scores import DECISIVE, WIN
from qubic.engine.play.table import TranspositionTable

# Depth is measured in points of score. A move costs `PLY`, and more the further it trails the best.
PLY = 60
_TRAILING_COST = 1.0
_RANK_COST = 6
# A move is searched only if its score is within this share of the depth left from the window.
_REACH = 1.0
_STRIDE = 250

Entry = tuple[int, ...]
"""The depth searched, a lower and an upper bound, and each move as its latest score * 64 + cell.

It is flat so that the garbage collector ignores it: with a list inside, that paused for 50 ms.
"""


class Tree:
    """One move's search. Each position that the network values counts as a node."""

    def __init__(self, network: Network, table: TranspositionTable[Entry], budget: Budget) -> None:
        self._network, self._table, self._budget = network, table, budget
        pegs = [sum(1 << cell for cell in BOARD.column(peg)) for peg in range(PEGS)]
        self._orders = [pegs.copy() for _ in range(BOARD.size)]
        """By the number of stones, the pegs that cut most lately first."""
        self._left = self._granted = budget.stride(_STRIDE)

    def settle(self) -> None:
        """Charge the nodes visited so far. It may raise `OutOfBudget`."""
        visited = self._granted - self._left
        self._left = self._granted = 0
        self._network.trim()
        self._budget.charge(visited)
        self._left = self._granted = self._budget.stride(_STRIDE)

    def move_value(self, node: Node, cell: int, depth: int, alpha: int, beta: int) -> int:
        """The score of a move that doesn't win at once, or a bound on it outside the window.

        The forced blocks that follow cost no depth. With no depth, the network gives the score.
        """
        network, sign = self._network, 1
        while True:
            node = network.play(node, cell)
            _, _, playable, mine, theirs, stones = node
            sign = -sign
            if mine & playable:
                return sign * (WIN - stones - 1)
            if not playable:
                return 0
            blocks = theirs & playable
            if blocks & blocks - 1 or not (blocks or playable) & ~(theirs >> PEGS):
                return sign * (stones + 2 - WIN)
            if not blocks:
                break
            cell = blocks.bit_length() - 1
        if depth <= 0:
            return sign * network.estimate(node)
        if sign > 0:
            return self._value(node, depth, alpha, beta)
        return -self._value(node, depth, -beta, -alpha)

    def _value(self, node: Node, depth: int, alpha: int, beta: int) -> int:
        """The mover's score or a bound on it, where neither side could win at once."""
        self._left -= 1
        if self._left <= 0:
            self.settle()
        depth -= PLY

        # 1. The table, or else the network's score for each move.
        if entry := self._table.get(node[0]):
            searched, lower, upper, *moves = entry
            if searched >= depth:
                if lower >= beta or lower == upper:
                    return lower
                if upper <= alpha:
                    return upper
        else:
            enough = beta + int(_REACH * depth) if depth > 0 else beta
            moves = self._glance(node, min(enough, DECISIVE))
            if moves[-1] >> 6 >= min(enough, DECISIVE):
                return moves[-1] >> 6
        moves.sort(reverse=True)
        top = moves[0] >> 6

        # 2. Search those that might reach the window, best first, and note their new scores.
        best, floor = -WIN, alpha
        for index, move in enumerate(moves):
            score, cell = move >> 6, move & 63
            left = depth - int(_TRAILING_COST * (top - score)) - _RANK_COST * index
            reach = _REACH * left
            if left <= 0 and score > alpha and index:
                left = reach = 1
            if left > 0 and alpha - reach < score < beta + reach and -DECISIVE < score < DECISIVE:
                found = alpha + 1
                if index:
                    found = self.move_value(node, cell, left, alpha, alpha + 1)
                if found > alpha and (left < depth or found < beta or not index):
                    found = self.move_value(node, cell, depth, alpha, beta)
                if (found > alpha or found < score) and (found < beta or found > score):
                    moves[index] = found << 6 | cell
                score = found
            elif score <= alpha:
                best = max(best, score)
                break
            if score > best:
                best = score
                if score > alpha:
                    alpha = score
                    if score >= beta:
                        break
        lower, upper = best if best > floor else -WIN, best if best < beta else WIN
        self._table.put(node[0], (depth, lower, upper, *moves))
        return best

    def _glance(self, node: Node, enough: int) -> list[int]:
        """Each move that isn't under a threat, with its score, up to the first with `enough`.

        It is `move_value` at no depth, with the network's `play` and `estimate` written out.
        """
        state, sums, playable, mine, theirs, stones = node
        network, side = self._network, stones & 1
        about, threats = network.moves[side], network.threats[1 - side]
        sums += network.turns[stones + 1] if stones < 63 else 0
        usual = sums + threats[theirs << 64 | mine]
        safe, sharp = playable & ~(theirs >> PEGS), mine >> PEGS if stones < 63 else -1
        order, moves = self._orders[stones], []
        for peg in order:
            if not (bit := safe & peg):
                continue
            cell = bit.bit_length() - 1
            _, flip, star, through, upper_star, above = about[cell]
            change, made = through[state & star]
            if bit & sharp or (made and made & (playable ^ flip)):
                score = self.move_value(node, cell, 0, -WIN, WIN)
            else:
                units = sums + threats[theirs << 64 | mine | made] if made else usual
                units += change + above[state & upper_star]
                signs = units & SIGNS
                units &= signs - (signs >> 15)
                score = -((units % MODULUS + HALF) % MODULUS - HALF >> 1)
            moves.append(score << 6 | cell)
            if score >= enough:
                order.remove(peg)
                order.insert(0, peg)
                break
        self._left -= len(moves)
        return moves
