from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from explorer.errors import InputError
from explorer.model.dataset import Recipe
from explorer.model.generators import GENERATORS, default_recipe, generate, hidden_cause, truth

KNOBS = [(name, knob) for name, generator in GENERATORS.items() for knob in generator.knobs]


def made(name, knobs=None, **settings):
    return generate(replace(default_recipe(name), knobs=knobs or {}, **settings))


def slopes(data):
    design = np.column_stack([np.ones(len(data)), data.base_x])
    return np.linalg.lstsq(design, data.base_y)[0][1:]


@pytest.mark.parametrize("name", GENERATORS)
def test_the_seed_decides_the_points(name):
    assert_array_equal(made(name).base_y, made(name).base_y)
    assert not np.array_equal(made(name).base_y, made(name, seed=1).base_y)


@pytest.mark.parametrize("name", GENERATORS)
def test_noise_scales_the_same_draws(name):
    none, some, double = (made(name, noise=noise) for noise in (0, 1, 2))
    assert_array_equal(none.base_x, double.base_x)
    assert_allclose(double.base_y - none.base_y, 2 * (some.base_y - none.base_y), atol=1e-12)


@pytest.mark.parametrize("name", ["line", "sine", "runge", "step", "sparse", "correlated"])
def test_noiseless_points_lie_on_the_truth(name):
    data = made(name, noise=0)
    assert_allclose(truth(data)(data.base_x), data.base_y, atol=1e-12)


def test_one_outlier_leaves_the_line():
    data = made("outlier", {"offset": 2}, noise=0)
    assert_allclose(data.base_y - truth(data)(data.base_x), [0] * 14 + [2], atol=1e-12)


@pytest.mark.parametrize(("name", "knob"), KNOBS, ids=[knob.key for _, knob in KNOBS])
def test_a_knob_works_over_its_range_and_is_refused_outside(name, knob):
    for value in (knob.low, knob.high):
        data = made(name, {knob.key: value}, size=GENERATORS[name].least_size)
        assert np.isfinite(truth(data)(data.base_x)).all()
    for value in (knob.low - 1, knob.high + 1, np.nan, 10**400):
        with pytest.raises(InputError, match=knob.key):
            made(name, {knob.key: value})


@pytest.mark.parametrize(("name", "knob"), [pair for pair in KNOBS if pair[1].kind == "real"])
def test_nudging_a_knob_only_nudges_the_points(name, knob):
    nudged = made(name, {knob.key: knob.default + 1e-4})
    assert 0 < np.abs(nudged.base_y - made(name).base_y).max() < 1e-2


def test_more_noise_columns_leave_the_first_columns_and_y_alone():
    few, many = made("sparse", {"columns": 5}), made("sparse", {"columns": 80})
    assert_array_equal(many.base_x[:, :5], few.base_x)
    assert_allclose(many.base_y, few.base_y)


def test_only_the_true_columns_move_y():
    found = slopes(made("sparse", {"true": 4}, noise=0))
    assert_array_equal(np.flatnonzero(np.abs(found) > 1e-9), range(4))


@pytest.mark.parametrize("size", [3, 40])
@pytest.mark.parametrize("correlation", [-1, -0.3, 0, 0.999, 1])
def test_the_sample_has_exactly_the_correlation(correlation, size):
    x = made("correlated", {"correlation": correlation}, size=size).base_x
    assert np.corrcoef(x.T)[0, 1] == pytest.approx(correlation, abs=1e-13)


def test_at_correlation_one_the_second_predictor_is_exactly_twice_the_first():
    x = made("correlated", {"correlation": 1}).base_x
    assert_array_equal(x[:, 1], 2 * x[:, 0])


@pytest.mark.parametrize("effect", [0, -1])
@pytest.mark.parametrize("remedy", [None, "adjusted", "intervene"])
def test_only_adjusting_or_intervening_finds_the_direct_effect(effect, remedy):
    data = made("confounded", {"effect": effect} | ({remedy: 1} if remedy else {}), size=100_000)
    assert slopes(data)[0] == pytest.approx(effect if remedy else effect + 3 * 0.85**2, abs=0.03)
    about_truth = data.base_y - truth(data)(data.base_x)
    assert_allclose(slopes(replace(data, base_y=about_truth)), 0, atol=0.03)
    assert about_truth.mean() == pytest.approx(0, abs=0.03)


def test_the_default_sample_tells_the_story():
    assert slopes(made("confounded"))[0] > 1.8
    assert abs(slopes(made("confounded", {"adjusted": 1}))[0]) < 0.25
    assert abs(slopes(made("confounded", {"intervene": 1}))[0]) < 0.25


def test_the_hidden_cause_is_the_predictor_that_adjusting_adds():
    adjusted = made("confounded", {"adjusted": 1})
    assert_array_equal(hidden_cause(made("confounded")), adjusted.base_x[:, 1])
    assert hidden_cause(made("sine")) is None


@pytest.mark.parametrize(
    ("recipe", "cause"),
    [
        (Recipe("nonesuch", 30), "nonesuch"),
        (Recipe("sine", 10**12), "limit"),
        (Recipe("sparse", 10**6, knobs={"columns": 200}), "cells"),
        (Recipe("sine", -1), "at least 1"),
        (Recipe("correlated", 2), "at least 3"),
        (Recipe("sine", 30, noise=np.nan), "noise"),
        (Recipe("sine", 30, seed=-1), "seed"),
        (Recipe("sine", 30, knobs={"phase": 1}), "phase"),
        (Recipe("sparse", 30, knobs={"columns": 2.5}), "whole number"),
    ],
)
def test_a_bad_recipe_is_refused_and_has_no_truth(recipe, cause):
    with pytest.raises(InputError, match=cause):
        generate(recipe)
    assert truth(replace(made("sine"), recipe=recipe)) is None


@pytest.mark.parametrize("name", ["sparse", "confounded"])
def test_a_recipe_for_data_of_another_shape_tells_nothing(name):
    data = replace(made("sine"), recipe=default_recipe(name))
    assert truth(data) is None
    assert hidden_cause(data) is None
