from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

import explorer
from explorer.files.catalogue import opening_scene, scene_for
from explorer.model.display import Display
from explorer.model.generators import default_recipe, generate
from explorer.model.scene import Basis, Penalty, Scene
from explorer.view.drawing.marks import Area, Dots, Label, Line
from explorer.view.options import FIT_HIDDEN
from tests.view.driver import RIGHT
from tests.view.random_user.checks import assert_pixels_are_current

CONTROL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
EMPTY_SPOT = (-0.6, 1.0)


def assert_near(app, place, wanted):
    assert_allclose(place, wanted, atol=2 * max(app.view("fit").pixel))


def test_a_dragged_point_follows_the_pointer_and_undoes_in_one_step(open_window):
    app = open_window()
    before = app.scene
    app.drag("fit", before.data.point(4), (0.1, -0.9))
    assert_near(app, app.scene.data.point(4), (0.1, -0.9))
    after = app.scene
    assert app.key(Qt.Key.Key_Z, CONTROL).scene is before
    assert app.key(Qt.Key.Key_Z, CONTROL | SHIFT).scene is after


def test_every_panel_follows_while_the_mouse_is_down_and_no_axis_moves(open_window):
    app = open_window()
    watched = {"fit": "curve", "projection": "residual", "contour": "touching", "path": "weight 0"}
    before = {panel: app.xy(panel, name, Line) for panel, name in watched.items()}
    extents = {panel: app.view(panel).extent for panel in watched}
    pixels = {panel: app.on_screen(panel) for panel in watched}
    app.drag("fit", app.xy("fit", "picked", Dots)[1], (0.1, 1.4), release=False)
    for panel, name in watched.items():
        assert not np.array_equal(app.xy(panel, name, Line), before[panel])
        assert app.view(panel).extent == extents[panel]
        assert app.on_screen(panel) != pixels[panel]
    app.release("fit", (0.1, 1.4))


def test_partial_repaints_leave_the_screen_as_a_full_one_would(open_window):
    app = open_window()
    app.drag("fit", app.scene.data.point(4), (1.11, -1.6), release=False)
    for panel in ("fit", "projection", "contour", "path"):
        shown = app.on_screen(panel)
        app.canvas(panel).viewport().repaint()
        assert app.on_screen(panel) == shown
    app.release("fit", (1.11, -1.6))


def test_a_point_is_grabbed_from_twelve_pixels_away_and_does_not_jump(open_window):
    app = open_window(scene_for("textbook"))
    start = app.pixel("fit", (0, 3)) + QPoint(12, 0)
    app.drag("fit", start, start + QPoint(0, 30))
    assert_near(app, app.scene.data.point(1), (0, 3 - 30 * app.view("fit").pixel[1]))


def test_escape_takes_back_a_drag(open_window):
    app = open_window()
    before = app.scene
    app.drag("fit", before.data.point(4), EMPTY_SPOT, release=False).key(Qt.Key.Key_Escape)
    app.move("fit", (0, 1)).release("fit", (0, 1))
    assert app.scene is before
    assert not app.controller.history.past


def test_a_click_adds_a_point_and_a_right_click_or_the_key_deletes_it(open_window):
    app = open_window()
    assert_near(app, app.click("fit", EMPTY_SPOT).scene.data.point(30), EMPTY_SPOT)
    assert 30 not in app.click("fit", EMPTY_SPOT, RIGHT).scene.data
    app.click("fit", app.scene.data.point(0)).key(Qt.Key.Key_Delete)
    assert 0 not in app.scene.data
    assert len(app.xy("fit", "points", Dots)) == app.window.result.n == 29


def test_points_can_be_placed_after_clearing(open_window):
    app = open_window(scene_for("line")).trigger("clear")
    assert len(app.scene.data) == 0
    for place in ((-0.5, 0.0), (0.5, 1.0)):
        app.click("fit", place)
    assert app.window.result.coefficients == pytest.approx([1.0], abs=0.05)


def test_the_curve_sticks_ghost_and_truth_are_those_of_the_model(open_window):
    app = open_window()
    result = app.window.result
    x, y = app.xy("fit", "curve", Line).T
    assert_allclose(y, result.predict(x))
    sticks = app.xy("fit", "residuals", Line)
    assert_allclose(sticks[:, 0, 1] - sticks[:, 1, 1], result.residuals, atol=1e-12)
    ghost = np.polynomial.Polynomial.fit(result.x, result.y, 9)
    assert_allclose(app.xy("fit", "least squares", Line)[:, 1], ghost(x), atol=1e-8)
    assert_allclose(app.xy("fit", "truth", Line)[:, 1], np.sin(np.pi * x), atol=1e-12)


