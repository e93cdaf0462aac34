import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from explorer.model.association import Simulation, simulate
from explorer.model.association.study import run_study

SETTINGS = Simulation(people=300, markers=500, drift=0.1)


def test_the_naive_findings_are_those_of_one_regression_per_marker():
    study, cohort = run_study(SETTINGS), simulate(SETTINGS)
    p = np.array([stats.linregress(marker, cohort.trait).pvalue for marker in cohort.genotypes.T])
    assert_allclose(study.naive.heights, -np.log10(p), atol=1e-9)
    hits = set(np.flatnonzero(p < 0.05 / 500))
    assert set(np.flatnonzero(study.naive.false_hits)) == hits - set(cohort.causal)
    assert set(np.flatnonzero(study.naive.true_hits)) == hits & set(cohort.causal)


def test_each_cell_averages_pairs_of_different_people():
    study, x = run_study(SETTINGS), stats.zscore(simulate(SETTINGS).genotypes.astype(float))
    k = x @ x.T / 500
    assert study.cells[0, 0] == pytest.approx(k[0, 1])
    assert study.cells[3, 70] == pytest.approx(k[6:8, 140:142].mean())
    assert study.within > 0 > study.between


def test_the_components_recover_populations_only_if_they_have_drifted():
    assert run_study(SETTINGS).recovered == 1
    assert run_study(Simulation(people=300, markers=500, drift=0.0)).recovered < 0.5
