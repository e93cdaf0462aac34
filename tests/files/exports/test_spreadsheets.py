import csv
import io
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from explorer.files.exports import TEXT_EXPORTS
from explorer.files.tables import read_dataset, table_from_text
from explorer.model.analysis import Analysis
from explorer.model.scene import INTERCEPTS, Basis, Penalty, Scene, Split
from tests.files.exports.scenes import AWKWARD, awkward, curve

CSV = [name for name, export in TEXT_EXPORTS.items() if export.suffix == ".csv"]


def cells(name, analysis):
    return list(csv.reader(io.StringIO(TEXT_EXPORTS[name].text(analysis), newline="")))


def test_points_come_back_bit_for_bit_under_their_names(tmp_path):
    data = awkward().scene.data.without(3).with_added((1e-300, 0.1, -1e99, 1 / 3, 0, 7))
    TEXT_EXPORTS["points"].write(tmp_path / "a.csv", Analysis(Scene(data, split=Split(0.2))))
    opened = read_dataset(tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert np.array_equal(opened.base_x, data.points().x)
    assert np.array_equal(opened.base_y, data.points().y)
    assert [*opened.x_names, opened.y_name] == [*(" ".join(n.split()) for n in AWKWARD), "@y"]


@pytest.mark.parametrize("day", ["2024-01-31", "1900-01-31 06:30:00", "2024-01-31 06:30:00.250000"])
def test_dates_are_written_as_dates(day):
    data = table_from_text(f"day,y\n{day},1\n2025-01-01,2\n").dataset()
    assert cells("points", Analysis(Scene(data)))[1] == [day, "1.0"]


@pytest.mark.parametrize("name", CSV)
def test_no_name_can_run_as_a_formula(name):
    written = [cell for row in cells(name, awkward(penalty=Penalty("lasso", 1))) for cell in row]
    assert "'=1+1" in written
    assert not any(cell.startswith(("=", "@")) for cell in written)


def test_fitted_values_cover_held_out_points_too():
    analysis = curve(split=Split(0.25))
    header, *rows = cells("fitted", analysis)
    x, y, fitted, residual = np.array([row[:4] for row in rows], dtype=float).T
    training = np.array([row[4] == "train" for row in rows])
    assert (header, training.sum()) == (["x", "y", "fitted", "residual", "set"], 30)
    assert_allclose(fitted, np.polyval(np.polyfit(x[training], y[training], 1), x))
    assert np.array_equal(residual, y - fitted)


@pytest.mark.parametrize("intercept", INTERCEPTS)
def test_weights_and_coefficients_each_give_the_fit(intercept):
    analysis = curve(basis=Basis(degree=2), penalty=Penalty("ridge", 1), intercept=intercept)
    weights, coefficients = np.array([row[1::2] for row in cells("weights", analysis)[1:]], float).T
    x = analysis.points.x
    design = analysis.problem.design.columns(x)
    if intercept == "free":
        design = np.column_stack([np.ones(len(x)), design])
    assert_allclose(design @ weights, analysis.fit.predict(x))
    assert_allclose(x ** np.arange(intercept == "none", 3) @ coefficients, analysis.fit.predict(x))


def test_each_row_of_the_path_is_the_fit_at_its_lambda():
    analysis = curve(basis=Basis(degree=3), penalty=Penalty("lasso", 1), intercept="penalized")
    table = table_from_text(TEXT_EXPORTS["path"].text(analysis))
    assert table.names == ("lambda", "1", "u", "u²", "u³") and len(table) > 4
    for lam, *weights in zip(*(column.values for column in table.columns), strict=True):
        at_lam = Analysis(replace(analysis.scene, penalty=Penalty("lasso", lam)))
        assert_allclose(weights, at_lam.fit.weights, atol=1e-12)


def test_with_no_points_there_is_only_a_header():
    assert cells("points", Analysis(Scene(curve().scene.data.cleared()))) == [["x", "y"]]
