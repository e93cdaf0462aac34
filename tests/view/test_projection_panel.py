import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import QPoint

from explorer.files.catalogue import scene_for
from explorer.model.geometry.projection import picked_ids
from explorer.view.drawing.marks import Arrow, Dots, Label, Line
from tests.view.random_user.checks import assert_panels_are_current


def test_the_textbook_residual_meets_the_span_and_its_products_are_zero(open_window):
    app = open_window(scene_for("textbook"))
    y, fitted = (app.mark("projection", name, Arrow).end for name in ("y", "fitted"))
    assert_allclose(app.xy("projection", "residual", Line), [fitted, y])
    assert app.marks("projection", "right angle", Line)
    assert not app.marks("projection", "foot")
    numbers = [app.mark("projection", f"number {row}", Label).text for row in (1, 2)]
    assert numbers == ["1 · e = 0", "x · e = 0"]


def test_under_ridge_the_fit_leaves_the_foot_which_stays_as_a_ghost(open_window):
    app = open_window(scene_for("textbook"))
    foot = app.mark("projection", "fitted", Arrow).end
    app.choose("penalty_combo", "ridge").type("lambda_box", "2")
    assert_allclose(app.xy("projection", "foot", Dots)[0], foot)
    assert not np.allclose(app.mark("projection", "fitted", Arrow).end, foot)
    # xᵀe = λw, and w = 1 / (2 + λ).
    assert app.mark("projection", "number 2", Label).text == "x · e = 0.5"


def test_dragging_the_tip_of_y_moves_only_the_three_heights(open_window):
    app = open_window()
    before, tip = app.scene.data, app.pixel("projection", app.grip("projection", "tip"))
    app.drag("projection", tip, tip + QPoint(-50, 20), release=False)
    now = app.pixel("projection", app.grip("projection", "tip"))
    assert (now - tip - QPoint(-50, 20)).manhattanLength() <= 2
    placed = app.release("projection", now).scene.data.placed
    assert set(placed) == set(app.scene.picked)
    assert all(x == before.point(i)[0] and y != before.point(i)[1] for i, (x, y) in placed.items())


def test_dragging_the_background_turns_the_picture_and_is_not_an_edit(open_window):
    app = open_window()
    before, view = app.xy("projection", "span", Line), app.view("projection")
    app.drag("projection", view.at(0.9, 0.9), view.at(0.7, 0.8))
    assert not np.allclose(app.xy("projection", "span", Line), before)
    assert not app.controller.history.past


def test_three_clicks_pick_the_three_points(open_window):
    app = open_window().push("pick_button")
    for point in (0, 29, 15):
        app.click("fit", app.scene.data.point(point))
    assert app.scene.picked == (0, 29, 15)
    assert not app.widget("pick_button").isChecked()
    assert_allclose(app.xy("fit", "picked", Dots), [app.scene.data.point(i) for i in (0, 29, 15)])


def test_the_all_points_view_gives_the_sums_of_squares(open_window):
    app = open_window(scene_for("anscombe-1")).push("all_points_check")
    texts = [app.mark("projection", f"number {row}", Label).text for row in range(3)]
    total, explained, rss = (float(text.split("= ")[1]) for text in texts)
    assert (total, explained, rss) == pytest.approx((41.27, 27.51, 13.76), abs=0.05)
    assert not app.marks("fit", "picked")


@pytest.mark.parametrize("name", ["sine", "correlated", "sparse"])
def test_the_projections_points_are_lettered_in_the_fit_panel(open_window, name):
    app = open_window(scene_for(name))
    points = app.xy("fit", "points", Dots)
    for letter, point in zip("ABC", picked_ids(app.controller.newest), strict=True):
        assert_allclose(app.mark("fit", letter, Label).at, points[point])
    assert ("dotted" in app.caption("projection")) == bool(app.marks("fit", "three-point fit"))


def test_dragging_another_point_leaves_the_picture_at_most_half_a_pixel_behind(open_window):
    app = open_window()
    other = next(i for i in range(30) if i not in picked_ids(app.controller.newest))
    at, widget = (
        app.pixel("fit", app.scene.data.point(other)),
        app.window.board.widgets["projection"],
    )
    app.press("fit", at)
    lags = []
    for step in range(1, 60):
        app.move("fit", at + QPoint(4 * step, step))
        size = (widget.canvas.width(), widget.canvas.height())
        fresh = widget.panel.sheet(size, widget.theme, widget.canvas.axes).plots[0].marks
        ends = [mark.end for mark in fresh if isinstance(mark, Arrow)]
        shown = [m.end for m in widget.canvas.sheet.plots[0].marks if isinstance(m, Arrow)]
        lags.append(np.abs(np.subtract(shown, ends)).max() / app.view("projection").pixel[0])
    assert 0 < max(lags) <= 0.5
    assert_panels_are_current(app.release("fit", at), redo_background_work=False)
