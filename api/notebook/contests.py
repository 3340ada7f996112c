"""`qubic.match` and `qubic.tournament`. The arena is slow to import, so each call does that."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import asdict
from functools import partial
from os import PathLike
from typing import TYPE_CHECKING

from qubic.engine.errors import QubicError
from qubic.engine.notation.moves import parse_board
from qubic.notebook import arguments
from qubic.public import Game
from qubic.tools.arena.terms import PROGRAMS_GRACE, SECONDS
from qubic.tools.classroom.student import Code, function_of, name_of
from qubic.tools.rows import Row
from qubic.tools.tournament.records import GRACE, MOST_OPENING_MOVES, Played, Settings

if TYPE_CHECKING:
    from qubic.tools.arena.entrants import Entrant

Player = str | PathLike[str] | Callable[[Game], str | int]

_GAMES = range(1, 1_000_001)
_JOBS = range(1, 257)


class Results(list[Row]):
    """The rows of a match or a tournament. `games` has a row for each game."""

    def __init__(self, rows: Iterable[Row], games: Iterable[Row]) -> None:
        super().__init__(rows)
        self.games = list(games)


def match(
    a: Player,
    b: Player,
    board: str = "qubic",
    *,
    games: int = 20,
    seconds: float | None = None,
    nodes: int | None = None,
    depth: int | None = None,
    opening: int = 2,
    grace: float = PROGRAMS_GRACE,
    seed: int = 1,
    jobs: int | None = None,
) -> Results:
    """Play `a` against `b`, as `qubic match` does, and give one row with `a`'s score.

    A player is a name such as "easy" or "alphabeta:3", a file, or your own `choose(game)`.

    seconds, nodes, depth: the limits of a move. A function is held only to the time.
    opening: the random moves that begin each pair of games.
    grace: the seconds by which a function may overrun before it forfeits.
    jobs: the games played at once; by default, one a core.
    """
    from qubic.engine.agents.match import fixtures
    from qubic.tools.arena.entrants import Entrant
    from qubic.tools.arena.matches import Match
    from qubic.tools.arena.scorecard import Scorecard

    one, other = _player("a", a), _player("b", b)
    names = [name_of(one), name_of(other)]
    if names[0] == names[1] and one != other:
        names[1] += " (2)"
    on = parse_board(arguments.text("board", board, "connect4"))
    limits, grace = arguments.limits(seconds, nodes, depth), arguments.number("grace", grace)
    games, seed = arguments.whole("games", games, _GAMES), arguments.whole("seed", seed)
    opening = arguments.whole("opening", opening, range(MOST_OPENING_MOVES + 1))
    settings = asdict(limits) | {"opening": opening, "grace": grace, "seed": seed}
    contest = Match(on, Entrant(names[0], one), Entrant(names[1], other), limits, grace)
    echo = partial(print, file=sys.stderr)
    endings = contest.games(fixtures(on, games, opening, seed), _jobs(jobs), echo)
    card, played, tell = Scorecard(on, *names), list[Row](), _first_forfeits()

    def results() -> Results:
        summary = card.summary() | settings | {"finished": len(played) == games}
        return Results([summary], sorted(played, key=lambda game: game["game"]))

    with _keeping(results), closing(endings):
        for fixture, ending in endings:
            played.append(card.add(fixture, ending) | {"forfeit": ending.forfeit})
            tell(played[-1]["xo"[ending.position.to_move]], ending.forfeit)
    return results()


def tournament(
    players: str | PathLike[str] | Iterable[Player] | Mapping[str, Player],
    board: str = "qubic",
    *,
    games: int = 2,
    seconds: float = SECONDS,
    opening: int = 2,
    grace: float = GRACE,
    seed: int = 1,
    jobs: int | None = None,
) -> Results:
    """Play a round robin, as `qubic tournament` does, and give the standings, the best first.

    players: a folder; a list of folders, files, our players' names and your own functions
        `choose(game)`; or a dictionary from the names to show to the players.
    games: for each pair.

    The other options are those of `match`.
    """
    from qubic.tools.tournament.play import Tournament

    settings = Settings(
        arguments.text("board", board, "connect4"),
        games=arguments.whole("games", games),
        seconds=arguments.number("seconds", seconds),
        opening=arguments.whole("opening", opening),
        grace=arguments.number("grace", grace),
        seed=arguments.whole("seed", seed),
    )
    contest, tell = Tournament(_entrants(players), settings), _first_forfeits()

    def hear(game: Played) -> None:
        for name in (game.x, game.o):
            tell(name, game.fault(name))

    def results() -> Results:
        found = contest.results()
        run = {key: vars(found.settings)[key] for key in ("board", "seconds", "opening", "seed")}
        rows = (asdict(each) | run | {"finished": found.finished} for each in found.standings)
        return Results(rows, map(_game_row, found.games))

    with _keeping(results):
        contest.play(_jobs(jobs), hear)
    return results()


def _player(name: object, given: object) -> Code:
    who = "A player" if name is None else f'The player "{name}"'
    if not callable(given) and hasattr(given, "choose"):
        raise QubicError(f"{who} must be a function. Pass the object's own, as in agent.choose.")
    player = arguments.code(who, given)
    return player if isinstance(player, str) else function_of(player, "game")


def _jobs(given: object) -> int | None:
    return None if given is None else arguments.whole("jobs", given, _JOBS)


def _entrants(players: object) -> list[Entrant]:
    from qubic.tools.arena.entrants import Entrant
    from qubic.tools.tournament.field import gather

    if isinstance(players, Mapping):
        return [Entrant(str(name), _player(name, each)) for name, each in players.items()]
    listed = [_player(None, each) for each in arguments.several(players)]
    functions = [Entrant(name_of(each), each) for each in listed if callable(each)]
    if len({entrant.name for entrant in functions}) < len(functions):
        raise QubicError('Two functions have one name. Name each, as in {"ada": f, "bob": g}.')
    field = gather(each for each in listed if isinstance(each, str))
    for hand_in in field.left_out:
        print(hand_in, file=sys.stderr)
    return functions + field.entrants


def _game_row(game: Played) -> Row:
    faults = {"x_fault": game.x_fault, "o_fault": game.o_fault}
    return vars(game) | {key: str(fault) if fault else None for key, fault in faults.items()}


def _first_forfeits() -> Callable[[str, object], None]:
    """Tells of each player's first forfeit, which a score alone would hide."""
    told = set[str]()

    def tell(name: str, fault: object) -> None:
        if fault and name not in told:
            told.add(name)
            print(f"{name} forfeits a game. {fault}", file=sys.stderr)

    return tell


@contextmanager
def _keeping(results: Callable[[], Results]) -> Iterator[None]:
    """An interrupt goes on up, so that it ends the caller's loop too, with the games so far."""
    try:
        yield
    except KeyboardInterrupt as interrupt:
        vars(interrupt)["results"] = results()
        interrupt.add_note("The games so far are in sys.last_value.results.")
        raise
