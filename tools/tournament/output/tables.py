"""The standings and the cross table, for a spreadsheet."""

from collections.abc import Iterable
from dataclasses import astuple, fields
from typing import NamedTuple

from qubic.engine.lab.table import ResultTable
from qubic.tools.tournament.records import Played, Results, Standing


class Meeting(NamedTuple):
    points: float
    games: list[Played]
    by_forfeit: bool
    """Whether any of the points came from the opponent's forfeit."""


def standings_table(results: Results) -> ResultTable:
    columns = tuple(field.name for field in fields(Standing))
    return ResultTable(columns, tuple(map(astuple, results.standings)))


def cross_table(results: Results) -> ResultTable:
    """A cell has the points of its row's player against its column's, or nothing if unplayed."""
    names, rows = [standing.name for standing in results.standings], []
    for name, games in results.games_by_player().items():
        points = {opponent: met.points for opponent, met in meetings(name, games).items()}
        rows.append((name, *map(points.get, names), sum(points.values())))
    return ResultTable(("name", *names, "points"), tuple(rows))


def meetings(name: str, games: Iterable[Played]) -> dict[str, Meeting]:
    """A player's games, by opponent."""
    against: dict[str, list[Played]] = {}
    for game in games:
        against.setdefault(game.opponent(name), []).append(game)
    return {
        opponent: Meeting(
            sum(game.points(name) for game in played),
            played,
            any(game.points(name) and game.fault(opponent) for game in played),
        )
        for opponent, played in against.items()
    }
