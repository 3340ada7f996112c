"""N-in-a-row games and their engine. docs/teachers/api.md describes these, the public names."""

import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING

from qubic.engine import errors, problems
from qubic.engine.errors import QubicError
from qubic.engine.solve.table.supply import supply_table
from qubic.engine.student.supply import PublicGames
from qubic.public import Choice, Engine, Game, Solution, game_at

__all__ = ["Choice", "Engine", "Game", "QubicError", "Solution"]


def _sentence(problem: problems.Problem, details: Mapping[str, errors.Detail]) -> str:
    """The engine may not import the game's text, so it is handed this, which loads it on demand."""
    from qubic.game.text.problems import sentence

    return sentence(problem, details)


def _table_file() -> bytes:
    """Nor may the engine make its opening table, which takes numpy."""
    from qubic.openings.cached import table

    return table()


QubicError.wording = _sentence
PublicGames.at = game_at
if sys.platform != "emscripten":  # In a browser, the page fetches it.
    supply_table(_table_file)
    __all__ += ["Results", "experiment", "match", "search", "tournament"]

if TYPE_CHECKING:
    from qubic.notebook import Results, experiment, match, search, tournament
else:

    def __getattr__(name: str) -> object:
        """The classroom's functions are slow to import, so they load on first use."""
        if name not in __all__:
            raise AttributeError(f"module 'qubic' has no attribute {name!r}")
        from qubic import notebook

        return getattr(notebook, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
