"""A simulated cohort, scanned, with all that its pictures need."""

from dataclasses import dataclass

import numpy as np

from explorer.model.arrays import Indices, Mask, Matrix, Vector
from explorer.model.association.scan import association_scan
from explorer.model.association.significance import hit_threshold, minus_log10, qq_points
from explorer.model.association.simulation import Simulation, simulate
from explorer.model.progress import part

MOST_CELLS = 150
"""Along a side of the relatedness picture, so that each is at least a pixel."""


@dataclass(frozen=True, eq=False)
class Findings:
    """What one way of testing makes of each marker."""

    heights: Vector
    """−log₁₀ p."""
    expected: Vector
    """The height that chance alone gives a marker of the same rank."""
    inflation: float | None
    true_hits: Mask
    false_hits: Mask


@dataclass(frozen=True, eq=False)
class Study:
    settings: Simulation
    population: Indices
    causal: Indices
    threshold: float
    """The height above which a marker is a hit."""
    naive: Findings
    mixed: Findings
    cells: Matrix
    """K off its diagonal, averaged over neighbouring people where there are many."""
    within: float
    between: float | None
    """The mean relatedness of two people from different populations."""
    components: Matrix
    recovered: float
    """The share of people who are nearest to their own population's mean in the components."""


def run_study(settings: Simulation) -> Study:
    with part(0, 2):
        cohort = simulate(settings)
    with part(1, 2):
        scan = association_scan(cohort.genotypes, cohort.trait)
    threshold = hit_threshold(max(int(scan.varies.sum()), 1))
    is_causal = np.isin(np.arange(settings.markers), cohort.causal)

    def findings(p: Vector, inflation: float | None) -> Findings:
        expected, hits = np.zeros(len(p)), p < threshold
        expected[scan.varies] = qq_points(p[scan.varies])[0]
        return Findings(minus_log10(p), expected, inflation, hits & is_causal, hits & ~is_causal)

    k, population = scan.relatedness, cohort.population
    same, others = population[:, None] == population, ~np.eye(len(k), dtype=np.bool_)
    return Study(
        settings,
        population,
        cohort.causal,
        float(-np.log10(threshold)),
        findings(scan.naive_p, scan.naive_inflation),
        findings(scan.mixed_p, scan.mixed_inflation),
        _block_means(k, others),
        float(k[same & others].mean()),
        None if same.all() else float(k[~same].mean()),
        scan.components,
        _recovered(scan.components, population),
    )


def _block_means(k: Matrix, counted: Mask) -> Matrix:
    """A cell that holds only a person with themself is 0."""
    count = min(len(k), MOST_CELLS)
    starts = np.arange(count) * len(k) // count

    def sums(values: Matrix) -> Matrix:
        return np.add.reduceat(np.add.reduceat(values, starts, axis=0), starts, axis=1)

    return np.asarray(sums(k * counted) / np.maximum(sums(counted.astype(np.float64)), 1))


def _recovered(components: Matrix, population: Indices) -> float:
    means = np.array(
        [components[population == each].mean(axis=0) for each in np.unique(population)]
    )
    nearest = np.linalg.norm(components[:, None] - means, axis=2).argmin(axis=1)
    return float(np.mean(nearest == population))
