import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.interpolate import BSpline
from scipy.special import eval_legendre

import explorer
from explorer.model.bases import BASES

U = np.linspace(-1.2, 1.2, 241)


@pytest.mark.parametrize("name", BASES)
@pytest.mark.parametrize("degree", [1, 2, 3, 4, 30])
def test_a_basis_has_a_distinct_label_and_an_independent_column_for_each_degree(name, degree):
    fit = explorer.fit(U, np.exp(U), basis=name, degree=degree)
    assert fit.design.shape == (len(U), len(set(fit.labels))) == (len(U), degree)
    assert fit.unique


@pytest.mark.parametrize("name", BASES)
@pytest.mark.parametrize("curve", [np.exp, lambda x: np.sin(7 * x) + x**2, lambda x: x])
def test_the_defaults_fit_a_smooth_curve_whose_ends_do_not_meet(name, curve):
    x, between = np.linspace(0, 1, 40), np.linspace(0, 1, 301)
    fit = explorer.fit(x, curve(x), basis=name, degree=BASES[name].default_degree)
    assert_allclose(fit.predict(between), curve(between), atol=0.02)


@pytest.mark.parametrize("name", BASES)
def test_width_changes_the_columns_exactly_where_a_basis_has_one(name):
    kind = BASES[name]
    assert np.array_equal(kind.columns(U, 5, 1.0), kind.columns(U, 5, 2.0)) != kind.has_width


@pytest.mark.parametrize("name", sorted(BASES.keys() - {"polynomial"}))
def test_the_coefficients_weight_the_unscaled_functions(name):
    x = np.linspace(10, 30, 25)
    fit = explorer.fit(x, np.log(x), basis=name, degree=6, penalty="ridge", lam=0.1)
    functions = BASES[name].columns((x - 20) / 10, 6, 1.0)
    assert_allclose(fit.intercept + functions @ fit.coefficients, fit.fitted)


@pytest.mark.parametrize("name", BASES)
def test_the_curve_stays_finite_far_outside_the_domain_at_the_highest_degree(name):
    scene = explorer.fit(U, U, basis=name, degree=BASES[name].max_degree).scene
    assert np.isfinite(scene.expansion.columns(np.array([-1e100, 3.0, 1e100]))).all()


def test_legendre_columns_are_the_legendre_polynomials():
    expected = eval_legendre(np.arange(1, 9), U[:, None])
    assert_allclose(BASES["legendre"].columns(U, 8, 1.0), expected, atol=1e-13)


@pytest.mark.parametrize("degree", [1, 2, 3, 4, 11])
def test_spline_columns_are_clamped_b_splines(degree):
    power = min(degree, 3)
    knots = np.pad(np.linspace(-1, 1, degree - power + 2), power, mode="edge")
    expected = BSpline.design_matrix(U, knots, power, extrapolate=True).toarray()[:, 1:]
    assert_allclose(BASES["spline"].columns(U, degree, 1.0), expected, atol=1e-12)


def test_fourier_at_half_width_has_the_domain_as_its_period():
    left, right = BASES["fourier"].columns(np.array([-1.0, 1.0]), 7, 0.5)
    assert_allclose(left, right, atol=1e-14)


def test_each_wavelet_has_no_area():
    u = np.linspace(-30, 30, 6001)
    assert_allclose(np.trapezoid(BASES["wavelet"].columns(u, 9, 1.0), u, axis=0), 0, atol=1e-12)
