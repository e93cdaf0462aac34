"""Powers: u, u², u³ and so on."""

import numpy as np

from explorer.language import phrase
from explorer.model.arrays import Matrix, Vector
from explorer.model.bases.kind import BasisKind
from explorer.model.limits import MAX_POLYNOMIAL_DEGREE

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def powers(u: Vector, degree: int) -> Matrix:
    rows = np.empty((degree, len(u)))
    rows[:] = u
    # One call is quicker for a dragged point, and a loop over whole rows for a crowd.
    if len(u) < 200:
        return np.multiply.accumulate(rows).T
    for power in range(1, degree):
        rows[power] *= rows[power - 1]
    return rows.T


def power_name(name: str, power: int) -> str:
    return name if power == 1 else name + str(power).translate(_SUPERSCRIPTS)


POLYNOMIAL = BasisKind(
    title=phrase("Polynomial"),
    columns=lambda u, degree, _width: powers(u, degree),
    label=lambda power: power_name("u", power),
    default_degree=7,
    max_degree=MAX_POLYNOMIAL_DEGREE,
    grows_with_degree=True,
)
