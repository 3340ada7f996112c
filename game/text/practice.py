"""The lab's exercises in words: what is asked, why an answer is wrong, and how it went."""

from qubic.engine.lab.practice.exercise import Exercise
from qubic.engine.lab.practice.marking import Finding, Slip
from qubic.engine.lab.practice.seeded import Difficulty, Kind, Recipe, Size
from qubic.engine.lab.practice.tour import Stop
from qubic.engine.lab.practice.work import NUMBER_SLOTS, Slot, Work, own_slot
from qubic.engine.lab.tree.node import Node
from qubic.engine.lab.tree.numbers import Path
from qubic.engine.lab.tree.outline import write_path
from qubic.game.text import common, lab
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
NOT_AT_A_BOX = "There is no box here. Press Enter to go on, or type x for a cut."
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
        "Search from left to right. Pass α and β down, update them as values come back, and cut "
        "once α ≥ β. Each node ends with the α and β that the search leaves there."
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
_SLIPS = {
    Slip.WRONG_SIDE: "{wrote} is the {worst} value that comes back, but this is a {player} node. "
    "{player} takes the {best}.",
    Slip.NOT_THE_BEST: "{wrote} is not the {best} value that comes back from this node’s "
    "children, and that is the one {player} takes.",
    Slip.USED_PRUNED: "{wrote} lies in a pruned branch, so the search never sees it. {player} "
    "takes the {best} of the values that do come back.",
    Slip.PASSED_UP: "{slot} comes down from the parent and is never passed up. A {player} node "
    "changes only {own}, so {wrote} can’t become its {slot}.",
    Slip.STARTED_AFRESH: "{slot} doesn’t start afresh at each node. It comes down from the "
    "parent, and {other} already has a choice at {source}.",
    Slip.NOT_INHERITED: "{slot} is not {wrote} here. A {player} node keeps the {slot} that its "
    "parent had at the moment when the search came down.",
    Slip.AS_IT_ARRIVED: "{slot} was {wrote} when the search arrived, and some courses write that. "
    "Here, write it as the search leaves: {slot} {moves} to {player}’s best value.",
    Slip.NOT_UPDATED: "{slot} was {wrote} for a while, but a later child is better for {player}, "
    "so {slot} {moves} again.",
    Slip.LOOSENED: "{slot} never {never}. It came down as {arrived}, which {player} can get "
    "elsewhere, so {wrote} doesn’t replace it.",
    Slip.CUT_FIRST_CHILD: "A first branch is never cut off. The search does reach {node}, with "
    "α\xa0({alpha})\xa0<\xa0β\xa0({beta}), and only a returned value can change that.",
    Slip.CUT_EARLY: "This cut is too early: at {node}, α\xa0({alpha})\xa0<\xa0β\xa0({beta}) "
    "so far. This branch could still change {player}’s choice, so it is searched.",
}
_AT_THE_ROOT = "Nothing is above the root, so it starts with α = −∞ and β = ∞. MAX changes only α."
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


def rules(exercise: Exercise, fully: bool = False) -> str:
    subject = exercise.subject
    scores = _SCORES[subject.method.score] if fully and subject.numbers is None else ""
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


def placeholder(stop: Stop) -> str:
    if stop.slot == "cut":
        return "Enter to go on, or x"
    return "Type the value" if stop.slot == "value" else f"Type {SLOTS[stop.slot]}: 3, inf, -inf…"


def question(exercise: Exercise, work: Work, stop: Stop) -> str:
    """What is asked, with all that it takes to answer, as the student has written it."""
    node = exercise.node(stop.path)
    name = _full_name(exercise, node)
    if work.marks_over(stop.path):
        return f"{name}: marked as cut off."
    if stop.slot == "cut":
        elders = exercise.node(node.path[:-1]).children[: node.path[-1]]
        seen = ", ".join(written(work.worth(elder)) for elder in elders) or "nothing"
        return f"{name}: searched, or cut off? {_above(node, work, f', and has seen {seen}')}"
    if stop.slot == "value":
        return f"{name}: what value does it return? {_below(node, work, len(node.children))}"
    if stop.after:
        return f"{name}: what is {SLOTS[stop.slot]} now? {_below(node, work, stop.after)}"
    if not node.path:
        return f"{name}: what is {SLOTS[stop.slot]} at the start?"
    doubt = "cut off, or " if node.path[-1] and stop.slot == "alpha" else ""
    return f"{name}: {doubt}what {SLOTS[stop.slot]} comes down? {_above(node, work)}"


