"""A comparison's figures, side by side and as bars."""

from dataclasses import dataclass
from math import ceil, log10

from qubic.game.box import Box
from qubic.game.screens.lab.compare.comparison import Comparison, Found, Step
from qubic.game.text import common, compare, lab, words
from qubic.game.ui.layout import Column, Grow, Node, Row, Tiles, Widget
from qubic.game.ui.pen import Pen
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import GAP, LINE_HEIGHT, NOTE, SMALL, TIGHT
from qubic.game.ui.widgets import Behind, Said, Text, Tone, tone_colour

_NODES_A_SECOND = 200_000
_LEAST_DECADES = 3


def verdict(comparison: Comparison) -> str:
    minimax, *pruned = (step.found for step in comparison.steps)
    last = pruned[-1]
    if comparison.error:
        return comparison.error
    if comparison.running:
        return compare.SEARCHING
    if last is None and minimax is None:
        nodes, cap = comparison.expected_nodes, comparison.cap
        return compare.estimate(nodes, cap, min(nodes, cap) / _NODES_A_SECOND)
    if not (minimax and last and comparison.finished):
        steps = minimax, *pruned
        cut_short = any(each and not each.finished for each in steps)
        return common.sentences(compare.NOT_RUN * (None in steps), compare.CUT_SHORT * cut_short)
    if any(each and each.value != minimax.value for each in pruned):
        return compare.VALUES_DIFFER
    return compare.agreement(minimax.value, comparison.position.to_move, minimax.nodes / last.nodes)


def about(comparison: Comparison, linear: bool, brief: bool = False) -> str:
    """The small print: why a technique did not help, or else what a node is."""
    method, (*_, before, last) = comparison.method, (step.found for step in comparison.steps)
    idle = "table" in method.techniques and last and last.finished and not last.hits
    reason = compare.why_no_hits(method) if idle else "" if brief else compare.ABOUT_NODES
    deepened = "deepening" in method.techniques and comparison.finished
    if deepened and before and last and last.nodes > before.nodes and not idle:
        reason = compare.WHY_DEEPENING_COSTS
    return common.sentences(reason, compare.SCALES[linear])


def figures(steps: list[Step], size: float, gap: float) -> Node:
    """Minimax beside the last of the alpha-beta searches."""

    def row(name: str, *cells: Text) -> Node:
        return Tiles([Text(name, size, "muted"), *cells], 1 + len(cells), TIGHT)

    names = (
        Text(title, size, _tone(name), bold=True, align="right")
        for name, title in lab.ALGORITHMS.items()
    )
    rows = [row("", *names)]
    minimax, alphabeta = _written(steps[0].found), _written(steps[-1].found)
    for key, name in compare.FIGURES.items():
        both = minimax[key], alphabeta[key]
        cells = (Text(each, size, bold=key == "nodes", align="right") for each in both)
        rows.append(Behind(Said(f"figure:{key}", compare.figure(name, *both)), row(name, *cells)))
    return Column(*rows, gap=gap)


def bars(steps: list[Step], size: float, gap: float, linear: bool) -> Node:
    """A bar for each step, with what it saves over the one above."""
    most = max((step.found.nodes for step in steps if step.found), default=1)
    decades = max(_LEAST_DECADES, ceil(log10(most + 1)))
    marks = _linear_marks() if linear else _decade_marks(decades)
    rows: list[Node] = []
    before: Found | None = None
    for step in steps:
        found, name = step.found, compare.STEPS[step.name]
        count = max(1, found.nodes) if found else 0
        share = count / max(1, most) if linear or not count else max(0.01, log10(count) / decades)
        nodes = common.facts(_count(found, found.nodes), _saving(before, found)) if found else ""
        label = Row(Grow(Text(name, size, bold=True)), Text(nodes, min(size, NOTE), "muted"))
        bar = Column(label, _Bar(share, _tone(step.name), size - TIGHT), gap=TIGHT / 2)
        rows.append(Behind(Said(f"bar:{step.name}", compare.bar(name, nodes)), bar))
        before = found
    return Column(Column(*rows, gap=gap), _Scale(marks), gap=TIGHT)


def _decade_marks(decades: int) -> tuple[tuple[float, str], ...]:
    return tuple((power / decades, lab.power_of_ten(power)) for power in range(decades + 1))


def _linear_marks() -> tuple[tuple[float, str], ...]:
    """Shares of the longest bar."""
    return tuple((quarter / 4, compare.share(quarter / 4)) for quarter in range(5))


def _tone(step: str) -> Tone:
    return "x" if step == "minimax" else "o"


def _written(found: Found | None) -> dict[str, str]:
    if found is None:
        return dict.fromkeys(compare.FIGURES, compare.NOTHING)
    return {
        "move": found.move or compare.NOTHING,
        "value": compare.value(found.value),
        "nodes": _count(found, found.nodes),
        "cutoffs": _count(found, found.cutoffs),
        "hits": _count(found, found.hits),
        "seconds": words.duration(found.seconds),
    }


def _count(found: Found, number: int) -> str:
    cut_short = not (found.finished or found.running)
    return lab.at_least(number) if cut_short and number else f"{number:,}"


def _saving(before: Found | None, found: Found) -> str:
    if before is None or not (before.finished and found.finished):
        return ""
    return compare.saving(1 - found.nodes / before.nodes)


@dataclass(frozen=True)
class _Bar(Widget):
    share: float
    tone: Tone
    thickness: float

    def height(self, ruler: Ruler, width: float) -> float:
        return self.thickness

    def draw(self, pen: Pen, box: Box) -> None:
        pen.plate(box, pen.theme.control, TIGHT)
        if self.share:
            filled, _ = box.cut_left(max(2, box.width * self.share))
            pen.plate(filled, tone_colour(pen.theme, self.tone), TIGHT)


@dataclass(frozen=True)
class _Scale(Widget):
    """The names under the bars, each at its share of the width: as many as have room."""

    marks: tuple[tuple[float, str], ...]

    def height(self, ruler: Ruler, width: float) -> float:
        return SMALL * LINE_HEIGHT

    def draw(self, pen: Pen, box: Box) -> None:
        free = box.right
        for share, name in reversed(self.marks):
            width = pen.width_of(name, SMALL)
            middle = box.x + box.width * share
            left = min(max(box.x, middle - width / 2), box.right - width)
            if share == 1 or left + width + GAP <= free:
                pen.text(name, Box(left, box.y, width, box.height), SMALL, pen.theme.muted)
                free = left
