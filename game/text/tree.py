"""A search's tree in words: its nodes, its totals, its steps and the listing that they run."""

from math import inf

from qubic.engine.lab.method import Method
from qubic.engine.lab.tree.node import Node
from qubic.engine.lab.tree.story import Kind, Step
from qubic.engine.lab.tree.subject import Subject
from qubic.game.text import common, lab, techniques, words

ALPHA, BETA = "α", "β"
PLAYERS = "MAX", "MIN"
"""By the level, from the root."""

ROOT = "root"
FIRST_STEP = "First step"
STEP_BACK = "Step back"
STEP_FORWARD = "Step forward"
LAST_STEP = "Last step"
SEEKING: dict[Kind, tuple[str, str]] = {
    "cut": ("Next cut", "C"),
    "hit": ("Next hit", "H"),
    "twins": ("Next twin", "T"),
}
"""A button's label and its key."""
PAUSE = "Pause"
KEYS = {"first": "Home", "back": "Page Up", "forward": "Page Down", "last": "End", "play": "Space"}
ZOOM_IN = "Zoom in"
ZOOM_OUT = "Zoom out"
WHOLE_TREE = "Show the whole tree"
FOLD = "Fold"
UNFOLD = "Unfold"
FOLDED = "Folded."
UNFOLDED = "Unfolded."
MOVE_LEFT = "Move left"
MOVE_RIGHT = "Move right"
MOVED = "Moved."
SETUP = "Setup"
BOARD = "Board"
CODE = "Code"
PROJECTOR = "Projector"
SAVE_SOLVED = "Save solved"
SAVE_BLANK = "Save blank"

SOURCE = "Tree of"
SOURCES = {False: "Position", True: "Numbers"}
"""By whether the tree is of numbers."""
ALGORITHM = "Algorithm"
EXAMPLE = "Small example"
NUMBERS = "Tree of numbers"
DRAW = "Draw"
RANDOM_TREES = {(3, 3): "Random 3×3×3", (2, 4): "Random 2×2×2×2"}
"""By the children of a node, and the levels."""
ORDER_ADVICE = "Choose a node, then move it left or right to see how order changes the cuts."

LISTINGS = {
    "alphabeta": (
        "alphabeta(node, α, β):",
        "  if leaf: return its value",
        "  for each child:",
        "    v = alphabeta(child, α, β)",
        "    MAX: best = max(best, v)",
        "      α = max(α, best)",
        "    MIN: best = min(best, v)",
        "      β = min(β, best)",
        "    if α ≥ β: break",
        "  return best",
    ),
    "minimax": (
        "minimax(node):",
        "  if leaf: return its value",
        "  for each child:",
        "    v = minimax(child)",
        "    MAX: best = max(best, v)",
        "    MIN: best = min(best, v)",
        "  return best",
    ),
}
_TABLE_LINES = "  if the table knows: return that", "  store best, and return it"
_SYMMETRY_LINE = "  for each child but twins:"

_SIGNS = {"exact": "", "lower": "≥ ", "upper": "≤ "}
_EXERCISES = {
    "minimax": "Minimax: fill in the values",
    "alphabeta": "Alpha-beta: fill in the values, and cross out what is pruned",
}
_BOUNDS = "≥ and ≤ mark bounds. Grey branches are pruned."
_YIELDS = {
    "exact": "Its {nodes:,} nodes give exactly {value}.",
    "lower": "Its {nodes:,} nodes give only a bound: at least {value}.",
    "upper": "Its {nodes:,} nodes give only a bound: at most {value}.",
}
_RETURNS = {
    "exact": "{player} returns exactly {value}.",
    "lower": "{player} returns only a bound: at least {value}.",
    "upper": "{player} returns only a bound: at most {value}.",
}
_UPDATES = {
    None: "{player} gets {value} back: no better than the {best} that it has.",
    "best": "{player} gets {value} back: its best so far.",
    "alpha": "{player} gets {value} back: its best so far, so α rises to {best}.",
    "beta": "{player} gets {value} back: its best so far, so β falls to {best}.",
}
# By whether MAX is to move, and whether the search prunes.
_AIMS = {
    (True, False): "MAX wants the highest value.",
    (False, False): "MIN wants the lowest value.",
    (True, True): "MAX wants the highest value, and starts with {window}.",
    (False, True): "MIN wants the lowest value, and starts with {window}.",
}


