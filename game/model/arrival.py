"""What a link means beside the games that are kept. It never shortens or replaces one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

from qubic.engine.rules.position import Side
from qubic.game.model.game import Game


class News(Enum):
    """What the player should be told of a link."""

    FRIEND_MOVED = auto()
    MOVED_FOR_YOU = auto()
    """It holds a move of the player's own side that this device has not seen."""
    STALE = auto()
    EARLIER = auto()
    DIVERGED = auto()
    FRIENDS_SEAT = auto()


@dataclass(frozen=True)
class Arrival:
    game: Game
    """As it should now be kept."""
    known: Game | None = None
    """The kept game that the link was a state of."""
    news: News | None = None
    shown: int | None = None
    """How many moves to show, if not all."""


def meet(link: Game, kept: Iterable[Game]) -> Arrival:
    """`kept` has the latest first.

    A device keeps its seat, even if the friend sent their address in place of their link. Only
    the very link that it sent is shown from the other side, as two may share the device.
    """
    family = [game for game in kept if _may_be(link, game)]
    related = [game for game in family if game.continues(link) or link.continues(game)]
    if not related:
        return _stranger(link, family if link.id else [])
    # The same state is best, and then one that leaves the kept game as it is.
    known = min(related, key=lambda game: (not game.continues(link), not link.continues(game)))
    game = known if known.seat is not None else replace(known, seat=link.seat)
    if not known.continues(link):
        return _advance(game, link, known)
    game = game.named(*(own or given for own, given in zip(game.names, link.names, strict=True)))
    if link.continues(known):
        if link.seat not in (None, game.seat) and link.awaits_player:
            return Arrival(replace(game, seat=link.seat), known, News.FRIENDS_SEAT)
        return Arrival(game, known)
    if game.seat is not None:
        return Arrival(game, known, News.STALE)
    return Arrival(game, known, News.EARLIER, len(link.moves))


def free_fork(game_id: str, kept: Iterable[Game]) -> int:
    return 1 + max((game.fork for game in kept if game.id == game_id), default=-1)


def _may_be(link: Game, game: Game) -> bool:
    """Without an id, a link to a start, or into a finished game, is a position to play anew."""
    if link.id:
        return game.id == link.id
    if link.is_blank or link.start != game.start or (link.seat is None) != (game.seat is None):
        return False
    if not (link.line and game.line) or (game.is_over and game.seat is None):
        return link.line == game.line
    return True


def _stranger(link: Game, family: list[Game]) -> Arrival:
    seat = next((game.seat for game in family if game.seat is not None), link.seat)
    game = replace(link, seat=seat, fork=free_fork(link.id, family), took_back=bool(family))
    game = replace(game, sent=_seen_by_friend(game), imported=game.is_over and seat is None)
    if family:
        return Arrival(game, news=News.DIVERGED)
    return Arrival(game, news=News.FRIEND_MOVED if game.sent and not game.unsent else None)


def _advance(game: Game, link: Game, known: Game) -> Arrival:
    """A friend's name is theirs to change, and the player's is not."""
    names = [
        (own or given) if side is game.seat else (given or own)
        for side, own, given in zip(Side, game.names, link.names, strict=True)
    ]
    record = game.record._replace(moves=link.record.moves, result=link.record.result)
    game = replace(game, record=record, declared=link.declared, undone="").named(*names)
    if game.seat is None:
        return Arrival(game, known)
    game = replace(game, sent=max(game.sent, _seen_by_friend(game)))
    movers = [game.mover(count) for count in range(len(known.moves), len(game.moves))]
    own = game.seat in (*movers, game.resigner)
    return Arrival(game, known, News.MOVED_FOR_YOU if own else News.FRIEND_MOVED)


def _seen_by_friend(game: Game) -> int:
    """All of the line, unless the player's own side acted last."""
    if game.seat is None:
        return 0
    if game.actor is not game.seat:
        return len(game.line)
    return len(game.moves) - (game.resigner is None)
