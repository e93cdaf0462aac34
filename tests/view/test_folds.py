import threading
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import Qt

import explorer
from explorer.controller import edits
from explorer.files.catalogue import opening_scene, scene_for
from explorer.model.analysis import Analysis
from explorer.model.cross_validation import cross_validation, cross_validation_at_lambda
from explorer.model.error_curves import error_map
from explorer.model.progress import report
from explorer.model.scene import Folds, Penalty
from explorer.view.drawing.marks import Dots, HeatMap, Label, Line
from explorer.view.layouts import LAYOUTS

RIDGE = replace(scene_for("sine"), penalty=Penalty("ridge", 30.0))


def drawn_errors(app):
    return 10 ** app.xy("folds", "error", Line)[:, 1]


@pytest.mark.parametrize("axis", ["lambda", "norm", "df"])
def test_the_two_recommended_lambdas_apply_from_the_curve_and_the_path(open_window, axis):
    app = open_window(replace(opening_scene(), penalty=Penalty("lasso", 8.0)), ("folds", "path"))
    app.choose("path_axis_combo", axis)
    expected = cross_validation(Analysis(app.scene))
    assert_allclose(drawn_errors(app), expected.mse)
    for panel in ("folds", "path"):
        for name, lam in ("best", expected.lambda_min), ("one standard error", expected.lambda_1se):
            app.click(panel, app.grip(panel, name))
            assert app.scene.penalty.lam == lam
            assert app.grip("path", name)[0] == pytest.approx(app.grip("path", "lambda")[0])


def test_the_bar_at_the_best_spans_one_standard_error(open_window):
    app = open_window(RIDGE, ("folds",))
    expected = cross_validation(Analysis(RIDGE))
    best, bars = expected.mse.argmin(), app.xy("folds", "bars", Line)
    (bar,) = bars[np.isclose(bars[:, 0, 0], np.log10(expected.lambda_min))]
    spread = expected.standard_error[best] * np.array([-1, 1])
    assert_allclose(10 ** bar[:, 1], expected.mse[best] + spread)


def test_with_no_penalty_the_curve_is_against_degree(open_window):
    app = open_window(scene_for("sine"), ("fit", "folds")).choose("folds_combo", "loo")
    expected = cross_validation_at_lambda(Analysis(app.scene)).mse[0]
    assert drawn_errors(app)[5] == pytest.approx(expected)
    app.click("folds", app.grip("folds", "best"))
    assert app.scene.basis.degree == drawn_errors(app).argmin()
    assert app.scene.penalty.kind == "none"


def test_stepping_holds_out_every_point_once_and_draws_the_fit_to_the_rest(open_window):
    app, seen = open_window(scene_for("sine"), ("fit", "folds")), []
    x, y = app.scene.data.base_x[:, 0], app.scene.data.base_y
    for fold in range(1, 6):
        held = np.isin(x, app.push("next_fold_button").xy("fit", "held out", Dots)[:, 0])
        across, up = app.xy("fit", "fold fit", Line).T
        assert_allclose(up, explorer.fit(x[~held], y[~held], degree=5).predict(across), atol=1e-9)
        assert app.caption("fit").startswith(f"Fold {fold} of 5")
        assert app.marks("folds", "one fold")
        seen.append(held)
    assert (np.sum(seen, axis=0) == 1).all()
    assert not app.push("next_fold_button").marks("fit", "fold fit")


def test_more_folds_than_points_is_said_and_the_fit_stays(open_window):
    app = open_window(RIDGE, LAYOUTS["folds"].panels).push("next_fold_button")
    app.type("folds_spin", "31")
    for panel in ("folds", "error_map"):
        assert app.caption(panel) == "There are more folds (31) than training points (30)."
    assert app.marks("fit", "curve", Line)
    assert app.marks("path", "lambda", Line)


