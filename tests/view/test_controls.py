import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import explorer
from explorer.files.catalogue import CATALOGUE, scene_for
from explorer.model.bases import BASES
from explorer.view.drawing.marks import Dots, Line
from explorer.view.drawing.numbers import number
from explorer.view.layouts import LAYOUTS
from tests.view.documents.desk import finish
from tests.view.driver import LEFT, PLAIN


@pytest.mark.parametrize(
    ("kind", "term"),
    [("none", "‖²"), ("ridge", "λ‖w‖²"), ("lasso", "λ‖w‖₁"), ("elastic-net", "²)")],
)
def test_the_penalty_reaches_the_curve_and_the_readouts(open_window, kind, term):
    app = open_window().choose("penalty_combo", kind)
    points = app.scene.data.points()
    options = {} if kind == "none" else {"penalty": kind, "lam": 0.5}
    fresh = explorer.fit(points.x[:, 0], points.y, degree=9, **options)
    x, y = app.xy("fit", "curve", Line).T
    assert np.allclose(y, fresh.predict(x))
    assert app.widget("objective_label").text().endswith(term)
    assert app.widget("rss_label").text() == f"RSS {number(fresh.rss, 4)}"
    assert app.widget("nonzero_label").text() == f"non-zero {np.count_nonzero(fresh.weights)}/9"


def test_the_degree_steps_by_key_and_goes_down_to_zero(open_window):
    app = open_window()
    assert app.key(Qt.Key.Key_Up, on=app.widget("degree_spin")).scene.basis.degree == 10
    app.type("degree_spin", "0")
    assert np.allclose(app.xy("fit", "curve", Line)[:, 1], app.window.result.y.mean())


def test_the_slider_steps_by_key_and_its_left_end_is_exactly_zero(open_window):
    app = open_window()
    assert app.key(Qt.Key.Key_Right, on=app.widget("lambda_slider")).scene.penalty.lam > 0.5
    assert app.key(Qt.Key.Key_Home).scene.penalty.lam == 0
    assert not app.key(Qt.Key.Key_End).window.result.weights.any()


