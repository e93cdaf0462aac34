from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PySide6.QtCore import Qt

from explorer.controller import edits
from explorer.files.catalogue import opening_scene, scene_for
from explorer.model.analysis import Analysis
from explorer.model.error_curves import split_errors_by_lambda
from explorer.model.scene import Basis, Split
from explorer.model.split import TEST, VALIDATION
from explorer.view.drawing.marks import Dots, Label, Line, coordinates
from explorer.view.layouts import LAYOUTS
from explorer.view.options import FIT_HIDDEN

PANELS = LAYOUTS["validation"].panels
SPLIT = replace(scene_for("sine"), split=Split(0.3, 0.2))


def error_on(app, role):
    analysis = app.controller.newest
    points = analysis.points.subset(analysis.roles == role)
    return np.mean((points.y - analysis.fit.predict(points.x)) ** 2)


def picture(app, panel):
    places = [np.ravel(coordinates(mark)).tolist() for mark in app.marks(panel, kind=(Line, Dots))]
    texts = [mark.text for mark in app.marks(panel, kind=Label)]
    return app.view(panel).extent, app.caption(panel), places, texts


def test_one_click_holds_points_out_and_draws_their_error(open_window):
    app = open_window(scene_for("sine"), PANELS)
    app.click("errors", app.grip("errors", "invitation"))
    assert np.bincount(app.controller.newest.roles).tolist() == [18, 8, 4]
    assert 10 ** app.xy("errors", "validation", Line)[5, 1] == pytest.approx(
        error_on(app, VALIDATION)
    )
    assert not app.widget("hold_out_button").isVisible()


def test_points_placed_by_hand_are_held_out_too(open_window):
    app = open_window(scene_for("empty"), PANELS)
    for x in np.linspace(-1, 1, 20).tolist():
        app.controller.apply(edits.add_point((x, x * x)))
    app.settle().push("hold_out_button")
    assert np.bincount(app.controller.newest.roles).tolist() == [12, 5, 3]


def test_the_shares_and_the_seed_choose_the_points(open_window):
    app = open_window(SPLIT, PANELS)
    app.type("validation_share_box", "50").type("test_share_box", "10")
    first = app.controller.newest.roles
    assert np.bincount(first).tolist() == [12, 15, 3]
    app.push("shuffle_split_button")
    assert (app.controller.newest.roles != first).any()
    app.type("split_seed_spin", "0")
    assert_array_equal(app.controller.newest.roles, first)
    app.push("train_on_all_button")
    assert not app.scene.split.active


def test_a_point_is_moved_to_another_set_by_mouse_and_by_keyboard(open_window):
    app = open_window(scene_for("sine"), PANELS)
    app.push("test_set_button")
    assert "Choose a point" in app.widget("notice_label").text()
    assert not app.widget("test_set_button").isChecked()
    app.click("fit", app.scene.data.point(7)).push("validation_set_button")
    assert app.scene.split.assigned == {7: "validation"}
    assert_allclose(app.xy("fit", "validation points", Dots), [app.scene.data.point(7)])
    app.key(Qt.Key.Key_Space, on=app.canvas("fit"))
    app.key(Qt.Key.Key_3, Qt.KeyboardModifier.AltModifier)
    assert app.scene.split.assigned == {7: "validation", 8: "test"}
    app.key(Qt.Key.Key_1, Qt.KeyboardModifier.AltModifier)
    assert app.scene.split.assigned == {7: "validation"}


def test_a_drag_sets_the_degree_on_an_axis_that_holds_still(open_window):
    app = open_window(replace(SPLIT, basis=Basis("legendre", 20)), PANELS)
    before, extent = app.scene, app.view("errors").extent
    height = app.view("errors").at(0, 0.8)[1]
    app.drag("errors", (20, height), (3, height), release=False)
    assert app.scene.basis.degree == 3
    assert app.view("errors").extent == extent
    assert app.xy("errors", "validation", Line)[-1, 0] == 30
    app.release("errors", (3, height)).trigger("undo")
    assert app.scene is before


def test_a_click_against_lambda_brings_in_ridge_and_arrow_keys_step(open_window):
    app = open_window(SPLIT, PANELS)
    app.key(Qt.Key.Key_Right, on=app.canvas("errors"))
    assert app.scene.basis.degree == 6
    app.choose("errors_against_combo", "lambda")
    app.click("errors", (1.0, app.view("errors").at(0, 0.85)[1]))
    assert app.scene.penalty.kind == "ridge"
    assert app.scene.penalty.lam == pytest.approx(10, rel=0.05)
    app.click("errors", app.grip("errors", "best"))
    least = 10 ** app.xy("errors", "validation", Line)[:, 1].min()
    assert error_on(app, VALIDATION) == pytest.approx(least)


@pytest.mark.parametrize("scene", [SPLIT, replace(opening_scene(), split=SPLIT.split)])
def test_nothing_depends_on_the_test_points_until_they_are_revealed(open_window, scene):
    app = open_window(scene, PANELS)
    hidden = picture(app, "errors"), picture(app, "path")
    point = int(np.flatnonzero(Analysis(scene).roles == TEST)[0])
    app.controller.apply(edits.move_points({point: (0.3, 50.0)}))
    assert (picture(app.settle(), "errors"), picture(app, "path")) == hidden
    app.push("errors.test")
    assert 10 ** app.xy("errors", "test now", Dots)[0, 1] == pytest.approx(error_on(app, TEST))
    assert "Test error" in app.caption("errors")


def test_the_overlays_give_nothing_away_while_the_fit_is_hidden(open_window):
    app = open_window(SPLIT, ("fit", "errors", "folds", "bias_variance")).push("next_fold_button")
    names = {"validation residuals", "fold fit", "fold residuals", "refits", "mean refit", "bias"}
    assert names <= {mark.name for mark in app.marks("fit")}
    app.controller.set_option(FIT_HIDDEN, True)
    assert not names & {mark.name for mark in app.settle().marks("fit")}
    assert "error" not in app.caption("fit")


def test_a_test_set_dealt_from_the_menu_starts_unseen(open_window):
    app = open_window(SPLIT, PANELS).push("errors.test")
    assert app.marks("errors", "test", Line)
    assert not app.trigger("train_on_all").trigger("hold_out").marks("errors", "test", Line)


def test_the_first_split_of_the_opening_scene_is_typical_of_seeds(open_window):
    def judged(scene):
        curves = split_errors_by_lambda(Analysis(scene))
        test = curves.mse["test"]
        chosen = curves.settings[[curves.best, test.argmin()]]
        return [*chosen, test[curves.best] / test.min()]

    scene = open_window(panels=("errors",)).push("hold_out_button").scene
    others = [judged(replace(scene, split=Split(0.25, 0.15, seed))) for seed in range(40)]
    low, high = np.percentile(others, [20, 80], axis=0)
    assert (low <= judged(scene)).all() and (judged(scene) <= high).all()
