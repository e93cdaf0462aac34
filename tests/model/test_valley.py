from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from explorer.files.catalogue import scene_for
from explorer.model.analysis import Analysis
from explorer.model.dataset import Dataset
from explorer.model.scene import Penalty, Scene
from explorer.model.valley import jiggled, rss_by_columns, throws, typical_size, valley_of

RNG = np.random.default_rng(5)
ALONE = RNG.standard_normal(25) + 4
DOUBLED = Dataset.of(np.column_stack([ALONE, 2 * ALONE]), ALONE + 0.1 * RNG.standard_normal(25))
WIDE = Dataset.of(RNG.standard_normal((4, 8)) + 1, RNG.standard_normal(4))
STACKED = Dataset.of(np.full(3, 3.3), np.array([1.0, 2.0, 6.0]))


@pytest.mark.parametrize("data", [DOUBLED, WIDE, STACKED])
def test_along_the_valley_predictions_stay_and_the_norm_is_least_in_the_middle(data):
    scene, x, y = Scene(data, features="raw"), data.base_x, data.base_y
    valley = valley_of(Analysis(scene))
    least = np.linalg.pinv((x - x.mean(axis=0)).round(13), rcond=1e-10) @ (y - y.mean())
    assert_allclose(valley.shortest, least, atol=1e-10)
    for position in (-7.0, 3.0):
        guess = valley.guess(position)
        assert_allclose(guess.offset + x @ guess.weights, valley.fit.predict(x), atol=1e-10)
        assert np.linalg.norm(guess.weights) == pytest.approx(
            np.hypot(position, np.hypot.reduce(least))
        )
        assert valley_of(Analysis(replace(scene, guess=guess))).position == pytest.approx(position)


def test_ridge_bends_the_valley_into_a_parabola_about_its_solution():
    analysis = Analysis(Scene(DOUBLED, penalty=Penalty("ridge", 2.0), features="raw"))
    positions = np.linspace(-3, 3, 7)
    objectives = valley_of(analysis).objectives(positions)
    assert_allclose(objectives, analysis.fit.objective + 2.0 * positions**2)


def test_jiggling_throws_large_weights_further_than_the_least_norm():
    analysis = Analysis(Scene(DOUBLED, features="raw"))
    valley, (x, moved) = valley_of(analysis), jiggled(analysis, 0.05, seed=3)
    assert (moved == jiggled(analysis, 0.05, seed=3)[1]).all()
    assert (moved != jiggled(analysis, 0.05, seed=4)[1]).all()
    far, near = (throws(valley.at(position), x, moved) for position in (10.0, 0.0))
    assert_allclose(far, (moved - x) @ valley.at(10.0).weights, atol=1e-12)
    assert typical_size(far) > 10 * typical_size(near)


@pytest.mark.parametrize("features", ["raw", "standard"])
def test_jiggling_moves_the_predictions_in_proportion_to_the_norm(features):
    analysis = Analysis(Scene(DOUBLED, features=features))
    valley, draws = valley_of(analysis), [jiggled(analysis, 0.05, seed) for seed in range(300)]
    ratios = [
        typical_size(np.concatenate([throws(fit, *draw) for draw in draws]))
        / np.linalg.norm(fit.weights)
        for fit in map(valley.at, (-3.0, 0.0, 0.5, 3.0))
    ]
    assert_allclose(ratios, ratios[1], rtol=0.08)


def test_independent_columns_have_no_valley_and_each_lowers_the_rss():
    analysis = Analysis(scene_for("stack-loss"))
    points = analysis.points
    x = np.column_stack([np.ones(len(points)), points.x])
    expected = [np.linalg.lstsq(x[:, :count], points.y)[1][0] for count in range(1, 5)]
    assert valley_of(analysis) is None
    assert_allclose(rss_by_columns(analysis), expected)
