"""The fitted equation as LaTeX, in the data's own units."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from explorer.model.analysis import Analysis
from explorer.model.arrays import Matrix, Vector
from explorer.model.expansion import Expansion

_TERMS_A_LINE = 4
_MOST_DIGITS = 15
"""A polynomial that needs more is written in u: the coefficients' own rounding would soon show."""
_ESCAPES = str.maketrans(
    {
        **{special: "\\" + special for special in "#$%&_{}"},
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
    }
)


class _Notation(NamedTuple):
    term: Callable[[int], str]
    """The basis function of this number, counting from 1."""
    definitions: list[str]


def equation_latex(analysis: Analysis) -> str:
    """A displayed equation for amsmath. Terms whose coefficient is exactly zero are left out."""
    data, fit, expansion = analysis.scene.data, analysis.fit, analysis.scene.expansion
    notation = _notation(expansion)
    values = np.concatenate([[fit.intercept], fit.coefficients])
    digits = _digits_needed(values, analysis, analysis.training.x)
    if digits > _MOST_DIGITS and expansion.is_polynomial:
        notation, values = _Notation(_powers("u"), [_u(expansion)]), fit.powers_of_u
        digits = _digits_needed(values, analysis, expansion.u(analysis.training.x)[:, None])
    terms = [
        f"{'-' if value < 0 else '+'} {_number(abs(value), digits)}"
        + (rf"\,{notation.term(number)}" if number else "")
        for number, value in enumerate(values.tolist())
        if value
    ] or ["0"]
    terms[0] = terms[0].removeprefix("+ ")
    step = _TERMS_A_LINE if digits <= 8 else _TERMS_A_LINE // 2
    first, *rest = (" ".join(terms[at : at + step]) for at in range(0, len(terms), step))
    lines = [rf"\widehat{{{_name(data.y_name)}}} &= {first}"]
    lines += [rf"&\quad {line}" for line in rest] + notation.definitions
    if data.x_is_date:
        lines.append(rf"{_name(data.x_names[0])} &= \text{{days from 1970-01-01}}")
    return "\\[\n\\begin{aligned}\n" + " \\\\\n".join(lines) + "\n\\end{aligned}\n\\]\n"


def _digits_needed(values: Vector, analysis: Analysis, variables: Matrix) -> int:
    """Enough for the rounded equation to give the same curve, though its terms may cancel."""
    expansion, points = analysis.scene.expansion, analysis.training
    largest = np.abs(variables).max(axis=0, initial=0.0)
    sizes = np.ones(len(values))
    allowed = 1e-4 * float(np.ptp(points.y) or abs(points.y[0])) if len(points) else 0.0
    with np.errstate(over="ignore", invalid="ignore"):
        if expansion.is_polynomial:
            sizes = largest[0] ** np.arange(len(values))
        elif len(largest) > 1:
            sizes[1:] = largest[: expansion.count]
        for digits in range(4, 17):
            rounded = np.array([float(f"{value:.{digits}g}") for value in values])
            if np.abs(rounded - values) @ sizes <= allowed:
                return digits
    return 17


def _number(value: float, digits: int = 15) -> str:
    mantissa, _, exponent = f"{value:.{digits}g}".partition("e")
    return rf"{mantissa} \times 10^{{{int(exponent)}}}" if exponent else mantissa


def _name(name: str) -> str:
    if len(name) == 1 and name.isascii() and name.isalpha():
        return name
    words = "".join(c if c.isprintable() else " " for c in name).split()
    return rf"\text{{{' '.join(words).translate(_ESCAPES)}}}"


def _notation(expansion: Expansion) -> _Notation:
    names = [_name(name) for name in expansion.names]
    if len(names) > 1 or not expansion.count:
        return _Notation(lambda k: names[k - 1], [])
    if expansion.is_polynomial:
        return _Notation(_powers(names[0]), [])
    term, definitions = _BASES.get(expansion.kind, _unnamed)(expansion.degree, expansion.width)
    return _Notation(term, [*definitions, _u(expansion)])


def _powers(name: str) -> Callable[[int], str]:
    return lambda k: name if k == 1 else f"{name}^{{{k}}}"


def _u(expansion: Expansion) -> str:
    shift = f"{'+' if expansion.middle < 0 else '-'} {_number(abs(expansion.middle))}"
    return rf"u &= \frac{{{_name(expansion.names[0])} {shift}}}{{{_number(expansion.half)}}}"


def _numbered(symbol: str) -> Callable[[int], str]:
    return lambda k: f"{symbol}_{{{k}}}(u)"


def _unnamed(_degree: int, _width: float) -> _Notation:
    return _Notation(_numbered(r"\phi"), [])


def _legendre(_degree: int, _width: float) -> _Notation:
    return _Notation(_numbered("P"), [r"P_k(u) &= \frac{1}{2^k k!} \frac{d^k}{du^k} (u^2 - 1)^k"])


def _rbf(degree: int, width: float) -> _Notation:
    centre = rf"-1 + \frac{{2(k - 1)}}{{{degree - 1}}}" if degree > 1 else "0"
    spread = _number(3 * width / max(degree - 1, 2))
    bump = r"\phi_k(u) &= \exp\left(-\frac{(u - c_k)^2}{2 s^2}\right)"
    return _Notation(_numbered(r"\phi"), [bump, rf"c_k &= {centre}, \quad s = {spread}"])


def _fourier(_degree: int, width: float) -> _Notation:
    def term(k: int) -> str:
        return (r"\sin" if k % 2 else r"\cos") + rf"({(k + 1) // 2 if k > 2 else ''}\omega u)"

    return _Notation(term, [rf"\omega &= \frac{{\pi}}{{{_number(2 * width)}}}"])


def _wavelet(_degree: int, width: float) -> _Notation:
    return _Notation(
        _numbered(r"\psi"),
        [
            r"\psi_k(u) &= (1 - t_k^2) \exp(-t_k^2 / 2), \quad "
            rf"t_k = \frac{{u - c_k}}{{{_number(1.25 * width)}\,g_k}}",
            r"c_1 &= -1, \quad c_2 = 1, \quad g_1 = g_2 = 2",
            r"c_k &= (2k - 3)\,g_k - 3, \quad g_k = 2^{-\lfloor \log_2 (k - 2) \rfloor} "
            r"\quad (k > 2)",
        ],
    )


def _spline(degree: int, _width: float) -> _Notation:
    power = min(degree, 3)
    return _Notation(
        _numbered("B"),
        [
            rf"B_k &= \text{{the B-spline of degree {power} on the knots }} "
            rf"t_k, \dots, t_{{k + {power + 1}}}",
            r"t_j &= \max\left(-1, \min\left(1, "
            rf"\frac{{2(j - {power})}}{{{degree - power + 1}}} - 1\right)\right)",
        ],
    )


_BASES = {
    "legendre": _legendre,
    "rbf": _rbf,
    "fourier": _fourier,
    "wavelet": _wavelet,
    "spline": _spline,
}
