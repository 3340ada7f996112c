"""The rules alone as a game for the textbook searches, to which the solvers are held."""

from qubic.engine.solve.proof import Value
from qubic.engine.textbook import Counter, alphabeta


class PlainGame:
    """A win is worth 1 more than the cells that it leaves empty."""

    def __init__(self, position):
        self.side = position.to_move
        self.stack = [position]

    def moves(self):
        return self.stack[-1].legal_moves()

    def play(self, move):
        self.stack.append(self.stack[-1].play(move))

    def undo(self):
        self.stack.pop()

    def value(self):
        end = self.stack[-1]
        if end.winner is None:
            return 0
        return (end.empty_count + 1) * (1 if end.winner is self.side else -1)


def textbook_score(position):
    return alphabeta(PlainGame(position), Counter())[0]


def score(position, proof):
    """What `PlainGame` would make of a proof."""
    if proof.value is Value.DRAW:
        return 0
    return (position.empty_count + 1 - proof.plies) * (1 if proof.value is Value.WIN else -1)


def assert_sound(position, proof, truth):
    claimed = score(position, proof)
    if proof.shortest or claimed == 0:
        assert claimed == truth, position
    assert claimed * truth >= 0, position
    assert abs(claimed) <= abs(truth), position
