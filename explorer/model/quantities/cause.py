"""The slope of sunburn on ice cream: "observed", "adjusted" or by "experiment"."""

from explorer.language import phrase
from explorer.model.analysis import Analysis
from explorer.model.confounding import Slope, beach_recipe, study_of
from explorer.model.display import Display
from explorer.model.quantities import Quantity
from explorer.model.scene import Scene


def _slope(analysis: Analysis, way: str) -> Slope | None:
    if beach_recipe(analysis.scene.data) is None:
        return None
    study = study_of(analysis)
    slopes = {
        "observed": study.observed,
        "adjusted": study.adjusted,
        "experiment": study.experiment,
    }
    return slopes.get(way)


def _inputs(scene: Scene, _: Display) -> object:
    return scene.data, scene.split


QUANTITIES = {
    "cause_slope": Quantity(
        phrase("The slope on ice cream: observed, adjusted or experiment"),
        lambda a, _, way: slope.value if (slope := _slope(a, way)) else None,
        str,
        _inputs,
    ),
    "cause_margin": Quantity(
        phrase("Half the 95% interval of that slope on ice cream"),
        lambda a, _, way: slope.margin if (slope := _slope(a, way)) else None,
        str,
        _inputs,
    ),
}
