import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import Qt

import explorer
from explorer.controller import edits
from explorer.model.association import Simulation, simulate
from explorer.model.display import Display
from explorer.view import study
from explorer.view.drawing.marks import Dots, HeatMap, Label, Line
from explorer.view.layouts import LAYOUTS

PANELS = LAYOUTS["association"].panels
SMALL = {"study.people": 200, "study.markers": 500}


def test_the_pictures_show_the_scan_and_say_that_it_is_simulated(open_window):
    app, cohort = open_window(panels=PANELS), simulate(Simulation())
    scan = explorer.association_scan(cohort.genotypes, cohort.trait)
    assert all("Simulated" in app.caption(panel) for panel in PANELS)
    causal = app.xy("manhattan", "mixed causal", Dots)
    assert_allclose(causal.T, [cohort.causal + 1, -np.log10(scan.mixed_p[cohort.causal])])
    threshold = app.xy("manhattan", "mixed threshold", Line)[0, 1]
    assert threshold == pytest.approx(-np.log10(0.05 / 4000))
    assert (causal[:, 1] > threshold).all()
    assert (app.xy("manhattan", "naive false hits", Dots)[:, 1] > threshold).sum() > 50
    assert not app.marks("manhattan", "mixed false hits")
    assert app.mark("qq", "naive", Label).text.endswith(f"{scan.naive_inflation:.3g}")
    assert app.mark("qq", "mixed", Label).text.endswith(f"{scan.mixed_inflation:.3g}")
    groups = app.marks("ancestry", kind=Dots)
    assert len({dots.shape for dots in groups}) == len({dots.colour for dots in groups}) == 3
    assert_allclose(np.concatenate([dots.x for dots in groups]), scan.components[:, 0])
    cells = app.mark("relatedness", "relatedness", HeatMap).values
    assert cells[:50, :50].mean() > 0 > cells[:50, 50:].mean()


def test_four_panels_share_one_run_that_the_fit_does_not_disturb(open_window, monkeypatch):
    runs, run = [], study.run_study
    monkeypatch.setattr(study, "run_study", lambda settings: runs.append(settings) or run(settings))
    app = open_window(display=Display(PANELS, options=SMALL))
    app.controller.apply(edits.set_penalty("ridge", 1.0))
    app.settle()
    assert len(runs) == 1
    app.type("manhattan_drift_box", "0")
    assert [settings.drift for settings in runs] == [0.05, 0.0]
    assert "even the naive test" in app.caption("qq")
    app.push("manhattan_options").key(Qt.Key.Key_Up, on=app.widget("manhattan_seed_spin"))
    app.key(Qt.Key.Key_Escape)
    assert runs[-1].seed == 1


def test_a_saved_file_cannot_ask_for_a_huge_study():
    asked = {"people": 10**9, "markers": 10**6, "drift": np.nan, "populations": 99, "seed": -1}
    display = Display(options={f"study.{key}": value for key, value in asked.items()})
    assert study.simulation_of(display) == Simulation()


@pytest.mark.parametrize(("populations", "causal"), [(1, 0), (5, 20)])
def test_the_smallest_study_is_drawn_at_the_ends_of_its_settings(open_window, populations, causal):
    asked = {
        "people": 30,
        "markers": 200,
        "drift": 0.2,
        "populations": populations,
        "causal": causal,
    }
    options = {f"study.{key}": value for key, value in asked.items()}
    app = open_window(display=Display(PANELS, options=options))
    assert len(app.marks("ancestry", kind=Dots)) == populations
    assert len(app.xy("manhattan", "naive causal", Dots)) == causal
