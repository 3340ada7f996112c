"""Positions that carry their evaluation with them, so that a move touches only its own lines.

Each line has a one-byte code, the first code of its kind plus:

    0: empty    1..k: the starter's stones    k+1..2k: the second player's    2k+1: both, so dead

`gains` holds what a move at every cell would add to the score, in 16-bit lanes of one integer,
so that one multiplication updates all the cells of a line for both sides:

    ... | cell 1, second | cell 1, starter | cell 0, second | cell 0, starter |
"""

from collections.abc import Callable
from struct import Struct
from typing import TypeAlias

from qubic.engine.play.features import Rows, Weights, family, line_kinds, line_weights
from qubic.engine.play.fitted import WEIGHTS
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position

State: TypeAlias = tuple[int, int, int, int, int, list[int], list[int], int, bytearray, int]
"""Never changed once made. Sets of cells are bit masks, and "my" is the side to move.

    side            0 if the starter is to move
    mine, free      my stones, and the empty cells
    wins, dangers   the cells that complete my lines, and theirs; taken cells stay in these
    my_pairs, their_pairs   the empty cells of each open line that lacks two; none under gravity
    score           the worth of my open lines, less that of theirs
    codes, gains    as above
"""

_MOST_THREAT_PATTERNS = 20_000
_LINES_BETWEEN_CHECKS = 256


