"""The value of every position of a game. docs/maintainers/engine.md gives the method."""

from collections.abc import Iterator
from dataclasses import replace

from qubic.engine.coach.allowance import Allowance
from qubic.engine.coach.review_verdicts import Standing, is_worse
from qubic.engine.play.search import Search
from qubic.engine.rules.position import Position
from qubic.engine.rules.threats import forced_move
from qubic.engine.solve.oracle import Oracle
from qubic.engine.solve.proof import Proof, Value

# These three are in moves' allowances.
_GLANCE = 0.04
_LONG_LOOK = 4
_LINE_STEP = 0.1

_LONGEST_LINE = 15


class Reviewer:
    """Fills in `standings`, in which index n is the position after n moves."""

    def __init__(self, game: Position, oracle: Oracle, allowance: Allowance) -> None:
        self._moves = game.moves
        self._positions = game.history()
        self.standings = [Standing()] * len(self._positions)
        self._budget, self._allowance = allowance.budget, allowance
        self._oracle = oracle
        self._forced: dict[int, bool] = {}
        self._explained: set[int] = set()

    def look_up(self) -> None:
        for index, position in reversed(list(enumerate(self._positions))):
            proof = self._oracle.look_up(position)
            self._learn(index, proof.value, proof.line)

    def look_back(self, index: int, moves: float) -> None:
        """Go back through one side's turns, from `index` to the latest that is not proved lost."""
        for turn in range(index, -1, -2):
            standing = self.standings[turn]
            if standing.value is not Value.LOSS and not standing.line:
                self._prove(turn, moves)
            if self.standings[turn].value is not Value.LOSS:
                return

    def glance(self) -> None:
        search = Search()
        with self._budget.part():
            for index in self._unknown():
                if not self._prove(index, _GLANCE):
                    self._estimate(index, search)

    def deepen(self) -> None:
        with self._budget.part():
            for index in self._unknown():
                self._prove(index, 1)
            self._follow_the_book()
            self._explain_mistakes()
            for index in self._unknown():
                if not self._prove(index, _LONG_LOOK):
                    break
            self._explain_mistakes()

    def _unknown(self) -> Iterator[int]:
        """Latest first, since a later position leaves in the tables what an earlier one needs."""
        for index in reversed(range(len(self.standings))):
            if self.standings[index].value is Value.UNKNOWN:
                self._budget.charge(0)
                yield index

    def _prove(self, index: int, moves: float) -> bool:
        with self._allowance(moves):
            proof = self._oracle.value(self._positions[index], self._budget)
            self._learn(index, proof.value, proof.line)
        return self.standings[index].value is not Value.UNKNOWN

    def _estimate(self, index: int, search: Search) -> None:
        with self._allowance(_GLANCE):
            found = search.best(self._positions[index], self._budget, deepest=2).worth
            if isinstance(found, Proof):
                self._learn(index, found.value, found.line)
            else:
                self.standings[index] = Standing(estimate=found)

    def _learn(self, index: int, value: Value, line: tuple[int, ...] = ()) -> None:
        """Record a proof, and all that follows from it along the game."""
        news = [(index, value, line)]
        while news and value is not Value.UNKNOWN:
            index, value, line = news.pop()
            known = self.standings[index]
            if known.value is not Value.UNKNOWN and (known.line or not line):
                continue
            self.standings[index] = Standing(Proof(value, line=line))
            if index and (value is Value.LOSS or self._was_forced(index - 1)):
                news.append((index - 1, value.flipped, (self._moves[index - 1],)))
            if index < len(self._moves):
                kept = line[:1] == (self._moves[index],)
                if value is Value.LOSS or kept or self._was_forced(index):
                    news.append((index + 1, value.flipped, ()))

    def _was_forced(self, index: int) -> bool:
        """Whether the move played there won at once, was the only block, or the only move."""
        if index not in self._forced:
            position, cell = self._positions[index], self._moves[index]
            self._forced[index] = forced_move(position) == cell or position.legal_moves() == [cell]
        return self._forced[index]

    def _follow_the_book(self) -> None:
        """From the start, for as long as the starter kept to a book's proof."""
        for index, position in enumerate(self._positions):
            if self.standings[index].value is Value.UNKNOWN:
                self._budget.check()
                proof = self._oracle.insist(position, self._budget)
                if not proof.known:
                    return
                self._learn(index, proof.value, proof.line)

    def _explain_mistakes(self) -> None:
        """Find the win that each mistake missed, and the win that it allowed."""
        for index in reversed(range(len(self._moves))):
            before, after = self.standings[index : index + 2]
            if is_worse(after.value.flipped, before.value):
                if not before.line:
                    self._prove(index, _LONG_LOOK)
            elif before.value is not Value.UNKNOWN:
                continue
            for place in (index, index + 1):
                if self.standings[place].value is Value.WIN and place not in self._explained:
                    self._explained.add(place)
                    self._play_out(place)

    def _play_out(self, index: int) -> None:
        """Lengthen a win's line, to the end of the game if that is near."""
        position = self._positions[index]
        line: list[int] = []
        with self._allowance(1):
            while not position.is_over and len(line) < _LONGEST_LINE:
                cells: tuple[int, ...] = ()
                with self._allowance(_LINE_STEP):
                    cells = self._oracle.solve(position, self._budget).line
                if not cells:
                    break
                for cell in cells:
                    position = position.play(cell)
                line += cells
        standing = self.standings[index]
        if position.is_over or not standing.line:
            self.standings[index] = Standing(replace(standing.proof, line=tuple(line)))
