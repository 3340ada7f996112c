from qubic.engine import bench
from qubic.web.engine_bench import BrowserEngine


def test_the_engine_searches_the_same_nodes_in_the_browser(game):
    remote = BrowserEngine(game.page)
    here = [bench.run_case(name, 2000) for name in bench.CASES]
    there = [remote.run_case(name, 2000) for name in bench.CASES]
    assert [case["nodes"] for case in there] == [case["nodes"] for case in here]
    assert bench.signature(there) == bench.signature(here)
