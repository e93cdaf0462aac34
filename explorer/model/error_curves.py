"""Error against degree and against λ, judged by the scene's split or by cross-validation.

Degrees ascend and λ descends, so the simplest model always comes first.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.analysis import Analysis, problem_inputs, stage
from explorer.model.arrays import Matrix, Vector
from explorer.model.cross_validation import (
    cross_validate,
    cross_validation,
    first_within_one_error,
    folding_of,
    lambda_grid,
    mean_and_error,
)
from explorer.model.dataset import Points
from explorer.model.factorisation import Factor
from explorer.model.fit import Fit
from explorer.model.folding import Folding
from explorer.model.held_out import mean_squared_errors
from explorer.model.nested_degrees import is_nested, nested_errors
from explorer.model.problem import factor_of, problem_from, problem_of
from explorer.model.progress import report
from explorer.model.scene import ROLES, Role, Scene
from explorer.model.tuning import (
    degrees_of,
    first_of_least,
    for_each,
    scenes_by_degree,
    tuned_penalty,
    with_tuned_penalty,
)

_MAP_LAMBDAS = 40
_MOST_NESTED_FOLDS = 300
"""Past this many, leaving one out by leverage is quicker than a factor for each fold."""


@dataclass(frozen=True, eq=False)
class SplitErrors:
    settings: Vector
    mse: dict[Role, Vector]
    """At each setting, for each set that has any points."""
    choices: tuple[Fit, ...] = ()
    """Against λ, the fit at `best`."""

    @property
    def best(self) -> int | None:
        """The index of the least validation error, if there is a validation set."""
        errors = self.mse.get("validation")
        return None if errors is None else first_of_least(errors)


@dataclass(frozen=True, eq=False)
class FoldErrors:
    settings: Vector
    mse: Vector
    standard_error: Vector
    choices: tuple[Fit, ...] = ()
    """Against λ, the fits to all the training points at `best` and at `simplest`."""

    @property
    def best(self) -> int:
        return first_of_least(self.mse)

    @property
    def simplest(self) -> int:
        """The index of the simplest model within one standard error of the best."""
        return min(first_within_one_error(self.mse, self.standard_error), self.best)


@dataclass(frozen=True, eq=False)
class ErrorMap:
    """Cross-validated, with a row for each degree and a column for each λ."""

    degrees: Vector
    lambdas: Vector
    mse: Matrix
    margin: float
    """The standard error of the least."""

    @property
    def best(self) -> tuple[int, float]:
        row, column = np.unravel_index(first_of_least(self.mse.ravel()), self.mse.shape)
        return int(self.degrees[row]), float(self.lambdas[column])


def split_errors_here(analysis: Analysis) -> dict[Role, float]:
    """At the scene's own degree and λ."""
    penalty, sets = analysis.scene.penalty, _sets(analysis)
    lams = np.array([float(penalty.strength)])
    errors = mean_squared_errors(analysis.problem, penalty, lams, list(sets.values()))
    return dict(zip(sets, errors[:, 0].tolist(), strict=True))


def split_errors_by_lambda(analysis: Analysis) -> SplitErrors:
    penalty, sets = tuned_penalty(analysis.scene), _sets(analysis)
    lams = lambda_grid(analysis.problem, penalty)
    errors = mean_squared_errors(analysis.problem, penalty, lams, list(sets.values()))
    curves = SplitErrors(lams, dict(zip(sets, errors, strict=True)))
    best = [] if curves.best is None else [curves.best]
    return replace(curves, choices=_fits_at(analysis, lams[best]))


def split_errors_by_degree(analysis: Analysis, top: int | None = None) -> SplitErrors:
    """At the scene's λ."""
    scenes, sets = scenes_by_degree(analysis.scene, top), _members(analysis)
    errors = _errors_by_degree(scenes, list(sets.values()))
    return SplitErrors(degrees_of(scenes), dict(zip(sets, errors, strict=True)))


def fold_errors_by_lambda(analysis: Analysis) -> FoldErrors:
    result = cross_validation(with_tuned_penalty(analysis))
    curve = FoldErrors(result.lambdas, result.mse, result.standard_error)
    return replace(curve, choices=_fits_at(analysis, curve.settings[[curve.best, curve.simplest]]))


