from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from explorer.files.catalogue import opening_scene, scene_for
from explorer.model.analysis import Analysis
from explorer.model.bases import BASES
from explorer.model.by_hand import balance, lies_on, on_slice
from explorer.model.dataset import Dataset
from explorer.model.geometry.contours import loss_slice
from explorer.model.geometry.handles import MOST_HANDLES, handles_for
from explorer.model.scene import Basis, Guess, Penalty, Scene
from explorer.model.trial import trial_fit


def tried(scene, guess):
    return trial_fit(Analysis(replace(scene, guess=guess)))


@pytest.mark.parametrize("kind", BASES)
@pytest.mark.parametrize("degree", [1, 4, 20])
@pytest.mark.parametrize("intercept", ["free", "penalized", "none"])
def test_a_handle_raises_the_curve_by_what_it_is_lifted(kind, degree, intercept):
    sine = scene_for("sine").data
    data = Dataset.of(2 * sine.base_x + 1, sine.base_y)
    features = "raw" if degree < 20 else "standard"
    scene = Scene(data, Basis(kind, degree), Penalty("ridge", 1.0), features, intercept)
    fit = Analysis(scene).fit
    handles = handles_for(scene.expansion, data.domain, intercept != "none")
    assert 1 <= len(handles.x) <= MOST_HANDLES
    for index, wanted in enumerate(0.7 * np.eye(len(handles.x))):
        moved = tried(scene, handles.lifted(fit, index, 0.7))
        rise = moved.predict(handles.x) - fit.predict(handles.x)
        rows = slice(None) if degree < MOST_HANDLES else index
        assert_allclose(rise[rows], wanted[rows], atol=1e-7)


@pytest.mark.parametrize("degree", [0, 1, 2, 5])
def test_a_place_on_the_contours_has_the_loss_that_they_show(degree):
    sine = scene_for("sine").data
    data = Dataset.of(sine.base_x + 2, sine.base_y)
    scene = Scene(data, Basis(degree=degree), Penalty("ridge", 0.1), "raw")
    cut = loss_slice(Analysis(scene))
    place = cut.solution + 0.3
    fit = tried(scene, on_slice(cut, place))
    residuals = data.base_y - fit.predict(data.base_x)
    assert residuals @ residuals == pytest.approx(cut.rss(place))
    assert lies_on(cut, fit)
    assert lies_on(cut, replace(fit, offset=fit.offset + 1)) == (degree < 2)


@pytest.mark.parametrize("kind", ["none", "ridge", "lasso", "elastic-net"])
def test_the_products_meet_their_targets_at_the_optimum_and_not_beside_it(kind):
    scene = replace(opening_scene(), penalty=Penalty(kind, 0.5))
    best, points = Analysis(scene).fit, scene.data.points()
    state = balance(best)
    assert_allclose(state.products.clip(state.low, state.high), state.products, atol=1e-9)

    fit = tried(scene, Guess(0.4, tuple(best.weights + 0.1)))
    x = np.column_stack([best.problem.design.columns(points.x), np.ones(len(points))])
    state = balance(fit)
    assert_allclose(state.products, x.T @ (points.y - fit.predict(points.x)))
    assert ((state.products < state.low) | (state.products > state.high)).all()


def test_the_largest_weights_that_a_file_can_hold_give_a_finite_loss():
    fit = tried(scene_for("line"), Guess(1e308, (-1e308,)))
    assert np.isfinite([fit.rss, *fit.correlations]).all()
