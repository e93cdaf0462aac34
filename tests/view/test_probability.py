from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import QPoint, Qt
from scipy import stats

from explorer.files.catalogue import opening_scene
from explorer.model.analysis import Analysis
from explorer.model.dataset import Dataset
from explorer.model.display import Display
from explorer.model.probability.likelihood import noise_sigma
from explorer.model.scene import Basis, Guess, Penalty, Scene, Split
from explorer.view.drawing.marks import Area, Dots, Grip, Label, Line, coordinates
from explorer.view.options import FIT_HIDDEN

LIKELIHOOD, PRIORS = ("fit", "likelihood"), ("fit", "prior", "posterior")
LINE = Scene(opening_scene().data)
RIDGE = Scene(LINE.data, Basis(degree=2), Penalty("ridge", 8.0), sigma=0.5)
LASSO = replace(RIDGE, penalty=Penalty("lasso", 4.0))
OURS = {"bells", "densities", "sigma", "prior curves", "posterior curves", "predictive band"}


def ours_on_the_fit(app):
    return {mark.name for mark in app.marks("fit")} & OURS


def test_each_bar_is_as_long_as_its_points_density(open_window):
    app = open_window(replace(LINE, sigma=0.4), LIKELIHOOD)
    bars, result = app.xy("fit", "densities", Line), app.window.result
    densities = stats.norm(result.fitted, 0.4).pdf(result.y)
    lengths = bars[:, 1, 0] - bars[:, 0, 0]
    assert_allclose(lengths / lengths.sum(), densities / densities.sum())
    for bell in app.xy("fit", "bells", Line):
        peak, foot = bell[bell[:, 0].argmax()], np.ptp(bell[:, 0]) / (1 - np.exp(-4.5))
        assert peak[1] == pytest.approx(result.predict(np.array([peak[0] - foot]))[0])
        assert foot / stats.norm(scale=0.4).pdf(0) == pytest.approx(lengths[0] / densities[0])
    app.move("fit", app.scene.data.point(3))
    assert app.mark("fit", "density", Label).text == f"density {densities[3]:.3g}"


@pytest.mark.parametrize("sigma", ["0.2", "3"])
def test_the_log_likelihood_peaks_over_the_least_loss_whatever_sigma(open_window, sigma):
    app = open_window(LINE, LIKELIHOOD).type("sigma_box", sigma)
    height, loss = (app.xy("likelihood", name, Line) for name in ("log-likelihood", "loss"))
    assert height[:, 1].argmax() == loss[:, 1].argmin()
    a, b, _ = np.polyfit(*height.T, 2)
    result = app.window.result
    assert -b / (2 * a) == pytest.approx(result.weights[0])
    expected = stats.norm(result.fitted, float(sigma)).logpdf(result.y).sum()
    assert app.grip("likelihood", "weight")[1] == pytest.approx(expected)
    upper, lower = app.view("likelihood", 1), app.view("likelihood", 2)
    assert (upper.left, upper.width, upper.extent[:2]) == (
        lower.left,
        lower.width,
        lower.extent[:2],
    )


def test_dragging_the_weight_sets_it_by_hand_on_still_axes(open_window):
    app = open_window(LINE, LIKELIHOOD)
    (x, y), views = app.grip("likelihood", "weight"), [app.view("likelihood", k) for k in (1, 2, 3)]
    app.drag("likelihood", (x, y), (x + 0.8, y), plot=1, release=False)
    assert app.scene.guess.weights[0] == pytest.approx(x + 0.8, abs=0.02)
    assert app.grip("likelihood", "weight")[1] < y
    assert [app.view("likelihood", k) for k in (1, 2, 3)] == views
    app.release("likelihood", (x + 0.8, y), plot=1)


def test_sigma_is_dragged_off_its_mle_and_clicked_back_and_lambda_stays(open_window):
    app = open_window(replace(LINE, penalty=Penalty("ridge", 2.0)), LIKELIHOOD)
    mle, y = app.grip("likelihood", "sigma")
    points = app.scene.data.points()
    assert mle == pytest.approx(
        np.sqrt(np.polyfit(points.x[:, 0], points.y, 1, full=True)[1][0] / 30)
    )
    app.drag("likelihood", (mle, y), (2 * mle, y), plot=3)
    assert app.scene.sigma == pytest.approx(2 * mle, rel=0.02)
    assert app.scene.penalty.lam == 2
    app.click("likelihood", app.grip("likelihood", "mle"), plot=3)
    assert app.scene.sigma is None


