"""The panels of the bases, diagnostics and confounding layouts on the inputs that break tools."""

from dataclasses import replace

import numpy as np
import pytest

from explorer.controller import edits
from explorer.controller.controller import Hover
from explorer.files.catalogue import scene_for
from explorer.model.dataset import Dataset
from explorer.model.generators import default_recipe, generate
from explorer.model.revision import revised
from explorer.model.scene import Basis, Guess, Penalty, Scene, Split
from explorer.view.beach import REVEALED
from explorer.view.drawing.marks import Dots, HeatMap, Label, coordinates

PANELS = ("fit", "basis", "numbers", "spectrum", "residuals", "influence")


def of(x, y, degree=1, **settings):
    data = Dataset.of(np.array(x, float), np.array(y, float))
    return Scene(data, Basis(degree=degree), **settings)


def beach(size, **knobs):
    return Scene(generate(replace(default_recipe("confounded"), size=size, knobs=knobs)))


SCENES = {
    "no points": lambda: of([], []),
    "one point": lambda: of([1], [2]),
    "vertical stack": lambda: of([3.3] * 3, [1, 2, 6]),
    "constant y": lambda: of([1, 2, 3], [0.1] * 3),
    "degree 0": lambda: of([1, 2, 3], [1, 3, 2], 0),
    "more weights than points": lambda: of([1, 2, 3], [1, 3, 2], 8),
    "far x": lambda: of(1.7e9 + 60 * np.arange(6), [2, 4, 5, 4, 5, 1], 4, features="raw"),
    "huge": lambda: of([1e90, 2e90, 4e90], [1e99, -1e99, 3e99], features="raw"),
    "tiny": lambda: of([1e-90, 2e-90, 4e-90], [1e-99, -1e-99, 3e-99], features="raw"),
    "many columns": lambda: replace(scene_for("sine"), basis=Basis("legendre", 120)),
    "many predictors": lambda: of(np.random.default_rng(0).normal(size=(9, 499)), range(9)),
    "by hand": lambda: replace(scene_for("line"), guess=Guess(1.0, (-2.0,))),
    "split": lambda: replace(scene_for("sine"), split=Split(0.3, 0.3)),
    "split days": lambda: replace(beach(40), split=Split(0.3, 0.3)),
    "many days": lambda: beach(20_000, intervene=1),
    "one day": lambda: beach(1),
    "three days": lambda: beach(3, adjusted=1),
}
CHANGES = (
    {},
    {"intercept": "penalized", "penalty": Penalty("elastic-net", 0.5)},
    {"intercept": "none"},
    {"penalty": Penalty("ridge", 1e300)},
)


@pytest.mark.parametrize("name", SCENES)
def test_every_panel_says_something_and_draws_nothing_undefined(open_window, name):
    scene = SCENES[name]()
    panels = ("fit", "cause") if "day" in name else PANELS
    app = open_window(scene, panels, size=(1024, 768))
    app.controller.set_option(REVEALED, True)
    for changes in CHANGES:
        app.controller.apply(edits.open_scene("", revised(scene, **changes)))
        hover = Hover(0 if len(scene.data) else None, 0 if app.scene.weight_count else None)
        app.controller.set_hover(hover if "intercept" in changes else Hover())
        app.settle()
        for panel in panels[1:]:
            texts = [app.caption(panel), *(m.text for m in app.marks(panel, kind=Label))]
            assert 0 < len(texts[0]) <= 100
            assert not [text for text in texts if "nan" in text.split()]
            assert all(np.isfinite(coordinates(m)).all() for m in app.marks(panel, kind=Dots))
            assert all(np.isfinite(m.values).all() for m in app.marks(panel, kind=HeatMap))
