from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from explorer.model.analysis import Analysis
from explorer.model.dataset import Dataset
from explorer.model.geometry.contours import loss_slice, weight_pair
from explorer.model.geometry.trail import trail_of
from explorer.model.scene import Penalty, Scene


def analysis_of(seed, kind, columns=4, **settings):
    random = np.random.default_rng(seed)
    x = random.normal(size=(20, columns)) + random.normal(size=(20, 1))
    y = x @ random.normal(size=columns) + random.normal(size=20)
    return Analysis(Scene(Dataset.of(x, y), penalty=Penalty(kind, 4.0), **settings))


def rss_on_the_points(analysis, places):
    """By brute force, with the other weights held and a free b at its best."""
    weights = np.tile(analysis.fit.weights, (len(places), 1))
    weights[:, list(weight_pair(analysis))] = places
    points = analysis.points
    residuals = points.y - weights @ analysis.problem.design.columns(points.x).T
    if analysis.scene.intercept == "free":
        residuals -= residuals.mean(axis=1, keepdims=True)
    return (residuals**2).sum(axis=1)


@pytest.mark.parametrize("intercept", ["free", "penalized", "none"])
@pytest.mark.parametrize("kind", ["ridge", "lasso", "elastic-net"])
@pytest.mark.parametrize("seed", range(4))
def test_the_drawn_contour_touches_the_drawn_region_and_does_not_cross_it(seed, kind, intercept):
    analysis = analysis_of(seed, kind, intercept=intercept)
    cut, alpha = loss_slice(analysis), analysis.scene.penalty.alpha
    x, y = cut.ellipses(np.array([cut.height(cut.solution)]), (-20, 20, -20, 20))
    contour, edge = np.column_stack([x[0], y[0]]), cut.region()

    def spent(w):
        return (alpha * np.abs(w) + (1 - alpha) * w**2).sum(axis=-1)

    assert_allclose(rss_on_the_points(analysis, contour), analysis.fit.rss)
    assert_allclose(spent(edge), spent(cut.solution))
    assert spent(contour).min() >= spent(cut.solution) * (1 - 1e-12)
    assert rss_on_the_points(analysis, edge).min() >= analysis.fit.rss * (1 - 1e-12)
    assert_allclose(np.ptp(contour, axis=0), 2 * cut.half_sides(), rtol=0.01)


def test_the_centre_is_the_minimum_of_the_slice_and_not_least_squares():
    analysis = analysis_of(0, "ridge")
    centre = loss_slice(analysis).minimum
    around = centre + 1e-4 * np.array([[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]])
    assert rss_on_the_points(analysis, around).argmin() == 0
    assert not np.allclose(centre, analysis.least_squares.weights[list(weight_pair(analysis))])


def test_dependent_columns_give_parallel_lines_around_the_least_norm_point():
    x = np.arange(1.0, 6)
    data = Dataset.of(np.column_stack([x, 2 * x]), np.array([2.0, 4, 5, 4, 5]))
    cut = loss_slice(Analysis(Scene(data, features="raw")))
    across, up = cut.ellipses(np.array([1.0]), (-3, 3, -3, 3))
    assert_allclose(cut.minimum, [0.12, 0.24])
    seen = (np.abs(across) < 3) & (np.abs(up) < 3)
    assert seen.sum() > 10
    assert_allclose(np.abs(across + 2 * up - 0.6)[seen], 10**-0.5, rtol=1e-6)


def test_the_pair_is_the_first_two_to_enter_or_else_the_most_correlated():
    lasso = analysis_of(1, "lasso", columns=6)
    nearly_empty = (lasso.problem.solve(Penalty("lasso", lam)) for lam in np.geomspace(1e3, 1, 400))
    first_two = next(fit for fit in nearly_empty if fit.nonzero == 2)
    assert weight_pair(lasso) == tuple(np.flatnonzero(first_two.weights))
    alike = np.abs(np.corrcoef(lasso.points.x.T)) - np.eye(6)
    ridge = Analysis(replace(lasso.scene, penalty=Penalty("ridge", 1.0)))
    assert alike[weight_pair(ridge)] == pytest.approx(alike.max())


@pytest.mark.parametrize("kind", ["ridge", "lasso", "elastic-net"])
def test_a_budget_leads_back_to_its_lambda(kind):
    analysis = analysis_of(2, kind)
    assert trail_of(analysis).lambda_for_budget(analysis.fit.budget) == pytest.approx(4, rel=0.01)
