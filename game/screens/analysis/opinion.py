"""What the engine says of a position."""

from qubic.engine.coach.analysis_values import MoveValue
from qubic.engine.rules.position import Position
from qubic.engine.service.jobs.analyse import Analyse
from qubic.engine.solve.proof import Value
from qubic.game.context import Context
from qubic.game.model.client import Task
from qubic.game.text import analysis as text
from qubic.game.text import common, words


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
    def advice(self) -> str:
        """The best move and its line, or why the game is over."""
        position = self.position
        if position.is_over:
            return words.result_reason(position)
        if not self.values:
            return ""
        best = self.values[0]
        return common.sentences(text.best(position, best), text.best_line(position, best))

    @property
    def summary(self) -> str:
        news = self.advice if self._finished else text.THINKING
        return common.sentences(text.spoken(self.headline), news)
