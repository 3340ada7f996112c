"""The lab's Evaluate view. The student's code runs only for Run, or to answer their move."""

from dataclasses import replace
from functools import partial

from qubic.engine.agents.match import Tally
from qubic.engine.errors import QubicError
from qubic.engine.notation.link import position_keys, write_keys
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.rules.position import Position
from qubic.game.context import Context
from qubic.game.host import Event
from qubic.game.screen import Display
from qubic.game.screens.lab.evaluation import results
from qubic.game.screens.lab.evaluation.choices import KEYS, Choices
from qubic.game.screens.lab.evaluation.desk import Desk
from qubic.game.screens.lab.evaluation.runner import Runner, why_too_long
from qubic.game.screens.lab.page import SETTINGS, LabPage
from qubic.game.screens.lab.settings import picker
from qubic.game.screens.parts.board_area import BoardArea
from qubic.game.screens.parts.board_page import MORE, BoardPage, Panel
from qubic.game.text import evaluation, lab, words
from qubic.game.ui.controls import Button, choices
from qubic.game.ui.layout import Column, FirstFit, Grow, Node, Pad, Row, Sized, evenly
from qubic.game.ui.style import BODY, GAP, NARROW, NOTE, PAGE, ROOM, TARGET, TIGHT
from qubic.game.ui.widgets import Divider

__all__ = ["KEYS", "EvaluationScreen"]

_FIRST_POSITION = Position(NAMED_BOARDS["connect4"])
_LEAST_BOARD = 4 * TARGET
_SLIM_PANEL = 244
_CODE = "code"
"""Stands among the modes where the code and the board take turns."""


