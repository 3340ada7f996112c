"""The lab's Compare view."""

from dataclasses import replace
from functools import partial

from qubic.engine.errors import QubicError
from qubic.engine.lab.method import METHOD_KEYS, TECHNIQUES, Method
from qubic.engine.notation.moves import parse_move
from qubic.engine.rules.board import NAMED_BOARDS
from qubic.engine.rules.position import Position
from qubic.game.context import Context
from qubic.game.host import Event
from qubic.game.screen import Display
from qubic.game.screens.lab import scale
from qubic.game.screens.lab.compare.comparison import Comparison
from qubic.game.screens.lab.compare.results import about, bars, figures, verdict
from qubic.game.screens.lab.page import SETTINGS, Search
from qubic.game.screens.lab.paper import SHARP, margins, printed
from qubic.game.screens.lab.quick import quick_method
from qubic.game.screens.lab.search_page import SearchPage
from qubic.game.screens.lab.settings import technique, valuing
from qubic.game.screens.parts.board_area import BoardArea
from qubic.game.screens.parts.board_page import MORE, BoardPage, Panel
from qubic.game.text import compare, lab
from qubic.game.ui.controls import Button, tool
from qubic.game.ui.layout import (
    Centre,
    Column,
    FirstFit,
    Grow,
    Node,
    Pad,
    Row,
    Sized,
    Tiles,
    evenly,
)
from qubic.game.ui.paging import Paged
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import (
    BODY,
    GAP,
    LEAD,
    NOTE,
    PAGE,
    READING,
    ROOM,
    SMALL,
    TARGET,
    TIGHT,
    WIDE,
)
from qubic.game.ui.widgets import Picture, Text, card
from qubic.game.view import Mark

KEYS = METHOD_KEYS | {scale.KEY}

_PAPER_WIDTH = 600
_FIGURES = 5 * TARGET
"""The least width of the figures, and of the bars, side by side."""
_TALL = 19 * TARGET
"""A tablet this high holds the board above the results."""


def _lessons_method(position: Position) -> Method:
    """For a link with no option. Released ones have the textbook's scores on a small board."""
    method = quick_method(position)
    return method if method.depth else replace(method, score="plain")


