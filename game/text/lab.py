"""The words that the lab's views share."""

from collections.abc import Iterable

from qubic.game.text.common import Stepper

TITLE = "Search lab"
VIEWS = {"compare": "Compare", "tree": "Tree", "practice": "Practice", "experiments": "Experiments"}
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

_POWERS = ("1", "10", "100", "1k", "10k", "100k", "1M", "10M", "100M")


def window_title(view: str) -> str:
    return f"{VIEWS[view]} · Qubic’s search lab"


def at_least(count: int) -> str:
    return f"at least {count:,}"


def power_of_ten(power: int) -> str:
    return _POWERS[power] if power < len(_POWERS) else f"1e{power}"


def roughly(count: float) -> str | None:
    """To two figures; None from a trillion up, which has sentences of its own."""
    rounded = float(f"{count:.2g}")
    return f"{rounded:,.0f}" if rounded < 1e12 else None


def no_such_view(quoted: str, views: Iterable[str]) -> str:
    return f"{quoted} is not a view of the lab. Choose from {', '.join(views)}."


def not_in_range(key: str, least: int, most: int, quoted: str) -> str:
    return f"“{key}” is a whole number from {least} to {most:,}, not {quoted}."
