"""A game on screen: what the player can do to it, and what is said as it goes."""

from collections.abc import Callable
from dataclasses import replace

from qubic.engine.errors import QubicError
from qubic.engine.notation.link import position_keys, write_keys
from qubic.engine.notation.moves import parse_move
from qubic.engine.notation.players import HUMAN, LADDER, clean_name
from qubic.engine.rules.position import Position, Side
from qubic.game.context import Context
from qubic.game.host import Copied, Event, Key, Shared, Visibility
from qubic.game.model.arrival import Arrival, News
from qubic.game.model.game import Game
from qubic.game.model.game_link import analysis_link, review_link, write_link
from qubic.game.model.session import Session
from qubic.game.screen import soonest
from qubic.game.screens.parts.board_area import BoardArea
from qubic.game.screens.parts.board_page import BoardPage
from qubic.game.screens.play.hints import Hinting
from qubic.game.screens.play.post import Post
from qubic.game.text import common, friend, play, words

MOVES, OPTIONS, NAMES, RESIGN, LINK = "moves", "options", "names", "resign", "link"
MOVE_FIELD = "move"


class PlayState(BoardPage):
    """All of the screen but its looks."""

    def __init__(self, context: Context, arrival: Arrival, aim: str = "") -> None:
        super().__init__(context)
        self.session = Session(
            arrival.game, context.library, context.engine, context.host.now, context.rng
        )
        self.session.on_move, self.session.on_overtaken = self._moved, self._overtaken
        self.post = Post(context, self.session)
        self.area = BoardArea(context, self.session.position, self._choose)
        self.typed = ""
        self.typed_names = list(arrival.game.names)
        self.news = aim or friend.news(arrival.game, arrival.news)
        """What the coach, the link or another tab has to say, until the player acts."""
        self._friend_acted = arrival.news in (News.FRIEND_MOVED, News.MOVED_FOR_YOU)
        self._viewed: int | None = None
        self._look_at(arrival.shown)
        self._entered = self._proof_told = False
        self._hint: Hinting | None = None
        self._failure: str | None = None

    @property
    def shown(self) -> Position:
        """The position on the board: the latest, unless the player is looking back."""
        position = self.session.position
        return position if self._viewed is None else position.rewind(self._viewed)

    @property
    def looking_back(self) -> bool:
        return self._viewed is not None

    @property
    def told_winner(self) -> Side | None:
        """The side with a proved win, unless the player would rather not know."""
        return self.session.proved_winner if self.context.settings.proofs else None

    @property
    def hint(self) -> Hinting | None:
        """The hint for the position on the board, if one has been asked for."""
        return self._hint if self._hint and self._hint.position is self.shown else None

    @property
    def shows_threats(self) -> bool:
        return self.context.settings.threats and self.session.game.may_be_coached

    def link(self) -> str:
        return write_link(self.session.game)

    def enter(self) -> None:
        session, own_name = self.session, self.context.settings.name
        session.activate(True)
        self._entered, game = True, session.game
        if game.seat is not None and own_name and not any((game.names[game.seat], self.news)):
            self.rename(game.seat, own_name)
        moved = self._friend_acted and game.resigner is None
        self._friend_acted = False
        if moved:
            self.area.drop_last_move()
            self._sound()
        last_move = play.last_move(game) if moved else ""
        self.context.host.announce(common.sentences(self.news, last_move, play.opening(game)))

    def leave(self) -> None:
        super().leave()
        self._entered, self._hint, self.news = False, None, ""
        self.session.activate(False)

    def catch_up(self) -> None:
        self.session.catch_up()

    def dismiss(self) -> bool:
        if super().dismiss():
            return True
        if was_looking := self.looking_back:
            self.view_latest()
        return was_looking

    def tick(self) -> None:
        session = self.session
        session.tick()
        if session.failure and session.failure != self._failure:
            self.context.warn(play.failure(session.failure))
        self._failure = session.failure

    def idle_for(self) -> float | None:
        session = self.session
        return soonest(session.idle_for(), session.stopwatch.until_next_second)

    def handle(self, event: Event) -> bool:
        by_link = self.session.game.seat is not None
        match event:
            case Visibility(False):
                self.session.save_clock()
            case Shared():
                self._hear_of_sending(event)
            case Copied(succeeded) if by_link:
                self._hear_of_sending(Shared("copied" if succeeded else "failed"))
            case _ if super().handle(event):
                pass
            case Key() if action := self._shortcut(event):
                action()
            case _:
                return False
        return True

    def _shortcut(self, key: Key) -> Callable[[], object] | None:
        name = key.name.lower()
        if key.control:
            return {"z": self.redo if key.shift else self.undo, "y": self.redo}.get(name)
        actions: dict[str, Callable[[], object]] = {
            "u": self.undo,
            "y": self.redo,
            ",": lambda: self.view_move(len(self.shown.moves) - 1),
            ".": lambda: self.view_move(len(self.shown.moves) + 1),
            "p": self.toggle_pause,
            "h": self.give_hint,
            "t": self.tell_threats,
            "l": self.open_lab,
            "/": self._start_typing,
            "?": self.show_rules,
        }
        return actions.get(name)

    def undo(self) -> None:
        session = self.session
        if session.catch_up():
            return
        if session.can_undo:
            session.undo()
            self._changed(play.UNDONE)
        elif session.game.sent:
            self.context.notify(friend.ALREADY_SENT)

    def redo(self) -> None:
        if not self.session.catch_up() and self.session.can_redo:
            self.session.redo()
            self._changed(play.REDONE)

    def ask_to_resign(self) -> None:
        if (side := self.session.resigning_side) is not None:
            self.open_sheet(RESIGN)
            self.context.host.announce(play.resign_question(self.session.game, side))

    def resign(self) -> None:
        self.open_sheet(None)
        if not self.session.catch_up():
            self.session.resign()
            self._sound()
            self._changed("")

    def toggle_pause(self) -> None:
        session = self.session
        if not session.game.own_sides:
            session.amend(paused=not session.game.paused)
            self.context.host.announce(play.PAUSED if session.game.paused else play.PLAYING)

    def open_names(self) -> None:
        self.typed_names = list(self.session.game.names)
        self.open_sheet(NAMES)

    def rename(self, side: Side, typed: str) -> None:
        self.typed_names[side] = typed
        self.session.rename(side, clean_name(typed))
        if side is self.session.game.you:
            self.context.change(name=clean_name(typed))

    def view_move(self, count: int) -> None:
        """Show the board after `count` moves. The game itself goes on."""
        game, self.news = self.session.game, ""
        self._look_at(count)
        if played := len(self.shown.moves):
            said = play.viewed(played, play.last_move(game.at(self.shown)))
        self.context.host.announce(said if played else words.start(self.shown))

    def view_latest(self) -> None:
        self.view_move(len(self.session.position.moves))

    def _look_at(self, count: int | None) -> None:
        played = len(self.session.position.moves)
        viewed = played if count is None else max(0, count)
        self._viewed = viewed if viewed < played else None

    def type_move(self, text: str) -> None:
        self.typed = text

    def submit_move(self, text: str) -> None:
        self.typed = text
        if self._attempt(lambda: parse_move(self.session.position, text)):
            self.typed = ""

    def show_rules(self) -> None:
        self.context.go(write_keys({"page": "rules", "board": self.shown.board.name}))

    def tell_threats(self) -> None:
        if self._coach_may_speak():
            self.context.notify(play.threats(self.shown))

    def toggle_threats(self) -> None:
        context = self.context
        context.change(threats=not context.settings.threats)
        context.notify(
            play.threats(self.shown) if context.settings.threats else play.THREATS_HIDDEN
        )

    def give_hint(self) -> None:
        """Ask for a hint, or show its next step. The engine is free only on a person's turn."""
        if self._coach_may_speak() and self.session.game.awaits_player:
            self._viewed = self.sheet = None
            if self.hint:
                self.hint.advance()
            else:
                self._note_help()
                self._hint = Hinting(self.context, self.session.position)

    def review(self) -> None:
        self._consult(review_link(self.session.game))

    def analyse(self) -> None:
        self._consult(analysis_link(self.session.game, len(self.shown.moves)))

    def open_lab(self) -> None:
        self._consult(write_keys({"lab": "compare"} | position_keys(self.shown)))

    def _consult(self, link: str) -> None:
        if self._coach_may_speak():
            self._note_help()
            self.context.go(link)

    def _coach_may_speak(self) -> bool:
        if not (allowed := self.session.game.may_be_coached):
            self.context.notify(friend.COACH_WAITS)
        return allowed

    def _note_help(self) -> None:
        game = self.session.game
        if game.you is not None and not (game.is_over or game.hinted):
            self.session.amend(hinted=True)

    def new_game(self) -> None:
        """Unlike a rematch, it is not a game that a friend could begin too."""
        following = self.session.game.followed_by(self.session.position.rewind(0))
        self._start(replace(following, id=""))

    def rematch(self) -> None:
        position = self.session.position
        self._start(self.session.game.followed_by(Position(position.board, position.first.other)))

    def play_from_here(self) -> None:
        game = self.session.game
        branch = Game.of(self.shown, game.players).named(*game.names)
        self.context.go(self.context.begin(replace(branch, took_back=True)))

    def next_level(self, step: int) -> str | None:
        """The level `step` places from the one that a person is playing, if there is one."""
        rivals = [player for player in self.session.game.players if player != HUMAN]
        if len(rivals) != 1 or rivals[0] not in LADDER:
            return None
        place = LADDER.index(rivals[0]) + step
        return LADDER[place] if 0 <= place < len(LADDER) else None

    def play_level(self, level: str) -> None:
        x, o = (HUMAN if player == HUMAN else level for player in self.session.game.players)
        self.context.change(level=level)
        game = Game.of(self.session.position.rewind(0), (x, o))
        self._start(game.named(*self.session.game.names))

    def _start(self, following: Game) -> None:
        """Back returns to this game only if it was under way."""
        context, game = self.context, self.session.game
        if not (game.line or game.undone) and following.start == game.start:
            self.open_sheet(None)
        else:
            under_way = game.line and not game.is_over
            (context.go if under_way else context.become)(context.begin(following))

    def _start_typing(self) -> None:
        game = self.session.game
        if not game.is_over:
            self.sheet = None if self.wide and game.own_sides else MOVES
            self.context.focus(MOVE_FIELD)

    def _choose(self, cell: int) -> None:
        if self.looking_back:
            self._viewed, self.news = None, ""
            self.context.notify(play.AT_LATEST)
        else:
            self._attempt(lambda: cell)

    def _attempt(self, read: Callable[[], int]) -> bool:
        """Play the cell that `read` gives, or say why not."""
        context, session = self.context, self.session
        why_not, fork = play.not_your_turn(session.game), session.game.fork
        if session.game.awaits_player:
            try:
                cell = read()
                self._viewed = None
                if context.toast and context.toast.error:
                    context.toast = None
                session.play(cell)
            except QubicError as error:
                why_not = str(error)
            else:
                if session.game.fork != fork:
                    self._tell(play.FORKED)
                return True
        context.sound("error")
        context.warn(why_not)
        return False

    def _sound(self) -> None:
        game = self.session.game
        if not game.is_over:
            self.context.sound(f"place_{game.to_move.other.name.lower()}")
        elif game.winner is None:
            self.context.sound("draw")
        else:
            self.context.sound("lose" if game.own_sides == [game.winner.other] else "win")

    def _moved(self) -> None:
        game = self.session.game
        self._sound()
        if game.is_over:
            self.sheet = None
        said = play.last_move(game)
        if self.told_winner is game.to_move.other and not self._proof_told:
            self._proof_told = True
            said = common.sentences(said, play.PROVED)
        self._changed(said, keep_looking=True)

    def _overtaken(self, before: Game) -> None:
        """On screen, the game follows. Returned to, it shows the move at which it was left."""
        game = self.session.game
        self._changed(play.OVERTAKEN if self._entered else "")
        if self.sheet == RESIGN:
            self.sheet = None
        if not self._entered and game.continues(before) and game.seat is None:
            self._look_at(len(before.moves))
            self.news = friend.news(game, News.EARLIER) if self.looking_back else ""

    def _changed(self, said: str, keep_looking: bool = False) -> None:
        game, position = self.session.game, self.session.position
        if not keep_looking or game.is_over:
            self._viewed = None
        if self._hint:
            self._hint.task.cancel()
        self._hint, self.news = None, ""
        if self.shows_threats and any(map(position.threats, Side)) and not game.is_over:
            said = common.sentences(said, play.threats(position))
        send = friend.waiting(game) if self.post.due and game.unsent else ""
        self.context.host.announce(common.sentences(said, play.turn(game), send))

    def _hear_of_sending(self, event: Shared) -> None:
        said = self.post.hear(event)
        if event.outcome == "failed":
            self.open_sheet(LINK)
            self.context.host.announce(said)
        else:
            self.sheet = None
            self.context.notify(said)

    def _tell(self, news: str) -> None:
        self.news = news
        self.context.host.announce(news)
