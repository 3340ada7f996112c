"""The lab's exercises in words: what is asked, why an answer is wrong, and how it went."""

from qubic.engine.lab.practice.exercise import Exercise
from qubic.engine.lab.practice.finding import Finding, Slip
from qubic.engine.lab.practice.seeded import Difficulty, Kind, Recipe, Size
from qubic.engine.lab.practice.work import NUMBER_SLOTS, Slot, Stop, Work, own_slot
from qubic.engine.lab.tree.node import Node
from qubic.engine.lab.tree.numbers import Path
from qubic.engine.lab.tree.outline import write_path
from qubic.game.text import common, lab, naming
from qubic.game.text.tree import ALPHA, BETA, PLAYERS, node_player, number

CHECK = "Check"
HINT = "Hint"
CUT = "Cut"
CUT_HERE = "Cut it off"
SEARCH_IT = "Search it"
UNDO_CUT = "Undo the cut"
GO_ON = "Go on"
PREVIOUS = "Previous box"
NEXT = "Next box"
WHOLE = "Whole tree"
RUB_OUT = "Rub out"
SOLUTION = "Solution"
START_AGAIN = "Start again"
NEXT_EXERCISE = "Next exercise"
ALL_RIGHT = "All correct"
WITH_HELP = "Finished, with help"
NO_MISTAKE = "No mistake so far."
BOXES = "Box"
VALUES = "Values"
ANSWER = "Type a value"
BLANK = "?"
SLOTS: dict[Slot, str] = {"alpha": ALPHA, "beta": BETA, "value": "Value"}
COMMANDS = {
    **dict.fromkeys(("x", "cut"), "cut"),
    **dict.fromkeys(("?", "h", "hint"), "hint"),
    **dict.fromkeys(("!", "check"), "check"),
    **dict.fromkeys(("<", "back"), "back"),
}
"""What can be typed in place of a value."""
KEYS_ADVICE = "Enter: go on  ·  x: cut  ·  <: back  ·  ?: hint  ·  !: check"
NOT_AT_A_BOX = "This question takes no number. Press Enter to search, or type x for a cut."
NOTHING_TO_CUT = {False: "Minimax cuts nothing.", True: "The root can’t be cut off."}
"""By whether the search prunes."""

KINDS: dict[Kind, str] = {"numbers": "Numbers", "boards": "Boards"}
SIZE = "Size"
SIZES: dict[Size, str] = {"small": "Small", "medium": "Medium", "large": "Large"}
DIFFICULTY = "Difficulty"
DIFFICULTIES: dict[Difficulty, str] = {"easy": "Easy", "medium": "Ties", "hard": "Deep cuts"}
OWN = "Exercise number, or your own tree"
OWN_EXAMPLE = "7 or [[3,8],[2,4]]"
OPEN = "Open"

