"""Error against degree and against λ, judged by the scene's split or by cross-validation."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.analysis import Analysis, path_inputs, problem_inputs, stage
from explorer.model.arrays import Indices, Matrix, Vector
from explorer.model.bases import BASES
from explorer.model.cross_validation import (
    CrossValidation,
    cross_validate,
    first_within_one_error,
    lambda_grid,
)
from explorer.model.factorisation import Factor
from explorer.model.folding import Folding
from explorer.model.held_out import mean_squared_errors
from explorer.model.problem import factor_of, problem_from, problem_of
from explorer.model.progress import part
from explorer.model.scene import ROLES, Role, Scene

Value = TypeVar("Value")

_FIRST_TOP_DEGREE = 15
_MOST_DEGREES = 31
_MAP_LAMBDAS = 40


@dataclass(frozen=True, eq=False)
class SplitErrors:
    settings: Vector
    """The degrees, ascending, or the λ, descending."""
    mse: dict[Role, Vector]
    """At each setting, for each set that has any points."""

    @property
    def best(self) -> float | None:
        """The setting of least validation error, if there is a validation set."""
        errors = self.mse.get("validation")
        return None if errors is None else float(self.settings[errors.argmin()])


@dataclass(frozen=True, eq=False)
class DegreeErrors:
    """Cross-validated, at one λ."""

    degrees: Indices
    mse: Vector
    standard_error: Vector

    @property
    def degree_min(self) -> int:
        return int(self.degrees[self.mse.argmin()])

    @property
    def degree_1se(self) -> int:
        return int(self.degrees[first_within_one_error(self.mse, self.standard_error)])


@dataclass(frozen=True, eq=False)
class ErrorMap:
    """Cross-validated, with a row for each degree and a column for each λ."""

    degrees: Indices
    lambdas: Vector
    mse: Matrix

    @property
    def best(self) -> tuple[int, float]:
        row, column = np.unravel_index(self.mse.argmin(), self.mse.shape)
        return int(self.degrees[row]), float(self.lambdas[column])


def top_degree(scene: Scene) -> int:
    """Where the degree axis ends. It grows by doubling, so most changes of degree leave it."""
    if scene.data.predictors > 1:
        return 1
    top = _FIRST_TOP_DEGREE
    while top < scene.basis.degree:
        top *= 2
    return min(top, BASES[scene.basis.kind].max_degree)


def _any_degree_inputs(scene: Scene) -> object:
    design = scene.basis.kind, scene.basis.width, scene.features, scene.intercept
    return (
        scene.data,
        scene.split,
        design,
        top_degree(scene),
        scene.penalty.kind,
        scene.penalty.alpha,
    )


@stage(path_inputs)
def split_errors_by_lambda(analysis: Analysis) -> SplitErrors:
    penalty = analysis.scene.penalty
    lams, sets = lambda_grid(analysis.problem, penalty), _sets(analysis)
    errors = mean_squared_errors(analysis.problem, penalty, lams, list(sets.values()))
    return SplitErrors(lams, dict(zip(sets, errors, strict=True)))


@stage(lambda scene: (_any_degree_inputs(scene), scene.penalty.strength))
def split_errors_by_degree(analysis: Analysis) -> SplitErrors:
    """At the scene's λ."""
    penalty = analysis.scene.penalty

    def errors_of(scene: Scene) -> dict[Role, float]:
        sets = _sets_under(scene, analysis)
        problem, lams = problem_from(scene, sets["train"]), np.array([penalty.strength])
        errors = mean_squared_errors(problem, penalty, lams, list(sets.values()))
        return dict(zip(sets, errors[:, 0], strict=True))

    scenes = _scenes_by_degree(analysis.scene)
    rows = _for_each(scenes, errors_of)
    mse = {role: np.array([row[role] for row in rows]) for role in rows[0]}
    return SplitErrors(_degrees(scenes).astype(np.float64), mse)


@stage(lambda scene: (_any_degree_inputs(scene), scene.penalty.strength, scene.folds))
def cross_validation_by_degree(analysis: Analysis) -> DegreeErrors:
    """At the scene's λ."""
    scenes = _scenes_by_degree(analysis.scene)
    rows = _cross_validate_each(analysis, scenes, np.array([analysis.scene.penalty.strength]))
    mse = np.concatenate([row.mse for row in rows])
    return DegreeErrors(_degrees(scenes), mse, np.concatenate([row.standard_error for row in rows]))


@stage(lambda scene: (_any_degree_inputs(scene), scene.folds))
def cross_validation_map(analysis: Analysis) -> ErrorMap:
    """The λ are those that suit the highest degree."""
    scenes = _scenes_by_degree(analysis.scene)
    richest = problem_of(scenes[-1], analysis.training)
    lams = lambda_grid(richest, analysis.scene.penalty, _MAP_LAMBDAS)
    rows = _cross_validate_each(analysis, scenes, lams)
    return ErrorMap(_degrees(scenes), lams, np.array([row.mse for row in rows]))


@stage(problem_inputs)
def _sets(analysis: Analysis) -> dict[Role, Factor]:
    return _sets_under(analysis.scene, analysis)


def _sets_under(scene: Scene, analysis: Analysis) -> dict[Role, Factor]:
    """The factor of each of the analysis's sets that has any points, in the scene's basis."""
    members = {role: analysis.roles == number for number, role in enumerate(ROLES)}
    if not members["train"].any():
        raise InputError(tr("There are no training points to fit."))
    return {
        role: factor_of(scene, analysis.points.subset(rows))
        for role, rows in members.items()
        if rows.any()
    }


def _cross_validate_each(
    analysis: Analysis, scenes: Sequence[Scene], lams: Vector
) -> list[CrossValidation]:
    points, penalty = analysis.training, analysis.scene.penalty
    return _for_each(scenes, lambda scene: cross_validate(Folding(scene, points), penalty, lams))


def _scenes_by_degree(scene: Scene) -> list[Scene]:
    """From degree 0 up to `top_degree`, or for as long as the limits allow."""
    top, scenes = top_degree(scene), []
    for degree in np.linspace(0, top, min(top + 1, _MOST_DEGREES)).round().tolist():
        basis = replace(scene.basis, degree=int(degree))
        try:
            scenes.append(replace(scene, basis=basis, pair=None, guess=None, descent=None))
        except InputError:
            break
    return scenes


def _degrees(scenes: Sequence[Scene]) -> Indices:
    return np.array([scene.basis.degree for scene in scenes])


def _for_each(scenes: Sequence[Scene], compute: Callable[[Scene], Value]) -> list[Value]:
    values = []
    for index, scene in enumerate(scenes):
        with part(index, len(scenes)):
            values.append(compute(scene))
    return values