def test_hovering_a_point_lights_it_in_the_projection_too(open_window):
    app = open_window(scene_for("textbook"))
    plain = app.on_screen("fit")
    app.move("fit", (0, 3))
    assert app.on_screen("fit") != plain
    assert [app.mark("projection", f"axis {k}", Label).bold for k in "ABC"] == [False, True, False]


def test_panning_and_zooming_are_not_edits_and_the_view_can_be_refitted(open_window):
    app = open_window()
    home = app.view("fit").extent
    app.drag("fit", EMPTY_SPOT, (-0.2, 1.0))
    left, right, _, _ = app.view("fit").extent
    assert left == pytest.approx(home[0] - 0.4, abs=0.02)
    at = QPointF(app.pixel("fit", (0, 0)))
    wheel = QWheelEvent(
        at,
        app.canvas("fit").viewport().mapToGlobal(at),
        QPoint(),
        QPoint(0, 120),
        Qt.MouseButton.NoButton,
        Qt.KeyboardModifier.NoModifier,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(app.canvas("fit").viewport(), wheel)
    assert np.ptp(app.settle().view("fit").extent[:2]) < 0.9 * (right - left)
    assert not app.controller.history.past
    assert app.push("fit_fit_view").view("fit").extent == home


def test_the_pyqtgraph_view_maps_data_to_the_pixels_that_are_drawn(open_window):
    app = open_window()
    canvas = app.canvas("fit")
    at = canvas.mapFromScene(canvas.view_box.mapViewToScene(QPointF(0.3, -0.7)))
    assert (at - app.pixel("fit", (0.3, -0.7))).manhattanLength() <= 2


def test_the_keyboard_chooses_nudges_and_adds_points(open_window):
    app = open_window(scene_for("textbook"))
    app.key(Qt.Key.Key_Space, on=app.canvas("fit")).key(Qt.Key.Key_Space)
    app.key(Qt.Key.Key_Up, SHIFT)
    assert app.scene.data.point(1) == pytest.approx((0, 3 + 20 * app.view("fit").pixel[1]))
    app.key(Qt.Key.Key_Escape).key(Qt.Key.Key_Return)
    assert app.scene.data.point(3) == app.view("fit").at(0.5, 0.5)


def test_after_a_drag_among_many_points_the_result_is_a_fresh_fit(open_window):
    data = generate(replace(default_recipe("sine"), size=50_000))
    app = open_window(Scene(data, Basis(degree=9), Penalty("lasso", 300.0)))
    app.drag("fit", data.point(20_000), EMPTY_SPOT, release=False)
    assert_near(app, app.xy("fit", "moving points", Dots)[0], EMPTY_SPOT)
    result = app.release("fit", EMPTY_SPOT).window.result
    fresh = explorer.fit(result.x, result.y, degree=9, penalty="lasso", lam=300.0)
    assert_array_equal(result.weights, fresh.weights)


def test_two_predictors_give_a_plane_that_turns_and_points_that_move_in_y(open_window):
    app = open_window(scene_for("correlated"))
    before, plane = app.scene.data, app.xy("fit", "plane", Area)
    app.drag("fit", (-2.0, 1.3), (-1.5, 1.3))
    assert not np.allclose(app.xy("fit", "plane", Area), plane)
    start = app.pixel("fit", app.grip("fit", "points", 3))
    app.drag("fit", start, start - QPoint(0, 40))
    ((point, moved),) = app.scene.data.placed.items()
    assert moved[:2] == before.point(point)[:2]
    assert moved[2] > before.point(point)[2]


def test_many_predictors_give_observed_against_fitted(open_window):
    app = open_window(scene_for("diabetes"))
    result = app.window.result
    assert_allclose(app.xy("fit", "points", Dots), np.column_stack([result.fitted, result.y]))


@pytest.mark.parametrize("scene", [opening_scene(), scene_for("correlated"), scene_for("diabetes")])
def test_a_hidden_fit_is_drawn_in_no_panel(open_window, scene):
    app = open_window(scene, display=Display().with_option(FIT_HIDDEN, True))
    shown = {mark.name for mark in app.marks("fit")}
    assert not shown & {"curve", "residuals", "least squares", "truth", "plane", "diagonal"}
    assert not any(app.marks(panel) for panel in ("projection", "contour", "path"))
    assert app.widget("equation_label").text() == "ŷ = ?"


def test_the_cached_truth_is_drawn_again_when_its_samples_change(open_window):
    app = open_window()
    app.type("degree_spin", "25")
    assert_pixels_are_current(app)


def test_a_press_on_the_background_wipes_the_ring_of_a_chosen_handle(open_window):
    app = open_window()
    plain = app.on_screen("path")
    app.key(Qt.Key.Key_Space, on=app.canvas("path"))
    assert app.on_screen("path") != plain
    corner = QPoint(3, 3)
    app.press("path", corner)
    assert app.on_screen("path") == plain
    app.release("path", corner)
