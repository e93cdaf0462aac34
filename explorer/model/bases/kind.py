"""What a basis has to say about itself."""

from collections.abc import Callable
from dataclasses import dataclass

from explorer.model.arrays import Matrix, Vector
from explorer.model.limits import MAX_COLUMNS

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@dataclass(frozen=True)
class BasisKind:
    title: str
    columns: Callable[[Vector, int, float], Matrix]
    """(u, degree, width) to a column for each function. Each is of order 1 on [−1, 1]."""
    label: Callable[[int], str]
    """The name of a function, counting from 1."""
    default_degree: int
    max_degree: int = MAX_COLUMNS
    has_width: bool = False
    grows_with_degree: bool = False
    """Outside the domain the last function grows like u to the power of the degree."""
    local: bool = False
    """Each function is zero on most of the domain, so a gap in x can lose rank exactly."""


def subscript(number: int) -> str:
    return str(number).translate(_SUBSCRIPTS)