class Evaluation:
    """The tables for one board. `check` is called often while they are built, and may raise."""

    def __init__(
        self, board: Board, weights: Weights | None = None, check: Callable[[], None] = lambda: None
    ) -> None:
        self.board = board
        self._weights = weights = weights or WEIGHTS[family(board)]
        self.tempo = weights["tempo"]
        self._initiative = weights.get("initiative", 0)
        self._rows = Rows(board)
        self._threat_scores: dict[tuple[int, int], int] = {}
        # Not for players: formats of `struct`.
        self._lanes = [Struct("<" + lane * board.size).unpack for lane in ("Hxx", "xxH")]
        self._bytes = 4 * board.size
        self._worths: list[int] = []  # by code, to the starter
        self._gains: list[int] = []  # by code, in both lanes
        # By side and code: the next code, the gain, the change in `gains`, and the stones that
        # the mover's line then lacks, if that is worth noting. None for a dead line.
        self._steps: tuple[list[tuple[int, int, int, int] | None], ...] = ([], [])
        self._empty_codes = bytearray()
        self._spreads: list[int] = []
        first_codes: dict[tuple[str, str], int] = {}
        units = [1 << 32 * cell for cell in range(board.size)]
        for number, line in enumerate(board.lines):
            if number % _LINES_BETWEEN_CHECKS == 0:
                check()
            kinds = line_kinds(board, line)
            if kinds not in first_codes:
                first_codes[kinds] = len(self._worths)
                self._add_codes(kinds)
            self._empty_codes.append(first_codes[kinds])
            self._spreads.append(sum([units[cell] for cell in line]))
        self._masks = board.line_masks
        check()
        self._through = board.line_numbers_through

    def _add_codes(self, kinds: tuple[str, str]) -> None:
        k, first = self.board.k, len(self._worths)
        starter, second = (line_weights(self._weights, kind, k) for kind in kinds)
        worths = [*starter, *(-worth for worth in second[1:]), 0]
        dead = 2 * k + 1
        following = (
            [*range(1, k + 1), k, *[dead] * (k + 1)],
            [k + 1, *[dead] * k, *range(k + 2, dead), 2 * k, dead],
        )
        gains = [
            [abs(worths[after] - worths[code]) for code, after in enumerate(codes)]
            for codes in following
        ]
        lanes = [low | high << 16 for low, high in zip(*gains, strict=True)]
        noted = (1,) if self.board.gravity else (1, 2)
        for side, codes in enumerate(following):
            for code, after in enumerate(codes[:dead]):
                lacking = 0 if after == dead else k * (side + 1) - after
                change = lanes[after] - lanes[code]
                self._steps[side].append(
                    (first + after, gains[side][code], change, lacking if lacking in noted else 0)
                )
            self._steps[side].append(None)
        self._worths += worths
        self._gains += lanes

    def state(self, position: Position) -> State:
        """The state of a position on this board, built from its stones."""
        board, k = self.board, self.board.k
        stones = position.stones[position.starter], position.stones[position.starter.other]
        free = (1 << board.size) - 1 ^ stones[0] ^ stones[1]
        codes = self._empty_codes[:]
        threats = [0, 0]
        pairs: tuple[list[int], list[int]] = ([], [])
        for line, mask in enumerate(self._masks):
            if mask & stones[0] and mask & stones[1]:
                codes[line] += 2 * k + 1
            elif (gap := mask & free) != mask:
                owner, lacking = 0 if mask & stones[0] else 1, gap.bit_count()
                codes[line] += k * (owner + 1) - lacking
                if lacking == 1:
                    threats[owner] |= gap
                elif lacking == 2 and not board.gravity:
                    pairs[owner].append(gap)
        score = sum([self._worths[code] for code in codes])
        gains = sum(
            self._gains[code] * spread for code, spread in zip(codes, self._spreads, strict=True)
        )
        side = position.piece_count % 2
        return (
            side,
            stones[side],
            free,
            threats[side],
            threats[1 - side],
            pairs[side],
            pairs[1 - side],
            -score if side else score,
            codes,
            gains,
        )

    def play(self, state: State, cell: int, with_gains: bool = True) -> State:
        """The state after a legal move. Once left out, gains are wrong in all later states."""
        side, mine, free, wins, dangers, my_pairs, their_pairs, score, codes, gains = state
        bit = 1 << cell
        theirs = (1 << self.board.size) - 1 ^ mine ^ free
        free ^= bit
        my_pairs = [pair for pair in my_pairs if not pair & bit] if my_pairs else []
        if their_pairs:
            their_pairs = [pair for pair in their_pairs if not pair & bit]
        codes = codes[:]
        steps, spreads = self._steps[side], self._spreads
        for line in self._through[cell]:
            if step := steps[codes[line]]:
                codes[line], gain, change, lacking = step
                score += gain
                if with_gains:
                    gains += change * spreads[line]
                if lacking:
                    if lacking == 1:
                        wins |= self._masks[line] & free
                    else:
                        my_pairs.append(self._masks[line] & free)
        return 1 - side, theirs, free, dangers, wins, their_pairs, my_pairs, -score, codes, gains

    def gains(self, state: State) -> tuple[int, ...]:
        """For each empty cell, what a move there adds to the mover's score."""
        side, *_, gains = state
        return self._lanes[side](gains.to_bytes(self._bytes, "little"))

    def estimate(self, state: State) -> int:
        """The mover's prospects, in a position with no line that can be completed at once."""
        side, _, free, wins, dangers, my_pairs, _, score, _, _ = state
        score += self.tempo
        if my_pairs:
            return score + self._initiative * len(my_pairs)
        wins &= free
        dangers &= free
        if not (wins or dangers) or not self.board.gravity:
            return score
        threats = (dangers, wins) if side else (wins, dangers)
        worth = self._threat_scores.get(threats)
        if worth is None:
            if len(self._threat_scores) >= _MOST_THREAT_PATTERNS:
                self._threat_scores.clear()
            counts = self._rows.features(*threats).items()
            worth = sum([self._weights[name] * count for name, count in counts])
            self._threat_scores[threats] = worth
        return score - worth if side else score + worth


def forks(pairs: list[int]) -> int:
    """The cells at which the owner of `pairs` makes two threats at once."""
    once = twice = 0
    for pair in set(pairs):
        twice |= once & pair
        once |= pair
    return twice


def fork_defences(pairs: list[int], fork_cells: int) -> int:
    """The cells at which an opposing stone spoils every fork."""
    defences = -1
    while fork_cells:
        fork = fork_cells & -fork_cells
        fork_cells ^= fork
        cells = 0
        for pair in pairs:
            if pair & fork:
                cells |= pair
        defences &= cells if cells.bit_count() == 3 else fork
    return defences
