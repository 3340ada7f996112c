"""What one student is told: the score, each fault with its line and position, and every game."""

from collections.abc import Iterator, Sequence
from textwrap import indent

from qubic.tools.arena.faults import Fault, Kind
from qubic.tools.tournament.output import words
from qubic.tools.tournament.output.games import Games
from qubic.tools.tournament.records import Played, Results, Standing

_INDENT = "    "


def report(standing: Standing, played: Sequence[Played], results: Results, games: Games) -> str:
    name = standing.name
    paragraphs = [
        f"{name}\n{'=' * len(name)}",
        f"Board {results.settings.board}: {words.conditions(results)} {words.stopped(results)}",
        f"Rank {standing.rank}, with {words.counted(standing.points, 'point')} from "
        f"{words.counted(standing.games, 'game')}: {standing.wins} won, {standing.draws} drawn, "
        f"{standing.losses} lost ({standing.forfeits} by forfeit).\n"
        f"Rating {standing.rating} (95% interval {words.interval(standing)}).",
    ]
    for fault, game, count in distinct_faults(name, played):
        heading = f"Forfeited {words.counted(count, 'game')}"
        paragraphs += [f"{heading}\n{'-' * len(heading)}", *_explained(fault, game, name, games)]
    paragraphs += ["Games\n-----", "\n".join(_lines(name, played, games))]
    return "\n\n".join(paragraph.rstrip() for paragraph in paragraphs) + "\n"


def distinct_faults(name: str, played: Sequence[Played]) -> list[tuple[Fault, Played, int]]:
    """For each kind and place of fault, the commonest first: an example, and how many there are.

    Time and memory run out on whichever line is running, so each is one fault wherever it came.
    """
    alike: dict[tuple[str, str], list[tuple[Fault, Played]]] = {}
    for game in played:
        if fault := game.fault(name):
            place = "" if fault.kind in (Kind.TIME, Kind.MEMORY) else fault.place
            alike.setdefault((fault.kind, place), []).append((fault, game))
    return [(*each[0], len(each)) for each in sorted(alike.values(), key=len, reverse=True)]


def _explained(fault: Fault, game: Played, name: str, games: Games) -> Iterator[str]:
    yield str(fault)
    if fault.frames:
        calls = (
            f"{frame.file}, line {frame.line}, in {frame.function}\n{_INDENT}{frame.code}"
            for frame in fault.frames
        )
        yield indent("\n".join(calls), _INDENT)
    if fault.loading:
        yield "This happened as the file was loaded, before it was asked for a move."
    else:
        yield f"It first happened against {game.opponent(name)}, in this position:"
        yield indent(games.diagram(game), _INDENT)
        yield f"In the site: {games.last_position_link(game)}\nIn Python: {games.python(game)}"
    if fault.printed:
        yield "The last that it printed:"
        yield indent(fault.printed, _INDENT)


def _lines(name: str, played: Sequence[Played], games: Games) -> Iterator[str]:
    for game in sorted(played, key=lambda game: game.opponent(name)):
        side, opponent = "X" if game.x == name else "O", game.opponent(name)
        yield f"{words.outcome(game, name).capitalize()} as {side} against {opponent}"
        yield _INDENT + (games.link(game) if game.was_played else words.UNPLAYED)