def number(value: float) -> str:
    text = "∞" if abs(value) == inf else f"{abs(value):g}"
    return f"−{text}" if value < 0 else text


def window(alpha: float, beta: float) -> str:
    return f"{ALPHA} = {number(alpha)}, {BETA} = {number(beta)}".replace(" = ", "\xa0=\xa0")


def node_player(node: Node) -> str:
    return PLAYERS[not node.maximizing]


def node_label(node: Node) -> str:
    """Its value, marked if that is only a bound; empty if it has none."""
    return "" if node.value is None else _SIGNS[node.bound] + number(node.value)


def node_name(subject: Subject, node: Node) -> str:
    if node.move is None:
        return "the root"
    return subject.move(node) or f"branch {node.move + 1}"


def totals(root: Node) -> str:
    """The whole search in a line, as far as the end of this root's round."""
    nodes, cutoffs, hits = root.total
    counts = [words.nodes(nodes), _cutoffs(cutoffs), *[techniques.hits(hits)] * bool(hits)]
    if root.value is None:
        return f"Cut short: at least {', '.join(counts)}"
    return f"Value {node_label(root)} after {', '.join(counts)}"


def note(subject: Subject, node: Node, hidden: int) -> str:
    """What is written under a node's value."""
    if node.source:
        return techniques.HIT_CHIP
    if node.state == "twin":
        return techniques.twin_chip(subject, node)
    return folded_chip(hidden) if hidden else ""


def window_chip(alpha: float, beta: float) -> str:
    return f"{ALPHA}={number(alpha)}  {BETA}={number(beta)}"


def folded_chip(hidden: int) -> str:
    return f"+{hidden:,}"


def outcome(root: Node) -> str:
    return f"{totals(root)}."


def nodes_visited(root: Node) -> str:
    """What `totals` says, where room is short."""
    nodes = words.nodes(root.total.nodes)
    return f"At least {nodes}" if root.value is None else nodes


def progress(step: int, steps: int, visited: int | None = None) -> str:
    if visited is None:
        return f"Step {step} of {steps}"
    return f"Step {step} of {steps}, node {visited:,}"


def searching(nodes: int) -> str:
    return "Searching: 1 node so far." if nodes == 1 else f"Searching: {nodes:,} nodes so far."


def estimate(nodes: float, cap: int) -> str:
    if (size := lab.roughly(nodes)) is None:
        return f"This search should take over a trillion nodes. A run stops at {cap:,}."
    return f"This search should take about {size} nodes. A run stops at {cap:,}."


def too_many_toggled(most: int) -> str:
    return f"Up to {most} nodes can be folded, and as many unfolded."


def chosen(subject: Subject, node: Node, later: bool) -> str:
    """`later` says that the step shown comes before the node's result."""
    name = node_name(subject, node)
    place = f"At {name}, by the end of the search." if later else f"At {name}."
    return common.sentences(place, describe(subject, node))


def line(moves: list[str]) -> str:
    return f"After {' '.join(moves)}" if moves else "The root"


def board_label(moves: list[str]) -> str:
    return f"The board after {' '.join(moves)}" if moves else "The board at the root"


def running(lines: list[str]) -> str:
    return f"Running: {'; '.join(lines)}" if lines else "Running: nothing"


def captions(algorithm: str, root: Node, step: int, steps: int) -> tuple[str, str]:
    """A saved picture's heading and note. Step 0 is a blank exercise."""
    if not step:
        return _EXERCISES[algorithm], "Search from left to right."
    reached = totals(root) if step == steps else progress(step, steps)
    round_name = techniques.round_name(root.round) if root.round else ""
    heading = common.facts(lab.ALGORITHMS[algorithm], round_name, reached)
    return heading, _BOUNDS if algorithm == "alphabeta" else ""


def conditions(subject: Subject, finished: bool) -> str:
    """What a saved picture is of. A tree of numbers shows that by itself."""
    if subject.numbers is None:
        return lab.conditions(subject.position, subject.method, finished)
    return "" if subject.seed is None else f"The numbers are from {lab.seed(subject.seed)}."


def describe(subject: Subject, node: Node) -> str:
    """What became of a node, in a sentence or two."""
    if node.state == "twin":
        return techniques.twin(subject, node)
    if node.source:
        return _hit(subject, node)
    if node.state == "pruned":
        return "Pruned: the search never came here, so it has no value."
    if node.value is None:
        return "No value: the search was cut short before it finished here."
    if node.nodes == 1:
        return f"A leaf, worth {node_label(node)}."
    if node.cut and node.children:
        return _why_cut(node)
    return f"{node_player(node)} to move. {_yield(node)}"


