import numpy as np
import pytest
from numpy.testing import assert_allclose

from explorer.files.catalogue import scene_for
from explorer.view.drawing.marks import Line
from explorer.view.layouts import LAYOUTS


def heights(app, panel, name):
    return 10 ** app.xy(panel, name, Line)[:, 1]


def test_the_drawn_parts_add_up_and_a_drag_trades_bias_for_variance(open_window):
    app = open_window(scene_for("sine"), LAYOUTS["bias_variance"].panels)
    bias, variance, total = (
        heights(app, "bias_variance", n) for n in ("bias", "variance", "total")
    )
    assert_allclose(bias + variance + 0.2**2, total)

    def miss_and_spread(degree):
        app.click("bias_variance", (degree, app.view("bias_variance").at(0, 0.9)[1]))
        assert app.scene.basis.degree == degree
        x, mean = app.xy("fit", "mean refit", Line).T
        curves, inside = app.xy("fit", "refits", Line)[..., 1], np.abs(x) <= 1
        assert_allclose(curves.mean(axis=0), mean)
        return np.mean((mean - np.sin(np.pi * x))[inside] ** 2), curves.var(axis=0)[inside].mean()

    stiff, loose = miss_and_spread(1), miss_and_spread(11)
    assert stiff[0] == pytest.approx(bias[1], rel=0.1)
    assert loose[1] == pytest.approx(variance[11], rel=0.4)
    assert loose[0] < stiff[0] / 100
    assert loose[1] > 3 * stiff[1]
    assert not app.push("bias_variance.refits").marks("fit", "refits")


def test_real_data_is_offered_a_generated_curve(open_window):
    app = open_window(scene_for("engel"), LAYOUTS["bias_variance"].panels)
    assert "known truth" in app.caption("bias_variance")
    assert app.marks("fit", "curve", Line)
    assert app.push("bias_variance_set_up_button").marks("bias_variance", "total", Line)
    assert app.trigger("undo").scene.data.recipe.name == "engel"


def test_double_descent_is_set_up_in_one_click_and_ridge_removes_its_peak(open_window):
    panel = "double_descent"
    app = open_window(panels=LAYOUTS[panel].panels)
    app.click(panel, app.grip(panel, "invitation"))
    assert (len(app.scene.data), app.scene.basis.kind) == (20, "legendre")
    degrees, test = 10 ** app.xy(panel, "test", Line).T
    assert degrees[test.argmax()] == pytest.approx(19)
    assert "peaks at degree 19" in app.caption(panel)
    assert ("below its first low" in app.caption(panel)) == (test[19:].min() < test[:19].min())

    height, extent = app.view(panel).at(0, 0.5)[1], app.view(panel).extent
    app.drag(panel, (np.log10(5), height), (extent[1], height))
    assert app.scene.basis.degree == 200
    assert app.window.result.rss < 1e-20

    app.push("double_descent_ridge_check")
    assert app.view(panel).extent == extent
    assert heights(app, panel, "test").max() < 1
    assert "no sharp peak" in app.caption(panel)
