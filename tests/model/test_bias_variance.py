from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from explorer.errors import InputError
from explorer.files.catalogue import scene_for
from explorer.model.analysis import Analysis
from explorer.model.bias_variance import (
    decomposition_by_degree,
    decomposition_by_lambda,
    experiment_of,
    refits,
    simulated,
)
from explorer.model.problem import problem_of
from explorer.model.scene import Penalty, Split

RIDGE = replace(scene_for("sine"), penalty=Penalty("ridge", 0.3))


def closed_form(scene, lam):
    """ŷ = Hy at the new x, so bias = Hf − f and variance = σ²·diag(HHᵀ)."""
    experiment, powers = experiment_of(Analysis(scene)), np.arange(1, scene.basis.degree + 1)
    z, new = experiment.training.x**powers, experiment.new.x**powers
    if scene.features == "standard":
        centre = z.mean(axis=0) * (scene.intercept != "none")
        scale = np.sqrt(np.mean((z - centre) ** 2, axis=0))
        z, new = (z - centre) / scale, (new - centre) / scale
    cost = np.full(len(powers), lam)
    if scene.intercept != "none":
        z, new = np.insert(z, 0, 1, axis=1), np.insert(new, 0, 1, axis=1)
        cost = np.insert(cost, 0, lam * (scene.intercept == "penalized"))
    hat = new @ np.linalg.solve(z.T @ z + np.diag(cost), z.T)
    x, new_x = experiment.training.x[:, 0], experiment.new.x[:, 0]
    bias = hat @ np.sin(np.pi * x) - np.sin(np.pi * new_x)
    return np.mean(bias**2), 0.2**2 * np.mean(np.sum(hat**2, axis=1))


@pytest.mark.parametrize("features", ["standard", "raw"])
@pytest.mark.parametrize("intercept", ["free", "penalized", "none"])
def test_ridge_has_the_bias_and_variance_of_its_closed_form(features, intercept):
    scene = replace(RIDGE, features=features, intercept=intercept, split=Split(0.2))
    parts = decomposition_by_lambda(Analysis(scene))
    expected = np.array([closed_form(scene, lam) for lam in parts.settings])
    assert_allclose(np.column_stack([parts.bias_squared, parts.variance]), expected, rtol=1e-7)
    by_degree = decomposition_by_degree(Analysis(scene))
    at_five = by_degree.bias_squared[5], by_degree.variance[5]
    assert_allclose(at_five, closed_form(scene, 0.3), rtol=1e-7)
    assert parts.noise == pytest.approx(0.04)


@pytest.mark.parametrize("intercept", ["free", "penalized", "none"])
def test_refitting_finds_the_closed_form_for_ridge(intercept):
    scene, lams = replace(RIDGE, intercept=intercept), np.array([30, 0.3, 0.003])
    bias, variance = simulated(scene, experiment_of(Analysis(scene)), scene.penalty, lams, 800)
    expected = np.array([closed_form(scene, lam) for lam in lams]).T
    assert_allclose(bias, expected[0], rtol=1e-7)
    assert_allclose(variance, expected[1], rtol=0.15)


def test_the_lassos_three_parts_add_up_to_its_error_on_new_noisy_points():
    scene = replace(RIDGE, penalty=Penalty("lasso", 1.0))
    experiment, random, errors = experiment_of(Analysis(scene)), np.random.default_rng(5), []
    for _ in range(300):
        y = experiment.training.y + 0.2 * random.normal(size=30)
        fit = problem_of(scene, replace(experiment.training, y=y)).solve(scene.penalty)
        new_y = experiment.new.y + 0.2 * random.normal(size=len(experiment.new))
        errors.append(np.mean((new_y - fit.predict(experiment.new.x)) ** 2))
    parts = decomposition_by_degree(Analysis(scene), top=5)
    assert parts.total[5] == pytest.approx(np.mean(errors), rel=0.04)


def test_the_mean_of_ridges_refits_is_its_fit_to_the_truth():
    analysis, x = Analysis(RIDGE), np.linspace(-1, 1, 9)
    curves = np.array([fit.predict(x) for fit in refits(analysis)])
    noiseless = problem_of(RIDGE, experiment_of(analysis).training).solve(RIDGE.penalty)
    assert_allclose(curves.mean(axis=0), noiseless.predict(x), atol=1e-12)
    assert curves.std(axis=0).min() > 0.02


@pytest.mark.parametrize("name", ["penguins", "confounded"])
def test_data_whose_truth_or_noise_is_unknown_is_refused(name):
    with pytest.raises(InputError, match="known truth"):
        decomposition_by_degree(Analysis(scene_for(name)))
