"""What a tournament's protection costs a class, and what more cores give back."""

import random
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from qubic.engine.agents.match import Mover, play_out
from qubic.engine.notation.moves import parse_move, write_moves
from qubic.public import game_at
from qubic.tools.arena.entrants import FUNCTION
from qubic.tools.classroom.user_code import UserFunction
from qubic.tools.parallel import core_count
from qubic.tools.rows import Row
from qubic.tools.tournament.field import gather
from qubic.tools.tournament.output.folder import opened
from qubic.tools.tournament.play import Tournament
from qubic.tools.tournament.records import Settings
from qubic.tools.tournament.schedule import schedule

_STUDENTS = 30
_SETTINGS = Settings("connect4")
_DEPTHS = (1, 2, 3)
_AGENT = """
import random

chance = random.Random(random.random())


def worth(game, depth):
    if game.is_over or depth == 0:
        return -1 if game.winner else 0
    return max(-worth(game.play(move), depth - 1) for move in game.legal_moves)


def choose(game):
    moves = game.legal_moves
    chance.shuffle(moves)
    return min(moves, key=lambda move: worth(game.play(move), {depth} - 1))
"""


def classroom(students: int | None) -> Iterator[Row]:
    """The same games three ways. The agents are a first homework: minimax, 1 to 3 moves deep."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for number in range(students or _STUDENTS):
            source = _AGENT.format(depth=_DEPTHS[number % len(_DEPTHS)])
            (folder / f"student{number:02}.py").write_text(source, "ascii")
        ways = {"one process, unprotected": partial(_unprotected, folder)}
        for cores in sorted({1, core_count()}):
            ways[f"tournament, --jobs {cores}"] = partial(_tournament, folder, cores)
        runs = []
        for name, way in ways.items():
            started = time.perf_counter()
            runs.append((games := way(), seconds := time.perf_counter() - started))
            first_games, first_seconds = runs[0]
            row = {"run": name, "games": len(games), "seconds": seconds}
            yield row | {"ratio": seconds / first_seconds, "same games": games == first_games}


def _tournament(folder: Path, cores: int) -> list[str]:
    """With its journal and all its files."""
    tournament = Tournament(gather([folder]).entrants, _SETTINGS)
    with opened(folder / f"results-{cores}", tournament) as out:
        results = tournament.play(cores, out.journal.add_game)
        out.write(results, "http://127.0.0.1:8000/")
    return [game.moves for game in results.games]


def _unprotected(folder: Path) -> list[str]:
    def mover(name: str, seed: int) -> Mover:
        random.seed(seed)
        choose = UserFunction(folder / f"{name}.py", FUNCTION).load()
        return lambda position: parse_move(position, choose(game_at(position)))

    return [
        write_moves(play_out(fixture, mover(a, fixture.seed), mover(b, fixture.seed ^ 1)))
        for fixture, a, b in schedule((path.stem for path in folder.glob("*.py")), _SETTINGS)
    ]
