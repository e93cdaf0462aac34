from itertools import pairwise

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from explorer.model.progress import Cancelled, reporting_to
from explorer.model.solvers.lasso import lasso_is_unique, lasso_path
from tests.model.solvers import l1_oracle
from tests.model.solvers.l1_oracle import TIED, WELL_POSED, Oracle, compressed

X = np.arange(1.0, 6.0)
Y = np.array([2.0, 4.0, 5.0, 4.0, 5.0])


@pytest.mark.parametrize("size", [4, 9, 25])
@pytest.mark.parametrize("make", WELL_POSED + TIED)
def test_the_path_matches_a_high_precision_optimum(make, size):
    r, c = make(np.random.default_rng(size), size)
    path, oracle = lasso_path(r, c), Oracle(r, c)
    for lam in path.lambdas[0] * np.array([0.97, 1e-2, 1e-4, 1e-6, 1e-8]):
        weights = path.at(lam)
        best = oracle.minimiser(lam, 1.0, weights)
        assert oracle.excess(weights, best, lam) < 1e-8
        if make in WELL_POSED:
            assert_array_equal(weights != 0, best != 0)
            assert lasso_is_unique(r, c, weights, lam)


@pytest.mark.parametrize("make", WELL_POSED + TIED)
def test_knots_descend_to_zero_and_signs_change_only_at_knots(make):
    for seed in range(25):
        r, c = make(np.random.default_rng(seed), 6 + seed)
        path = lasso_path(r, c)
        assert path.lambdas[0] == pytest.approx(2 * abs(r.T @ c).max(), rel=1e-9)
        assert path.lambdas[-1] == 0
        assert (np.diff(path.lambdas) < 0).all()
        assert not path.weights[0].any()
        assert (np.sign(path.weights[1:]) * np.sign(path.weights[:-1]) >= 0).all()


@pytest.mark.parametrize("make", [l1_oracle.small_integers, l1_oracle.twins])
def test_optimality_holds_at_every_knot_of_tied_problems(make):
    for seed in range(300):
        r, c = make(np.random.default_rng(seed), 4 + seed % 12)
        path = lasso_path(r, c)
        for lam, weights in zip(path.lambdas, path.weights, strict=True):
            products = 2 * r.T @ (c - r @ weights)
            slack = 1e-10 * (1 + abs(weights).sum())
            assert (abs(products) <= lam + slack).all()
            assert (abs(products - lam * np.sign(weights))[weights != 0] <= slack).all()


def test_integer_ties_leave_neither_dust_nor_split_knots():
    for seed in range(300):
        path = lasso_path(*l1_oracle.small_integers(np.random.default_rng(seed), 4 + seed % 8))
        assert (abs(path.weights[path.weights != 0]) > 1e-9).all()
        assert all(high - low > 1e-9 for high, low in pairwise(path.lambdas))


def test_columns_that_tie_enter_at_one_knot():
    design = np.array([[1.0, 1], [1, -1], [-1, 1], [-1, -1]])
    path = lasso_path(*compressed(design, np.array([7.0, 3, 3, -1])))
    assert_allclose(path.lambdas, [16, 0])
    assert_allclose(path.at(4), [1.5, 1.5])


def test_weights_leave_and_return_with_the_other_sign():
    weights = lasso_path(*l1_oracle.standard_powers(np.random.default_rng(0), 9)).weights
    assert ((weights.max(axis=0) > 0) & (weights.min(axis=0) < 0)).any()


@pytest.mark.parametrize("degree", [3, 9, 16, 25])
def test_the_path_ends_at_least_squares(degree):
    rng = np.random.default_rng(degree)
    x = np.linspace(-1, 1, 60)
    r, c = compressed(x[:, None] ** np.arange(1, degree + 1), rng.normal(size=60), True)
    assert_allclose(lasso_path(r, c).weights[-1], np.linalg.lstsq(r, c, rcond=0)[0], rtol=1e-5)


def test_a_target_in_the_span_of_one_column_needs_only_that_column():
    x = np.linspace(-1, 1, 21)
    path = lasso_path(*compressed(x[:, None] ** np.arange(1, 10), x**2, True))
    assert len(path.lambdas) == 2
    assert path.entry_order == (1,)


