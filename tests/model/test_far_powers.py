"""Powers of an x far from zero, against the optimum found from the data in high precision."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import explorer
from explorer.errors import InputError
from explorer.model.scene import INTERCEPTS
from tests.model.solvers.l1_oracle import Oracle, exact

ALPHAS = {"ridge": 0.0, "lasso": 1.0, "elastic-net": 0.5}
YEARS = 1990, 2020


def curve(ends, count):
    rng = np.random.default_rng(1)
    share = rng.uniform(size=count)
    return ends[0] + share * (ends[1] - ends[0]), np.sin(6 * share) + rng.normal(0, 0.2, count)


def assert_is_the_optimum(fit, digits):
    scene, y = fit.scene, exact(fit.y)
    first = int(scene.intercept != "penalized")
    z = exact(fit.x)[:, None] ** np.arange(first, scene.basis.degree + 1)
    scales = ((z * z).sum(axis=0) / len(y)) ** 0.5 if scene.features == "standard" else 1
    z, free = z / scales, scene.intercept == "free"
    z_means, y_mean = free * z.sum(axis=0) / len(y), free * y.sum() / len(y)
    oracle = Oracle(z - z_means, y - y_mean, trace=1e-170)
    best = oracle.minimiser(fit.lam or 1e-70, scene.penalty.alpha, fit.weights)
    residuals = (oracle.c - oracle.r @ best).astype(float)
    assert_allclose(fit.residuals, residuals, atol=10.0**-digits)
    assert_allclose(fit.rss, residuals @ residuals, atol=10.0**-digits)
    assert_allclose(fit.weights, best.astype(float), rtol=10.0**-digits)
    assert_allclose(
        fit.coefficients, (best / scales)[1 - first :].astype(float), rtol=10.0**-digits
    )
    if free:
        assert_allclose(fit.intercept, float(y_mean - z_means @ best), rtol=10.0**-digits)


@pytest.mark.parametrize("intercept", INTERCEPTS)
@pytest.mark.parametrize("penalty", ALPHAS)
@pytest.mark.parametrize(
    ("ends", "count", "degree", "digits"),
    [(YEARS, 31, 12, 9), (YEARS, 8, 12, 9), ((0, 10), 40, 20, 6), ((1.7e9, 1.7e9 + 900), 20, 4, 9)],
)
def test_raw_powers_reach_the_optimum(ends, count, degree, digits, penalty, intercept):
    model = {"penalty": penalty, "lam": 1e-4, "features": "raw", "intercept": intercept}
    assert_is_the_optimum(explorer.fit(*curve(ends, count), degree=degree, **model), digits)


@pytest.mark.parametrize("intercept", INTERCEPTS)
@pytest.mark.parametrize("penalty", ALPHAS)
def test_more_large_powers_than_points_reach_the_optimum(penalty, intercept):
    x, y = [-900, 0, 300, 300, 1000], [1, 2, 0, 1, 4]
    model = {"penalty": penalty, "lam": 1e6, "features": "raw", "intercept": intercept}
    assert_is_the_optimum(explorer.fit(x, y, degree=6, **model), 9)


@pytest.mark.parametrize("features", ["raw", "standard"])
@pytest.mark.parametrize("count", [6, 30])
def test_with_no_intercept_years_keep_their_rank(count, features):
    fit = explorer.fit(*curve(YEARS, count), degree=9, intercept="none", features=features)
    assert (fit.rank, fit.numerically_dependent) == (min(count, 9), False)
    assert fit.predict(0.0) == 0
    if features == "raw" or count > 9:
        assert_is_the_optimum(fit, 9)


@pytest.mark.parametrize("penalty", ALPHAS)
def test_standard_powers_with_no_intercept_reach_the_optimum(penalty):
    model = {"degree": 8, "penalty": penalty, "lam": 1e-9, "intercept": "none"}
    fit = explorer.fit(*curve(YEARS, 30), **model)
    assert_is_the_optimum(fit, 5)
    assert_allclose(np.mean(fit.design**2, axis=0), 1)


@pytest.mark.parametrize("penalty", ALPHAS)
def test_the_path_passes_through_each_fit(penalty):
    model = {"degree": 6, "penalty": penalty, "features": "raw"}
    path = explorer.path(*curve(YEARS, 30), **model)
    assert (np.diff(path.lambdas) < 0).all()
    for lam, weights in list(zip(path.lambdas, path.weights, strict=True))[::-7]:
        expected = explorer.fit(*curve(YEARS, 30), lam=lam, **model).weights
        assert_allclose(weights, expected, atol=1e-8 * abs(expected).max() + 1e-30)


def test_degrees_of_freedom_of_a_trace_of_l1_are_those_of_ridge():
    model = {"degree": 14, "features": "raw", "lam": 1e-3}
    ridge = explorer.fit(*curve(YEARS, 30), penalty="ridge", **model)
    net = explorer.fit(*curve(YEARS, 30), penalty="elastic-net", l1_ratio=1e-80, **model)
    assert 2 < ridge.df < 14.5
    assert net.df == pytest.approx(ridge.df, rel=1e-10)


def test_the_lasso_ends_at_least_squares_on_numerically_dependent_raw_powers():
    rng = np.random.default_rng(0)
    x, y = np.append(2 * rng.beta(2, 4, 30) - 1, [-1, 1]), rng.normal(size=32)
    plain = explorer.fit(x, y, degree=26, features="raw")
    end = explorer.fit(x, y, degree=26, features="raw", penalty="lasso", lam=0)
    assert plain.numerically_dependent
    assert_allclose(np.linalg.norm(end.residuals), np.linalg.norm(plain.residuals), rtol=0.01)
    assert_array_equal(end.rss, plain.rss)


@pytest.mark.parametrize("penalty", ["none", *ALPHAS])
def test_a_curve_that_float64_cannot_hold_is_refused(penalty):
    x, y = curve((-10, 10), 20)
    with pytest.raises(InputError, match=r"cancel.*standard.*Legendre"):
        explorer.fit(x, y, degree=28, features="raw", penalty=penalty)
    assert_allclose(explorer.fit(x, y, degree=28).fitted, y, atol=1e-6)
