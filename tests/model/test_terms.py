from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from explorer.files.catalogue import scene_for
from explorer.model.analysis import Analysis
from explorer.model.bases import BASES
from explorer.model.scene import FEATURES, INTERCEPTS, Basis, Penalty
from explorer.model.terms import terms_of


@pytest.mark.parametrize("intercept", INTERCEPTS)
@pytest.mark.parametrize("features", FEATURES)
@pytest.mark.parametrize("kind", BASES)
def test_the_terms_are_the_weighted_columns_and_add_up_to_the_fit(kind, features, intercept):
    scene = replace(scene_for("anscombe-2"), features=features, intercept=intercept)
    fit = Analysis(replace(scene, basis=Basis(kind, 4), penalty=Penalty("ridge", 0.1))).fit
    x = np.linspace(3, 15, 25)
    terms = terms_of(fit, x)
    assert_allclose(terms.constant + terms.rows.sum(axis=0), fit.predict(x), atol=1e-9)
    weighted = (fit.problem.design.columns(x) * fit.weights).T[-4:]
    assert_allclose(np.diff(terms.rows), np.diff(weighted), atol=1e-9)
