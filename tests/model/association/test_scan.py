import tracemalloc

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import optimize, stats
from sklearn.decomposition import PCA
from sklearn.linear_model import Ridge

from explorer import association_scan
from explorer.errors import InputError
from explorer.model.association import (
    Simulation,
    inflation_factor,
    minus_log10,
    qq_points,
    simulate,
)
from explorer.model.association.relatedness import BLOCK_MARKERS
from explorer.model.progress import Cancelled, reporting_to


@pytest.fixture(scope="module", params=[(60, BLOCK_MARKERS + 40), (150, 50)], ids=["wide", "tall"])
def study(request):
    people, markers = request.param
    cohort = simulate(Simulation(people, markers, drift=0.02, seed=1))
    return cohort.genotypes, cohort.trait, association_scan(cohort.genotypes, cohort.trait)


def covariance(genotypes, ratio):
    x = stats.zscore(genotypes.astype(float))
    return x @ x.T / x.shape[1] + ratio * np.eye(len(x))


def generalised_least_squares(design, y, noise_covariance):
    weighted = np.linalg.solve(noise_covariance, design)
    information = design.T @ weighted
    estimate = np.linalg.solve(information, weighted.T @ y)
    residuals = y - design @ estimate
    return estimate, information, residuals @ np.linalg.solve(noise_covariance, residuals)


def test_naive_p_is_that_of_a_regression_on_each_marker(study):
    genotypes, trait, scan = study
    expected = stats.linregress(genotypes.astype(float), trait[:, None], axis=0).pvalue
    assert_allclose(scan.naive_p, expected, rtol=1e-9)


def test_mixed_p_is_that_of_generalised_least_squares(study):
    genotypes, trait, scan = study
    noise_covariance, freedom = covariance(genotypes, scan.variance_ratio), len(trait) - 2
    for marker in range(-45, 5):
        design = np.column_stack([np.ones(len(trait)), genotypes[:, marker]])
        estimate, information, rss = generalised_least_squares(design, trait, noise_covariance)
        t = estimate[1] / np.sqrt(rss / freedom * np.linalg.inv(information)[1, 1])
        assert scan.mixed_p[marker] == pytest.approx(2 * stats.t.sf(abs(t), freedom), rel=1e-7)


def test_the_variance_ratio_maximises_the_restricted_likelihood(study):
    genotypes, trait, scan = study

    def deviance(log_ratio):
        v = covariance(genotypes, 10**log_ratio)
        _, information, rss = generalised_least_squares(np.ones((len(v), 1)), trait, v)
        return (len(v) - 1) * np.log(rss) + np.linalg.slogdet(v)[1] + np.log(information[0, 0])

    best = optimize.minimize_scalar(deviance, bounds=(-5, 5), options={"xatol": 1e-9})
    assert deviance(np.log10(scan.variance_ratio)) <= best.fun + 1e-8


def test_the_variance_ratio_of_a_polygenic_trait_is_recovered():
    random = np.random.default_rng(0)
    x = random.standard_normal((800, 400))
    trait = x @ random.standard_normal(400) / 20 + np.sqrt(0.5) * random.standard_normal(800)
    assert association_scan(x, trait).variance_ratio == pytest.approx(0.5, rel=0.25)


def test_the_mixed_model_predicts_as_ridge_on_all_the_markers(study):
    genotypes, trait, scan = study
    x, k = stats.zscore(genotypes.astype(float)), scan.relatedness
    genetic = k @ np.linalg.solve(k + scan.variance_ratio * np.eye(len(k)), trait - trait.mean())
    assert_allclose(trait.mean() + genetic, Ridge(scan.lam).fit(x, trait).predict(x), atol=1e-7)


def test_the_components_are_those_of_the_standardised_markers(study):
    genotypes, _, scan = study
    expected = PCA(2, svd_solver="full").fit_transform(stats.zscore(genotypes.astype(float)))
    assert_allclose(np.abs(scan.components), np.abs(expected) / genotypes.shape[1] ** 0.5, 1e-6)


