"""The mistakes that a search for runs of threats shows, on top of those that the rules show."""

from collections.abc import Iterator
from dataclasses import replace

from qubic.engine.coach.allowance import Allowance
from qubic.engine.coach.mistake import Kind, Merit, Mistake
from qubic.engine.coach.oversights import defences, oversights
from qubic.engine.rules.position import Position, Side
from qubic.engine.rules.threats import playable_threats
from qubic.engine.solve.forced import ForcedSolver

# These are in moves' allowances.
_FIND_ATTACK = 0.02
_FIND_DEFENCE = 0.15


class Tactics:
    """Fills in `mistakes`, by ply."""

    def __init__(self, game: Position, solver: ForcedSolver, allowance: Allowance) -> None:
        self._positions = game.history()
        self._solver, self._allowance = solver, allowance
        self.mistakes = {mistake.ply: mistake for mistake in oversights(game)}

    def search(self) -> Iterator[Mistake]:
        """Each new or improved one, from the end of the game backwards."""
        for ply in reversed(range(1, len(self._positions))):
            known = self.mistakes.get(ply)
            if found := self._improved(known) if known else self._allowed_sequence(ply):
                self.mistakes[ply] = found
                yield found

    def defences(self, mistake: Mistake) -> Iterator[int]:
        """Moves in its place that allow no run of threats. Raises `OutOfBudget`."""
        return defences(self._positions[mistake.ply - 1], mistake.punishment, self._attack)

    def _attack(self, position: Position) -> tuple[int, ...]:
        return self._solver.win(*position.sides, self._allowance.budget) or ()

    def _allowed_sequence(self, ply: int) -> Mistake | None:
        before, after = self._positions[ply - 1 : ply + 1]
        if after.is_over or any(playable_threats(before, side) for side in Side):
            return None
        punishment: tuple[int, ...] = ()
        with self._allowance(_FIND_ATTACK):
            if punishment := self._attack(after):
                punishment = self._solver.shortest(*after.sides, punishment, self._allowance.budget)
        if not punishment:
            return None
        kind = Kind.ALLOWED_DOUBLE if len(punishment) == 3 else Kind.ALLOWED_SEQUENCE
        return self._improved(Mistake(ply, before.to_move, kind, after.moves[-1], punishment))

    def _improved(self, mistake: Mistake) -> Mistake | None:
        """With a better move that allows no run of threats, or that starts a winning one."""
        if mistake.kind in (Kind.MISSED_WIN, Kind.MISSED_BLOCK):
            return None
        with self._allowance(_FIND_DEFENCE):
            for cell in self.defences(mistake):
                return replace(mistake, better=cell)
        with self._allowance(_FIND_ATTACK):
            if line := self._attack(self._positions[mistake.ply - 1]):
                return replace(mistake, better=line[0], merit=Merit.WINS)
        return None
