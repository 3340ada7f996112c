"""Phrases that the page, the reports and the command share."""

from qubic.tools.tournament.records import Played, Results, Standing

UNPLAYED = "Not played, since a file could not be loaded."


def counted(number: float, noun: str) -> str:
    return f"{figure(number)} {noun}{'s' * (number != 1)}"


def figure(points: float) -> str:
    return f"{points:,.1f}".removesuffix(".0")


def conditions(results: Results) -> str:
    settings = results.settings
    return (
        f"{counted(len(results.standings), 'player')}, {counted(settings.games, 'game')} a pair, "
        f"{settings.seconds:g} s a move, seed {settings.seed}."
    )


def stopped(results: Results) -> str:
    """Nothing, if every game was played."""
    played = f"Stopped after {len(results.games):,} of {counted(results.scheduled, 'game')}."
    return "" if results.finished else played


def outcome(game: Played, name: str) -> str:
    """For that player: won, won by forfeit, drew, lost or forfeited."""
    if game.fault(name):
        return "forfeited"
    if game.fault(game.opponent(name)):
        return "won by forfeit"
    return ("lost", "drew", "won")[int(2 * game.points(name))]


def interval(standing: Standing) -> str:
    return f"{standing.low} to {standing.high}"
