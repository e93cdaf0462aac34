"""What a penalty has to say about itself."""

from collections.abc import Callable
from dataclasses import dataclass

from explorer.model.path import Path
from explorer.model.solvers.least_squares import System


@dataclass(frozen=True)
class PenaltyKind:
    title: str
    path: Callable[[System, float], Path]
    """From the system and α."""
    alpha: float | None
    """The share of L1, or None where `l1_ratio` sets it."""
    has_lambda: bool = True
