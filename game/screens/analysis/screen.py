"""The analysis board."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from typing import TypeVar

from qubic.engine.errors import QubicError
from qubic.engine.notation.link import read_keys
from qubic.engine.notation.players import HUMAN
from qubic.engine.rules.position import Position, Side
from qubic.game.context import Context
from qubic.game.host import Event, Key
from qubic.game.model.game import Game
from qubic.game.screen import Display, Screen
from qubic.game.screens.analysis.best_moves import BestMoves
from qubic.game.screens.analysis.chooser import Chooser
from qubic.game.screens.analysis.editor import EDITOR_KEYS, Editor
from qubic.game.screens.analysis.heat_map import HeatMap
from qubic.game.screens.analysis.key import short_key
from qubic.game.screens.analysis.opinion import Opinion
from qubic.game.screens.analysis.shelf import shelve
from qubic.game.screens.analysis.study import Study
from qubic.game.screens.analysis.study_link import STUDY_KEYS, export_study, read_study, write_study
from qubic.game.screens.analysis.tree_view import TreeView
from qubic.game.screens.parts.board_page import MORE, BoardPage, Panel
from qubic.game.screens.parts.move_list import move_steps
from qubic.game.screens.parts.paste_box import PasteBox
from qubic.game.text import analysis as text
from qubic.game.text import board as board_words
from qubic.game.text import common, paste
from qubic.game.ui.controls import Action, Button, tool
from qubic.game.ui.layout import Centre, Column, FirstFit, Grow, Node, Row, Sized, evenly
from qubic.game.ui.style import BODY, GAP, LEAD, LINE_HEIGHT, NOTE, ROOM, SMALL, TIGHT, TITLE
from qubic.game.ui.widgets import Behind, Divider, Piece, Said, Text

_OPINIONS_KEPT = 64
_MOVES, _KEY = "moves", "key"
_EDITS = ("promote", "delete", "undo")
_ADVICE_HEIGHT = 3 * NOTE * LINE_HEIGHT
"""Fixed, so that the tree stays still while the engine changes its mind."""

_Result = TypeVar("_Result")


def open_page(context: Context, fragment: str) -> Screen:
    if "edit" in (keys := read_keys(fragment, EDITOR_KEYS)):
        return Editor.from_keys(context, keys, partial(_analyse, context))
    if keys := read_keys(fragment, STUDY_KEYS):
        return AnalysisScreen(context, read_study(context.library, keys))
    return Chooser(context, lambda study: context.go(AnalysisScreen(context, study)))


def _analyse(context: Context, position: Position) -> None:
    context.go(AnalysisScreen(context, Study(position)))


class AnalysisScreen(BoardPage):
    TAKES_PASTE = True

    area: HeatMap

    def __init__(self, context: Context, study: Study) -> None:
        super().__init__(context)
        self.area = HeatMap(context, study.shown, self._try)
        self._study = study
        self._opinion_of = lru_cache(_OPINIONS_KEPT)(partial(Opinion, context))
        self._opinion = self._opinion_of(study.shown)
        self._shows_line = True
        self._paste = PasteBox(context)

    def link(self) -> str:
        return write_study(self._study)

    def enter(self) -> None:
        self._study.catch_up()
        self._consult()

    def leave(self) -> None:
        super().leave()
        shelve(self.context, self._study)
        self._paste.clear()

    def catch_up(self) -> None:
        self._do(self._study.catch_up)

    def handle(self, event: Event) -> bool:
        if isinstance(event, Key) and (action := self._shortcut(event)):
            action()
            return True
        return super().handle(event)

    def _shortcut(self, key: Key) -> Action | None:
        study, name = self._study, key.name.lower()
        if key.control:
            return self._undelete if name == "z" else None
        actions: dict[str, Action] = {
            ",": partial(self._view, len(study.moves) - 1),
            ".": partial(self._view, len(study.moves) + 1),
            "<": partial(self._view, 0),
            ">": partial(self._view, len(study.line)),
            "v": partial(self._do, partial(study.switch, -1 if key.shift else 1)),
            "g": partial(self._do, study.return_to_game),
            "p": self._promote,
            "delete": self._delete,
            "backspace": self._delete,
            "u": self._undelete,
            "l": self._toggle_line,
        }
        return actions.get(name)

    def _do(self, action: Callable[[], _Result]) -> _Result | None:
        """Act on the study, and have the engine follow."""
        try:
            return action()
        except QubicError as error:
            self.context.warn(str(error))
            return None
        finally:
            self._follow()

    def _try(self, cell: int) -> None:
        self._do(partial(self._study.play, cell))

    def _view(self, count: int) -> None:
        self._do(partial(self._study.view, count))

    def _edit(self, edit: Callable[[], Position | None], news: Callable[[Position], str]) -> None:
        """Change the tree and say so, unless storage has had trouble to tell of."""
        before = self.context.toast
        if (position := self._do(edit)) and self.context.toast is before:
            self.context.notify(news(position))

    def _promote(self) -> None:
        self._edit(self._study.promote, text.promoted)

    def _delete(self) -> None:
        self._edit(self._study.delete, text.deleted)

    def _undelete(self) -> None:
        self._edit(self._study.undelete, text.restored)

    def _toggle_line(self) -> None:
        self._shows_line = not self._shows_line

    def _follow(self) -> None:
        if self._study.shown != self._opinion.position:
            self._consult()

    def _consult(self) -> None:
        """Ask the engine about the shown position, and say what is known of it so far."""
        opinion = self._opinion = self._opinion_of(self._study.shown)
        opinion.start()
        self.context.host.announce(f"{text.spoken(self._study.where)} {opinion.summary}")

    def _play_from_here(self) -> None:
        position, level = self._study.shown, self.context.settings.level
        players = (HUMAN, level) if position.to_move is Side.X else (level, HUMAN)
        self.context.go(self.context.begin(replace(Game.of(position, players), hinted=True)))

    def _export(self) -> None:
        self.context.go(export_study(self._study))

    def _set_up(self) -> None:
        context = self.context
        context.go(Editor.of(context, self._study.shown, partial(_analyse, context)))

    def display(self) -> Display:
        opinion, position = self._opinion, self._study.shown
        moves: Node = BestMoves(position, opinion.values, self._try)
        if position.is_over:
            moves = self.say("result", opinion.advice)
        if self.wide:
            details = self._details(moves)
            panel = Panel(Node(), self._wide_actions(), self._summary(), details)
        else:
            tree = None if self.upright else self._tree()
            panel = Panel(moves, self._actions(), self._summary(), tree)
        board = self.area.show_values(position, opinion.values, self._shows_line)
        return self.board_display(text.TITLE, board, panel)

    def rail(self) -> Node | None:
        return (
            Column(self.way_out(self._paste.row(paste.TITLE)), super().rail())
            if self.wide
            else None
        )

    def _details(self, moves: Node) -> Node:
        """The engine's view above the player's own moves, and less of it in a low window."""
        advice = "" if self._study.shown.is_over else self._opinion.advice
        words = Sized(self.prose(Text(advice, NOTE, id="advice"), False), height=_ADVICE_HEIGHT)
        tree = Grow(self._tree())
        roomy = Column(moves, words, short_key(), Divider(), tree)
        return FirstFit(roomy, Column(moves, short_key(), tree), Column(moves, tree))

    def _summary(self) -> Node:
        """The position's value, and which position it is."""
        study, opinion, position = self._study, self._opinion, self._study.shown
        large, small = (LEAD, NOTE) if self.wide else (BODY, SMALL)
        side = position.winner if position.is_over else position.to_move
        piece = None if side is None else Piece(position.board, side, TITLE)
        about = common.facts(study.where, opinion.progress)

        def saying(detail: str) -> Node:
            headline = Text(opinion.headline, large, id="headline", bold=True)
            below = Behind(Said("progress", about), Text(detail, small, "muted"))
            lines = Centre(Column(headline, below, gap=0), height=None)
            return Row(piece, Grow(lines), gap=ROOM if self.wide else GAP)

        return saying(about) if self.wide else FirstFit(saying(about), saying(study.where))

    def _actions(self) -> Node:
        _, previous, following, _ = self._steps()
        if self.context.embedded:
            moves = Button("tree", text.VARIATIONS, partial(self.open_sheet, _MOVES), size=NOTE)
            return evenly([previous, following, moves, self.more_button()], TIGHT)
        second = Button("setup", text.SET_UP, self._set_up, size=NOTE)
        if self._study.tree or self._study.can_undelete:
            second = Button("tree", text.VARIATIONS, partial(self.open_sheet, _MOVES), size=NOTE)
        play, more = replace(self._play_button(), size=NOTE), replace(self.more_button(), text="")
        return Row(previous, following, Grow(second), Grow(play), more, gap=TIGHT)

    def _wide_actions(self) -> Node:
        first, previous, following, latest = self._steps()
        switch, promote, delete, undo, game = self._tree_tools()
        steps = evenly([first, previous, following, latest], TIGHT)
        tools = evenly([game, switch, promote, delete, undo], TIGHT)
        set_up, more = Button("setup", text.SET_UP, self._set_up), self.more_button()
        ways = Row(Grow(self._play_button()), Grow(set_up), replace(more, text=""), gap=TIGHT)
        return Column(Column(steps, tools, gap=TIGHT), self.way_out(ways) or more)

    def _play_button(self) -> Button:
        play = Button("play", text.PLAY_FROM_HERE, self._play_from_here, look="primary")
        return replace(play, enabled=not self._study.shown.is_over)

    def _steps(self) -> list[Button]:
        return move_steps(len(self._study.line), len(self._study.moves), self._view)

    def _tree(self) -> Node:
        return TreeView(self._study, lambda moves: self._do(partial(self._study.go, moves)))

    def _tree_tools(self) -> list[Button]:
        """Switch, Promote, Delete, Undo, and the way back to the game."""
        study, tree = self._study, self._study.tree
        switch, leave = (partial(self._do, each) for each in (study.switch, study.return_to_game))
        tools = (
            ("switch", "branch", switch, len(tree.lines) > 1),
            ("promote", "pan_up", self._promote, tree.aside(study.moves) is not None),
            ("delete", "bin", self._delete, study.trying),
            ("undo", "undo", self._undelete, study.can_undelete),
            ("game" if tree.played else "start", "flag", leave, study.trying),
        )
        return [
            replace(button, text=written, once=name in _EDITS)
            for name, icon, action, enabled in tools
            for label, written, key in [text.TREE_TOOLS[name]]
            for button in [tool(f"tree:{name}", label, icon, action, key, enabled)]
        ]

    def sheet_content(self, name: str) -> Node:
        sheets = {MORE: self._more, _MOVES: self._moves, _KEY: self._key}
        return sheets[name]() if name in sheets else super().sheet_content(name)

    def _more(self) -> Node:
        context, study = self.context, self._study
        moves = partial(self.open_sheet, _MOVES)
        line = tool("line", text.BEST_LINE, "hint", self._toggle_line, text.LINE_KEY)
        away = [
            tool("setup", text.SET_UP, "options", self._set_up),
            tool("board", text.BOARD, "flat", partial(context.go, "page=analysis")),
            tool("export", common.EXPORT, "save", self._export, enabled=any(study.shown.stones)),
            tool("paste:page", paste.PASTE, "copy", partial(context.go, "page=paste")),
        ]
        listed = bool(study.line) and not self.wide
        return self.toolbox(
            [
                self.update_tool(),
                tool("moves:open", board_words.MOVES, "moves", moves) if listed else None,
                replace(line, text=text.LINE, role="switch", checked=self._shows_line),
                self.view_tool(),
                self.share_tool(self.link),
                *map(self.way_out, away),
                tool("key", text.KEY, "rules", partial(self.open_sheet, _KEY)),
            ]
        )

    def _moves(self) -> Node:
        """Only an upright page lacks the tree until this is opened."""
        first, _, _, latest = self._steps()
        tools = evenly([*self._tree_tools(), self.close_button()], TIGHT)
        if not self.upright:
            return Column(evenly(self._steps(), TIGHT), tools, gap=TIGHT)
        tree = Row(first, Grow(self._tree()), latest, gap=TIGHT)
        return Column(Grow(tree), tools, gap=TIGHT)

    def _key(self) -> Node:
        legend = self.prose(Text(text.LEGEND, NOTE, id="key"))
        return Row(Grow(legend), Column(Grow(), self.close_button(), gap=0))
