"""Expected squared error at a new point = bias² + variance + noise.

The training x stay where they are, and y is the truth plus fresh noise. Bias² and variance are
averaged over new x from the same generator. Without an L1 part ŷ is linear in y and both are
exact; with one they are estimated from refits.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.analysis import Analysis, problem_inputs, stage
from explorer.model.arrays import Matrix, Vector
from explorer.model.cross_validation import lambda_grid
from explorer.model.dataset import Dataset, Points, Recipe
from explorer.model.fit import Fit
from explorer.model.generators import generate, recipe_of, truth
from explorer.model.held_out import mean_squared_errors
from explorer.model.problem import Problem, factor_of, problem_of
from explorer.model.progress import part
from explorer.model.scene import Penalty, Scene
from explorer.model.solvers.ridge import shrinkage
from explorer.model.tuning import degrees_of, for_each, scenes_by_degree, tuned_penalty

SHOWN_REFITS = 24
SIMULATED_REFITS = 100
_NEW_POINTS = 400
_LAMBDAS = 60


@dataclass(frozen=True, eq=False)
class Decomposition:
    settings: Vector
    """The degrees, ascending, or the λ, descending."""
    bias_squared: Vector
    variance: Vector
    noise: float
    """σ²."""

    @property
    def total(self) -> Vector:
        return self.bias_squared + self.variance + self.noise


@dataclass(frozen=True, eq=False)
class Experiment:
    """Training points and new points, each with the true mean for its y."""

    training: Points
    new: Points
    sigma: float
    seed: int

    def samples(self, count: int) -> Iterator[Points]:
        """In pairs with opposite noise, so that the mean of a few fits is close to that of all."""
        random = np.random.default_rng([self.seed, *b"refits"])
        for _ in range(count // 2):
            noise = self.sigma * random.standard_normal(len(self.training))
            yield replace(self.training, y=self.training.y + noise)
            yield replace(self.training, y=self.training.y - noise)


def known_source(data: Dataset) -> tuple[Recipe, Callable[[Matrix], Vector]] | None:
    """The recipe and its truth, if its noise is all that parts y from the truth."""
    recipe, true_mean = recipe_of(data), truth(data)
    if recipe is None or true_mean is None or recipe.name == "confounded":
        return None
    return recipe, true_mean


@stage(lambda scene: (scene.data, scene.split))
def experiment_of(analysis: Analysis) -> Experiment:
    source, training = known_source(analysis.scene.data), analysis.training
    if source is None:
        raise InputError(tr("Bias and variance need generated data with a known truth and noise."))
    if not len(training):
        raise InputError(tr("There are no training points to fit."))
    recipe, true_mean = source
    new = generate(replace(recipe, size=_NEW_POINTS, seed=recipe.seed ^ 1)).points()
    training, new = (replace(points, y=true_mean(points.x)) for points in (training, new))
    return Experiment(training, new, recipe.noise, recipe.seed)


def refits(analysis: Analysis) -> list[Fit]:
    """The scene's model on fresh noise, a few times."""
    penalty = analysis.scene.penalty
    return for_each(_refit_problems(analysis), lambda problem: problem.solve(penalty))


def decomposition_by_lambda(analysis: Analysis) -> Decomposition:
    experiment, penalty = experiment_of(analysis), tuned_penalty(analysis.scene)
    lams = lambda_grid(analysis.problem, penalty, _LAMBDAS)
    bias_squared, variance = decomposed(analysis.scene, experiment, penalty, lams)
    return Decomposition(lams, bias_squared, variance, experiment.sigma**2)


def decomposition_by_degree(analysis: Analysis, top: int | None = None) -> Decomposition:
    """At the scene's λ."""
    experiment, penalty = experiment_of(analysis), analysis.scene.penalty
    scenes, lams = scenes_by_degree(analysis.scene, top), np.array([float(penalty.strength)])
    columns = for_each(scenes, lambda scene: decomposed(scene, experiment, penalty, lams))
    bias_squared, variance = np.hstack(columns)
    return Decomposition(degrees_of(scenes), bias_squared, variance, experiment.sigma**2)


def exact(scene: Scene, experiment: Experiment, penalty: Penalty, lams: Vector) -> Matrix:
    """A row of bias² and a row of variance, for ridge or least squares.

    The mean fit is the fit to the truth. Noise moves each singular direction's weight
    independently, by σ·d/(d² + λ), and a free intercept by σ/√N.
    """
    problem, new = problem_of(scene, experiment.training), experiment.new
    bias_squared = mean_squared_errors(problem, penalty, lams, [factor_of(scene, new)])[0]
    svd = problem.svd
    reach = np.square(_centred_columns(problem, new) @ svd.v / svd.d).mean(axis=0)
    spread = np.square(shrinkage(svd.d, lams)) @ reach + problem.free_intercept / problem.n
    return np.array([bias_squared, experiment.sigma**2 * spread])


def simulated(
    scene: Scene, experiment: Experiment, penalty: Penalty, lams: Vector, count: int
) -> Matrix:
    """A row of bias² and a row of variance, from `count` refits."""
    new, predictions = experiment.new, []
    for index, sample in enumerate(experiment.samples(count)):
        with part(index, count):
            problem = problem_of(scene, sample)
            fitted = problem.path(penalty).sample(lams) @ _centred_columns(problem, new).T
            predictions.append(fitted + problem.free_intercept * problem.y_mean)
    misses = np.array(predictions) - new.y
    return np.array([np.square(misses.mean(axis=0)).mean(axis=1), misses.var(axis=0).mean(axis=1)])


def decomposed(scene: Scene, experiment: Experiment, penalty: Penalty, lams: Vector) -> Matrix:
    with np.errstate(over="ignore", invalid="ignore"):
        if penalty.alpha:
            parts = simulated(scene, experiment, penalty, lams, SIMULATED_REFITS)
        else:
            parts = exact(scene, experiment, penalty, lams)
    if not np.isfinite(parts).all():
        raise InputError(tr("The variance overflows floating-point numbers; lower the degree."))
    return parts


def _centred_columns(problem: Problem, points: Points) -> Matrix:
    return problem.design.columns(points.x) - problem.free_intercept * problem.column_means


@stage(problem_inputs)
def _refit_problems(analysis: Analysis) -> list[Problem]:
    problems = []
    for index, sample in enumerate(experiment_of(analysis).samples(SHOWN_REFITS)):
        with part(index, SHOWN_REFITS):
            problems.append(problem_of(analysis.scene, sample))
    return problems
