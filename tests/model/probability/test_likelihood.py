from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import optimize, stats

from explorer.model.analysis import Analysis
from explorer.model.dataset import Dataset
from explorer.model.geometry.contours import OFFSET
from explorer.model.probability.likelihood import (
    density,
    log_likelihood,
    loss_profile,
    noise_sigma,
    sigma_mle,
)
from explorer.model.scene import INTERCEPTS, Basis, Penalty, Scene

RANDOM = np.random.default_rng(0)
X = RANDOM.uniform(0, 3, 20)
Y = np.sin(2 * X) + 0.3 * RANDOM.standard_normal(20)
SCENE = Scene(Dataset.of(X, Y), Basis(degree=3))


def test_the_log_likelihood_sums_each_points_log_density():
    fit = Analysis(SCENE).fit
    logs = stats.norm(fit.predict(X), 0.4).logpdf(Y)
    assert log_likelihood(fit.rss, 20, 0.4) == pytest.approx(logs.sum())
    assert_allclose([density(miss, 0.4) for miss in Y - fit.predict(X)], np.exp(logs))


def test_the_mle_maximises_over_weights_and_sigma_whatever_the_penalty():
    def deviance(p):
        return -stats.norm(np.polyval(p[1:], X - 1.5), np.exp(p[0])).logpdf(Y).sum()

    best = np.exp(optimize.minimize(deviance, np.zeros(5)).x[0])
    for penalty in (Penalty(), Penalty("lasso", 3.0)):
        assert sigma_mle(Analysis(replace(SCENE, penalty=penalty))) == pytest.approx(best, rel=1e-5)


@pytest.mark.parametrize("features", ["standard", "raw"])
@pytest.mark.parametrize("intercept", INTERCEPTS)
def test_a_profile_is_the_rss_with_one_parameter_moved(features, intercept):
    scene = replace(SCENE, features=features, intercept=intercept, penalty=Penalty("ridge", 2.0))
    problem = Analysis(scene).problem
    z = problem.design.columns(X)
    fit = problem.evaluate(0.3, Analysis(scene).fit.weights, scene.penalty)
    for parameter in range(OFFSET if intercept == "free" else 0, scene.weight_count):
        profile = loss_profile(fit, parameter)
        for value in (-1.0, profile.best, 2.0):
            guess = profile.guess_at(value)
            misses = Y - guess.offset - z @ guess.weights
            assert profile.rss(value) == pytest.approx(misses @ misses)


@pytest.mark.parametrize(
    ("x", "y", "degree"),
    [([], [], 1), ([1], [2], 1), (X, 0.1 + 0 * X, 2), (X, 1e6 + X**3, 5), (X[:4], Y[:4], 7)],
)
def test_an_exact_fit_has_no_mle_and_a_positive_sigma_stands_in(x, y, degree):
    analysis = Analysis(Scene(Dataset.of(np.array(x), np.array(y)), Basis(degree=degree)))
    assert sigma_mle(analysis) is None
    assert noise_sigma(analysis) > 0.01


def test_faint_noise_is_still_noise():
    analysis = Analysis(Scene(Dataset.of(X, X + 1e-10 * Y)))
    assert sigma_mle(analysis) == pytest.approx(
        1e-10 * sigma_mle(Analysis(Scene(SCENE.data))), 1e-4
    )
