"""The results as one page, which needs no other file and runs no script."""

from dataclasses import asdict
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from qubic.engine.notation.moves import parse_board
from qubic.game.paint.theme import DARK, LIGHT, Theme
from qubic.game.text.words import board_title
from qubic.tools.tournament.output import words
from qubic.tools.tournament.output.games import Games
from qubic.tools.tournament.output.report import distinct_faults
from qubic.tools.tournament.output.tables import meetings
from qubic.tools.tournament.records import Results

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def page(results: Results, games: Games) -> str:
    played = results.games_by_player()
    lowest = min(standing.low for standing in results.standings)
    span = max(standing.high for standing in results.standings) - lowest
    return _TEMPLATES.get_template("page.html").render(
        title=f"{board_title(parse_board(results.settings.board))} tournament",
        results=results,
        games=games,
        words=words,
        meetings={name: meetings(name, each) for name, each in played.items()},
        faults={name: distinct_faults(name, each) for name, each in played.items()},
        along=lambda rating: round(100 * (rating - lowest) / span, 1),
        dark=_colours(DARK),
        light=_colours(LIGHT),
    )


def _colours(theme: Theme) -> str:
    colours = {name: value for name, value in asdict(theme).items() if isinstance(value, tuple)}
    return " ".join(f"--{name}: rgb{value};" for name, value in colours.items())
