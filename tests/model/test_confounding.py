from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from explorer.model.analysis import Analysis
from explorer.model.confounding import intervened, study_of
from explorer.model.generators import default_recipe, generate, hidden_cause
from explorer.model.scene import Scene


def beach(size=400, **knobs):
    return generate(replace(default_recipe("confounded"), size=size, knobs=knobs))


def study(data):
    return study_of(Analysis(Scene(data)))


@pytest.mark.parametrize(("strength", "effect"), [(0.0, 0.5), (0.5, 0.0), (0.9, -1.0)])
def test_only_the_observed_slope_is_biased(strength, effect):
    found = study(beach(50_000, strength=strength, effect=effect))
    slopes = [found.observed.value, found.adjusted.value, found.experiment.value]
    assert_allclose(slopes, [effect + 3 * strength**2, effect, effect], atol=0.04)


def test_the_adjusted_slope_is_that_of_what_sunshine_leaves_of_each():
    data = beach()
    sun, x, y, found = hidden_cause(data), data.base_x[:, 0], data.base_y, study(data)
    left = [v - np.polyval(np.polyfit(sun, v, 1), sun) for v in (x, y)]
    assert found.adjusted.value == pytest.approx(stats.linregress(*left).slope)
    assert found.observed.margin == pytest.approx(
        stats.t.ppf(0.975, 398) * stats.linregress(x, y).stderr
    )


@pytest.mark.parametrize("switch", ["adjusted", "intervene"])
def test_the_three_slopes_do_not_depend_on_which_is_on_show(switch):
    one, other = study(beach()), study(beach(**{switch: 1}))
    for name in ("observed", "adjusted", "experiment"):
        assert getattr(one, name).value == pytest.approx(getattr(other, name).value)


def test_an_added_day_counts_only_where_its_sunshine_is_not_needed():
    before, after = study(beach()), study(beach().with_added((9.0, 0.0)))
    assert after.observed.value < before.observed.value - 0.05
    assert after.adjusted == before.adjusted


def test_handing_out_ice_cream_changes_sunburn_as_the_simulation_does():
    data, lottery = beach(effect=-1.5, strength=0.6), beach(effect=-1.5, strength=0.6, intervene=1)
    x, y = intervened(data.points(), data.recipe, lottery.base_x[:, 0] - data.base_x[:, 0])
    assert_allclose(x, lottery.base_x[:, 0])
    assert_allclose(y, lottery.base_y)
