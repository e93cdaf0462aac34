from dataclasses import replace

import numpy as np
import pytest

from explorer.files.catalogue import scene_for
from explorer.model.analysis import Analysis
from explorer.model.display import Display
from explorer.model.quantities import measure
from explorer.model.scene import Descent, Guess, Penalty

X, Y = np.array([[1.0, -1.0], [1.0, 0.0], [1.0, 1.0]]), np.array([1.0, 3.0, 2.0])


def reader(**changes):
    analysis = Analysis(replace(scene_for("textbook"), **changes))
    return lambda reference: measure(reference, analysis, Display())


@pytest.mark.parametrize(
    "changes",
    [{"guess": Guess(1.0, (-2.0,))}, {"guess": Guess(0.0, (1.0, -2.0)), "intercept": "penalized"}],
)
def test_the_figures_follow_weights_set_by_hand(changes):
    read, fitted = reader(**changes), X @ [1.0, -2.0]
    products = X.T @ (Y - fitted)
    assert read("by_hand") == 1
    assert [read(f"fitted[{i}]") for i in range(3)] == pytest.approx(fitted)
    assert [read(f"residual[{i}]") for i in range(3)] == pytest.approx(Y - fitted)
    assert [read(f"column_product[{j}]") for j in range(2)] == pytest.approx(products)
    assert read("gradient") == pytest.approx(2 * np.linalg.norm(products))


def test_the_gradient_vanishes_at_least_squares_but_not_under_ridge():
    assert reader()("by_hand") == 0
    assert reader()("gradient") == pytest.approx(0, abs=1e-12)
    ridge = reader(penalty=Penalty("ridge", 3.0))
    assert ridge("gradient") == pytest.approx(2 * 3.0 * ridge("weight[1]"))


def test_steps_are_counted_until_a_divergence_is_stopped():
    start = Guess(0.0, (0.0,))
    steady = reader(descent=Descent(start, 0.3, 7))
    assert (steady("rate"), steady("steps"), steady("by_hand")) == (0.3, 7, 0)
    assert 0 < reader(descent=Descent(start, 1.2, 100_000))("steps") < 1000


def test_what_the_scene_lacks_is_undefined():
    absent = ("fitted[3]", "residual[3]", "column_product[2]", "rate", "steps")
    assert [reader()(reference) for reference in absent] == [None] * len(absent)
    assert reader(intercept="none")("column_product[0]") is None
