import numpy as np
import pytest

from explorer.files.catalogue import scene_for
from explorer.view.drawing.marks import Dots, Label, Line
from explorer.view.layouts import LAYOUTS
from explorer.view.options import FIT_HIDDEN


@pytest.fixture
def app(open_window):
    return open_window(scene_for("confounded"), LAYOUTS["confounding"].panels)


def slope(app, name):
    return app.xy("cause", name, Dots)[0, 0]


def test_on_other_data_a_button_loads_the_simulation(open_window):
    app = open_window(panels=LAYOUTS["confounding"].panels).push("load_confounded_button")
    assert app.scene.data.recipe.name == "confounded"
    assert slope(app, "observed") == pytest.approx(app.controller.analysis.fit.coefficients[0])
    assert not app.widget("load_confounded_button").isVisible()


def test_revealing_the_cause_shows_level_lines_among_equally_sunny_days(app):
    assert app.mark("cause", "cause", Label).text == "?"
    assert not app.marks("cause", "adjusted") + app.marks("fit", "level 0")
    app.push("cause.revealed")
    (run, rise), *_ = np.diff(app.xy("fit", "level 0", Line), axis=0)
    assert rise / run == pytest.approx(slope(app, "adjusted"))
    assert abs(rise / run) < 0.25 < 2 < slope(app, "observed")
    app.controller.set_option(FIT_HIDDEN, True)
    assert not app.settle().marks("fit", "level 0") + app.marks("fit", "tier 0")


def test_adjusting_flips_the_slope_when_the_true_effect_is_negative(app):
    app.type("effect_box", "-1").push("adjusted_check")
    assert slope(app, "adjusted") == pytest.approx(app.controller.analysis.fit.coefficients[0])
    assert slope(app, "adjusted") < 0 < slope(app, "observed")
    assert "flips" in app.caption("cause")


def test_handing_out_ice_cream_moves_the_prediction_but_not_the_sunburn(app):
    before, (x, y) = app.xy("cause", "days", Dots), app.grip("cause", "hand out")
    app.drag("cause", (x, y), (x + 2, y), plot=2)
    assert app.xy("cause", "days", Dots) - before == pytest.approx(np.tile([2, 0], (400, 1)))
    assert app.xy("cause", "predicted", Dots)[0, 1] - y == pytest.approx(2 * slope(app, "observed"))


def test_a_lottery_cuts_the_arrow_into_ice_cream_and_flattens_the_fit(app):
    assert app.push("cause.revealed").marks("cause", "cause to x")
    app.push("intervene_check")
    assert not app.marks("cause", "cause to x")
    assert slope(app, "experiment") == pytest.approx(app.controller.analysis.fit.coefficients[0])
    assert abs(slope(app, "experiment")) < 0.25


def test_the_empty_panel_invites_a_click(open_window):
    app = open_window(panels=LAYOUTS["confounding"].panels)
    assert (
        app.click("cause", app.grip("cause", "invitation")).scene.data.recipe.name == "confounded"
    )


def test_the_curves_are_named_away_from_the_crowd(app):
    crowd = np.percentile(app.scene.data.base_x, 2)
    for name in ("fit", "true mean"):
        assert app.push("cause.revealed").mark("fit", name, Label).at[0] < crowd
