"""A game under analysis, the moves tried beside it, and what the engine says of them."""

from __future__ import annotations

from collections.abc import Mapping

from qubic.engine.coach.analysis_values import MoveValue
from qubic.engine.notation.moves import move_name, play_moves
from qubic.engine.rules.position import Position
from qubic.engine.service.jobs.analyse import Analyse
from qubic.engine.solve.proof import Value
from qubic.game.context import Context
from qubic.game.model.client import Task
from qubic.game.model.link import POSITION_KEYS, LinkError, position_from_keys, position_keys
from qubic.game.text import analysis as text
from qubic.game.text import common, words

STUDY_KEYS = POSITION_KEYS | {"at", "try"}


def read_at(keys: Mapping[str, str], last: int) -> int | None:
    """How many of a game's `last` moves a link shows, if it says."""
    if (at := keys.get("at")) is None:
        return None
    if not (at.isascii() and at.isdigit() and len(at) < 9 and int(at) <= last):
        raise LinkError(text.bad_at(last))
    return int(at)


class Study:
    def __init__(self, game: Position) -> None:
        self.game = game
        self.line = game
        """The game, or its start followed by the moves being tried."""
        self.shown = game
        self.at = len(game.moves)
        """How many of the shown moves are the game's."""

    @classmethod
    def from_keys(cls, keys: Mapping[str, str]) -> Study:
        study = cls(position_from_keys(keys))
        if (at := read_at(keys, study.at)) is not None:
            study.view(at)
        for cell in play_moves(study.shown, keys.get("try", "-")).moves[study.at :]:
            study.play(cell)
        return study

    def keys(self) -> dict[str, str]:
        game, tried = self.game, self.shown.moves[self.at :]
        return position_keys(game) | {
            "at": str(self.at) if self.at < len(game.moves) else "",
            "try": ",".join(move_name(game.board, cell) for cell in tried),
        }

    @property
    def trying(self) -> bool:
        return self.line is not self.game

    def view(self, count: int) -> None:
        """Go to a move of the line. Going back as far as the game drops the tried moves."""
        count = max(0, min(count, len(self.line.moves)))
        if not self.trying or count <= self.at:
            self.line, self.at = self.game, count
        self.shown = self.line.rewind(count)

    def play(self, cell: int) -> None:
        after = self.shown.play(cell)
        if self.line.rewind(len(after.moves)) != after:
            self.line = after
        self.view(len(after.moves))

    @property
    def where(self) -> str:
        """Which position is shown."""
        if self.trying:
            tried = self.shown.moves[self.at :]
            return text.trying([move_name(self.game.board, cell) for cell in tried])
        if not self.at:
            return text.AS_SET_UP if self.game.is_set_up else text.THE_START
        return text.move_of(self.at, len(self.game.moves))


class Opinion:
    """The engine's values for one position, as they arrive."""

    def __init__(self, context: Context, position: Position) -> None:
        self._context, self.position = context, position
        self.values: list[MoveValue] = []
        self._task = Task()
        self._finished = position.is_over

    def start(self) -> None:
        """Think, unless there is nothing left to learn."""
        context = self._context
        if self._finished:
            context.engine.cancel()
            context.host.announce(self.summary)
        else:
            self._task = context.engine.ask(Analyse(self.position), self._finish, self._learn)

    @property
    def thinking(self) -> bool:
        return self._task.running

    def _learn(self, values: list[MoveValue]) -> None:
        self.values = values

    def _finish(self, values: list[MoveValue]) -> None:
        self.values, self._finished = values, True
        self._context.host.announce(self.summary)

    @property
    def headline(self) -> str:
        """Whose move it is, and the position's value once that is proved."""
        position = self.position
        if position.is_over:
            return text.result(position.winner)
        found = {each.value for each in self.values}
        ranked = (Value.WIN, Value.UNKNOWN, Value.DRAW, Value.LOSS)
        return text.turn(position.to_move, next((v for v in ranked if v in found), Value.UNKNOWN))

    @property
    def progress(self) -> str:
        if self.position.is_over:
            return text.GAME_OVER
        if not self.values:
            return text.THINKING if self.thinking else ""
        proved = sum(each.value is not Value.UNKNOWN for each in self.values)
        return text.tally(proved, len(self.values), self.thinking)

    @property
    def summary(self) -> str:
        position, headline = self.position, text.spoken(self.headline)
        if position.is_over:
            return common.sentences(headline, words.result_reason(position))
        best = (text.best(move_name(position.board, each.cell), each) for each in self.values[:1])
        return common.sentences(headline, *best)
