"""What an experiment's records show: a table, a chart's curves and a finding."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from qubic.engine.agents.match import Tally
from qubic.engine.lab.experiments.curves import Curve, Point, Style
from qubic.engine.lab.experiments.findings import (
    AT_LEAST,
    NOT_RUN,
    Count,
    Finding,
    OverBoards,
    OverDepths,
    OverGames,
    OverMatch,
    Pair,
)
from qubic.engine.lab.experiments.plan import GROWING_BOARDS, Plan
from qubic.engine.lab.experiments.records import Played, Record, Searched
from qubic.engine.lab.table import Cell, ResultTable
from qubic.engine.rules.position import Position, Side

_PAIR_COLUMNS = ("minimax", "alphabeta", "ratio", "values")
# Not for players: these are keys in CSV and JSON.
_DEPTH_COLUMNS = (
    "depth",
    "minimax",
    "alphabeta",
    "full tree",
    "best case",
    "minimax b*",
    "alphabeta b*",
)
# Not for players: these are keys in CSV and JSON.
_MATCH_COLUMNS = ("game", "first", "winner", "moves", "A points", "B points")
_MOST_DOTS = 1500
"""More would hide the lines, and slow each frame."""
_STYLES: tuple[Style, ...] = ("first", "second")


@dataclass(frozen=True)
class Results:
    table: ResultTable
    curves: tuple[Curve, ...]
    last: int
    """Where the x axis ends."""
    finding: Finding


_Pairs = dict[tuple[int, ...], Pair]


def results(plan: Plan, records: Sequence[Record], complete: bool) -> Results:
    """Unless `complete`, the records are those of a run that is under way or was stopped."""
    if plan.name == "match":
        return _match(plan, [each for each in records if isinstance(each, Played)])
    if plan.name == "games":
        return _games(plan, _pairs(records), complete)
    return _boards(_pairs(records)) if plan.name == "boards" else _depth(plan, _pairs(records))


def with_conditions(table: ResultTable, plan: Plan, complete: bool) -> ResultTable:
    """To save. A row is `finished` if the run was, and no search of its own reached the limit."""
    records = table.records()
    for record in records:
        cut_short = any(str(cell).startswith((AT_LEAST, NOT_RUN)) for cell in record.values())
        record |= {key: cell for key, cell in plan.conditions().items() if key not in record}
        record["finished"] = complete and not cut_short
    return ResultTable.of(records) if records else table


def branching_factor(nodes: int, depth: int) -> float:
    """The b for which a uniform tree, 1 + b + b² + ... down to `depth`, has `nodes` nodes."""
    low, high = 0.0, float(nodes ** (1 / depth))
    for _ in range(40):
        middle = (low + high) / 2
        if sum(middle**level for level in range(depth + 1)) < nodes:
            low = middle
        else:
            high = middle
    return round(high, 2)


def _pairs(records: Iterable[Record]) -> _Pairs:
    searches: dict[tuple[int, ...], dict[str, Searched]] = defaultdict(dict)
    for record in records:
        if isinstance(record, Searched):
            searches[record.subject][record.algorithm] = record
    pairs = {}
    for subject, found in searches.items():
        one, other = (found.get(name, Searched(subject, name)) for name in ("minimax", "alphabeta"))
        minimax, alphabeta = (Count(each.nodes, each.finished) for each in (one, other))
        pairs[subject] = Pair(minimax, alphabeta, one.value == other.value, other.move)
    return pairs


def _total(pairs: Sequence[Pair], whole: bool = True) -> Pair:
    def add(counts: list[Count]) -> Count:
        finished = whole and all(count.finished for count in counts)
        return Count(sum(count.nodes for count in counts), finished)

    minimax, alphabeta = (add([pair.counts[side] for pair in pairs]) for side in (0, 1))
    return Pair(minimax, alphabeta, all(pair.agree for pair in pairs))


def _point(x: int, count: Count) -> Point:
    return Point(x, count.nodes, not count.finished)


def _curves(pairs: _Pairs) -> tuple[Curve, ...]:
    return tuple(
        Curve(
            style,
            tuple(
                _point(x, pair.counts[side])
                for (x,), pair in pairs.items()
                if pair.counts[side].nodes
            ),
        )
        for side, style in enumerate(_STYLES)
    )


def _games(plan: Plan, pairs: _Pairs, complete: bool) -> Results:
    by_game: dict[int, list[Pair]] = defaultdict(list)
    by_move: dict[int, list[Pair]] = defaultdict(list)
    for (game, move), pair in pairs.items():
        by_game[game].append(pair)
        by_move[move].append(pair)
    total = _total(list(pairs.values()), complete)
    rows: list[tuple[Cell, ...]] = [("all", "all", *total.cells)] if pairs else []
    for game, own in by_game.items():
        rows.append((game, "all", *_total(own, complete or game < len(by_game)).cells))
    rows += [(*subject, *pair.cells) for subject, pair in pairs.items()]
    curves, dotted = [], plan.games * plan.board.size <= _MOST_DOTS
    for side, style in enumerate(_STYLES):
        sums = ((move, _total(own).counts[side], len(own)) for move, own in by_move.items())
        means = (
            Point(move, count.nodes / games, not count.finished) for move, count, games in sums
        )
        each = (_point(move, pair.counts[side]) for (_, move), pair in pairs.items())
        curves.append(Curve(style, tuple(means), tuple(each) if dotted else ()))
    table = ResultTable(("game", "move", *_PAIR_COLUMNS), tuple(rows))
    finding = OverGames(len(pairs), total if pairs else None, dotted)
    return Results(table, tuple(curves), max(by_move, default=plan.board.size), finding)


def _boards(pairs: _Pairs) -> Results:
    done = [(GROWING_BOARDS[number], pair) for (number,), pair in pairs.items()]
    rows = tuple(("x".join(map(str, board.sides)), board.size, *pair.cells) for board, pair in done)
    table = ResultTable(("board", "cells", *_PAIR_COLUMNS), rows)
    cubes = [each for each in done if each[0].is_cube and each[1].finished]
    neighbours = (sorted(two, key=lambda each: each[1].ratio) for two in pairwise(cubes))
    apart = max(neighbours, key=lambda two: two[1][1].ratio / two[0][1].ratio, default=[])
    summed_up = [each for each in done if each[1].finished] or done
    finding = OverBoards(summed_up[-1] if done else None, tuple(apart))
    return Results(table, _curves(pairs), len(GROWING_BOARDS) - 1, finding)


def _depth(plan: Plan, pairs: _Pairs) -> Results:
    b = len(Position(plan.board).legal_moves())
    full, best = {0: 1}, {0: 1}
    for depth in plan.depths:
        full[depth] = full[depth - 1] + b**depth
        # Knuth and Moore (1975): the nodes at one level when the best move always comes first.
        best[depth] = best[depth - 1] + b ** ((depth + 1) // 2) + b ** (depth // 2) - 1
    rows, finding = [], OverDepths(b)
    for (depth,), pair in pairs.items():
        factors = [
            branching_factor(count.nodes, depth) if count.finished else None
            for count in pair.counts
        ]
        rows.append((depth, *pair.cells[:2], full[depth], best[depth], *factors))
        if pair.finished or finding.pair is None:
            finding = OverDepths(b, depth, pair, tuple(factors))
    theory = (
        Curve("ceiling", tuple(Point(d, full[d]) for d in plan.depths)),
        Curve("floor", tuple(Point(d, best[d]) for d in plan.depths)),
    )
    table = ResultTable(_DEPTH_COLUMNS, tuple(rows))
    return Results(table, _curves(pairs) + theory, plan.depths[-1], finding)


def _match(plan: Plan, records: Sequence[Played]) -> Results:
    names = plan.rivals
    tally, rows = Tally(), []
    a_points, b_points = [Point(0, 0)], [Point(0, 0)]
    for record in records:
        game, winner = record.game, record.winner
        won, drawn, lost = (winner == each for each in ("a", None, "b"))
        tally = Tally(tally.wins + won, tally.draws + drawn, tally.losses + lost)
        points = tally.wins + tally.draws / 2
        a_points.append(Point(game, points))
        b_points.append(Point(game, game - points))
        x = names["a" if record.a_side is Side.X else "b"]
        rows.append(
            (game, x, names[winner] if winner else "draw", record.moves, points, game - points)
        )
    curves = Curve("first", tuple(a_points)), Curve("second", tuple(b_points))
    low, high = tally.interval
    stronger: Literal["a", "b"] | None = "a" if low > 0.5 else "b" if high < 0.5 else None
    table = ResultTable(_MATCH_COLUMNS, tuple(rows))
    return Results(table, curves, plan.games, OverMatch(tally, stronger))
