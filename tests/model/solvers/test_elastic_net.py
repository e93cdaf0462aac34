import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from explorer.model.solvers.elastic_net import elastic_net_sample, elastic_net_weights
from explorer.model.solvers.lasso import lasso_path
from tests.model.solvers.l1_oracle import TIED, WELL_POSED, Oracle, standard_powers


@pytest.mark.parametrize(("alpha", "size"), [(1e-6, 9), (0.5, 4), (0.9, 25), (1 - 1e-10, 14)])
@pytest.mark.parametrize("make", WELL_POSED + TIED)
def test_the_elastic_net_matches_a_high_precision_optimum(make, alpha, size):
    r, c = make(np.random.default_rng(size), size)
    oracle = Oracle(r, c)
    lams = 2 * abs(r.T @ c).max() / alpha * np.array([0.9, 1e-3, 1e-8])
    for lam, sampled in zip(lams, elastic_net_sample(r, c, lams, alpha), strict=True):
        best = oracle.minimiser(lam, alpha, sampled)
        for weights in (sampled, elastic_net_weights(r, c, lam, alpha)):
            assert oracle.excess(weights, best, lam, alpha) < 1e-8
            if make in WELL_POSED:
                assert_array_equal(weights != 0, best != 0)


@pytest.fixture
def problem():
    return standard_powers(np.random.default_rng(0), 9)


def test_the_start_does_not_change_the_answer(problem):
    cold = elastic_net_weights(*problem, 0.3, 0.8)
    for start in np.random.default_rng(0).normal(size=(10, 9)) * 100:
        assert_allclose(elastic_net_weights(*problem, 0.3, 0.8, start), cold, rtol=1e-10)


def test_the_ends_of_the_mixture_are_ridge_and_lasso(problem):
    r, c = problem
    lams = np.array([3.0, 0.3])
    ridge = [np.linalg.solve(r.T @ r + lam * np.eye(9), r.T @ c) for lam in lams]
    for alpha, expected in [(0.0, ridge), (1.0, lasso_path(r, c).sample(lams))]:
        assert_allclose(elastic_net_sample(r, c, lams, alpha), expected, rtol=1e-9)
        assert_allclose(elastic_net_weights(r, c, 0.3, alpha), expected[1], rtol=1e-9)


def test_no_penalty_gives_least_squares(problem):
    expected = np.linalg.lstsq(*problem)[0]
    assert_allclose(elastic_net_weights(*problem, 0.0, 0.5), expected, rtol=1e-8)
    assert_allclose(elastic_net_sample(*problem, np.array([1.0, 0.0]), 0.5)[1], expected, rtol=1e-8)


def test_every_weight_is_exactly_zero_from_lambda_max_up(problem):
    r, c = problem
    lams = 2 * abs(r.T @ c).max() / 0.3 * np.array([1e6, 1.0])
    assert not elastic_net_sample(r, c, lams, 0.3).any()
    assert not elastic_net_weights(r, c, lams[1], 0.3, np.ones(9)).any()


def test_duplicate_columns_share_their_weight_equally():
    weights = elastic_net_weights(np.array([[1.0, 1.0, 0.0]]), np.array([3.0]), 2.0, 0.5)
    assert_allclose(weights, [5 / 6, 5 / 6, 0])


@pytest.mark.parametrize("shape", [(0, 0), (0, 3), (3, 0), (2, 2)])
def test_with_nothing_to_fit_every_weight_is_zero(shape):
    r, c = np.zeros(shape), np.ones(shape[0])
    assert_array_equal(elastic_net_weights(r, c, 1.0, 0.5), np.zeros(shape[1]))
    assert_array_equal(elastic_net_sample(r, c, np.ones(1), 0.5), np.zeros((1, shape[1])))


def test_many_well_conditioned_columns_meet_the_optimality_conditions():
    rng = np.random.default_rng(0)
    r, c = rng.normal(size=(90, 60)), rng.normal(size=90)
    lams = np.geomspace(100, 1e-3, 12)
    for lam, weights in zip(lams, elastic_net_sample(r, c, lams, 0.5), strict=True):
        pull = r.T @ (c - r @ weights) - lam / 2 * weights
        assert_allclose(pull[weights != 0], lam / 4 * np.sign(weights[weights != 0]), atol=1e-12)
        assert (abs(pull[weights == 0]) <= lam / 4).all()
