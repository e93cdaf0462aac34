"""K = XXᵀ/M, how alike each two people are over the standardised markers X."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from explorer.model.arrays import Mask, Matrix, Vector
from explorer.model.association.checks import Genotypes
from explorer.model.progress import report

BLOCK_MARKERS = 1024


@dataclass(frozen=True, eq=False)
class Spectrum:
    """K = U·diag(d)·Uᵀ, largest d first, over the N − 1 directions at right angles to 1."""

    d: Vector
    u: Matrix


def standardised(columns: Genotypes) -> Matrix:
    """Each column with mean 0 and variance 1. A constant column becomes exactly zero."""
    x: Matrix = np.subtract(columns, columns[0], dtype=np.float64)
    # Dividing by the largest entry first keeps the squares of tiny values from underflowing.
    reach = np.maximum(x.max(axis=0), -x.min(axis=0))
    x /= np.where(reach > 0, reach, 1)
    x -= x.mean(axis=0)
    x /= np.where(reach > 0, np.sqrt(np.einsum("ij,ij->j", x, x) / len(x)), 1)
    return x


def standardised_blocks(genotypes: Genotypes) -> Iterator[tuple[slice, Matrix]]:
    """X a block of markers at a time, so that all of it is never held in float64."""
    markers = genotypes.shape[1]
    for start in range(0, markers, BLOCK_MARKERS):
        report(start / markers)
        block = slice(start, start + BLOCK_MARKERS)
        yield block, standardised(genotypes[:, block])


def relatedness(genotypes: Genotypes) -> tuple[Matrix, Mask]:
    """K, and which markers vary. M counts only those."""
    people, markers = genotypes.shape
    total, varies = np.zeros((people, people)), np.empty(markers, dtype=np.bool_)
    for block, x in standardised_blocks(genotypes):
        total += x @ x.T
        varies[block] = x.any(axis=0)
    total /= max(1, int(varies.sum()))
    return total, varies


def spectrum_of(k: Matrix) -> Spectrum:
    """The markers are centred, so K·1 = 0.

    Subtracting 11ᵀ/N gives that direction the only negative eigenvalue. Dropping it takes the
    intercept out of everything that follows.
    """
    d, u = np.linalg.eigh(k - 1 / len(k))
    return Spectrum(np.maximum(d[:0:-1], 0), u[:, :0:-1])


def principal_components(spectrum: Spectrum) -> Matrix:
    """Each person's score on the first two components, signed so that the first's is ≤ 0."""
    scores = spectrum.u[:, :2] * np.sqrt(spectrum.d[:2])
    return scores * np.where(scores[0] > 0, -1.0, 1.0)
