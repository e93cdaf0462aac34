from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import Qt

from explorer.controller.controller import Hover
from explorer.files.catalogue import scene_for
from explorer.model.dataset import Dataset
from explorer.model.scene import Basis, Penalty, Scene
from explorer.view.drawing.lettering import place_labels
from explorer.view.drawing.marks import Area, Dots, HeatMap, Label, Line
from explorer.view.layouts import LAYOUTS
from explorer.view.naming import weight_colour
from explorer.view.options import FIT_HIDDEN

BASES = LAYOUTS["bases"].panels


def bumps(count=6, lam=0.1):
    return replace(scene_for("sine"), basis=Basis("rbf", count), penalty=Penalty("ridge", lam))


def drawn_terms(app):
    lines = app.marks("basis", kind=Line)
    return [m.y for m in lines if m.name.startswith(("function ", "constant", "others"))]


def figure(app, name):
    return app.mark("numbers", name, Label)


@pytest.mark.parametrize("count", [6, 45])
def test_the_drawn_functions_and_the_stack_add_up_to_the_fit(open_window, count):
    app = open_window(bumps(count), BASES)
    fit, total = app.controller.analysis.fit, app.xy("basis", "sum", Line)
    assert_allclose(total[:, 1], fit.predict(total[:, 0]))
    assert_allclose(sum(drawn_terms(app)), total[:, 1], atol=1e-10)
    app.drag("basis", app.xy("basis", "probe handle", Dots)[0], (-0.5, 0))
    ((x, y),) = app.xy("basis", "total", Dots)
    assert x == pytest.approx(-0.5, abs=0.01)
    assert y == pytest.approx(fit.predict([x])[0])
    assert sum(m.y[-1] - m.y[0] for m in app.marks("basis", "step")) == pytest.approx(y)


def test_the_sum_can_be_built_one_function_at_a_time(open_window):
    app = open_window(bumps(), BASES)
    app.key(Qt.Key.Key_Down, on=app.widget("basis.added"))
    whole, part, last = (app.mark("basis", name, Line).y for name in ("curve", "sum", "function 5"))
    assert_allclose(part + last, whole, atol=1e-10)


def test_unweighted_bumps_all_rise_to_one_in_their_weights_colours(open_window):
    app = open_window(bumps(), BASES).push("basis.weighted")
    design = app.controller.analysis.problem.design
    for j in range(6):
        line = app.mark("basis", f"function {j}", Line)
        assert line.y.max() == pytest.approx(1, abs=0.01)
        assert line.colour == weight_colour(design, j)
    assert not app.marks("basis", "sum")


def test_a_small_problem_shows_the_figures_of_a_hand_calculation(open_window):
    app = open_window(replace(scene_for("textbook"), penalty=Penalty("ridge", 2.0)), BASES)
    assert [figure(app, f"design {i} 1").text for i in range(3)] == ["−1", "0", "1"]
    assert [figure(app, f"matrix {i} {j}").text for i in (0, 1) for j in (0, 1)] == list("3004")
    assert [figure(app, f"moments {i} 0").text for i in (0, 1)] == ["6", "1"]
    assert [figure(app, f"solution {i} 0").text for i in (0, 1)] == ["2", "0.25"]


def test_a_large_problem_is_a_heat_map_whose_cells_light_a_point_and_a_function(open_window):
    app = open_window(bumps(20), BASES)
    assert not app.marks("numbers", "matrix 0 0")
    heat = app.mark("numbers", "design", HeatMap)
    left, right, bottom, top = heat.extent
    assert heat.values.shape == (30, 21)
    app.move("numbers", (left + 8.5 / 21 * (right - left), top - 12.5 / 30 * (top - bottom)))
    assert app.controller.hover == Hover(point=12, weight=7)
    assert app.mark("basis", "function 7", Line).width > app.mark("basis", "function 6", Line).width
    lit = app.xy("fit", "lit function", Line)
    assert lit[lit[:, 1].argmax(), 0] == pytest.approx(-1 + 2 * 7 / 19, abs=0.02)
    app.controller.set_option(FIT_HIDDEN, True)
    assert not app.settle().marks("fit", "lit function")


def test_hovering_a_point_lights_its_row_and_a_heading_only_its_column(open_window):
    app = open_window(scene_for("textbook"), BASES).move("fit", (0, 3))
    row = app.marks("numbers", "lit row", Area)[0]
    assert np.mean(row.y[:4]) == pytest.approx(figure(app, "design 1 0").at[1])
    app.move("numbers", app.marks("numbers", "x", Label)[0].at)
    assert app.controller.hover == Hover(weight=0)


def test_dragging_the_level_sets_lambda_to_its_square_and_lifts_the_values(open_window):
    app = open_window(scene_for("sine"), BASES)
    app.drag("spectrum", app.grip("spectrum", "lambda") + np.array([1, 0]), (2, np.log10(2)))
    lam = app.scene.penalty.lam
    assert (app.scene.penalty.kind, lam) == ("ridge", pytest.approx(4, rel=0.08))
    values, raised = (10 ** app.xy("spectrum", name, Dots)[:, 1] for name in ("values", "lifted"))
    assert_allclose(raised**2, values**2 + lam)


def test_legendre_is_offered_where_rounding_loses_rank_and_restores_it(open_window):
    x = np.linspace(0, 1, 200)
    scene = Scene(Dataset.of(x, np.sin(6 * x)), Basis("rbf", 25, 3.0))
    app = open_window(scene, BASES)
    assert "Numerically dependent" in app.caption("spectrum")
    app.push("legendre_button")
    assert app.mark("spectrum", "rank", Label).text.startswith("rank 26 of 26")
    assert not app.widget("legendre_button").isVisible()


def test_too_few_points_is_not_blamed_on_rounding(open_window):
    app = open_window(replace(scene_for("textbook"), basis=Basis(degree=4)), BASES)
    assert len(app.xy("spectrum", "zeros", Dots)) == 2
    assert not app.widget("legendre_button").isVisible()


def test_the_keyboard_lights_a_column_and_a_row(open_window):
    app = open_window(bumps(), BASES)
    for _ in range(3):
        app.key(Qt.Key.Key_Space, on=app.canvas("numbers"))
    assert app.key(Qt.Key.Key_Return).controller.hover == Hover(weight=1)
    assert app.marks("fit", "lit function", Line)
    app.controller.set_hover(Hover())
    assert not app.settle().marks("numbers", "lit row")
    assert app.key(Qt.Key.Key_Space, on=app.canvas("fit")).marks("numbers", "lit row")


def test_a_small_projector_keeps_the_figures_and_the_readouts_on_one_line(open_window):
    app = open_window(bumps(3, 0.3), BASES)
    app.trigger("present").window.resize(1024, 768)
    assert figure(app.settle(), "matrix 0 0").text == "30"
    readouts = [app.mark("spectrum", name, Label) for name in ("rank", "condition")]
    placed = place_labels(app.view("spectrum"), app.window.theme, readouts, [])
    first, second = (box[1] for _, _, box in placed)
    assert first == second
