import json
import linecache
import sys
from types import ModuleType

import pytest

import qubic
from tests.cli.running import json_lines, qubic_here

FIRST = "def choose(game):\n    return game.legal_moves[0]\n"
BROKEN = "def broken(game):\n    return game.legal_moves[99]\n"


def test_a_match_gives_the_commands_rows():
    result = qubic.match("random", "alphabeta:1", "3x3", games=3, seed=4, jobs=1)
    options = ("--board=3x3", "--games=3", "--seed=4", "--jobs=1", "--show-games", "--json")
    *games, summary = json_lines(qubic_here("match", "random", "alphabeta:1", *options)[1])
    [row] = json.loads(json.dumps(result))
    assert row.items() >= (summary | {"seed": 4, "finished": True}).items()
    games.sort(key=lambda game: game["game"])
    assert result.games == [game | {"forfeit": None} for game in games]


def test_a_folder_and_a_function_share_a_tournament(tmp_path, capsys):
    cell = {}
    exec(compile(BROKEN, tmp_path / "a cell has no file.py", "exec"), cell)
    (tmp_path / "ada.py").write_text(FIRST)
    result = qubic.tournament([tmp_path, cell["broken"]], "3x3", jobs=1)
    assert [(row["name"], row["points"], row["forfeits"]) for row in result] == [
        ("ada", 2, 0),
        ("broken", 0, 2),
    ]
    assert result[0].items() >= {"board": "tictactoe", "seed": 1, "finished": True}.items()
    [fault] = {game["x_fault"] or game["o_fault"] for game in json.loads(json.dumps(result.games))}
    assert fault.startswith("broken(), line 2: IndexError")
    assert capsys.readouterr().err == f"broken forfeits a game. {fault}\n"


CELL = """
import abc, collections, contextlib, dataclasses, enum, functools, typing
import qubic

Score = typing.NewType("Score", int)
Pair = collections.namedtuple("Pair", "move value")
engine = qubic.Engine()

@functools.cache
def value(game) -> Score:
    if game.is_over:
        return -1 if game.winner else 0
    return max(-again(game.play(move)) for move in game.legal_moves)

@functools.lru_cache(maxsize=7)
def again(game):
    return value(game)

@functools.singledispatch
def plain(move):
    return move

@plain.register
def _(pair: Pair):
    return plain(pair.move)

def counted(function):
    @functools.wraps(function)
    def wrapper(*arguments):
        wrapper.calls += 1
        return function(*arguments)
    wrapper.calls = 0
    return wrapper

@contextlib.contextmanager
def thinking():
    yield

class Mood(enum.Enum):
    BOLD = enum.auto()
    def sign(self):
        return -1

@dataclasses.dataclass(frozen=True, slots=True)
class Style:
    mood: Mood = Mood.BOLD

class Base(abc.ABC, typing.Generic[typing.TypeVar("T")]):
    @abc.abstractmethod
    def rate(self, game): ...

@dataclasses.dataclass(eq=False)
class Agent(Base):
    style: Style = dataclasses.field(default_factory=Style)

    @functools.cached_property
    def sign(self):
        return self.style.mood.sign()

    @functools.cache
    def rate(self, game):
        return Score(self.sign * value(game))

    @counted
    def choose(self, game):
        assert again.cache_info().maxsize == 7 and engine.move(game, "random")
        with thinking():
            pairs = [Pair(move, self.rate(game.play(move))) for move in game.legal_moves]
        return plain(max(pairs, key=lambda pair: pair.value))

agent = Agent()
"""


def run_cell(source, monkeypatch):
    """As IPython does: in `__main__`, under a made-up file that only `linecache` has."""
    cell, file = ModuleType("__main__"), "/no/such/cell.py"
    monkeypatch.setitem(sys.modules, "__main__", cell)
    monkeypatch.setitem(linecache.cache, file, (len(source), None, source.splitlines(True), file))
    exec(compile(source, file, "exec"), vars(cell))
    return cell


def test_whatever_a_cell_defines_goes_with_its_agent(monkeypatch):
    agent = run_cell(CELL, monkeypatch).agent
    agent.choose(qubic.Game("3x3", "b2 a1 c3 a3"))
    result = qubic.match(agent.choose, "random", "3x3", games=2, opening=4, jobs=1)
    assert [game["forfeit"] for game in result.games] == [None, None]
    with pytest.raises(qubic.QubicError, match=r'player "a" must be .* agent\.choose'):
        qubic.match(agent, "random")


@pytest.mark.parametrize("thing", ["threading.Lock()", "Fragile()"])
def test_what_cannot_be_sent_or_loaded_is_explained(thing, monkeypatch):
    source = f"""import threading
class Fragile:
    def __reduce__(self):
        return int, ("one",)
thing = {thing}
def mine(game):
    return thing
"""
    with pytest.raises(qubic.QubicError, match="mine uses something that can't be copied"):
        qubic.match(run_cell(source, monkeypatch).mine, "random", "3x3", jobs=1)


def test_a_fault_in_a_cell_names_its_function_and_shows_its_line(monkeypatch):
    line = "return {move: game.owner(move + 'z') for move in game.legal_moves}"
    cell = run_cell(f"def mine(game):\n    {line}", monkeypatch)
    [game] = qubic.match(cell.mine, "random", "3x3", games=1, jobs=1).games
    assert game["forfeit"].startswith("mine(), line 2: NotationError")
    assert game["forfeit"].endswith(f"\n    {line}")
