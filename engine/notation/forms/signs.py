"""How each form begins."""

import re
from importlib import import_module

from qubic.engine.notation.draft import Given
from qubic.engine.notation.lines import Lines
from qubic.engine.notation.moves import looks_like_move
from qubic.engine.notation.text import LONGEST_TEXT

_LINK_KEY = re.compile(
    r"(?:^|[#?&\s(<]|&amp;|%23|%26)(?:board|moves|setup|pos|page|lab)(?:=|%3D|%253D)", re.IGNORECASE
)
GOMOCALC = re.compile(r"gomocalc\.com/[^\s#]{0,99}#/", re.IGNORECASE)
PSQ = re.compile(r"piskvorky\s*[0-9]", re.IGNORECASE)

_FLAGS = re.IGNORECASE | re.ASCII
_STARTS = {
    "pgn": re.compile(r"\[\s*+[a-z]\w*+\s*+[\"“„'\u2018«]|[;%]", _FLAGS),
    "sgf": re.compile(r"\(\s*+(;\s*+([a-z]++\s*+\[|[;()]|$)|$)", _FLAGS),
    "psq": PSQ,
    "rif": re.compile(r"<(\?xml|!doctype|!--|(database|games?|move)\b)", _FLAGS),
    "connectx": re.compile(r"[\[( ]*+[012](\.0?)?([\[\], ]++[012](\.0?)?){19,}+[\]), ]*+$"),
    "lists": re.compile(r"\{\s*+[\"'][^\"']*+[\"']\s*+:|\[\s*+([\[{]|$|[0-9\"'][^\]]*+\]?,?$)"),
    "uci": re.compile(
        r"([xob]\s*+,\s*+){9}(positive|negative|([xob]\s*+,\s*+){10}[xob]\b)", _FLAGS
    ),
    "setup": re.compile(r"(setup\s*+[:=]?\s*+)?[xo]\s*+[:=]\s*+([0-9]?[a-z][0-9]|[;/-])", _FLAGS),
    "run": re.compile(r"[a-z][0-9]{1,2}+(_?[a-z][0-9]{1,2}+)++[_.]?$", _FLAGS),
}
"""In the order in which they are tried."""
_MARKS = r"[xo.\-_+|·×\u2190-\u2bff\U0001f300-\U0001faff]"
_LIKE_A_DIAGRAM = re.compile(
    rf"[0-9 ]*+({_MARKS}[\s\ufe0e\ufe0f/]*+){{2}}|\|"  # a row
    r"|[01a]\W*+[12b]\W*+[23c]"  # the columns' names
    r"|.{0,40}[xo] to (move|play)|connect|score|qubic|gomoku|tic|[0-9]++x[0-9]",  # a caption
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\W_]+")
_LETTERS = re.compile(r"[^\W\d_xXoO]")
_OPENERS = "[{(<;%"
_MOST_TITLE_LINES = 5
_UNDERLINE = re.compile(r"[-=_*~]{3,}")
_SGF_NODE = re.compile(r";?\s*+[a-z]++\[", _FLAGS)
_ROW_OF_SEVEN = re.compile(r"([012][\s,]*+){7}")
CHAT = re.compile(r"\[[0-9/., -]{0,12}[0-9]:[0-9]{2}[^\]]{0,20}\]\s*+\S")
_PAIR = r"1?[0-9] ?, ?1?[0-9]"
PAIR = re.compile(rf"[(\[]?{_PAIR}[)\]]?,?")
_PAIRS = re.compile(rf"\[?(\({_PAIR}\)[,;\s]*+)++\]?|(\[{_PAIR}\][,;\s]*+){{2,}}+")


