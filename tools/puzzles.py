"""Finds puzzles in the engine's own games, proves them and grades them."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from qubic.engine.agents.levels import STYLES
from qubic.engine.budget import Budget, Limits, OutOfBudget
from qubic.engine.coach.puzzle_judge import Judge
from qubic.engine.coach.puzzles import BOARDS, DEFEND, GRADES, WIN, Puzzle, make_puzzle
from qubic.engine.rules.board import NAMED_BOARDS, Board
from qubic.engine.rules.position import Position, Side
from qubic.engine.rules.threats import playable_threats
from qubic.engine.solve.oracle import Oracle

_LONGEST = {"qubic": 4, "connect4": 5, "score4": 4, "gomoku": 4}
_GAME_SHARES = {"qubic": 1.0, "connect4": 0.775, "score4": 0.372, "gomoku": 0.326}
"""A game costs most on gomoku, and least on connect4."""
_PER_GRADE = 25
"""The most puzzles of one board, kind and grade."""
_PROOF_NODES = 2_000
"""A position that takes more is passed over, so that a browser judges answers quickly."""
_MOST_ANSWERS = 3
_MOST_MOVES = 44
_SIDELINES = 8

Wanted = Callable[[str, str], bool]


def generate(games: int, seed: int, report: Callable[[str], None]) -> list[Puzzle]:
    """The puzzles in up to `games` games a board, easiest first. A seed repeats them."""
    puzzles: list[Puzzle] = []
    for name in BOARDS:
        share = max(1, round(games * _GAME_SHARES[name]))
        found = _board_puzzles(NAMED_BOARDS[name], share, Random(f"{seed} {name}"))
        kinds = Counter(puzzle.kind for puzzle in found)
        report(f"{name}: {kinds[WIN]} to win, {kinds[DEFEND]} to defend")
        puzzles += found
    # Within a grade, the order of the ids' last digits mixes the boards and the kinds.
    puzzles.sort(key=lambda puzzle: (GRADES.index(puzzle.grade), puzzle.id[::-1]))
    return without_twins(puzzles)


def without_twins(puzzles: list[Puzzle]) -> list[Puzzle]:
    """The first puzzle of each position: one position can be both a win and an only defence."""
    kept: dict[tuple[str, str], Puzzle] = {}
    for puzzle in puzzles:
        kept.setdefault((puzzle.board, puzzle.id.rpartition("-")[2]), puzzle)
    return list(kept.values())


def _board_puzzles(board: Board, games: int, random: Random) -> list[Puzzle]:
    found: dict[str, Puzzle] = {}
    oracle = Oracle()
    counts: Counter[tuple[str, str]] = Counter()

    def wanted(kind: str, grade: str) -> bool:
        return counts[kind, grade] < _PER_GRADE

    for _ in range(games):
        positions = list(_game(board, random))
        for find, tries in ((_win, positions), (_defence, _sidelines(positions, random))):
            # One of a kind from each game: its neighbours would be the same idea again.
            for position in tries:
                puzzle = None
                with suppress(OutOfBudget):
                    judge = Judge(oracle, _budget(random, _PROOF_NODES))
                    puzzle = find(position, judge, wanted)
                if puzzle and puzzle.id not in found:
                    found[puzzle.id] = puzzle
                    counts[puzzle.kind, puzzle.grade] += 1
                    break
    return list(found.values())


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


def _has_threat(position: Position) -> bool:
    return any(playable_threats(position, side) for side in Side)


def _win(position: Position, judge: Judge, wanted: Wanted) -> Puzzle | None:
    """A win in 2 is easy. Each further move adds a grade, as does a first move with no threat."""
    if not any(wanted(WIN, grade) for grade in GRADES):
        return None
    side = position.to_move
    length = judge.distance(position, side, _LONGEST[position.board.name])
    if length is None or not any(wanted(WIN, grade) for grade in GRADES[length - 2 : length]):
        return None
    afters = map(position.play, position.legal_moves())
    winning = (after for after in afters if judge.wins(after, side, length - 1))
    answers = list(islice(winning, _MOST_ANSWERS + 1))
    quiet = not any(map(_has_threat, answers))
    grade = GRADES[min(length - 2 + quiet, len(GRADES) - 1)]
    if len(answers) > _MOST_ANSWERS or not wanted(WIN, grade):
        return None
    return make_puzzle(position, WIN, length, grade)


def _defence(position: Position, judge: Judge, wanted: Wanted) -> Puzzle | None:
    """The grade follows from how long the best of the wrong moves holds out."""
    side, longest = position.to_move, _LONGEST[position.board.name]
    lengths = [n for n in range(2, longest + 1) if wanted(DEFEND, GRADES[n - 2])]
    if not lengths or judge.wins(position, side, 3):
        return None
    holding = list(map(position.play, position.legal_moves()))

    def first_two(length: int) -> list[Position]:
        safe = (after for after in holding if not judge.wins(after, side.other, length))
        return list(islice(safe, 2))

    for length in range(2, lengths[-1] + 1):
        answers = first_two(length)
        if len(answers) == 2:
            holding = holding[holding.index(answers[0]) :]
            continue
        if not answers or length not in lengths:
            break
        # A threat of one's own may only put the loss off, so it must hold for a move longer.
        if _has_threat(answers[0]) and judge.wins(answers[0], side.other, length + 1):
            break
        return make_puzzle(position, DEFEND, length, GRADES[length - 2])
    return None
