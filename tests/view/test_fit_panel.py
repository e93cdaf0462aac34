import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import Qt

from explorer.view.drawing.marks import Line

PANELS = ("fit", "projection", "contour", "path")


def test_a_dragged_point_follows_the_pointer_and_undoes_in_one_step(open_window):
    app = open_window()
    before = app.scene
    app.drag("fit", before.data.point(4), (0.1, -0.9))
    assert_allclose(app.scene.data.point(4), (0.1, -0.9), atol=2 * max(app.view("fit").pixel))
    app.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert app.scene is before


def test_choosing_a_penalty_changes_the_curve(open_window):
    app = open_window()
    app.choose("penalty_combo", "ridge")
    x, y = app.xy("fit", "curve", Line).T
    assert app.window.result.lam == pytest.approx(app.scene.penalty.lam)
    assert app.scene.penalty.kind == "ridge"
    assert np.allclose(y, app.window.result.predict(x))
