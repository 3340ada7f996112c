"""The evaluation that a student starts from, in the page and in `qubic lab starter`.

Its lines are short, for a phone.
"""

EVALUATE = '''\
def evaluate(game):
    """The game's worth to the side to
    move, strictly between -1 and 1."""
    points = 0
    for line in game.lines:
        owners = [game.owner(c) for c in line]
        mine = owners.count(game.to_move)
        empty = owners.count(None)
        theirs = len(line) - mine - empty
        # Should two stones count for more?
        if mine and not theirs:
            points += 1
        if theirs and not mine:
            points -= 1
    return points / (abs(points) + 10)
'''
