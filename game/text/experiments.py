"""An experiment in words: what it may cost, its chart's titles, and what it found."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from qubic.engine.lab.experiments.curves import Style
from qubic.engine.lab.experiments.findings import (
    Count,
    OverBoards,
    OverDepths,
    OverGames,
    OverMatch,
    Pair,
)
from qubic.engine.lab.experiments.plan import GROWING_BOARDS, Plan
from qubic.engine.lab.experiments.records import Record
from qubic.engine.lab.experiments.results import Results, results, with_conditions
from qubic.engine.lab.method import Method
from qubic.engine.lab.table import ResultTable
from qubic.engine.notation.moves import parse_board
from qubic.engine.rules.board import Board
from qubic.game.text import common, lab, words
from qubic.game.text.common import Stepper
from qubic.game.text.figure import Figure, Series

EXPERIMENT = "Experiment"
TITLES = {"games": "Games", "boards": "Board size", "depth": "Depth", "match": "Match"}
QUESTIONS = {
    "games": "How much does pruning save over whole games? Both searches try every position.",
    "boards": "How does a search grow with the board? Both searches try each empty board.",
    "depth": "How does a search grow with its depth? Both searches look ever further ahead.",
    "match": "Which player is stronger? Each random opening is played from both sides.",
}
TABLE = "Table"
OPTIONS = "Options"
OPTION_NAMES = {
    "games": Stepper("Games", "Decrease games", "Increase games"),
    "board": Stepper("Board", "Previous board", "Next board"),
    "depth": common.DEPTH,
    "eval": lab.EVALUATION,
    "seed": Stepper("Seed", "Decrease seed", "Increase seed"),
    "nodes": Stepper("Node limit", "Decrease node limit", "Increase node limit"),
    "a": Stepper("Player A", "Previous player A", "Next player A"),
    "b": Stepper("Player B", "Previous player B", "Next player B"),
}
READY = "Press Run to start."
RUNNING = "Running…"
STOPPED = "Stopped."
FINISHED = "Finished."

_NODES, _LINEAR_NODES = "Nodes (log scale)", "Nodes"
_LIMITED = "The run ended, but some searches reached their limit and did not finish."
_MINIMAX_NOT_RUN = "Minimax has not run, so there is no ratio."
_POSITIONS = {"games": "every position of random games", "match": "from random openings"}
_SEARCHES: dict[Style, str] = {"first": "Minimax", "second": "Alpha-beta"}
# By the seconds in the unit, longest first. The amount is never below 2.
_COSTS = {
    86_400: "At most {nodes:,} nodes: up to about {amount:,} days in a browser.",
    3600: "At most {nodes:,} nodes: up to about {amount:,} hours in a browser.",
    60: "At most {nodes:,} nodes: up to about {amount:,} minutes in a browser.",
    1: "At most {nodes:,} nodes: up to about {amount:,} seconds in a browser.",
}
# Each is for counts that are unfinished, for values that agree, and for values that differ.
_OVER_GAMES = (
    "Over {positions:,} positions, minimax visited {minimax} nodes and alpha-beta {alphabeta}. "
    "Unfinished counts give no ratio.",
    "Over {positions:,} positions, minimax visited {minimax} nodes and alpha-beta {alphabeta}: "
    "a ratio of {ratio:,} to 1, with the same values.",
    "Over {positions:,} positions, minimax visited {minimax} nodes and alpha-beta {alphabeta}: "
    "a ratio of {ratio:,} to 1, but their values differ.",
)
_ON_BOARD = (
    "On {board}, minimax visited {minimax} nodes and alpha-beta {alphabeta}. "
    "Unfinished counts give no ratio.",
    "On {board}, minimax visited {minimax} nodes and alpha-beta {alphabeta}: "
    "a ratio of {ratio:,} to 1, with the same values.",
    "On {board}, minimax visited {minimax} nodes and alpha-beta {alphabeta}: "
    "a ratio of {ratio:,} to 1, but their values differ.",
)
_AT_DEPTH = (
    "At depth {depth}, minimax visited {minimax} nodes and alpha-beta {alphabeta}. "
    "Unfinished counts give no ratio.",
    "At depth {depth}, minimax visited {minimax} nodes and alpha-beta {alphabeta}: "
    "a ratio of {ratio:,} to 1, with the same values.",
    "At depth {depth}, minimax visited {minimax} nodes and alpha-beta {alphabeta}: "
    "a ratio of {ratio:,} to 1, but their values differ.",
)


@dataclass(frozen=True)
class Report:
    table: ResultTable
    figure: Figure
    sentence: str


def linear(figure: Figure) -> Figure:
    return (
        replace(figure, logarithmic=False, y_label=_LINEAR_NODES) if figure.logarithmic else figure
    )


def caption(plan: Plan, found: Report, complete: bool) -> str:
    """For a saved chart: what was found, what was run, and whether it finished."""
    keys = plan.to_keys()
    board = words.board_title(plan.board) if "board" in keys else "Each board"
    if plan.name == "match":
        players = " against ".join(words.player_title(each) for each in (plan.a, plan.b))
        how = common.facts(players, f"up to {plan.nodes:,} nodes a move")
    else:
        method = Method.from_keys({"depth": str(plan.depth), "eval": plan.eval})
        how = common.facts(lab.switches(method), f"up to {plan.nodes:,} nodes a search")
    place = f"{board}, {_POSITIONS.get(plan.name, 'empty')}"
    named = common.facts(place, how, lab.seed(plan.seed if "seed" in keys else None))
    rows = with_conditions(found.table, plan, complete).records()
    whole = all(row["finished"] for row in rows)
    ending = lab.UNFINISHED if not complete else lab.FINISHED if whole else _LIMITED
    return f"{found.sentence}\n{named}. {ending}".strip()


def report(plan: Plan, records: Sequence[Record], complete: bool) -> Report:
    """The engine's `results`, in words."""
    found = results(plan, records, complete)
    match finding := found.finding:
        case OverGames():
            return _games(plan, found, finding)
        case OverBoards():
            return _boards(plan, found, finding)
        case OverDepths():
            return _depths(plan, found, finding)
        case OverMatch():
            return _match(plan, found, finding)


