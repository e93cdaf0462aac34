"""Seeded data sets whose truth is known."""

from collections.abc import Callable
from dataclasses import replace

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.arrays import Matrix, Vector
from explorer.model.dataset import Dataset, Recipe
from explorer.model.generators import confounded, curves, several
from explorer.model.generators.confounded import HIDDEN_CAUSE_NAME
from explorer.model.generators.generator import Generator, Knob
from explorer.model.limits import check_design_size
from explorer.model.settings import MAX_SEED, check_setting

__all__ = [
    "GENERATORS",
    "HIDDEN_CAUSE_NAME",
    "MAX_NOISE",
    "Generator",
    "Knob",
    "default_recipe",
    "generate",
    "hidden_cause",
    "recipe_of",
    "truth",
]

MAX_NOISE = 1000.0

GENERATORS: dict[str, Generator] = {
    "line": curves.LINE,
    "sine": curves.SINE,
    "runge": curves.RUNGE,
    "step": curves.STEP,
    "outlier": curves.OUTLIER,
    "sparse": several.SPARSE,
    "correlated": several.CORRELATED,
    "confounded": confounded.CONFOUNDED,
}


def default_recipe(name: str) -> Recipe:
    generator = _generator(name)
    return _checked(Recipe(name, generator.size, generator.noise))


def generate(recipe: Recipe) -> Dataset:
    """Knobs that are left out take their defaults. The noise and the knobs change no draw."""
    recipe = _checked(recipe)
    generator = GENERATORS[recipe.name]
    return replace(generator.draw(recipe), title=tr(generator.title), recipe=recipe)


def recipe_of(data: Dataset) -> Recipe | None:
    """The recipe with every knob present, if it is one that makes data of this shape.

    A saved file can pair any recipe with any points.
    """
    if data.recipe is None:
        return None
    try:
        recipe = _checked(data.recipe)
    except InputError:
        return None
    shape = (recipe.size, GENERATORS[recipe.name].predictors(recipe.knobs))
    return recipe if shape == data.base_x.shape else None


def truth(data: Dataset) -> Callable[[Matrix], Vector] | None:
    """The mean of y as a function of x (N × P), where it is known."""
    recipe = recipe_of(data)
    if recipe is None:
        return None
    return lambda x: GENERATORS[recipe.name].mean(x, recipe.knobs)


def hidden_cause(data: Dataset) -> Vector | None:
    """The common cause of x and y, indexed by the id of each base point, where there is one."""
    recipe = recipe_of(data)
    return confounded.sunshine(recipe) if recipe and recipe.name == "confounded" else None


def _generator(name: str) -> Generator:
    if name not in GENERATORS:
        raise InputError(tr("There is no generator called “{}”.").format(name))
    return GENERATORS[name]


def _checked(recipe: Recipe) -> Recipe:
    generator = _generator(recipe.name)
    knobs = {k.key: k.checked(recipe.knobs.get(k.key, k.default)) for k in generator.knobs}
    if unknown := sorted(recipe.knobs.keys() - knobs.keys()):
        message = tr("The data set “{name}” has no setting “{key}”.")
        raise InputError(message.format(name=recipe.name, key=unknown[0]))
    check_design_size(recipe.size, generator.predictors(knobs))
    if recipe.size < generator.least_size:
        message = tr("The size of the data set “{name}” must be at least {least}.")
        raise InputError(message.format(name=recipe.name, least=generator.least_size))
    check_setting("noise", recipe.noise, 0, MAX_NOISE)
    check_setting("seed", recipe.seed, 0, MAX_SEED)
    return replace(recipe, knobs=knobs)
