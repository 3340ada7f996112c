"""The tree is the very search that Compare counts, whichever techniques are on."""

from itertools import combinations, product
from math import inf
from random import Random

import pytest

from qubic.engine import textbook
from qubic.engine.budget import Limits
from qubic.engine.lab import memo
from qubic.engine.lab.game import LabGame
from qubic.engine.lab.method import ALGORITHMS, EVALUATIONS, SCORES, TECHNIQUES, Method
from qubic.engine.lab.tree.outline import Outline
from qubic.engine.lab.tree.story import Story
from qubic.engine.lab.tree.subject import Subject
from qubic.engine.notation.moves import parse_board
from qubic.engine.rules.position import Position
from qubic.engine.service.jobs.compare import Compare
from qubic.engine.service.jobs.tree import RecordTree, UnfoldNode
from qubic.engine.service.server import Service
from qubic.game.text.tree import describe, step_words

MIXES = [frozenset(each) for count in range(5) for each in combinations(TECHNIQUES, count)]
EVERY_MIX = pytest.mark.parametrize("mix", MIXES, ids=lambda mix: ",".join(sorted(mix)))


def subjects(mix, boards=(("3x3", 3, 6), ("4x3-gravity", 2, 4), ("3x3", 1, 4))):
    random = Random(",".join(sorted(mix)))
    for algorithm, (board, moves, depth) in product(ALGORITHMS, boards):
        position = Position(parse_board(board))
        for _ in range(moves):
            position = position.play(random.choice(position.legal_moves()))
        depth -= algorithm == "minimax"
        valuing = random.choice(SCORES), random.choice(EVALUATIONS)
        yield Subject(position, Method(algorithm, depth, *valuing, mix))


def unfolded(subject, service, nodes=10**6):
    """The root of each round, with every node unfolded as the page does it."""
    last = service.run(RecordTree(subject.position, subject.method, nodes))
    for root in (*last.earlier, last):
        for node in root.walk():
            if node.nodes > 1 and not node.children:
                again = service.run(UnfoldNode.of(subject, root, node))
                for name in ("state", "value", "bound", "nodes", "cutoffs", "hits", "cut"):
                    assert getattr(again, name) == getattr(node, name), (subject, node.path)
                node.children = again.children
    return [*last.earlier, last]


def images(position):
    cells = range(position.board.size)
    return {
        tuple(sum(1 << view[at] for at in cells if own >> at & 1) for own in position.stones)
        for view in position.board.symmetries
    }


def truth(subject, root, node):
    game = LabGame(subject.position, subject.method)
    for move in root.line_to(node.path):
        game.play(move)
    depth = (root.round or subject.method.depth or inf) - len(node.path)
    return textbook.alphabeta(game, textbook.Counter(), depth, node.maximizing)[0]


@EVERY_MIX
def test_the_tree_has_compares_counts_and_every_node_tells_the_truth(mix):
    service = Service()
    for subject in subjects(mix):
        [run] = service.run(Compare(subject.position, (subject.method,))).ended
        roots = unfolded(subject, service)
        assert (*roots[-1].total, roots[-1].value) == (run.nodes, run.cutoffs, run.hits, run.value)
        visited = [(root, node) for root in roots for node in root.walk() if node.nodes]
        assert [node.number for _, node in visited] == list(range(1, run.nodes + 1))
        assert sum(node.cut for _, node in visited) == run.cutoffs
        assert sum(bool(node.source) for _, node in visited) == run.hits
        for root, node in visited:
            if source := node.source:
                origin_root, origin = visited[source.number - 1]
                assert (origin_root, root.line_to(origin.path)) == (root, source.line)
                here, there = subject.position_at(root, node), subject.after(source.line)
                assert source.mirrored == (here.stones != there.stones)
                assert tuple(here.stones) in images(there)
            if node.source or node.hits:
                worth = truth(subject, root, node)
                assert {"exact": worth, "lower": min(worth, node.value)}.get(
                    node.bound, max(worth, node.value)
                ) == node.value
            for twin in (child for child in node.children if child.state == "twin"):
                first = subject.position_at(root, node).play(twin.twin_of)
                assert tuple(subject.position_at(root, twin).stones) in images(first)
        steps = Story(Outline(roots[-1], 99), subject.method.algorithm).steps
        assert (steps[-1].visited, steps[-1].child.move) == (run.nodes, run.move)
        assert all(step_words(subject, step).endswith(".") for step in steps)
        assert all(describe(subject, node).endswith(".") for node in roots[-1].walk())


@pytest.mark.parametrize("nodes", [1, 4, 5, 30, 250, 10**6])
def test_a_table_that_overflows_or_a_search_cut_short_still_unfolds(nodes, monkeypatch):
    monkeypatch.setattr(memo, "GENERATION", 10)
    subject = Subject(Position(parse_board("3x3")), Method.from_keys({"use": "all"}))
    job = Compare(subject.position, (subject.method,), Limits(nodes=nodes))
    [run] = Service().run(job).ended
    last = unfolded(subject, Service(), nodes)[-1]
    assert (*last.total, last.value) == (run.nodes, run.cutoffs, run.hits, run.value)


def test_unfolding_visits_only_the_nodes_below_even_with_a_table(monkeypatch):
    position, method = Position(parse_board("3x3")), Method(techniques=frozenset({"table"}))
    service = Service()
    root = service.run(RecordTree(position, method))
    node = [each for each in root.walk() if each.hits and each.nodes > 1][-1]
    job = UnfoldNode.of(Subject(position, method), root, node)
    restarted = Service().run(job)
    moves, play = [], LabGame.play
    monkeypatch.setattr(LabGame, "play", lambda game, move: moves.append(move) or play(game, move))
    assert service.run(job).to_record() == restarted.to_record()
    assert len(moves) == len(job.line) + node.nodes - 1 < node.number / 10
