from dataclasses import replace

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression, lars_path

from explorer.files.catalogue import scene_for
from explorer.model.analysis import Analysis
from explorer.model.display import Display
from explorer.model.quantities import measure
from explorer.model.scene import Penalty

DIABETES = scene_for("diabetes")
X, Y = DIABETES.data.base_x, DIABETES.data.base_y
Z = (X - X.mean(axis=0)) / X.std(axis=0)


def value(reference, scene):
    return measure(reference, Analysis(scene), Display())


def test_weights_enter_in_the_order_that_lars_finds():
    order = lars_path(Z, Y - Y.mean(), method="lar")[1]
    assert [value(f"entry_rank[{j + 1}]", DIABETES) for j in order] == list(range(1, 11))


def test_the_column_most_correlated_with_y_enters_first():
    assert value(f"entry_rank[{np.abs(Z.T @ Y).argmax() + 1}]", DIABETES) == 1


def test_ridge_has_no_order_of_entry():
    assert value("entry_rank[3]", replace(DIABETES, penalty=Penalty("ridge", 1.0))) is None


def test_the_unpenalised_figures_ignore_the_penalty():
    oracle = LinearRegression().fit(Z, Y)
    weights = [value(f"unpenalised_weight[{j}]", DIABETES) for j in range(1, 11)]
    assert weights == pytest.approx(oracle.coef_)
    assert value("unpenalised_r_squared", DIABETES) == pytest.approx(oracle.score(Z, Y))


@pytest.mark.parametrize("name", ["entry_rank", "unpenalised_weight"])
@pytest.mark.parametrize("number", [0, 11])
def test_a_weight_that_does_not_exist_is_undefined(name, number):
    assert value(f"{name}[{number}]", DIABETES) is None
