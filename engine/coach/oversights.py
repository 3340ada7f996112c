"""The mistakes that the rules alone show: those within two moves of a finished line.

It needs no search, so the page has them before the engine answers.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator

from qubic.engine.coach.mistake import Kind, Merit, Mistake
from qubic.engine.rules.bits import cells_of
from qubic.engine.rules.position import Position, Side
from qubic.engine.rules.threats import playable_threats

Attack = Callable[[Position], tuple[int, ...]]
"""Finds one kind of win for the side to move, as both sides' cells, or else nothing."""

_MOST_DEFENCES_TRIED = 24
_MOST_COUNTER_THREATS = 1


def oversights(game: Position) -> list[Mistake]:
    """Both sides', in the order of the game. Each one's better move avoids what it allowed."""
    return list(filter(None, map(_oversight, game.history(), game.moves)))


def _oversight(before: Position, cell: int) -> Mistake | None:
    ply, side, after = len(before.moves) + 1, before.to_move, before.play(cell)
    if after.winner is side:
        return None
    if wins := playable_threats(before, side):
        return Mistake(ply, side, Kind.MISSED_WIN, wins[0], merit=Merit.WINS)
    if threats := playable_threats(before, side.other):
        if threats == [cell] or threats[1:]:
            return None
        return Mistake(ply, side, Kind.MISSED_BLOCK, threats[0], (threats[0],))
    punishment = quick_win(after)
    if not punishment or (better := next(defences(before, punishment), None)) is None:
        return None
    kind = Kind.ALLOWED_DOUBLE if punishment[1:] else Kind.ALLOWED_SEQUENCE
    return Mistake(ply, side, kind, better, punishment)


def quick_win(position: Position) -> tuple[int, ...]:
    """The mover's win in one; or a double threat, a block and the win; or nothing."""
    if position.is_over:
        return ()
    side = position.to_move
    if wins := playable_threats(position, side):
        return (wins[0],)
    for cell in _threatening(position, side):
        after = position.play(cell)
        if after.is_over or playable_threats(after, side.other):
            continue
        for block in playable_threats(after, side)[:1]:
            if wins := playable_threats(after.play(block), side):
                return cell, block, wins[0]
    return ()


def _threatening(position: Position, side: Side) -> list[int]:
    """The legal moves that might make a double threat, and few others."""
    board, mine, theirs = position.board, position.stones[side], position.stones[side.other]
    partners: dict[int, int] = defaultdict(int)
    for mask in board.line_masks:
        if not mask & theirs and (gap := mask & ~mine).bit_count() == 2:
            for cell in cells_of(gap):
                partners[cell] |= gap
    if board.gravity:
        beneath = {cell - board.column_count for cell in position.threats(side)}
        return [cell for cell in position.legal_moves() if cell in partners or cell in beneath]
    return sorted(cell for cell, gaps in partners.items() if gaps.bit_count() > 2)


def defences(
    position: Position,
    danger: tuple[int, ...],
    attack: Attack = quick_win,
    counter_threats: int = _MOST_COUNTER_THREATS,
) -> Iterator[int]:
    """Some moves that leave the opponent no `attack`, the plainest answers to `danger` first.

    A threat of one's own comes last, and counts only if there is still a defence after the block.
    """
    side, threats = position.to_move, []
    blocks = playable_threats(position, side.other)
    cells = blocks or sorted(by_lines(position), key=lambda cell: cell not in danger)
    for cell in cells[:_MOST_DEFENCES_TRIED]:
        after = position.play(cell)
        if after.is_over:
            yield cell
        elif not attack(after):
            if wins := playable_threats(after, side):
                threats.append((cell, after.play(wins[0])))
            else:
                yield cell
    for cell, blocked in threats:
        spare = counter_threats - (not blocks)
        is_safe = blocked.is_over or bool(playable_threats(blocked, side))
        if is_safe or (spare >= 0 and any(True for _ in defences(blocked, danger, attack, spare))):
            yield cell


def by_lines(position: Position) -> list[int]:
    """The legal moves, with those on the fullest open lines first."""
    board, (x, o) = position.board, position.stones

    def weight(cell: int) -> int:
        masks = (board.line_masks[line] for line in board.line_numbers_through[cell])
        return sum(
            1 << 4 * (mask & (x | o)).bit_count() for mask in masks if not (mask & x and mask & o)
        )

    return sorted(position.legal_moves(), key=weight, reverse=True)