def test_a_bells_handle_sets_sigma_and_undoes_in_one_step(open_window):
    app = open_window(replace(LINE, sigma=0.3), LIKELIHOOD)
    x, y = app.grip("fit", "sigma")
    away = np.sign(y - app.window.result.predict(np.array([x]))[0])
    app.drag("fit", (x, y), (x, y + 0.2 * away))
    assert app.scene.sigma == pytest.approx(0.5, abs=0.01)
    app.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert app.scene.sigma == 0.3


def test_an_exact_fit_is_said_to_have_no_mle(open_window):
    app = open_window(Scene(Dataset.of(np.arange(4.0), 0.1 * np.arange(4))), LIKELIHOOD)
    assert "no MLE" in app.caption("likelihood")
    assert "assume" in app.caption("fit")
    assert not app.marks("likelihood", "mle")
    assert not app.widget("sigma_mle_check").isVisible()
    assert (np.diff(app.xy("likelihood", "by sigma", Line)[:, 1]) < 0).all()


@pytest.mark.parametrize(
    ("scene", "lam"), [(RIDGE, lambda tau: 0.25 / tau**2), (LASSO, lambda s: 0.5 / s)]
)
def test_the_width_and_lambda_move_each_other_and_sigma_stays(open_window, scene, lam):
    app = open_window(scene, PRIORS)
    width, y = app.grip("prior", "width", 1)
    assert lam(width) == pytest.approx(scene.penalty.lam)
    app.drag("prior", (width, y), (2 * width, y))
    assert app.scene.penalty.lam == pytest.approx(lam(2 * width), rel=0.03)
    app.type("lambda_box", "3")
    assert lam(app.grip("prior", "width", 1)[0]) == pytest.approx(3)
    app.type("prior_width_box", "0.4")
    assert (app.scene.penalty.lam, app.scene.sigma) == (pytest.approx(lam(0.4)), 0.5)


@pytest.mark.parametrize("kind", ["ridge", "lasso", "elastic-net"])
def test_doubling_sigma_keeps_the_prior_and_quadruples_lambda(open_window, kind):
    app = open_window(replace(RIDGE, penalty=Penalty(kind, 2.0)), PRIORS)
    before = app.grip("prior", "width")
    app.type("posterior_sigma_box", "1")
    assert app.scene.penalty.lam == pytest.approx(8)
    assert_allclose(app.grip("prior", "width"), before)
    app.push("posterior_sigma_mle_check")
    assert app.scene.sigma is None
    assert app.scene.penalty.lam == pytest.approx(8 * noise_sigma(app.controller.newest) ** 2)


@pytest.mark.parametrize("box", ["prior_width_box", "posterior_sigma_box"])
def test_an_impossible_width_or_sigma_is_refused_in_words(open_window, box):
    app, told = open_window(RIDGE, PRIORS), []
    app.controller.noticed.connect(told.append)
    for text in ("0", "-1", "nan", "1e200"):
        app.type(box, text)
    assert app.scene is RIDGE
    assert len(told) == 4


def test_clicking_a_shape_adopts_that_prior(open_window):
    app = open_window(replace(RIDGE, penalty=Penalty()), PRIORS)
    assert "flat" in app.caption("prior")
    offered = app.xy("prior", "laplace", Line)
    app.click("prior", offered[offered[:, 1].argmax()])
    assert app.scene.penalty.kind == "lasso"
    assert app.xy("prior", "prior", Line)[:, 1].max() == pytest.approx(offered[:, 1].max())


def test_contours_of_the_prior_and_the_likelihood_can_be_pulled(open_window):
    app = open_window(RIDGE, PRIORS)
    assert_allclose(app.xy("posterior", "map", Dots)[0], app.window.result.weights)
    edge = app.xy("posterior", "prior", Grip)[0, 8]
    app.drag("posterior", edge, 2 * edge, plot=1)
    assert app.scene.penalty.lam == pytest.approx(2, rel=0.15)
    (peak,), edge = (
        app.xy("posterior", "maximum", Dots),
        app.xy("posterior", "likelihood", Grip)[2, 9],
    )
    view, lam = app.view("posterior", 2), app.scene.penalty.lam
    app.drag("posterior", edge, peak + 1.5 * (edge - peak), plot=2, release=False)
    assert app.scene.sigma == pytest.approx(0.75, rel=0.1)
    assert app.scene.penalty.lam == pytest.approx(lam * (app.scene.sigma / 0.5) ** 2)
    assert app.view("posterior", 2) == view
    app.release("posterior", edge, plot=2)


def test_the_keyboard_widens_the_prior(open_window):
    app = open_window(RIDGE, PRIORS)
    app.canvas("prior").setFocus()
    app.key(Qt.Key.Key_Space, Qt.KeyboardModifier.ShiftModifier).key(Qt.Key.Key_Right)
    assert app.scene.penalty.lam < 8


