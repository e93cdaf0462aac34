from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import QPoint, Qt

from explorer.controller import edits
from explorer.files.catalogue import opening_scene, scene_for
from explorer.model.dataset import Dataset
from explorer.model.display import Display
from explorer.model.geometry.contours import loss_slice
from explorer.model.scene import Basis, Descent, Guess, Penalty, Scene, Split
from explorer.model.trial import shown_fit
from explorer.view.drawing.marks import Area, Dots, Grip, Label, Line, coordinates
from explorer.view.drawing.numbers import number
from explorer.view.layouts import LAYOUTS
from explorer.view.options import FIT_HIDDEN

GEOMETRY, DESCENT = LAYOUTS["geometry"].panels, LAYOUTS["descent"].panels
DEPENDENCE = ("fit", "contour", "valley", "descent")
LINE = scene_for("line")
GUESSED = replace(LINE, guess=Guess(-0.5, (-0.3,)))


def shown(app):
    return shown_fit(app.controller.newest)


def pull(app, panel, name, by, index=0, plot=0):
    start = app.pixel(panel, app.grip(panel, name, index), plot)
    return app.drag(panel, start, start + QPoint(*by))


def test_the_first_screen_offers_no_handles(open_window):
    app = open_window()
    assert not app.marks("fit", "handles") + app.marks("contour", "guess")
    assert not app.widget("fit_solve_button").isVisible()


def test_one_handle_moves_the_line_and_the_other_stays(open_window):
    app = open_window(LINE, GEOMETRY)
    x, before = app.xy("fit", "handles", Grip).T
    pull(app, "fit", "handles", (0, 60), index=1)
    assert_allclose(shown(app).predict(x), before - [0, 60 * app.view("fit").pixel[1]])
    assert number(shown(app).rss, 4) in app.caption("fit")
    assert app.trigger("undo").scene is LINE


def test_squares_are_square_on_screen_and_their_area_is_the_rss(open_window):
    app = open_window(scene_for("penguins"), GEOMETRY)
    assert not app.widget("squares_check").isVisible()
    app = open_window(scene_for("engel"), GEOMETRY).push("squares_check")
    view = app.view("fit")
    x, y = view.to_pixels(*coordinates(app.mark("fit", "squares", Area)))
    assert_allclose(np.ptp(x, axis=1), np.ptp(y, axis=1))
    area = np.ptp(x, axis=1) @ np.ptp(y, axis=1)
    assert area * view.pixel[1] ** 2 == pytest.approx(shown(app).rss)


def test_a_slider_moves_its_own_weight_and_has_a_notch_at_zero(open_window):
    app = open_window(opening_scene(), GEOMETRY)
    before, start = shown(app).weights, app.pixel("weights", app.grip("weights", "weights", 3))
    pull(app, "weights", "weights", (25, 0), index=3)
    assert np.flatnonzero(shown(app).weights > before).tolist() == [3]
    assert (app.pixel("weights", app.grip("weights", "weights", 3)) - start).x() == 25
    pull(app, "weights", "weights", (-24, 0), index=3)
    assert (shown(app).weights == before).all()


def test_the_keyboard_moves_a_slider(open_window):
    app = open_window(LINE, GEOMETRY)
    before = shown(app)
    app.key(Qt.Key.Key_Space, on=app.canvas("weights")).key(Qt.Key.Key_Right)
    assert shown(app).offset > before.offset
    product = app.mark("weights", "product -1", Label).text
    assert product == number(20 * (before.offset - shown(app).offset))


def test_the_last_of_500_weights_can_be_reached(open_window):
    rng = np.random.default_rng(0)
    scene = Scene(Dataset.of(rng.standard_normal((20, 500)), rng.standard_normal(20)))
    app = open_window(scene, ("weights",))
    before = shown(app).weights
    start = app.pixel("weights", app.grip("weights", "scroll"))
    app.drag("weights", start, QPoint(start.x(), app.canvas("weights").height() - 2))
    pull(app, "weights", "weights", (30, 0), index=-1)
    assert np.flatnonzero(shown(app).weights != before).tolist() == [499]


def test_the_dot_on_the_contours_has_the_loss_of_its_contour(open_window):
    app = open_window(replace(scene_for("stack-loss"), features="raw"), GEOMETRY)
    pull(app, "contour", "guess", (-40, 30))
    cut, points = loss_slice(app.controller.newest), app.scene.data.points()
    residuals = points.y - shown(app).predict(points.x)
    assert not shown(app).solved
    assert residuals.sum() == pytest.approx(0, abs=1e-9)
    assert residuals @ residuals == pytest.approx(cut.rss(app.xy("contour", "guess", Dots)[0]))


def test_the_fit_of_three_points_follows_a_drag_within_the_span(open_window):
    app = open_window(scene_for("textbook"), GEOMETRY)
    start = app.pixel("projection", app.grip("projection", "fitted"))
    pull(app, "projection", "fitted", (-50, 20))
    assert app.pixel("projection", app.grip("projection", "fitted")) - start == QPoint(-50, 20)
    assert app.scene.data.points().y.tolist() == [1, 3, 2]
    assert shown(app).rss > 1.5