def form_at(lines: Lines, given: Given, skipping: int = 0) -> str:
    """The module for the text ahead. Whatever has no sign is taken for moves, which is "pgn"."""
    text = lines.text(skipping)[:LONGEST_TEXT]
    if text == "{" and given.may_peek and lines.text(skipping + 1).startswith(('"', "'")):
        return "lists"
    if _are_pairs(lines, given, skipping):
        return "lookalikes"
    if not given.at_once and is_grid(lines, skipping):
        return "connectx"
    if form := next((form for form, start in _STARTS.items() if start.match(text)), None):
        if form == "sgf" and given.at_once and not _SGF_NODE.search(text):
            return form if given.may_peek and _SGF_NODE.match(lines.text(skipping + 1)) else "pgn"
        is_one_list = text.count("[") == text.count("]") <= 1
        return "lists" if form == "connectx" and not is_one_list else form
    if is_link(re.split(r"\{|\s[;#%]\s", text, maxsplit=1)[0]):
        return "links"
    if CHAT.match(text):
        return "lookalikes"
    if _LIKE_A_DIAGRAM.match(text):
        found: str | None = import_module(f"{__package__}.diagram").form_at(lines, given, skipping)
        return found or "pgn"
    return "pgn"


def _are_pairs(lines: Lines, given: Given, skipping: int) -> bool:
    """`(7,7) (8,8)`, or a pair on each line unless they are columns of the stated board."""
    text = lines.text(skipping)[:LONGEST_TEXT]
    if _PAIRS.fullmatch(text):
        return True
    if given.at_once or given.carried or not PAIR.fullmatch(text):
        return False
    columns = range(1, given.board.width + 1 if given.board and given.board.gravity else 0)
    are_columns = all(int(number) in columns for number in re.findall("[0-9]+", text))
    return not are_columns and bool(PAIR.fullmatch(lines.text(skipping + 1)))


def is_grid(lines: Lines, skipping: int = 0) -> bool:
    """Whether a ConnectX board is ahead, with a line for each of its six rows."""
    rows = range(skipping, skipping + 6)
    return "0" in lines.text(skipping) and all(
        _ROW_OF_SEVEN.fullmatch(lines.text(at)) for at in rows
    )


def title_lines(lines: Lines, given: Given) -> int:
    """How many lines of prose are ahead, with their underlines."""
    count = 0
    while count < _MOST_TITLE_LINES and is_prose(lines.text(count)):
        if form_at(lines, given, count) != "pgn":
            break
        count += 1
        under = lines.text(count)
        if _UNDERLINE.fullmatch(under):
            may_be_row = under[0] in "-_" and len(under) == len(lines.text(count + 1))
            count += not may_be_row
    return count


def is_link(text: str) -> bool:
    """Whether it has one, anywhere."""
    return bool(_LINK_KEY.search(text) or GOMOCALC.search(text))


def is_comment(text: str) -> bool:
    return text[0] == "#" and not (re.match(r"#\w++(=|%3D)", text) and is_link(text))


def is_prose(text: str) -> bool:
    """Whether a line is words, with nothing in it that might be moves."""
    if not text or text[0] in _OPENERS or len(text) > LONGEST_TEXT:
        return False
    return len(_LETTERS.findall(text)) > 1 and not may_hold_moves(text)


def may_hold_moves(text: str) -> bool:
    """A lone number, a date or a score is prose; a cell, a run or numbers in a row are not."""
    text = re.sub(r"(?<![0-9])[0-9]++([./:-][0-9]++)++", " ", text)
    words = _WORD.findall(text)
    numbers = "".join("n" if word.isdigit() and len(word) < 2 else "-" for word in words)
    return (
        "nn" in numbers
        or all(len(word) == 1 for word in words)
        or any(len(word) > 1 + word.isdigit() and _is_moves(word) for word in words)
    )


def cells_of_run(word: str) -> list[str]:
    """The cells of `h8i9j10`. None, for any other word."""
    return re.findall("[a-zA-Z][0-9]+", word) if _STARTS["run"].match(word) else []


def _is_moves(word: str) -> bool:
    return looks_like_move(word) or bool(cells_of_run(word))
