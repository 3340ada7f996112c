"""Plays a round robin. It prints nothing and writes nothing."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from math import comb

from qubic.engine.agents.match import winner_at
from qubic.engine.budget import MOST_NODES, Limits
from qubic.engine.errors import QubicError
from qubic.engine.notation.moves import parse_board, write_moves
from qubic.engine.notation.record import DRAWN, O_WINS, UNFINISHED, X_WINS
from qubic.engine.rules.board import Board
from qubic.tools.arena.entrants import Entrant, Player
from qubic.tools.arena.outsiders import Outsider
from qubic.tools.arena.peers import PEERS
from qubic.tools.arena.referee import Contender, Referee
from qubic.tools.arena.terms import PROGRAMS_GRACE, Terms
from qubic.tools.tournament.records import LeftOut, Played, Results, Settings
from qubic.tools.tournament.schedule import Key, Pairing, schedule
from qubic.tools.tournament.standings import standings

MOST_PLAYERS = 500
MOST_GAMES_IN_ALL = 1_000_000

_NODES_A_SECOND = {"master": 50_000, "minimax": 400_000, "alphabeta": 300_000}
_CELLS_A_SECOND = 800_000
"""Of montecarlo's random games. Each rate is its slowest on qubic, connect4, score4 and gomoku."""


class Tournament:
    """Raises `QubicError` for bad entrants. After Ctrl+C, `play` goes on where it stopped."""

    def __init__(
        self, entrants: Sequence[Entrant], settings: Settings, left_out: Iterable[LeftOut] = ()
    ) -> None:
        self._left_out = tuple(left_out)
        self._board = parse_board(settings.board)
        self.settings = replace(settings, board=self._board.name)
        self.scheduled = comb(len(entrants), 2) * settings.games
        _check(entrants, self.scheduled)
        self.players = {entrant.name: entrant.checked(self._board) for entrant in entrants}
        self._contenders = {
            name: Contender(player, _terms(player, self._board, settings.terms()))
            for name, player in self.players.items()
        }
        self._pairings = {each.key: each for each in schedule(self.players, settings)}
        self._played: dict[Key, Played] = {}

    def resume(self, games: Iterable[Played]) -> int:
        """Take these games as played, and say how many are on the schedule."""
        keyed = {(game.round, game.x, game.o): game for game in games}
        self._played |= {key: game for key, game in keyed.items() if key in self._pairings}
        return len(self._played)

    def play(
        self, processes: int | None = None, on_game: Callable[[Played], None] = lambda game: None
    ) -> Results:
        """Play what is left. `on_game` is called in this thread, as each game ends."""
        left = [pairing for key, pairing in self._pairings.items() if key not in self._played]
        names = dict.fromkeys(name for pairing in left for name in (pairing.a, pairing.b))
        with closing(Referee(self._board, processes)) as referee:
            referee.try_loading(self._contenders[name] for name in names)
            for game in referee.each(partial(self._game, referee), left):
                self._played[game.round, game.x, game.o] = game
                on_game(game)
        return self.results()

    def results(self) -> Results:
        """Of the games so far."""
        games = tuple(self._played[key] for key in self._pairings if key in self._played)
        table = standings(sorted(self.players), games)
        return Results(self.settings, table, games, self.scheduled, self._left_out)

    def _game(self, referee: Referee, pairing: Pairing) -> Played:
        fixture, a, b = pairing
        faults = [referee.unloadable.get(self._contenders[name]) for name in pairing.key[1:]]
        if any(faults):
            end = fixture.opening
            result = UNFINISHED if all(faults) else O_WINS if faults[0] else X_WINS
        else:
            end, fault = referee.play(fixture, self._contenders[a], self._contenders[b])
            faults[end.to_move] = fault
            winner = winner_at(end)
            result = DRAWN if winner is None else (X_WINS, O_WINS)[winner]
        return Played(*pairing.key, result, write_moves(end) if end.moves else "", *faults)


def _check(entrants: Sequence[Entrant], games: int) -> None:
    if not 2 <= len(entrants) <= MOST_PLAYERS:
        raise QubicError(f"A tournament takes 2 to {MOST_PLAYERS} players, not {len(entrants):,}.")
    if games > MOST_GAMES_IN_ALL:
        raise QubicError(f"That makes {games:,} games, and the most is {MOST_GAMES_IN_ALL:,}.")
    [(name, count)] = Counter(entrant.name for entrant in entrants).most_common(1)
    if count > 1:
        raise QubicError(f"{count} players are called {name}.")


def _terms(player: Player, board: Board, terms: Terms) -> Terms:
    """Our players get nodes in place of seconds, so that their games repeat on any machine."""
    if isinstance(player, Outsider):
        return replace(terms, grace=max(terms.grace, PROGRAMS_GRACE))
    if not isinstance(player, str) or player in PEERS:
        return terms
    rates = _NODES_A_SECOND | {"montecarlo": _CELLS_A_SECOND // board.size}
    nodes = round(terms.seconds * rates[player]) if player in rates else MOST_NODES
    return replace(terms, limits=Limits(nodes=max(1, nodes)))
