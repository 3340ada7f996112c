"""Measures and wraps text, just as a pen of the same scale will draw it."""

from dataclasses import dataclass
from functools import lru_cache

from qubic.game.paint.assets import Assets
from qubic.game.ui.style import LINE_HEIGHT


@dataclass(frozen=True)
class Ruler:
    """Lengths are in layout units, each of which is `scale` pixels."""

    assets: Assets
    scale: float

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def width_of(self, text: str, size: float, bold: bool = False) -> float:
        """Of its longest line, unwrapped."""
        return _widest(self.assets, text, "\n", self.pixels(size), bold) / self.scale

    def longest_word(self, text: str, size: float, bold: bool = False) -> float:
        spaced = text.replace("\n", " ")
        return _widest(self.assets, spaced, " ", self.pixels(size), bold) / self.scale

    def wrap(self, text: str, width: float, size: float, bold: bool = False) -> tuple[str, ...]:
        """Lines break at spaces, or within a word that is wider than a whole line."""
        return _wrap(self.assets, text, self.pixels(size), bold, round(width * self.scale))

    def elide(self, text: str, width: float, size: float, bold: bool = False) -> str:
        """One line, with as much taken from its middle as it needs to fit."""
        line, kept = text, len(text)
        while kept and self.width_of(line, size, bold) > width + 1:
            kept -= 1
            line = f"{text[: (kept + 1) // 2].rstrip()}…{text[len(text) - kept // 2 :].lstrip()}"
        return line

    def height_of(self, text: str, width: float, size: float, bold: bool = False) -> float:
        return len(self.wrap(text, width, size, bold)) * size * LINE_HEIGHT


def oversampling(pixels: int) -> int:
    """SDL_ttf puts each letter on a whole pixel, so small text is set larger and scaled down."""
    return 3 if pixels < 20 else 1


def _length(assets: Assets, line: str, pixels: int, bold: bool) -> int:
    times = oversampling(pixels)
    return -(-assets.font(pixels * times, bold).size(line)[0] // times)


@lru_cache(maxsize=2048)
def _widest(assets: Assets, text: str, separator: str, pixels: int, bold: bool) -> int:
    return max(_length(assets, part, pixels, bold) for part in text.split(separator))


@lru_cache(maxsize=1024)
def _wrap(assets: Assets, text: str, pixels: int, bold: bool, room: int) -> tuple[str, ...]:
    def fits(line: str) -> bool:
        return _length(assets, line, pixels, bold) <= room

    lines: list[str] = []
    for paragraph in text.split("\n") if text else ():
        if fits(paragraph):
            lines.append(paragraph)
            continue
        line = ""
        for word in paragraph.split(" "):
            if line and fits(f"{line} {word}"):
                line = f"{line} {word}"
                continue
            lines += [line] if line else []
            line = word
            if not fits(word):
                line = ""
                for letter in word:
                    if line and not fits(line + letter):
                        lines.append(line)
                        line = ""
                    line += letter
        lines.append(line)
    return tuple(lines)
