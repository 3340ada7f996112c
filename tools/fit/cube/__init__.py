"""Fits the guide of qubic's prover to the prover's own searches.

Each round searches seeded openings with the weights of the round before. Races between moves
teach "glance" and "move" which has the cheapest proof, and the nodes that it took teach "work".
"""

from collections.abc import Callable
from random import Random

from qubic.engine.solve.prover.cube import BOARD, fitted
from qubic.engine.solve.prover.cube.guide import Guide, Weights
from qubic.engine.solve.prover.cube.patterns import STATES, TERMS
from qubic.tools.fit.cube.learning import learn
from qubic.tools.fit.cube.searches import Lessons

GAMES = 1_500

_ROUND_PERCENTS = (8, 22, 70)


def fitted_text(games: int, seed: int, report: Callable[[str], None]) -> str:
    """`games` is the openings in all rounds together."""
    weights, random, lessons = first_guess(), Random(seed), Lessons()
    for number, percent in enumerate(_ROUND_PERCENTS, 1):
        guide = Guide(BOARD, weights)
        lessons.works.clear()  # The work depends on the guide, far more than the races do.
        for _ in range(max(1, games * percent // 100)):
            lessons.add_opening(guide, random)
        weights, losses = learn(guide.patterns, lessons, random)
        report(
            f"round {number}: {len(lessons.races):,} races, {len(lessons.works):,} nodes; loss "
            + ", ".join(f"{loss:.3f} for {name}" for name, loss in losses.items())
        )
    return as_source(weights)


def first_guess() -> Weights:
    """A worth for each open line, in each of its empty cells, and nothing for where lines meet."""

    def linear(constant: int = 0, **worths: int) -> tuple[int, ...]:
        row = [constant, *[worths.get(state, 0) for state in STATES]]
        return tuple(0 if a else row[b] for a, b in TERMS)

    glance = linear(empty=3, own1=8, own2=-16, enemy1=3, enemy2=10)
    move = linear(own1=125, own2=700, own3=-625, enemy1=-125, enemy2=-625)
    work = linear(own1=-50, own2=-275, enemy1=50, enemy2=200, enemy3=250)
    return {
        "glance": {"cell": glance, "rich": glance, "plane": linear()},
        "move": {"cell": move, "rich": move, "plane": linear()},
        "work": {"cell": work, "rich": work, "plane": linear(430)},
    }


def as_source(weights: Weights) -> str:
    """The text of the module that the prover reads its weights from."""
    lines = [f'"""{fitted.__doc__}"""', "", "# fmt: off"]
    lines.append("WEIGHTS: dict[str, dict[str, tuple[int, ...]]] = {")
    for name, kinds in weights.items():
        lines.append(f'    "{name}": {{')
        for kind, row in kinds.items():
            lines.append(f'        "{kind}": (')
            for first, label in enumerate(("1", *STATES)):
                cells = [f"{n:5}," for (a, _), n in zip(TERMS, row, strict=True) if a == first]
                lines.append(f"{' ' * (12 + 7 * first)}{' '.join(cells)}  # {label}")
            lines.append("        ),")
        lines.append("    },")
    return "\n".join([*lines, "}", ""])