def test_sampled_curves_follow_a_drag_without_jumping(open_window):
    app = open_window(RIDGE, PRIORS)
    start = app.pixel("fit", app.scene.data.point(4))
    before = app.xy("fit", "posterior curves", Line)
    app.drag("fit", start, start + QPoint(3, 3))
    assert 0 < np.abs(app.xy("fit", "posterior curves", Line) - before).max() < 0.02
    app.push("fit_options").push("draw_again_button").key(Qt.Key.Key_Escape)
    assert np.abs(app.xy("fit", "posterior curves", Line) - before).max() > 0.1


def test_curves_and_band_are_drawn_only_where_they_are_exact(open_window):
    app = open_window(RIDGE, PRIORS)
    assert ours_on_the_fit(app) == {"prior curves", "posterior curves", "predictive band"}
    assert ours_on_the_fit(app.choose("penalty_combo", "lasso")) == set()
    app.choose("penalty_combo", "none")
    assert ours_on_the_fit(app) == {"posterior curves", "predictive band"}
    assert ours_on_the_fit(app.push("fit.predictive_band")) == {"posterior curves"}


def test_a_hidden_fit_is_not_given_away_and_the_first_screen_is_plain(open_window):
    app = open_window(RIDGE, ("fit", "likelihood", "prior", "posterior"))
    assert ours_on_the_fit(app) == OURS
    app.controller.set_option(FIT_HIDDEN, True)
    assert ours_on_the_fit(app.settle()) == set()
    assert not app.widget("sigma_slider").isVisible()
    app.controller.show(Display())
    assert ours_on_the_fit(app.settle()) == set()


def awkward_scenes():
    random = np.random.default_rng(0)
    x, wide = np.arange(5.0), random.standard_normal((8, 20))
    y = np.array([2.0, 4, 5, 4, 5])
    for at, values in (
        (x[:0], y[:0]),
        (x[:1], y[:1]),
        (0 * x, y),
        (x, 0 * y),
        (x + 1.7e9, y),
        (x * 1e-9, y * 1e90),
        (x, y * 1e-160),
    ):
        for degree, intercept in (
            (0, "none"),
            (0, "free"),
            (1, "free"),
            (1, "penalized"),
            (7, "free"),
        ):
            yield Scene(Dataset.of(at, values), Basis(degree=degree), intercept=intercept)
    yield Scene(Dataset.of(np.column_stack([x, 2 * x]), y), features="raw")
    yield Scene(Dataset.of(wide, wide[:, 0]))
    yield Scene(Dataset.of(x + 1e3, y), Basis(degree=4), features="raw", intercept="none")
    yield Scene(Dataset.of(*random.standard_normal((2, 3000))), split=Split(0.2, 0.2))
    yield replace(LINE, guess=Guess(1e90, (1e90,)))
    yield from (replace(LINE, sigma=sigma) for sigma in (1e-150, 1e150))


def test_awkward_scenes_draw_finite_marks_or_say_why_not(open_window):
    app = open_window(LINE, ("fit", "likelihood", "prior", "posterior"))
    panels = [widget.panel for widget in app.window.board.widgets.values()]
    theme = app.canvas("fit").sheet.theme
    for scene in awkward_scenes():
        for penalty in (
            Penalty(),
            Penalty("ridge", 0.5),
            Penalty("lasso", 2.0),
            Penalty("elastic-net", 1e300),
        ):
            app.controller.analysis = Analysis(replace(scene, penalty=penalty))
            for panel in panels:
                sheet = panel.sheet((500, 330), theme)
                assert sheet.caption and "undefined" not in sheet.caption.replace(
                    "R² is undefined", ""
                )
                for mark in (mark for plot in sheet.plots for mark in plot.marks):
                    if isinstance(mark, Line | Area | Dots) and (
                        panel.name != "fit" or mark.name in OURS
                    ):
                        assert np.isfinite(coordinates(mark)).all(), (scene, penalty, mark.name)


@pytest.mark.parametrize("kind", ["ridge", "lasso"])
@pytest.mark.parametrize("lam", [0.002, 0.5, 20.0])
def test_no_density_is_cropped_and_other_axes_are_announced(open_window, kind, lam):
    app = open_window(replace(opening_scene(), penalty=Penalty(kind, lam)), ("posterior",))
    for plot, name in enumerate(("prior", "likelihood", "posterior"), 1):
        view = app.view("posterior", plot)
        assert all(view.holds(*at) for at in app.xy("posterior", name, Line).reshape(-1, 2))
        shared = view.pixel == pytest.approx(app.view("posterior", 3).pixel, rel=0.1)
        assert shared or "zoomed out" in app.mark("posterior", name, Label).text
