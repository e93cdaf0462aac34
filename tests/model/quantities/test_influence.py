from dataclasses import replace

import numpy as np
import pytest

from explorer.files.catalogue import scene_for
from explorer.model.analysis import Analysis
from explorer.model.display import Display
from explorer.model.quantities import measure
from explorer.model.scene import Split

THIRD = scene_for("anscombe-3")


def value(reference, scene):
    return measure(reference, Analysis(scene), Display())


@pytest.mark.parametrize("point", [0, 2, 7])
def test_the_figures_agree_with_a_refit_without_the_point(point):
    x, y = THIRD.data.base_x[:, 0], THIRD.data.base_y
    line, without = np.polyfit(x, y, 1), np.polyfit(np.delete(x, point), np.delete(y, point), 1)
    residuals = y - np.polyval(line, x)
    variance = residuals @ residuals / 9
    leverage = 1 / 11 + (x[point] - x.mean()) ** 2 / (11 * x.var())
    expected = {
        "leverage": leverage,
        "standardised_residual": residuals[point] / np.sqrt(variance * (1 - leverage)),
        "cooks": np.sum(np.polyval(line - without, x) ** 2) / (2 * variance),
        "slope_without": without[0],
    }
    assert {name: value(f"{name}[{point}]", THIRD) for name in expected} == pytest.approx(expected)


def test_a_point_that_alone_fixes_the_slope_cannot_be_left_out():
    fourth = scene_for("anscombe-4")
    assert value("leverage[7]", fourth) == 1
    assert value("cooks[7]", fourth) is None
    assert value("slope_without[7]", fourth) is None


@pytest.mark.parametrize("name", ["leverage", "slope_without"])
def test_only_training_points_have_influence(name):
    assert value(f"{name}[99]", THIRD) is None
    assert value(f"{name}[2]", replace(THIRD, split=Split(assigned={2: "test"}))) is None
