"""Ill-conditioned fits against the normal equations in 200-digit arithmetic."""

import mpmath
import numpy as np
import pytest
from numpy.testing import assert_allclose

import explorer
from explorer.model.scene import FEATURES, INTERCEPTS


def exact(x, y, degree=1, intercept="free", lam=0):
    """The raw coefficients, the fitted values and the standard errors."""
    with mpmath.workdps(200):
        rows = np.reshape(x, (len(y), -1)).tolist()
        constant = [] if intercept == "none" else [1]
        powers = range(1, degree + 1)
        z = mpmath.matrix(
            [constant + [mpmath.mpf(v) ** k for v in row for k in powers] for row in rows]
        )
        target, ridge = mpmath.matrix(y.tolist()), lam * mpmath.eye(z.cols)
        if intercept == "free":
            ridge[0, 0] = 0
        inverse = (z.T * z + ridge) ** -1
        solution = inverse * (z.T * target)
        variance = mpmath.norm(target - z * solution) ** 2 / max(z.rows - z.cols, 1)
        errors = [mpmath.sqrt(variance * inverse[j, j]) for j in range(z.cols)]
        return [np.array(list(each), dtype=float) for each in (solution, z * solution, errors)]


def equation(fit):
    return [fit.intercept] * (fit.scene.intercept != "none") + list(fit.coefficients)


def hard_cases():
    rng = np.random.default_rng(0)
    x = rng.uniform(-9, -3, 60)
    yield "degree 10 away from zero", x, np.tanh(x + 6) + rng.normal(0, 0.003, 60), 10
    x = np.arange(21.0)
    noise = rng.normal(0, 1e7, 21)
    noise -= np.polynomial.Polynomial.fit(x, noise, 5)(x)
    yield "huge residuals", x, np.polyval(np.ones(6), x) + noise.round(), 5
    x = np.linspace(1e5, 3e6, 30)
    yield "a tiny square term", x, 7e-7 * x - 3e-15 * x**2 + rng.normal(0, 2e-4, 30), 2
    x = np.arange(16.0)[:, None] * [2, 2e4, 1e3, 1] + [80, 2e5, 1e5, 1950]
    x += rng.normal(size=(16, 4)) * [0.01, 100, 5, 0]
    yield "collinear series", x, 6e4 + x[:, 1] / 30 + rng.normal(0, 300, 16), 1


@pytest.mark.parametrize("features", FEATURES)
@pytest.mark.parametrize("intercept", INTERCEPTS)
@pytest.mark.parametrize("case", list(hard_cases()), ids=lambda case: case[0])
def test_least_squares_has_fourteen_correct_digits(case, intercept, features):
    _, x, y, degree = case
    fit = explorer.fit(x, y, degree=degree, intercept=intercept, features=features)
    solution, fitted, errors = exact(x, y, degree, intercept)
    assert_allclose(equation(fit), solution, rtol=1e-14)
    assert_allclose(fit.fitted, fitted, atol=1e-14 * np.abs(y).max(), rtol=0)
    assert_allclose(fit.standard_errors, errors, rtol=1e-6 if intercept == "none" else 1e-11)


def test_an_exact_polynomial_is_recovered_exactly_from_many_blocks_of_rows():
    x = np.arange(40_000.0) % 1000
    fit = explorer.fit(x, 3 + 2 * x + x**3, degree=3)
    assert_allclose(equation(fit), [3, 2, 0, 1], rtol=1e-15, atol=1e-18)


def test_a_term_that_is_absent_is_exactly_zero():
    x = np.array([0.0, 1, 2, 5, 7])
    fit = explorer.fit(x, 1 + 2 * x, degree=3)
    assert (equation(fit), fit.rss) == ([1, 2, 0, 0], 0)


@pytest.mark.parametrize("intercept", ["free", "penalized"])
@pytest.mark.parametrize("count", [8, 30])
def test_ridge_on_raw_powers_of_years_is_accurate(count, intercept):
    rng = np.random.default_rng(1)
    x, y = rng.uniform(1990, 2020, count), rng.normal(size=count)
    fit = explorer.fit(x, y, degree=9, features="raw", intercept=intercept, penalty="ridge", lam=1)
    solution, fitted, _ = exact(x, y, 9, intercept, lam=1)
    assert_allclose(fit.coefficients, solution[1:], rtol=1e-8)
    assert_allclose(fit.fitted, fitted, atol=1e-10)
    assert_allclose(fit.rss, np.sum((y - fitted) ** 2), rtol=1e-9)


@pytest.mark.parametrize("intercept", INTERCEPTS)
def test_copies_of_a_huge_column_do_not_drown_a_tiny_one(intercept):
    rng = np.random.default_rng(2)
    a, b, c, y = rng.normal(size=(4, 20))
    x = np.column_stack([a * 1e-12, b * 1e12, c, b * 1e12 * 2])
    fit = explorer.fit(x, y, features="raw", intercept=intercept)
    solution, fitted, _ = exact(x, y, intercept=intercept, lam=1e-80)
    assert_allclose(equation(fit), solution, rtol=1e-11)
    assert_allclose(fit.fitted, fitted, atol=1e-12)
