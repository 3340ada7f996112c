"""A short soak, and proof that the soak notices what it looks for."""

import pytest

from qubic.tools.browser.soak import SAMPLES, Soak, SoakError, keeps_growing

pytestmark = pytest.mark.slow


def test_a_short_soak_passes_and_then_notices_a_lost_move(browser, address):
    soak = Soak(browser, address, seed=1)
    try:
        soak.run(50)
        assert soak.counts.total() == 50
        assert soak.counts.keys() >= {"play", "resize", "reload", "kill_worker"}
        assert [len(samples) for samples in soak.memory.values()] == [SAMPLES] * 4
        assert min(map(min, soak.memory.values())) > 0

        soak.page.evaluate("location.hash = 'board=qubic&x=human&o=human&id=new&moves=1a1'")
        soak.page.get_by_role("gridcell", name="1a1, X").wait_for()
        soak.page.evaluate("onmousemove = () => history.replaceState(null, '', '#x=human'); 0")
        soak.page.set_default_timeout(3000)
        with pytest.raises(SoakError, match="A move was lost"):
            soak.act(soak.look_around)
    finally:
        soak.page.close()


@pytest.mark.parametrize(
    ("samples", "growing"),
    [
        ([100 + 3 * step for step in range(12)], True),
        ([100, 140, 180, 200, 200, 201, 200, 202, 201, 202, 201, 202], False),
        ([100, 150, 200] * 4, False),
    ],
    ids=["a leak", "a cache that fills", "a cache that is emptied"],
)
def test_growth_is_told_from_caching(samples, growing):
    assert keeps_growing(samples) == growing
