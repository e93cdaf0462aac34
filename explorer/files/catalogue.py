"""The built-in data sets, each with a model that suits it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from importlib.resources import files

import numpy as np

from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.dataset import Dataset, Recipe
from explorer.model.generators import GENERATORS, default_recipe, generate
from explorer.model.scene import Basis, Features, Penalty, Scene

_CURVES = phrase("Noisy curves")
_SMALL = phrase("Small examples")
_SIMULATED = phrase("Simulated predictors")
_REAL = phrase("Real data")
_UNPENALISED = Penalty()


@dataclass(frozen=True)
class Entry:
    title: str
    group: str
    make: Callable[[], Dataset]
    degree: int = 1
    penalty: Penalty = _UNPENALISED
    features: Features = "standard"


def _generated(name: str, group: str) -> Entry:
    return Entry(GENERATORS[name].title, group, lambda: generate(default_recipe(name)))


def _shipped(name: str, *labels: str) -> Dataset:
    """A table from the assets, with y last. `labels` take the place of its header."""
    table = files("explorer.assets").joinpath("data", f"{name}.csv")
    header, *rows = table.read_text(encoding="utf-8").splitlines()
    *x_names, y_name = [tr(label) for label in labels] or header.split(",")
    values = np.loadtxt(rows, delimiter=",")
    return Dataset.of(values[:, :-1], values[:, -1], x_names, y_name)


def _textbook() -> Dataset:
    return Dataset.of(np.array([-1.0, 0.0, 1.0]), np.array([1.0, 3.0, 2.0]))


def _empty() -> Dataset:
    return Dataset.of(np.empty(0), np.empty(0))


CATALOGUE: dict[str, Entry] = {
    "line": _generated("line", _CURVES),
    "sine": replace(_generated("sine", _CURVES), degree=5),
    "runge": replace(_generated("runge", _CURVES), degree=10),
    "step": replace(_generated("step", _CURVES), degree=7),
    "outlier": _generated("outlier", _CURVES),
    "textbook": Entry(phrase("Three points"), _SMALL, _textbook, features="raw"),
    "empty": Entry(phrase("Empty canvas"), _SMALL, _empty),
    "anscombe-1": Entry(phrase("Anscombe I"), _SMALL, partial(_shipped, "anscombe-1")),
    "anscombe-2": Entry(phrase("Anscombe II"), _SMALL, partial(_shipped, "anscombe-2")),
    "anscombe-3": Entry(phrase("Anscombe III"), _SMALL, partial(_shipped, "anscombe-3")),
    "anscombe-4": Entry(phrase("Anscombe IV"), _SMALL, partial(_shipped, "anscombe-4")),
    "sparse": replace(_generated("sparse", _SIMULATED), penalty=Penalty("lasso", 30.0)),
    "correlated": replace(_generated("correlated", _SIMULATED), features="raw"),
    "confounded": _generated("confounded", _SIMULATED),
    "penguins": Entry(
        phrase("Palmer penguins"),
        _REAL,
        partial(_shipped, "penguins", phrase("flipper length (mm)"), phrase("body mass (g)")),
    ),
    "engel": Entry(
        phrase("Engel's food budgets"),
        _REAL,
        partial(_shipped, "engel", phrase("income (francs)"), phrase("food spending (francs)")),
    ),
    "stack-loss": Entry(phrase("Brownlee's stack loss"), _REAL, partial(_shipped, "stack-loss")),
    "longley": Entry(phrase("Longley's employment"), _REAL, partial(_shipped, "longley")),
    "diabetes": Entry(
        phrase("Diabetes"), _REAL, partial(_shipped, "diabetes"), penalty=Penalty("lasso", 5000.0)
    ),
}


def load(name: str) -> Dataset:
    if name not in CATALOGUE:
        raise InputError(tr("There is no built-in data set called “{}”.").format(name))
    entry = CATALOGUE[name]
    data = entry.make()
    return replace(data, title=tr(entry.title), recipe=data.recipe or Recipe(name))


def scene_for(name: str) -> Scene:
    data, entry = load(name), CATALOGUE[name]
    return Scene(data, Basis(degree=entry.degree), entry.penalty, entry.features)


def opening_scene() -> Scene:
    """A lasso that fits a sine well, with the solution on a corner of the diamond.

    The pair is u² and u⁶, whose diamond is about the size of the ellipse that touches it.
    """
    data = generate(replace(default_recipe("sine"), seed=287))
    return Scene(data, Basis(degree=9), Penalty("lasso", 0.5), pair=(1, 5))
