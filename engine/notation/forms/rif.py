"""Renju.net's XML database: `<game black="1" white="2" bresult="1"><move>h8 h9</move></game>`.

Expat is fed an element at a time, so only the game at hand and the players' names are held.
"""

import re
from collections.abc import Iterator
from xml.parsers import expat

from qubic.engine.errors import NotationError, excerpt
from qubic.engine.notation.draft import Draft, Given
from qubic.engine.notation.lines import Lines, at_line
from qubic.engine.notation.players import clean_name
from qubic.engine.notation.record import DRAWN, O_WINS, X_WINS
from qubic.engine.notation.text import LONGEST_TEXT
from qubic.engine.notation.variations import DEEPEST
from qubic.engine.problems import Problem

_PIECE = re.compile(r"[^>]*+>|[^>]++")
_GAME = re.compile(r"<game[\s>]", re.IGNORECASE)
_BETWEEN_GAMES = re.compile(r"\s*+<(\?xml|/)", re.IGNORECASE)
_RESULTS = {"1": X_WINS, "0": O_WINS, "0.5": DRAWN}
_MOST_WITHOUT_A_GAME = 500_000
"""Elements. The database lists its cities, players and tournaments first."""


def read(lines: Lines, given: Given) -> Iterator[Draft]:
    """The games up to the end of the line on which the document closes."""
    document, piece = _Document(given), ""
    while lines.peek():
        number, text, _ = lines.take()
        for match in _PIECE.finditer(text):
            piece += match[0]
            if len(piece) > LONGEST_TEXT:
                kilobytes = LONGEST_TEXT // 1024
                raise at_line(number, NotationError(Problem.TEXT_TOO_LONG, kilobytes=kilobytes))
            if piece[-1] == ">":
                yield from document.feed(number, piece)
                piece = ""
        if piece:
            piece += "\n"
        elif document.is_closed and (given.at_once or not lines.text().startswith("<")):
            return
    yield from document.end(number, piece)


class _Document:
    """After a fault it starts afresh at the next `<game>`, so one bad game spoils no other."""

    def __init__(self, given: Given) -> None:
        self.is_closed = False
        self._given = given
        self._parser: expat.XMLParserType | None = None
        self._is_lost = False
        self._line = self._idle = 0
        self._path: list[str] = []
        self._names: dict[str, str] = {}
        self._rules: dict[str, str] = {}
        self._draft: Draft | None = None
        self._moves = ""
        self._finished: list[Draft] = []

    def feed(self, line: int, piece: str) -> Iterator[Draft]:
        """Take the text up to a `>`."""
        self._line, self._idle = line, self._idle + 1
        if self._idle > _MOST_WITHOUT_A_GAME:
            raise at_line(line, NotationError(Problem.NO_GAME))
        game = _GAME.search(piece)
        if game and self._draft:
            self._fail(NotationError(Problem.CUT_SHORT, form="XML"))
        if self._is_lost and game:
            self._is_lost, piece = False, piece[game.start() :]
        if not self._is_lost and (self._parser or not _BETWEEN_GAMES.match(piece)):
            self._parse(piece)
        elif self._is_lost and re.search("(?i)</database", piece):
            self.is_closed = True
        yield from self._finished
        self._finished = []

    def end(self, line: int, rest: str) -> Iterator[Draft]:
        self._line = line
        if not self._is_lost and (self._path or rest):
            self._fail(NotationError(Problem.CUT_SHORT, form="XML"))
        yield from self._finished

    def _parse(self, piece: str) -> None:
        if self._draft:
            self._draft.count_token(self._line, piece)
        if self._parser is None:
            self._parser, self.is_closed = self._new_parser(), False
        try:
            self._parser.Parse(piece.encode(errors="replace"))
        except expat.ExpatError:
            self._fail(NotationError(Problem.BROKEN_FORM, text=excerpt(piece.strip()), form="XML"))

    def _new_parser(self) -> "expat.XMLParserType":
        parser = expat.ParserCreate("utf-8")
        parser.StartElementHandler, parser.EndElementHandler = self._open, self._close
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = parser.SkippedEntityHandler = self._entity
        return parser

    def _fail(self, cause: NotationError) -> None:
        draft = self._draft or Draft("rif", self._line)
        draft.refuse(self._line, cause)
        self._finished.append(draft)
        self._parser, self._draft, self._path, self._is_lost = None, None, [], True

    def _entity(self, *_: object) -> None:
        raise at_line(self._line, NotationError(Problem.XML_ENTITIES))

    def _open(self, name: str, written: dict[str, str]) -> None:
        name, attributes = name.lower(), {key.lower(): value for key, value in written.items()}
        self._path.append(name)
        if len(self._path) > DEEPEST:
            raise at_line(self._line, NotationError(Problem.NESTED_TOO_DEEP, most=DEEPEST))
        own = attributes.get("id", "")
        if name == "player":
            parts = attributes.get("name", ""), attributes.get("surname", "")
            self._names[own] = clean_name(" ".join(parts))
        elif name == "rule" and attributes.get("category") == "1":
            self._rules[own] = attributes.get("name", "")
        elif name == "game" or (name == "move" and not self._draft):
            self._begin(attributes)

    def _begin(self, attributes: dict[str, str]) -> None:
        line = self._line
        self._draft = draft = Draft("rif", line)
        draft.set_five_in_a_row(line, 15, 15, self._given)
        draft.set_tag(line, "result", _RESULTS.get(attributes.get("bresult", ""), "*"))
        for tag, colour in (("xname", "black"), ("oname", "white")):
            draft.set_tag(line, tag, self._names.get(attributes.get(colour, ""), ""))
        # A database has thousands of games under one rule, so only the first is remarked on.
        if rule := self._rules.pop(attributes.get("rule", ""), ""):
            draft.warn(line, NotationError(Problem.OTHER_RULES, text=excerpt(rule)))
        self._moves = ""

    def _text(self, text: str) -> None:
        if self._path[-1] == "move":
            self._moves += text
        elif self._path[-1] == "game" and self._draft and text.strip():
            broken = NotationError(Problem.BROKEN_FORM, text=excerpt(text.strip()), form="XML")
            self._draft.refuse(self._line, broken)

    def _close(self, name: str) -> None:
        name, draft = self._path.pop(), self._draft
        if draft and name == "move":
            for move in self._moves.split():
                draft.add_word(self._line, move)
            self._moves = ""
        if draft and name in ("game", "move") and "game" not in self._path:
            self._finished.append(draft)
            self._draft, self._idle = None, 0
        if not self._path:
            self._parser, self.is_closed = None, True
