"""A study as an address: `page=analysis&board=3x3&variations=b2,b1(a1,c3)&moves=b2,b1&at=1`."""

from collections.abc import Mapping

from qubic.engine.errors import QubicError
from qubic.engine.notation.link import POSITION_KEYS, position_from_keys, position_keys, write_keys
from qubic.engine.notation.moves import play_moves
from qubic.engine.notation.players import HUMAN
from qubic.engine.notation.variations import (
    Moves,
    Variations,
    moves_of,
    read_lines,
    shared,
    write_variations,
)
from qubic.engine.rules.position import Position
from qubic.game.model.game import Game
from qubic.game.model.game_link import export_link
from qubic.game.model.library import Library
from qubic.game.screens.analysis.study import Keeper, Study, read_at

STUDY_KEYS = POSITION_KEYS | {"id", "x", "o", "at", "try", "variations"}


def read_study(library: Library, keys: Mapping[str, str]) -> Study:
    """A link's variations join those of the kept game that it names, if there is room for both."""
    game = position_from_keys(keys)
    at = read_at(keys, len(game.moves))
    shown = moves_of(play_moves(game if at is None else game.rewind(at), keys.get("try", "-")))
    lines = read_lines(game.rewind(0), keys["variations"]) if "variations" in keys else []
    alone = _opened(Study(game), lines, shown)
    if kept := _kept_game(library, game, keys):
        try:
            return _opened(Study(kept.position, Keeper(library, kept)), lines, shown)
        except QubicError:
            return alone
    return alone


def write_study(study: Study) -> str:
    """`variations` is left out while `try` says it all."""
    tree, start = study.tree, position_keys(study.game)
    moves = start.pop("moves", "")
    keys = {
        "id": study.keeper.game.id if study.keeper else "",
        "variations": "" if tree == _only(tree.played, study.moves) else write_variations(tree),
        "moves": moves,
        "at": str(study.at) if study.at < len(tree.played) else "",
        "try": ",".join(study.moves[study.at :]),
    }
    return write_keys({"page": "analysis"} | start | keys).replace("%28", "(").replace("%29", ")")


def export_study(study: Study) -> str:
    """The link that exports the moves up to the shown position, with the others as variations."""
    game = Game.of(study.shown, (HUMAN, HUMAN))
    if study.keeper:
        kept = study.keeper.library.with_variations(study.keeper.game)
        if tuple(kept.moves) == study.moves:
            return export_link(kept)
    return export_link(game, write_variations(Variations(study.moves, study.tree.lines)))


def _only(played: Moves, tried: Moves) -> Variations:
    return Variations(played, [played, tried])


def _opened(study: Study, lines: list[Moves], shown: Moves) -> Study:
    study.adopt(lines)
    study.reach(shown)
    return study


def _kept_game(library: Library, position: Position, keys: Mapping[str, str]) -> Game | None:
    """By its id, at any state; or without one, by its players and all its moves."""
    if not keys.keys() & {"id", "x", "o"}:
        return None
    link = Game.of(position, (keys.get("x", HUMAN), keys.get("o", HUMAN)))
    moves = tuple(link.moves)

    def is_meant(game: Game) -> bool:
        if "id" not in keys:
            return bool(moves) and (game.start, game.record.moves) == (
                link.start,
                link.record.moves,
            )
        return game.id == keys["id"] and game.start[:3] == link.start[:3]

    def nearness(game: Game) -> tuple[int, int]:
        return shared(moves, tuple(game.moves)), -len(game.moves)

    return max(filter(is_meant, library.games()), key=nearness, default=None)
