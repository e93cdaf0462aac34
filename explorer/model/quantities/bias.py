"""The error to expect at a new point: its parts, and its course past the number of points."""

from collections.abc import Callable

import numpy as np

from explorer.language import phrase
from explorer.model.analysis import Analysis, fit_inputs, stage
from explorer.model.bias_variance import Decomposition, decomposed, experiment_of
from explorer.model.display import Display
from explorer.model.double_descent import Curves, Resamples, obstacle, resample, setup_of
from explorer.model.quantities import Quantity
from explorer.model.scene import Scene
from explorer.model.tuning import any_degree_inputs


@stage(fit_inputs)
def _parts(analysis: Analysis) -> Decomposition:
    """At the scene's own degree and λ."""
    scene, experiment = analysis.scene, experiment_of(analysis)
    lams = np.array([float(scene.penalty.strength)])
    bias_squared, variance = decomposed(scene, experiment, scene.penalty, lams)
    return Decomposition(lams, bias_squared, variance, experiment.sigma**2)


def _part(about: str, read: Callable[[Decomposition], float]) -> Quantity:
    return Quantity(about, lambda a, _: read(_parts(a)), inputs=lambda scene, _: fit_inputs(scene))


@stage(any_degree_inputs)
def _resamples(analysis: Analysis) -> Resamples:
    return resample(setup_of(analysis))


def _of_curves(
    about: str, read: Callable[..., float | None], argument: type[int] | None = None
) -> Quantity:
    def measure(analysis: Analysis, _: Display, *arguments: int) -> float | None:
        if obstacle(analysis):
            return None
        return read(_resamples(analysis).curves(analysis.scene.penalty.strength), *arguments)

    def inputs(scene: Scene, _: Display) -> object:
        return any_degree_inputs(scene), scene.penalty.strength

    return Quantity(about, measure, argument, inputs)


def _median_error(curves: Curves, degree: int) -> float | None:
    """Only of a degree that was computed."""
    found = curves.test[curves.degrees == degree]
    return float(found[0]) if len(found) else None


QUANTITIES = {
    "bias_squared": _part(phrase("The squared bias"), lambda parts: parts.bias_squared[0]),
    "fit_variance": _part(phrase("The variance of the fit"), lambda parts: parts.variance[0]),
    "noise_variance": _part(phrase("The variance of the true noise"), lambda parts: parts.noise),
    "expected_error": _part(
        phrase("The expected squared error at a new point"), lambda parts: parts.total[0]
    ),
    "median_error": _of_curves(
        phrase("Double descent's median test error, at a degree"), _median_error, int
    ),
    "worst_median_error": _of_curves(
        phrase("Double descent's largest median test error"), lambda curves: curves.test.max()
    ),
    "worst_degree": _of_curves(
        phrase("The degree with the largest median test error"),
        lambda curves: curves.degrees[curves.test.argmax()],
    ),
}
