"""What is known of a game under review, and which of its moves is shown."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from qubic.engine.coach.mistake import Merit, Mistake, most_teachable
from qubic.engine.coach.moments import best_moment
from qubic.engine.coach.oversights import oversights
from qubic.engine.coach.review_verdicts import Standing, loser_of, summary, verdicts
from qubic.engine.rules.position import Side
from qubic.engine.service.jobs.review import Review, Reviewed
from qubic.engine.solve.proof import Value
from qubic.game.context import Context
from qubic.game.model.game import Game
from qubic.game.screens.review import lesson
from qubic.game.screens.review.lesson import Lesson
from qubic.game.text import common, lessons
from qubic.game.text import review as text


class ReviewState:
    """Every move of either side has a number of its own, from 1; 0 is the empty board."""

    def __init__(self, context: Context, game: Game, shown: int | None) -> None:
        self._context, self.game = context, game
        position = game.position
        self.count = len(position.moves)
        self.standings = (Standing(),) * (self.count + 1)
        self._verdicts = verdicts(position, self.standings)
        self._mistakes = {mistake.ply: mistake for mistake in oversights(position)}
        self._best_moment = None if position.winner is None else best_moment(position)
        self.shown = self._opening_move() if shown is None else shown
        self.settled = shown is not None
        """Until it is, the shown move follows the engine's findings."""
        self.step = 0
        """How many of the opponent's moves are played out, in the run that a mistake allowed."""
        self.knows_a_start = self._finished = False
        self._problem = self._said = ""

    def start(self, heard: Callable[[], None]) -> None:
        """Think, unless there is nothing left to learn."""
        if not self._finished:
            self._problem = ""
            job = Review(self.game.position)
            hear, fail = partial(self._hear, heard), partial(self._fail, heard)
            self._context.engine.ask(job, partial(hear, finished=True), hear, fail)
        self._say(again=True)

    def _hear(self, heard: Callable[[], None], reviewed: Reviewed, finished: bool = False) -> None:
        self.standings, self._finished = reviewed.standings, finished
        self._verdicts = verdicts(self.game.position, self.standings)
        self._mistakes = {mistake.ply: mistake for mistake in reviewed.mistakes}
        self.knows_a_start = reviewed.has_lesson
        if not self.settled:
            self.shown, self.settled = self._opening_move(), finished
        if reviewed.has_lesson:
            self._say()
        heard()

    def _fail(self, heard: Callable[[], None], why: str) -> None:
        self._problem, self.knows_a_start = text.stopped(why), True
        self._context.warn(self._problem)
        heard()

    def _say(self, again: bool = False) -> None:
        if (said := self.lesson.spoken) != self._said or again:
            self._said = said
            self._context.host.announce(said)

    @property
    def _loser(self) -> Side | None:
        winner = self.game.winner
        return loser_of(self.game.position, self.standings) if winner is None else winner.other

    @property
    def _has_won(self) -> bool:
        return self.game.you is not None and self.game.you is self.game.winner

    def _opening_move(self) -> int:
        """The player's best moment in a won game, and otherwise the lesson."""
        if self._has_won and self._best_moment:
            return self._best_moment
        mistake = most_teachable(self._mistakes.values(), self._pupil)
        return mistake.ply if mistake and not self._gave_up_a_result else self.count

    @property
    def _pupil(self) -> Side | None:
        return self._loser if self.game.you is None else self.game.you

    @property
    def _gave_up_a_result(self) -> bool:
        return self._is_resigned_early and self.standings[-1].proof.known

    @property
    def _is_resigned_early(self) -> bool:
        """Whether the pupil resigned in a position that is not proved lost."""
        resigner = self.game.resigner
        is_lost = loser_of(self.game.position, self.standings) is resigner
        return resigner is not None and resigner is self._pupil and not is_lost

    @property
    def title(self) -> str:
        if self.game.you is None or self.game.winner is None:
            return common.REVIEW
        return text.HOW_YOU_WON if self._has_won else text.WHY_YOU_LOST

    @property
    def mistakes(self) -> tuple[int, ...]:
        """The player's own, or both sides' where there is not just one player."""
        you = self.game.you
        return tuple(ply for ply, each in self._mistakes.items() if you in (None, each.side))

    def mistake_at(self, ply: int) -> Mistake | None:
        return self._mistakes.get(ply)

    @property
    def mistake(self) -> Mistake | None:
        """The move on the board, if it is shown as one."""
        is_best = self.shown == self._best_moment and self._has_won
        is_last = self.shown == self.count and self._gave_up_a_result
        return None if is_best or is_last else self.mistake_at(self.shown)

    @property
    def steps(self) -> int:
        """The opponent's moves in the run of threats that the shown move allowed, if it did."""
        moves = len(self.mistake.punishment) if self.mistake else 0
        return moves // 2 + 1 if moves > 1 else 0

    def step_on(self) -> None:
        """After the last comes the lesson again."""
        self.settled, self.step = True, (self.step + 1) % (self.steps + 1)
        self._say(again=True)

    @property
    def outcome(self) -> str:
        """Where the game was decided in theory, once that is known."""
        if self._finished:
            return text.decision(summary(self.game.position, self.standings))
        proved = sum(standing.value is not Value.UNKNOWN for standing in self.standings)
        return self._problem or text.progress(proved, len(self.standings))

    @property
    def lesson(self) -> Lesson:
        game, you, shown = self.game.position, self.game.you, self.shown
        if not shown:
            return lesson.of_the_start(game, self.standings[0])
        if self.mistake and 0 < self.step <= self.steps:
            return lesson.of_a_step(game, self.mistake, self.step)
        if mistake := self.mistake:
            return lesson.of_a_mistake(game, mistake, self.standings[shown - 1], you)
        if shown == self._best_moment and self._has_won:
            return self._with_missed_wins(lesson.of_the_best_moment(game, shown, you))
        if not (self.settled or self.knows_a_start):
            return lesson.of_the_wait(game)
        if shown == self.count:
            if (resigner := self.game.resigner) is not None and self._is_resigned_early:
                return lesson.of_a_resignation(game, resigner, self.standings[-1], you)
            if self._finished and self.game.is_over and not self.mistakes:
                return lesson.of_a_clean_game(game, self.outcome, you)
        return lesson.of_a_move(game, self.standings, self._verdicts[shown - 1], you)

    def _with_missed_wins(self, moment: Lesson) -> Lesson:
        winner = moment.position.to_move.other
        missed = [
            ply
            for ply, each in self._mistakes.items()
            if each.side is winner and each.merit is Merit.WINS
        ]
        aside = lessons.missed_wins(missed, winner, self.game.you)
        words = moment.words._replace(aside=aside)
        return replace(moment, words=words, spoken=common.sentences(moment.spoken, aside))

    def show(self, number: int) -> None:
        self.settled, self.step, self.shown = True, 0, max(0, min(self.count, number))
        self._say(again=True)

    @property
    def turn_to_try(self) -> int:
        """How many moves come before the turn that the player would like to have again.

        From the end of the game, that is their first.
        """
        game, shown, side = self.game.position, self.shown, self.game.you
        if side is None:
            side = self.mistake.side if self.mistake else self._loser
        if side is None:
            side = game.rewind(shown).to_move
        turns = [turn for turn in range(self.count + 1) if self.game.mover(turn) is side]
        open_turns = [turn for turn in turns if not game.rewind(turn).is_over] or [0]
        if game.is_over and shown == self.count and not self.mistake:
            return open_turns[0]
        return max((turn for turn in open_turns if turn <= shown), default=open_turns[0])
