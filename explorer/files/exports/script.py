"""A stand-alone numpy and scikit-learn script that reproduces the fit."""

import inspect
import textwrap
from collections.abc import Iterable

import numpy as np

from explorer.errors import InputError
from explorer.files.exports.spreadsheets import number_lines
from explorer.language import tr
from explorer.model.analysis import Analysis
from explorer.model.bases import BASES
from explorer.model.design import Design
from explorer.model.scene import Penalty

_OPENING = '''\
"""A fit from Regression Explorer, repeated with numpy and scikit-learn. It minimises

    J(b, w) = |y - b - Zw|^2 + lam * (l1_ratio * sum|w| + (1 - l1_ratio) * sum(w^2))
"""

import sys

import numpy as np
from sklearn import linear_model'''

_REPORT = """\
def predict(x):
    return offset + design(x) @ weights


fitted = predict(x)
penalty = l1_ratio * np.sum(np.abs(weights)) + (1 - l1_ratio) * np.sum(weights**2)
objective = np.sum((y - fitted) ** 2) + lam * penalty

if hasattr(sys.stdout, "reconfigure"):
    sys.stdout.reconfigure(errors="backslashreplace")  # Not every console can show every name.
print("b =", offset)
for label, weight in zip(labels, weights):
    print(f"w[{label}] =", weight)
print("J =", objective)"""

_HELD_OUT = """\
for number, name in [(1, "validation"), (2, "test")]:
    held_out = data[data[:, -1] == number, :-1]
    if len(held_out):
        print(name, "MSE =", np.mean((held_out[:, -1] - predict(held_out[:, :-1])) ** 2))"""


def python_script(analysis: Analysis) -> str:
    """Names from the data appear only as string literals, never in code or comments."""
    if not analysis.problem.n:
        raise InputError(tr("There are no training points, so there is no fit to export."))
    design, split = analysis.problem.design, analysis.scene.split
    sections = [
        _OPENING + "\n\n" + _data(analysis),
        _basis(design),
        _design(design),
        _solve(design, analysis.scene.penalty),
        _REPORT + ("\n" + _HELD_OUT if split.active else "") + "\n\n" + _verdict(analysis),
    ]
    return "\n\n\n".join(sections) + "\n"


def _data(analysis: Analysis) -> str:
    data, points, split = analysis.scene.data, analysis.points, analysis.scene.split
    table = np.column_stack([points.x, points.y, *([analysis.roles] if split.active else [])])
    lines = [f"x_names = {_listed(data.x_names)}", f"y_name = {data.y_name!r}"]
    if data.x_is_date:
        lines.append("# x counts days from 1970-01-01.")
    lines += ['ROWS = """\\', *number_lines(table), '"""']
    lines.append('data = np.loadtxt(ROWS.splitlines(), delimiter=",", ndmin=2)')
    if split.active:
        lines.append("training = data[:, -1] == 0  # The others are 1 for validation, 2 for test.")
        lines.append("x, y = data[training, :-2], data[training, -2]")
    else:
        lines.append("x, y = data[:, :-1], data[:, -1]")
    return "\n".join(lines)


def _basis(design: Design) -> str:
    expansion, source = design.expansion, ""
    u = f"u = (x[:, 0] - {float(expansion.middle)!r}) / {float(expansion.half)!r}\n    "
    if not expansion.count:
        body = "return x[:, :0]"
    elif len(expansion.names) > 1:
        body = "return x"
    elif design.raw_powers:
        body = f"return x ** np.arange(1, {expansion.degree + 1})"
    elif expansion.is_polynomial:
        body = f"{u}return u[:, None] ** np.arange(1, {expansion.degree + 1})"
    else:
        # The model's own function is copied, so the two cannot drift apart.
        columns = BASES[expansion.kind].columns
        source = f"Vector = Matrix = np.ndarray\n\n\n{inspect.getsource(columns)}\n\n"
        body = f"{u}return {columns.__name__}(u, {expansion.degree}, {float(expansion.width)!r})"
    return f"{source}def basis(x):\n    {body}"


