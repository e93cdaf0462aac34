"""Inputs that regression tools get wrong, with answers that can be checked on paper."""

from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose

import explorer
from explorer.errors import InputError
from explorer.model.analysis import Analysis
from explorer.model.bases import BASES
from explorer.model.inputs import dataset_from
from explorer.model.options import with_options
from explorer.model.penalties import PENALTIES
from explorer.model.scene import FEATURES, INTERCEPTS, Basis, Penalty, Scene

X = np.arange(1.0, 6.0)
Y = [2, 4, 5, 4, 5]


def raw(x, y, **model):
    return explorer.fit(x, y, features="raw", **model)


def equation(fit):
    return [fit.intercept, *fit.coefficients]


def test_tied_columns_enter_the_lasso_together():
    x, y = [[1, 1], [1, -1], [-1, 1], [-1, -1]], [7, 3, 3, -1]
    assert_allclose(equation(raw(x, y, penalty="lasso", lam=4)), [3, 1.5, 1.5])
    assert_allclose(explorer.path(x, y, penalty="lasso", features="raw").lambdas, [16, 0])


def test_duplicate_columns_share_their_weight():
    x = np.column_stack([X, X])
    plain = raw(x, Y)
    assert_allclose(equation(plain), [2.2, 0.3, 0.3])
    assert (plain.unique, plain.rank, plain.numerically_dependent) == (False, 2, False)
    ridge = raw(x, Y, penalty="ridge", lam=5)
    assert_allclose(equation(ridge), [2.56, 0.24, 0.24])
    assert ridge.unique
    lasso = raw(x, Y, penalty="lasso", lam=2)
    assert_allclose([lasso.intercept, lasso.weights.sum(), lasso.df], [2.5, 0.5, 2])
    assert lasso.weights.min() >= 0
    assert not lasso.unique


@pytest.mark.parametrize("features", FEATURES)
@pytest.mark.parametrize("constant", [[0.1, 0.1, 0.1], [0.1 + 0.2, 0.3, 0.3]])
def test_a_column_that_varies_only_by_rounding_gets_no_weight(features, constant):
    fit = explorer.fit(np.column_stack([[1, 2, 3], constant]), [3, 5, 7], features=features)
    assert_allclose(equation(fit), [1, 2, 0])


@pytest.mark.parametrize("penalty", PENALTIES)
def test_constant_y_is_fitted_by_its_value_under_every_penalty(penalty):
    fit = raw([1, 2, 3], [0.1] * 3, penalty=penalty)
    assert equation(fit) == [0.1, 0]
    assert fit.r_squared is None
    problem = Analysis(fit.scene).problem
    low, high = problem.lambda_range(fit.scene.penalty)
    assert problem.lambda_max() == 0 < low < high < np.inf


@pytest.mark.parametrize("x", [[3.3] * 3, [0.1 + 0.2, 0.3, 0.3]])
def test_constant_x_is_fitted_by_the_mean(x):
    fit = raw(x, [1, 2, 6])
    assert_allclose(fit.fitted, 3)
    assert not fit.unique


@pytest.mark.parametrize("features", FEATURES)
def test_x_far_from_zero_loses_no_digits(features):
    fit = explorer.fit(1_700_000_000 + 60 * np.arange(5), Y, features=features)
    assert_allclose(equation(fit), [-16999997.2, 0.01], rtol=1e-15)


def test_more_columns_than_rows_give_the_least_norm():
    fit = raw([[1, 0, 0, 1], [0, 1, 0, 1], [0, 0, 1, 0]], [1, 2, 6])
    assert_allclose(equation(fit), [4.2, -1.4, -0.4, 1.8, -1.8])


def test_r_squared_is_uncentred_without_an_intercept():
    fit = raw([1, 2, 3], [5, 4, 3], intercept="none")
    assert_allclose([*equation(fit), fit.r_squared], [0, 11 / 7, 121 / 175])
    assert len(fit.standard_errors) == 1


def test_as_many_coefficients_as_points_leave_standard_errors_undefined():
    fit = raw([2, 6], [3, 11])
    assert (equation(fit), fit.rss, fit.standard_errors) == ([-1, 2], 0, None)


def test_the_textbook_projection_is_exact():
    fit = raw([-1, 0, 1], [1, 3, 2])
    assert equation(fit) == [2, 0.5]
    assert fit.residuals.tolist() == [-0.5, 1, -0.5]