def step_words(subject: Subject, step: Step) -> str:
    node, child, player = step.node, step.child, node_player(step.node)
    match step.kind:
        case "enter" | "leaf" | "hit" | "folded":
            return f"{_arrival(subject, node)} {_on_arrival(subject, step)}"
        case "twins":
            return techniques.twins(subject, node)
        case "update":
            assert child is not None and step.best is not None
            template = _UPDATES[step.improves]
            return template.format(player=player, value=_value(child), best=number(step.best))
        case "cut":
            return _why_cut(node)
        case "return" if node.path:
            return _RETURNS[node.bound].format(player=player, value=_value(node))
        case "return":
            assert child is not None
            move = node_name(subject, child)
            if not techniques.is_last_round(subject, node):
                return techniques.round_ends(node, move, _value(node))
            ending = techniques.why_no_deeper(subject, node)
            return common.sentences(f"MAX chooses {move}.", outcome(node), ending)
        case _:
            return f"{totals(node)}. The root has no value yet."


def listing(method: Method, step: Step) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """The algorithm with the method's techniques, and which of its lines a step runs."""
    lines = list(LISTINGS[method.algorithm])
    running = _running_lines(step, method.algorithm)
    if "symmetry" in method.techniques:
        lines[2] = _SYMMETRY_LINE
    if "table" in method.techniques:
        lookup, lines[-1] = _TABLE_LINES
        lines.insert(2, lookup)
        running = (2,) if step.kind == "hit" else tuple(at + (at >= 2) for at in running)
    return tuple(lines), running


def _running_lines(step: Step, algorithm: str) -> tuple[int, ...]:
    if step.kind == "update":
        if algorithm == "minimax":
            return (4,) if step.node.maximizing else (5,)
        return (4, 5) if step.node.maximizing else (6, 7)
    last = len(LISTINGS[algorithm]) - 1
    lines = {"enter": 0, "leaf": 1, "twins": 2, "folded": 3, "cut": 8, "return": last}
    return (lines[step.kind],) if step.kind in lines else ()


def _arrival(subject: Subject, node: Node) -> str:
    if not node.path:
        return techniques.round_begins(node) if node.round else "Start at the root."
    name = node_name(subject, node)
    return techniques.favoured(name, len(node.path) == 1) if node.favoured else f"Try {name}."


def _on_arrival(subject: Subject, step: Step) -> str:
    node = step.node
    if step.kind == "enter":
        template = _AIMS[node.maximizing, subject.method.algorithm == "alphabeta"]
        return template.format(window=window(step.alpha, step.beta))
    if step.kind == "leaf":
        return f"It is a leaf, worth {node_label(node)}."
    if step.kind == "hit":
        return _hit(subject, node)
    if node.value is None:
        return "The search was cut short in here."
    inside = [_cutoffs(node.cutoffs)] * bool(node.cutoffs)
    inside += [techniques.hits(node.hits)] * bool(node.hits)
    folded = f"Folded in here: {' and '.join(inside)}." if inside else ""
    return common.sentences(_yield(node), folded)


def _hit(subject: Subject, node: Node) -> str:
    return techniques.hit(subject, node, _value(node), number(node.alpha), number(node.beta))


def _cutoffs(count: int) -> str:
    return "1 cut-off" if count == 1 else f"{count:,} cut-offs"


def _why_cut(node: Node) -> str:
    """The reason for the cut at a node whose children are known."""
    if node.maximizing:
        reason = (
            f"α ≥ β: MAX can get at least {_value(node)} here, but MIN can already hold it to "
            f"{number(node.beta)} higher up, so MIN gains nothing by coming here."
        )
    else:
        reason = (
            f"α ≥ β: MIN can hold MAX to at most {_value(node)} here, but MAX is already sure of "
            f"{number(node.alpha)} higher up, so MAX gains nothing by coming here."
        )
    pruned = sum(child.state == "pruned" for child in node.children)
    savings = {0: "No branch is left to prune.", 1: "1 branch is pruned."}
    return f"{reason} {savings.get(pruned, f'{pruned} branches are pruned.')}"


def _yield(node: Node) -> str:
    return _YIELDS[node.bound].format(nodes=node.nodes, value=_value(node))


def _value(node: Node) -> str:
    assert node.value is not None
    return number(node.value)
