"""The puzzles of a chosen board and grade, and which of them comes next."""

from binascii import crc32
from dataclasses import dataclass
from functools import cached_property

from qubic.engine.coach.puzzles import GRADES, Puzzle, collection, outside_collection
from qubic.game.model.progress import Progress


@dataclass(frozen=True)
class Pool:
    """An empty name stands for any."""

    board: str = ""
    grade: str = ""

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        return [
            one
            for one in collection()
            if self.board in ("", one.board) and self.grade in ("", one.grade)
        ]

    def score(self, progress: Progress) -> tuple[int, int]:
        """How many are solved, and of how many.

        Solved ones that have left the collection count in both, but have no grade.
        """
        gone = [] if self.grade else outside_collection(progress.solved)
        counted = [*self.puzzles, *(one for one in gone if self.board in ("", one.board))]
        return sum(one.id in progress.solved for one in counted), len(counted)

    def following(self, current: Puzzle | None, progress: Progress) -> Puzzle:
        """A failed puzzle that is due; or else a fresh one at the player's level, or nearest to it.

        Within a grade they form a ring, so skipping goes through them all.
        """
        training, here = progress.training, _place(current) if current else -1

        def rank(puzzle: Puzzle) -> tuple[int, ...]:
            is_due, place = training.is_due(puzzle.id), _place(puzzle)
            is_known = puzzle.id in progress.solved or puzzle.id in training.failed
            above = GRADES.index(puzzle.grade) - training.level
            return not is_due, is_known, above < 0, abs(above), place < here, place

        return min((one for one in self.puzzles if one != current), key=rank)


def _place(puzzle: Puzzle) -> int:
    """It mixes the boards and the kinds."""
    return crc32(puzzle.id.encode())
