"""Editing lines of Python: `Code` in game/host.py. web/page/editor.js is its twin."""

import re
from collections import deque

from qubic.game.desktop.field import Field
from qubic.game.host import Key

_STEP = 4
_PAGE = 12
_LINE_STEPS = {"ArrowUp": -1, "ArrowDown": 1, "PageUp": -_PAGE, "PageDown": _PAGE}
_MOST_UNDONE = 500


class Editor(Field):
    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self.move(0)
        self.released = False
        """Whether Tab leaves: after Escape, and for someone only tabbing through the page."""
        self._past: deque[tuple[str, int]] = deque(maxlen=_MOST_UNDONE)
        self._future: deque[tuple[str, int]] = deque()

    @property
    def shown(self) -> str:
        return self.text

    def insert(self, text: str) -> None:
        start, end = self.selection
        text = re.sub(r"\r\n?", "\n", text).replace("\0", "")
        if text or start < end:
            self._past.append((self.text, self.caret))
            self._future.clear()
            self.text = self.text[:start] + text + self.text[end:]
            self.move(start + len(text))

    def press(self, key: Key) -> None:
        start, end = self.selection
        before = self.text[self._line_start(start) : start]
        match key.name.lower() if key.control else key.name:
            case "Tab" if start == end and not key.shift:
                self.insert(" " * (_STEP - len(before) % _STEP))
            case "Tab":
                self._indent(outwards=key.shift)
            case "Enter":
                indent = before[: len(before) - len(before.lstrip(" \t"))]
                opens_block = before.partition("#")[0].rstrip().endswith(":")
                self.insert("\n" + indent + " " * (_STEP * opens_block))
            case "Backspace" if start == end and set(before) == {" "}:
                self.move(start - (len(before) % _STEP or _STEP), select=True)
                self.insert("")
            case "Home":
                self.move(self._line_start(self.caret), select=key.shift)
            case "End":
                self.move(self._line_end(self.caret), select=key.shift)
            case name if name in _LINE_STEPS:
                line, column = place_of(self.text, self.caret)
                self.move(index_of(self.text, line + _LINE_STEPS[name], column), select=key.shift)
            case "z" if key.control and not key.shift:
                self._travel(self._past, self._future)
            case "z" | "y" if key.control:
                self._travel(self._future, self._past)
            case _:
                super().press(key)

    def _indent(self, outwards: bool) -> None:
        start, end = self.selection
        first, last = self._line_start(start), self._line_end(max(start, end - 1))
        lines = self.text[first:last]
        pattern, step = (r"(?m)^( {1,4}|\t)", "") if outwards else (r"(?m)^(?=.)", " " * _STEP)
        self.anchor, self.caret = first, last
        self.insert(moved := re.sub(pattern, step, lines))
        if start == end:
            self.move(max(first, start + len(moved) - len(lines)))
        else:
            self.anchor = first

    def _travel(self, source: deque[tuple[str, int]], trail: deque[tuple[str, int]]) -> None:
        if source:
            trail.append((self.text, self.caret))
            self.text, caret = source.pop()
            self.move(caret)

    def _line_start(self, index: int) -> int:
        return self.text.rfind("\n", 0, index) + 1

    def _line_end(self, index: int) -> int:
        return f"{self.text}\n".index("\n", index)


def place_of(text: str, index: int) -> tuple[int, int]:
    """The line and the column, both from 0."""
    return text.count("\n", 0, index), index - text.rfind("\n", 0, index) - 1


def index_of(text: str, line: int, column: int) -> int:
    """The nearest that there is."""
    lines = text.split("\n")
    line = max(0, min(line, len(lines) - 1))
    return sum(map(len, lines[:line])) + line + max(0, min(column, len(lines[line])))
