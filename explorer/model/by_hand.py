"""Weights set by hand: how each gesture changes them, and how far they are from the optimum.

Where b and w share a vector, b is last, so that `OFFSET` indexes it.
"""

import math
from dataclasses import dataclass

import numpy as np

from explorer.model.arrays import Vector
from explorer.model.fit import Fit
from explorer.model.geometry.contours import OFFSET, Slice
from explorer.model.problem import Problem
from explorer.model.rank import lengths
from explorer.model.scene import Guess, Penalty

_LARGEST_FIT = 1e146


def fit_of(problem: Problem, penalty: Penalty, offset: float, weights: Vector) -> Fit:
    """Held short of overflow, as a saved scene can hold any finite weights."""
    sizes = np.maximum(lengths(problem.r), np.abs(problem.column_means))
    most = _LARGEST_FIT / np.maximum(sizes, 1e-150)
    offset = min(max(offset, -_LARGEST_FIT), _LARGEST_FIT)
    return problem.evaluate(offset, weights.clip(-most, most), penalty)


def parameters(fit: Fit) -> Vector:
    return np.append(fit.weights, fit.offset)


def guess_at(place: Vector) -> Guess:
    return Guess(float(place[OFFSET]), tuple(place[:OFFSET].tolist()))


def with_parameter(fit: Fit, index: int, value: float) -> Guess:
    place = parameters(fit)
    place[index] = value
    return guess_at(place)


def with_best_offset(problem: Problem, weights: Vector) -> Guess:
    return guess_at(np.append(weights, problem.offsets(weights)))


def on_slice(cut: Slice, place: Vector) -> Guess:
    """The model at a place on the contours, whose loss is the one that they show there."""
    whole = parameters(cut.fit)
    whole[list(cut.parameters)] = place
    if OFFSET in cut.parameters:
        return guess_at(whole)
    return with_best_offset(cut.fit.problem, whole[:OFFSET])


def lies_on(cut: Slice, fit: Fit) -> bool:
    """Otherwise its place on the contours is only a shadow."""
    nearest = on_slice(cut, cut.place(fit))
    _, units = natural_ranges(fit.problem)
    misses = parameters(fit) - (*nearest.weights, nearest.offset)
    return bool((np.abs(misses) <= 1e-9 * (units + np.abs(parameters(fit)))).all())


def onto_floor(cut: Slice, place: Vector) -> Vector:
    """The nearest place of least loss: in a valley there is a line of them."""
    return np.asarray(place - cut.v @ ((place - cut.minimum) @ cut.v))


def flat_guess(problem: Problem, level: float) -> Guess:
    """ŷ = level, or 0 for a model with no constant."""
    place = np.zeros(problem.r.shape[1] + 1)
    if problem.has_constant:
        place[OFFSET if problem.free_intercept else 0] = level
    return guess_at(place)


def loss_at_zero(problem: Problem) -> float:
    """The RSS with every weight at zero, and b at its best."""
    return float(problem.c @ problem.c) + problem.rest


def ties(fit: Fit, best: Fit) -> bool:
    """Whether only rounding error keeps `fit` from the optimum's objective."""
    return fit.objective <= best.objective + 1e-12 * loss_at_zero(best.problem)


def natural_ranges(problem: Problem) -> tuple[Vector, Vector]:
    """The middle of each parameter's range, and a change in it that moves ŷ as much as y varies.

    Neither says where the optimum is.
    """
    root_n = math.sqrt(problem.n or 1)
    spread = math.sqrt(loss_at_zero(problem)) or root_n * (abs(problem.y_mean) or 1.0)
    sizes = lengths(problem.r)
    units = spread / np.where(sizes > 1e-150 * spread, sizes, root_n)
    of_offset = math.hypot(spread / root_n, *(units * problem.column_means))
    coarse = 10.0 ** math.ceil(math.log10(of_offset))
    middle = round(problem.y_mean / coarse) * coarse
    of_offset = max(of_offset, abs(problem.y_mean - middle))
    return np.append(np.zeros(len(units)), middle), np.append(units, of_offset)


@dataclass(frozen=True)
class Balance:
    """Xᵀe, with X = [Z 1], and the range in which the optimum's conditions want each entry."""

    products: Vector
    low: Vector
    high: Vector
    sizes: Vector
    """What each entry would be if all of y's spread lay along that column."""


def balance(fit: Fit) -> Balance:
    """zⱼᵀe = λ(1 − α)wⱼ + (λα/2)·sign(wⱼ), where the sign of 0 is anything from −1 to 1."""
    problem, lam, alpha = fit.problem, fit.penalty.strength, fit.penalty.alpha
    with np.errstate(over="ignore"):
        target = lam * (1 - alpha) * fit.weights + lam * alpha / 2 * np.sign(fit.weights)
    slack = lam * alpha / 2 * (fit.weights == 0)
    miss = 0.0 if fit.solved else float(problem.offsets(fit.weights)) - fit.offset
    sizes = np.append(lengths(problem.r), math.sqrt(problem.n)) * math.sqrt(loss_at_zero(problem))
    return Balance(
        np.append(fit.correlations, problem.n * miss),
        np.append(target - slack, 0.0),
        np.append(target + slack, 0.0),
        np.where(sizes > 0, sizes, 1.0),
    )