def test_solve_glides_downhill_and_undoes_in_one_step(open_window, qtbot):
    app, losses = open_window(GUESSED, ("fit",)), []
    app.controller.changed.connect(lambda: losses.append(shown(app).rss))
    app.push("fit_solve_button")
    qtbot.waitUntil(lambda: app.scene.guess is None)
    app.settle()
    assert len(set(losses)) > 2
    assert losses == sorted(losses, reverse=True)
    assert app.trigger("undo").scene is GUESSED


def test_solve_jumps_when_motion_is_off(open_window):
    app = open_window(GUESSED, GEOMETRY)
    app.window.set_theme(app.window.theme._replace(motion=False))
    assert app.push("solve_button").scene == LINE


def test_while_the_fit_is_hidden_a_guess_gives_nothing_away(open_window):
    """Mirrored data has another answer, but the same spread and the same middle."""
    display = Display(panels=("fit", "weights")).with_option(FIT_HIDDEN, True)
    pictures = []
    for sign in (1, -1):
        data = Dataset.of(sign * np.arange(-2.0, 3.0), np.array([1.0, 2.0, 2.5, 4.0, 5.5]))
        app = open_window(Scene(data), display=display)
        thumbs = app.xy("weights", "weights", Grip).tolist()
        texts = [label.text for label in app.marks("weights", kind=Label)]
        pictures.append((thumbs, texts, app.xy("fit", "handles", Grip).tolist()))
    assert pictures[0] == pictures[1]
    pull(app, "fit", "handles", (0, -30))
    assert app.scene.guess
    assert not app.marks("fit", "best curve") + app.marks("weights", "best weights")
    assert number(app.controller.newest.fit.rss, 4) not in app.caption("fit")
    assert not app.widget("solve_button").isEnabled()
    assert not app.widget("solve_action").isEnabled()


def test_a_click_picks_the_start_and_a_step_goes_against_the_gradient(open_window):
    app = open_window(scene_for("correlated"), DESCENT)
    start = app.view("contour").at(0.3, 0.3)
    app.click("contour", start).push("descent_step_button")
    first, second = app.xy("contour", "descent trail", Line)
    assert_allclose(first, start, atol=app.view("contour").pixel[0])
    points, arrow = app.scene.data.points(), app.marks("contour", "gradient")[0]
    gradient = -2 * points.x.T @ (points.y - shown(app).predict(points.x))
    drawn = np.subtract(arrow.end, arrow.start)
    assert_allclose(drawn / np.hypot(*drawn), gradient / np.hypot(*gradient))
    assert_allclose(second, shown(app).weights)
    assert app.push("descent_reset_button").scene.descent.steps == 0
    assert app.push("descent_zero_button").scene.descent.start.weights == (0, 0)


def test_play_stops_on_arrival_and_undoes_in_one_step(open_window, qtbot):
    app = open_window(LINE, DESCENT).type("descent_rate_box", "0.49")
    before = app.scene
    app.push("descent_play_button")
    qtbot.waitUntil(lambda: app.controller.gesture is None)
    assert "arrived" in app.settle().caption("descent")
    assert not app.widget("descent_play_button").isChecked()
    assert_allclose(app.xy("fit", "curve", Line), app.xy("fit", "best curve", Line), atol=1e-5)
    assert app.trigger("undo").scene is before


def test_a_saved_million_steps_open_and_the_trail_is_called_a_shadow(open_window):
    scene = replace(opening_scene(), descent=Descent(Guess(0.0, (0.0,) * 9), 0.5, 1_000_000))
    app = open_window(scene, DESCENT)
    assert "shadow" in app.caption("contour")
    assert "arrived" in app.caption("descent")
    assert "diverged" in app.type("descent_rate_box", "3").caption("descent")


def test_sliding_along_the_valley_keeps_the_predictions(open_window):
    app = open_window(LINE, DEPENDENCE)
    assert "unique" in app.caption("valley")
    before = shown(app.push("dependent_columns_button"))
    x = app.scene.data.base_x
    pull(app, "valley", "norm", (70, 0), plot=2)
    assert_allclose(shown(app).predict(x), before.predict(x))
    assert np.hypot(*shown(app).weights) > 5 * np.hypot(*before.weights)

    app.push("valley.jiggle")
    yours, least = (app.xy("valley", name, Dots)[:, 1] for name in ("throws", "least throws"))
    assert yours.std() > 3 * least.std()
    assert (app.push("jiggle_again_button").xy("valley", "throws", Dots)[:, 1] != yours).all()

    app.controller.apply(edits.set_lambda(1.0))
    assert "bowl" in app.settle().push("valley.jiggle").caption("valley")


