import json
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import explorer
from explorer.cli import main
from explorer.files.scenes import write_scene
from explorer.model.dataset import Dataset
from explorer.model.display import Display
from explorer.model.options import with_options
from explorer.model.scene import Folds

X = np.linspace(0, 3, 24)
Y = np.sin(2 * X) + 0.2 * np.random.default_rng(0).normal(size=24)


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "curve.csv"
    np.savetxt(path, np.column_stack([X, Y]), "%.17g", ",", header="x,y", comments="")
    return path


@pytest.fixture
def cv_json(capsys):
    def run(path, options=""):
        assert main(["cv", str(path), "--json", *options.split()]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_the_command_and_python_give_the_same_curve(table, cv_json):
    printed = cv_json(table, "--degree 6 --penalty lasso --folds 4 --seed 7")
    result = explorer.cv(X, Y, degree=6, penalty="lasso", folds=4, seed=7)
    assert list(printed) == ["lambdas", "mse", "standard_error", "lambda_min", "lambda_1se"]
    for key, value in printed.items():
        assert_array_equal(value, getattr(result, key))
    assert result.lambdas[-1] <= result.lambda_min < result.lambda_1se < result.lambdas[0]


def test_a_given_lambda_is_the_only_one_and_no_penalty_gives_only_zero(table, cv_json):
    assert cv_json(table, "--penalty ridge --lambda 2.5")["lambdas"] == [2.5]
    assert cv_json(table, "--penalty lasso --lambda 0")["lambdas"] == [0]
    assert cv_json(table)["lambdas"] == [0]
    assert_array_equal(explorer.cv(X, Y, penalty="ridge", lam=2).lambdas, [2])
    assert len(explorer.cv(X, Y, penalty="ridge", lam=None).lambdas) > 1


def test_leaving_one_out_of_the_identity_does_not_leak(tmp_path, cv_json):
    path = tmp_path / "identity.csv"
    path.write_text("a,b,c,y\n1,0,0,1\n0,1,0,2\n0,0,1,6\n")
    printed = cv_json(path, "--features raw --penalty ridge --lambda 0.001 --folds loo")
    assert_allclose(printed["mse"], [10.5])


def test_a_scene_brings_its_folds_unless_they_are_overridden(tmp_path, cv_json):
    path, scene = tmp_path / "scene.json", with_options(Dataset.of(X, Y), degree=3)
    write_scene(path, replace(scene, folds=Folds(3, 9)), Display())
    assert_allclose(cv_json(path)["mse"], explorer.cv(X, Y, degree=3, folds=3, seed=9).mse)
    assert_allclose(cv_json(path, "--seed 0")["mse"], explorer.cv(X, Y, degree=3, folds=3).mse)


def test_the_readable_output_names_both_lambdas(table, capsys):
    assert main(["cv", str(table), "--degree", "6", "--penalty", "ridge"]) == 0
    result, text = explorer.cv(X, Y, degree=6, penalty="ridge"), capsys.readouterr().out
    assert f"least at λ = {result.lambda_min:.10g}" in text
    assert f"of that is {result.lambda_1se:.10g}" in text


@pytest.mark.parametrize("penalty", ["none", "ridge", "lasso", "elastic-net"])
def test_constant_y_has_no_error_at_any_lambda(penalty):
    result = explorer.cv(X, np.full(24, 0.1), degree=3, penalty=penalty)
    assert not result.mse.any()
    assert result.lambda_min == result.lambda_1se == result.lambdas[0]


@pytest.mark.parametrize(
    ("folds", "cause"), [(25, "more folds"), (1, "from 2"), (0, "from 2"), ("many", "many")]
)
def test_impossible_folds_are_one_clear_sentence(table, capsys, folds, cause):
    assert main(["cv", str(table), "--folds", str(folds)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    with pytest.raises(ValueError, match=cause):
        explorer.cv(X, Y, folds=folds)
