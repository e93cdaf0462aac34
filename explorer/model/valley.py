"""With dependent columns, the line of weights that all give the same predictions."""

import math
from dataclasses import dataclass

import numpy as np

from explorer.model.analysis import Analysis, problem_inputs, stage
from explorer.model.arrays import Matrix, Vector
from explorer.model.by_hand import guess_at
from explorer.model.factorisation import triangle
from explorer.model.fit import Fit
from explorer.model.geometry.sample import sample_of
from explorer.model.geometry.trail import budgets
from explorer.model.rank import lengths
from explorer.model.scene import Guess
from explorer.model.trial import shown_fit, trial_inputs

_FEW_POINTS = 30


@dataclass(frozen=True, eq=False)
class Valley:
    """w(t) = shortest + t·direction, through `fit`. Along it b + Zw does not change."""

    fit: Fit
    shortest: Vector
    direction: Vector
    """Of length 1, and square to `shortest`."""
    position: float
    """The t of `fit`."""

    @property
    def least_norm(self) -> float:
        return math.hypot(*self.shortest)

    def norms(self, positions: Vector) -> Vector:
        return np.hypot(self.least_norm, positions)

    def objectives(self, positions: Vector) -> Vector:
        """The RSS is level, so any slope is the penalty's."""
        penalty = self.fit.penalty
        if not penalty.strength:
            return np.full(len(positions), self.fit.rss)
        with np.errstate(over="ignore"):
            spent = budgets(self.shortest + positions[:, None] * self.direction, penalty.alpha)
            return np.minimum(self.fit.rss + penalty.strength * spent, 1e300)

    def guess(self, position: float) -> Guess:
        fit, weights = self.fit, self.shortest + position * self.direction
        offset = fit.offset + fit.problem.offsets(weights) - fit.problem.offsets(fit.weights)
        return guess_at(np.append(weights, offset))

    def at(self, position: float) -> Fit:
        guess = self.guess(position)
        return self.fit.problem.evaluate(guess.offset, np.array(guess.weights), self.fit.penalty)


@stage(trial_inputs)
def valley_of(analysis: Analysis) -> Valley | None:
    """Where the columns leave several directions free, the one that leads to the fit on show."""
    fit, v = shown_fit(analysis), analysis.problem.svd.v
    if v.shape[0] == v.shape[1]:
        return None
    shortest = v @ (fit.weights @ v)
    direction = beyond = fit.weights - shortest
    if math.hypot(*beyond) <= 1e-9 * math.hypot(*fit.weights):
        freest = int((v * v).sum(axis=1).round(9).argmin())
        direction, beyond = np.eye(1, len(v), freest)[0] - v @ v[freest], np.zeros(len(v))
    direction = direction / math.hypot(*direction)
    direction = direction - v @ (direction @ v)
    # Rounded, so that the valley never turns round as a drag passes its middle.
    direction *= np.sign(direction[np.abs(direction).round(6).argmax()])
    return Valley(fit, shortest, direction, float(beyond @ direction))


def stays_level(analysis: Analysis, valley: Valley, position: float) -> bool:
    """With high raw powers, merely rounding the weights can move the predictions."""
    x = _few(sample_of(analysis).training.x)
    here, there = valley.fit.predict(x), valley.at(position).predict(x)
    size = np.abs(here).max(initial=0.0) + np.abs(sample_of(analysis).points.y).max()
    return bool(np.abs(there - here).max(initial=0.0) <= 1e-4 * (size or 1.0))


def jiggled(analysis: Analysis, size: float, seed: int) -> tuple[Matrix, Matrix]:
    """The x of a few points, and the same with noise of `size` times the predictors' spread.

    Several predictors get equal noise in Z's units. ŷ then moves in proportion to ‖w‖, so the
    least norm is the steadiest under raw features too.
    """
    x = sample_of(analysis).training.x
    spreads = x.std(axis=0) if len(x) else np.ones(x.shape[1])
    varies = spreads > 1e-14 * np.abs(x).max(axis=0, initial=0.0)
    scales = analysis.problem.design.scales
    units = scales if len(scales) == x.shape[1] > 1 else np.ones(x.shape[1])
    noise = size * units * (typical_size((spreads / units)[varies]) or 1.0)
    x = _few(x)
    return x, x + noise * np.random.default_rng(seed).standard_normal(x.shape)


def throws(fit: Fit, x: Matrix, moved: Matrix) -> Vector:
    """How far each prediction moves when x does and the weights do not."""
    return fit.predict(moved) - fit.predict(x)


def typical_size(values: Vector) -> float:
    """The root mean square."""
    return math.hypot(*values) / math.sqrt(len(values) or 1)


@stage(problem_inputs)
def rss_by_columns(analysis: Analysis) -> Vector:
    """The least RSS on the first 0, 1, 2, … columns of Z, which must be independent."""
    problem = analysis.problem
    if not len(problem.r):
        return np.array([problem.rest])
    gains = triangle(np.column_stack([problem.r / lengths(problem.r), problem.c]))[:, -1] ** 2
    return np.asarray(problem.rest + np.append(gains[::-1].cumsum()[::-1], 0.0))


def _few(x: Matrix) -> Matrix:
    return x[:: math.ceil(len(x) / _FEW_POINTS) or 1]
