"""A review from start to end: the lesson first, and then the value of every position."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from qubic.engine.agents.master import Master
from qubic.engine.coach.allowance import Allowance
from qubic.engine.coach.mistake import Kind, Merit, Mistake, most_teachable
from qubic.engine.coach.oversights import quick_win
from qubic.engine.coach.review import Reviewer
from qubic.engine.coach.review_verdicts import is_worse, loser_of
from qubic.engine.coach.tactics import Tactics
from qubic.engine.rules.position import Position
from qubic.engine.rules.symmetry import alike_moves, symmetries_of
from qubic.engine.rules.threats import forced_move
from qubic.engine.solve.oracle import Oracle
from qubic.engine.solve.proof import UNKNOWN, Proof, Value

_SAVES = {Value.WIN: Merit.WINS, Value.DRAW: Merit.DRAWS}
_DEEPENING_SHARE = 0.9
_MOST_DEFENCES_VALUED = 4
# These are in moves' allowances.
_VALUING = 0.1
_FIRST_LOOK = 0.15
_TIMING = 0.2
_LAST_RESORT = 0.5


class Teacher:
    def __init__(self, game: Position, oracle: Oracle, allowance: Allowance) -> None:
        self._game, self._positions = game, game.history()
        self._oracle, self._allowance, self._budget = oracle, allowance, allowance.budget
        self._reviewer = Reviewer(game, oracle, allowance)
        self._tactics = Tactics(game, oracle.solvers(game.board).forced, allowance)
        self.standings = self._reviewer.standings
        self.has_lesson = False
        self._last_resort: Mistake | None = None
        self._had_a_double: dict[int, tuple[int, ...]] = {}

    def run(self, tell: Callable[[], None]) -> None:
        """`tell` is called when there is something that should not wait for the next report."""
        for _ in self._tactics.search():
            tell()
        self._reviewer.look_up()
        self._teach(_FIRST_LOOK)
        tell()
        self._teach()
        self.has_lesson = True
        tell()
        self._reviewer.glance()
        with self._budget.part(_DEEPENING_SHARE):
            self._reviewer.deepen()
        self._teach()
        for ply in sorted(self._tactics.mistakes, reverse=True):
            self._vet(ply)

    def mistakes(self) -> tuple[Mistake, ...]:
        """Both sides', as far as they are known, in the order of the game."""
        plies = range(1, len(self._positions))
        found = (self._tactics.mistakes.get(ply) or self._quiet(ply) for ply in plies)
        known = [mistake for mistake in found if mistake]
        if self._last_resort and not most_teachable(known, self._last_resort.side):
            known.append(self._last_resort)
        return tuple(sorted(known, key=lambda mistake: mistake.ply))

    def _quiet(self, ply: int) -> Mistake | None:
        """A move that is proved to give value away, or that passes over a double threat."""
        before, after = self.standings[ply - 1], self.standings[ply].value.flipped
        position = self._positions[ply - 1]
        if before.value is Value.WIN and after is not Value.WIN:
            if ply not in self._had_a_double:
                self._had_a_double[ply] = quick_win(position)
            double = self._had_a_double[ply]
            if double and double[0] != self._game.moves[ply - 1] and self._lacks_win(ply):
                return self._quiet_mistake(ply, double[0], Merit.WINS)
        if before.line and is_worse(after, before.value):
            return self._quiet_mistake(ply, before.line[0], _SAVES[before.value])
        return None

    def _lacks_win(self, ply: int) -> bool:
        """Whether the move has been looked at, and no win found for it."""
        standing = self.standings[ply]
        return standing.proof.known or standing.estimate is not None

    def _teach(self, moves: float = 1) -> None:
        """See that the loser has a lesson, with the best move that can be found for it.

        A proof of each of their turns may take so many `moves`' allowance.
        """
        loser = loser_of(self._game, self.standings)
        turns = [turn for turn, each in enumerate(self._positions[:-1]) if each.to_move is loser]
        if not turns:
            return
        while (lesson := most_teachable(self._tactics.mistakes.values(), loser)) is not None:
            self._reviewer.look_back(lesson.ply - 1, moves)
            if self._vet(lesson.ply):
                return
        self._reviewer.look_back(turns[-1], moves)
        if self._last_resort and self.standings[self._last_resort.ply - 1].value is Value.UNKNOWN:
            return  # Nothing has been learnt that would change it.
        self._last_resort = None
        if not most_teachable(self.mistakes(), loser):
            self._last_resort = self._best_resistance(turns)

    def _vet(self, ply: int) -> bool:
        """Trade a better move that loses all the same for one that doesn't, or that lasts longest.

        Returns False, and drops the mistake, if no move lasts longer than the one played.
        """
        mistakes = self._tactics.mistakes
        mistake, before = mistakes[ply], self._positions[ply - 1]
        if mistake.merit is not Merit.STOPS or mistake.kind is Kind.MISSED_BLOCK:
            return True
        standing = self.standings[ply - 1]
        if standing.value is Value.LOSS:
            return self._vet_in_a_lost_game(mistake)
        if not self._loses(before.play(mistake.better)):
            return True
        with self._allowance(_VALUING * _MOST_DEFENCES_VALUED):
            for cell in islice(self._tactics.defences(mistake), _MOST_DEFENCES_VALUED):
                if cell != mistake.better and not self._loses(before.play(cell)):
                    mistakes[ply] = replace(mistake, better=cell)
                    return True
        if standing.line:
            mistakes[ply] = replace(mistake, better=standing.line[0], merit=_SAVES[standing.value])
        return True

    def _vet_in_a_lost_game(self, mistake: Mistake) -> bool:
        mistakes, before = self._tactics.mistakes, self._positions[mistake.ply - 1]
        best = self._timed(before)
        if not (best.shortest and best.line):
            return True
        better = self._timed(before.play(mistake.better))
        played = self._timed(self._positions[mistake.ply])
        if _is_quicker(better, best):
            if not _is_quicker(played, best):
                del mistakes[mistake.ply]
                return False
            mistakes[mistake.ply] = replace(mistake, better=best.line[0], merit=Merit.LASTS)
        elif played.shortest and not _is_quicker(played, best):
            del mistakes[mistake.ply]
            return False
        return True

    def _best_resistance(self, turns: list[int]) -> Mistake | None:
        """A move for a loser who is not proved to have had a way out.

        There is none only if each move played was forced, lasted longest, or was master's too.
        """
        turns = [turn for turn in reversed(turns) if self._had_a_choice(turn)]
        lost = [turn for turn in turns if self.standings[turn].value is Value.LOSS]
        unproved = [turn for turn in turns if turn not in lost and not self.standings[turn].line]
        if unproved and (found := self._masters_choice(unproved[0])):
            return found
        with self._allowance(_LAST_RESORT):
            for turn in list(lost):
                self._budget.charge(0)
                best = self._timed(self._positions[turn])
                if not (best.shortest and best.line):
                    continue
                played = self._timed(self._positions[turn + 1])
                if _is_quicker(played, best):
                    return self._quiet_mistake(turn + 1, best.line[0], Merit.LASTS)
                if played.shortest:
                    lost.remove(turn)
        return next(filter(None, map(self._masters_choice, unproved[1:] + lost)), None)

    def _had_a_choice(self, turn: int) -> bool:
        """Of more than one move, of which the one played is not proved to hold."""
        position, holds = self._positions[turn], (Value.LOSS, Value.DRAW)
        is_free = forced_move(position) is None and len(position.legal_moves()) > 1
        return is_free and self.standings[turn + 1].value not in holds

    def _masters_choice(self, turn: int) -> Mistake | None:
        position, played = self._positions[turn], self._game.moves[turn]
        with self._allowance(_TIMING):
            cell = Master(self._oracle)(position, self._budget).move
        twins = alike_moves([played], symmetries_of(position.board, position.stones))[played]
        return None if cell in twins else self._quiet_mistake(turn + 1, cell, Merit.ESTIMATED)

    def _quiet_mistake(self, ply: int, better: int, merit: Merit) -> Mistake:
        after, side = self.standings[ply], self._positions[ply - 1].to_move
        reply = after.line[:1] if after.value is Value.WIN else ()
        return Mistake(ply, side, Kind.QUIET, better, reply, merit)

    def _loses(self, after: Position) -> bool:
        """Whether the move that led here is soon proved to lose."""
        with self._allowance(_VALUING):
            return self._oracle.value(after, self._budget).value is Value.WIN
        return False

    def _timed(self, position: Position) -> Proof:
        with self._allowance(_TIMING):
            return self._oracle.solve(position, self._budget)
        return UNKNOWN


def _is_quicker(reply: Proof, best: Proof) -> bool:
    """Whether a move, of which `reply` is the opponent's proof, loses sooner than the `best`."""
    if reply.value is not Value.WIN or reply.plies is None or best.plies is None:
        return False
    return reply.plies + 1 < best.plies
