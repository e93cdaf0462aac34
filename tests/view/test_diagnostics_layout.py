from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import Qt

from explorer.files.catalogue import scene_for
from explorer.model.dataset import Dataset
from explorer.model.scene import Scene, Split
from explorer.view.drawing.lettering import place_labels
from explorer.view.drawing.marks import Dots, Grip, Label, Line
from explorer.view.layouts import LAYOUTS
from explorer.view.options import FIT_HIDDEN

DIAGNOSTICS = LAYOUTS["diagnostics"].panels


def test_both_plots_follow_a_drag_on_axes_that_stay(open_window):
    app = open_window(scene_for("line"), DIAGNOSTICS)
    extents = [app.view(name).extent for name in DIAGNOSTICS]
    app.drag("fit", app.grip("fit", "points", 10), (0.9, -0.2), release=False)
    points = app.scene.data.points()
    x, y = points.x[:, 0], points.y
    fitted = np.polyval(np.polyfit(x, y, 1), x)
    assert x[10] == pytest.approx(0.9, abs=0.01)
    assert_allclose(app.xy("residuals", "points", Dots).T, [fitted, y - fitted])
    leverages = 1 / 20 + (x - x.mean()) ** 2 / (20 * x.var())
    assert_allclose(app.xy("influence", "points", Dots)[:, 0], leverages)
    assert extents == [app.view(name).extent for name in DIAGNOSTICS]
    app.release("fit", (0.9, -0.2))


def test_dragging_a_residual_moves_its_y_by_as_much(open_window):
    app = open_window(scene_for("outlier"), DIAGNOSTICS)
    (x, y), start = app.scene.data.point(14), app.grip("residuals", "points", 14)
    app.drag("residuals", start, (start[0], start[1] + 1))
    assert app.scene.data.point(14) == (x, pytest.approx(y + 1, abs=0.05))


def test_hovering_an_influential_point_draws_the_fit_without_it(open_window):
    app = open_window(scene_for("outlier"), DIAGNOSTICS)
    app.move("influence", app.grip("influence", "points", 14))
    data, line = app.scene.data, app.xy("fit", "without the point", Line)
    refit = np.polyfit(data.base_x[:14, 0], data.base_y[:14], 1)
    assert_allclose(line[:, 1], np.polyval(refit, line[:, 0]))
    assert app.marks("residuals", "hovered")
    app.controller.set_option(FIT_HIDDEN, True)
    names = {mark.name for mark in app.settle().marks("fit")}
    assert not names & {"without the point", "confidence band", "prediction band"}


def test_under_a_penalty_the_bands_say_why_not_until_it_is_removed(open_window):
    app = open_window(panels=DIAGNOSTICS)
    assert "penalty" in app.mark("fit", "no bands", Label).text
    assert "no penalty" in app.caption("influence")
    app.push("unpenalise_button")
    inner, outer = (app.xy("fit", f"{name} band", Line) for name in ("confidence", "prediction"))
    assert (outer[0, :, 1] < inner[0, :, 1]).all()
    assert (outer[1, :, 1] > inner[1, :, 1]).all()


def test_bands_are_an_option_in_other_layouts_and_narrow_with_the_level(open_window):
    app = open_window(scene_for("line"))
    assert not app.marks("fit", "confidence band")
    app.push("fit_options").push("fit.bands")
    wide = np.diff(app.xy("fit", "confidence band", Line)[..., 1], axis=0)
    app.choose("fit.band_level", 50)
    assert (np.diff(app.xy("fit", "confidence band", Line)[..., 1], axis=0) < wide / 2).all()
    app.widget("fit_options").parent().card.close()


def test_held_out_points_are_not_diagnosed(open_window):
    app = open_window(replace(scene_for("line"), split=Split(0.2, 0.2)), DIAGNOSTICS)
    for name in ("residuals", "influence"):
        assert_allclose(app.mark(name, "points", Grip).ids, app.controller.analysis.training.ids)


def test_an_outlier_among_many_points_is_not_lost_to_sampling(open_window):
    x, y = np.random.default_rng(2).normal(size=(2, 50_000))
    x[31_337] = y[31_337] = 40
    app = open_window(Scene(Dataset.of(x, y)), DIAGNOSTICS)
    ids = app.mark("influence", "points", Grip).ids
    assert 31_337 in ids
    assert len(ids) < 1200
    assert "50,000" in app.caption("residuals")


def test_a_point_chosen_by_keyboard_gives_its_figures_and_the_fit_without_it(open_window):
    app = open_window(scene_for("outlier"), DIAGNOSTICS)
    app.key(Qt.Key.Key_Space, Qt.KeyboardModifier.ShiftModifier, on=app.canvas("influence"))
    data, line = app.scene.data, app.xy("fit", "without the point", Line)
    refit = np.polyfit(data.base_x[:14, 0], data.base_y[:14], 1)
    assert_allclose(line[:, 1], np.polyval(refit, line[:, 0]))
    assert app.caption("influence").startswith("Leverage")
    app.key(Qt.Key.Key_Space, Qt.KeyboardModifier.ShiftModifier)
    assert app.controller.selected == 13
    assert not app.key(Qt.Key.Key_Escape).marks("fit", "without the point")


def test_no_label_of_the_influence_plot_covers_a_point(open_window, monkeypatch):
    app, boxes = open_window(scene_for("outlier"), DIAGNOSTICS, size=(1024, 768)), []

    def recorded(*arguments):
        placed = list(place_labels(*arguments))
        boxes.extend(box for _, _, box in placed)
        return placed

    monkeypatch.setattr("explorer.view.drawing.lettering.place_labels", recorded)
    app.canvas("influence").grab()
    x, y = app.view("influence").to_pixels(*app.xy("influence", "points", Dots).T)
    assert len(boxes) == 4
    for left, top, width, height in boxes:
        assert not ((x > left) & (x < left + width) & (y > top) & (y < top + height)).any()
