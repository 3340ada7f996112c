"""Finds puzzles in the engine's own games, proves them and grades them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from random import Random
from typing import NamedTuple

from qubic.engine.agents.levels import STYLES
from qubic.engine.budget import Budget, Limits, OutOfBudget
from qubic.engine.coach.oversights import by_lines
from qubic.engine.coach.puzzle_judge import Judge
from qubic.engine.coach.puzzle_task import DEFEND, WIN
from qubic.engine.coach.puzzles import BOARDS, GRADES, Puzzle, make_puzzle
from qubic.engine.rules.board import NAMED_BOARDS, Board
from qubic.engine.rules.position import Position, Side
from qubic.engine.rules.threats import playable_threats
from qubic.engine.solve.oracle import Oracle


class _Plan(NamedTuple):
    wins: tuple[int, ...]
    """How many are wanted of each grade."""
    longest_win: int
    longest_defence: int
    nodes: int
    """What one verdict may take, so that a browser gives it promptly. A node's cost varies."""


_PLANS = {
    "qubic": _Plan((104, 104, 104, 52), 5, 4, 12_000),
    "connect4": _Plan((25, 25, 25, 25), 5, 5, 12_000),
    "score4": _Plan((25, 25, 25, 20), 5, 4, 12_000),
    "gomoku": _Plan((25, 15, 20, 12), 4, 4, 4_000),
}
"""Qubic's wins last a year of daily puzzles."""
_DEFENCES = 36
_DEFENCES_OF_A_GRADE = 25
_DEFENCE_NODES = 2_000
"""For one question in the hunt for a defence, which passes over many positions."""
_MOST_ANSWERS = 3
_MOST_MOVES = 44
_SIDELINES = 8
_TIMED_MOVES = 6


def generate(
    games: int, seed: int, report: Callable[[str], None], kept: Sequence[Puzzle] = ()
) -> list[Puzzle]:
    """`kept`, and what it lacks from up to `games` games a board, easiest first.

    A seed repeats them.
    """
    puzzles = list(kept)
    for name in BOARDS:
        hunt = _Hunt(name, kept, Random(f"{seed} {name}"))
        for _ in range(games):
            if not hunt.is_done:
                puzzles += hunt.play_a_game()
        kinds = Counter(puzzle.kind for puzzle in puzzles if puzzle.board == name)
        report(f"{name}: {kinds[WIN]} to win, {kinds[DEFEND]} to defend")
    return sorted(puzzles, key=lambda puzzle: (GRADES.index(puzzle.grade), puzzle.id))


