"""A match's games and its score as rows, which `qubic match` prints and `qubic.match` returns."""

from qubic.engine.agents.match import Fixture, Tally, winner_at
from qubic.engine.notation.moves import write_moves
from qubic.engine.notation.record import DRAWN, O_WINS, X_WINS
from qubic.engine.rules.board import Board
from qubic.tools.arena.matches import Ending
from qubic.tools.rows import Row


class Scorecard:
    def __init__(self, board: Board, a: str, b: str) -> None:
        self._names = {"a": a, "b": b, "board": board.name}
        self.tally, self.forfeits = Tally(), {"a": 0, "b": 0}

    def add(self, fixture: Fixture, ending: Ending) -> Row:
        """Count a game, and give its row."""
        end, forfeit = ending
        self.tally = self.tally.after(fixture, end)
        x, o = (self._names[key] for key in ("ba" if fixture.a_side else "ab"))
        winner = winner_at(end)
        result = DRAWN if winner is None else (X_WINS, O_WINS)[winner]
        game = {"game": fixture.number, "x": x, "o": o, "result": result, "moves": write_moves(end)}
        if forfeit:
            self.forfeits["a" if end.to_move is fixture.a_side else "b"] += 1
            game["forfeit"] = forfeit
        return game

    def summary(self) -> Row:
        """From A's side."""
        tally = self.tally
        score = {"score": tally.score, "interval": list(tally.interval), "forfeits": self.forfeits}
        return self._names | {"games": tally.games} | vars(tally) | score
