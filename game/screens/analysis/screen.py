"""The analysis board."""

from dataclasses import replace
from functools import lru_cache, partial

from qubic.engine.errors import QubicError
from qubic.engine.notation.players import HUMAN
from qubic.engine.rules.position import Position, Side
from qubic.game.context import Context
from qubic.game.host import Event, Key
from qubic.game.model.game import Game
from qubic.game.model.link import read_keys, write_keys
from qubic.game.screen import Display, Screen
from qubic.game.screens.analysis.best_moves import BestMoves
from qubic.game.screens.analysis.chooser import Chooser
from qubic.game.screens.analysis.editor import EDITOR_KEYS, Editor
from qubic.game.screens.analysis.labels import ValuedBoard
from qubic.game.screens.analysis.study import STUDY_KEYS, Opinion, Study
from qubic.game.screens.parts.board_page import MORE, BoardPage, Panel
from qubic.game.screens.parts.move_list import MoveStrip, move_steps
from qubic.game.text import analysis as text
from qubic.game.text import board as board_words
from qubic.game.text import common, words
from qubic.game.ui.controls import Button, tool
from qubic.game.ui.layout import Centre, Column, FirstFit, Grow, Node, Row
from qubic.game.ui.style import BODY, GAP, LEAD, NOTE, ROOM, SMALL, TIGHT, TITLE
from qubic.game.ui.widgets import Behind, Piece, Said, Text

_OPINIONS_KEPT = 64
_MOVES, _KEY = "moves", "key"


def open_page(context: Context, fragment: str) -> Screen:
    if "edit" in (keys := read_keys(fragment, EDITOR_KEYS)):
        return Editor.from_keys(context, keys, partial(_analyse, context))
    if keys := read_keys(fragment, STUDY_KEYS):
        return AnalysisScreen(context, Study.from_keys(keys))
    return Chooser(context, partial(_analyse, context))


def _analyse(context: Context, position: Position) -> None:
    context.go(AnalysisScreen(context, Study(position)))


class AnalysisScreen(BoardPage):
    area: ValuedBoard

    def __init__(self, context: Context, study: Study) -> None:
        super().__init__(context)
        self.area = ValuedBoard(context, study.shown, self._try)
        self._study = study
        self._opinion_of = lru_cache(_OPINIONS_KEPT)(partial(Opinion, context))
        self._opinion = self._opinion_of(study.shown)

    def link(self) -> str:
        return write_keys({"page": "analysis"} | self._study.keys())

    def enter(self) -> None:
        self._opinion.start()

    def handle(self, event: Event) -> bool:
        if isinstance(event, Key) and event.name in (",", ".") and not event.control:
            self._view(len(self._study.shown.moves) + (1 if event.name == "." else -1))
            return True
        return super().handle(event)

    def _try(self, cell: int) -> None:
        try:
            self._study.play(cell)
        except QubicError as error:
            self.context.warn(str(error))
        self._follow()

    def _view(self, count: int) -> None:
        self._study.view(count)
        self._follow()

    def _follow(self) -> None:
        if self._study.shown != self._opinion.position:
            self._opinion = self._opinion_of(self._study.shown)
            self.context.host.announce(text.spoken(self._study.where, self._opinion.headline))
            self._opinion.start()

    def _play_from_here(self) -> None:
        position, level = self._study.shown, self.context.settings.level
        players = (HUMAN, level) if position.to_move is Side.X else (level, HUMAN)
        self.context.go(self.context.begin(replace(Game.of(position, players), hinted=True)))

    def _set_up(self) -> None:
        context = self.context
        context.go(Editor.of(context, self._study.shown, partial(_analyse, context)))

    def display(self) -> Display:
        position, values = self._study.shown, self._opinion.values
        moves: Node = BestMoves(position, values, self._try, listed=self.wide)
        if position.is_over:
            moves = self.say("result", words.result_reason(position))
        if self.wide:
            legend = Text(text.LEGEND, SMALL, "muted", id="legend")
            panel = Panel(legend, self._wide_actions(), self._summary(), moves)
        else:
            panel = Panel(moves, self._actions(), self._summary())
        return self.board_display(text.TITLE, self.area.show_values(position, values), panel)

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
        second, play = (replace(each, size=NOTE) for each in self._ways_on())
        more = replace(self.more_button(), text="")
        return Row(previous, following, Grow(second), Grow(play), more, gap=TIGHT)

    def _wide_actions(self) -> Node:
        second, play = self._ways_on()
        more = replace(self.more_button(), text="")
        steps = self._strip() if self._study.line.moves else None
        return Column(steps, Row(Grow(play), Grow(second), more, gap=TIGHT))

    def _ways_on(self) -> tuple[Button, Button]:
        """Set up, or the way back from tried moves; and Play from here."""
        study = self._study
        second = Button("setup", text.SET_UP, self._set_up)
        if study.trying:
            label = text.BACK_TO_GAME if study.game.moves else text.BACK_TO_START
            second = Button("return", label, partial(self._view, study.at))
        play = Button("play", text.PLAY_FROM_HERE, self._play_from_here, look="primary")
        return second, replace(play, enabled=not study.shown.is_over)

    def _steps(self) -> list[Button]:
        study = self._study
        return move_steps(len(study.line.moves), len(study.shown.moves), self._view)

    def _strip(self) -> Node:
        study, (_, previous, following, _) = self._study, self._steps()
        strip = MoveStrip(study.line, len(study.shown.moves), self._view)
        return Row(previous, Grow(strip), following, gap=TIGHT)

    def sheet_content(self, name: str) -> Node:
        sheets = {MORE: self._more, _MOVES: self._moves, _KEY: self._key}
        return sheets[name]() if name in sheets else super().sheet_content(name)

    def _more(self) -> Node:
        context, study = self.context, self._study
        moves = partial(self.open_sheet, _MOVES)
        return self.toolbox(
            [
                self.update_tool(),
                tool("moves:open", board_words.MOVES, "moves", moves) if study.line.moves else None,
                self.view_tool(),
                tool("setup", text.SET_UP, "options", self._set_up),
                tool("board", text.BOARD, "flat", partial(context.go, "page=analysis")),
                tool("share", common.SHARE, "share", lambda: context.share(self.link())),
                tool("key", text.KEY, "rules", partial(self.open_sheet, _KEY)),
            ]
        )

    def _moves(self) -> Node:
        first, _, _, latest = self._steps()
        return Column(self._strip(), Row(first, latest, Grow(), self.close_button()), gap=TIGHT)

    def _key(self) -> Node:
        legend = self.prose(Text(text.LEGEND, NOTE, id="legend"))
        return Row(Grow(legend), Column(Grow(), self.close_button(), gap=0))