def held(exercise: Exercise, work: Work, path: Path) -> str:
    """A node's boxes, for those who can't see them."""
    slots = NUMBER_SLOTS if exercise.prunes else NUMBER_SLOTS[-1:]
    filled = [box(slot, value) for slot in slots if (value := work.at(path, slot)) is not None]
    return f"It has {', '.join(filled)}." if filled else ""


def mistake(finding: Finding, source: Path | None) -> str:
    """Why it is wrong. It gives no number away that the student can still work out."""
    assert finding.slip
    if finding.slip is Slip.MISSED_CUT:
        return f"This branch should have been pruned. {_why_cut(finding, source)}"
    if not finding.stop.path and finding.stop.slot == "beta":
        return _AT_THE_ROOT
    return _SLIPS[finding.slip].format_map(_facts(finding, source))


def unfinished(asked: str) -> str:
    return f"No mistake so far. {asked}"


def shown_step(finding: Finding, source: Path | None) -> str:
    """For a hint, which has just put `finding` right."""
    stop, node = finding.stop, finding.step.node
    if finding.slip in (Slip.CUT_EARLY, Slip.CUT_FIRST_CHILD):
        return f"{mistake(finding, source)} The mark is gone."
    if stop.slot == "cut":
        return f"This branch is pruned. {_why_cut(finding, source)}"
    if stop.slot == "value":
        reason = "{player} takes the {best} value that comes back, so {node} returns {right}."
    elif stop.after and finding.right == getattr(node, stop.slot):
        reason = "Nothing has come back that is better for {player}, so {slot} stays {right}."
    elif stop.after:
        reason = "{player}’s best value so far is {right}, so {slot} {moves} to {right}."
    elif not stop.path:
        reason = "Nobody is sure of anything at the start, so {slot} is {right}."
    else:
        reason = "The parent has {slot} = {right} at this moment, and passes it down to {node}."
    return reason.format_map(_facts(finding, source))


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


def _why_cut(finding: Finding, source: Path | None) -> str:
    step = finding.step
    ending = _TIE if step.alpha == step.beta else _CROSSED
    return f"{_CUTS[step.node.maximizing]} {ending}".format_map(_facts(finding, source))


def _facts(finding: Finding, source: Path | None) -> dict[str, str]:
    step, node = finding.step, finding.step.node
    return _SIDES[node.maximizing] | {
        "player": node_player(node),
        "other": PLAYERS[node.maximizing],
        "node": _name(node.path),
        "source": _name(source or ()),
        "slot": SLOTS.get(finding.stop.slot, ""),
        "own": SLOTS[own_slot(node)],
        "arrived": number(getattr(node, own_slot(node))),
        "alpha": number(step.alpha),
        "beta": number(step.beta),
        "value": written(step.best),
        "wrote": written(finding.wrote),
        "right": written(finding.right),
    }


def _name(path: Path) -> str:
    return f"node {write_path(path)}" if path else "the root"


def _full_name(exercise: Exercise, node: Node) -> str:
    if not node.path:
        return "MAX at the root"
    move = exercise.subject.move(node)
    place = write_path(node.path) + (f" ({move})" if move else "")
    if node.children:
        return f"{node_player(node)} node {place}"
    return f"Leaf {place}, worth {written(node.value)}"


def _above(node: Node, work: Work, more: str = "") -> str:
    alpha, beta = (box(slot, work.at(node.path[:-1], slot)) for slot in NUMBER_SLOTS[:2])
    return f"Its parent has {alpha}, {beta}{more}."


def _below(node: Node, work: Work, count: int) -> str:
    kept = [child for child in node.children[:count] if not work.marks_over(child.path)]
    values = [written(work.worth(child)) for child in kept]
    return f"From below: {', '.join(values)}." if values else ""
