"""An association study: which genetic markers go with a trait, once ancestry is allowed for."""

from explorer.model.association.scan import Scan, association_scan
from explorer.model.association.significance import (
    hit_threshold,
    inflation_factor,
    minus_log10,
    qq_points,
)
from explorer.model.association.simulation import Cohort, Simulation, simulate

__all__ = [
    "Cohort",
    "Scan",
    "Simulation",
    "association_scan",
    "hit_threshold",
    "inflation_factor",
    "minus_log10",
    "qq_points",
    "simulate",
]
