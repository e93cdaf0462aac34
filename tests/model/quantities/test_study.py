import numpy as np
import pytest
from scipy import stats

from explorer.files.catalogue import scene_for
from explorer.model.analysis import Analysis
from explorer.model.association import Simulation, simulate
from explorer.model.display import Display
from explorer.model.quantities import measure
from explorer.model.quantities.study import simulation_of

SETTINGS = {"people": 300, "markers": 600, "drift": 0.1, "gap": 3.0}


def value(reference, **changes):
    options = {f"study.{name}": each for name, each in (SETTINGS | changes).items()}
    return measure(reference, Analysis(scene_for("empty")), Display(options=options))


def test_the_naive_figures_agree_with_one_regression_for_each_marker():
    cohort = simulate(Simulation(**SETTINGS))
    p = np.array([stats.linregress(x, cohort.trait).pvalue for x in cohort.genotypes.T])
    hits = p < 0.05 / 600
    assert value("true_hits[naive]") == hits[cohort.causal].sum()
    assert value("false_hits[naive]") == np.delete(hits, cohort.causal).sum() > 10
    inflation = np.median(stats.chi2.isf(p, 1)) / stats.chi2.median(1)
    assert value("inflation[naive]") == pytest.approx(inflation)


def test_the_mixed_model_is_not_inflated():
    assert value("inflation[mixed]") == pytest.approx(1, abs=0.2)
    assert value("false_hits[mixed]") == 0


def test_the_figures_follow_the_display():
    assert value("related_within") > 0 > value("related_between")
    assert value("recovered") == 1
    assert value("recovered", drift=0.0) < 0.5
    assert value("related_between", populations=1) is None


def test_a_setting_that_is_missing_or_out_of_range_has_its_default():
    assert simulation_of(Display(options={"study.people": 10**9})) == Simulation()
    assert value("study[people]") == 300
    assert value("study[causal]") == Simulation().causal


@pytest.mark.parametrize("reference", ["study[height]", "false_hits[other]"])
def test_an_unknown_name_is_undefined(reference):
    assert value(reference) is None
