"""What the engine knows, and what master keeps, early in imperfect games of Connect Four."""

from collections import Counter
from collections.abc import Iterator

from qubic.engine.budget import Limits
from qubic.engine.rules.position import Position
from qubic.engine.service.jobs.move import ChooseMove
from qubic.engine.service.jobs.solve import Solve
from qubic.engine.service.server import Service
from qubic.engine.solve.proof import Proof, Value
from qubic.tools.arena.peers import peer_module
from qubic.tools.bench.judge import VALUES, imperfect_game, pons_score, true_scores, true_signs
from qubic.tools.parallel import in_parallel
from qubic.tools.rows import Row

_GAMES = 60
_PLIES = 18
_SPANS = (range(1, 12), range(12, 13), range(13, _PLIES + 1), range(1, _PLIES + 1))
_VALUING, _MOVING = Limits(0.5), Limits(1.0)


def _is_false(position: Position, proof: Proof) -> bool:
    """Whether its value, its distance or its move is wrong."""
    signs, truth = true_signs(position), max(true_scores(position).values())
    best, claimed = max(signs.values()), pons_score(position, proof)
    return (
        proof.value is not VALUES[best]
        or (claimed != truth if proof.shortest else abs(claimed) > abs(truth))
        or any(signs[cell] != best for cell in proof.line[:1])
    )


def _judge_position(position: Position) -> Counter[str]:
    """Each question goes to an engine that has searched nothing. Any move keeps a loss."""
    proof, signs = Service().run(Solve(position, _VALUING)).proof, true_signs(position)
    found = Counter(positions=1, known=proof.known)
    found["false"] = proof.known and _is_false(position, proof)
    if VALUES[best := max(signs.values())] is not Value.LOSS:
        move = Service().run(ChooseMove(position, "master", _MOVING, seed=1)).move
        found.update(moves=1, kept=signs[move] == best)
    return found


def _judge_game(seed: int) -> dict[int, Counter[str]]:
    game = imperfect_game(seed)
    plies = range(1, min(_PLIES + 1, len(game.moves)))
    return {ply: _judge_position(game.rewind(ply)) for ply in plies}


def openings(games: int | None) -> Iterator[Row]:
    peer_module("bitbully")
    judged = list(in_parallel(_judge_game, range(games or _GAMES)))
    for span in _SPANS:
        total = sum((game[ply] for game in judged for ply in span if ply in game), Counter[str]())
        yield {
            "stones": f"{span[0]} to {span[-1]}" if span[1:] else str(span[0]),
            "positions": total["positions"],
            "known in 0.5 s": total["known"],
            "percent": 100 * total["known"] / total["positions"] if total else None,
            "false": total["false"],
            "not lost": total["moves"],
            "kept at 1 s": total["kept"],
        }
