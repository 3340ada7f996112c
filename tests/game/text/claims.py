"""For checking what a sentence claims: seeded games, the rules again, and readers of names.

The games are the engine's `Position`s. `Plain` and the readers take only a board's measures and a
position's pieces from it, so they don't share its mistakes.
"""

import random
import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, product

from qubic.engine.notation.moves import parse_board
from qubic.engine.rules.position import Position, Side

BOARDS = [
    parse_board(name)
    for name in (
        *("tictactoe", "4x4", "6x5-k4", "9x9-k5", "gomoku"),
        *("connect4", "4x4-k3-gravity", "12x5-k4-gravity"),
        *("qubic", "3x3x3", "5x5x5-k3", "5x4x3-k4"),
        *("score4", "3x3x3-gravity", "5x4x3-k4-gravity"),
    )
]

MOVE = r"\b(?:[Cc]olumn \d+|[Pp]eg [a-s]\d|\d?[a-s]\d+)\b"
"""A move or a cell as a sentence names it."""
KIND = r"corner-to-corner diagonal|diagonal through the layers|diagonal|row|column|stack|pillar"


def point(board, cell):
    """A cell's column, row and layer, from 0."""
    return cell % board.width, cell // board.width % board.height, cell // _area(board)


def _area(board):
    return board.width * board.height


def _cell(board, x, y, z=0):
    """None if the point is off the board."""
    inside = 0 <= x < board.width and 0 <= y < board.height and 0 <= z < board.depth
    return x + y * board.width + z * _area(board) if inside else None


@cache
def lines(board):
    """Every winning line, as a set of cells."""
    steps = [step for step in product((-1, 0, 1), repeat=3) if step > (0, 0, 0)]
    starts = [point(board, cell) for cell in range(_area(board) * board.depth)]
    runs = (
        frozenset(_cell(board, x + n * dx, y + n * dy, z + n * dz) for n in range(board.k))
        for (x, y, z), (dx, dy, dz) in product(starts, steps)
    )
    return [run for run in runs if None not in run]


@cache
def lines_through(board, cell):
    return [line for line in lines(board) if cell in line]


def is_of_kind(board, line, kind):
    """Whether the cells are a straight run, at least a line long, that can be called `kind`."""
    points = sorted(point(board, cell) for cell in line)
    steps = {tuple(b - a for a, b in zip(*pair, strict=True)) for pair in pairwise(points)}
    if len(points) < board.k or len(steps) != 1 or max(map(abs, step := steps.pop())) != 1:
        return False
    axes = "".join(axis for axis, change in zip("xyz", step, strict=True) if change)
    corners = set(product((0, board.width - 1), (0, board.height - 1), (0, board.depth - 1)))
    return {
        "row": axes == "x",
        "column": axes == "y",
        "diagonal": axes == "xy",
        "pillar": axes == "z" and not board.gravity,
        "stack": axes == "z" and board.gravity,
        "diagonal through the layers": axes in ("xz", "yz", "xyz"),
        "corner-to-corner diagonal": axes == "xyz" and {points[0], points[-1]} <= corners,
    }[kind]


@dataclass(frozen=True)
class Plain:
    """A position as two sets of cells. Play doesn't stop at a win: ask `has_line`."""

    board: object
    pieces: tuple[frozenset, frozenset]
    """X's and O's."""
    mover: Side

    @staticmethod
    def of(position):
        cells = range(position.board.size)
        pieces = (frozenset(c for c in cells if position.owner(c) is side) for side in Side)
        return Plain(position.board, tuple(pieces), position.to_move)

    def is_empty(self, cell):
        return cell not in self.pieces[0] and cell not in self.pieces[1]

    def can_play(self, cell):
        below = cell - (_area(self.board) if self.board.depth > 1 else self.board.width)
        floats = self.board.gravity and below >= 0 and self.is_empty(below)
        return self.is_empty(cell) and not floats

    def moves(self):
        return [cell for cell in range(self.board.size) if self.can_play(cell)]

    def play(self, *cells):
        for cell in cells:
            assert self.can_play(cell), cell
            pieces = (self.pieces[s] | {cell} if s is self.mover else self.pieces[s] for s in Side)
            self = Plain(self.board, tuple(pieces), self.mover.other)
        return self

    def passed(self):
        return Plain(self.board, self.pieces, self.mover.other)

    def has_line(self, side):
        return any(line <= self.pieces[side] for line in lines(self.board))

    def finished_by(self, side, cell):
        """The lines that a piece of `side` at `cell` would finish."""
        own = self.pieces[side] | {cell}
        return [line for line in lines_through(self.board, cell) if line <= own]

    def open_lines(self, side, missing):
        """The lines with none of the other side's pieces, and `missing` empty cells."""
        own, other = self.pieces[side], self.pieces[side.other]
        near = {line for cell in own for line in lines_through(self.board, cell)}
        candidates = near if missing < self.board.k else lines(self.board)
        return [
            line for line in candidates if len(line - own) == missing and line.isdisjoint(other)
        ]

    def threats(self, side):
        """The empty cells that would finish a line, even those that can't be played yet."""
        return {cell for line in self.open_lines(side, 1) for cell in line - self.pieces[side]}

    def wins(self, side):
        """The `threats` that can be played now."""
        return {cell for cell in self.threats(side) if self.can_play(cell)}

    def value(self):
        """1, 0 or -1 for the mover, by playing everything out. Few cells may be empty."""
        return _value(self)

    def is_forced_win(self, cells):
        """Whether the mover wins by this run, in which the other side can only ever block."""
        side = self.mover
        for attack, block in zip(cells[::2], cells[1::2], strict=False):
            self = self.play(attack)
            if self.has_line(side) or self.wins(side.other) or block not in self.wins(side):
                return False
            self = self.play(block)
        return len(cells) % 2 == 1 and cells[-1] in self.wins(side)


