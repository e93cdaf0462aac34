"""The ways to expand one predictor into columns. A new basis is one file and one line here."""

from explorer.model.bases import fourier, legendre, polynomial, rbf, spline, wavelet
from explorer.model.bases.kind import BasisKind

__all__ = ["BASES", "BasisKind"]

BASES: dict[str, BasisKind] = {
    "polynomial": polynomial.POLYNOMIAL,
    "legendre": legendre.LEGENDRE,
    "rbf": rbf.RBF,
    "fourier": fourier.FOURIER,
    "wavelet": wavelet.WAVELET,
    "spline": spline.SPLINE,
}