_RULES = {
    "minimax": "Fill in each node’s value, from the leaves up. All values are from MAX’s side.",
    "alphabeta": (
        "From left to right, pass α and β down, update them as values come back, and cut once "
        "α\xa0≥\xa0β."
    ),
}
_SCORES = {
    "plain": "MAX’s win is worth 1.",
    "depth": "MAX’s win is worth 1, and 1 more for each empty cell.",
}
_SIDES = {
    True: {"best": "highest", "worst": "lowest", "moves": "rises", "never": "falls"},
    False: {"best": "lowest", "worst": "highest", "moves": "falls", "never": "rises"},
}
"""By whether MAX is to move."""
_WINDOW = "α\xa0({alpha})\xa0<\xa0β\xa0({beta})"
_SLIPS = {
    Slip.NOT_THE_START: "Nothing is above the root, and nothing has come back yet, so {slot} "
    "starts at {right}.",
    Slip.STARTED_AFRESH: "{slot} doesn’t start afresh at each node. It comes down from the "
    "parent, and {owner} already has a choice at {source}.",
    Slip.TOO_SOON: "No child has come back yet, so {slot} can’t be {wrote}. It comes down from "
    "the parent unchanged.",
    Slip.PASSED_UP: "{slot} comes down from the parent and is never passed up. A {player} node "
    "changes only {own}, so {wrote} can’t become its {slot}.",
    Slip.NOT_INHERITED: "{wrote} is not what comes down. A node starts with the {slot} that its "
    "parent has at that moment.",
    Slip.NOT_UPDATED: "{slot} doesn’t stay at {wrote}. A better value for {player} has come back, "
    "so {slot} {moves}.",
    Slip.LOOSENED: "{slot} never {never}. {player} can already get {before}, so {wrote} doesn’t "
    "replace it.",
    Slip.NOT_RETURNED: "{slot} can’t become {wrote}. It {moves} only to the value that has just "
    "come back, if that is better for {player}.",
    Slip.AS_IT_ARRIVED: "{slot} was {wrote} when the search arrived, and some courses write that. "
    "Here, {slot} {moves} to {player}’s best value.",
    Slip.CUT_FIRST_CHILD: "A first branch is never cut off. The search does reach {node}, with "
    f"{_WINDOW}, and only a returned value can change that.",
    Slip.CUT_EARLY: f"This cut is too early: at {{node}}, {_WINDOW} so far. This branch could "
    "still change {player}’s choice, so it is searched.",
    Slip.WRONG_SIDE: "{wrote} is the {worst} value that comes back, but this is a {player} node. "
    "{player} takes the {best}.",
    Slip.USED_PRUNED: "{wrote} lies in a pruned branch, so the search never sees it. {player} "
    "takes the {best} of the values that do come back.",
    Slip.NOT_THE_BEST: "{wrote} is not the {best} value that comes back from this node’s "
    "children, and that is the one {player} takes.",
}
_SEARCHED = f"At {{node}}, {_WINDOW}, so this branch is searched."
_CUTS = {
    True: "MAX gets at least {value} at {node}, but MIN can already hold it to {beta} at {source}.",
    False: "MIN can hold MAX to {value} at {node}, but MAX is already sure of {alpha} at {source}.",
}
_TIE = "α = β is a cut too, though some courses wait for α > β."
_CROSSED = "So α\xa0({alpha})\xa0≥\xa0β\xa0({beta})."


def title(exercise: Exercise, recipe: Recipe | None) -> list[str]:
    """From the fullest wording to the shortest."""
    algorithm = lab.ALGORITHMS[exercise.subject.method.algorithm]
    if recipe is None:
        return [algorithm]
    name, level = f"No. {recipe.seed}", DIFFICULTIES[recipe.difficulty]
    return [
        common.facts(algorithm, name, SIZES[recipe.size], level),
        common.facts(algorithm, name),
        name,
    ]


def rules(exercise: Exercise) -> str:
    subject = exercise.subject
    scores = _SCORES[subject.method.score] if subject.numbers is None else ""
    return common.sentences(_RULES[subject.method.algorithm], scores)


def instead(problem: str) -> str:
    return f"{problem} Here is another exercise."


def not_a_choice(key: str, quoted: str, choices: tuple[str, ...]) -> str:
    return f"“{key}” is one of {', '.join(choices)}, not {quoted}."


def written(value: float | None) -> str:
    return BLANK if value is None else number(value)


def box(slot: Slot, value: float | None) -> str:
    return f"{SLOTS[slot]}\xa0=\xa0{written(value)}"


def chip(slot: Slot, value: float | None) -> str:
    return f"{SLOTS[slot]}={written(value)}"


def box_button(slot: Slot, value: float | None) -> str:
    return f"{SLOTS[slot]} {written(value)}"


def spoken_box(slot: Slot, value: float | None) -> str:
    return f"{SLOTS[slot]}: {'empty' if value is None else number(value)}"


def key(value: float) -> str:
    return number(value).replace("∞", "+∞") if value > 0 else number(value)


def placeholder(stop: Stop, is_cut_off: bool) -> str:
    if is_cut_off:
        return "Enter to go on, or x to undo"
    if stop.slot == "cut":
        return "Enter to search, or x to cut"
    return "Type the value" if stop.slot == "value" else f"Type {SLOTS[stop.slot]}: 3, inf, -inf…"


def question(exercise: Exercise, work: Work, stop: Stop) -> str:
    """What is asked, with all that it takes to answer, as the student has written it."""
    node = exercise.node(stop.path)
    name = _full_name(exercise, node)
    if work.marks_over(stop.path):
        return f"{name}: marked as cut off."
    if stop.slot == "cut":
        return f"{name}: searched, or cut off? {_above(node, work)}"
    if stop.slot == "value":
        return f"{name}: what value does it return? {_below(node, work, len(node.children))}"
    slot = SLOTS[stop.slot]
    if stop.after:
        was = written(work.at(node.path, stop.slot, stop.after - 1))
        return f"{name}: what is {slot} now? It was {was}. {_below(node, work, stop.after)}"
    if not node.path:
        return f"{name}: what is {slot} at the start?"
    return f"{name}: what {slot} comes down? {_above(node, work)}"


