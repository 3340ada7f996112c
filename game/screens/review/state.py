"""What is known of a game under review, and which of its moves is shown."""

from dataclasses import replace

from qubic.engine.coach.review_verdicts import Standing, Verdict, summary, turning_point, verdicts
from qubic.engine.notation.players import HUMAN
from qubic.engine.rules.position import Side
from qubic.engine.service.jobs.review import Review, Reviewed
from qubic.engine.solve.proof import Value
from qubic.game.context import Context
from qubic.game.model.game import Game
from qubic.game.screens.review.lesson import Lesson, lesson, opening
from qubic.game.text import common
from qubic.game.text import review as text

_STAND_IN = "hard"
"""The opponent for a second try, where the game was not one person against the computer."""


class ReviewState:
    """Every move of either side has a number of its own, from 1; 0 is the empty board."""

    def __init__(self, context: Context, game: Game, shown: int | None) -> None:
        self._context, self.game = context, game
        self.count = len(game.position.moves)
        self.standings = (Standing(),) * (self.count + 1)
        self.shown = self.count if shown is None else shown
        self.settled = shown is not None
        """Until it is, the shown move follows the engine's findings."""
        self._verdicts = verdicts(game.position, self.standings)
        self._better: bool | None = None
        self._finished = False
        self._problem = ""

    def start(self) -> None:
        """Think, unless there is nothing left to learn."""
        if not self._finished:
            self._problem = ""
            job = Review(self.game.position)
            self._context.engine.ask(job, self._finish, self._hear, self._fail)
            self._context.host.announce(text.STARTED)

    def _hear(self, reviewed: Reviewed) -> None:
        game, self.standings = self.game.position, reviewed.standings
        self._verdicts = verdicts(game, self.standings)
        if not self.settled:
            point = turning_point(game, self.standings)
            if point is not None and (self._finished or point in self.mistakes):
                self.shown = point
            elif self._finished and self.mistakes:
                self.shown = self.mistakes[-1]

    def _finish(self, reviewed: Reviewed) -> None:
        self._finished = True
        self._hear(reviewed)
        self.settled = True
        self._context.host.announce(common.sentences(self.headline, self.missed, self.lesson.text))

    def _fail(self, why: str) -> None:
        self._problem = text.stopped(why)
        self._context.host.announce(self._problem)

    @property
    def mistakes(self) -> tuple[int, ...]:
        return tuple(verdict.number for verdict in self._verdicts if verdict.better)

    @property
    def mistake(self) -> Verdict | None:
        """The move on the board, if it is one."""
        return self._verdicts[self.shown - 1] if self.shown in self.mistakes else None

    @property
    def next_mistake(self) -> int | None:
        """After the last comes the first, unless that is the one shown."""
        others = [number for number in self.mistakes if number != self.shown]
        return min(others, key=lambda number: number < self.shown, default=None)

    @property
    def better(self) -> bool:
        """Whether the board shows the better move, rather than what the mistake allowed."""
        if self.mistake is None:
            return False
        return self.mistake.after is not Value.LOSS if self._better is None else self._better

    @property
    def headline(self) -> str:
        if self._finished:
            return text.decision(summary(self.game.position, self.standings))
        proved = sum(standing.value is not Value.UNKNOWN for standing in self.standings)
        return self._problem or text.progress(proved, len(self.standings))

    @property
    def missed(self) -> str:
        if not self._finished:
            return ""
        return text.missed_wins(summary(self.game.position, self.standings))

    @property
    def lesson(self) -> Lesson:
        game = self.game.position
        if not self.shown:
            return opening(game, self.standings[0])
        return lesson(game, self.standings, self._verdicts[self.shown - 1], self.better)

    def show(self, number: int) -> None:
        self.settled, self._better = True, None
        self.shown = max(0, min(self.count, number))
        self._context.host.announce(self.lesson.text)

    def toggle_better(self) -> None:
        self.settled, self._better = True, not self.better
        self._context.host.announce(self.lesson.text)

    def second_try(self) -> Game:
        """From here, or from just before the move if it was the player's own and did not win."""
        game, players, number = self.game.position, self.game.players, self.shown
        alone = players.count(HUMAN) == 1
        if number:
            verdict = self._verdicts[number - 1]
            own = not alone or players[verdict.side] == HUMAN
            if own and (verdict.better or verdict.after is Value.LOSS):
                number -= 1
        start = game.rewind(number)
        if start.is_over:
            theirs = alone and players[start.to_move] == HUMAN
            start = game.rewind(number - 1 - theirs)
        if not alone:
            players = (HUMAN, _STAND_IN) if start.to_move is Side.X else (_STAND_IN, HUMAN)
        return replace(Game.of(start, players), took_back=True)
