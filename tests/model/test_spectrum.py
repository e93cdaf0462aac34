from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from explorer.files.catalogue import scene_for
from explorer.model.analysis import Analysis
from explorer.model.scene import INTERCEPTS, Basis, Penalty
from explorer.model.spectrum import condition_number, lifted, singular_values


@pytest.mark.parametrize("intercept", INTERCEPTS)
def test_the_lifted_values_are_those_of_the_matrix_with_a_multiple_of_i_under_it(intercept):
    scene = replace(scene_for("stack-loss"), features="raw", intercept=intercept)
    problem = Analysis(scene).problem
    z = problem.design.columns(scene.data.base_x)
    z = z - z.mean(axis=0) * (intercept == "free")
    values, stacked = singular_values(problem), np.vstack([z, 3 * np.eye(z.shape[1])])
    assert_allclose(values, np.linalg.svd(z)[1])
    raised = lifted(values, Penalty("elastic-net", 12.0, 0.25))
    assert_allclose(raised, np.linalg.svd(stacked)[1])
    assert condition_number(raised) == pytest.approx(np.linalg.cond(stacked))


def test_values_past_the_rank_are_zero_and_only_an_l2_part_lifts_them():
    values = singular_values(
        Analysis(replace(scene_for("textbook"), basis=Basis(degree=4))).problem
    )
    assert (values > 0).tolist() == [True, True, False, False]
    assert condition_number(lifted(values, Penalty("lasso", 4.0))) == np.inf
    assert_allclose(lifted(values, Penalty("ridge", 4.0))[2:], 2)
