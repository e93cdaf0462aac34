"""Simulated people from populations that have drifted apart. No real person's data is here."""

from dataclasses import dataclass

import numpy as np

from explorer.model.arrays import Indices, Matrix, Vector
from explorer.model.association.checks import Genotypes, check_study_size
from explorer.model.association.relatedness import standardised
from explorer.model.progress import report
from explorer.model.settings import MAX_SEED, check_setting

EFFECT = 0.4
"""What one standard deviation of a causal marker adds to the trait. The noise has deviation 1."""


@dataclass(frozen=True)
class Simulation:
    people: int = 600
    markers: int = 4000
    populations: int = 3
    drift: float = 0.05
    """F_ST: a marker of ancestral frequency p has variance drift·p(1 − p) between populations."""
    gap: float = 2.0
    """How far the trait differs from the first population to the last, for no genetic reason."""
    causal: int = 4
    seed: int = 0


@dataclass(frozen=True, eq=False)
class Cohort:
    genotypes: Genotypes
    """People by markers: 0, 1 or 2 copies of a variant."""
    trait: Vector
    population: Indices
    """Each person's population, ascending."""
    causal: Indices
    """The markers that really move the trait, ascending."""


def simulate(settings: Simulation) -> Cohort:
    _check(settings)
    drifting, inheriting, choosing, chance = np.random.default_rng(settings.seed).spawn(4)
    population = np.arange(settings.people) * settings.populations // settings.people
    ancestral = drifting.uniform(0.1, 0.9, settings.markers)
    genotypes = np.empty((settings.people, settings.markers), dtype=np.int8)
    for group in range(settings.populations):
        frequencies = _drifted(ancestral, settings.drift, drifting)
        for person in np.flatnonzero(population == group).tolist():
            report(person / settings.people)
            from_parents: Matrix = inheriting.random((2, settings.markers))
            genotypes[person] = (from_parents < frequencies).sum(axis=0, dtype=np.int8)
    causal = np.sort(choosing.choice(settings.markers, settings.causal, replace=False))
    genes = standardised(genotypes[:, causal]) @ choosing.choice([-EFFECT, EFFECT], len(causal))
    surroundings = np.linspace(0, settings.gap, settings.populations)[population]
    trait = genes + surroundings + chance.standard_normal(settings.people)
    return Cohort(genotypes, trait, population, causal)


def _drifted(ancestral: Vector, drift: float, random: np.random.Generator) -> Vector:
    """Balding and Nichols's model: a beta distribution about each ancestral frequency."""
    if drift < 1e-12:
        return ancestral
    concentration = (1 - drift) / drift
    return random.beta(concentration * ancestral, concentration * (1 - ancestral))


def _check(settings: Simulation) -> None:
    check_study_size(settings.people, settings.markers)
    ranges = {
        "populations": (1, min(20, settings.people)),
        "drift": (0, 0.5),
        "gap": (0, 100),
        "causal": (0, min(100, settings.markers)),
        "seed": (0, MAX_SEED),
    }
    for key, (low, high) in ranges.items():
        check_setting(key, getattr(settings, key), low, high)