def test_a_drag_of_the_slider_is_live_and_is_one_undo_step(open_window):
    app = open_window()
    slider = app.widget("lambda_slider")
    at = QPoint(round(8 + (slider.width() - 16) * slider.value() / 1000), slider.height() // 2)
    QTest.mousePress(slider, LEFT, PLAIN, at)
    seen = []
    for shift in (20, 40, 60):
        QTest.mouseMove(slider, at - QPoint(shift, 0))
        seen.append(app.settle().xy("path", "lambda", Line)[0, 0, 0])
    QTest.mouseRelease(slider, LEFT, PLAIN, at - QPoint(60, 0))
    assert seen[0] > seen[1] > seen[2]
    assert app.trigger("undo").scene.penalty.lam == 0.5


@pytest.mark.parametrize(("typed", "lam"), [("2e-3", 0.002), ("0", 0), (" 0,25 ", 0.25)])
def test_lambda_can_be_typed(open_window, typed, lam):
    assert open_window().type("lambda_box", typed).window.result.lam == lam


@pytest.mark.parametrize("typed", ["-1", "nan", "inf", "much"])
def test_a_bad_lambda_is_refused_with_a_message(open_window, typed):
    app = open_window().type("lambda_box", typed)
    assert app.scene.penalty.lam == 0.5
    assert app.widget("lambda_box").text() == "0.5"
    assert typed in app.widget("notice_label").text()


def test_features_and_intercept_are_a_level_down_and_always_named(open_window):
    app = (
        open_window(scene_for("textbook")).choose("penalty_combo", "ridge").type("lambda_box", "1")
    )
    app.push("model_button").choose("intercept_combo", "penalized")
    app.widget("intercept_combo").window().hide()
    x, y = np.array([[1, -1], [1, 0], [1, 1]]), np.array([1, 3, 2])
    assert app.window.result.weights == pytest.approx(np.linalg.solve(x.T @ x + np.eye(2), x.T @ y))
    assert app.widget("conventions_label").text() == "Z raw, intercept w₀ penalised"


@pytest.mark.parametrize("basis", BASES)
def test_each_basis_fits_the_sine_when_chosen(open_window, basis):
    app = open_window(scene_for("sine")).push("model_button").choose("basis_combo", basis)
    app.widget("basis_combo").window().hide()
    x = np.linspace(-0.9, 0.9, 50)
    assert np.abs(app.window.result.predict(x) - np.sin(np.pi * x)).mean() < 0.15


def test_no_readout_is_stale_after_any_change_of_data_and_undo_brings_points_back(open_window):
    app = open_window().click("fit", (-0.6, 1.0))
    own = app.scene
    for name in CATALOGUE:
        result = app.choose("dataset_combo", name).window.result
        assert app.widget("count_label").text() == f"N = {result.n}"
        assert app.widget("rss_label").text() == f"RSS {number(result.rss, 4)}"
        assert len(app.xy("fit", "points", Dots)) == result.n
    for _ in CATALOGUE:
        app.trigger("undo")
    assert app.scene is own


def test_size_noise_and_resample_change_generated_data(open_window):
    app = open_window().push("sample_button").type("size_spin", "12").type("noise_box", "0")
    first = app.window.result
    assert first.y == pytest.approx(np.sin(np.pi * first.x))
    second = app.push("resample_button").window.result
    app.widget("size_spin").window().hide()
    assert first.n == second.n == 12
    assert not np.array_equal(first.x, second.x)


def test_play_sweeps_lambda_down_as_one_undo_step(open_window, qtbot):
    app = open_window().push("play_button")
    first = app.scene.penalty.lam
    qtbot.waitUntil(lambda: app.scene.penalty.lam < first)
    app.push("play_button")
    assert not app.window.sweep.playing
    assert app.trigger("undo").scene.penalty.lam == 0.5


def test_a_panel_can_be_maximised_and_restored(open_window):
    app = open_window().push("contour_maximise")
    assert app.widget("contour_panel").size() == app.window.board.size()
    assert not app.widget("fit_panel").isVisible()
    assert app.push("contour_maximise").widget("fit_panel").isVisible()


def test_readouts_keep_their_place_during_a_drag(open_window):
    app = open_window()
    names = ("rss_label", "r_squared_label", "df_label", "equation_label", "fit_panel")
    before = [app.widget(name).geometry() for name in names]
    app.drag("fit", app.scene.data.point(4), (0.1, 1.6))
    assert [app.widget(name).geometry() for name in names] == before


def test_a_hidden_panel_is_not_drawn(open_window):
    app = open_window().choose("layout_combo", "diagnostics")
    assert [widget.panel.name for widget in app.window.board.visible] == list(
        LAYOUTS["diagnostics"].panels
    )
    sheet = app.canvas("path").sheet
    app.drag("fit", app.scene.data.point(4), (0.1, 1.0))
    assert app.canvas("path").sheet is sheet


@pytest.mark.parametrize(
    ("value", "text"), [(3e-12, "3×10⁻¹²"), (-0.00042, "−0.00042"), (0.0, "0"), (None, "undefined")]
)
def test_only_zero_reads_as_zero(value, text):
    assert number(value) == text


def test_controls_that_would_change_nothing_in_sight_are_disabled(open_window):
    app = open_window().trigger("association_layout")
    names = ("dataset_combo", "degree_spin", "penalty_combo", "lambda_slider")
    assert not any(app.widget(name).isEnabled() for name in names)
    app.choose("layout_combo", "overview")
    assert all(app.widget(name).isEnabled() for name in names)


def test_points_put_on_the_empty_canvas_are_called_yours(open_window):
    app = open_window().choose("dataset_combo", "empty").click("fit", (0.2, 0.2))
    assert app.widget("dataset_combo").currentText() == "Your points"
    assert not len(app.choose("dataset_combo", "empty").scene.data)


def test_a_panel_brought_back_during_a_sweep_has_no_use_for_its_old_controls(open_window):
    app = open_window().trigger("diagnostics_layout").type("degree_spin", "0")
    app.push("play_button").trigger("overview_layout").assert_sound()
    assert not app.widget("pair_x_combo").isEnabled()


@pytest.mark.parametrize("box", ["degree_spin", "lambda_box"])
def test_undo_redo_and_pasting_a_table_work_from_a_box_for_a_number(open_window, box):
    app, control = open_window(), Qt.KeyboardModifier.ControlModifier
    before = app.scene
    app.widget(box).setFocus()
    after = app.type(box, "3").scene
    assert app.key(Qt.Key.Key_Z, control).scene is before
    assert app.key(Qt.Key.Key_Z, control | Qt.KeyboardModifier.ShiftModifier).scene is after
    app.widget(box).selectAll()
    QTest.keyClicks(app.widget(box), "1")
    assert app.key(Qt.Key.Key_Z, control).scene is after
    QApplication.clipboard().setText("x\ty\n1\t2\n2\t3\n3\t5\n")
    assert len(finish(app.key(Qt.Key.Key_V, control)).scene.data) == 3


def test_text_left_in_a_box_that_an_undo_disables_is_not_entered(open_window):
    app = open_window(scene_for("line")).choose("penalty_combo", "ridge")
    before, box = app.scene, app.widget("lambda_box")
    box.setFocus()
    QTest.keyClicks(box, "7")
    assert app.trigger("undo").scene.penalty.kind == "none"
    assert app.trigger("redo").scene is before
