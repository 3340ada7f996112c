"""Which view of the lab a link opens."""

from qubic.engine.errors import quote
from qubic.engine.notation.link import POSITION_KEYS, LinkError, position_from_keys, read_keys
from qubic.game.context import Context
from qubic.game.screen import Screen
from qubic.game.text.lab import VIEWS, no_such_view


def lab_screen(context: Context, view: str, fragment: str) -> tuple[Screen, frozenset[str]]:
    """The view, which is imported on first use, and its own keys. Raises `QubicError`."""
    keys = read_keys(fragment, POSITION_KEYS)
    position = position_from_keys(keys) if keys else None
    match view.lower():
        case "compare":
            from qubic.game.screens.lab.compare import screen as compare

            own = read_keys(fragment, compare.KEYS)
            return compare.CompareScreen(context, position, own), compare.KEYS
        case "tree":
            from qubic.game.screens.lab.tree import screen as tree

            return tree.TreeScreen(context, position, read_keys(fragment, tree.KEYS)), tree.KEYS
        case "practice":
            from qubic.game.screens.lab.practice import screen as practice

            own = read_keys(fragment, practice.KEYS)
            return practice.PracticeScreen(context, position, own), practice.KEYS
        case "experiments":
            from qubic.game.screens.lab.experiments import screen as experiments

            own = read_keys(fragment, experiments.KEYS)
            return experiments.ExperimentsScreen(context, position, own), experiments.KEYS
        case "evaluation":
            from qubic.game.screens.lab.evaluation import screen as evaluation

            own = read_keys(fragment, evaluation.KEYS)
            return evaluation.EvaluationScreen(context, position, own), evaluation.KEYS
    raise LinkError(no_such_view(quote(view), VIEWS))
