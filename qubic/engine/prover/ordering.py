"""Which moves to try first. Nothing here bears on whether a proof is right."""

from qubic.engine.forced.tally import Tallies
from qubic.engine.prover.keys import cells_of

Weights = tuple[int, int, int, int, int]
"""For each line through a cell: the mover's that lack 2, 3 and 4, and the other's that lack 2, 3."""

ATTACK: Weights = (-12, 8, 3, 6, 3)
DEFENCE: Weights = (-4, 6, 2, 6, 4)


def ranked(
    tallies: Tallies, mover: int, other: int, moves: int, weights: Weights
) -> list[tuple[int, int]]:
    """The score and cell of each of `moves`, best last, given the two sides' tallies."""
    width, field, lines_at = tallies.width, tallies.field, tallies.lines_at
    near, middle, far = (mover >> width * lack & field for lack in (1, 2, 3))
    urgent, early = other >> width & field, other >> 2 * width & field
    for_near, for_middle, for_far, for_urgent, for_early = weights
    scored = []
    for cell in cells_of(moves):
        lines = lines_at[cell + 1]
        score = (
            for_near * (near & lines).bit_count()
            + for_middle * (middle & lines).bit_count()
            + for_far * (far & lines).bit_count()
            + for_urgent * (urgent & lines).bit_count()
            + for_early * (early & lines).bit_count()
        )
        scored.append((score, cell))
    scored.sort()
    return scored
