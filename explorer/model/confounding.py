"""Three ways to estimate what ice cream does to sunburn, of which the first is wrong."""

from dataclasses import dataclass, replace

import numpy as np

from explorer.errors import InputError
from explorer.model.analysis import Analysis, stage
from explorer.model.arrays import Matrix, Vector
from explorer.model.dataset import Dataset, Points, Recipe
from explorer.model.diagnostics import hat_frame, margin
from explorer.model.fit import Fit
from explorer.model.generators import generate, recipe_of
from explorer.model.generators.confounded import sunshine
from explorer.model.scene import Scene


@dataclass(frozen=True)
class Slope:
    value: float
    margin: float | None
    """Half of its 95% confidence interval."""


@dataclass(frozen=True, eq=False)
class Study:
    """Slopes on ice cream by least squares. Each is None where the points do not fix it."""

    observed: Slope | None
    adjusted: Slope | None
    """With sunshine as a second predictor."""
    experiment: Slope | None
    """With ice cream handed out by lottery."""
    plane: Fit | None
    """Sunburn on ice cream and sunshine, for the points on show."""


def beach_recipe(data: Dataset) -> Recipe | None:
    """Every frame of the fit panel asks, so the name is tried before the recipe is checked."""
    return recipe_of(data) if data.recipe and data.recipe.name == "confounded" else None


def with_sunshine(analysis: Analysis, points: Points) -> Points:
    """The points with ice cream and sunshine as x. Days that the user added may have none."""
    if points.x.shape[1] == 2:
        return points
    hours = _hours(analysis)
    known = points.subset(points.ids < len(hours))
    return replace(known, x=np.column_stack([known.x, hours[known.ids]]))


@stage(lambda scene: (scene.data, scene.split))
def study_of(analysis: Analysis) -> Study:
    """The points on show stand for their own regime, edits and all; the other is simulated."""
    recipe = beach_recipe(analysis.scene.data)
    assert recipe
    points = analysis.training
    sunny = with_sunshine(analysis, points)
    alone, plane = _fit(points.x[:, :1], points.y), _fit(sunny.x, sunny.y)
    other_alone, other_plane = _other_regime(analysis)
    if recipe.knobs["intervene"]:
        return Study(other_alone, other_plane, _slope(alone), plane)
    return Study(_slope(alone), _slope(plane), other_alone, plane)


def intervened(points: Points, recipe: Recipe, extra: float) -> tuple[Vector, Vector]:
    """Ice cream and sunburn on the same days, had each been given `extra` ice cream."""
    return points.x[:, 0] + extra, points.y + recipe.knobs["effect"] * extra


def predicted_for_average_day(fit: Fit, points: Points, ice_cream: Vector) -> Vector:
    """ŷ at these amounts of ice cream, with any other predictor at its mean."""
    x = np.tile(points.x.mean(axis=0), (len(ice_cream), 1))
    x[:, 0] = ice_cream
    return fit.predict(x)


@stage(lambda scene: scene.data.recipe)
def _hours(analysis: Analysis) -> Vector:
    recipe = beach_recipe(analysis.scene.data)
    return sunshine(recipe) if recipe else np.zeros(0)


@stage(lambda scene: scene.data.recipe)
def _other_regime(analysis: Analysis) -> tuple[Slope | None, Slope | None]:
    recipe = beach_recipe(analysis.scene.data)
    assert recipe
    knobs = {**recipe.knobs, "adjusted": 1, "intervene": 1 - recipe.knobs["intervene"]}
    data = generate(replace(recipe, knobs=knobs))
    x, y = data.base_x, data.base_y
    return _slope(_fit(x[:, :1], y)), _slope(_fit(x, y))


def _fit(x: Matrix, y: Vector) -> Fit | None:
    fit = Analysis(Scene(Dataset.of(x, y))).least_squares
    return fit if fit.unique else None


def _slope(fit: Fit | None) -> Slope | None:
    if fit is None:
        return None
    step = np.zeros((2, len(fit.weights)))
    step[1, 0] = 1.0
    spread = float(np.linalg.norm(np.diff(hat_frame(fit.problem, step))))
    try:
        return Slope(float(fit.coefficients[0]), margin(fit, 0.95) * spread)
    except InputError:
        return Slope(float(fit.coefficients[0]), None)
