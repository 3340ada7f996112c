"""Setting up a position by hand."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from weakref import WeakKeyDictionary

from qubic.engine.notation.link import read_side, write_keys
from qubic.engine.notation.moves import cell_name
from qubic.engine.notation.setup import write_setup
from qubic.engine.rules.position import Position, Side
from qubic.game.context import Context
from qubic.game.screen import Display
from qubic.game.screens.analysis.sketch import SKETCH_KEYS, Sketch
from qubic.game.screens.parts.board_area import BoardArea
from qubic.game.screens.parts.board_page import MORE, BoardPage, Panel
from qubic.game.text import analysis as text
from qubic.game.text import common
from qubic.game.ui.controls import Button, choices
from qubic.game.ui.layout import Column, Grow, Node, Row, evenly
from qubic.game.ui.style import BODY, NOTE, ROOM, TIGHT
from qubic.game.ui.widgets import Text

EDITOR_KEYS = SKETCH_KEYS | {"edit", "turn", "from"}

Done = Callable[[Position], None]

_closed: WeakKeyDictionary[Context, tuple[str, Sketch, Side]] = WeakKeyDictionary()
"""The origin, pieces and turn of the editor last left, so that closing it loses nothing."""


class _SketchArea(BoardArea):
    """A second tap may also replace a piece or erase it."""

    @property
    def prompt(self) -> str | None:
        sketch = self._position
        assert isinstance(sketch, Sketch)
        if self.selected is None:
            return None
        if (change := sketch.change_at(self.selected)) is None:
            return text.NOTHING_TO_ERASE
        cell, owner = change
        return text.tap_again(cell_name(sketch.board, cell), owner)

    def _aim(self, cell: int) -> int:
        """Erase aims at the piece that it would take, not at where a new one would land."""
        sketch = self._position
        assert isinstance(sketch, Sketch)
        change = sketch.change_at(cell) if sketch.brush is None else None
        return change[0] if change else super()._aim(cell)


class Editor(BoardPage):
    """Analyse hands the position to `done`. `origin` names the pieces that it began with."""

    TAKES_PASTE = True

    DOCK = 3

    def __init__(
        self, context: Context, origin: str, sketch: Sketch, turn: Side, done: Done
    ) -> None:
        super().__init__(context)
        self.area = _SketchArea(context, sketch, self._choose)
        self._origin, self._done = origin, done
        self._turn = turn
        self._cleared: dict[int, Side] = {}
        """The pieces that Clear took, until another is placed."""
        self._draw(sketch)

    @classmethod
    def of(cls, context: Context, position: Position, done: Done) -> Editor:
        """With the pieces of `position`, or as it was left if it last opened from those."""
        origin = write_setup(position) if position.piece_count else ""
        if context in _closed:
            last_origin, sketch, turn = _closed[context]
            if (last_origin, sketch.board) == (origin, position.board):
                return cls(context, origin, sketch, turn, done)
        return cls(context, origin, Sketch.of(position), position.to_move, done)

    @classmethod
    def from_keys(cls, context: Context, keys: Mapping[str, str], done: Done) -> Editor:
        turn = read_side(keys, "turn") or Side.X
        return cls(context, keys.get("from", ""), Sketch.from_keys(keys, turn), turn, done)

    def link(self) -> str:
        return self._link(self._origin)

    def _link(self, origin: str) -> str:
        rest = {"from": origin, "turn": self._turn.name.lower()}
        return write_keys({"page": "analysis", "edit": "1"} | self._sketch.keys() | rest)

    def leave(self) -> None:
        super().leave()
        _closed[self.context] = self._origin, self._sketch, self._turn

    @property
    def _status(self) -> str:
        if isinstance(self._result, str):
            return self._result
        return text.pieces(*(stones.bit_count() for stones in self._sketch.stones))

    def _draw(self, sketch: Sketch) -> None:
        self._sketch = sketch
        self._result = sketch.position(self._turn)

    def _choose(self, cell: int) -> None:
        if change := self._sketch.change_at(cell):
            cell, owner = change
            self._cleared = {}
            self._draw(self._sketch.changed(cell, owner))
            dropped = owner is None and cell in self._sketch.owners
            news = text.changed(cell_name(self._sketch.board, cell), owner, dropped)
            self.context.host.announce(common.sentences(news, self._status))

    def _set_turn(self, side: Side) -> None:
        self._turn = side
        self._draw(self._sketch)

    def _set_brush(self, brush: Side | None) -> None:
        self._sketch = Sketch(self._sketch.board, self._sketch.owners, brush)

    def _clear(self) -> None:
        """Or, straight after it, put the pieces back."""
        sketch, back = self._sketch, self._cleared
        self._draw(Sketch(sketch.board, back, Side.X if sketch.brush is None else sketch.brush))
        self._cleared = sketch.owners
        self.context.host.announce(self._status if back else text.CLEARED)

    def _analyse(self) -> None:
        if isinstance(self._result, Position):
            self._done(self._result)

    def display(self) -> Display:
        sketch, ready = self._sketch, isinstance(self._result, Position)
        size = BODY if self.wide else NOTE
        status = self.say("status", self._status, "muted" if ready else "error")
        brushes = choices("brush", text.TOOL, text.BRUSHES, sketch.brush, self._set_brush, size)
        movers = choices("turn", text.TURN, text.MOVERS, self._turn, self._set_turn, size)
        analyse = Button("analyse", common.ANALYSE, self._analyse, look="primary", enabled=ready)
        more, clear = replace(self.more_button(), text=""), self._clear_button(size)
        if self.upright:
            last = Row(*map(Grow, movers), Grow(analyse, 1.3), more, gap=TIGHT)
            panel = Panel(status, Column(evenly([*brushes, clear], TIGHT), last, gap=TIGHT))
        else:
            groups = self._group(text.TOOL, brushes), self._group(text.TURN, movers)
            tools = Column(*groups, gap=ROOM if self.wide else TIGHT)
            actions = Row(Grow(analyse, 1.5), Grow(clear), more, gap=TIGHT)
            if self.wide:
                panel = Panel(status, actions, summary=tools)
            else:
                panel = Panel(status, Column(tools, actions))
        board = self.area.show(sketch, playable=sketch.brush is not None)
        return self.board_display(text.SET_UP, board, panel)

    def _group(self, name: str, radios: list[Button]) -> Node:
        caption = Text(name, NOTE, "muted") if self.wide else None
        return Column(caption, evenly(radios, TIGHT), gap=TIGHT)

    def _clear_button(self, size: float) -> Button:
        label = text.UNDO_CLEAR if self._cleared else text.CLEAR
        usable = bool(self._cleared or self._sketch.owners)
        return Button("clear", label, self._clear, size=size, enabled=usable)

    def sheet_content(self, name: str) -> Node:
        if name != MORE:
            return super().sheet_content(name)
        tools = [
            self.update_tool(),
            self.view_tool(),
            self.share_tool(partial(self._link, origin="")),
        ]
        return self.toolbox(tools)
