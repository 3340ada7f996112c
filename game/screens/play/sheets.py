"""What opens in the place of a game's buttons: More, and the sheets that it leads to."""

from dataclasses import replace
from functools import partial

from qubic.engine.notation.moves import example_move
from qubic.engine.notation.players import HUMAN
from qubic.engine.rules.position import Side
from qubic.game.model.game_link import export_link
from qubic.game.navigation import HOME
from qubic.game.screens.parts.board_page import MORE
from qubic.game.screens.parts.move_list import MoveStrip, move_steps
from qubic.game.screens.play.state import LINK, MOVE_FIELD, MOVES, NAMES, OPTIONS, RESIGN, PlayState
from qubic.game.text import board as board_words
from qubic.game.text import common, friend, play, words
from qubic.game.ui.controls import Button, Field, tool
from qubic.game.ui.layout import Column, Grow, Node, Row, evenly
from qubic.game.ui.style import TIGHT


class PlaySheets(PlayState):
    def sheet_content(self, name: str) -> Node:
        sheets = {
            MORE: self._more,
            MOVES: self._moves,
            OPTIONS: self._options,
            NAMES: self._names,
            RESIGN: self._resignation,
            LINK: self._link_box,
        }
        return sheets[name]() if name in sheets else super().sheet_content(name)

    def moves_tool(self) -> Button:
        return tool("moves:open", board_words.MOVES, "moves", partial(self.open_sheet, MOVES))

    def threats_switch(self) -> Button:
        on = self.context.settings.threats
        return Button(
            "threats", play.THREATS, self.toggle_threats, icon="threat", role="switch", checked=on
        )

    def level_button(self, step: int) -> Button | None:
        if (level := self.next_level(step)) is None:
            return None
        label, icon = (play.HARDER, "pan_up") if step > 0 else (play.EASIER, "pan_down")
        action = partial(self.play_level, level)
        name, hint = words.player_title(level), play.play_level(level)
        return Button(f"level:{step}", label, action, icon=icon, detail=name, hint=hint)

    def move_field(self, long: bool) -> Field:
        example = play.type_a_move(example_move(self.session.position.board))
        placeholder = example if long else play.TYPE_A_MOVE
        return Field(
            MOVE_FIELD, play.TYPE_A_MOVE, self.typed, placeholder, self.type_move, self.submit_move
        )

    def _more(self) -> Node:
        context, session, game = self.context, self.session, self.session.game
        levels = filter(None, map(self.level_button, (-1, 1) if game.is_over else ()))
        can_resign = session.resigning_side is not None
        export = partial(context.go, export_link(game))
        coach = [
            tool("analyse", common.ANALYSE, "analyse", self.analyse),
            tool("lab", common.LAB, "lab", self.open_lab, "L"),
        ]
        return self.toolbox(
            [
                self.update_tool(),
                tool("undo", play.UNDO, "undo", self.undo, "U", session.can_undo)
                if game.is_over
                else tool("redo", play.REDO, "redo", self.redo, "Y", session.can_redo),
                self.moves_tool(),
                None if self.wide else self.view_tool(),
                self.share_tool(self.link)
                if game.seat is None
                else tool("share", common.COPY_LINK, "copy", self.post.copy),
                self.way_out(
                    tool("export", common.EXPORT, "save", export, enabled=game.can_be_exported)
                ),
                tool("options", play.OPTIONS, "options", partial(self.open_sheet, OPTIONS)),
                None if game.seat is None else self._names_tool(),
                tool("new", play.NEW_GAME, "reset", self.new_game),
                tool("resign:ask", play.RESIGN, "flag", self.ask_to_resign, enabled=can_resign)
                if game.own_sides and not game.is_over
                else None,
                *map(self.way_out, coach if game.may_be_coached else ()),
                self.way_out(tool("home", common.HOME, "menu", partial(context.go, HOME))),
                *(replace(level, stacked=True) for level in levels),
            ]
        )

    def _names_tool(self) -> Button:
        return tool("names", play.NAMES, "friends", self.open_names)

    def _moves(self) -> Node:
        position, shown = self.session.position, len(self.shown.moves)
        first, previous, following, latest = move_steps(len(position.moves), shown, self.view_move)
        field = None if self.session.game.is_over else self.move_field(long=False)
        strip = MoveStrip(position, shown, self.view_move)
        return Column(
            Row(previous, Grow(strip), following, gap=TIGHT),
            Row(first, latest, Grow(field), self.close_button(), gap=TIGHT),
            gap=TIGHT,
        )

    def _options(self) -> Node:
        context, settings, game = self.context, self.context.settings, self.session.game
        sound = tool(
            "sound", common.SOUND, "sound" if settings.sound else "muted", context.toggle_sound, "M"
        )
        proofs = tool(
            "proofs", play.PROOFS, "tick", lambda: context.change(proofs=not settings.proofs)
        )
        proofs = replace(proofs, role="switch", checked=settings.proofs, hint=play.PROOFS_NOTE)
        return self.toolbox(
            [
                self.way_out(tool("rules", common.RULES, "rules", self.show_rules, "?")),
                self._names_tool() if game.own_sides and game.seat is None else None,
                replace(sound, role="switch", checked=settings.sound),
                replace(self.threats_switch(), stacked=True) if game.may_be_coached else None,
                proofs if "master" in game.players else None,
            ]
        )

    def _names(self) -> Node:
        game, close = self.session.game, partial(self.open_sheet, None)

        def field(side: Side) -> Field:
            def submit(typed: str) -> None:
                self.rename(side, typed)
                close()

            label, typed = play.name_of(game, side), self.typed_names[side]
            return Field(
                f"name:{side.name}", label, typed, label, partial(self.rename, side), submit
            )

        fields = evenly((field(side) for side in Side if game.players[side] == HUMAN), TIGHT)
        return Column(fields, Button("done", play.DONE, close, look="primary"), gap=TIGHT)

    def _resignation(self) -> Node:
        game, side = self.session.game, self.session.resigning_side
        question = "" if side is None else play.resign_question(game, side)
        answers = (
            Button("stay", play.PLAY_ON, partial(self.open_sheet, None)),
            Button("resign", play.RESIGN, self.resign, look="primary", enabled=side is not None),
        )
        return Column(Grow(self.say("question", question)), evenly(answers, TIGHT), gap=TIGHT)

    def _link_box(self) -> Node:
        """For a browser that can neither share nor copy."""
        box = Field("address", friend.THE_LINK, self.post.address, "")
        why = self.say("question", friend.sending(self.session.game, "failed"))
        return Column(Grow(why), Row(Grow(box), self.close_button(), gap=TIGHT), gap=TIGHT)
