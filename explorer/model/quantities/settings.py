"""What has been chosen in the window. A question of yes or no is answered with 1 or 0."""

from explorer.language import phrase
from explorer.model.analysis import Analysis
from explorer.model.display import Display
from explorer.model.quantities import Quantity


def _is_data(analysis: Analysis, _: Display, name: str) -> bool:
    recipe = analysis.scene.data.recipe
    return recipe is not None and recipe.name == name


def _knob(analysis: Analysis, _: Display, name: str) -> float | None:
    recipe = analysis.scene.data.recipe
    if recipe is None:
        return None
    return {"noise": recipe.noise, "seed": recipe.seed, **recipe.knobs}.get(name)


def _option(_: Analysis, display: Display, key: str) -> float | None:
    value = display.options.get(key)
    return None if isinstance(value, str) or abs(value or 0) > 1e300 else value


def _coordinate(analysis: Analysis, point_id: int, axis: int) -> float | None:
    data = analysis.scene.data
    return data.point(point_id)[axis] if point_id in data else None


QUANTITIES = {
    "points": Quantity(phrase("The number of points"), lambda a, _: len(a.scene.data)),
    "moved": Quantity(
        phrase("How many points have been moved or added"), lambda a, _: len(a.scene.data.placed)
    ),
    "x": Quantity(phrase("The x of a point, by id"), lambda a, _, i: _coordinate(a, i, 0), int),
    "y": Quantity(phrase("The y of a point, by id"), lambda a, _, i: _coordinate(a, i, -1), int),
    "degree": Quantity(phrase("The degree"), lambda a, _: a.scene.basis.degree),
    "width": Quantity(phrase("The width of the basis functions"), lambda a, _: a.scene.basis.width),
    "lambda": Quantity(phrase("The λ in force"), lambda a, _: a.scene.penalty.strength),
    "alpha": Quantity(phrase("The L1 share of the penalty, α"), lambda a, _: a.scene.penalty.alpha),
    "penalty": Quantity(
        phrase("1 if the named penalty is in force"),
        lambda a, _, kind: a.scene.penalty.kind == kind,
        str,
    ),
    "basis": Quantity(
        phrase("1 if the named basis is in use"), lambda a, _, kind: a.scene.basis.kind == kind, str
    ),
    "data": Quantity(phrase("1 if the named data set is in use"), _is_data, str),
    "knob": Quantity(phrase("A setting of generated data, such as its noise"), _knob, str),
    "option": Quantity(phrase("A display option that has been set"), _option, str),
    "shown": Quantity(
        phrase("1 if the named panel is on screen"), lambda _, d, name: name in d.visible, str
    ),
}