class EvaluationScreen(LabPage, BoardPage):
    def __init__(self, context: Context, position: Position | None, keys: dict[str, str]) -> None:
        super().__init__(context, "evaluation", position)
        self._own = position
        """Another view may change the lab's `position`, but this one comes back as it was left."""
        self._choices = Choices.from_keys(keys)
        self._editing = "mode" not in keys
        """Where there is room for only one, whether the code shows in place of the board."""
        self._runner = Runner(context.engine, self._ended)
        self._desk = Desk(context, self._runner.code_changed, self._run)
        self.area = BoardArea(context, self._studied, self._play)

    @property
    def _studied(self) -> Position:
        return self._own or _FIRST_POSITION

    def keys(self) -> dict[str, str]:
        return ({} if self._editing else {"mode": self._choices.mode}) | self._choices.to_keys()

    def link(self) -> str:
        position = position_keys(self._own) if self._own else {}
        return write_keys({"lab": "evaluation"} | position | self.keys())

    def enter(self) -> None:
        self.catch_up()

    def catch_up(self) -> None:
        self._desk.catch_up()

    def leave(self) -> None:
        super().leave()
        self._runner.stop()

    def handle(self, event: Event) -> bool:
        return self._shows_board and super().handle(event)

    def _run(self) -> None:
        if self._studied.is_over and self._choices.mode != "match":
            self.context.warn(evaluation.GAME_OVER)
        else:
            self._runner.start(self._desk.code, self._studied, self._choices)

    def _stop(self) -> None:
        self._runner.stop()
        self._announce()

    def _ended(self) -> None:
        found = self._runner.found
        if found.mended is not None:
            self._desk.take_mended(found.mended)
        if self._choices.mode == "play" and found.reached:
            self.position = self._own = found.reached
        self._announce()

    def _announce(self) -> None:
        self.context.host.announce(self._verdict())

    def _verdict(self) -> str:
        said = results.verdict(self._runner, self._studied, self._choices)
        return why_too_long(self._desk.code) or said

    def _study(self, position: Position) -> None:
        if position.board != self._studied.board:
            self.area = BoardArea(self.context, position, self._play)
        self.position = self._own = position
        self._runner.forget()

    def _choose(self, chosen: Choices) -> None:
        if chosen != self._choices:
            self._choices = chosen
            self._runner.forget()

    def _show_mode(self, mode: str) -> None:
        self._editing = mode == _CODE
        self.area.leave()
        if not self._editing:
            self._choose(replace(self._choices, mode=mode))

    @property
    def _playable(self) -> bool:
        position, chosen = self._studied, self._choices
        return not (position.is_over or chosen.mode == "match" or chosen.code_moves_in(position))

    def _play(self, cell: int) -> None:
        try:
            if self._playable:
                self._study(self._studied.play(cell))
                self._answer()
        except QubicError as error:
            self.context.warn(str(error))

    def _answer(self) -> None:
        if self._choices.code_moves_in(self._studied):
            self._run()
        else:
            self._announce()

    def _take_back(self) -> None:
        """In a game, as far as the student's own turn."""
        position = self._studied.rewind(len(self._studied.moves) - 1)
        if position.moves and self._choices.code_moves_in(position):
            position = position.rewind(len(position.moves) - 1)
        self._study(position)
        self._announce()

    def _start_again(self) -> None:
        self._study(self._studied.rewind(0))
        self._announce()

    @property
    def _shows_both(self) -> bool:
        return self.wide and self.context.viewport.area.width > PAGE

    @property
    def _shows_board(self) -> bool:
        return self._shows_both or not self._editing

    def display(self) -> Display:
        self.settle_settings()
        runner, said = self._runner, self._verdict()
        failed = runner.trouble or why_too_long(self._desk.code)
        settings = None if self.wide else self.settings_button(evaluation.SETTINGS)
        panel = Panel(
            self.say("verdict", said, "error" if failed else "text"),
            self.action_bar(runner.running, self._run, self._stop, settings),
            summary=self._modes() if self.wide else None,
            details=self._details() if self.wide else None,
        )
        code = self._desk.layout(runner.found, runner.marked_line, self.wide)
        if self._editing and not (self.wide or self.upright or self.sheet):
            return Display(self.window_title, self._sideways(code, panel))
        if self._shows_both:
            both = Grow(Sized(code, 0, 0), 1.25), Grow(Sized(self._board(), 0, 0))
            picture: Node = Row(*both, gap=ROOM)
        else:
            picture = code if self._editing else self._board()
        if not self.wide:
            picture = Column(self._modes(), Grow(picture), gap=TIGHT)
            picture = Pad(picture, GAP if self.upright else 0, 0)
        if not self._shows_board:
            return Display(self.window_title, self.beside(lab.TITLE, picture, panel))
        return replace(self.board_display(lab.TITLE, picture, panel), title=self.window_title)

    def _sideways(self, code: Node, panel: Panel) -> Node:
        """The code reaches in under the header, since its lines are not wrapped."""
        header = Sized(Pad(self.header(lab.TITLE, shown=self.shown_tabs()), GAP, 0), NARROW)
        dock = Sized(Pad(Column(Grow(panel.message), panel.actions), GAP, 0), _SLIM_PANEL)
        top, rest = (
            Row(Grow(Pad(left, TIGHT, 0)), right, gap=0)
            for left, right in ((self._modes(), header), (code, dock))
        )
        return Pad(Column(top, Grow(rest), gap=TIGHT), 0, TIGHT)

    def _modes(self) -> Node:
        modes = ({} if self._shows_both else {_CODE: evaluation.CODE}) | evaluation.MODES
        shown = self._choices.mode if self._shows_board else _CODE
        radios = choices("mode", evaluation.MODES_GROUP, modes, shown, self._show_mode, NOTE)
        return evenly(radios, TIGHT)

    def _board(self) -> Node:
        position, found, chosen = self._studied, self._runner.found, self._choices
        size = BODY if self.wide else NOTE
        if chosen.mode == "match":
            shown = found.fault and found.fault.position
            board = self.area.show(shown or found.reached or position.rewind(0), playable=False)
            return Column(Grow(board), results.score(found.tally or Tally(), size))
        marks = results.marks(found, position)
        board = Grow(self.area.show(position, playable=self._playable, marks=marks))
        button = partial(Button, enabled=bool(position.moves), size=NOTE)
        back = button("take-back", evaluation.TAKE_BACK, self._take_back)
        buttons = evenly([back, button("again", evaluation.START_AGAIN, self._start_again)], TIGHT)
        if chosen.mode == "play":
            return Column(board, buttons, gap=TIGHT)
        table = results.opinions(found, position, chosen.depth, size)
        stacked = Column(Grow(Sized(board, height=_LEAST_BOARD)), table, buttons)
        return FirstFit(stacked, Row(board, Grow(Column(Grow(), table, buttons, Grow()))))

    def _details(self) -> Node:
        rows = self._setting_rows()
        return FirstFit(
            Column(*rows, Divider(), self._desk.reference(self._studied)), self.listed(*rows)
        )

    def _setting_rows(self) -> list[Node]:
        board = self._studied.board
        boards = {each: words.board_title(each) for each in (*NAMED_BOARDS.values(), board)}
        boards_row = picker(
            "board", evaluation.BOARD, boards, board, lambda to: self._study(Position(to))
        )
        return [boards_row, *self._choices.pickers(self._choose)]

    def sheet_content(self, name: str) -> Node:
        if name == SETTINGS:
            return self.drawer(self._setting_rows())
        if name != MORE:
            return super().sheet_content(name)
        return self.more(*self._desk.tools(), self.view_tool() if self._shows_board else None)
