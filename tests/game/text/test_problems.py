import ast
import pickle
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from string import Formatter

import pytest

import qubic
from qubic.engine.errors import NotationError
from qubic.engine.problems import Problem
from qubic.game.text.problems import TEMPLATES
from tests.engine.notation.reading import read_games

ROOT = Path(__file__).parents[3]


def problems_in(node, constants):
    """The problems that an expression names, itself or through a constant of its module."""
    for part in ast.walk(node):
        match part:
            case ast.Attribute(ast.Name("Problem"), name):
                yield Problem[name]
            case ast.Name(name) if name in constants:
                yield from problems_in(constants[name], {})


@pytest.fixture(scope="module")
def raised():
    """For each problem, the names of the details at each call that takes it first."""
    found = defaultdict(list)
    for path in [*ROOT.glob("engine/**/*.py"), *ROOT.glob("game/**/*.py")]:
        tree = ast.parse(path.read_text(encoding="utf-8"))
        assigned = [each for each in tree.body if isinstance(each, ast.Assign)]
        constants = {ast.unparse(each.targets[0]): each.value for each in assigned}
        for call in ast.walk(tree):
            if isinstance(call, ast.Call) and call.args and not isinstance(call.args[0], ast.Call):
                for problem in problems_in(call.args[0], constants):
                    found[problem].append({keyword.arg for keyword in call.keywords})
    return found


@pytest.mark.parametrize("problem", Problem, ids=lambda problem: problem.name)
def test_a_template_has_the_fields_that_its_problem_is_raised_with(problem, raised):
    fields = {name for _, name, _, _ in Formatter().parse(TEMPLATES[problem]) if name}
    assert raised[problem], "It is never raised."
    assert raised[problem] == [fields] * len(raised[problem])


def test_an_error_keeps_its_kind_its_facts_and_its_causes_through_a_pickle():
    with pytest.raises(NotationError) as caught:
        list(read_games('[Board "3x3"]\n1. b2 b2'))
    error = pickle.loads(pickle.dumps(caught.value))
    assert (type(error), error.problem) == (NotationError, Problem.IN_GAME)
    assert error.details["cause"].details["cause"].problem is Problem.CELL_TAKEN
    assert str(error) == (
        'Game 1, line 2: Move 2, "b2", can\'t be played. That cell is already taken.'
    )


def test_plain_text_is_not_taken_for_a_template():
    assert str(pickle.loads(pickle.dumps(qubic.QubicError("No {file}.")))) == "No {file}."


def run(source):
    return subprocess.check_output([sys.executable, "-P", "-c", source], text=True).strip()


def test_the_words_are_loaded_only_when_they_are_asked_for():
    source = """
import sys, qubic
try:
    qubic.Game("tictactoe", "b2 b2")
except qubic.QubicError as error:
    print("qubic.game" in sys.modules, error, "pygame" in sys.modules)
"""
    assert run(source) == 'False Move 2, "b2", can\'t be played. That cell is already taken. False'


def test_the_service_sends_an_error_without_the_game_folder():
    source = """
import sys
sys.modules["qubic.game"] = None
from qubic.engine.notation import parse_board, parse_position
from qubic.engine.service.jobs.hint import FindHint
from qubic.engine.service.server import Service
from qubic.engine.service.wire import pack, unpack
job = FindHint(parse_position(parse_board("connect4"), "1212121"))
send = lambda answer: print(answer["kind"], repr(unpack(answer["body"])))
Service().handle({"id": 1, "body": pack(job)}, send, lambda: False)
"""
    assert (
        run(source) == "error IllegalMoveError(Problem.ALREADY_WON, side='X', number=7, move='1')"
    )