def cost(plan: Plan) -> str:
    seconds = plan.most_seconds()
    unit = next((unit for unit in _COSTS if seconds >= 2 * unit), 1)
    return _COSTS[unit].format(nodes=plan.most_nodes(), amount=max(2, round(seconds / unit)))


def option_value(key: str, value: str) -> str:
    """`value` is spelt as in a link."""
    match key:
        case "board":
            return words.board_title(parse_board(value))
        case "nodes":
            return f"{int(value):,}"
        case "eval":
            return lab.EVALUATIONS[value]
        case "a" | "b":
            return words.player_title(value)
    return value


def option(key: str, value: str) -> str:
    return f"{OPTION_NAMES[key].name}: {option_value(key, value)}."


def rival(plan: Plan, seat: str) -> str:
    """Player `a` or `b`, told apart even from itself."""
    title = words.player_title(plan.a if seat == "a" else plan.b)
    return f"{title} {seat.upper()}" if plan.a == plan.b else title


def _games(plan: Plan, found: Results, finding: OverGames) -> Report:
    if plan.games == 1:
        title = f"1 random game of {words.board_title(plan.board)}, depth {plan.depth}"
    else:
        title = f"{plan.games} random games of {words.board_title(plan.board)}, depth {plan.depth}"
    x_label = (
        "Move (lines: the mean; dots: each game)"
        if finding.dotted
        else "Move (the mean of the games)"
    )
    figure = Figure(title, x_label, _NODES, _series(found, _SEARCHES), found.last)
    total = finding.total
    sentence = _compare(_OVER_GAMES, total, positions=finding.positions) if total else ""
    return Report(found.table, figure, sentence)


