from dataclasses import replace

import numpy as np
import pytest

from explorer.model.analysis import Analysis
from explorer.model.double_descent import RESAMPLES, Setup, resample
from explorer.model.generators import default_recipe, generate
from explorer.model.scene import Basis, Penalty, Scene

RECIPE = replace(default_recipe("sine"), size=20)


@pytest.mark.parametrize(
    ("features", "intercept"), [("standard", "free"), ("standard", "penalized"), ("raw", "none")]
)
def test_the_medians_are_those_of_the_ordinary_fits(features, intercept):
    recipe = replace(RECIPE, size=10)
    resamples = resample(Setup(recipe, features, intercept))
    x, weights = np.polynomial.legendre.leggauss(300)
    for degree, lam in ((3, 0.0), (9, 0.0), (9, 0.5), (200, 0.0)):
        test, training = [], []
        for seed in range(RESAMPLES):
            data = generate(replace(recipe, seed=seed))
            scene = Scene(
                data, Basis("legendre", degree), Penalty("ridge", lam), features, intercept
            )
            fit = Analysis(scene).fit
            test.append(weights @ (fit.predict(x) - np.sin(np.pi * x)) ** 2 / 2 + 0.04)
            training.append(fit.rss / 10)
        curves = resamples.curves(lam)
        at = curves.degrees.tolist().index(degree)
        assert curves.test[at] == pytest.approx(np.median(test), rel=1e-7)
        assert curves.training[at] == pytest.approx(np.median(training), rel=1e-7, abs=1e-20)


@pytest.mark.parametrize("size", [12, 20, 30])
def test_error_peaks_at_one_less_than_the_points_and_ridge_removes_the_peak(size):
    resamples = resample(Setup(replace(RECIPE, size=size), "standard", "free"))
    plain, ridge = resamples.curves(0.0), resamples.curves(1.0)
    assert plain.degrees[plain.test.argmax()] == size - 1
    assert plain.degrees[-1] == 200
    assert plain.test[-1] < plain.test.max() / 100
    assert ridge.test.max() < 1.5 * ridge.test[0]