def test_descent_from_zero_reports_the_least_norm(open_window):
    app = open_window(LINE, DEPENDENCE).push("dependent_columns_button")
    app.type("descent_rate_box", "0.5").push("descent_step_button")
    assert "reached the fit of least norm" in app.caption("descent")


def test_as_many_columns_as_points_pass_through_them_all(open_window):
    app = open_window(LINE, DEPENDENCE).push("exact_fit_button")
    assert app.xy("valley", "rss", Line)[-1].tolist() == [6, 0]
    assert_allclose(shown(app).predict(app.scene.data.base_x), app.scene.data.base_y)


def points(x, y):
    return Dataset.of(np.array(x, dtype=float), np.array(y, dtype=float))


AWKWARD = {
    "no points": Scene(points([], [])),
    "one point": Scene(points([1], [2])),
    "stack": Scene(points([3.3] * 3, [1, 2, 6]), features="raw"),
    "constant y": Scene(points([1, 2, 3], [0.1] * 3), penalty=Penalty("lasso", 1.0)),
    "zero y": Scene(points([1, 2, 3], [0] * 3), Basis(degree=4), intercept="penalized"),
    "degree 0": Scene(LINE.data, Basis(degree=0), Penalty("lasso", 1.0)),
    "nothing to choose": Scene(LINE.data, Basis(degree=0), intercept="none"),
    "far x": Scene(points(1.7e9 + 60 * np.arange(5), [2, 4, 5, 4, 5]), features="raw"),
    "huge y": Scene(points([1, 2, 3], [1e100, -1e100, 0]), Basis(degree=5)),
    "tiny y": Scene(points([1, 2, 3], [1e-200, 3e-200, 0]), Basis(degree=5)),
    "raw powers": Scene(scene_for("engel").data, Basis(degree=25), features="raw"),
    "huge λ": Scene(LINE.data, Basis(degree=25), Penalty("elastic-net", 1e300)),
    "split": replace(scene_for("diabetes"), split=Split(0.3, 0.2)),
}


def test_a_valley_that_rounding_spoils_is_not_offered(open_window):
    app = open_window(AWKWARD["raw powers"], ("valley",))
    assert "Rounding error" in app.caption("valley")
    assert not app.marks("valley", kind=Grip)


@pytest.mark.parametrize("name", ["one point", "stack", "zero y", "huge y", "tiny y"])
def test_a_true_valley_is_offered_in_any_unit(open_window, name):
    assert open_window(AWKWARD[name], ("valley",)).marks("valley", "norm", Grip)


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_scenes_are_drawn_in_finite_numbers_with_a_caption(open_window, name):
    scene, panels = AWKWARD[name], ("fit", "projection", "contour", "weights", "descent", "valley")
    start = Guess(1.0, (0.5,) * scene.weight_count)
    options = {"valley.jiggle": True, "fit.squares": True}
    app = open_window(scene, display=Display(panels=panels, options=options))
    trials = [{}, {"guess": start}]
    trials += [{"descent": Descent(start, rate, 1_000_000)} for rate in (0.0, 1.5)]
    for trial in trials:
        app.controller.apply(edits.open_scene("", replace(scene, **trial)))
        app.settle()
        for panel in ("weights", "descent", "valley"):
            assert 0 < len(app.caption(panel)) <= 100
            for mark in app.marks(panel, kind=Line | Dots | Grip):
                assert np.isfinite(coordinates(mark)).all()
            assert not [m for m in app.marks(panel, kind=Label) if "undefined" in m.text]


@pytest.mark.parametrize("kind", ["ridge", "lasso", "elastic-net"])
def test_a_penalised_valley_does_not_claim_the_least_norm(open_window, kind):
    app = open_window(LINE, ("valley",)).push("dependent_columns_button")
    points = app.scene.data.points()
    least = number(np.linalg.norm(np.linalg.pinv(points.x - points.x.mean(axis=0)) @ points.y))
    assert app.mark("valley", "least norm", Label).text == f"least norm {least}"
    app.choose("penalty_combo", kind)
    assert app.mark("valley", "least norm", Label).text.startswith("shortest here")
    assert app.mark("valley", "least-norm fit", Label).text == f"least-norm fit {least}"
    assert "least norm" not in app.push("valley.jiggle").caption("valley")


@pytest.mark.parametrize("kind", ["ridge", "lasso"])
def test_the_bars_are_long_enough_to_be_seen_ending_on_their_ticks(open_window, kind):
    scene = replace(opening_scene(), penalty=Penalty(kind, 0.5))
    app = open_window(scene, GEOMETRY, size=(1024, 768))
    bars = app.xy("weights", "products", Line)[1:, :, 0]
    ticks = app.xy("weights", "targets", Line)[1:10, 0, 0]
    active = shown(app).weights != 0
    assert_allclose(bars[active, 1], ticks[active], atol=1e-6)
    assert np.ptp(bars, axis=1).max() > 40 * app.view("weights").pixel[0]
