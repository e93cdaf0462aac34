import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import explorer

X = [1, 2, 3, 4, 5]
Y = [2, 4, 5, 4, 5]
FRAME = pd.DataFrame({"age": X, "dose": [3, 1, 4, 1, 5], "who": list("abcde"), "score": Y})


def test_fitting_loads_no_qt_and_no_slow_library():
    script = (
        "import sys, explorer; assert 'numpy' not in sys.modules;"
        "explorer.fit([1, 2, 3], [1, 2, 4], penalty='lasso'); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "explorer.model.result" in loaded
    assert not {"PySide6", "pandas", "sklearn", "scipy.stats", "scipy.optimize"} & set(loaded)


@pytest.mark.parametrize(
    "x", [X, tuple(X), range(1, 6), np.float32(X), np.c_[X], pd.Series(X, dtype="Int64")]
)
def test_any_column_of_numbers_gives_the_same_line(x):
    fit = explorer.fit(x, np.c_[Y])
    assert [fit.intercept, *fit.coefficients] == [2.2, 0.6]
    assert fit.x.tolist() == X
    assert_allclose(fit.predict(10), [8.2])


def test_names_come_from_pandas_and_predict_matches_columns_by_them():
    fit = explorer.fit(FRAME[["age", "dose"]], FRAME["score"])
    assert (fit.terms, fit.scene.data.y_name) == (("age", "dose"), "score")
    assert_allclose(fit.predict(FRAME[["who", "dose", "age"]]), fit.fitted)
    assert_allclose(fit.predict([1, 3]), fit.fitted[:1])
    assert explorer.fit(FRAME["age"], Y, degree=2).terms == ("age", "age²")


def test_the_callers_arrays_are_neither_changed_nor_kept():
    x, y = np.array(X, dtype=float), np.array(Y, dtype=float)
    fit = explorer.fit(x, y, penalty="ridge")
    assert (x.tolist(), y.tolist()) == (X, Y)
    before = fit.predict([1.0])
    x[:] = y[:] = fit.x[:] = fit.weights[:] = fit.coefficients[:] = 0
    assert (fit.x.tolist(), fit.y.tolist(), fit.predict([1.0])) == (X, Y, before)


def test_a_penalty_without_lambda_uses_one():
    fit = explorer.fit(X, Y, penalty="ridge", features="raw")
    assert fit.lam == getattr(fit, "lambda") == 1
    assert_allclose(fit.coefficients, [6 / 11])
    assert fit.standard_errors is None


def test_numpy_scalars_are_good_options():
    fit = explorer.fit(X, Y, degree=np.int64(2), penalty="ridge", lam=np.float32(0.5))
    assert (fit.lam, type(fit.scene.basis.degree)) == (0.5, int)


@pytest.mark.parametrize("penalty", ["ridge", "lasso", "elastic-net"])
def test_each_row_of_a_path_is_the_fit_at_its_lambda(penalty):
    model = {"degree": 3, "penalty": penalty, "intercept": "penalized"}
    path = explorer.path(X, Y, **model)
    assert path.terms == ("1", "u", "u²", "u³")
    assert (np.diff(path.lambdas) < 0).all()
    fits = [explorer.fit(X, Y, lam=lam, **model).weights for lam in path.lambdas]
    assert_allclose(path.weights, fits, atol=1e-10)


@pytest.mark.parametrize(
    ("x", "y", "model", "cause"),
    [
        (X, [2, 4, None, 4, 5], {}, "y is None in row 3"),
        ([1, np.nan, 3, 4, 5], Y, {}, "x is nan in row 2"),
        ([1, 2, 3, 4, np.inf], Y, {}, "x is inf in row 5"),
        ([1, 2, 3, 4, 10**400], Y, {}, "1e100"),
        (pd.Series([1, None, 3, 4, 5], dtype="Int64"), Y, {}, "row 2"),
        (np.ma.masked_equal(X, 4), Y, {}, "row 4"),
        ([1, 2, "3", 4, 5], Y, {}, "x is '3' in row 3"),
        (FRAME, Y, {}, "x is 'a' in row 1"),
        (np.array(X) * 1j, Y, {}, "not a real number"),
        (np.array(X, dtype="datetime64[D]"), Y, {}, "dates"),
        ([[1, 2], [3]], [1, 2], {}, "differ in length"),
        (X, Y[:4], {}, "x has 5 rows but y has 4"),
        (np.zeros((5, 1, 1)), Y, {}, "shape"),
        (np.zeros((5, 0)), Y, {}, "at least one predictor"),
        (3, 4, {}, "shape"),
        (X, np.zeros((5, 2)), {}, "y must have the shape"),
        (range(10**12), Y, {}, "1,000,000"),
        (X, Y, {"degree": True}, "whole number"),
        (X, Y, {"degree": 2.5}, "whole number"),
        (X, Y, {"penalty": "ridge", "lam": "1"}, "lambda"),
        (X, Y, {"lam": 0.1}, "needs a penalty"),
        (X, Y, {"penalty": "lasso", "l1_ratio": 0.3}, "elastic-net"),
        (X, Y, {"width": 2}, "no width"),
        (X, Y, {"alpha": 1}, "no option 'alpha'"),
    ],
)
def test_bad_input_is_a_value_error_that_names_the_cause(x, y, model, cause):
    with pytest.raises(ValueError, match=cause):
        explorer.fit(x, y, **model)


@pytest.mark.parametrize(
    ("x", "cause"), [([[1, 2]], "shape"), ([np.nan], "row 1"), ([1e99], "far from the data")]
)
def test_predict_refuses_what_it_cannot_answer(x, cause):
    with pytest.raises(ValueError, match=cause):
        explorer.fit(X, Y, degree=4).predict(x)


def test_show_needs_both_x_and_y():
    with pytest.raises(ValueError, match="both x and y"):
        explorer.show(X)


def test_named_values_are_never_matched_to_a_fit_by_position():
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(9, 2)), columns=["a", "b"])
    fit = explorer.fit(frame, 3 * frame.a - frame.b)
    assert fit.predict(pd.Series({"b": 4, "a": 2})) == pytest.approx([2])
    assert fit.predict(frame.iloc[0]) == pytest.approx(fit.fitted[:1])
    with pytest.raises(ValueError, match="no “a”"):
        fit.predict(pd.DataFrame({"b": [4], "A": [2]}))
