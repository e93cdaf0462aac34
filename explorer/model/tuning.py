"""The degrees and the λ over which a model is tuned."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from explorer.errors import InputError
from explorer.model.analysis import Analysis, problem_inputs
from explorer.model.arrays import Vector
from explorer.model.bases import BASES
from explorer.model.penalties import PENALTIES
from explorer.model.progress import part
from explorer.model.scene import Penalty, Scene

Item = TypeVar("Item")
Value = TypeVar("Value")

_FIRST_TOP_DEGREE = 15
_MOST_DEGREES = 31


def has_lambda(scene: Scene) -> bool:
    return PENALTIES[scene.penalty.kind].has_lambda


def tuned_penalty(scene: Scene) -> Penalty:
    """The penalty whose λ is varied. With none it is ridge, as on the path."""
    return scene.penalty if has_lambda(scene) else replace(scene.penalty, kind="ridge")


def with_tuned_penalty(analysis: Analysis) -> Analysis:
    scene = analysis.scene
    if has_lambda(scene):
        return analysis
    return Analysis(replace(scene, penalty=tuned_penalty(scene)), analysis, analysis.moving)


def any_lambda_inputs(scene: Scene) -> object:
    """For work that tries every λ."""
    return problem_inputs(scene), tuned_penalty(scene).kind, scene.penalty.alpha


def any_degree_inputs(scene: Scene) -> object:
    """For work that tries every degree. λ is left for the caller to add."""
    design = scene.basis.kind, scene.basis.width, scene.features, scene.intercept
    return scene.data, scene.split, design, tuned_penalty(scene).kind, scene.penalty.alpha


def top_degree(scene: Scene) -> int:
    """Where the degree axis ends. It grows by doubling, so most changes of degree leave it."""
    if scene.data.predictors > 1:
        return 1
    top = _FIRST_TOP_DEGREE
    while top < scene.basis.degree:
        top *= 2
    return min(top, BASES[scene.basis.kind].max_degree)


def scenes_by_degree(scene: Scene, top: int | None = None) -> list[Scene]:
    """From degree 0 up to `top`, or for as long as the limits allow."""
    top, scenes = top or top_degree(scene), []
    for degree in np.linspace(0, top, min(top + 1, _MOST_DEGREES)).round().tolist():
        try:
            basis = replace(scene.basis, degree=int(degree))
            scenes.append(replace(scene, basis=basis, pair=None, guess=None, descent=None))
        except InputError:
            break
    return scenes


def degrees_of(scenes: Sequence[Scene]) -> Vector:
    return np.array([scene.basis.degree for scene in scenes], dtype=np.float64)


def rounding_margin(errors: Vector) -> float:
    """Squared errors closer than this differ by rounding alone. The simplest model is first."""
    return 1e-22 * float(errors[0])


def first_of_least(errors: Vector) -> int:
    return int((errors <= errors.min() + rounding_margin(errors)).argmax())


def for_each(items: Sequence[Item], compute: Callable[[Item], Value]) -> list[Value]:
    """With progress, and so a chance to cancel, at each item."""
    values = []
    for index, item in enumerate(items):
        with part(index, len(items)):
            values.append(compute(item))
    return values
