"""K-fold and leave-one-out cross-validation on the training points.

Each fold is predicted by a fit to the others, which alone set its centring and scaling. The
domain of the basis and λ are the same in every fold.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from explorer.model.analysis import Analysis, fit_inputs, path_inputs, problem_inputs, stage
from explorer.model.arrays import Indices, Matrix, Vector
from explorer.model.dataset import Points
from explorer.model.fit import Fit
from explorer.model.folding import Folding
from explorer.model.held_out import mean_squared_errors
from explorer.model.leave_one_out import squared_errors_by_leverage
from explorer.model.penalties import PENALTIES
from explorer.model.problem import Problem, factor_of
from explorer.model.progress import part
from explorer.model.rank import lengths
from explorer.model.scene import Penalty


@dataclass(frozen=True, eq=False)
class CrossValidation:
    lambdas: Vector
    """Descending."""
    mse: Vector
    """For each λ, the mean of the folds' mean squared errors."""
    standard_error: Vector
    """Their sample standard deviation over √K."""
    fold_of: Indices
    """For each training point, the fold in which it is held out, counting from 0."""

    @property
    def lambda_min(self) -> float:
        """The λ of least error; the largest, if several tie."""
        return float(self.lambdas[self.mse.argmin()])

    @property
    def lambda_1se(self) -> float:
        """The largest λ whose error is within one standard error of the least."""
        return float(self.lambdas[first_within_one_error(self.mse, self.standard_error)])


@dataclass(frozen=True, eq=False)
class HeldOutFold:
    fold: int
    points: Points
    fit: Fit
    """To the other folds."""
    mse: float
    """Of that fit on these points."""


def first_within_one_error(mse: Vector, standard_error: Vector) -> int:
    """The one-standard-error rule, for models listed from the simplest."""
    best = mse.argmin()
    return int((mse <= mse[best] + standard_error[best]).argmax())


def lambda_grid(problem: Problem, penalty: Penalty, count: int = 100) -> Vector:
    """Descending across the path's whole axis, evenly in log λ. Just 0 with no penalty."""
    if not PENALTIES[penalty.kind].has_lambda:
        return np.zeros(1)
    low, high = problem.lambda_range(penalty)
    return np.geomspace(high, low, count)


def cross_validate(folding: Folding, penalty: Penalty, lams: Vector) -> CrossValidation:
    """`lams` is descending and positive, or one 0."""
    errors = None
    if folding.count == len(folding.points):
        errors = squared_errors_by_leverage(folding.scene, folding.points, penalty, lams)
    mse, standard_error = mean_and_error(errors or _refitted(folding, penalty, lams))
    return CrossValidation(lams, mse, standard_error, folding.fold_of)


@stage(lambda scene: (problem_inputs(scene), scene.folds))
def folding_of(analysis: Analysis) -> Folding:
    """Raises InputError if there are too few training points for the scene's folds."""
    return Folding(analysis.scene, analysis.training)


@stage(lambda scene: (path_inputs(scene), scene.folds))
def cross_validation(analysis: Analysis) -> CrossValidation:
    """The error against λ."""
    folding, penalty = folding_of(analysis), analysis.scene.penalty
    return cross_validate(folding, penalty, lambda_grid(analysis.problem, penalty))


@stage(lambda scene: (fit_inputs(scene), scene.folds))
def cross_validation_at_lambda(analysis: Analysis) -> CrossValidation:
    """The error at the scene's λ alone."""
    penalty = analysis.scene.penalty
    return cross_validate(folding_of(analysis), penalty, np.array([float(penalty.strength)]))


def fit_without_fold(analysis: Analysis, fold: int) -> Fit:
    """The fit that predicts one fold, at the scene's λ."""
    return folding_of(analysis).problem_without(fold).solve(analysis.scene.penalty)


def held_out_fold(analysis: Analysis, fold: int) -> HeldOutFold:
    points, fit = folding_of(analysis).held_out(fold), fit_without_fold(analysis, fold)
    lams, factor = np.array([float(fit.penalty.strength)]), factor_of(analysis.scene, points)
    errors = mean_squared_errors(fit.problem, fit.penalty, lams, [factor])
    return HeldOutFold(fold, points, fit, errors.item())


def _refitted(folding: Folding, penalty: Penalty, lams: Vector) -> Iterator[Matrix]:
    with part(0, folding.count + 1):
        folding.compress()
    folds = iter(folding)
    for fold in range(folding.count):
        with part(fold + 1, folding.count + 1):
            problem, held_out = next(folds)
            errors = mean_squared_errors(problem, penalty, lams, [held_out])
        yield errors


def mean_and_error(blocks: Iterable[Matrix]) -> tuple[Vector, Vector]:
    """Of each column. Blocks of rows are pooled as they come, since there may be a million."""
    count, mean, spread = 0, np.zeros(1), np.zeros(1)
    for block in blocks:
        share = len(block) / (count + len(block))
        block_mean = block.mean(axis=0)
        between = (block_mean - mean) * math.sqrt(count * share)
        spread = np.hypot(np.hypot(spread, between), lengths(block - block_mean))
        mean = mean + share * (block_mean - mean)
        count += len(block)
    return mean, spread / math.sqrt(count * (count - 1))
