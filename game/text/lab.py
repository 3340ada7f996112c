"""The words that the lab's views share."""

from collections.abc import Iterable

from qubic.engine.lab.method import Method
from qubic.engine.notation.link import position_keys
from qubic.engine.rules.position import Position
from qubic.game.text import common, words
from qubic.game.text.common import Stepper

TITLE = "Search lab"
VIEWS = {
    "compare": "Compare",
    "tree": "Tree",
    "practice": "Practice",
    "experiments": "Experiments",
    "evaluation": "Evaluate",
}
VIEWS_GROUP = "Lab views"
RUN = "Run"
STOP = "Stop"
SAVE_CSV = "Save CSV"
SAVE_PNG = "Save PNG"

ALGORITHMS = {"minimax": "Minimax", "alphabeta": "Alpha-beta"}
TECHNIQUES = {
    "ordering": "Move ordering",
    "table": "Transposition table",
    "symmetry": "Symmetry",
    "deepening": "Iterative deepening",
}
SCORE = Stepper("Scores", "Previous scores", "Next scores")
SCORES = {"plain": "Plain scores", "depth": "Prefer quick wins"}
EVALUATION = Stepper("Evaluation", "Previous evaluation", "Next evaluation")
EVALUATIONS = {
    "none": "None",
    "lines": "Open lines",
    "centre": "Centre-weighted",
    "threats": "Threat-aware",
}
TO_THE_END = "To the end"
LINEAR = "Linear"
FINISHED = "The run finished."
UNFINISHED = "The run did not finish."

_MOST_MOVES_NAMED = 5
_SCORES = {"plain": "plain scores", "depth": "quick wins preferred"}
_EVALUATIONS = {
    "none": "no evaluation",
    "lines": "open lines",
    "centre": "centre-weighted",
    "threats": "threat-aware",
}

_POWERS = ("1", "10", "100", "1k", "10k", "100k", "1M", "10M", "100M")


def window_title(view: str) -> str:
    return f"{VIEWS[view]} · Qubic’s search lab"


def search(position: Position, method: Method, in_full: bool = False) -> str:
    """What is searched, and how. Unless `in_full`, a long game is only counted."""
    return common.facts(_position(position, in_full), switches(method))


def switches(method: Method) -> str:
    used = ", ".join(name for name in TECHNIQUES if name in method.techniques)
    return common.facts(
        f"depth {method.depth}" if method.depth else "to the end",
        _EVALUATIONS[method.evaluation] if method.depth or "deepening" in used else "",
        _SCORES[method.score],
        f"with {used}" if used else "no techniques",
    )


def conditions(position: Position, method: Method, finished: bool) -> str:
    """What a saved picture says of its search."""
    named = common.facts(search(position, method, in_full=True), seed(None))
    return f"{named}. {FINISHED if finished else UNFINISHED}"


def seed(number: int | None) -> str:
    return "no seed" if number is None else f"seed {number}"


def _position(position: Position, in_full: bool) -> str:
    keys, parts = position_keys(position), [words.board_title(position.board)]
    if setup := keys.get("setup"):
        parts.append(f"set up as {setup}" if in_full else "set up")
    if not in_full and len(position.moves) > _MOST_MOVES_NAMED:
        parts.append(f"after {len(position.moves)} moves")
    elif moves := keys.get("moves"):
        parts.append(f"after {moves.replace(',', ' ')}")
    elif not setup:
        parts.append("empty")
    if not position.is_over and (in_full or "first" in keys or setup):
        parts.append(f"{position.to_move.name} to move")
    return ", ".join(parts)


def at_least(count: int) -> str:
    return f"at least {count:,}"


def power_of_ten(power: int) -> str:
    return _POWERS[power] if power < len(_POWERS) else f"1e{power}"


def amount(count: int) -> str:
    """On a linear axis."""
    return f"{count:,}" if count < 10**9 else f"{count:.1e}".replace("e+", "e")


def roughly(count: float) -> str | None:
    """To two figures; None from a trillion up, which has sentences of its own."""
    rounded = float(f"{count:.2g}")
    return f"{rounded:,.0f}" if rounded < 1e12 else None


def no_such_view(quoted: str, views: Iterable[str]) -> str:
    return f"{quoted} is not a view of the lab. Choose from {', '.join(views)}."


def not_a_scale(quoted: str) -> str:
    return f"{quoted} is not a scale. Choose linear or log."


def not_in_range(key: str, least: int, most: int, quoted: str) -> str:
    return f"“{key}” is a whole number from {least} to {most:,}, not {quoted}."