class _Hunt:
    """The search for the puzzles that one board lacks."""

    def __init__(self, name: str, kept: Sequence[Puzzle], random: Random) -> None:
        self._board, self._plan, self._random = NAMED_BOARDS[name], _PLANS[name], random
        self._oracle = Oracle()
        own = [puzzle for puzzle in kept if puzzle.board == name]
        self._counts = Counter((puzzle.kind, puzzle.grade) for puzzle in own)
        self._seen = set(map(_pieces, own))

    @property
    def is_done(self) -> bool:
        return not (self._wanted(WIN) or self._wanted(DEFEND))

    def play_a_game(self) -> Iterator[Puzzle]:
        """At most one of each kind: its neighbours would be the same idea again."""
        positions = list(_game(self._board, self._random))
        sidelines = _sidelines(positions, self._random)
        for kind, find, tries in ((WIN, self._win, positions), (DEFEND, self._defence, sidelines)):
            for position in filter(_has_a_choice, tries if self._wanted(kind) else ()):
                with suppress(OutOfBudget):
                    if (puzzle := find(position)) and _pieces(puzzle) not in self._seen:
                        self._check_promptness(puzzle)
                        self._seen.add(_pieces(puzzle))
                        self._counts[kind, puzzle.grade] += 1
                        yield puzzle
                        break

    def _wanted(self, kind: str) -> list[str]:
        """The grades that are still short."""
        counts = [self._counts[kind, grade] for grade in GRADES]
        if kind == WIN:
            short = zip(GRADES, counts, self._plan.wins, strict=True)
            return [grade for grade, count, wanted in short if count < wanted]
        if sum(counts) >= _DEFENCES:
            return []
        return [grade for grade in GRADES if self._counts[kind, grade] < _DEFENCES_OF_A_GRADE]

    def _judge(self, nodes: int = 0, oracle: Oracle | None = None) -> Judge:
        return Judge(oracle or self._oracle, _budget(self._random, nodes or self._plan.nodes))

    def _win(self, position: Position) -> Puzzle | None:
        """A win in 2 is easy. Each further move adds a grade, as does a first with no threat."""
        side, wanted = position.to_move, self._wanted(WIN)
        longest = min(self._plan.longest_win, GRADES.index(wanted[-1]) + 2)
        length = self._judge().distance(position, side, longest)
        if length is None or not set(wanted) & set(GRADES[length - 2 : length]):
            return None
        answers: list[Position] = []
        for after in map(position.play, by_lines(position)):
            if self._judge().wins(after, side, length - 1):
                answers.append(after)
                if len(answers) > _MOST_ANSWERS:
                    return None
                if _has_threat(after) and GRADES[length - 2] not in wanted:
                    return None
        quiet = not any(map(_has_threat, answers))
        grade = GRADES[min(length - 2 + quiet, len(GRADES) - 1)]
        return make_puzzle(position, WIN, length, grade) if grade in wanted else None

    def _defence(self, position: Position) -> Puzzle | None:
        """The grade follows from how long the best of the wrong moves holds out."""
        side, wanted = position.to_move, self._wanted(DEFEND)
        lengths = [n for n in range(2, self._plan.longest_defence + 1) if GRADES[n - 2] in wanted]
        if not lengths or self._judge(_DEFENCE_NODES).wins(position, side, 3):
            return None
        holding = list(map(position.play, by_lines(position)))

        def loses(after: Position, length: int) -> bool:
            return self._judge(_DEFENCE_NODES).wins(after, side.other, length)

        for length in range(2, lengths[-1] + 1):
            answers = list(islice((after for after in holding if not loses(after, length)), 2))
            if len(answers) == 2:
                holding = holding[holding.index(answers[0]) :]
                continue
            if not answers or length not in lengths:
                break
            # A threat of one's own may only put the loss off, so it must hold for a move longer.
            if _has_threat(answers[0]) and loses(answers[0], length + 1):
                break
            return make_puzzle(position, DEFEND, length, GRADES[length - 2])
        return None

    def _check_promptness(self, puzzle: Puzzle) -> None:
        """Raises `OutOfBudget` if the solution, or a likely move, is slow with empty tables."""
        position, kind, length = puzzle.position(), puzzle.kind, puzzle.length
        self._judge(2 * self._plan.nodes, Oracle()).solution(position, kind, length)
        for cell in by_lines(position)[:_TIMED_MOVES]:
            self._judge(oracle=Oracle()).verdict(position.play(cell), kind, length)


def _pieces(puzzle: Puzzle) -> str:
    """One position can be both a win and an only defence, and is kept as only one."""
    return puzzle.id.rpartition("-")[2]


def _budget(random: Random, nodes: int) -> Budget:
    return Budget(Limits(nodes=nodes), lambda: 0.0, random)


def _game(board: Board, random: Random) -> Iterator[Position]:
    """The last positions of a quick game in which neither side has a line to finish."""
    players = [STYLES[skill] for skill in (0, 1, 1, 1)]
    position, calm = Position(board), []
    while not position.is_over and len(position.moves) < _MOST_MOVES:
        legal = position.legal_moves()
        if len(position.moves) < 3:
            central = [cell for cell in legal if len(board.lines_through[cell]) >= 20]
            cell = random.choice(central or legal)
        elif _has_threat(position):
            cell = players[-1](position, _budget(random, 200)).move
        else:
            calm.append(position)
            cell = random.choice(players)(position, _budget(random, 200)).move
        position = position.play(cell)
    yield from random.sample(calm[-6:], len(calm[-6:]))


def _sidelines(positions: list[Position], random: Random) -> Iterator[Position]:
    """The positions, then those after other building moves: an only defence is rare in play."""
    yield from positions
    for position in positions:
        board, side = position.board, position.to_move
        mine, theirs = position.stones[side], position.stones[side.other]
        promise: Counter[int] = Counter()
        for line, mask in zip(board.lines, board.line_masks, strict=True):
            if not mask & theirs and (mask & mine).bit_count() == board.k - 3:
                promise.update(line)
        cells = sorted(position.legal_moves(), key=lambda cell: -promise[cell] - random.random())
        afters = map(position.play, cells[:_SIDELINES])
        yield from (after for after in afters if not _has_threat(after))


def _has_a_choice(position: Position) -> bool:
    """Whether some move would have to be wrong."""
    return len(position.legal_moves()) > _MOST_ANSWERS


def _has_threat(position: Position) -> bool:
    return any(playable_threats(position, side) for side in Side)
