from dataclasses import replace

import numpy as np
import pytest
from numpy.polynomial.polynomial import polyvander

from explorer.files.catalogue import scene_for
from explorer.model.analysis import Analysis
from explorer.model.bias_variance import experiment_of
from explorer.model.display import Display
from explorer.model.generators import default_recipe, generate
from explorer.model.quantities import measure
from explorer.model.scene import Basis, Penalty, Scene

LEGENDRE = Scene(generate(replace(default_recipe("sine"), size=12)), Basis("legendre", 5))


def value(reference, scene):
    return measure(reference, Analysis(scene), Display())


def test_the_parts_agree_with_the_smoother_matrix():
    scene = replace(scene_for("sine"), basis=Basis(degree=3))
    x, new = scene.data.base_x[:, 0], experiment_of(Analysis(scene)).new.x[:, 0]
    smoother = polyvander(new, 3) @ np.linalg.pinv(polyvander(x, 3))
    bias = np.mean((smoother @ np.sin(np.pi * x) - np.sin(np.pi * new)) ** 2)
    variance = 0.2**2 * np.mean((smoother**2).sum(axis=1))
    names = ["bias_squared", "fit_variance", "noise_variance", "expected_error"]
    expected = [bias, variance, 0.2**2, bias + variance + 0.2**2]
    assert [value(name, scene) for name in names] == pytest.approx(expected)


def test_the_error_peaks_where_unknowns_equal_points_and_ridge_removes_the_peak():
    plain = Analysis(LEGENDRE)
    ridge = Analysis(replace(LEGENDRE, penalty=Penalty("ridge", 1.0)), plain)
    peak = measure("median_error[11]", plain, Display())
    assert measure("worst_degree", plain, Display()) == 11
    assert measure("worst_median_error", plain, Display()) == peak
    assert measure("median_error[11]", ridge, Display()) < peak / 10
    assert measure("median_error[999]", plain, Display()) is None


@pytest.mark.parametrize("reference", ["bias_squared", "expected_error", "median_error[5]"])
def test_real_data_has_no_known_truth(reference):
    assert value(reference, scene_for("penguins")) is None
