"""From the database's positions of 12 stones to the table's file."""

import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from qubic.engine.solve.table.slots import DRAWN, HEIGHT, LAST, MARK, WIDTH, ZERO
from qubic.openings.layer import DIGITS, Array, Layer

NO_SCORE = np.int8(-128)
"""It is its own negative, and below every score."""

_CELLS = WIDTH * HEIGHT
_RECORD = np.dtype([("key", ">u4"), ("distance", "i1")])
_CHUNK = 1 << 16  # Records at a time: few enough to stay in the processor's cache.


def table_file(database: Path) -> bytes:
    sections = [
        _section(layer, scores) for layer, scores in scored(database) if layer.stones % 2 == 0
    ]
    body = b"".join(reversed(sections))
    return MARK + zlib.crc32(body).to_bytes(4) + body


def scored(database: Path) -> Iterator[tuple[Layer, Array]]:
    """Each layer from 12 stones down to none, with its scores for the side to move.

    The database leaves out finished games, wins in one, and positions that no game reaches.
    A win in one is scored here. Any other position has a score only if all its moves lead to one.
    """
    layer = Layer(LAST)
    scores = read_database(database, layer)
    while True:
        scores[layer.wins_at_once()] = _CELLS - layer.stones
        scores[layer.is_over()] = NO_SCORE
        yield layer, scores
        if not layer.stones:
            return
        after, layer = layer, Layer(layer.stones - 1)
        scores = _backed_up(layer, after, scores)


def read_database(database: Path, layer: Layer) -> Array:
    """The scores that it holds, for each position and its mirror image.

    A key is read from its top bit, column by column: 10 is a stone of the starter's, 11 is one of
    the other side's, and 0 ends a column. A distance is 100 less the plies to the end, with the
    sign of the starter's result.
    """
    records = np.fromfile(database, _RECORD)
    decoded = [_decoded(records["key"][at : at + _CHUNK]) for at in range(0, len(records), _CHUNK)]
    codes, colourings = map(np.concatenate, zip(*decoded, strict=True))
    distances = records["distance"]
    scores = np.full(layer.shape, NO_SCORE)
    scores[layer.rows(codes), layer.places[colourings]] = np.sign(distances) * (
        np.abs(distances) + (_CELLS - LAST + 1 - 100)
    )
    both: Array = np.maximum(scores, layer.mirrored(scores))
    return both


def _decoded(keys: Array) -> tuple[Array, Array]:
    """The heights' codes, and the colourings."""
    keys = keys.astype(np.uint32)
    codes, colourings = np.zeros_like(keys), np.zeros_like(keys)
    digit, bit = np.full_like(keys, DIGITS[0]), np.ones_like(keys)
    for _ in range(LAST + WIDTH - 1):
        stone = keys >> 31
        codes += digit * stone
        colourings += bit * (stone & ~keys >> 30)
        bit <<= stone
        digit >>= 3 * (1 - stone)
        keys <<= 1 + stone
    return codes, colourings


def _backed_up(layer: Layer, after: Layer, later: Array) -> Array:
    """The least of the later scores is the best move's, or else `NO_SCORE`."""
    least = np.full(layer.shape, _CELLS, np.int8)
    for column in range(WIDTH):
        for rows, reached, places in layer.moves(after, column):
            least[rows] = np.minimum(least[rows], later[reached].take(places, axis=1))
    return -least


def _section(layer: Layer, scores: Array) -> bytes:
    lesser = np.arange(len(scores)) <= layer.mirror_rows
    # The engine sees a win in one for itself.
    kept = lesser[:, None] & (scores != NO_SCORE) & (scores != _CELLS - layer.stones)
    if layer.stones < LAST:
        return bytes(((scores + ZERO) * kept).tobytes())
    slots = ((np.sign(scores) + DRAWN) * kept).astype(np.uint8).reshape(-1, 4)
    return bytes((slots[:, 0] | slots[:, 1] << 2 | slots[:, 2] << 4 | slots[:, 3] << 6).tobytes())
