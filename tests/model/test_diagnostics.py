from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from explorer.errors import InputError
from explorer.files.catalogue import scene_for
from explorer.model import diagnostics
from explorer.model.analysis import Analysis
from explorer.model.dataset import Dataset
from explorer.model.scene import FEATURES, INTERCEPTS, Basis, Penalty, Scene


def analysed(x, y, degree=1, **settings):
    data = Dataset.of(np.asarray(x, float), np.asarray(y, float))
    return Analysis(Scene(data, Basis(degree=degree), **settings))


def influence_of(analysis):
    return diagnostics.influence(analysis.least_squares, analysis.training)


@pytest.fixture
def points():
    rng = np.random.default_rng(4)
    x = rng.uniform(1, 4, 14)
    return x, np.sin(2 * x) + rng.normal(0, 0.3, 14)


@pytest.mark.parametrize("intercept", INTERCEPTS)
@pytest.mark.parametrize("features", FEATURES)
def test_leverage_and_cooks_distance_agree_with_refitting(points, features, intercept):
    x, y = points
    analysis = analysed(x, y, 3, features=features, intercept=intercept)
    design = np.vander(x, 4)[:, : 3 if intercept == "none" else 4]
    hat, rank = design @ np.linalg.pinv(design), design.shape[1]
    variance = ((y - hat @ y) ** 2).sum() / (len(x) - rank)
    refits = np.array(
        [design @ np.linalg.lstsq(np.delete(design, i, 0), np.delete(y, i))[0] for i in range(14)]
    )
    found = influence_of(analysis)
    assert_allclose(found.leverages, hat.diagonal())
    assert_allclose(found.cooks, ((refits - hat @ y) ** 2).sum(axis=1) / (rank * variance))
    contour = diagnostics.residual_at_cooks(found.cooks, found.leverages, rank)
    assert_allclose(np.sign(y - hat @ y) * contour, found.standardised)
    one = analysis.training.subset(np.array([5]))
    assert_allclose(diagnostics.curve_without(analysis.least_squares, one, x), refits[5])


def test_a_repeated_column_changes_no_leverage(points):
    x, y = points
    twice, once = (
        influence_of(analysed(np.column_stack([x, 2 * x]), y)),
        influence_of(analysed(x, y)),
    )
    assert_allclose(twice.leverages, once.leverages)
    assert_allclose(twice.cooks, once.cooks)


def test_the_lone_point_of_anscombes_fourth_set_has_leverage_one_and_no_cooks_distance():
    analysis = Analysis(scene_for("anscombe-4"))
    found, lone = influence_of(analysis), analysis.training.x[:, 0] == 19
    assert found.leverages[lone] == 1
    assert_allclose(found.leverages[~lone], 0.1)
    assert (np.isnan(found.cooks) == lone).all()
    point = analysis.training.subset(lone)
    assert diagnostics.curve_without(analysis.least_squares, point, np.zeros(1)) is None


def test_an_exact_fit_has_no_residuals_and_no_cooks_distance():
    analysis = analysed([1, 2, 3, 4], [0.1, 0.2, 0.3, 0.4])
    assert not diagnostics.residuals_of(analysis.fit, analysis.training).any()
    assert np.isnan(influence_of(analysis).cooks).all()


def test_the_bands_of_a_line_are_the_textbook_ones(points):
    x, y = points
    at, line = np.linspace(0, 6, 7), stats.linregress(x, y)
    sigma = np.sqrt(((y - line.intercept - line.slope * x) ** 2).sum() / 12)
    spread = 1 / 14 + (at - x.mean()) ** 2 / ((x - x.mean()) ** 2).sum()
    found = diagnostics.bands(analysed(x, y).fit, at, 0.9)
    assert_allclose(found.confidence, stats.t.ppf(0.95, 12) * sigma * np.sqrt(spread))
    assert_allclose(found.prediction, stats.t.ppf(0.95, 12) * sigma * np.sqrt(1 + spread))


def test_the_bands_cover_their_targets_as_often_as_they_say():
    rng, x, at, trials = np.random.default_rng(0), np.linspace(0, 1, 7), np.array([0.3, 1.4]), 1500
    covered = np.zeros((2, 2))
    for _ in range(trials):
        found = diagnostics.bands(analysed(x, x**2 + rng.normal(size=7), 2).fit, at, 0.9)
        covered[0] += np.abs(found.centre - at**2) <= found.confidence
        covered[1] += np.abs(found.centre - at**2 - rng.normal(size=2)) <= found.prediction
    assert_allclose(covered / trials, 0.9, atol=3 * np.sqrt(0.09 / trials))


@pytest.mark.parametrize(
    ("x", "penalty", "reason"),
    [
        ([1, 2, 3], Penalty("ridge", 1.0), "penalty"),
        ([1, 2], Penalty(), "no point to spare"),
        ([2, 2, 2], Penalty(), "single curve"),
    ],
)
def test_bands_are_refused_where_they_would_mean_nothing(x, penalty, reason):
    with pytest.raises(InputError, match=reason):
        diagnostics.bands(analysed(x, [1, 5, 2][: len(x)], penalty=penalty).fit, np.zeros(1), 0.95)


def test_the_extreme_points_are_found_in_any_block():
    rng = np.random.default_rng(1)
    x, y = rng.normal(size=(2, 20_000))
    x[17_000], y[9_000] = 30, 30
    analysis = analysed(x, y)
    analysis = Analysis(replace(analysis.scene, data=analysis.scene.data.without(3)))
    assert {9_000, 17_000} <= set(diagnostics.extreme_ids(analysis))


def test_the_running_mean_leaves_a_gap_where_there_are_no_points():
    x = np.append(np.linspace(0, 1, 30), np.linspace(9, 10, 30))
    at, mean = diagnostics.trend(x, np.sign(x - 5))
    assert np.isnan(mean[np.abs(at - 5) < 1]).all()
    assert_allclose(mean[[0, -1]], [-1, 1])
