"""One small request of every kind."""

from qubic.engine.budget import Limits
from qubic.engine.coach.puzzle_task import Exercise
from qubic.engine.lab.experiments.plan import Plan
from qubic.engine.lab.method import Method
from qubic.engine.notation.moves import parse_board, parse_position
from qubic.engine.notation.players import COMPUTERS
from qubic.engine.rules.position import Side
from qubic.engine.service.jobs.analyse import Analyse
from qubic.engine.service.jobs.compare import Compare
from qubic.engine.service.jobs.evaluation import TryInMatch, TryMove, TryOnPosition
from qubic.engine.service.jobs.experiment import RunExperiment
from qubic.engine.service.jobs.hint import FindHint
from qubic.engine.service.jobs.lessons import FindMistakes
from qubic.engine.service.jobs.move import ChooseMove
from qubic.engine.service.jobs.puzzle import JudgePuzzle, PuzzleFromGame
from qubic.engine.service.jobs.review import Review
from qubic.engine.service.jobs.solve import Solve
from qubic.engine.service.jobs.tree import RecordTree, UnfoldNode
from qubic.game.text.starter import EVALUATE

POSITION = parse_position(parse_board("tictactoe"), "b2 b1")
JOBS = [
    *(ChooseMove(POSITION, player, Limits(nodes=200), seed=1) for player in COMPUTERS),
    Solve(POSITION),
    FindHint(POSITION),
    Analyse(POSITION),
    Review(POSITION),
    FindMistakes(POSITION),
    JudgePuzzle(Exercise(POSITION, "win", 3)),
    PuzzleFromGame(POSITION, tuple(Side)),
    Compare(POSITION, (Method(depth=2),)),
    RecordTree(POSITION, Method(depth=2)),
    UnfoldNode(POSITION, Method(depth=2), 0, (0,), (0,), (-2, 2), range(2, 9)),
    TryOnPosition(EVALUATE, POSITION, Method(depth=2)),
    TryMove(EVALUATE, POSITION, Method(depth=2)),
    TryInMatch(EVALUATE, POSITION, Method(depth=1), 2, 1),
    RunExperiment(Plan.from_keys("depth", {"depth": "2"})),
]