def test_y_at_right_angles_to_x_has_a_slope_of_exactly_zero():
    analysis = Analysis(Scene(dataset_from([-0.3, 0, 0.3], [0.7, 0.1, 0.7])))
    assert analysis.fit.weights[0] == analysis.problem.lambda_max() == 0


def test_a_negative_r_squared_is_kept():
    fit = raw(X, [10, 11, 10, 11, 10], intercept="penalized", penalty="ridge", lam=1e6)
    assert fit.r_squared < -100


def test_high_powers_are_numerically_dependent_where_legendre_is_not():
    x = np.random.default_rng(0).uniform(size=34)
    assert explorer.fit(x, np.sin(x), degree=30).numerically_dependent
    assert not explorer.fit(
        np.linspace(0, 1, 34), x, degree=30, basis="legendre"
    ).numerically_dependent
    assert not explorer.fit(np.repeat(X, 9), np.repeat(Y, 9), degree=30).numerically_dependent


@pytest.mark.parametrize(
    ("scale", "features"), [(1e20, "raw"), (1e-20, "raw"), (1e20, "standard"), (1e-20, "standard")]
)
def test_powers_that_would_overflow_are_refused_with_the_scene(scale, features):
    with pytest.raises(InputError, match="overflow"):
        with_options(dataset_from(X * scale, Y), degree=30, features=features)


def test_weights_that_overflow_are_refused_when_they_are_found():
    scene = Scene(dataset_from(X * 1e-99, X * 1e99), features="raw")
    with pytest.raises(InputError, match="rescale x or y"):
        Analysis(scene).prepare()


def test_powers_that_underflow_get_no_weight():
    fit = raw([1e-30], [5], degree=30, intercept="penalized", penalty="lasso", lam=2)
    assert equation(fit) == [4] + [0] * 30


def test_a_point_moved_to_where_the_basis_overflows_is_refused():
    data = dataset_from(X, Y).with_moved({0: (1e90, 0.0)})
    with pytest.raises(InputError, match="so far from the data"):
        Scene(data, Basis(degree=9))
    assert Analysis(Scene(data.without(0), Basis(degree=9))).problem.n == 4


@pytest.mark.parametrize("basis", BASES)
@pytest.mark.parametrize(
    ("x", "y"),
    [([], []), ([2], [3]), ([3.3] * 3, [1, 2, 6]), ([1, 2, 3], [0.1] * 3), ([0, 1, 3], [1, 5, 2])],
    ids=["no points", "one point", "a stack", "constant y", "three points"],
)
def test_degenerate_data_give_finite_figures_that_agree_with_the_curve(x, y, basis):
    data = dataset_from(x, y)
    for degree, features, intercept, kind in product((0, 1, 6), FEATURES, INTERCEPTS, PENALTIES):
        scene = Scene(data, Basis(basis, degree), Penalty(kind, 0.1), features, intercept)
        analysis = Analysis(scene)
        fit, z = analysis.fit, analysis.problem.design.columns(data.base_x)
        residuals = data.base_y - fit.predict(data.base_x)
        assert_allclose(fit.offset + z @ fit.weights + residuals, y, atol=1e-8)
        assert_allclose(fit.rss, residuals @ residuals, atol=1e-8)
        assert_allclose(fit.correlations, z.T @ residuals, atol=1e-7)
        assert 0 <= fit.df <= analysis.problem.rank <= len(y)
        ends = np.log(analysis.problem.lambda_range(scene.penalty))
        assert np.isfinite([*ends, *equation(fit), fit.objective, *fit.predict([-9, 9])]).all()


def test_two_points_leave_even_powers_without_weight_wherever_they_lie():
    model = {"degree": 4, "penalty": "ridge", "lam": 1}
    expected = explorer.fit([-1, 1], [1, 3], **model).weights
    for x in np.sort(np.random.default_rng(0).uniform(50, 51, (20, 2))):
        assert_allclose(explorer.fit(x, [1, 3], **model).weights, expected, atol=1e-12)


@pytest.mark.parametrize("seed", range(8))
def test_a_crushing_penalty_never_rounds_r_squared_below_zero(seed):
    x, y = np.random.default_rng(seed).normal(size=(2, 30))
    assert explorer.fit(x, y, degree=9, penalty="lasso", lam=1e4).r_squared == 0
    slight = explorer.fit(x, y, penalty="ridge", lam=1e20).r_squared
    assert slight == pytest.approx(2 * 30e-20 * np.corrcoef(x, y)[0, 1] ** 2, rel=1e-9, abs=0)
