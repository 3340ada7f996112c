import json
import pkgutil
import subprocess
import sys
from dataclasses import replace
from itertools import count, pairwise

import pytest

from qubic.engine.budget import Limits
from qubic.engine.errors import QubicError
from qubic.engine.notation.moves import parse_board, parse_position
from qubic.engine.service import jobs
from qubic.engine.service.call import Effort
from qubic.engine.service.jobs.move import ChooseMove, Chosen
from qubic.engine.service.server import Service
from qubic.engine.service.wire import pack, unpack
from tests.engine.service.samples import JOBS


def position(board, moves):
    return parse_position(parse_board(board), moves)


MOVE = ChooseMove(position("qubic", "1a2 2b1"), "master", Limits(nodes=300), seed=123)
JOB_MODULES = {f"{jobs.__name__}.{each.name}" for each in pkgutil.iter_modules(jobs.__path__)}


def replies(job, should_stop=lambda: False, tick=0.0):
    sent = []
    Service(count(step=tick).__next__).handle(
        {"id": 7, "body": pack(job)}, sent.append, should_stop
    )
    return json.loads(json.dumps(sent))


def result(job):
    *_, last = replies(job)
    assert (last["id"], last["kind"]) == (7, "result")
    return unpack(last["body"])


def test_a_reply_arrives_with_its_type():
    job = replace(MOVE, position=position("connect4", "121212"))
    assert result(job) == Chosen(21, True, Effort(1, 1, 0))


def test_every_job_crosses_the_wire():
    assert {type(job).__module__ for job in JOBS} == JOB_MODULES
    for job in JOBS:
        assert unpack(pack(job)) == job
        assert type(result(job)) is type(Service().run(job))


def test_asking_for_a_move_or_a_hint_imports_no_search():
    source = f"import sys, {jobs.__name__}.move, {jobs.__name__}.hint; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-P", "-c", source], text=True).split()
    searches = {name for name in loaded if ".play" in name or ".solve." in name}
    assert searches == {"qubic.engine.solve.table", "qubic.engine.solve.table.supply"}


def test_a_seed_repeats_a_move():
    def moves():
        start = position("qubic", "")
        return [result(replace(MOVE, position=start, seed=seed)).move for seed in range(8)]

    assert moves() == moves()
    assert len(set(moves())) > 1


def test_progress_is_spaced_out_and_the_level_sets_the_time():
    *progress, last = replies(replace(MOVE, limits=Limits()), tick=0.001)
    efforts = [unpack(each["body"]) for each in progress]
    assert {each["kind"] for each in progress} == {"progress"}
    assert all(b.seconds - a.seconds > 0.12 for a, b in pairwise(efforts))
    assert efforts[-1].depth > 0
    assert 0.5 < unpack(last["body"]).effort.seconds < 1


@pytest.mark.parametrize("poll", [0, 2, 5, 20])
def test_nothing_is_sent_after_a_stop(poll):
    polls = count()
    assert replies(replace(MOVE, limits=Limits(nodes=10**5)), lambda: next(polls) == poll) == []
    assert next(polls) == poll + 1


@pytest.mark.parametrize("poll", [0, 1, 3])
def test_every_job_stops_quietly(poll):
    for job in JOBS:
        polls = count()
        sent = replies(job, lambda polls=polls: next(polls) >= poll)
        assert len(sent) <= poll
        assert "error" not in [each["kind"] for each in sent]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"position": position("connect4", "1212121")}, "over"),
        ({"player": "human"}, "computer"),
        ({"seed": "a"}, "seed"),
    ],
)
def test_errors_name_the_cause(change, cause):
    (reply,) = replies(replace(MOVE, **change))
    assert (reply["id"], reply["kind"]) == (7, "error")
    assert cause in str(unpack(reply["body"]))


@pytest.mark.parametrize(
    "limit", [{"seconds": float("nan")}, {"nodes": 0}, {"nodes": 10**400}, {"depth": 1.5}]
)
def test_a_senseless_limit_is_refused_by_name(limit):
    with pytest.raises(QubicError, match=next(iter(limit))):
        Limits(**limit)
