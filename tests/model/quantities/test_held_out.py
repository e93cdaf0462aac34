from dataclasses import replace

import numpy as np
import pytest

from explorer.files.catalogue import scene_for
from explorer.model.analysis import Analysis
from explorer.model.display import Display
from explorer.model.quantities import measure
from explorer.model.scene import ROLES, Basis, Folds, Penalty, Split

WHOLE = scene_for("sine")
SPLIT = replace(WHOLE, split=Split(0.3, 0.2, seed=1))


def value(reference, scene):
    return measure(reference, Analysis(scene), Display())


def test_the_sets_have_their_shares():
    assert [value(f"set_size[{role}]", SPLIT) for role in ROLES] == [15, 9, 6]


@pytest.mark.parametrize("number", range(3))
def test_a_sets_error_is_that_of_the_fit_to_the_training_points(number):
    x, y, roles = SPLIT.data.base_x[:, 0], SPLIT.data.base_y, Analysis(SPLIT).roles
    misses = y - np.polyval(np.polyfit(x[roles == 0], y[roles == 0], 5), x)
    expected = np.mean(misses[roles == number] ** 2)
    assert value(f"set_error[{ROLES[number]}]", SPLIT) == pytest.approx(expected)


def test_the_training_error_is_that_of_the_training_set():
    assert value("training_error", SPLIT) == pytest.approx(value("set_error[train]", SPLIT))
    assert value("training_error", scene_for("empty")) is None


def test_the_validated_lambda_beats_its_neighbours():
    def at(lam):
        return replace(SPLIT, basis=Basis(degree=12), penalty=Penalty("ridge", lam))

    best = value("validated_lambda", at(1.0))
    low, least, high = (value("set_error[validation]", at(best * k)) for k in (0.3, 1, 3))
    assert least < min(low, high)


@pytest.mark.parametrize(
    "reference",
    ["set_error[validation]", "validated_lambda", "set_size[other]", "set_error[other]"],
)
def test_a_set_that_is_not_there_has_no_figures(reference):
    assert value(reference, WHOLE) is None


@pytest.mark.parametrize(("count", "expected"), [(5, 5), ("loo", 15), (16, None)])
def test_folds_are_dealt_from_the_training_points(count, expected):
    assert value("folds", replace(SPLIT, folds=Folds(count))) == expected
