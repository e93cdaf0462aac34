from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose

from explorer.model.analysis import Analysis
from explorer.model.dataset import Dataset
from explorer.model.factorisation import merge
from explorer.model.problem import factor_of, problem_from, subset_problem
from explorer.model.scene import FEATURES, INTERCEPTS, Basis, Penalty, Scene

RIDGE = Penalty("ridge", 0.3)
X = np.random.default_rng(0).uniform(1, 3, 24)
Y = np.sin(3 * X) + 2 + np.random.default_rng(1).normal(0, 0.1, 24)


@pytest.fixture(params=list(product(FEATURES, INTERCEPTS)), ids=" ".join)
def analysis(request):
    return Analysis(Scene(Dataset.of(X, Y), Basis(degree=3), RIDGE, *request.param))


def test_the_design_is_what_the_settings_say(analysis):
    scene = analysis.scene
    z = np.vander(X, 4, increasing=True)[:, 1:]
    if scene.features == "standard" and scene.intercept == "none":
        z = z / np.sqrt(np.mean(z**2, axis=0))
    elif scene.features == "standard":
        z = np.vander(np.interp(X, scene.data.domain, [-1, 1]), 4, increasing=True)[:, 1:]
        z = (z - z.mean(axis=0)) / z.std(axis=0)
    if scene.intercept == "penalized":
        z = np.column_stack([np.ones(len(X)), z])
    assert_allclose(analysis.problem.design.columns(X), z, atol=1e-13)
    assert_allclose(analysis.problem.column_means, z.mean(axis=0), atol=1e-13)
    assert len(analysis.problem.design.labels) == z.shape[1] == scene.weight_count


def test_weights_set_by_hand_are_scored_as_the_rows_would_score_them(analysis):
    problem = analysis.problem
    z, weights = problem.design.columns(X), np.linspace(-1, 2, analysis.scene.weight_count)
    fit = problem.evaluate(0.7, weights, RIDGE)
    residuals = Y - 0.7 * problem.free_intercept - z @ weights
    assert_allclose(fit.predict(X), Y - residuals)
    assert_allclose(np.polyval([*fit.coefficients[::-1], fit.intercept], X), Y - residuals)
    assert_allclose(fit.objective, residuals @ residuals + 0.3 * weights @ weights)
    assert_allclose(fit.correlations, z.T @ residuals)


def test_held_out_rows_are_scored_from_their_factor_alone(analysis):
    scene, points = analysis.scene, analysis.points
    first, second, held = (factor_of(scene, points.subset(np.arange(k, 24, 3))) for k in range(3))
    problem, lams = problem_from(scene, merge([first, second])), np.array([5.0, 0.1])
    fits = [problem.solve(Penalty("ridge", lam)) for lam in lams]
    expected = [np.sum((Y[2::3] - fit.predict(X[2::3])) ** 2) for fit in fits]
    assert_allclose(problem.held_out_rss(problem.path(RIDGE).sample(lams), held), expected)


def test_three_points_are_fitted_on_the_main_fits_first_column(analysis):
    three = analysis.points.subset(np.array([2, 5, 11]))
    problem = subset_problem(analysis.problem, three)
    fit, z = problem.solve(RIDGE), problem.design.columns(three.x)
    count = 1 + (analysis.scene.intercept == "penalized")
    assert_allclose(z, analysis.problem.design.columns(three.x)[:, :count])
    residuals = three.y - fit.offset - z @ fit.weights
    assert_allclose(z.T @ residuals, 0.3 * fit.weights)
    assert_allclose(fit.predict(three.x), three.y - residuals)
    assert not problem.free_intercept or abs(residuals.sum()) < 1e-12


@pytest.mark.parametrize("kind", ["lasso", "elastic-net"])
def test_lambda_max_is_where_the_last_weight_reaches_zero(analysis, kind):
    problem, penalty = analysis.problem, Penalty(kind)
    top = problem.lambda_max(penalty.alpha)
    assert problem.solve(replace(penalty, lam=top * 1.000001)).nonzero == 0
    below = problem.solve(replace(penalty, lam=top * 0.999999))
    assert np.flatnonzero(below.weights).tolist() == [problem.path(penalty).entry_order[0]]


@pytest.mark.parametrize("kind", ["ridge", "lasso", "elastic-net"])
def test_the_lambda_range_runs_from_least_squares_to_nothing(analysis, kind):
    problem, best = analysis.problem, analysis.least_squares.weights
    low, high = (problem.solve(Penalty(kind, lam)) for lam in problem.lambda_range(Penalty(kind)))
    assert np.linalg.norm(low.weights - best) < 0.1 * np.linalg.norm(best)
    assert np.linalg.norm(high.weights) < 0.011 * np.linalg.norm(best)
