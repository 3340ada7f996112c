"""The mutable, unchecked position on which searches play and undo their moves."""

from qubic.engine.rules.bits import cells_of
from qubic.engine.rules.position import Position


def line_worth(stones: int) -> int:
    """The value of a line that holds this many stones of one side and none of the other."""
    return 4 * stones**3


class Grid:
    """A position that keeps its open-line evaluation and its threats up to date.

    Sides are 0 for X and 1 for O, and sets of cells are bit masks. Each line has one number:

        code = X's stones in it + (k + 1) * O's stones in it

    so a move adds a constant to the codes of its lines, and a table gives what each one gains.
    """

    def __init__(self, position: Position) -> None:
        board = self.board = position.board
        self.side = int(position.first)  # to move
        self.free = (1 << board.size) - 1
        self.won = False  # by the last move
        self.score = 0  # the worth of the mover's open lines, less that of the opponent's
        # The cells that complete a line for the mover, and for the opponent. A cell stays in
        # these once it is taken, so read them through `playable`.
        self.wins = self.dangers = 0
        self._through = board.line_numbers_through
        self._masks = board.line_masks
        self._codes = [0] * len(board.lines)
        self._steps = (1, board.k + 1)
        self._gains = (_gains(board.k, 0), _gains(board.k, 1))
        self._history: list[tuple[int, int, int, int]] = []
        start = position.rewind(0)
        for side, stones in enumerate(start.stones):
            for cell in cells_of(stones):
                self._give_turn(side)
                self.play(cell)
        self._give_turn(int(start.to_move))
        self._history.clear()
        self.won = start.winner is not None
        for cell in position.moves:
            self.play(cell)

    def _give_turn(self, side: int) -> None:
        if side != self.side:
            self.side, self.score = side, -self.score
            self.wins, self.dangers = self.dangers, self.wins

    def playable(self) -> int:
        """The cells that can take a piece, whether or not the game is over."""
        return self.board.playable(self.free)

    def gain(self, cell: int) -> int:
        """What a move at `cell` would add to `score`, by building lines and by spoiling them."""
        gains, codes = self._gains[self.side], self._codes
        return sum([gains[codes[line]] for line in self._through[cell]])

    def play(self, cell: int) -> None:
        """Make a move, which must be legal."""
        score, wins = self.score, self.wins
        self._history.append((cell, score, wins, self.dangers))
        self.won = bool(wins >> cell & 1)
        self.free ^= 1 << cell
        codes, gains, step = self._codes, self._gains[self.side], self._steps[self.side]
        two_short = (self.board.k - 2) * step
        for line in self._through[cell]:
            code = codes[line]
            codes[line] = code + step
            score += gains[code]
            if code == two_short:
                wins |= self._masks[line] & self.free
        self.score, self.wins, self.dangers = -score, self.dangers, wins
        self.side ^= 1

    def undo(self) -> None:
        cell, self.score, self.wins, self.dangers = self._history.pop()
        self.side ^= 1
        self.won = False
        self.free ^= 1 << cell
        codes, step = self._codes, self._steps[self.side]
        for line in self._through[cell]:
            codes[line] -= step


def _gains(k: int, side: int) -> list[int]:
    """For each code, what one more stone in such a line is worth to `side`."""

    def worth(mine: int, theirs: int) -> int:
        return 0 if mine and theirs else line_worth(mine) - line_worth(theirs)

    counts = [(o, x) if side else (x, o) for o in range(k + 1) for x in range(k + 1)]
    return [worth(mine + 1, theirs) - worth(mine, theirs) for mine, theirs in counts]
