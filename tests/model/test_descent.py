from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from explorer.files.catalogue import opening_scene, scene_for
from explorer.model.analysis import Analysis
from explorer.model.dataset import Dataset
from explorer.model.descent import journey_of, run_of
from explorer.model.scene import Basis, Descent, Guess, Penalty, Scene
from explorer.model.trial import trial_fit

PENALTIES = [Penalty(), Penalty("ridge", 0.7), Penalty("lasso", 0.5), Penalty("elastic-net", 0.5)]


def descending(scene, steps, rate=0.4, start=None):
    start = start or Guess(0.0, (0.0,) * scene.weight_count)
    return Analysis(replace(scene, descent=Descent(start, rate, steps)))


def textbook_descent(analysis):
    """A loop over the whole design matrix. Gives b, w and the last gradient."""
    scene, points = analysis.scene, analysis.points
    z, y, descent = analysis.problem.design.columns(points.x), points.y, scene.descent
    free, count = scene.intercept == "free", scene.weight_count
    theta, penalised, x, target = np.array(descent.start.weights), np.ones(count), z, y
    if free and count < 2:
        x = np.column_stack([z, np.ones(len(y))])
        theta, penalised = np.append(theta, descent.start.offset), np.append(penalised, 0)
    elif free:
        x, target = z - z.mean(axis=0), y - y.mean()
    lam, alpha = scene.penalty.strength, scene.penalty.alpha
    l1, l2 = lam * alpha * penalised, lam * (1 - alpha) * penalised
    eta = descent.rate / np.linalg.eigvalsh(x.T @ x + np.diag(l2)).max()
    for _ in range(descent.steps):
        theta = theta - eta * (-2 * x.T @ (target - x @ theta) + 2 * l2 * theta)
        theta = np.sign(theta) * np.maximum(np.abs(theta) - eta * l1, 0)
    offset = theta[-1] if len(theta) > count else free * np.mean(y - z @ theta)
    return offset, theta[:count], -2 * x.T @ (target - x @ theta) + 2 * l2 * theta


@pytest.mark.parametrize("penalty", PENALTIES, ids=lambda penalty: penalty.kind)
@pytest.mark.parametrize("intercept", ["free", "penalized", "none"])
@pytest.mark.parametrize(("degree", "size"), [(1, 20), (6, 20), (6, 4)])
@pytest.mark.parametrize(("steps", "rate"), [(1, 0.3), (7, 1.05), (1500, 0.9)])
def test_descent_takes_the_steps_of_a_textbook_loop(penalty, intercept, degree, size, steps, rate):
    rng = np.random.default_rng(degree)
    x = rng.uniform(-0.6, 1.2, size)
    data = Dataset.of(x, np.sin(3 * x) + 1 + 0.2 * rng.standard_normal(size))
    scene = Scene(data, Basis(degree=degree), penalty, "raw", intercept)
    start = Guess(0.3, tuple(rng.standard_normal(scene.weight_count)))
    analysis = descending(scene, steps, rate, start)
    offset, weights, gradient = textbook_descent(analysis)
    fit = trial_fit(analysis)
    assert_allclose([fit.offset, *fit.weights], [offset, *weights], atol=1e-9)
    assert ((fit.weights == 0) == (weights == 0)).all()
    assert_allclose(journey_of(analysis).gradient[: len(gradient)], gradient, atol=1e-8)


@pytest.mark.parametrize("penalty", PENALTIES[1:], ids=lambda penalty: penalty.kind)
def test_a_million_steps_end_at_the_exact_optimum(penalty):
    analysis = descending(replace(opening_scene(), penalty=penalty), 1_000_000)
    assert_allclose(trial_fit(analysis).weights, analysis.fit.weights, atol=1e-8)
    assert journey_of(analysis).arrived
    assert len(journey_of(analysis).counts) < 400


def test_from_zero_on_dependent_columns_it_ends_at_the_least_norm():
    rng = np.random.default_rng(1)
    x, y = rng.standard_normal((4, 7)) + 3, rng.standard_normal(4)
    least = np.linalg.pinv(x - x.mean(axis=0), rcond=1e-10) @ (y - y.mean())
    scene = Scene(Dataset.of(x, y), features="raw")
    assert_allclose(trial_fit(descending(scene, 10_000)).weights, least, atol=1e-10)
    elsewhere = trial_fit(descending(scene, 10_000, start=Guess(0.0, (1.0,) * 7)))
    assert_allclose(elsewhere.predict(x), y, atol=1e-10)
    assert np.linalg.norm(elsewhere.weights) > 1.1 * np.linalg.norm(least)


@pytest.mark.parametrize("penalty", PENALTIES, ids=lambda penalty: penalty.kind)
@pytest.mark.parametrize("rate", [1.1, 50, 1e100])
@pytest.mark.parametrize("unit", [1.0, 1e99])
def test_too_large_a_rate_diverges_without_overflow(penalty, rate, unit):
    data = scene_for("sine").data
    scene = Scene(Dataset.of(data.base_x, unit * data.base_y), Basis(degree=5), penalty)
    analysis = descending(scene, 1_000_000, rate)
    journey, fit = journey_of(analysis), trial_fit(analysis)
    assert journey.diverged
    assert np.isfinite([fit.objective, *journey.excess, *journey.gradient]).all()
    assert rate > 50 or journey.excess[-1] > 1e6 * journey.excess[0]


def test_a_further_step_carries_on_the_same_run():
    first = descending(opening_scene(), 40)
    run = run_of(first)
    scene = replace(first.scene, descent=replace(first.scene.descent, steps=41))
    assert run_of(Analysis(scene, first)) is run


def test_proximal_steps_do_not_depend_on_the_order_in_which_they_are_asked_for():
    direct, stepwise = (run_of(descending(opening_scene(), 0)) for _ in range(2))
    for count in range(0, 900, 7):
        stepwise.fit_after(count)
    assert (direct.fit_after(900).weights == stepwise.fit_after(900).weights).all()


def test_a_long_proximal_run_on_many_weights_halts_and_says_where():
    scene = replace(scene_for("sine"), basis=Basis("rbf", 200), penalty=Penalty("lasso", 1e-6))
    journey = journey_of(descending(scene, 1_000_000))
    assert journey.halted and not journey.diverged
    assert 1000 < journey.counts[-1] < 5000