def _boards(plan: Plan, found: Results, finding: OverBoards) -> Report:
    names = tuple(f"{each.width}³" if each.is_cube else _size(each) for each in GROWING_BOARDS)
    title = f"The first move on each board, depth {plan.depth}"
    series = _series(found, _SEARCHES)
    figure = Figure(title, "Board", _NODES, series, found.last, 0, categories=names)
    sentences = []
    if finding.largest:
        largest, last = finding.largest
        sentences.append(_compare(_ON_BOARD, last, board=_size(largest)))
    if finding.apart:
        sentences.append(_why_ratios_differ(*finding.apart))
    return Report(found.table, figure, common.sentences(*sentences))


def _why_ratios_differ(low: tuple[Board, Pair], high: tuple[Board, Pair]) -> str:
    """Moves are tried in the order of their cells, so a cell's number is its place."""
    (one, poor), (other, good) = low, high
    if poor.move is None or good.move is None or good.move / other.size >= poor.move / one.size:
        return ""
    return (
        f"An early best move prunes most: it is move {good.move + 1} of {other.size} on "
        f"{_size(other)} (ratio {good.ratio:,}), but {poor.move + 1} of {one.size} on "
        f"{_size(one)} (ratio {poor.ratio:,})."
    )


def _depths(plan: Plan, found: Results, finding: OverDepths) -> Report:
    theory: dict[Style, str] = {
        "ceiling": f"Sum of b^d, b = {finding.branching}",
        "floor": "Best case",
    }
    title = f"The first move on {words.board_title(plan.board)}, by depth"
    figure = Figure(title, "Depth, d", _NODES, _series(found, _SEARCHES | theory), found.last)
    sentences = []
    if finding.pair:
        sentences.append(_compare(_AT_DEPTH, finding.pair, depth=finding.depth))
        if finding.pair.finished:
            full, pruned = finding.factors
            sentences.append(
                f"Pruning takes the effective branching factor from {full:.2f} to {pruned:.2f}."
            )
    return Report(found.table, figure, " ".join(sentences))


def _match(plan: Plan, found: Results, finding: OverMatch) -> Report:
    a, b = words.player_title(plan.a), words.player_title(plan.b)
    series = _series(found, {"first": f"A: {a}", "second": f"B: {b}"})
    title = f"A match on {words.board_title(plan.board)}, {plan.nodes:,} nodes a move"
    figure = Figure(title, "Games played", "Points", series, found.last, 0, logarithmic=False)
    tally, names = finding.tally, plan.rivals
    if not tally.games:
        return Report(found.table, figure, "")
    low, high = tally.interval
    standing = (
        f"After {tally.games} of {plan.games} games, {names['a']} has won {tally.wins}, drawn "
        f"{tally.draws} and lost {tally.losses}: {tally.score:.0%} (95% interval {low:.0%} to "
        f"{high:.0%})."
    )
    verdict = (
        f"At this limit, {names[finding.stronger]} is stronger."
        if finding.stronger
        else "That shows no clear winner."
    )
    return Report(found.table, figure, f"{standing} {verdict}")


def _compare(templates: tuple[str, str, str], pair: Pair, **place: object) -> str:
    if not pair.minimax.nodes:
        return _MINIMAX_NOT_RUN
    unfinished, agreeing, differing = templates
    values = place | {
        "minimax": _count(pair.minimax),
        "alphabeta": _count(pair.alphabeta),
    }
    if not pair.finished:
        return unfinished.format(**values)
    return (agreeing if pair.agree else differing).format(ratio=pair.ratio, **values)


def _count(count: Count) -> str:
    return f"{count.nodes:,}" if count.finished else lab.at_least(count.nodes)


def _series(found: Results, names: Mapping[Style, str]) -> tuple[Series, ...]:
    return tuple(
        Series(names[each.style], each.style, each.points, each.scatter) for each in found.curves
    )


def _size(board: Board) -> str:
    return "×".join(map(str, board.sides))
