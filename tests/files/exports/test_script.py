import os
import subprocess
import sys
from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose

from explorer.errors import InputError
from explorer.files.exports import TEXT_EXPORTS
from explorer.files.exports.script import python_script
from explorer.model.analysis import Analysis
from explorer.model.bases import BASES
from explorer.model.dataset import Dataset
from explorer.model.penalties import PENALTIES
from explorer.model.scene import FEATURES, INTERCEPTS, Basis, Penalty, Scene, Split
from tests.files.exports.scenes import AWKWARD, awkward, curve

pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")


def run(analysis):
    """The script's variables, and the last line that it printed."""
    printed = []
    variables = {"print": lambda *words: printed.append(words[0])}
    exec(python_script(analysis), variables)
    return variables, printed[-1]


def assert_reproduced(analysis):
    variables, verdict = run(analysis)
    assert_allclose(variables["weights"], analysis.fit.weights, rtol=1e-6, atol=1e-7)
    assert_allclose(variables["fitted"], analysis.fit.predict(analysis.training.x), atol=1e-7)
    assert "reproduces" in verdict
    return variables


@pytest.mark.parametrize(("basis", "penalty"), list(product(BASES, PENALTIES)))
def test_the_script_reproduces_every_kind_of_fit(basis, penalty):
    for features, intercept in product(FEATURES, INTERCEPTS):
        model = {"basis": Basis(basis, 3, 0.7), "penalty": Penalty(penalty, 0.4, 0.3)}
        assert_reproduced(curve(**model, features=features, intercept=intercept))


@pytest.mark.parametrize("intercept", INTERCEPTS)
def test_the_script_fits_a_constant(intercept):
    assert_reproduced(curve(basis=Basis(degree=0), intercept=intercept))


@pytest.mark.parametrize("penalty", [("lasso", 0), ("elastic-net", 1, 0), ("elastic-net", 1, 1)])
def test_the_ends_of_a_penalty_s_range_get_the_right_estimator(penalty):
    assert_reproduced(awkward(penalty=Penalty(*penalty)))


def test_the_script_trains_on_the_training_points_only():
    analysis = curve(basis=Basis(degree=3), penalty=Penalty("lasso", 1), split=Split(0.25, 0.25))
    assert len(assert_reproduced(analysis)["y"]) == 20


def test_a_constant_column_is_not_blown_up_by_scaling():
    x = np.array([[1, 0.1], [2, 0.1], [3, 0.1]])
    assert_reproduced(Analysis(Scene(Dataset.of(x, np.array([3.0, 5, 7])))))


def test_the_script_says_when_scikit_learn_stops_short():
    analysis = curve(basis=Basis(degree=15), penalty=Penalty("lasso", 1e-7))
    variables, verdict = run(analysis)
    assert "did not reach" in verdict
    assert variables["objective"] > analysis.fit.objective * (1 + 1e-6)


def test_awkward_names_stay_text_and_print_on_any_console(tmp_path):
    analysis = awkward(penalty=Penalty("ridge", 1))
    assert assert_reproduced(analysis)["x_names"] == AWKWARD
    TEXT_EXPORTS["script"].write(tmp_path / "fit.py", analysis)
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    printed = subprocess.check_output([sys.executable, "fit.py"], cwd=tmp_path, env=environment)
    assert b"reproduces" in printed


def test_with_no_points_there_is_no_script():
    with pytest.raises(InputError, match="no training points"):
        python_script(Analysis(Scene(curve().scene.data.cleared())))


def test_weights_that_agree_to_many_digits_are_called_reproduced_though_their_terms_cancel():
    analysis = curve(np.arange(1980.0, 2020), basis=Basis(degree=2), features="raw")
    assert "reproduces" in run(analysis)[1]
