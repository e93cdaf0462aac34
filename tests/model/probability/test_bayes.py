from dataclasses import replace

import mpmath
import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import integrate, stats

from explorer.model.analysis import Analysis
from explorer.model.dataset import Dataset
from explorer.model.geometry.contours import loss_slice
from explorer.model.probability.levels import DEVIATIONS, Densities
from explorer.model.probability.posterior import (
    BAND_DEVIATIONS,
    has_gaussian_posterior,
    posterior_curves,
    prior_curves,
    standard_draws,
)
from explorer.model.probability.prior import Prior
from explorer.model.scene import INTERCEPTS, Basis, Penalty, Scene

RANDOM = np.random.default_rng(1)
X = RANDOM.uniform(-0.5, 1.5, 12)
Y = 0.8 * X + 0.3 * RANDOM.standard_normal(12)
SIGMA, WIDE = 0.4, (-50, 50, -50, 50)
SCENE = Scene(Dataset.of(X, Y), Basis(degree=2), features="raw", intercept="none")
PENALTIES = [Penalty("ridge", 2.0), Penalty("lasso", 3.0), Penalty("elastic-net", 3.0, 0.7)]


def log_prior(penalty, w):
    """From scipy's densities, up to a constant."""
    alpha, lam = penalty.alpha, penalty.lam
    laplace = stats.laplace(scale=2 * SIGMA**2 / (lam * alpha)).logpdf(w) if alpha else 0
    gauss = stats.norm(scale=SIGMA / np.sqrt(lam * (1 - alpha))).logpdf(w) if alpha < 1 else 0
    return (laplace + gauss).sum(axis=-1)


def log_data(z, w):
    return stats.norm(w @ z.T, SIGMA).logpdf(Y).sum(axis=-1)


def test_lambda_is_variance_over_tau_squared_and_twice_variance_over_s():
    assert Prior(0.0, 0.5).lam(3.0) == pytest.approx(36)
    assert Prior(1.0, 0.5).lam(3.0) == pytest.approx(36)
    assert Prior(1.0, 2.0).lam(3.0) == pytest.approx(9)
    assert Prior(0.0, 2.0).lam(3.0) == pytest.approx(2.25)
    assert Prior.of(1.0, 0.0, 3.0).lam(3.0) == 0


@pytest.mark.parametrize("alpha", [0.0, 1e-9, 0.3, 1 - 1e-9, 1.0])
def test_width_and_lambda_convert_both_ways_and_the_density_sums_to_one(alpha):
    prior = Prior.of(alpha, 2.5, SIGMA)
    assert prior.lam(SIGMA) == pytest.approx(2.5)
    assert 2 * integrate.quad(prior.density, 0, np.inf)[0] == pytest.approx(1)


def test_the_two_shapes_are_scipys_at_equal_variance():
    w, gaussian = np.linspace(-3, 3, 13), Prior(0.0, 0.7)
    (laplace,) = gaussian.relatives()
    assert_allclose(gaussian.density(w), stats.norm(scale=0.7).pdf(w))
    assert_allclose(laplace.density(w), stats.laplace(scale=laplace.width).pdf(w))
    assert stats.laplace(scale=laplace.width).std() == pytest.approx(0.7)


def test_the_elastic_nets_prior_is_the_product_of_its_factors():
    w, prior = np.linspace(-1, 1, 9), Prior.of(0.3, 2.5, SIGMA)
    gaussian, laplace = prior.relatives()
    assert_allclose(prior.fall(w), gaussian.fall(w) + laplace.fall(w))
    assert (gaussian.lam(SIGMA), laplace.lam(SIGMA)) == pytest.approx((1.75, 0.75))


@pytest.mark.parametrize("penalty", PENALTIES)
def test_bayes_rule_on_a_grid_peaks_at_the_penalised_fit(penalty):
    analysis = Analysis(replace(SCENE, penalty=penalty))
    grid = np.stack(np.meshgrid(*[np.linspace(-0.5, 1, 301)] * 2), axis=-1).reshape(-1, 2)
    logs = log_prior(penalty, grid) + log_data(np.column_stack([X, X**2]), grid)
    assert_allclose(grid[logs.argmax()], analysis.fit.weights, atol=0.008)
    shares = Densities(loss_slice(analysis), SIGMA).shares(grid)
    assert_allclose(shares["posterior"], np.exp(logs - logs.max()), atol=2e-3)


@pytest.mark.parametrize("degree", [2, 4])
@pytest.mark.parametrize("penalty", [*PENALTIES, Penalty("lasso", 0.2), Penalty("lasso", 90.0)])
def test_each_contour_joins_equal_densities_with_the_other_weights_held(penalty, degree):
    analysis = Analysis(replace(SCENE, penalty=penalty, basis=Basis(degree=degree), pair=(1, 0)))
    cut, z = loss_slice(analysis), np.vander(X, degree + 1, increasing=True)[:, 1:]
    densities = Densities(cut, SIGMA)

    def whole(x, y):
        w = np.tile(analysis.fit.weights, (*np.shape(x), 1))
        w[..., 1], w[..., 0] = x, y
        return w

    for contours, peak, logs in (
        (densities.prior(WIDE), (0, 0), lambda w: log_prior(penalty, w)),
        (densities.likelihood(WIDE), cut.minimum, lambda w: log_data(z, w)),
        (densities.posterior(WIDE), cut.solution, lambda w: log_prior(penalty, w) + log_data(z, w)),
    ):
        falls = logs(whole(*peak)) - logs(whole(*contours))
        assert_allclose(falls - DEVIATIONS[:, None] ** 2 / 2, 0, atol=1e-8)


