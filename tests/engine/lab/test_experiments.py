from dataclasses import replace

import pytest

from qubic.engine.errors import QubicError
from qubic.engine.lab.experiments.plan import OPTIONS, Plan
from qubic.engine.lab.experiments.results import branching_factor
from qubic.engine.service.jobs.experiment import RunExperiment
from qubic.engine.service.server import Service
from qubic.game.text.experiments import report


def conduct(name, **options):
    plan = Plan.from_keys(name, {key: str(value) for key, value in options.items()})
    records = Service().run(RunExperiment(plan)).records
    return plan, records, report(plan, records, complete=True)


def test_five_games_have_the_documented_totals_which_are_the_sums_of_their_moves():
    plan, _, found = conduct("games")
    total, *rows = found.table.rows
    assert total == ("all", "all", 395_601, 77_403, 5.1, "agree")
    games, moves = rows[:5], rows[5:]
    for column in (2, 3):
        assert sum(row[column] for row in moves) == total[column]
        assert sum(row[column] for row in games) == total[column]
    assert moves[0][:3] == (1, 1, 1 + 64 + 64 * 63)
    assert total[2] + total[3] <= plan.most_nodes()


def test_minimax_grows_with_the_square_of_the_cells_at_depth_two():
    rows = conduct("boards", eval="none")[2].table.rows
    assert [row[1] for row in rows] == [9, 16, 25, 27, 64, 125, 216, 343, 512]
    for _, cells, minimax, alphabeta, _, values in rows:
        assert (minimax, alphabeta, values) == (1 + cells**2, 3 * cells - 1, "agree")


def test_equal_leaves_on_a_uniform_tree_meet_both_curves_of_theory():
    rows = conduct("depth", eval="none", depth=5)[2].table.rows
    assert len(rows) == 5
    for _, minimax, alphabeta, full, best, factor, _ in rows:
        assert (minimax, alphabeta, factor) == (full, best, 7)


def test_the_effective_branching_factor_matches_the_textbook_example():
    assert branching_factor(52 + 1, 5) == 1.92


@pytest.mark.parametrize("name", ["games", "boards", "depth"])
def test_a_search_cut_short_is_only_ever_at_least(name):
    _, records, found = conduct(name, nodes=300, games=1)
    assert max(record.nodes for record in records) == 300
    assert "at least 300" in found.table.csv()
    summed_up = {"games": "give no ratio", "boards": "On 4×4, ", "depth": "At depth 2, "}
    assert summed_up[name] in found.sentence
    assert any(point.at_least for point in found.figure.series[0].points)
    for row in found.table.rows:
        assert not (str(row[2]).startswith("at least") and "agree" in row)


def test_the_totals_of_a_stopped_run_are_at_least():
    plan, records, whole = conduct("games", board="tictactoe", games=3)
    total, first, second, *_ = report(plan, records[:21], complete=False).table.rows
    assert first == whole.table.rows[1]
    for row in (total, second):
        assert row[2].startswith("at least")
        assert row[4:] == (None, None)


def test_progress_adds_up_to_the_result():
    heard = []

    job = RunExperiment(Plan.from_keys("depth", {}))
    assert Service().run(job, lambda news: news.update(heard)).records == heard


@pytest.mark.parametrize("rival", ["random", "montecarlo", "master"])
def test_a_match_repeats_and_changes_sides(rival):
    options = {"b": rival, "games": 2, "nodes": 100}
    found = conduct("match", **options)[2]
    assert found == conduct("match", **options)[2]
    assert [row[1] for row in found.table.rows] == ["alphabeta", rival]
    assert sum(found.table.rows[-1][4:]) == 2


def test_a_match_credits_the_winner():
    found = conduct("match", a="random", b="alphabeta:2", games=6)[2]
    assert found.table.rows[-1][4:] == (0, 6)
    assert "alphabeta:2 is stronger" in found.sentence


@pytest.mark.parametrize("name", OPTIONS)
def test_defaults_are_short_and_survive_their_keys(name):
    plan = Plan.from_keys(name, {})
    assert plan.is_short
    assert Plan.from_keys(f" {name.upper()} ", plan.to_keys()) == plan


@pytest.mark.parametrize(
    ("name", "keys", "cause"),
    [
        ("nothing", {}, "not an experiment"),
        ("games", {"games": "101"}, "from 1 to 100"),
        ("games", {"depth": "2,5"}, "depth must be"),
        ("games", {"seed": "9" * 5000}, "seed must be"),
        ("match", {"a": "human"}, "computer players"),
    ],
)
def test_bad_options_name_their_cause(name, keys, cause):
    with pytest.raises(QubicError, match=cause):
        Plan.from_keys(name, keys)


@pytest.mark.parametrize("name", ["games", "boards", "depth"])
def test_a_search_that_has_only_just_begun_can_be_shown(name):
    plan, records, _ = conduct(name, games=1, depth=1)
    begun = replace(records[0], nodes=0, value=None, finished=False)
    assert "not run" in report(plan, [begun], complete=False).table.csv()