def test_entry_order_follows_the_products_of_orthogonal_columns():
    assert lasso_path(np.eye(4), np.array([1.0, -3, 0, 2])).entry_order == (1, 3, 0)


def test_a_path_stopped_early_agrees_with_the_whole():
    r, c = l1_oracle.standard_powers(np.random.default_rng(1), 9)
    whole, short = lasso_path(r, c), lasso_path(r, c, down_to=0.05)
    assert short.lambdas[-1] == 0.05
    lams = np.geomspace(1e3, 0.05, 20)
    assert_allclose(short.sample(lams), whole.sample(lams), rtol=1e-12)
    assert not lasso_path(r, c, down_to=1e9).at(1e9).any()


@pytest.mark.parametrize("shape", [(0, 0), (0, 3), (3, 0), (2, 2)])
def test_with_nothing_to_fit_the_path_is_one_point(shape):
    path = lasso_path(np.zeros(shape), np.ones(shape[0]))
    assert_array_equal(path.lambdas, [0.0])
    assert_array_equal(path.sample(np.array([1.0, 0.0])), np.zeros((2, shape[1])))


def test_a_column_within_its_noise_of_another_never_joins_it():
    r, c = np.array([[1.0, 1.0], [0.0, 1e-9]]), np.ones(2)
    assert np.count_nonzero(lasso_path(r, c).weights[-1]) == 2
    assert np.count_nonzero(lasso_path(r, c, noise=np.full(2, 1e-8)).weights[-1]) == 1


def test_a_path_can_be_cancelled():
    def cancel(_):
        raise Cancelled

    with reporting_to(cancel), pytest.raises(Cancelled):
        lasso_path(np.eye(3), X[:3])


def test_duplicate_columns_are_unique_only_while_both_are_zero():
    r, c = compressed(np.column_stack([X, X]), Y)
    path = lasso_path(r, c)
    assert path.at(2).sum() == pytest.approx(0.5)
    assert path.at(2).min() >= 0
    assert [lasso_is_unique(r, c, path.at(lam), lam) for lam in (20, 2, 0)] == [True, False, False]


def test_duplicates_that_stay_inactive_leave_the_optimum_unique():
    r, c = np.array([[1.0, 0, 0], [0, 1, 1]]), np.array([5.0, 1.0])
    assert lasso_is_unique(r, c, lasso_path(r, c).at(4), 4)


def test_tied_columns_give_other_optima_only_if_the_signs_allow():
    c = np.array([2.0, 0.0])
    averaging = np.array([[1.0, 1, 1], [0, 1, -1]])
    one_sided = np.array([[1.0, 1, 1], [0, 1, 2]])
    weights = np.array([1.0, 0, 0])
    assert not lasso_is_unique(averaging, c, weights, 2)
    assert lasso_is_unique(one_sided, c, weights, 2)


@pytest.mark.parametrize("make", WELL_POSED + TIED)
def test_screening_many_columns_finds_the_knots_that_judging_them_all_does(make, monkeypatch):
    for seed in range(10):
        r, c = make(np.random.default_rng(seed), 6 + 2 * seed)
        paths = []
        for many in (0, 1000):
            monkeypatch.setattr("explorer.model.solvers.homotopy._MANY", many)
            paths.append(lasso_path(r, c))
        assert_array_equal(paths[0].lambdas, paths[1].lambdas)
        assert_array_equal(paths[0].weights, paths[1].weights)


@pytest.mark.parametrize(("size", "c"), [(2.0, 3.0), (-1e-9, 5.0), (7e40, -1e-30), (3.0, 0.0)])
def test_a_lone_column_is_soft_thresholded(size, c):
    path = lasso_path(np.array([[size]]), np.array([c]))
    for lam in np.array([0.0, 0.3, 1.0, 4.0]) * 2 * abs(size * c):
        wanted = np.sign(size * c) * max(abs(size * c) - lam / 2, 0) / size**2
        assert path.at(lam) == pytest.approx([wanted], rel=1e-14, abs=0)
