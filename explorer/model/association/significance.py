"""p-values, and the pictures that tell whether to believe them."""

import numpy as np
from scipy.special import chdtri, stdtr

from explorer.model.arrays import Matrix, Vector


def slope_p_values(x: Matrix, y: Vector, freedom: int) -> Vector:
    """The two-sided t test of y on each column of x, the intercept being already taken out.

    With r the cosine between the two, t² = freedom·r²/(1 − r²). A column of zeros gets p = 1.
    """
    lengths = np.sqrt(np.einsum("ij,ij->j", x, x) * (y @ y))
    r = np.minimum(np.abs(y @ x) / np.where(lengths > 0, lengths, 1), 1)
    with np.errstate(divide="ignore"):
        t = r * np.sqrt(freedom / (1 - r**2))
    return np.asarray(2 * stdtr(freedom, -t))


def hit_threshold(markers: int) -> float:
    """Bonferroni's rule: with honest p-values, at most one study in 20 has any false hit."""
    return 0.05 / markers


def inflation_factor(p: Vector) -> float:
    """The median χ² statistic over what chance alone gives. Honest p-values make it about 1."""
    return float(np.median(chdtri(1, p)) / chdtri(1, 0.5))


def minus_log10(p: Vector) -> Vector:
    """The height in a Manhattan plot. A p that underflowed to 0 stands at about 308."""
    return np.abs(np.log10(np.maximum(p, np.finfo(np.float64).tiny)))


def qq_points(p: Vector) -> tuple[Vector, Vector]:
    """Expected and observed −log₁₀ p, in the order of the markers.

    By chance alone the i-th smallest of M p-values has mean i/(M + 1).
    """
    ranks = np.empty(len(p))
    ranks[np.argsort(p, kind="stable")] = np.arange(1, len(p) + 1)
    return minus_log10(ranks / (len(p) + 1)), minus_log10(p)
