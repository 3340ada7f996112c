"""PGN-like text as tokens: tags, comments, round brackets and words."""

import re
from collections.abc import Iterator

from qubic.engine.notation.lines import Line, Lines
from qubic.engine.notation.moves import looks_like_move
from qubic.engine.notation.record import DRAWN, O_WINS, UNFINISHED, X_WINS
from qubic.engine.notation.text import LONGEST_TEXT

RESULTS = {UNFINISHED: UNFINISHED} | {
    written.replace("-", dash): result
    for written, result in ((X_WINS, X_WINS), (O_WINS, O_WINS), (DRAWN, DRAWN), ("½-½", DRAWN))
    for dash in "-\u2010\u2011\u2013\u2014\u2212"
}

_STRING = r'"(?:[^"\\]++|\\.){0,999}+"'
# A tag with a proper string, any other tag, a comment, the rest of a line, a bracket or a word.
# Only the first can fail after a start, and then it has read no further than the next string.
_TOKEN = re.compile(
    rf"\[ *+\w++ *+{_STRING} *+\]|\[[^\]]*+\]?|\{{[^}}]*+\}}?|[#%].*|[();]|[^\s,;\[{{()]++"
)
_ASIDE = re.compile(r"\{[^}]*+\}?|\([^)]*+\)?|\$[0-9]++")
_UP_TO_SEMICOLON = re.compile(r"(?:[^;{]++|\{[^}]*+\}?)*+")
_WHOLE_TAG = re.compile(rf"\[\w++ {_STRING}\]")
_LONGEST_COMMENT = 2000
"""In lines."""


def tokens(line: Line, lines: Lines, may_wait: bool) -> Iterator[tuple[int, str]]:
    """Each with its line's number. With `may_wait`, a comment may go on into further `lines`."""
    at = 0
    while match := _TOKEN.search(line.text, at):
        number, token, at = line.number, match[0], match.end()
        if token == ";" and not _separates(line.text, at):
            token, at = line.text[match.start() :], len(line.text)
        elif token[0] == "{" and token[-1] != "}" and may_wait and (count := _comment_lines(lines)):
            *within, line = (lines.take() for _ in range(count))
            at = line.text.index("}") + 1
            token = " ".join([token, *(each.text for each in within), line.text[:at]])
        yield number, token


def words_of(text: str) -> list[str]:
    """Those at the start of `text`, outside its comments and round brackets."""
    return re.findall(r"[^\s,;]+", _ASIDE.sub(" ", text[:LONGEST_TEXT]))


def _separates(text: str, at: int) -> bool:
    """People also put semicolons between moves, and then only moves follow, up to the next."""
    match = _UP_TO_SEMICOLON.match(text, at, at + LONGEST_TEXT)
    assert match
    words = words_of(match[0])
    return bool(words) and all(word in RESULTS or looks_like_move(word) for word in words)


def _comment_lines(lines: Lines) -> int:
    """How many lines ahead an open comment ends. 0 if it would swallow the next game's comment."""
    passed_tags = False
    for count in range(_LONGEST_COMMENT):
        text = lines.text(count)
        before, closes, _ = text.partition("}")
        if not text or (passed_tags and "{" in before):
            break
        if closes:
            return count + 1
        passed_tags = passed_tags or bool(_WHOLE_TAG.match(text))
    return 0
