"""The rules of one board, with a picture of each kind of line."""

from functools import cache

from qubic.engine.notation.link import read_keys, write_keys
from qubic.engine.notation.moves import parse_board, parse_position
from qubic.engine.rules.board import Board
from qubic.engine.rules.position import Position
from qubic.game.context import Context
from qubic.game.screen import Display, Screen
from qubic.game.screens.parts.board_area import BoardArea, takes_two_taps
from qubic.game.screens.parts.board_page import BoardPage, Panel
from qubic.game.screens.parts.page import Page
from qubic.game.text import rules
from qubic.game.ui.layout import Column, Grow, Node, Pad, evenly
from qubic.game.ui.paging import Paged
from qubic.game.ui.ruler import Ruler
from qubic.game.ui.style import BODY, GAP, LEAD, NOTE, ROOM, TIGHT
from qubic.game.ui.widgets import Picture, Text, card

_EXAMPLES = {
    # By whether the board is a cube, and whether it has gravity.
    (True, False): (
        "qubic",
        {
            "layer": "2a2 4a4 2b2 3d1 2c2 1c1 2d2",
            "upright": "1b2 4d4 2b2 3d1 3b2 1d3 4b2",
            "through": "1a1 4a4 2b2 3d1 3c3 1d2 4d4",
        },
    ),
    (True, True): (
        "score4",
        {
            "layer": "a1 a4 b1 d4 c1 a4 d1",
            "upright": "b1 a4 b1 d4 b1 d2 b1",
            "through": "a1 b1 b1 c1 d4 c1 c1 d1 d1 d1 d1",
        },
    ),
    (False, True): (
        "connect4",
        {"row": "2 2 3 3 4 7 5", "column": "4 3 4 5 4 5 4", "diagonal": "2 3 3 4 4 5 4 5 5 7 5"},
    ),
}


@cache
def _examples(board: Board) -> dict[str, Position]:
    if board.is_cube or board.gravity:
        name, games = _EXAMPLES[board.is_cube, board.gravity]
        return {kind: parse_position(parse_board(name), moves) for kind, moves in games.items()}
    # On a small board of the same kind, the loser plays the first free cells that lie off the line.
    k = min(board.k, 5)
    small = Board(k, k) if k < 5 else Board(9, 9, k=5)
    middle, edge = small.width // 2, (small.width - k) // 2
    steps = range(edge, edge + k)
    lines = {
        "row": [small.index(step, middle) for step in steps],
        "column": [small.index(middle, step) for step in steps],
        "diagonal": [small.index(step, step) for step in steps],
    }
    return {kind: _won_along(small, line) for kind, line in lines.items()}


def _won_along(board: Board, line: list[int]) -> Position:
    others = (cell for cell in range(1, board.size, 2) if cell not in line)
    position = Position(board).play(line[0])
    for cell in line[1:]:
        position = position.play(next(others)).play(cell)
    return position


def open_page(context: Context, fragment: str) -> Screen:
    keys = read_keys(fragment, frozenset({"board"}))
    board = parse_board(keys["board"]) if "board" in keys else context.settings.board
    return RulesScreen(context, board)


class RulesScreen(Page):
    def __init__(self, context: Context, board: Board) -> None:
        super().__init__(context)
        self._board = board

    def link(self) -> str:
        return write_keys({"page": "rules", "board": self._board.name})

    def display(self) -> Display:
        board, size = self._board, LEAD if self.wide else BODY
        if self.context.touch:
            advice = [rules.by_touch(board, self._two_taps)]
        else:
            advice = [rules.by_mouse(board), rules.by_keys(board)]
        examples = _examples(board).items()
        figures = [Grow(_figure(kind, position, self.upright)) for kind, position in examples]
        body = Paged(
            self.pager("rules"),
            Text(rules.aim(board), size, id="rules"),
            *(figures if self.upright else [Grow(evenly(figures))]),
            *(
                Text(each, BODY if self.wide else NOTE, "muted", id=f"controls:{n}")
                for n, each in enumerate(advice)
            ),
            gap=ROOM if self.wide else GAP,
        )
        return self.page(rules.title(board), Pad(body, GAP, TIGHT))

    @property
    def _two_taps(self) -> bool:
        """Whether a move takes two, going by the size of the cells that a game would have here."""
        context = self.context
        game = BoardPage(context)
        game.area = BoardArea(context, Position(self._board), lambda cell: None)
        game.beside("", game.area, Panel(Node(), Node())).place(
            Ruler(context.assets, 1), context.viewport.area
        )
        return takes_two_taps(self._board, game.area.cell_pixels)


def _figure(kind: str, position: Position, beside: bool) -> Node:
    caption = Text(rules.EXAMPLES[kind], BODY, bold=True, align="left" if beside else "centre")
    picture = Grow(Picture(position, rules.example(kind), kind))
    return card(
        evenly([picture, caption], ROOM) if beside else Column(picture, caption),
        GAP,
        TIGHT if beside else GAP,
    )