@pytest.mark.parametrize("constant", [0, 0.1, 2])
def test_a_constant_marker_gets_p_one_and_changes_nothing_else(study, constant):
    genotypes, trait, scan = study
    padded = association_scan(np.insert(genotypes.astype(float), 0, constant, axis=1), trait)
    assert padded.naive_p[0] == padded.mixed_p[0] == 1
    assert_allclose(padded.mixed_p[1:], scan.mixed_p, rtol=1e-5)
    assert padded.naive_inflation == pytest.approx(scan.naive_inflation)


def test_with_only_constant_markers_inflation_is_undefined():
    scan = association_scan(np.ones((4, 3)), [1, 2, 4, 3])
    assert_array_equal(scan.mixed_p, 1)
    assert scan.mixed_inflation is None


def test_a_marker_that_is_the_trait_has_a_finite_height():
    scan = association_scan([[0, 1], [1, 1], [2, 0], [1, 2]], [0, 1, 2, 1])
    assert 10 < minus_log10(scan.naive_p)[0] < 309
    assert np.isfinite(qq_points(scan.mixed_p)).all()


@pytest.mark.parametrize("scale", [1e-200, -1, 1e90])
def test_units_origin_and_the_order_of_people_do_not_matter(study, scale):
    genotypes, trait, scan = study
    moved = association_scan((genotypes[::-1] + 7.0) * scale, (trait[::-1] + 100) * scale)
    assert_allclose(moved.naive_p, scan.naive_p, rtol=1e-8)
    assert_allclose(moved.mixed_p, scan.mixed_p, rtol=1e-5)


@pytest.mark.parametrize("kind", ["bool", "uint8", "float16", "float32", "Int64", "object"])
def test_the_number_type_does_not_matter(study, kind):
    genotypes, trait, _ = study
    carriers = (genotypes[:, :30] > 0).astype(float)
    scan = association_scan(pd.DataFrame(carriers).astype(kind), pd.Series(trait))
    assert_allclose(scan.mixed_p, association_scan(carriers, trait).mixed_p, rtol=1e-5)


@pytest.mark.parametrize(
    ("genotypes", "trait", "cause"),
    [
        (np.eye(3), [1, 2], r"\(3, 3\) and \(2,\)"),
        ([0, 1, 2], [1, 2, 3], "N × M"),
        (np.eye(2), [1, 2], "from 3 to 5,000 people"),
        (np.empty((3, 0)), [1, 2, 3], "from 1 to 1,000,000 markers"),
        (np.broadcast_to(0, (5000, 10**6)), np.arange(5000), "200,000,000"),
        ([[0, 1], [1, 1], [2, np.nan]], [1, 2, 3], r"genotypes\[2, 1\] is nan"),
        (np.eye(3), np.float32([1, np.inf, 3]), r"trait\[1\] is inf"),
        (np.eye(3), [0.1, 0.1, 0.1], "same for everyone"),
        ([["AA"], ["AG"], ["GG"]], [1, 2, 3], "real numbers"),
        ([[0, 1], [1], [2]], [1, 2, 3], "rectangular"),
        (np.ma.masked_equal(np.eye(3), 1), [1, 2, 3], "masked"),
    ],
)
def test_bad_input_is_refused_with_its_cause(genotypes, trait, cause):
    with pytest.raises(InputError, match=cause):
        association_scan(genotypes, trait)


def test_progress_only_rises_and_can_cancel(study):
    def cancel(fraction):
        raise Cancelled

    seen = []
    with reporting_to(seen.append):
        association_scan(*study[:2])
    assert seen == sorted(seen) and 0.5 < seen[-1] <= 1
    with reporting_to(cancel), pytest.raises(Cancelled):
        association_scan(*study[:2])


def test_the_markers_are_never_all_held_in_float64():
    cohort = simulate(Simulation(people=100, markers=40_000))
    tracemalloc.start()
    association_scan(cohort.genotypes, cohort.trait)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2 * cohort.genotypes.size


@pytest.mark.parametrize("factor", [1, 3])
def test_the_inflation_factor_is_the_scale_of_the_statistics(factor):
    statistics = factor * stats.chi2.ppf(np.arange(1, 100) / 100, 1)
    assert inflation_factor(stats.chi2.sf(statistics, 1)) == pytest.approx(factor)


def test_evenly_spread_p_values_lie_on_the_diagonal_of_the_qq_plot():
    p = np.random.default_rng(0).permutation(np.arange(1, 100)) / 100
    assert_allclose(qq_points(p), [-np.log10(p)] * 2)
