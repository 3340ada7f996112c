"""Following a book's proof through a game, past the book's last entry."""

from functools import cached_property

from qubic.engine.budget import Budget
from qubic.engine.rules.board import Symmetry
from qubic.engine.rules.position import Position
from qubic.engine.rules.threats import forced_move
from qubic.engine.solve.books.book import Book
from qubic.engine.solve.books.live import LiveSearch, live_search
from qubic.engine.solve.books.twins import image, ways_to_canonical
from qubic.engine.solve.proof import UNKNOWN, Proof, Value


class BookFollower:
    """Proves the starter's win, in any game whose starter has kept to the proof.

    Where the book ends, the live search proves the win from an empty table, and the table then
    holds the rest of that proof. After an Undo or from a link, the game's own moves lead back to
    that *anchor*, which is proved again. No clock is involved, so every device finds the win.
    A set-up is within the proof only if the book holds it.
    """

    def __init__(self, book: Book) -> None:
        self.book = book
        self._anchor: tuple[Position, Symmetry] | None = None
        self._won: set[tuple[int, int]] = set()
        """The stones after each winning move found since the anchor."""

    @cached_property
    def _search(self) -> LiveSearch:
        return live_search(self.book.board)

    def reaches(self, position: Position) -> bool:
        """Whether the starter kept to the book for as long as it lasted."""
        return bool(self._where_the_book_ends(_starters_last_turn(position)))

    def prove(self, position: Position, budget: Budget, overrun: bool) -> Proof:
        """The starter's win, with either side to move, if the proof shows it.

        With `overrun`, each search gets the book's nodes, whatever the budget has left.
        """
        turn = _starters_last_turn(position)
        win = self._win(turn, budget, overrun)
        if turn is position or not win.known:
            return win
        if position.moves[-1] not in (win.line[0], forced_move(turn)):
            return UNKNOWN
        return Proof(Value.LOSS, win.plies and win.plies - 1)

    def _win(self, position: Position, budget: Budget, overrun: bool) -> Proof:
        ends = self._where_the_book_ends(position)
        if self._anchor and self._anchor[0] in ends:
            return self._follow(position, budget, overrun)
        for end in reversed(ends):
            self._anchor, self._won = None, set()
            self._search.clear()
            way = ways_to_canonical(end)[0]
            if (win := self._search_win(end, way, budget, self.book.nodes, overrun)).known:
                self._anchor = end, way
                return win if end is position else self._follow(position, budget, overrun)
        return UNKNOWN

    def _where_the_book_ends(self, game: Position) -> list[Position]:
        """The positions after the book's last move, through any blocks. One of them is a leaf."""
        ends: list[Position] = []
        start = game.rewind(0)
        covered = not start.is_set_up or self.book.look_up(start).known
        for count in range(start.piece_count % 2, len(game.moves) + 1, 2):
            position = game.rewind(count)
            played = game.moves[count] if position is not game else None
            if moves := self.book.moves_in(position):
                ends, covered = [], played in moves
            elif covered:
                ends.append(position)
                covered = played is not None and played == forced_move(position)
        return ends

    def _follow(self, position: Position, budget: Budget, overrun: bool) -> Proof:
        """Where the starter's last move is known to win, the search goes on until it sees how."""
        assert self._anchor is not None
        count = len(position.moves) - 2
        while count > 0 and position.moves[count] == forced_move(position.rewind(count)):
            count -= 2  # A forced block keeps a win.
        sure = position.rewind(count + 1).stones in self._won
        nodes = None if sure else self.book.nodes
        return self._search_win(position, self._anchor[1], budget, nodes, overrun)

    def _search_win(
        self, position: Position, way: Symmetry, budget: Budget, nodes: int | None, overrun: bool
    ) -> Proof:
        win = UNKNOWN
        with budget.overrun(nodes) if overrun else budget.part(nodes=nodes):
            win = self._search.win(image(position, way), budget)
        if not win.known:
            return UNKNOWN
        line = tuple(map(way.index, win.line))
        self._won.add(position.play(line[0]).stones)
        return Proof(Value.WIN, win.plies, win.shortest, line)


def _starters_last_turn(position: Position) -> Position:
    """Or the start, if the starter has had no turn since a set-up. No book ends there."""
    return position.rewind(len(position.moves) - position.piece_count % 2)