def test_the_map_applies_a_degree_and_a_lambda_by_click_drag_and_key(open_window):
    app = open_window(scene_for("sine"), ("fit", "error_map"))
    app.click("error_map", app.grip("error_map", "best"))
    best = error_map(Analysis(app.scene)).best
    assert (app.scene.basis.degree, app.scene.penalty.strength) == best
    app.drag("error_map", app.grip("error_map", "model"), (1.0, 12))
    assert app.scene.basis.degree == 12
    assert app.scene.penalty.lam == pytest.approx(10, rel=0.2)
    app.key(Qt.Key.Key_Down, on=app.canvas("error_map"))
    assert app.scene.basis.degree == 11
    app.trigger("undo").trigger("undo")
    assert (app.scene.basis.degree, app.scene.penalty.strength) == best


def test_the_curve_follows_a_drag_while_the_map_waits_for_its_end(open_window, monkeypatch):
    app, maps = open_window(RIDGE, LAYOUTS["folds"].panels), []
    monkeypatch.setattr(
        "explorer.view.panels.error_map.error_map", lambda *a: maps.append(a) or error_map(*a)
    )
    before = app.mark("error_map", "errors", HeatMap).values
    app.drag("fit", app.scene.data.point(12), (-0.2, 1.2), release=False)
    assert_allclose(drawn_errors(app), cross_validation(Analysis(app.scene)).mse)
    assert not maps
    assert_allclose(app.mark("error_map", "errors", HeatMap).values, 0.3 * before)
    assert "out of date" in app.caption("error_map")
    app.release("fit", (-0.2, 1.2))
    assert len(maps) == 1
    assert "out of date" not in app.caption("error_map")


@pytest.fixture
def slow(open_window, qtbot, monkeypatch):
    """A window whose next cross-validation lasts until the gate is opened."""
    app, gate, finished = open_window(RIDGE, ("fit", "folds")), threading.Event(), []

    def gated(analysis):
        while not gate.wait(0.002):
            report(0.5)
        finished.append(analysis.scene.folds)
        return cross_validation(analysis)

    monkeypatch.setattr("explorer.model.error_curves.cross_validation", gated)
    app.controller.apply(edits.change("folds", folds=Folds(3)))
    qtbot.waitUntil(
        lambda: app.canvas("folds").dimmed and app.widget("activity_button").isVisible()
    )
    return app, gate, finished


def test_long_work_dims_its_panel_and_can_be_cancelled_and_resumed(slow):
    app, gate, finished = slow
    assert not app.canvas("fit").dimmed
    assert_allclose(drawn_errors(app), cross_validation(Analysis(RIDGE)).mse)
    app.push("activity_button")
    assert app.canvas("folds").dimmed
    assert not finished
    gate.set()
    app.push("activity_button")
    assert not app.canvas("folds").dimmed
    assert_allclose(drawn_errors(app), cross_validation(Analysis(app.scene)).mse)


def test_the_path_stays_bright_and_unmarked_while_its_choices_are_awaited(slow, qtbot):
    app, gate, _ = slow
    app.widget("path_panel_action").trigger()
    qtbot.waitUntil(lambda: "path" in app.window.board.widgets and bool(app.caption("path")))
    assert not app.canvas("path").dimmed
    assert not app.marks("path", "best")
    gate.set()
    assert app.settle().marks("path", "best")


def test_the_newest_request_wins(slow, qtbot):
    app, gate, finished = slow
    threads = set(threading.enumerate())
    for count in (4, 6, 10):
        app.controller.apply(edits.change("folds", folds=Folds(count)))
    qtbot.waitUntil(lambda: bool(set(threading.enumerate()) - threads))
    gate.set()
    assert_allclose(drawn_errors(app.settle()), cross_validation(Analysis(app.scene)).mse)
    assert finished == [Folds(10)]


def test_closing_in_the_middle_of_a_job_stops_it(slow):
    app, _, finished = slow
    app.window.shut_down()
    assert not app.controller.background.busy
    assert not [thread for thread in threading.enumerate() if type(thread).__name__ == "Run"]
    assert not finished


def test_no_fold_reads_none_and_the_choices_are_named_under_the_limit(open_window):
    app = open_window(panels=("fit", "folds"))
    limit, view = app.xy("folds", "limit", Line)[0, 1], app.view("folds")
    for name in ("best", "one standard error"):
        assert app.mark("folds", name, Label).at[1] < limit - view.em * view.pixel[1]
    assert app.widget("shown_fold_spin").text() == "none"
    assert app.push("next_fold_button").widget("shown_fold_spin").text() == "1"
