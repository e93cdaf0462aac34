from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from explorer.errors import InputError
from explorer.model.analysis import Analysis
from explorer.model.bases import BASES
from explorer.model.cross_validation import fit_without_fold, folding_of
from explorer.model.dataset import Dataset
from explorer.model.error_curves import (
    error_map,
    fold_errors_by_degree,
    fold_errors_by_lambda,
    one_fold_by_degree,
    one_fold_by_lambda,
    split_errors_by_degree,
    split_errors_by_lambda,
)
from explorer.model.nested_degrees import is_nested, nested_errors
from explorer.model.problem import factor_of
from explorer.model.scene import ROLES, Basis, Guess, Penalty, Scene, Split


@pytest.fixture
def scene():
    rng = np.random.default_rng(0)
    x = np.linspace(-1, 1, 80)
    data = Dataset.of(x, 4 * x**3 - 3 * x + 0.1 * rng.normal(size=80))
    return Scene(data, Basis(degree=5), Penalty("lasso", 0.2), split=Split(0.25, 0.25))


def error_on(points, fit):
    return np.mean((points.y - fit.predict(points.x)) ** 2)


def errors_by_set(scene):
    analysis = Analysis(scene)
    sets = [analysis.points.subset(analysis.roles == number) for number in range(3)]
    return [error_on(points, analysis.fit) for points in sets]


def cross_validated(scene):
    analysis = Analysis(scene)
    folding = folding_of(analysis)
    return np.mean([error_on(folding.held_out(k), fit_without_fold(analysis, k)) for k in range(5)])


@pytest.mark.parametrize("basis", BASES)
def test_the_split_errors_by_degree_are_those_of_each_fit(scene, basis):
    curves = split_errors_by_degree(Analysis(replace(scene, basis=Basis(basis, 5))))
    assert_array_equal(curves.settings, np.arange(16))
    for degree in (0, 1, 4, 15):
        expected = errors_by_set(replace(scene, basis=Basis(basis, degree)))
        assert_allclose([curves.mse[role][degree] for role in ROLES], expected, rtol=1e-9)


@pytest.mark.parametrize("kind", ["ridge", "lasso", "elastic-net"])
def test_the_split_errors_by_lambda_are_those_of_each_fit(scene, kind):
    curves = split_errors_by_lambda(Analysis(replace(scene, penalty=Penalty(kind))))
    for index in (0, 50, 99):
        expected = errors_by_set(replace(scene, penalty=Penalty(kind, curves.settings[index])))
        assert_allclose([curves.mse[role][index] for role in ROLES], expected, rtol=1e-9)


def test_training_error_falls_with_degree_while_held_out_error_finds_the_cubic(scene):
    analysis = Analysis(replace(scene, penalty=Penalty()))
    curves = split_errors_by_degree(analysis)
    assert (np.diff(curves.mse["train"]) <= 0).all()
    assert curves.mse["validation"][curves.best] == curves.mse["validation"].min()
    assert fold_errors_by_degree(analysis).simplest == 3


def test_fold_errors_by_degree_and_its_map_match_the_fits_without_each_fold(scene):
    analysis = Analysis(scene)
    by_degree, grid = fold_errors_by_degree(analysis), error_map(analysis)
    at_four = cross_validated(replace(scene, basis=Basis(degree=4)))
    assert by_degree.mse[4] == pytest.approx(at_four, rel=1e-9)
    assert by_degree.mse[by_degree.best] == by_degree.mse.min()
    degree, lam = grid.best
    best = replace(scene, basis=Basis(degree=degree), penalty=Penalty("lasso", lam))
    assert grid.mse.min() == pytest.approx(cross_validated(best), rel=1e-9)


def test_a_set_with_no_points_has_no_curve(scene):
    curves = split_errors_by_lambda(Analysis(replace(scene, split=Split())))
    assert list(curves.mse) == ["train"]
    assert curves.best is None


