"""The fitted curve taken apart: a constant, and a multiple of each basis function."""

from dataclasses import dataclass

import numpy as np

from explorer.model.arrays import Matrix, Vector
from explorer.model.design import Design
from explorer.model.fit import Fit


@dataclass(frozen=True, eq=False)
class Terms:
    """ŷ = constant + the sum of the rows."""

    constant: float
    rows: Matrix
    """One for each basis function. A penalised constant is in `constant`, not here."""


def basis_functions(design: Design, x: Vector) -> Matrix:
    """A row for each function, as a textbook draws it: neither centred nor scaled."""
    if design.raw_powers:
        return design.columns(x)[:, first_function(design) :].T
    return design.expansion.columns(x).T


def first_function(design: Design) -> int:
    """The index of the first weight that is not a penalised constant."""
    return int(design.intercept == "penalized")


def terms_of(fit: Fit, x: Vector) -> Terms:
    """Each row is wⱼzⱼ(x) but for its centring, which goes into the constant.

    That way a bump rises from zero, instead of from a baseline of its own.
    """
    design = fit.problem.design
    first = first_function(design)
    multiples = fit.weights[first:] / design.scales
    constant = fit.offset + fit.weights[:first].sum() - design.centres @ multiples
    with np.errstate(over="ignore"):
        rows = multiples[:, None] * basis_functions(design, x)
    return Terms(float(constant), rows.clip(-1e200, 1e200))
