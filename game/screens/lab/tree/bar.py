"""The bar above the tree: how far the search has got, and the tools for its nodes."""

from functools import partial

from qubic.game.screens.lab.tree.study import Study
from qubic.game.text import common, lab, tree
from qubic.game.ui.controls import Button, icon_button
from qubic.game.ui.style import BODY, LEAD, NOTE
from qubic.game.ui.widgets import Text


def statuses(study: Study, wide: bool) -> list[Text]:
    """From the fullest wording to the briefest."""
    steps = study.diagram.steps
    if not study.at_end:
        full = tree.progress(study.at + 1, len(steps), steps[study.at].visited)
        brief = tree.progress(study.at + 1, len(steps))
    elif study.started and not study.running:
        full, brief = tree.totals(study.last), tree.nodes_visited(study.last)
    else:
        full = brief = ""
    algorithm = lab.ALGORITHMS[study.subject.method.algorithm]
    named = common.facts(algorithm, full)
    texts = [(named, LEAD), (named, BODY)] if wide else [(named, NOTE)]
    texts += [(full, BODY if wide else NOTE), (brief, NOTE)]
    return [Text(*each, id="status", bold=True) for each in texts]


def node_tools(study: Study) -> list[Button]:
    if study.subject.numbers is not None:
        moves = (-1, tree.MOVE_LEFT, "pan_left", "["), (1, tree.MOVE_RIGHT, "pan_right", "]")
        return [
            icon_button(icon, label, icon, partial(study.move, by), key, study.can_move(by))
            for by, label, icon, key in moves
        ]
    node = study.marked
    folds = bool(study.diagram.outline.children(node))
    label, icon = (tree.FOLD, "gather") if folds else (tree.UNFOLD, "spread")
    toggle = partial(study.toggle, node)
    return [icon_button("fold", label, icon, toggle, "U", study.can_toggle(node))]