def test_no_training_points_is_a_clear_error(scene):
    with pytest.raises(InputError, match="no training points"):
        split_errors_by_degree(Analysis(replace(scene, data=scene.data.cleared())))


def test_the_degree_axis_doubles_when_the_degree_leaves_it(scene):
    guessed = replace(scene, guess=Guess(0.0, (0.0,) * 5), pair=(3, 4))
    assert split_errors_by_degree(Analysis(guessed)).settings[-1] == 15
    assert split_errors_by_degree(Analysis(guessed), top=30).settings[-1] == 30
    higher = Analysis(replace(scene, basis=Basis(degree=16)))
    assert split_errors_by_degree(higher).settings[-1] == 30


@pytest.mark.parametrize("basis", ["polynomial", "legendre"])
@pytest.mark.parametrize("intercept", ["free", "penalized", "none"])
@pytest.mark.parametrize("size", [14, 80])
def test_every_degree_from_one_factorisation_matches_each_fit(scene, basis, intercept, size):
    # With no intercept x is not shifted, and its powers far from zero are numerically dependent.
    x, y = scene.data.base_x[:size] + 1e4 * (intercept != "none"), scene.data.base_y[:size] + 100
    scene = Scene(Dataset.of(x, y), Basis(basis), intercept=intercept, split=scene.split)
    split, folds = split_errors_by_degree(Analysis(scene)), fold_errors_by_degree(Analysis(scene))
    for degree in (0, 1, 3, 6, 12):
        one = replace(scene, basis=Basis(basis, degree))
        errors = [split.mse[role][degree] for role in ROLES]
        assert_allclose(errors, errors_by_set(one), rtol=1e-6, atol=1e-12)
        assert folds.mse[degree] == pytest.approx(cross_validated(one), rel=1e-6)


def test_least_squares_on_powers_is_scored_at_every_degree_without_refitting(scene):
    scene = replace(scene, basis=Basis(degree=15), penalty=Penalty())
    factor = factor_of(scene, scene.data.points())
    assert is_nested(scene)
    assert len(nested_errors(factor, factor)) == 16


def test_of_fits_that_are_exact_to_rounding_the_simplest_is_best(scene):
    exact = Scene(
        Dataset.of(scene.data.base_x, 3 * scene.data.base_x[:, 0] ** 2), split=scene.split
    )
    assert split_errors_by_degree(Analysis(exact)).best == 2
    folds = fold_errors_by_degree(Analysis(exact))
    assert folds.best == folds.simplest == 2


def test_the_folds_own_curves_average_to_the_cross_validated_one(scene):
    analysis = Analysis(scene)
    by_lambda = [one_fold_by_lambda(analysis, fold)[1] for fold in range(5)]
    by_degree = [one_fold_by_degree(analysis, fold, 15)[1] for fold in range(5)]
    assert_allclose(np.mean(by_lambda, axis=0), fold_errors_by_lambda(analysis).mse)
    assert_allclose(np.mean(by_degree, axis=0), fold_errors_by_degree(analysis).mse)


def test_with_no_penalty_the_lambda_curves_are_those_of_ridge(scene):
    none, ridge = (Analysis(replace(scene, penalty=Penalty(kind))) for kind in ("none", "ridge"))
    assert_array_equal(fold_errors_by_lambda(none).mse, fold_errors_by_lambda(ridge).mse)
    assert_array_equal(error_map(none).mse, error_map(ridge).mse)


def test_the_degree_axis_stops_where_the_model_must(scene):
    x, y = scene.data.base_x, scene.data.base_y
    several = Scene(Dataset.of(np.hstack([x, x**2]), y))
    overflowing = Scene(Dataset.of(x * 1e25, y), features="raw")
    assert_array_equal(fold_errors_by_degree(Analysis(several)).settings, [0, 1])
    assert fold_errors_by_degree(Analysis(overflowing)).settings[-1] == 4
