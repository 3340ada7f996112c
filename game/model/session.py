"""A game being played: turns, undo and the computer's replies. Every change is saved."""

import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from qubic.engine.errors import QubicError
from qubic.engine.notation.moves import play_moves
from qubic.engine.rules.position import Position, Side
from qubic.engine.service.call import Effort
from qubic.engine.service.jobs.move import ChooseMove, Chosen
from qubic.game.model.client import Client, Task
from qubic.game.model.game import WINS, Game
from qubic.game.model.library import Library
from qubic.game.model.stopwatch import Stopwatch

REPLY_PAUSE = 0.55
"""The least time between a move and the computer's reply, so that both can be seen."""


class Session:
    """It asks the engine only while active.

    `on_move` is called after each move, and `on_overtaken` when the game has been changed from
    elsewhere, with the game as it was.
    """

    def __init__(
        self,
        game: Game,
        library: Library,
        engine: Client,
        now: Callable[[], float],
        rng: random.Random,
    ) -> None:
        self.game = game
        self.position = game.position
        self.stopwatch = Stopwatch(now, game.seconds)
        self.search: Effort | None = None
        """The running search, or else the latest."""
        self._efforts: dict[int, Effort] = {}
        """Of the computers' moves since the game was opened, by the number of moves before each."""
        self.failure: str | None = None
        """Why the computer could not move."""
        self.on_move: Callable[[], None] = lambda: None
        self.on_overtaken: Callable[[Game], None] = lambda before: None
        self._library = library
        self._engine = engine
        self._task = Task()
        self._now = now
        self._rng = rng
        self._active = False
        self._reply: int | None = None
        self._reply_due = 0.0
        self._proved_after: Position | None = None

    @property
    def thinking(self) -> bool:
        """Whether the computer is choosing its move, or waiting to play it."""
        return self._task.running or self._reply is not None

    @property
    def proved_winner(self) -> Side | None:
        """The computer whose latest move was proved to win, while the game goes on from it."""
        proved, position = self._proved_after, self.position
        if proved is None or self.game.is_over or position.rewind(len(proved.moves)) != proved:
            return None
        return proved.to_move.other if len(position.moves) - len(proved.moves) < 2 else None

    @property
    def can_undo(self) -> bool:
        return self._undo_target() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self.game.undone) and not self.game.is_over

    @property
    def resigning_side(self) -> Side | None:
        """The side that Resign would give up for, if any."""
        game, sides = self.game, self.game.own_sides
        if game.is_over or not game.moves or not sides:
            return None
        return game.to_move if game.to_move in sides else sides[0]

    def work_of(self, side: Side) -> tuple[Effort | None, int]:
        """A computer's latest search, and the nodes of all its moves that still stand."""
        position = self.position
        turns = range(side is not position.first, len(position.moves), 2)
        efforts = [self._efforts[turn] for turn in turns if turn in self._efforts]
        return (efforts[-1] if efforts else None), sum(effort.nodes for effort in efforts)

    def activate(self, active: bool) -> None:
        """Start or stop the clock and the computer, as the game comes on screen or leaves it."""
        if active:
            self.catch_up()
        else:
            self.save_clock()
        self._active = active
        self._resume()

    def catch_up(self) -> bool:
        """Take in what another tab or screen has done to this game. True if its line changed."""
        before = self.game
        if (latest := self._library.latest(before)) is None:
            return False
        self._take(replace(latest, seat=before.seat))
        if changed := latest.line != before.line:
            self.on_overtaken(before)
        return changed

    def save_clock(self) -> None:
        """Unlike a move, this doesn't bring back a game that has been deleted."""
        if int(self.stopwatch.seconds) > self.game.seconds and self._library.latest(self.game):
            self.amend()

    def amend(self, **changes: Any) -> None:
        """Change anything but the line."""
        self.catch_up()
        self._save(replace(self.game, **changes))

    def rename(self, side: Side, name: str) -> None:
        self.catch_up()
        x, o = self.game.names
        self._save(self.game.named(x, name) if side else self.game.named(name, o))

    def play(self, cell: int) -> None:
        """Make a person's move, while the game awaits one. An illegal one changes nothing."""
        assert self.game.awaits_player
        self._move(cell)

    def resign(self) -> None:
        if (side := self.resigning_side) is not None:
            self._save(self.game.ended(WINS[side.other]))

    def undo(self) -> None:
        """Go back to a person's last turn; between two computers, go back a move and pause."""
        if (target := self._undo_target()) is None:
            return
        game = self.game
        undone = " ".join([*game.moves[target:], *game.undone.split()])
        earlier = game.at(self.position.rewind(target))
        self._save(replace(earlier, undone=undone, paused=not game.own_sides, took_back=True))

    def redo(self) -> None:
        if not self.can_redo:
            return
        game, undone = self.game, self.game.undone.split()
        turns = (n for n in range(1, len(undone)) if self._is_stop(len(game.moves) + n))
        count = next(turns, len(undone))
        with suppress(QubicError):  # If the stored moves are damaged, Redo just loses them.
            game = game.at(play_moves(self.position, " ".join(undone[:count])))
        self._save(replace(game, undone=" ".join(undone[count:])))

    def step(self) -> None:
        """Have the computer make one move, though paused or after a failure."""
        if self._computers_turn and not self.thinking:
            self._think()

    def tick(self) -> None:
        """Play the computer's reply once its pause is over, unless another tab's came first."""
        if self._reply is not None and self._now() >= self._reply_due:
            self.catch_up()
            if self._reply is not None:
                self._move(self._reply)

    def idle_for(self) -> float | None:
        """Seconds until `tick` has work, or None."""
        return None if self._reply is None else max(0, self._reply_due - self._now())

    @property
    def _computers_turn(self) -> bool:
        game = self.game
        return game.seat is None and not game.is_over and not game.awaits_player

    def _is_stop(self, count: int) -> bool:
        """Whether Undo and Redo halt after so many moves."""
        sides = self.game.own_sides
        return not sides or self.game.mover(count) in sides

    def _undo_target(self) -> int | None:
        """A resignation is taken back by itself. What a friend has been sent stays."""
        game, played = self.game, len(self.position.moves)
        if game.is_over and not self.position.is_over:
            return played if played >= game.sent else None
        return next(filter(self._is_stop, reversed(range(game.sent, played))), None)

    def _move(self, cell: int) -> None:
        self._save(replace(self.game.at(self.position.play(cell)), undone=""))
        self.on_move()

    def _save(self, game: Game) -> None:
        game = replace(game, seconds=int(self.stopwatch.seconds))
        if game.id or not game.is_blank:
            game = replace(self._library.save(game, self.game), seat=game.seat)
        self._take(game)

    def _take(self, game: Game) -> None:
        before, self.game = self.game, game
        self.stopwatch.reach(game.seconds)
        if (game.line, game.paused) != (before.line, before.paused):
            self.position = game.position
            self._resume()

    def _resume(self) -> None:
        game = self.game
        self._reply = self.failure = None
        self._task.cancel()
        live = self._active and not game.is_over and not game.paused
        self.stopwatch.run(live and bool(game.moves) and game.seat is None)
        if live and self._computers_turn:
            self._think()

    def _think(self) -> None:
        position = self.position
        self.failure = None
        self._reply_due = self._now() + REPLY_PAUSE
        player = self.game.players[position.to_move]
        job = ChooseMove(position, player, seed=self._rng.getrandbits(31))
        self._task = self._engine.ask(job, self._chosen, self._progressed, self._failed)

    def _progressed(self, effort: Effort) -> None:
        self.search = effort

    def _chosen(self, chosen: Chosen) -> None:
        self.search, self._reply = chosen.effort, chosen.move
        self._efforts[len(self.position.moves)] = chosen.effort
        if chosen.proved_win:
            self._proved_after = self.position.play(chosen.move)

    def _failed(self, why: str) -> None:
        self.failure = why
