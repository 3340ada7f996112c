"""Exercises done as students of different courses do them. It shares no search with the lab."""

from itertools import product
from math import inf

from qubic.engine.lab.practice.work import Stop, Work

WAYS = [*product(["soft", "hard", "bound"], [True, False])]
"""Of `returns` and `updates_first`."""


def random_tree(rng, levels):
    def child():
        leaf = levels == 1 or rng.random() < 0.15
        return float(rng.randint(-4, 4)) if leaf else random_tree(rng, levels - 1)

    return tuple(child() for _ in range(rng.randint(1, 3)))


def by_hand(tree, returns="soft", updates_first=True, marks="first", maximizing=True, watch=None):
    """`returns` is the best child (`soft`), that held within the window (`hard`), or the node's
    own bound (`bound`). `watch` is given the work after each thing written."""
    written, cuts = {}, set()

    def write(path, slot, value, after=0):
        written[Stop(path, slot, after)] = value
        if watch:
            watch(Work(dict(written), frozenset(cuts)))

    def cross_out(node, path):
        inner = isinstance(node, tuple)
        if marks != "leaves" or not inner:
            cuts.add(path)
        if inner and marks in ("leaves", "everything"):
            for index, child in enumerate(node):
                cross_out(child, (*path, index))

    def search(node, path, alpha, beta, is_max):
        low, high = (alpha, beta) if returns == "hard" else (-inf, inf)
        if not isinstance(node, tuple):
            return min(max(node, low), high)
        write(path, "alpha", alpha)
        write(path, "beta", beta)
        values = []
        for index, child in enumerate(node):
            values.append(search(child, (*path, index), alpha, beta, not is_max))
            alpha, beta = (max(alpha, *values), beta) if is_max else (alpha, min(beta, *values))
            if updates_first or alpha < beta:
                write(path, *(("alpha", alpha) if is_max else ("beta", beta)), index + 1)
            if alpha >= beta:
                for later in range(index + 1, len(node))[: 1 if marks == "first" else None]:
                    cross_out(node[later], (*path, later))
                break
        best = max(values) if is_max else min(values)
        value = (alpha if is_max else beta) if returns == "bound" else best
        write(path, "value", value)
        return value

    search(tree, (), -inf, inf, maximizing)
    return Work(written, frozenset(cuts))


def minimax_by_hand(tree):
    written = {}

    def search(node, path):
        if not isinstance(node, tuple):
            return node
        values = [search(child, (*path, index)) for index, child in enumerate(node)]
        written[Stop(path, "value")] = min(values) if len(path) % 2 else max(values)
        return written[Stop(path, "value")]

    search(tree, ())
    return Work(written)
