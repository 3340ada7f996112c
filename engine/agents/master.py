"""The engine at full strength: the oracle's proofs where it has one, and the search elsewhere."""

from dataclasses import replace

from qubic.engine.agents.agent import Decision
from qubic.engine.agents.defence import CubeDefence
from qubic.engine.agents.keeper import Keeper
from qubic.engine.budget import Budget
from qubic.engine.play.five import FiveSearch, suits_five
from qubic.engine.play.pegs import PegSearch, suits_pegs
from qubic.engine.play.search import Choice, Search
from qubic.engine.rules.position import Position
from qubic.engine.rules.symmetry import alike_moves, symmetries_of
from qubic.engine.rules.threats import playable_threats
from qubic.engine.solve.oracle import Oracle, can_prove_wins, is_small_cube
from qubic.engine.solve.proof import UNKNOWN, Proof, Source, Value

_VARIETY = 8
# With this few empty cells, the search itself soon reaches the end of the game.
_SEARCHED_OUT = 9
_SEARCHING_SHARE = 0.3
_DRAWING_SHARE = 0.4
# Stands in for a clock when the budget limits neither time nor nodes.
_NODES_WITHOUT_LIMIT = 150_000


class Master:
    """A strategy that keeps its tables between moves, for one board at a time."""

    def __init__(self, oracle: Oracle) -> None:
        self._oracle = oracle
        self._search = Search()
        self._keeper = Keeper(self._search)
        self._pegs = PegSearch()
        self._five: FiveSearch | None = None
        self._won: Position | None = None  # after its last move, if that was proved to win

    def __call__(self, position: Position, budget: Budget) -> Decision:
        limits = budget.limits
        unlimited = limits.seconds is None and limits.nodes is None
        with budget.part(nodes=_NODES_WITHOUT_LIMIT if unlimited else None):
            decision = self._urgent(position, budget) or self._think(position, budget)
        self._won = position.play(decision.move) if decision.proved_win else None
        budget.nodes = max(1, budget.nodes)
        return replace(decision, depth=max(1, decision.depth))

    def _urgent(self, position: Position, budget: Budget) -> Decision | None:
        """A win in one, or else a block."""
        wins = playable_threats(position, position.to_move)
        if not (urgent := wins or playable_threats(position, position.to_move.other)):
            return None
        move = budget.random.choice(urgent)
        # A block is the only move that doesn't lose at once, so it keeps a proved win.
        won = wins or position.rewind(len(position.moves) - 1) == self._won
        return Decision(move, proof=Proof(Value.WIN, line=(move,)) if won else UNKNOWN)

    def _think(self, position: Position, budget: Budget) -> Decision:
        if (table := self._oracle.table(position.board)) and not budget.limits.depth:
            if (win := self._oracle.sure_win(position, budget)).known:
                return Decision(_winning_move(position, win, budget), proof=win)
            return self._keeper.decide(position, table, budget)
        if position.empty_count <= _SEARCHED_OUT:
            # Unlike the oracle, the search varies its choice among equally good moves.
            choice = self._search.best(position, budget, variety=_VARIETY)
            if isinstance(choice.worth, Proof):
                return Decision(choice.move, choice.depth, choice.worth)
            proof = UNKNOWN
            if choice.depth < position.empty_count:
                proof = self._oracle.advise(position, budget)
            move = proof.line[0] if proof.value in (Value.WIN, Value.DRAW) else choice.move
            return Decision(move, choice.depth, proof)
        proof = self._oracle.advise(position, budget)
        if proof.value is Value.WIN:
            return Decision(_winning_move(position, proof, budget), proof=proof)
        if proof.value is Value.DRAW:
            return self._hold_the_draw(position, proof, budget)
        if proof.shortest and proof.line:
            return Decision(proof.line[0], proof=proof)  # the longest defence
        if not (can_prove_wins(position) and is_small_cube(position.board)):
            choice = self._searched(position, budget)
            return Decision(choice.move, choice.depth, proof)
        with budget.part(_SEARCHING_SHARE):
            choice = self._searched(position, budget)
        defence = CubeDefence(self._search, self._oracle.solvers(position.board))
        return Decision(defence.move(position, choice.move, budget), choice.depth, proof)

    def _hold_the_draw(self, position: Position, draw: Proof, budget: Budget) -> Decision:
        """Of the moves that draw, the search's favourite gives the opponent most to get wrong."""
        with budget.part(_DRAWING_SHARE):
            choice = self._searched(position, budget)
        holds = self._oracle.value(position.play(choice.move), budget).value is Value.DRAW
        return Decision(choice.move if holds else draw.line[0], choice.depth, draw)

    def _searched(self, position: Position, budget: Budget) -> Choice:
        if suits_pegs(position, budget):
            return self._pegs.best(position, budget, _VARIETY)
        solvers = self._oracle.solvers(position.board)
        if not suits_five(position, budget):
            return self._search.best(position, budget, variety=_VARIETY, forced=solvers.forced)
        if not self._five or self._five.patterns is not solvers.patterns:
            self._five = FiveSearch(solvers.patterns, solvers.judge)
        return self._five.best(position, budget, _VARIETY, guard=solvers.win)


def _winning_move(position: Position, win: Proof, budget: Budget) -> int:
    """The proof's move. One from the book is varied among its mirror images."""
    move = win.line[0]
    if win.source is Source.SEARCH:
        return move
    images = alike_moves([move], symmetries_of(position.board, position.stones))[move]
    return budget.random.choice(sorted(images))