def _design(design: Design) -> str:
    lines, z = [], "basis(x)"
    if design.features == "standard":
        if design.intercept == "none":
            lines, z = ["scales = np.sqrt(np.mean(basis(x) ** 2, axis=0))"], "basis(x) / scales"
        else:
            lines = ["centres, scales = basis(x).mean(axis=0), basis(x).std(axis=0)"]
            z = "(basis(x) - centres) / scales"
        if unscaled := np.flatnonzero(design.scales == 1).tolist():
            lines.append(f"scales[{unscaled}] = 1  # Constant, or of unit size already.")
        lines += ["", ""]
    if design.intercept == "penalized":
        z = f"np.column_stack([np.ones(len(x)), {z}])"
    return "\n".join([*lines, "def design(x):", f"    return {z}"])


def _solve(design: Design, penalty: Penalty) -> str:
    free = design.intercept == "free"
    lines = [
        f"labels = {_listed(design.labels)}",
        f"lam, l1_ratio = {float(penalty.strength)!r}, {float(penalty.alpha)!r}",
    ]
    if not design.labels:
        lines.append("# There is no column to give to scikit-learn.")
        lines.append(f"offset, weights = {'y.mean()' if free else '0.0'}, np.zeros(0)")
    else:
        lines += _estimator(penalty, free)
        lines += ["model.fit(design(x), y)", "offset, weights = model.intercept_, model.coef_"]
    return "\n".join(lines)


def _estimator(penalty: Penalty, free_intercept: bool) -> list[str]:
    intercept = f"fit_intercept={free_intercept}"
    if not penalty.strength:
        return [
            f"model = linear_model.LinearRegression({intercept})",
            "model.tol = 1e-14  # By default, newer versions drop directions weaker than 1e-6.",
        ]
    if not penalty.alpha:
        return [f'model = linear_model.Ridge(alpha=lam, {intercept}, solver="svd")']
    name, strength = "Lasso", "alpha=lam / (2 * len(y))"
    if penalty.alpha < 1:
        name = "ElasticNet"
        strength = "alpha=lam * (1 - l1_ratio / 2) / len(y), l1_ratio=l1_ratio / (2 - l1_ratio)"
    return [
        "# scikit-learn divides the squared error by 2N, so its alpha is not lam.",
        f"model = linear_model.{name}(",
        f"    {strength},",
        f"    {intercept}, precompute=True, tol=1e-12, max_iter=100_000,",
        ")",
    ]


def _verdict(analysis: Analysis) -> str:
    fit = analysis.fit
    missed = tr("scikit-learn did not reach Regression Explorer's optimum, where J =")
    same = tr("scikit-learn reproduces Regression Explorer's fit.")
    other = (
        tr("scikit-learn's J is as low, but its weights are not the exact ones:")
        if fit.unique
        else tr("The optimum is not unique, and Regression Explorer chose these weights:")
    )
    return f"""\
# Coordinate descent can stop short of the optimum, and nearly dependent columns lose digits.
exact_objective = {float(fit.objective)!r}
exact_weights = np.array({_listed(fit.weights.tolist())})
rounding = 1e-22 * np.sum(y**2)
excess = np.maximum(abs(weights - exact_weights) - 1e-7 * abs(exact_weights), 0)
if not abs(objective - exact_objective) <= 1e-8 * exact_objective + rounding:
    print({missed!r}, exact_objective)
elif np.sum((design(x) * excess) ** 2) > 1e-10 * np.var(y) * len(y) + rounding:
    print({other!r}, exact_weights)
else:
    print({same!r})"""


def _listed(items: Iterable[object]) -> str:
    """A list literal, with a line for each item if it is long."""
    literals = list(map(repr, items))
    if len(short := f"[{', '.join(literals)}]") <= 70:
        return short
    return "[\n" + textwrap.indent("".join(f"{item},\n" for item in literals), "    ") + "]"