def test_a_laplace_posteriors_contours_have_their_corners_on_the_axes():
    cut = loss_slice(Analysis(replace(SCENE, penalty=Penalty("lasso", 90.0))))
    for coordinate in Densities(cut, SIGMA).posterior(WIDE):
        assert ((np.abs(coordinate) < 1e-12).sum(axis=1) >= 2).all()


@pytest.mark.parametrize("degree", [3, 14])
@pytest.mark.parametrize("features", ["standard", "raw"])
@pytest.mark.parametrize("intercept", INTERCEPTS)
def test_posterior_draws_and_band_have_the_textbook_covariance(degree, features, intercept):
    scene = Scene(SCENE.data, Basis(degree=degree), Penalty("ridge", 0.7), features, intercept)
    fit, at = Analysis(scene).fit, np.linspace(-0.6, 1.5, 7)
    z, new = fit.problem.design.columns(X), fit.problem.design.columns(at)
    precision = np.full(scene.weight_count, 0.7)
    if intercept == "free":
        z, new = (np.column_stack([np.ones(len(rows)), rows]) for rows in (z, new))
        precision = np.append(0, precision)
    covariance = SIGMA**2 * new @ np.linalg.solve(z.T @ z + np.diag(precision), new.T)
    curves = posterior_curves(fit, SIGMA, at, np.eye(scene.weight_count + 1))
    shifts = curves.draws - curves.mean
    assert_allclose(shifts.T @ shifts, covariance, rtol=1e-6, atol=1e-9)
    assert_allclose(curves.predictive**2, np.diag(covariance) + SIGMA**2, rtol=1e-6)


def test_the_band_keeps_its_digits_on_raw_powers_far_from_zero():
    x, at = X + 1e4, 1e4 + 0.3
    scene = Scene(Dataset.of(x, Y), Basis(degree=4), Penalty("ridge", 1e-20), "raw")
    with mpmath.workdps(120):
        z = mpmath.matrix([[mpmath.mpf(v) ** k for k in range(5)] for v in [*x, at]])
        new, z = z[12, :], z[:12, :]
        exact = (new * mpmath.lu_solve(z.T * z + mpmath.diag([0] + [1e-20] * 4), new.T))[0]
    curves = posterior_curves(Analysis(scene).fit, 1.0, np.array([at]), np.eye(5))
    assert curves.deviation[0] ** 2 == pytest.approx(float(exact), rel=1e-6)


def test_the_band_holds_95_in_100_new_points_when_the_prior_is_true():
    random, tau, inside = np.random.default_rng(2), 0.6, 0
    scene = Scene(SCENE.data, Basis(degree=4), Penalty("ridge", SIGMA**2 / tau**2), "raw", "none")
    x, at = X[:3], np.array([1.2])
    for _ in range(1500):
        truth = np.append(tau * random.standard_normal(4), 0)
        *y, new = np.polyval(truth, np.append(x, at)) + SIGMA * random.standard_normal(4)
        fit = Analysis(replace(scene, data=Dataset.of(x, np.array(y)))).fit
        curves = posterior_curves(fit, SIGMA, at, np.zeros((0, 5)))
        inside += abs(new - curves.mean[0]) < BAND_DEVIATIONS * curves.predictive[0]
    assert inside / 1500 == pytest.approx(0.95, abs=0.017)


def test_prior_curves_have_the_priors_spread():
    curves = prior_curves(Analysis(SCENE).problem, 0.5, X, standard_draws(0, 20_000, 2))
    assert_allclose(curves.std(axis=0), 0.5 * np.hypot(X, X**2), rtol=0.02)


def test_draws_move_smoothly_as_a_point_crosses_the_plot():
    scene = Scene(SCENE.data, Basis("legendre", 5), Penalty("ridge", 0.5))
    draws, frames = standard_draws(0, 8, 5), []
    for x in np.linspace(-0.3, 1.3, 200):
        fit = Analysis(replace(scene, data=scene.data.with_moved({0: (x, 0.5)}))).fit
        frames.append(posterior_curves(fit, SIGMA, X, draws).draws)
    assert np.abs(np.diff(frames, axis=0)).max() < 0.1 * SIGMA


def test_only_a_gaussian_or_a_pinned_down_flat_prior_gives_a_gaussian_posterior():
    def gaussian(**changes):
        return has_gaussian_posterior(Analysis(replace(SCENE, **changes)).fit)

    assert [gaussian(penalty=each) for each in PENALTIES] == [True, False, False]
    assert gaussian()
    assert not gaussian(basis=Basis(degree=14))
