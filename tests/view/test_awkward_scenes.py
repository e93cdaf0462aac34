from dataclasses import replace

import numpy as np
import pytest

from explorer.controller import edits
from explorer.files.catalogue import scene_for
from explorer.model.dataset import Dataset
from explorer.model.scene import Basis, Penalty, Scene
from explorer.view.layouts import LAYOUTS


def points(x, y, degree=1, **settings):
    return Scene(
        Dataset.of(np.array(x, float), np.array(y, float)), Basis(degree=degree), **settings
    )


Y = [2, 4, 5, 4, 5]
SCENES = {
    "no points": replace(scene_for("empty"), basis=Basis(degree=3)),
    "one point": points([2], [3], 3),
    "a vertical stack": points([3.3] * 3, [1, 2, 6], 2),
    "constant y": points([1, 2, 3], [0.1] * 3, 2),
    "more weights than points": points([1, 2, 3, 4], [1, 3, 2, 5], 12),
    "degree 0": points(range(5), Y, 0),
    "nothing to choose": points(range(5), Y, 0, intercept="none"),
    "x far from zero": points(1.7e9 + 60 * np.arange(5), Y, 2, features="raw"),
    "duplicate columns": points(np.repeat(np.arange(5), 2).reshape(5, 2), Y, features="raw"),
    "tiny": points(1e-90 * np.arange(5), 1e-90 * np.array(Y), intercept="penalized"),
    "huge": points(1e90 * np.arange(5), 1e90 * np.array(Y), 2),
}
PENALTIES = [Penalty(), *(Penalty(kind, 0.1) for kind in ("ridge", "lasso", "elastic-net"))]


@pytest.mark.parametrize("name", SCENES)
def test_every_panel_says_something_and_never_nan(open_window, name):
    app = open_window(SCENES[name], size=(1024, 768))
    for penalty in PENALTIES:
        app.controller.apply(edits.change("Change", penalty=penalty))
        for layout in LAYOUTS.keys() - {"association"}:
            app.trigger(f"{layout}_layout").assert_sound()
    assert app.scene.basis == SCENES[name].basis


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("no points", "No points"),
        ("one point", "One point"),
        ("a vertical stack", "same x"),
        ("constant y", "y is constant"),
        ("more weights than points", "13 unknowns but 4 points"),
        ("duplicate columns", "dependent"),
    ],
)
def test_the_fit_panel_names_the_cause(open_window, name, reason):
    assert reason in open_window(SCENES[name]).caption("fit")


def test_what_is_undefined_is_called_so(open_window):
    assert open_window(SCENES["constant y"]).widget("r_squared_label").text() == "R² undefined"
    assert "undefined" in open_window(SCENES["no points"]).widget("equation_label").text()


def test_a_small_slope_is_not_shown_as_zero(open_window):
    app = open_window(points([0, 1e7], [1, 3]))
    assert app.widget("equation_label").text() == "ŷ = 1 + 2×10⁻⁷ x"
