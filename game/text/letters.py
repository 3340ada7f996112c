"""The characters that the game's font is cut down to."""

_SYMBOLS = "×−–—…\u2018’“”·•←↑→↓≤≥≠≈∞αβ±²³✓"
_RANGES = (
    (0x20, 0x7E),
    (0xA0, 0xFF),
    # For names: more Latin letters with accents, Greek and Cyrillic.
    (0x100, 0x17F),
    (0x1A0, 0x1A1),
    (0x1AF, 0x1B0),
    (0x218, 0x21B),
    (0x386, 0x3CE),
    (0x400, 0x45F),
    (0x490, 0x491),
    (0x1EA0, 0x1EF9),
)
LETTERS = frozenset(_SYMBOLS).union(*(map(chr, range(low, high + 1)) for low, high in _RANGES))


def drawable(name: str) -> str:
    """`name` without signs that the font lacks, such as emoji; "" if it lacks a letter."""
    if any(each.isalpha() and each not in LETTERS for each in name):
        return ""
    return " ".join("".join(each for each in name if each in LETTERS).split())