def held(exercise: Exercise, work: Work, stop: Stop) -> str:
    """A node's boxes, for those who can't see them."""
    slots = NUMBER_SLOTS if exercise.prunes else NUMBER_SLOTS[-1:]
    values = {slot: work.shown(stop.path, slot, stop) for slot in slots}
    filled = [box(slot, value) for slot, value in values.items() if value is not None]
    return f"It has {', '.join(filled)}." if filled else ""


def mistake(finding: Finding) -> str:
    """Why it is wrong. It gives no number away that the student can still work out."""
    assert finding.slip
    if finding.slip is Slip.MISSED_CUT:
        return f"This branch should have been pruned. {_why_cut(finding)}"
    return _SLIPS[finding.slip].format_map(_facts(finding))


def shown_step(finding: Finding) -> str:
    """For a hint, which has just put `finding` right."""
    stop = finding.stop
    if stop.slot == "cut" and finding.prunes:
        return f"This branch is pruned. {_why_cut(finding)}"
    if stop.slot == "cut":
        reason = f"{mistake(finding)} The mark is gone." if finding.slip else _SEARCHED
    elif stop.slot == "value":
        reason = "{player} takes the {best} value that comes back, so {node} returns {right}."
    elif stop.after and finding.right == finding.before:
        reason = "What has come back is no better for {player}, so {slot} stays {right}."
    elif stop.after:
        reason = "{player}’s best value so far is {right}, so {slot} {moves} to {right}."
    elif not stop.path:
        reason = "Nobody is sure of anything yet, so {slot} starts at {right}."
    else:
        reason = "The parent has {slot} = {right} at this moment, and passes it down to {node}."
    return reason.format_map(_facts(finding))


def solved(exercise: Exercise, mistakes: int, hints: int, peeked: bool) -> str:
    counts = f"{_count(mistakes, 'mistake')} and {_count(hints, 'hint')}"
    how = f"Solved with {counts}{', after a look at the solution' * peeked}."
    root = exercise.solution
    value = f"The root is worth {written(root.value)}"
    if not exercise.prunes:
        return f"{how} {value}."
    return f"{how} {value}, and alpha-beta visits {root.nodes} of {exercise.whole.nodes} nodes."


def _count(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'s' * (count != 1)}"


def _why_cut(finding: Finding) -> str:
    step = finding.step
    ending = _TIE if step.alpha == step.beta else _CROSSED
    return f"{_CUTS[step.node.maximizing]} {ending}".format_map(_facts(finding))


def _facts(finding: Finding) -> dict[str, str]:
    stop, step, node = finding.stop, finding.step, finding.step.node
    return _SIDES[node.maximizing] | {
        "player": node_player(node),
        "owner": PLAYERS[stop.slot == "beta"],
        "node": _seen_from(stop.path, node.path),
        "source": _seen_from(stop.path, finding.source),
        "slot": SLOTS.get(stop.slot, ""),
        "own": SLOTS[own_slot(node)],
        "alpha": number(step.alpha),
        "beta": number(step.beta),
        "value": written(step.best),
        "before": written(finding.before),
        "wrote": written(finding.wrote),
        "right": written(finding.right),
    }


def _seen_from(marked: Path, above: Path) -> str:
    """Nodes have no labels in the picture, so one is told by the way up from the marked one."""
    if not above:
        return "the root"
    levels = len(marked) - len(above)
    return {0: "the marked node", 1: "the parent"}.get(levels, f"the node {levels} levels up")


def _full_name(exercise: Exercise, node: Node) -> str:
    if not node.path:
        return "MAX at the root"
    place, subject = write_path(node.path), exercise.subject
    if subject.numbers is None and node.move is not None:
        place += f" ({naming.move(subject.position.board, node.move)})"
    if node.children:
        return f"{node_player(node)} node {place}"
    return f"Leaf {place}, worth {written(node.value)}"


def _above(node: Node, work: Work) -> str:
    """The parent's window when the search comes to `node`."""
    parent, done = node.path[:-1], node.path[-1]
    alpha, beta = (box(slot, work.at(parent, slot, done)) for slot in NUMBER_SLOTS[:2])
    return f"Its parent has {alpha}, {beta}."


def _below(node: Node, work: Work, count: int) -> str:
    kept = [child for child in node.children[:count] if not work.marks_over(child.path)]
    values = [written(work.worth(child)) for child in kept]
    return f"From below: {', '.join(values)}." if values else ""
