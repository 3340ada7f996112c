"""The techniques at work in a tree: table hits, symmetric twins and rounds of deepening."""

from qubic.engine.lab.deepening import is_decided, last_round
from qubic.engine.lab.tree.node import Node
from qubic.engine.lab.tree.subject import Subject
from qubic.game.text import common, words

HIT_CHIP = "table"
ROUNDS = "Round of deepening"

_MOST_TWINS_NAMED = 6
# By whether the entry is of a mirror image.
_SOURCES = {
    False: "Table hit: node {number:,} reached this position by {line}.",
    True: "Table hit: node {number:,} reached its mirror image by {line}.",
}
_ANSWERS = {
    "exact": "It is worth exactly {value}, with no more search.",
    "lower": "It is worth at least {value}, which is enough, as β is {beta}.",
    "upper": "It is worth at most {value}, which is enough, as α is {alpha}.",
}


def hit(subject: Subject, node: Node, value: str, alpha: str, beta: str) -> str:
    """Takes the node's numbers as they are written."""
    source = node.source
    assert source
    line = " ".join(map(subject.name, source.line))
    return common.sentences(
        _SOURCES[source.mirrored].format(number=source.number, line=line),
        _ANSWERS[node.bound].format(value=value, alpha=alpha, beta=beta),
    )


def hits(count: int) -> str:
    return "1 table hit" if count == 1 else f"{count:,} table hits"


def twin_chip(subject: Subject, node: Node) -> str:
    assert node.twin_of is not None
    return f"= {subject.name(node.twin_of)}"


def twin(subject: Subject, node: Node) -> str:
    assert node.twin_of is not None
    first = subject.name(node.twin_of)
    return f"A twin of {first}: it gives a mirror image, worth the same, so symmetry skips it."


def twins(subject: Subject, node: Node) -> str:
    """The moves that symmetry skips at `node`."""
    skipped: dict[int, list[str]] = {}
    for child in node.children:
        if child.twin_of is not None and child.move is not None:
            skipped.setdefault(child.twin_of, []).append(subject.name(child.move))
    count = sum(map(len, skipped.values()))
    if count > _MOST_TWINS_NAMED:
        return (
            f"This position is symmetric, so {count} of its {len(node.children)} moves only mirror "
            "others, and are skipped. Each is marked with its twin."
        )
    sets = (
        f"{', '.join(names)} {'mirrors' if len(names) == 1 else 'mirror'} {subject.name(first)}"
        for first, names in skipped.items()
    )
    return f"This position is symmetric, so twins are skipped: {'; '.join(sets)}."


def favoured(name: str, at_root: bool) -> str:
    if at_root:
        return f"Try {name} first: it was best in the round before."
    return f"Try {name} first: the table says that it was best here before."


def round_name(number: int) -> str:
    return f"Round {number}"


def round_label(root: Node) -> str:
    return f"{round_name(root.round)}: {words.nodes(root.nodes)}"


def round_begins(root: Node) -> str:
    if root.round == 1:
        return "Round 1 looks 1 move ahead."
    return f"Round {root.round} starts again at the root, and looks {root.round} moves ahead."


def is_last_round(subject: Subject, root: Node) -> bool:
    if not root.round or root.value is None:
        return True
    return is_decided(root.value) or root.round >= last_round(subject.position, subject.method)


def round_ends(root: Node, move: str, value: str) -> str:
    return (
        f"Round {root.round} chooses {move}, worth {value}, after {words.nodes(root.nodes)}. "
        f"The next looks 1 move further, and tries {move} first."
    )


def why_no_deeper(subject: Subject, root: Node) -> str:
    """Empty unless deepening has ended early."""
    early = 0 < root.round < last_round(subject.position, subject.method)
    return "That is forced, so no deeper round is needed." if early else ""
