"""Minimise ‖c − r·w‖², the small system to which every data set is compressed."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.linalg import lapack

from explorer.model.arrays import Matrix, Vector
from explorer.model.rank import lengths


@dataclass(frozen=True, eq=False)
class Svd:
    """r = U·diag(d)·Vᵀ, with only the positive singular values, largest first."""

    d: Vector
    v: Matrix
    projected_y: Vector
    """Uᵀc."""
    u: Matrix


@dataclass(frozen=True, eq=False)
class System:
    """`r` has a column for each weight and a row for each dimension that they span."""

    r: Matrix
    c: Vector
    noise: Vector
    """The rounding error of each column."""
    rest: float
    """The RSS that no weights can remove."""
    offset_df: int
    """1 if there is a free intercept and a point to fix it, else 0."""

    @property
    def independent(self) -> bool:
        return len(self.r) == len(self.noise)

    @cached_property
    def svd(self) -> Svd:
        u, d, v = decompose(self.r)
        return Svd(d, v, self.c @ u, u)

    def lambda_max(self, alpha: float = 1.0) -> float:
        """The least λ at which every weight is zero: 2‖Zᵀy‖∞/α."""
        pull = 2 * float(np.abs(self.c @ self.r).max(initial=0.0))
        if not pull:
            return 0.0
        return pull / alpha if alpha else np.inf


def least_norm_weights(svd: Svd) -> Vector:
    """Of all the weights that minimise ‖y − Zw‖², those of least ‖w‖."""
    return svd.v @ (svd.projected_y / svd.d)


def is_graded(matrix: Matrix) -> bool:
    """Whether the columns differ so much in size that the large would drown the small."""
    sizes = lengths(matrix)
    return bool(sizes.max(initial=0.0) > 100 * sizes.min(where=sizes > 0, initial=np.inf))


def decompose(matrix: Matrix) -> tuple[Matrix, Vector, Matrix]:
    """U, d and V, for the positive singular values. A zero column gets an exactly zero row of V."""
    live = matrix.any(axis=0)
    columns = matrix[:, live]
    if not columns.size:
        return np.zeros((len(matrix), 0)), np.zeros(0), np.zeros((matrix.shape[1], 0))
    failed = 1
    if not is_graded(columns):
        u, d, v_transposed, failed = lapack.dgesdd(columns, full_matrices=False)
        live_v = v_transposed.T
    if failed or not d[-1]:
        if len(columns) >= columns.shape[1]:
            u, d, live_v = jacobi(columns)
        else:
            frame = _row_space(columns)
            u, d, turned = jacobi(columns @ frame)
            live_v = frame @ turned
    kept = int(np.count_nonzero(d))
    v = np.zeros((matrix.shape[1], kept))
    v[live] = live_v[:, :kept]
    return u[:, :kept], d[:kept], v


def _row_space(wide: Matrix) -> Matrix:
    """An orthonormal basis. Reflecting onto independent columns keeps its small entries exact."""
    order = lapack.dgeqp3(wide)[1] - 1
    frame = np.empty(wide.shape[::-1])
    frame[order] = np.linalg.qr(wide[:, order].T)[0]
    return frame


def jacobi(tall: Matrix) -> tuple[Matrix, Vector, Matrix]:
    """Slower, but small singular values keep their digits however rows and columns are scaled."""
    d, u, v, work, _, _ = lapack.dgejsv(tall, joba=2, jobu=0, jobv=0, jobr=0, jobt=0, jobp=0)
    return u, d * (work[0] / work[1]), v
