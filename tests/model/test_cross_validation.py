from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.linear_model import ElasticNet, Lasso, LinearRegression, Ridge
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from explorer.errors import InputError
from explorer.model.analysis import Analysis
from explorer.model.bases import BASES
from explorer.model.cross_validation import (
    CrossValidation,
    cross_validation,
    cross_validation_at_lambda,
    fit_without_fold,
    folding_of,
)
from explorer.model.dataset import Dataset
from explorer.model.problem import problem_of
from explorer.model.progress import reporting_to
from explorer.model.scene import FEATURES, INTERCEPTS, Basis, Folds, Penalty, Scene, Split

KINDS = ["none", "ridge", "lasso", "elastic-net"]


def curve(size, shift=0.0):
    rng = np.random.default_rng(size)
    x = rng.uniform(-1, 2, size)
    return Dataset.of(x + shift, 2 + np.sin(2 * x) + 0.3 * rng.normal(size=size))


def at_own_lambda(scene):
    return cross_validation_at_lambda(Analysis(scene))


def refitted(scene, fold_of):
    """The mean and standard error from a fresh fit and its predictions for each fold."""
    points, errors = scene.data.points(), []
    for fold in range(fold_of.max() + 1):
        fit = problem_of(scene, points.subset(fold_of != fold)).solve(scene.penalty)
        held_out = points.subset(fold_of == fold)
        errors.append(np.mean((held_out.y - fit.predict(held_out.x)) ** 2))
    return [np.mean(errors)], [np.std(errors, ddof=1) / np.sqrt(len(errors))]


@pytest.mark.parametrize("size", [30, 400])
@pytest.mark.parametrize("kind", KINDS)
def test_the_errors_agree_with_a_scikit_learn_pipeline(kind, size):
    rng = np.random.default_rng(0)
    x = rng.normal(size=(size, 4)) * [1, 10, 0.1, 3] + 5
    y = x[:, 0] - 0.1 * x[:, 1] + rng.normal(size=size)
    lam, trained, exact = 7.0, size * 4 / 5, {"tol": 1e-14, "max_iter": 100_000}
    model = {
        "none": LinearRegression(),
        "ridge": Ridge(lam),
        "lasso": Lasso(lam / 2 / trained, **exact),
        "elastic-net": ElasticNet(lam * 0.75 / trained, l1_ratio=1 / 3, **exact),
    }[kind]
    errors = -cross_val_score(
        make_pipeline(StandardScaler(), model),
        x,
        y,
        cv=KFold(5, shuffle=True, random_state=3),
        scoring="neg_mean_squared_error",
    )
    result = at_own_lambda(Scene(Dataset.of(x, y), penalty=Penalty(kind, lam), folds=Folds(5, 3)))
    assert_allclose(result.mse, [errors.mean()], rtol=1e-9)
    assert_allclose(result.standard_error, [errors.std(ddof=1) / np.sqrt(5)], rtol=1e-9)


def test_uneven_folds_are_those_of_a_shuffled_kfold():
    fold_of = folding_of(Analysis(Scene(curve(23), folds=Folds(4, 11)))).fold_of
    for fold, (_, rows) in enumerate(KFold(4, shuffle=True, random_state=11).split(fold_of)):
        assert_array_equal(np.flatnonzero(fold_of == fold), rows)


@pytest.mark.parametrize("count", [3, "loo"])
@pytest.mark.parametrize("intercept", INTERCEPTS)
@pytest.mark.parametrize("features", FEATURES)
@pytest.mark.parametrize("kind", KINDS)
def test_the_errors_are_those_of_refitting_each_fold(kind, features, intercept, count):
    for size, degree in [(20, 3), (5, 7), (4, 0)]:
        model = Basis(degree=degree), Penalty(kind, 0.4), features, intercept
        scene = Scene(curve(size), *model, folds=Folds(count))
        result = at_own_lambda(scene)
        expected = refitted(scene, result.fold_of)
        assert_allclose((result.mse, result.standard_error), expected, rtol=1e-8)


@pytest.mark.parametrize("basis", BASES)
def test_the_curve_passes_through_the_error_at_each_lambda(basis):
    scene = Scene(curve(400), Basis(basis, 6), Penalty("lasso"))
    result = cross_validation(Analysis(scene))
    assert (np.diff(result.lambdas) < 0).all()
    for index in (0, 40, 99):
        there = replace(scene, penalty=Penalty("lasso", result.lambdas[index]))
        assert_allclose([result.mse[index]], refitted(there, result.fold_of)[0], rtol=1e-9)


def test_leaving_one_out_pools_blocks_of_many_points():
    data = curve(20_000)
    design = np.column_stack([np.ones(20_000), data.base_x])
    q = np.linalg.qr(design)[0]
    errors = ((data.base_y - q @ (q.T @ data.base_y)) / (1 - (q**2).sum(axis=1))) ** 2
    result = at_own_lambda(Scene(data, folds=Folds("loo")))
    assert_allclose(result.mse, [errors.mean()], rtol=1e-10)
    assert_allclose(result.standard_error, [errors.std(ddof=1) / np.sqrt(20_000)], rtol=1e-10)


