from dataclasses import replace

import numpy as np
import pytest
from matplotlib.path import Path as Outline
from numpy.testing import assert_allclose
from PySide6.QtCore import QPoint, Qt

import explorer
from explorer.files.catalogue import opening_scene, scene_for
from explorer.model.scene import Basis, Penalty, Scene
from explorer.view.drawing.marks import Dots, Label, Line
from tests.view.random_user.checks import assert_panels_are_current


def two_weights(kind, lam=3.0):
    return replace(scene_for("correlated"), penalty=Penalty(kind, lam))


def test_the_window_opens_on_a_corner_of_the_diamond_with_a_hint(open_window):
    app = open_window()
    (solution,) = app.xy("contour", "solution", Dots)
    assert np.count_nonzero(solution) == 1
    assert np.abs(app.xy("contour", "region", Line) - solution).sum(axis=1).min() < 1e-15
    assert "corner" in app.caption("contour")
    assert "Drag a point" in app.mark("fit", "hint", Label).text


@pytest.mark.parametrize("kind", ["ridge", "lasso", "elastic-net"])
def test_the_edge_of_the_region_follows_the_pointer_by_changing_lambda(open_window, kind):
    app = open_window(two_weights(kind))
    edge = app.xy("contour", "region", Line)
    start = (edge[0] + edge[1]) / 2 if kind == "lasso" else edge[36]
    app.drag("contour", start, 0.6 * start)
    weights, alpha = app.window.result.weights, app.scene.penalty.alpha

    def budget(w):
        return alpha * np.abs(w).sum() + (1 - alpha) * w @ w

    assert app.scene.penalty.lam > 3
    assert budget(weights) == pytest.approx(budget(0.6 * start), rel=0.08)
    assert len(app.controller.history.past) == 1


def test_the_pair_of_weights_can_be_chosen(open_window):
    app = open_window().choose("pair_x_combo", 0).choose("pair_y_combo", 2)
    assert_allclose(app.xy("contour", "solution", Dots)[0], app.window.result.weights[[0, 2]])


def test_with_one_weight_the_region_is_a_strip(open_window):
    app = open_window(replace(scene_for("line"), penalty=Penalty("lasso", 3.0)))
    edges = app.xy("contour", "region", Line)
    assert_allclose(np.abs(edges[..., 1]), abs(app.window.result.weights[0]))
    assert "strip" in app.caption("contour")


def test_the_mix_morphs_the_diamond_into_a_disc(open_window):
    app = open_window(two_weights("elastic-net"))
    ratios = []
    for mix in ("1", "0.5", "0"):
        edge = app.type("l1_ratio_box", mix).xy("contour", "region", Line)
        diagonal = edge[0] / 2 + edge[1] / 2 if mix == "1" else edge[12]
        ratios.append(np.hypot(*diagonal) / edge[0, 0])
    assert ratios[0] == pytest.approx(0.5**0.5)
    assert ratios[0] < ratios[1] < ratios[2] == pytest.approx(1)


def test_the_path_marks_every_knot_and_names_every_weight(open_window):
    app = open_window()
    result = app.window.result
    knots = explorer.path(result.x, result.y, degree=9, penalty="lasso").lambdas
    assert_allclose(10 ** app.xy("path", "knots", Dots)[:, 0], knots[knots > 0])
    names = [label for label in app.marks("path", kind=Label) if label.stacked]
    assert sorted(label.colour for label in names) == list(range(9))


def test_dragging_the_line_sets_lambda_and_reaches_exactly_zero(open_window):
    app = open_window()
    app.drag("path", (np.log10(0.5), 3.0), (-2.0, 3.0))
    assert app.scene.penalty.lam == pytest.approx(0.01, rel=0.06)
    app.drag("path", (-2.0, 3.0), app.view("path").at(0.01, 0.8))
    assert app.scene.penalty.lam == 0


@pytest.mark.parametrize("axis", ["norm", "df"])
def test_the_line_can_be_dragged_on_the_other_axes(open_window, axis):
    scene = replace(
        opening_scene(), basis=Basis(degree=4), penalty=Penalty("ridge", 1.0), pair=None
    )
    app = open_window(scene).choose("path_axis_combo", axis)

    def position():
        result = app.window.result
        return result.df if axis == "df" else np.linalg.norm(result.weights)

    start = position()
    assert app.xy("path", "lambda", Line)[0, 0, 0] == pytest.approx(start)
    height = app.view("path").at(0, 0.9)[1]
    app.drag("path", (start, height), (0.6 * start, height))
    assert position() == pytest.approx(0.6 * start, rel=0.03)


def test_a_hovered_weight_lights_up_in_the_contours_in_its_own_colour(open_window):
    app = open_window()
    app.move("path", app.xy("path", "weight 5", Line)[-3])
    assert app.mark("path", "lit weight", Line).colour == 5
    assert app.mark("contour", "lit axis", Line).colour == 5
    app.move("path", QPoint(2, 2))
    assert not app.marks("contour", "lit axis")


def test_the_keyboard_moves_the_lambda_line(open_window):
    app = open_window()
    app.key(Qt.Key.Key_Space, on=app.canvas("path")).key(Qt.Key.Key_Right)
    assert app.scene.penalty.lam > 0.5


@pytest.mark.parametrize(
    ("name", "kind", "lam"),
    [
        ("diabetes", "ridge", 5),
        ("diabetes", "lasso", 5000),
        ("diabetes", "elastic-net", 0.001),
        ("penguins", "lasso", 5000),
    ],
)
def test_a_touch_too_small_to_see_is_enlarged_and_is_still_a_touch(open_window, name, kind, lam):
    app = open_window(replace(scene_for(name), penalty=Penalty(kind, lam)))
    region, ellipse = (app.xy("contour", f"close {part}", Line) for part in ("region", "ellipse"))
    (touch,), (centre,) = (app.xy("contour", f"close {n}", Dots) for n in ("solution", "minimum"))
    assert np.ptp(ellipse, axis=0).max() == pytest.approx(1, abs=0.02)
    assert np.hypot(*(region - touch).T).min() < 1e-6
    assert np.hypot(*(ellipse - touch).T).min() < 0.03
    assert not Outline(region).contains_points(centre + 0.999 * (ellipse - centre)).any()
    assert Outline(region).contains_point(touch + 0.01 * (touch - centre))


def test_a_touch_that_can_be_seen_is_not_enlarged(open_window):
    assert not open_window().marks("contour", "close region")


def test_a_path_traced_in_the_background_equals_a_fresh_one_after_a_drag(open_window):
    app = open_window(Scene(opening_scene().data, Basis(degree=28), Penalty("elastic-net", 0.1)))
    app.drag("fit", app.scene.data.point(4), (0.1, -0.9))
    assert_panels_are_current(app, redo_background_work=True)