@cache
def _value(plain):
    if plain.wins(plain.mover):
        return 1
    moves = plain.wins(plain.mover.other) or plain.moves()
    return max((-_value(plain.play(cell)) for cell in moves), default=0)


def read_cell(board, name):
    """The cell with a full coordinate, such as `d1` or `3b2`."""
    layer, letter, row = re.fullmatch(r"(\d?)([a-s])(\d+)", name).groups()
    assert bool(layer) == (board.depth > 1), name
    cell = _cell(board, ord(letter) - ord("a"), int(row) - 1, int(layer or 1) - 1)
    assert cell is not None, name
    return cell


def read_move(position, name):
    """The cell that `column 6`, `peg b2` or `3b2` plays, in a `Position` or a `Plain`.

    It fails unless the move is legal, and named in the way that suits the board.
    """
    plain = position if isinstance(position, Plain) else Plain.of(position)
    board, (word, _, place) = plain.board, name.lower().rpartition(" ")
    assert word == ("" if not board.gravity else "peg" if board.depth > 1 else "column"), name
    if word == "peg":
        cells = [read_cell(board, f"{layer + 1}{place}") for layer in range(board.depth)]
    elif word == "column":
        cells = [_cell(board, int(place) - 1, row) for row in range(board.height)]
    else:
        cells = [read_cell(board, place)]
    [cell] = filter(plain.can_play, cells)
    return cell


def read_run(position, text):
    """The cells of `O 4b4, X 4c4` in a sentence. It fails unless each is that side's turn."""
    plain, cells = position if isinstance(position, Plain) else Plain.of(position), []
    for side, name in re.findall(rf"\b([XO]) ({MOVE})", text):
        assert side == plain.mover.name, text
        cells.append(read_move(plain, name))
        plain = plain.play(cells[-1])
    return cells


def has_bare_column(board, text):
    """Whether a move is named by a number alone, as in `Play 6.`, where moves are columns."""
    bare = r"\b(?:[Pp]lay(?:s|ed|ing)?|try|with|[XO]) \d+\b(?! (?:move|in a))"
    return board.gravity and board.depth == 1 and bool(re.search(bare, text))


def seeded_games(each, seed=0, boards=BOARDS):
    """So many finished games on each board. O starts about half, and a third are from a set-up."""
    for board, number in product(boards, range(each)):
        rng = random.Random(f"{seed} {board.name} {number}")
        game = Position(board, rng.choice(list(Side)))
        if number % 3 == 2:
            game = _set_up(board, rng)
        care = rng.choice((0.5, 0.8, 0.95))
        while not game.is_over:
            game = game.play(_human_move(game, rng, care))
        yield game


def seeded_positions(each, seed=0, boards=BOARDS):
    """Every position of the `seeded_games` in which there is a move to make."""
    for game in seeded_games(each, seed, boards):
        yield from map(game.rewind, range(len(game.moves)))


def _set_up(board, rng):
    """A few pieces, of either side in any number, with no line."""
    plain = Plain(board, (frozenset(), frozenset()), Side.X)
    for _ in range(rng.randint(1, min(12, board.size // 2))):
        plain = plain.passed() if rng.random() < 0.4 else plain
        if not plain.finished_by(plain.mover, cell := rng.choice(plain.moves())):
            plain = plain.play(cell)
    stones = tuple(sum(1 << cell for cell in cells) for cells in plain.pieces)
    return Position.set_up(board, stones, plain.mover)


def _human_move(game, rng, care):
    """It sees a win or a block with the chance `care`, and else adds to a line of late."""
    legal = game.legal_moves()
    for side in (game.to_move, game.to_move.other):
        urgent = [cell for cell in game.threats(side) if cell in legal]
        if urgent and rng.random() < care:
            return rng.choice(urgent)
    recent = [line for cell in game.moves[-4:] for line in lines_through(game.board, cell)]
    near = sorted(rng.choice(recent).intersection(legal)) if recent else []
    return rng.choice(near or legal)
