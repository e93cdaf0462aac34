import numpy as np
import pytest
from numpy.testing import assert_array_equal
from scipy.spatial.distance import cdist

from explorer.errors import InputError
from explorer.model.association import Simulation, association_scan, hit_threshold, simulate


def hits(p):
    return set(np.flatnonzero(p < hit_threshold(len(p))))


def admixed(random):
    """Ancestry that varies smoothly between two sources."""
    sources = np.clip(random.uniform(0.1, 0.9, 3000) + random.normal(0, 0.15, (2, 3000)), 0, 1)
    share = random.random(500)
    return random.binomial(2, np.column_stack([share, 1 - share]) @ sources), 3 * share


def families(random):
    """Twenty large families, each with surroundings of its own."""
    parents = random.binomial(2, random.uniform(0.2, 0.8, 3000), (2, 20, 3000))
    family = np.arange(500) // 25
    return random.binomial(1, parents[:, family] / 2).sum(axis=0), random.normal(0, 1, 20)[family]


@pytest.mark.parametrize("seed", range(5))
def test_the_mixed_model_removes_false_hits_and_keeps_true_ones(seed):
    cohort = simulate(Simulation(seed=seed))
    scan = association_scan(cohort.genotypes, cohort.trait)
    assert scan.naive_inflation > 2
    assert scan.mixed_inflation == pytest.approx(1, abs=0.15)
    assert len(hits(scan.naive_p) - set(cohort.causal)) > 30
    assert hits(scan.mixed_p) == set(cohort.causal)


@pytest.mark.parametrize("structure", [admixed, families])
def test_other_kinds_of_structure_are_corrected_too(structure):
    false_hits = 0
    for seed in range(5):
        random = np.random.default_rng(seed)
        genotypes, surroundings = structure(random)
        genes = 0.5 * (genotypes[:, :2] / genotypes[:, :2].std(axis=0)).sum(axis=1)
        scan = association_scan(genotypes, genes + surroundings + random.standard_normal(500))
        assert scan.naive_inflation > 2
        assert scan.mixed_inflation == pytest.approx(1, abs=0.15)
        assert hits(scan.mixed_p) >= {0, 1}
        false_hits += len(hits(scan.mixed_p)) - 2
    # Honest p-values give 0.05 false hits a study, so two in five studies would be suspect.
    assert false_hits <= 1


def test_without_drift_one_regression_for_each_marker_is_honest():
    cohort = simulate(Simulation(people=200, drift=0))
    scan = association_scan(cohort.genotypes, cohort.trait)
    assert scan.naive_inflation == pytest.approx(1, abs=0.1)


def test_two_components_recover_the_populations():
    cohort = simulate(Simulation(people=150))
    components = association_scan(cohort.genotypes, cohort.trait).components
    centres = [components[cohort.population == group].mean(axis=0) for group in range(3)]
    assert_array_equal(cdist(components, centres).argmin(axis=1), cohort.population)


def test_the_populations_differ_by_the_drift():
    cohort = simulate(Simulation(people=1000, populations=2, drift=0.2))
    p, q = (cohort.genotypes[cohort.population == group].mean(axis=0) / 2 for group in (0, 1))
    fixation_index = np.mean((p - q) ** 2) / np.mean(p * (1 - q) + q * (1 - p))
    assert fixation_index == pytest.approx(0.2, abs=0.015)


def test_the_seed_decides_the_cohort_and_the_gap_moves_only_the_trait():
    level, apart = (simulate(Simulation(30, 50, gap=gap)) for gap in (0, 2))
    assert_array_equal(level.genotypes, apart.genotypes)
    assert apart.trait - level.trait == pytest.approx(level.population)
    assert not np.array_equal(simulate(Simulation(30, 50, seed=1)).genotypes, level.genotypes)


def test_the_smallest_study_can_be_scanned():
    cohort = simulate(Simulation(people=3, markers=1, populations=1, causal=0))
    scan = association_scan(cohort.genotypes, cohort.trait)
    assert scan.components.shape == (3, 2)
    assert 0 <= scan.mixed_p[0] <= 1


@pytest.mark.parametrize(
    ("key", "value"),
    [("people", 10**9), ("populations", 0), ("drift", np.nan), ("causal", 5000), ("seed", -1)],
)
def test_a_setting_out_of_range_is_refused(key, value):
    with pytest.raises(InputError, match=key):
        simulate(Simulation(**{key: value}))