class CompareScreen(SearchPage, BoardPage):
    def __init__(self, context: Context, position: Position | None, keys: dict[str, str]) -> None:
        super().__init__(context, "compare", position)
        position = position or Position(NAMED_BOARDS["tictactoe"])
        method = Method.from_keys(keys) if keys.keys() & METHOD_KEYS else _lessons_method(position)
        self._scale = scale.Scale(keys)
        self._comparison = Comparison(context.engine, position, method)
        self.area = BoardArea(context, position, self._play)
        self._board_wanted = False
        """Where there is room for only one, whether the board shows in place of the results."""
        self._was_running = False

    def keys(self) -> dict[str, str]:
        keys = self._comparison.method.to_keys()
        keys.pop("algorithm", None)
        return keys | self._scale.keys()

    @property
    def search(self) -> Search:
        return self._comparison.position, self._comparison.method

    def adopt(self, position: Position, method: Method) -> None:
        if position.board != self._comparison.position.board:
            self.area = BoardArea(self.context, position, self._play)
        self._comparison.choose(position, method)

    def enter(self) -> None:
        if self._comparison.is_quick:
            self._comparison.start()
        self.context.host.announce(verdict(self._comparison))

    def leave(self) -> None:
        super().leave()
        self._comparison.stop()

    def handle(self, event: Event) -> bool:
        return self._shows_board and super().handle(event)

    def dismiss(self) -> bool:
        if super().dismiss():
            return True
        showed_board, self._board_wanted = self._shows_board, False
        return showed_board and not self._shows_board

    def tick(self) -> None:
        if self._was_running and not self._comparison.running:
            self.context.host.announce(verdict(self._comparison))
        self._was_running = self._comparison.running

    def _choose(self, position: Position, method: Method) -> None:
        if position is not self._comparison.position:
            self.position = position
        self._comparison.choose(position, method)
        self.enter()

    def _play(self, cell: int) -> None:
        try:
            self._choose(self._comparison.position.play(cell), self._comparison.method)
        except QubicError as error:
            self.context.warn(str(error))

    def _take_back(self) -> None:
        position = self._comparison.position
        self._choose(position.rewind(len(position.moves) - 1), self._comparison.method)

    def _next_board(self) -> None:
        boards, board = list(NAMED_BOARDS.values()), self._comparison.position.board
        position = Position(
            boards[(boards.index(board) + 1) % len(boards) if board in boards else 0]
        )
        self.area = BoardArea(self.context, position, self._play)
        techniques = self._comparison.method.techniques
        self._choose(position, quick_method(position, techniques))

    def _toggle_board(self) -> None:
        self._board_wanted = not self._board_wanted
        self.area.leave()

    def _save_table(self) -> None:
        self.context.save_text("qubic-comparison.csv", self._comparison.table().csv())

    def _save_picture(self) -> None:
        context, comparison, linear = self.context, self._comparison, self._scale.linear
        content = Column(
            Text(lab.conditions(*self.search, comparison.finished), NOTE),
            figures(comparison.steps, BODY, TIGHT),
            Text(verdict(comparison), bold=True) if comparison.finished else None,
            bars(comparison.steps, BODY, ROOM, linear),
            Text(about(comparison, linear), NOTE, "muted"),
            gap=ROOM,
        )
        page = margins(content)
        size = _PAPER_WIDTH, page.height(Ruler(context.assets, SHARP), _PAPER_WIDTH)
        context.save_picture("qubic-comparison.png", printed(page, size, context.assets))

    @property
    def _shows_both(self) -> bool:
        area = self.context.viewport.area
        if self.upright:
            return area.height >= _TALL and area.width > READING
        return self.wide and area.width > PAGE

    @property
    def _shows_board(self) -> bool:
        return self._shows_both or self._board_wanted

    def display(self) -> Display:
        self.settle_settings()
        comparison = self._comparison
        swap = Button(
            "board", compare.POSITION, self._toggle_board, role="switch", checked=self._board_wanted
        )
        actions = self.action_bar(
            comparison.running,
            comparison.run,
            comparison.stop,
            None if self._shows_both else swap,
            None if self.wide else self.settings_button(compare.SWITCHES),
        )
        said = verdict(comparison)
        message = Text(said, LEAD, id="verdict", bold=True)
        panel = Panel(
            self.prose(message) if self.wide else self.say("verdict", said),
            actions,
            details=self._switches() if self.wide else None,
        )
        if not self._shows_board:
            if not (self.wide or self.upright):
                steady = Sized(panel.message, height=2 * TARGET)
                panel = Panel(steady, actions, details=self._thumbnail())
            return Display(self.window_title, self.beside(lab.TITLE, self._results(), panel))
        picture = self._board()
        if self._shows_both:
            board, results = Sized(picture, 0, 0), Sized(self._results(), 0, 0)
            line = Column if self.upright else Row
            picture = line(Grow(board), Grow(results, 1.2), gap=GAP if self.upright else ROOM)
        return replace(self.board_display(lab.TITLE, picture, panel), title=self.window_title)

    def _board(self) -> Node:
        position, best = self._comparison.position, self._comparison.steps[-1].found
        marks: tuple[Mark, ...] = ()
        if best and best.move:
            cell = parse_move(position, best.move)
            marks = (Mark(cell, position.to_move, "label", compare.BEST),)
        board = self.area.show(position, playable=not position.is_over, marks=marks)
        played = bool(position.moves)
        back = Button("take-back", compare.TAKE_BACK, self._take_back, enabled=played, size=NOTE)
        onward = Button("next-board", compare.NEXT_BOARD, self._next_board, size=NOTE)
        about = Text(compare.position(position), NOTE, "muted", id="position")
        if self.wide:
            advice = Text(compare.PLAY_MOVES, NOTE, "muted", id="advice", align="centre")
            caption = Column(replace(about, align="centre", tone="text"), advice, gap=0)
            return Column(Grow(board), caption, evenly([back, onward]))
        foot = Sized(Row(Grow(about), back, onward, gap=TIGHT), height=TARGET)
        return Column(Grow(board), Pad(foot, GAP, 0), gap=TIGHT)

    def _thumbnail(self) -> Node:
        position = self._comparison.position
        return Picture(position, compare.position(position), "position")

    def _results(self) -> Node:
        """The most generous arrangement that has room."""
        steps, linear = self._comparison.steps, self._scale.linear
        words = about(self._comparison, linear)
        note: Node = Text(words, NOTE if self.wide else SMALL, "muted", id="node")
        if self.wide:
            note = Row(Grow(note), Centre(Sized(self._scale.switch(), 2 * TARGET), None, None))
        plain = figures(steps, NOTE, 0), bars(steps, NOTE, TIGHT, linear)
        options: list[Node] = [
            Column(
                figures(steps, size, gap), Grow(), bars(steps, size, spacing, linear), Grow(), note
            )
            for size, gap, spacing in ((LEAD, GAP, ROOM), (BODY, TIGHT, GAP), (BODY, 0, TIGHT))
            if self.wide or size == BODY
        ]
        options.append(Column(plain[0], Grow(), plain[1], Grow(), note, gap=TIGHT))
        if not self._shows_both and (self.upright or self.wide):
            options.insert(0, Column(Grow(self._thumbnail()), *plain, note, gap=ROOM))
        abreast = Row(Sized(plain[0], _FIGURES), Grow(Sized(plain[1], _FIGURES)), gap=ROOM)
        options.append(Column(Grow(), abreast, Grow(), note, gap=TIGHT))
        brief = Text(about(self._comparison, linear, brief=True), SMALL, "muted", id="node")
        if not self.wide:
            options.append(Column(plain[0], Grow(), plain[1], Grow(), brief, gap=0))
        fitted = FirstFit(*options, Paged(self.pager("results"), *reversed(plain), note))
        body = Column(self.search_name(), Grow(fitted), gap=TIGHT)
        if self.wide:
            return card(body, WIDE, ROOM)
        return Pad(card(body, ROOM, GAP), GAP if self.upright else 0, 0)

    def _switch_rows(self) -> list[Node]:
        position, method = self._comparison.position, self._comparison.method
        choose = partial(self._choose, position)
        saving = Column(
            Text(compare.SAVING, NOTE, "muted", id="saving"),
            Tiles((technique(name, method, choose) for name in TECHNIQUES), 2, TIGHT),
            gap=TIGHT,
        )
        return [saving, *valuing(method, position.empty_count, choose)]

    def _switches(self) -> Node:
        saving, depth, *others = self._switch_rows()
        caption = Text(compare.VALUING, NOTE, "muted", id="valuing")
        rows = Pad(saving, 0, TIGHT), Column(caption, depth, gap=TIGHT), *others
        explained = Column(*rows, Pad(Text(compare.HELP, NOTE, "muted", id="help"), 0, GAP))
        return FirstFit(explained, self.listed(*rows))

    def sheet_content(self, name: str) -> Node:
        if name == SETTINGS:
            return self.drawer(self._switch_rows())
        if name != MORE:
            return super().sheet_content(name)
        found = any(step.found for step in self._comparison.steps)
        return self.more(
            tool("csv", lab.SAVE_CSV, "save", self._save_table, enabled=found),
            tool("png", lab.SAVE_PNG, "save", self._save_picture, enabled=found),
            None if self.wide else self._scale.switch(stacked=True),
            self.view_tool() if self._shows_board else None,
        )
