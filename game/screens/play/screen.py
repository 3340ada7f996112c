"""A game's screen: what stands where."""

from dataclasses import replace

from qubic.game.host import State
from qubic.game.screen import Display
from qubic.game.screens.parts.board_page import Panel
from qubic.game.screens.parts.move_list import MoveList
from qubic.game.screens.play.cards import cards, work
from qubic.game.screens.play.hints import threat_marks
from qubic.game.screens.play.sheets import PlaySheets
from qubic.game.text import common, friend, play, words
from qubic.game.ui.controls import Button
from qubic.game.ui.layout import Centre, Column, FirstFit, Grow, Node, Pad, Row, evenly
from qubic.game.ui.style import GAP, LEAD, NOTE, ROOM, SMALL, TIGHT, TITLE
from qubic.game.ui.widgets import Behind, Name, Said, Text, side_tone


class PlayScreen(PlaySheets):
    def display(self) -> Display:
        session, game = self.session, self.session.game
        marks, lines = threat_marks(self.shown) if self.shows_threats else ((), ())
        if self.hint and self.hint.marks:
            marks = self.hint.marks
        playable = game.awaits_player and not self.looking_back
        board = self.area.show(self.shown, playable=playable, marks=marks, lines=lines)
        moves = MoveList(session.position, len(self.shown.moves), self.view_move)
        panel = Panel(self._message(), self._actions(), cards(self), moves)
        state: State = "over" if game.is_over else "thinking" if session.thinking else "playing"
        winner = "draw" if game.winner is None else game.winner.name.lower()
        title = words.board_title(session.position.board)
        return self.board_display(title, board, panel, state, winner if game.is_over else None)

    def _message(self) -> Node:
        game = self.session.game
        if self.hint:
            return self.say("hint", self.hint.text, "x")
        if self.news:
            return self.say("news", self.news, "x")
        if game.own_sides:
            if self.looking_back or not (game.is_over or game.seat is not None):
                return self._facts()
            return self._result() if game.is_over else self._correspondence()
        if not self.upright:
            return Column(work(self), self._result() if game.is_over else self._facts())
        if game.is_over:
            return Behind(Said("result", play.turn(game)), work(self))
        return work(self)

    def _result(self) -> Node:
        game = self.session.game
        tone = side_tone(game.winner)
        headline = Name(
            play.result(game), TITLE, tone, id="result", bold=True, align="centre", role="heading"
        )
        why = play.reason(game)
        reason = Text(why, SMALL if self.upright else NOTE, "muted", id="reason", align="centre")
        if not self.upright:
            return Centre(Column(headline, reason, gap=0), height=None)
        beside = Pad(Row(headline, Grow(replace(reason, align="right")), gap=ROOM), GAP, 0)
        above = Column(replace(headline, size=LEAD), reason, gap=0)
        return FirstFit(beside, Centre(above, height=None))

    def _correspondence(self) -> Node:
        game = self.session.game
        if not game.awaits_player:
            return self.say("turn", friend.waiting(game), "text" if game.unsent else "muted")
        if reset := self.reset_button():
            return Centre(reset, None, None)
        last_move = play.last_move(game) if game.moves else ""
        return self.say("turn", common.sentences(last_move, play.turn(game)))

    def _facts(self) -> Node:
        """The move being looked at or else the last search, any draws, and the clock."""
        session, game = self.session, self.session.game
        about = play.search(session.search) if session.search and game.own_sides else ""
        if self.looking_back:
            about = play.looking_at(len(self.shown.moves), len(session.position.moves))
        about = common.facts(
            play.NOT_SAVED if self.context.library.is_unsaved(game) else "",
            about or words.board_rule(session.position.board),
            play.draws(game.score.draws) if game.score.draws else "",
        )
        clock = Text(
            words.clock(session.stopwatch.seconds), NOTE, "muted", id="clock", role="timer"
        )
        facts = Text(about, NOTE, "x" if self.looking_back else "muted", id="facts")
        shown = facts if self.looking_back else self.reset_button() or facts
        return Centre(Row(shown, clock if game.seat is None else None, gap=2 * GAP), None, None)

    def _actions(self) -> Node:
        game = self.session.game
        if self.looking_back and game.own_sides:
            buttons = self._looking_back()
        elif game.is_over:
            buttons = list(filter(None, self._ending()))
        elif game.seat is not None:
            buttons = [self._undo(), self._send() if self.post.due else self._moves_button()]
        else:
            buttons = [self._undo(), *self._helpers()]
        bar = evenly(
            (
                Grow(replace(each, icon=each.icon if each.sends else ""), 2 if each.sends else 1.3)
                if each.look == "primary"
                else replace(each, icon="")
                for each in (*buttons, self.more_button())
            ),
            TIGHT,
        )
        typing = self.wide and game.own_sides and not game.is_over
        return Column(self.move_field(long=True), bar) if typing else bar

    def _undo(self) -> Button:
        enabled, key = self.session.can_undo, common.key("U")
        return Button("undo", play.UNDO, self.undo, look="quiet", enabled=enabled, hint=key)

    def _moves_button(self) -> Button:
        return replace(self.moves_tool(), stacked=False, look="quiet")

    def _send(self) -> Button:
        game = self.session.game
        if game.unsent or not game.line:
            return Button(
                "send", friend.SEND, self.post.send, icon="send", look="primary", sends=True
            )
        return Button("send", friend.SEND_AGAIN, self.post.send, sends=True)

    def _helpers(self) -> list[Button]:
        session, game = self.session, self.session.game
        if session.failure:
            return [Button("retry", common.TRY_AGAIN, session.step, look="primary")]
        if game.own_sides:
            ready, key = game.awaits_player, common.key("H")
            hint = Button("hint:ask", play.HINT, self.give_hint, enabled=ready, hint=key)
            buttons = [hint, self.threats_switch()]
        else:
            label = play.RESUME if game.paused else play.PAUSE
            pause = Button("pause", label, self.toggle_pause, hint=common.key("P"))
            can_step = game.paused and not session.thinking
            buttons = [pause, Button("step", play.STEP, session.step, enabled=can_step)]
        return [replace(each, look="quiet") for each in buttons]

    def _looking_back(self) -> list[Button]:
        latest = Button("latest", play.LATEST, self.view_latest, look="primary", hint=common.ESCAPE)
        branch = Button("branch", play.PLAY_FROM_HERE, self.play_from_here)
        return [latest, branch] if self.session.game.may_be_coached else [latest]

    def _ending(self) -> list[Button | None]:
        """The ways to play on. The level that the result suggests is at hand."""
        game = self.session.game
        review = self.way_out(
            Button("review", common.REVIEW, self.review, enabled=bool(game.moves))
        )
        if self.post.due and game.unsent:
            return [self._send(), review]
        starts = play.starts(self.session.position.first.other)
        rematch = Button("rematch", play.REMATCH, self.rematch, look="primary", hint=starts)
        if self.post.due:
            return [rematch, review, self._send()]
        level = self.level_button(1 if game.winner in game.own_sides else -1)
        return [rematch, review, level] if level and game.winner is not None else [rematch, review]
