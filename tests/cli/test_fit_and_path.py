import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from numpy.testing import assert_allclose

from explorer.cli import main

COMMAND = [sys.executable, "-m", "explorer"]


@pytest.fixture(autouse=True)
def tables(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("line.csv").write_text("x,y\n1,2\n2,4\n3,5\n4,4\n5,5\n")
    Path("twins.csv").write_text("a,b,y\n1,1,2\n2,2,4\n3,3,5\n4,4,4\n5,5,5\n6,6,\n")
    Path("flat.csv").write_text("x,y\n1,7\n2,7\n")


@pytest.fixture
def run(capsys):
    def run(line):
        assert main(line.split()) == 0
        out = capsys.readouterr().out
        return json.loads(out, parse_constant=pytest.fail) if "--json" in line else out

    return run


def test_fit_prints_every_figure_as_json(run):
    fit = run("fit line.csv --json")
    assert fit.pop("terms") == ["x"]
    assert fit.pop("unique") is True
    expected = {
        **{"n": 5, "rank": 2, "df": 2, "lambda": 0, "rss": 2.4, "r_squared": 0.6, "objective": 2.4},
        **{"intercept": 2.2, "coefficients": [0.6], "weights": [0.6 * 2**0.5]},
        **{"standard_errors": [0.88**0.5, 0.08**0.5], "fitted": [2.8, 3.4, 4, 4.6, 5.2]},
    }
    assert fit.keys() == expected.keys()
    for key, value in expected.items():
        assert_allclose(fit[key], value)


def test_what_is_undefined_is_null_in_json_and_a_word_in_text(run):
    fit = run("fit flat.csv --json")
    assert fit["r_squared"] is fit["standard_errors"] is None
    assert run("fit flat.csv").count("undefined") == 3


def test_the_text_says_what_a_reader_could_not_guess(run):
    text = run("fit twins.csv --intercept none")
    for fact in ("not unique", "least norm", "uncentred R²", "missing value: 1", "intercept none"):
        assert fact in text


def test_rows_left_out_are_reported_beside_json(capsys):
    main(["fit", "twins.csv", "--json"])
    out, err = capsys.readouterr()
    assert json.loads(out)["n"] == 5
    assert "missing value: 1" in err


def test_the_lasso_path_is_exactly_its_knots(run):
    path = run("path line.csv --penalty lasso --features raw --json")
    assert path["terms"] == ["x"]
    assert_allclose(path["lambdas"], [12, 0])
    assert_allclose(path["weights"], [[0], [0.6]])
    assert "knots" in run("path line.csv --penalty lasso")


def test_options_override_a_scenes_and_the_rest_stay(run):
    run("scene line.csv --degree 2 --penalty ridge --lambda 3 -o saved.json")
    direct = "fit line.csv --degree 2 --json --penalty "
    assert run("fit saved.json --json") == run(direct + "ridge --lambda 3")
    assert run("fit saved.json --json --lambda 5") == run(direct + "ridge --lambda 5")
    assert run("fit saved.json --json --penalty lasso") == run(direct + "lasso --lambda 3")
    assert run("fit saved.json --json --penalty none") == run(direct + "none")
    assert main(["fit", "saved.json", "--y", "x"]) == 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("fti line.csv", "did you mean “fit”"),
        ("regress", "the commands are fit, path"),
        ("nowhere.csv", "no file “nowhere.csv”"),
        ("--degree 2", "--degree"),
        ("fit", "FILE"),
        ("fit nowhere.csv", "nowhere.csv"),
        ("fit line.csv --colour", "--colour"),
        ("fit line.csv --y height", "height"),
        ("fit line.csv --degree two", "--degree"),
        ("fit line.csv --degree 31", "30"),
        ("fit line.csv --penalty l1", "lasso"),
        ("fit line.csv --lambda 1", "needs a penalty"),
        ("fit line.csv --penalty ridge --lambda -1e-3", "from 0"),
        ("path line.csv --penalty ridge --lambda nan", "lambda"),
        ("fit twins.csv --degree 2", "single predictor"),
    ],
)
def test_a_mistake_is_one_sentence_and_exit_2(line, cause, capsys):
    assert main(line.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_an_ascii_console_gets_symbols_spelt_out():
    done = subprocess.run(
        [*COMMAND, "path", "line.csv", "--degree", "2"],
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=True,
    )
    assert done.stdout.splitlines()[3].split() == [b"lambda", b"u", b"u2"]


def test_a_closed_pipe_is_not_an_error():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "fit", "line.csv"], **pipes) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
