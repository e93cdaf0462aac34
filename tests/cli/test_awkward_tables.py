"""Data that regression tools get wrong, from a table through a scene to every export."""

import json
from pathlib import Path

import pytest
from numpy.testing import assert_allclose

from explorer.cli import main
from explorer.files.exports import TEXT_EXPORTS
from explorer.files.scenes import read_scene
from explorer.model.analysis import Analysis

TIE = "a,b,y 1,1,7 1,-1,3 -1,1,3 -1,-1,-1"
TWINS = "a,b,y 1,1,2 2,2,4 3,3,5 4,4,4 5,5,5"
ONE_CONSTANT = "a,b,y 1,0.1,3 2,0.1,5 3,0.1,7"
FLAT = "x,y 1,0.1 2,0.1 3,0.1"
FAR = "x,y 1700000000,2 1700000060,4 1700000120,5 1700000180,4 1700000240,5"
LEVEL = {"intercept": 0.1, "coefficients": [0], "r_squared": None}

CASES = {
    "tie": (TIE, "--penalty lasso --lambda 4", {"intercept": 3, "coefficients": [1.5, 1.5]}),
    "twins": (TWINS, "", {"intercept": 2.2, "coefficients": [0.3, 0.3], "unique": False}),
    "twins, ridge": (
        TWINS,
        "--penalty ridge --lambda 5",
        {"intercept": 2.56, "coefficients": [0.24, 0.24]},
    ),
    "twins, lasso": (
        TWINS,
        "--penalty lasso --lambda 2",
        {"intercept": 2.5, "fitted": [3, 3.5, 4, 4.5, 5], "objective": 3.5},
    ),
    "constant column": (ONE_CONSTANT, "", {"intercept": 1, "coefficients": [2, 0]}),
    "scaled constant column": (
        ONE_CONSTANT,
        "--features standard",
        {"intercept": 1, "coefficients": [2, 0]},
    ),
    **{
        f"constant y, {penalty}": (FLAT, f"--penalty {penalty}", LEVEL)
        for penalty in ("none", "ridge", "lasso", "elastic-net")
    },
    "constant x": ("x,y 3.3,1 3.3,2 3.3,6", "", {"fitted": [3, 3, 3], "unique": False}),
    "far from zero": (FAR, "", {"intercept": -16999997.2, "coefficients": [0.01]}),
    "wide": (
        "a,b,c,d,y 1,0,0,1,1 0,1,0,1,2 0,0,1,0,6",
        "",
        {"intercept": 4.2, "coefficients": [-1.4, -0.4, 1.8, -1.8]},
    ),
    "no intercept": (
        "x,y 1,5 2,4 3,3",
        "--intercept none",
        {"coefficients": [11 / 7], "r_squared": 121 / 175},
    ),
    "two points": (
        "x,y 2,3 6,11",
        "",
        {"intercept": -1, "coefficients": [2], "standard_errors": None},
    ),
    "textbook": ("x,y -1,1 0,3 1,2", "", {"intercept": 2, "fitted": [1.5, 2, 2.5]}),
}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(line):
        assert main(line.split()) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(("rows", "model", "expected"), CASES.values(), ids=CASES)
def test_a_table_and_its_scene_give_the_right_fit_and_finite_exports(run, rows, model, expected):
    Path("a.csv").write_text(rows.replace(" ", "\n"))
    printed = run(f"fit a.csv --features raw {model} --json")
    fit = json.loads(printed)
    for key, value in expected.items():
        if value is None or value is False:
            assert fit[key] is value
        else:
            assert_allclose(fit[key], value, rtol=1e-12)

    run(f"scene a.csv --features raw {model} -o a.json")
    assert run("fit a.json --json") == printed
    assert "null" not in run("path a.json --json")
    analysis = Analysis(read_scene("a.json")[0])
    texts = {name: export.text(analysis) for name, export in TEXT_EXPORTS.items()}
    assert not any(word in "".join(texts.values()) for word in ("nan", "null"))
    script = {}
    exec(texts["script"], script)
    assert_allclose(script["fitted"], fit["fitted"], rtol=1e-7, atol=1e-12)
