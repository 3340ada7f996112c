"""Editing one line of text."""

import re

from qubic.game.desktop import clipboard
from qubic.game.host import Key

LONGEST_TEXT = 10_000
"""Characters. The longest game, 512 numbered moves, is written in about a third of this."""


class Field:
    """A text with a caret. What lies between `anchor` and `caret` is selected."""

    def __init__(self, text: str = "") -> None:
        self.text = text
        self.caret = self.anchor = len(text)

    @property
    def shown(self) -> str:
        """The text on one line. The game may have put several in it."""
        return re.sub(r"[\s\0]", " ", self.text)

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    def move(self, index: int, *, select: bool = False) -> None:
        self.caret = max(0, min(index, len(self.text)))
        if not select:
            self.anchor = self.caret

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def insert(self, text: str) -> None:
        """Replace the selection. Line ends become spaces; a text that won't fit is refused."""
        start, end = self.selection
        if len(self.text) - (end - start) + len(text) > LONGEST_TEXT:
            return
        spaced = re.sub(r"\r\n|\s", " ", text.rstrip("\r\n"))
        line = "".join(filter(str.isprintable, spaced))
        self.text = self.text[:start] + line + self.text[end:]
        self.move(start + len(line))

    def press(self, key: Key) -> None:
        """Obey an editing key. Characters arrive through `insert` instead."""
        start, end = self.selection
        backwards = key.name in ("ArrowLeft", "Backspace")
        match key.name:
            case "ArrowLeft" | "ArrowRight" if start < end and not key.shift:
                self.move(start if backwards else end)
            case "ArrowLeft" | "ArrowRight":
                self.move(self._neighbour(backwards, by_word=key.control), select=key.shift)
            case "Home" | "ArrowUp":
                self.move(0, select=key.shift)
            case "End" | "ArrowDown":
                self.move(len(self.text), select=key.shift)
            case "Backspace" | "Delete":
                if start == end:
                    self.move(self._neighbour(backwards, by_word=key.control), select=True)
                self.insert("")
            case "Insert" if key.shift:
                self._shortcut("v")
            case letter if key.control:
                self._shortcut(letter.lower())

    def _shortcut(self, letter: str) -> None:
        start, end = self.selection
        if letter == "a":
            self.select_all()
        elif letter == "v" and (pasted := clipboard.paste()):
            self.insert(pasted)
        elif letter in ("c", "x") and start < end:
            copied = clipboard.copy(self.text[start:end])
            if copied and letter == "x":
                self.insert("")

    def _neighbour(self, backwards: bool, *, by_word: bool) -> int:
        """Where the caret would be one character, or one word, away."""
        ahead = self.text[: self.caret][::-1] if backwards else self.text[self.caret :]
        step = re.match(r"\s*\S*" if by_word else "(?s).", ahead)
        distance = step.end() if step else 0
        return self.caret - distance if backwards else self.caret + distance
