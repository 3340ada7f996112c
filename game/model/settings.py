"""What the player chose in the menu."""

from dataclasses import dataclass, replace
from enum import StrEnum
from math import isfinite

from qubic.engine.notation.moves import parse_board
from qubic.engine.notation.players import HUMAN, clean_name, named_player, parse_player
from qubic.engine.rules.board import NAMED_BOARDS, Board
from qubic.engine.rules.position import Position, Side
from qubic.game.model.game import Game
from qubic.game.model.store import Record, Store, field

_FIRST_CUSTOM_BOARD = Board(5, 5, 5)
_VIEWS_KEPT = 8
_FIRST_KEY, _LATER_KEY = KEYS = "settings", "choices"
_LATER_FIELDS = ("views", "name", "daily_board")
"""A tab of the first release would drop these from its record, so they have one of their own."""
_PLAYER_FIELDS = ("level", "watched_x", "watched_o")
"""It can't read a rung without a name either, so its record has a named one in that one's place."""

View = tuple[bool, float, float, float]
"""How a cube is seen: whether flat, and its turn, tilt and spread."""


class Mode(StrEnum):
    COMPUTER = "computer"
    FRIEND = "friend"
    WATCH = "watch"


@dataclass(frozen=True)
class Settings:
    """The defaults give a first game: 4×4×4 against easy, with the player starting."""

    board: Board = NAMED_BOARDS["qubic"]
    custom: Board = _FIRST_CUSTOM_BOARD
    mode: Mode = Mode.COMPUTER
    side: Side = Side.X
    """The player's side against the computer."""
    first: Side = Side.X
    level: str = "easy"
    watched: tuple[str, str] = ("medium", "hard")
    sound: bool = True
    threats: bool = False
    tutorial_offered: bool = False
    proofs: bool = True
    """Whether master says that it has proved a win."""
    views: tuple[tuple[str, View], ...] = ()
    """Those that the player chose, by the board's name, the latest last."""
    name: str = ""
    """What the player is called in games with a friend."""
    daily_board: str = "qubic"

    def view_of(self, board: Board) -> View | None:
        return dict(self.views).get(board.name)

    def views_with(self, board: Board, view: View | None) -> tuple[tuple[str, View], ...]:
        others = tuple(each for each in self.views if each[0] != board.name)
        return (*others, (board.name, view))[-_VIEWS_KEPT:] if view else others

    def new_game(self) -> Game:
        players = {
            Mode.COMPUTER: (HUMAN, self.level) if self.side is Side.X else (self.level, HUMAN),
            Mode.FRIEND: (HUMAN, HUMAN),
            Mode.WATCH: self.watched,
        }[self.mode]
        return Game.of(Position(self.board, self.first), players)

    def to_record(self) -> Record:
        return {
            "board": self.board.name,
            "custom": self.custom.name,
            "mode": self.mode.value,
            "side": self.side.name,
            "first": self.first.name,
            "level": self.level,
            "watched_x": self.watched[Side.X],
            "watched_o": self.watched[Side.O],
            "sound": self.sound,
            "threats": self.threats,
            "tutorial_offered": self.tutorial_offered,
            "proofs": self.proofs,
            "views": {name: list(view) for name, view in self.views},
            "name": self.name,
            "daily_board": self.daily_board,
        }

    @classmethod
    def from_record(cls, stored: Record) -> "Settings":
        """The settings in a record; what it lacks takes its default."""
        record = cls().to_record() | stored

        def text(key: str) -> str:
            return field(record, key, str)

        return cls(
            board=parse_board(text("board")),
            custom=parse_board(text("custom")),
            mode=Mode(text("mode")),
            side=Side[text("side")],
            first=Side[text("first")],
            level=parse_player(text("level")),
            watched=(parse_player(text("watched_x")), parse_player(text("watched_o"))),
            sound=field(record, "sound", bool),
            threats=field(record, "threats", bool),
            tutorial_offered=field(record, "tutorial_offered", bool),
            proofs=field(record, "proofs", bool),
            views=tuple(
                (name, _view(*view)) for name, view in field(record, "views", dict).items()
            ),
            name=clean_name(text("name")),
            daily_board=text("daily_board"),
        )


def load_settings(store: Store) -> Settings:
    first, later = (store.read(key, Settings.from_record) or Settings() for key in KEYS)
    pairs = zip((first.level, *first.watched), (later.level, *later.watched), strict=True)
    level, x, o = (exact if named_player(exact) == named else named for named, exact in pairs)
    views = later.views or first.views
    first = replace(first, name=later.name, daily_board=later.daily_board)
    return replace(first, level=level, watched=(x, o), views=views)


def save_settings(store: Store, settings: Settings) -> None:
    record = settings.to_record()
    later = {name: record.pop(name) for name in _LATER_FIELDS}
    for name in _PLAYER_FIELDS:
        later[name], record[name] = record[name], named_player(record[name])
    store.write(_LATER_KEY, later, quietly=not store.write(_FIRST_KEY, record))


def _view(flat: bool, turn: float, tilt: float, spread: float) -> View:
    if not all(map(isfinite, (turn, tilt, spread))):
        raise ValueError
    return bool(flat), turn, tilt, spread