def test_centring_does_not_leak_from_the_held_out_point():
    data = Dataset.of(np.eye(3), np.array([1.0, 2, 6]))
    scene = Scene(data, penalty=Penalty("ridge", 0.001), features="raw", folds=Folds("loo"))
    assert_allclose(at_own_lambda(scene).mse, [10.5])


@pytest.mark.parametrize("count", [5, "loo"])
def test_least_squares_has_one_error_whatever_the_features_and_origin(count):
    near = Scene(curve(40), Basis(degree=6), folds=Folds(count))
    far = replace(near, data=curve(40, shift=2000.0), features="raw")
    assert_allclose(at_own_lambda(far).mse, at_own_lambda(near).mse, rtol=1e-9)


@pytest.mark.parametrize("intercept", INTERCEPTS)
def test_raw_powers_far_from_zero_are_scored_on_the_curve_that_is_drawn(intercept):
    scene = Scene(curve(60, shift=20.0), Basis(degree=7), Penalty("ridge"), "raw", intercept)
    result = cross_validation(Analysis(scene))
    for index in (20, 60, 99):
        there = replace(scene, penalty=Penalty("ridge", result.lambdas[index]))
        assert_allclose([result.mse[index]], refitted(there, result.fold_of)[0], rtol=1e-4)


@pytest.mark.parametrize("kind", KINDS)
def test_a_fold_with_constant_y_predicts_that_constant(kind):
    data = Dataset.of(np.arange(4.0), np.array([0.1, 0.1, 0.1, 5.0]))
    analysis = Analysis(Scene(data, penalty=Penalty(kind, 1.0), folds=Folds("loo")))
    assert_array_equal(fit_without_fold(analysis, 3).predict(np.array([3.0])), [0.1])
    assert np.isfinite(cross_validation(analysis).standard_error).all()


@pytest.mark.parametrize("size", [23, 500])
def test_the_fit_without_a_fold_is_a_fit_to_the_other_points(size):
    scene = Scene(curve(size), Basis(degree=4), Penalty("ridge", 2.0))
    analysis = Analysis(scene)
    for fold in range(5):
        others = analysis.points.subset(folding_of(analysis).fold_of != fold)
        expected = problem_of(scene, others).solve(scene.penalty)
        assert_allclose(fit_without_fold(analysis, fold).weights, expected.weights, rtol=1e-9)


def test_only_training_points_are_cross_validated():
    scene = Scene(curve(20), Basis(degree=3), Penalty("lasso"), split=Split(assigned={4: "test"}))
    moved = replace(scene, data=scene.data.with_moved({4: (0.5, 1e6)}))
    before, after = cross_validation(Analysis(scene)), cross_validation(Analysis(moved))
    assert len(before.fold_of) == 19
    assert_array_equal(before.mse, after.mse)


def test_the_one_standard_error_rule_takes_the_largest_lambda_within_reach():
    lams, mse = np.array([8.0, 4, 2, 1]), np.array([3.0, 1.4, 1.0, 1.2])
    result = CrossValidation(lams, mse, np.array([9, 0.1, 0.5, 0.1]), np.arange(2))
    assert (result.lambda_min, result.lambda_1se) == (2, 4)


@pytest.mark.parametrize(
    ("size", "count", "cause"), [(4, 5, "more folds"), (1, "loo", "at least 2"), (0, 2, "at least")]
)
def test_too_few_points_for_the_folds_is_a_clear_error(size, count, cause):
    with pytest.raises(InputError, match=cause):
        cross_validation(Analysis(Scene(curve(size), folds=Folds(count))))


def test_values_at_the_limit_do_not_overflow():
    data = curve(20)
    huge = Dataset.of(data.base_x, data.base_y * 1e99)
    small, large = (at_own_lambda(Scene(each, Basis(degree=5))) for each in (data, huge))
    assert_allclose(large.standard_error, small.standard_error * 1e198, rtol=1e-9)


def test_moving_lambda_keeps_the_curve_and_changing_the_folds_does_not():
    first = Analysis(Scene(curve(20), Basis(degree=3), Penalty("lasso", 1.0)))
    result = cross_validation(first)
    assert (
        cross_validation(Analysis(replace(first.scene, penalty=Penalty("lasso")), first)) is result
    )
    assert not Analysis(replace(first.scene, folds=Folds(4)), first).has(cross_validation)


def test_progress_never_runs_backwards():
    scene, seen = Scene(curve(2000), Basis(degree=5), Penalty("lasso", 1.0)), []
    with reporting_to(seen.append):
        at_own_lambda(scene)
    assert seen == sorted(seen)
    assert 0.8 <= seen[-1] <= 1
