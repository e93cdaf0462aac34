from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from explorer.files.catalogue import scene_for
from explorer.model.analysis import Analysis
from explorer.model.normal_equations import design_rows, normal_equations
from explorer.model.penalties import PENALTIES
from explorer.model.scene import FEATURES, INTERCEPTS, Penalty


@pytest.mark.parametrize("intercept", INTERCEPTS)
@pytest.mark.parametrize("features", FEATURES)
@pytest.mark.parametrize("kind", PENALTIES)
def test_the_solution_satisfies_the_equations_of_the_whole_matrix(kind, features, intercept):
    penalty = Penalty(kind, 60.0, 0.7)
    scene = replace(
        scene_for("stack-loss"), penalty=penalty, features=features, intercept=intercept
    )
    analysis = Analysis(scene)
    x, found = design_rows(analysis.problem, scene.data.base_x), normal_equations(analysis)
    added = np.eye(x.shape[1]) * {"ridge": 60, "elastic-net": 18}.get(kind, 0)
    added[0, 0] *= intercept != "free"
    assert_allclose(found.matrix, x.T @ x + added, atol=1e-9)
    assert_allclose(found.moments, x.T @ scene.data.base_y)
    assert (found.threshold is None) == (kind in ("none", "ridge"))
    threshold = 0 if found.threshold is None else found.threshold
    assert_allclose(found.matrix @ found.solution, found.moments - threshold, atol=1e-8)


def test_orthogonal_columns_have_a_product_of_exactly_zero():
    scene = scene_for("textbook")
    matrix = normal_equations(Analysis(replace(scene, basis=replace(scene.basis, degree=2)))).matrix
    assert_allclose(matrix, [[3, 0, 2], [0, 2, 0], [2, 0, 2]], atol=0)
