"""The equations are evaluated as a reader would, from the numbers that are printed."""

import re

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.interpolate import BSpline
from scipy.special import eval_legendre

from explorer.files.exports.latex import equation_latex
from explorer.model.analysis import Analysis
from explorer.model.dataset import Dataset
from explorer.model.scene import Basis, Penalty, Scene
from tests.files.exports.scenes import awkward, curve

TERM = re.compile(r"(-?) ?([\d.]+)(?: \\times 10\^\{(-?\d+)\})?(?:\\,(\S+(?: u\))?))?")


def terms(latex):
    """Each coefficient, with the symbol that it multiplies."""
    right_side = re.split(r"\\\\\n(?!&)|\n\\end", latex.split("&= ", 1)[1])[0]
    return [(float(f"{s}{m}e{e or 0}"), symbol) for s, m, e, symbol in TERM.findall(right_side)]


def test_the_textbook_line_reads_as_in_the_textbook():
    data = Dataset.of(np.array([-1.0, 0, 1]), np.array([1.0, 3, 2]))
    assert r"\widehat{y} &= 2 + 0.5\,x" + "\n" in equation_latex(Analysis(Scene(data)))


def test_a_polynomial_in_years_keeps_the_digits_that_its_curve_needs():
    analysis = curve(np.arange(1980.0, 2020), basis=Basis(degree=4))
    coefficients = [value for value, _ in terms(equation_latex(analysis))]
    x = analysis.points.x[:, 0]
    assert_allclose(np.polyval(coefficients[::-1], x), analysis.fit.predict(x), atol=1e-3)


def test_terms_that_the_lasso_drops_are_not_written():
    assert len(terms(equation_latex(curve(penalty=Penalty("lasso", 1e6))))) == 1
    assert "&= 0\n" in equation_latex(curve(penalty=Penalty("lasso", 1e6), intercept="none"))


def ricker(k, u):
    gap = 2 if k < 3 else 2 ** -np.floor(np.log2(k - 2))
    t = (u - ((2 * k - 3) * gap - 3 if k > 2 else 2 * k - 3)) / (0.75 * gap)
    return (1 - t**2) * np.exp(-(t**2) / 2)


def b_spline(k, u):
    knots = np.clip(2 * (np.arange(11) - 3) / 4 - 1, -1, 1)
    return BSpline(knots, np.eye(7)[k], 3)(u)


DEFINITIONS = {
    "legendre": ("(u^2 - 1)^k", eval_legendre),
    "rbf": (
        r"c_k &= -1 + \frac{2(k - 1)}{5}, \quad s = 0.36",
        lambda k, u: np.exp(-((u + 1 - 2 * (k - 1) / 5) ** 2) / (2 * 0.36**2)),
    ),
    "fourier": (
        r"\cos(3\omega u) \\" + "\n" + r"\omega &= \frac{\pi}{1.2}",
        lambda k, u: (np.sin if k % 2 else np.cos)((k + 1) // 2 * np.pi / 1.2 * u),
    ),
    "wavelet": (r"t_k = \frac{u - c_k}{0.75\,g_k}", ricker),
    "spline": (r"\frac{2(j - 3)}{4} - 1", b_spline),
}


@pytest.mark.parametrize("basis", DEFINITIONS)
def test_a_basis_is_defined_so_that_the_equation_gives_the_fit(basis):
    analysis = curve(basis=Basis(basis, 6, 0.6))
    latex, (definition, function) = equation_latex(analysis), DEFINITIONS[basis]
    middle, half = map(float, re.search(r"u &= \\frac\{x - (.*)\}\{(.*)\}", latex).groups())
    x = analysis.points.x[:, 0]
    (constant, _), *rest = terms(latex)
    total = constant + sum(c * function(k, (x - middle) / half) for k, (c, _) in enumerate(rest, 1))
    assert definition in latex
    assert_allclose(total, analysis.fit.predict(x), atol=1e-3)


def test_names_are_escaped():
    latex = equation_latex(awkward())
    assert r"\text{back\textbackslash{}slash\textbackslash{}}" in latex
    assert r"\text{身高 \{x\}\_\%\$}" in latex
    assert r"\text{line import sys; sys.exit()}" in latex


@pytest.mark.parametrize("intercept", ["free", "penalized", "none"])
@pytest.mark.parametrize("features", ["standard", "raw"])
def test_a_high_polynomial_in_years_is_written_in_u(features, intercept):
    x = np.arange(1980.0, 2020)
    analysis = curve(x, basis=Basis(degree=9), features=features, intercept=intercept)
    latex = equation_latex(analysis)
    assert r"u &= \frac{x - 1999.5}{19.5}" in latex
    coefficients = [value for value, _ in terms(latex.replace("\nu &=", "\n\\end"))]
    written = np.polyval(coefficients[::-1], (x - 1999.5) / 19.5)
    assert_allclose(written, analysis.fit.predict(x), atol=1e-3)
