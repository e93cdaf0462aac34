"""y ~ N(b·1, σ²(K + δI)): ridge on all M markers with λ = Mδ, its weights integrated out."""

import numpy as np

from explorer.model.arrays import Matrix, Vector
from explorer.model.association.relatedness import Spectrum

RATIO_DECADES = 5
"""δ is sought from 1e-5 to 1e5."""


def variance_ratio(spectrum: Spectrum, y: Vector) -> float:
    """δ, the noise variance over the genetic variance, by restricted maximum likelihood (REML).

    The entries of Uᵀy are independent, with variances σ²(dᵢ + δ), and σ² has a closed form. The
    likelihood can have several peaks, so search a grid over log δ and then zoom in on the best.
    """
    squares = (spectrum.u.T @ y) ** 2
    grid = np.linspace(-RATIO_DECADES, RATIO_DECADES, 101)
    for _ in range(7):
        variances = spectrum.d + 10 ** grid[:, None]
        deviance = np.log(np.mean(squares / variances, axis=1)) + np.log(variances).mean(axis=1)
        best = int(np.argmin(deviance))
        log_ratio = grid[best]
        grid = np.linspace(grid[max(best - 1, 0)], grid[min(best + 1, len(grid) - 1)], 21)
    return float(10**log_ratio)


def whitening(spectrum: Spectrum, ratio: float) -> Matrix:
    """diag(d + δ)^−½·Uᵀ. After it the noise is independent, and plain least squares is right."""
    return (spectrum.u / np.sqrt(spectrum.d + ratio)).T