def fold_errors_by_degree(analysis: Analysis, top: int | None = None) -> FoldErrors:
    """At the scene's λ."""
    scenes, points = scenes_by_degree(analysis.scene, top), analysis.training
    penalty, folding = analysis.scene.penalty, Folding(scenes[-1], points)
    parts = []
    if _all_nested(scenes) and folding.count <= _MOST_NESTED_FOLDS:
        by_fold = []
        for others, held_out in folding.factors():
            report(0.0)
            by_fold.append(nested_errors(others, held_out))
        parts.append(np.array(mean_and_error([_shared_part(by_fold)])))
    lams = np.array([float(penalty.strength)])
    rest = scenes[parts[0].shape[1] :] if parts else scenes
    rows = for_each(rest, lambda scene: cross_validate(Folding(scene, points), penalty, lams))
    parts += [np.array([row.mse, row.standard_error]) for row in rows]
    mse, standard_error = np.hstack(parts)
    return FoldErrors(degrees_of(scenes), mse, standard_error)


def one_fold_by_lambda(analysis: Analysis, fold: int) -> tuple[Vector, Vector]:
    """The λ of `fold_errors_by_lambda`, and the error of one fold at each."""
    folding, penalty = folding_of(analysis), tuned_penalty(analysis.scene)
    lams = lambda_grid(analysis.problem, penalty)
    held_out = factor_of(analysis.scene, folding.held_out(fold))
    return lams, mean_squared_errors(folding.problem_without(fold), penalty, lams, [held_out])[0]


def one_fold_by_degree(analysis: Analysis, fold: int, top: int) -> tuple[Vector, Vector]:
    folding, scenes = folding_of(analysis), scenes_by_degree(analysis.scene, top)
    sets = [folding.points.subset(folding.fold_of != fold), folding.held_out(fold)]
    return degrees_of(scenes), _errors_by_degree(scenes, sets)[1]


def error_map(analysis: Analysis, top: int | None = None) -> ErrorMap:
    """The λ are those that suit the highest degree."""
    scenes, points = scenes_by_degree(analysis.scene, top), analysis.training
    penalty = tuned_penalty(analysis.scene)
    lams = lambda_grid(problem_of(scenes[-1], points), penalty, _MAP_LAMBDAS)
    rows = for_each(scenes, lambda scene: cross_validate(Folding(scene, points), penalty, lams))
    mse = np.array([row.mse for row in rows])
    margin = np.concatenate([row.standard_error for row in rows])[mse.argmin()]
    return ErrorMap(degrees_of(scenes), lams, mse, float(margin))


def _fits_at(analysis: Analysis, lams: Vector) -> tuple[Fit, ...]:
    penalty = tuned_penalty(analysis.scene)
    return tuple(analysis.problem.solve(replace(penalty, lam=lam)) for lam in lams.tolist())


def _errors_by_degree(scenes: Sequence[Scene], sets: Sequence[Points]) -> Matrix:
    """A row for each set, the first of which is fitted, and a column for each scene."""

    def errors_of(scene: Scene) -> Matrix:
        factors = [factor_of(scene, points) for points in sets]
        lams = np.array([float(scene.penalty.strength)])
        return mean_squared_errors(problem_from(scene, factors[0]), scene.penalty, lams, factors)

    known = np.empty((len(sets), 0))
    if _all_nested(scenes):
        factors = [factor_of(scenes[-1], points) for points in sets]
        known = _shared_part([nested_errors(factors[0], each) for each in factors])
    return np.hstack([known, *for_each(scenes[known.shape[1] :], errors_of)])


def _all_nested(scenes: Sequence[Scene]) -> bool:
    return is_nested(scenes[-1]) and scenes[-1].basis.degree == len(scenes) - 1


def _shared_part(rows: Sequence[Vector]) -> Matrix:
    count = min(map(len, rows))
    return np.array([row[:count] for row in rows])


@stage(problem_inputs)
def _sets(analysis: Analysis) -> dict[Role, Factor]:
    return {role: factor_of(analysis.scene, points) for role, points in _members(analysis).items()}


def _members(analysis: Analysis) -> dict[Role, Points]:
    """Each set that has any points, the training set first."""
    members = {role: analysis.roles == number for number, role in enumerate(ROLES)}
    if not members["train"].any():
        raise InputError(tr("There are no training points to fit."))
    return {role: analysis.points.subset(rows) for role, rows in members.items() if rows.any()}
