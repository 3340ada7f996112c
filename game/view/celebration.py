"""A win: its glowing line, and the sparks."""

import math
import random
from functools import lru_cache

from qubic.engine.rules.position import Position
from qubic.game.paint.looks import Look
from qubic.game.paint.palette import WHITE
from qubic.game.paint.theme import mix
from qubic.game.view.camera import clamp
from qubic.game.view.pieces import add_piece
from qubic.game.view.projection import Point
from qubic.game.view.stage import Stage

_SPARKS = 54


def add_win(stage: Stage, position: Position, share: float, falling: frozenset[int]) -> None:
    """The first `share` of each winning line. It passes behind an X or an O, and over the rest."""
    winner, projection = position.winner, stage.projection
    if winner is None or not share:
        return
    size, blaze = projection.piece_size, stage.palette.blaze[winner]
    behind = projection.look is Look.TILES
    width = clamp(0.16 * size, 3.5 * stage.scale, 11 * stage.scale)
    for line in position.winning_lines:
        start, end = projection.piece_centre(line[0]), projection.piece_centre(line[-1])
        reached = line[: 1 + int(share * (len(line) - 1))]
        steps = math.ceil(math.dist(start, end) / (2.2 * width)) or 1
        for step in range(int(share * steps) + 1):
            centre = _between(start, end, step / steps)
            stage.sprite("glow", centre, _uncut(stage, centre, 8 * width), blaze, 96)
        for cell in reached:
            centre = projection.piece_centre(cell)
            glow = _uncut(stage, centre, min(2.5 * size, size + 60 * stage.scale))
            stage.sprite("glow", centre, glow, blaze, 190 if behind else 130)
        if not behind:
            _winners(stage, position, reached, falling)
        tip = _between(start, end, share)
        stage.stroke(start, tip, blaze, width)
        stage.stroke(start, tip, mix(blaze, WHITE, 0.85), 0.48 * width)
    if behind:
        _winners(stage, position, tuple(sorted(position.winning_cells)), falling)


def _uncut(stage: Stage, centre: Point, glow: float) -> float:
    """The width of a glow, halved at most, that fades before the picture's edge would cut it."""
    (x, y), (width, height) = centre, stage.size
    room = 2.2 * min(x, y, width - x, height - y)
    return glow * clamp(math.floor(8 * room / glow) / 8, 0.5, 1)


def _winners(
    stage: Stage, position: Position, cells: tuple[int, ...], falling: frozenset[int]
) -> None:
    projection, side = stage.projection, position.to_move.other
    share = 0.95 if projection.look is Look.DISCS else 1
    for cell in cells:
        if cell not in falling:
            add_piece(stage, side, projection.piece_centre(cell), share * projection.piece_size)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def add_sparks(stage: Stage, position: Position, progress: float) -> None:
    """Each leaves the line as its tip passes, slows, sinks and fades."""
    if position.winner is None or not 0 < progress < 1:
        return
    lines, projection = position.winning_lines, stage.projection
    blaze = stage.palette.blaze[position.winner]
    colours = (
        blaze,
        mix(blaze, WHITE, 0.7) if stage.theme.dark else stage.palette.of(position.winner),
    )
    reach = clamp(2.6 * projection.cell_size, 90 * stage.scale, 190 * stage.scale)
    for number, (along, angle, speed, size) in enumerate(_sparks()):
        age = (progress - 0.3 * along) / 0.7
        if 0 < age < 1:
            line = lines[number % len(lines)]
            x, y = _between(
                projection.piece_centre(line[0]), projection.piece_centre(line[-1]), along
            )
            flown = reach * speed * (1 - (1 - age) ** 3)
            place = x + flown * math.cos(angle), y + flown * math.sin(angle) + 0.3 * reach * age**2
            width = 2 * round(size * stage.scale * (1 - 0.6 * age**2) / 2)
            alpha = min(255, 85 * math.ceil(7 * (1 - age)))
            stage.sprite("spark", place, width, colours[number % 3 == 0], alpha)


@lru_cache(maxsize=1)
def _sparks() -> list[tuple[float, float, float, float]]:
    """For each: its place along the line, its direction, its speed and its size."""
    between = random.Random(7).uniform
    return [
        (number / _SPARKS, between(0, math.tau), between(0.25, 1), between(8, 20))
        for number in range(_SPARKS)
    ]
