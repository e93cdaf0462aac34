"""One regression for each marker, without and with the mixed model."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from explorer.model.arrays import Mask, Matrix, Vector
from explorer.model.association.checks import checked_study
from explorer.model.association.mixed_model import variance_ratio, whitening
from explorer.model.association.relatedness import (
    principal_components,
    relatedness,
    spectrum_of,
    standardised,
    standardised_blocks,
)
from explorer.model.association.significance import inflation_factor, slope_p_values
from explorer.model.progress import part


@dataclass(frozen=True, eq=False)
class Scan:
    naive_p: Vector
    mixed_p: Vector
    varies: Mask
    """False for a constant marker, which gets p = 1 and counts towards nothing else."""
    relatedness: Matrix
    components: Matrix
    """N × 2: the first two principal components."""
    variance_ratio: float
    """δ, the noise variance over the genetic variance."""

    @property
    def lam(self) -> float:
        """The λ at which ridge on all the standardised markers is the mixed model."""
        return int(self.varies.sum()) * self.variance_ratio

    @property
    def naive_inflation(self) -> float | None:
        return self._inflation(self.naive_p)

    @property
    def mixed_inflation(self) -> float | None:
        return self._inflation(self.mixed_p)

    def _inflation(self, p: Vector) -> float | None:
        return inflation_factor(p[self.varies]) if self.varies.any() else None


def association_scan(genotypes: ArrayLike, trait: ArrayLike) -> Scan:
    """Test β = 0 in trait = b + β·marker + noise, for each column of the N × M `genotypes`.

    `naive_p` takes the noise to be independent. `mixed_p` gives it covariance σ²(K + δI), where K
    is the relatedness matrix and δ is estimated once, with no marker singled out.
    """
    table, y = checked_study(genotypes, trait)
    y = standardised(y[:, None])[:, 0]
    with part(0, 3):
        k, varies = relatedness(table)
    with part(1, 3):
        spectrum = spectrum_of(k)
        ratio = variance_ratio(spectrum, y)
        whiten = whitening(spectrum, ratio)
    white_y, freedom = whiten @ y, len(y) - 2
    naive_p, mixed_p = np.empty((2, len(varies)))
    with part(2, 3):
        for block, x in standardised_blocks(table):
            naive_p[block] = slope_p_values(x, y, freedom)
            mixed_p[block] = slope_p_values(whiten @ x, white_y, freedom)
    return Scan(naive_p, mixed_p, varies, k, principal_components(spectrum), ratio)
