"""Test error of Legendre fits as the columns pass the number of points, over many resamples.

All the resamples of one degree are decomposed in one call, and what is kept gives the error at
any ridge λ without another. λ = 0 is the fit of least norm.
"""

from dataclasses import dataclass, replace

import numpy as np
from numpy.polynomial.legendre import leggauss

from explorer.language import tr
from explorer.model.analysis import Analysis
from explorer.model.arrays import Matrix, Vector
from explorer.model.bases.legendre import LEGENDRE
from explorer.model.bias_variance import known_source
from explorer.model.dataset import Recipe
from explorer.model.generators import GENERATORS, generate, recipe_of
from explorer.model.scene import Features, Intercept, Scene
from explorer.model.solvers.ridge import shrinkage
from explorer.model.tuning import for_each

TOP_DEGREE = 200
RESAMPLES = 41
USUAL_POINTS = 20
LEAST_POINTS, MOST_POINTS = 5, 40
"""With more, rounding error and not the noise decides the fits near the peak."""
_NODES = 256
"""Gauss's rule with this many integrates the square of every fit exactly."""


@dataclass(frozen=True)
class Setup:
    """All that the curves depend on, λ aside. The recipe's size is the number of points."""

    recipe: Recipe
    features: Features
    intercept: Intercept

    @property
    def threshold(self) -> int:
        """The degree at which there are as many unknowns as points."""
        return self.recipe.size - (self.intercept != "none")

    @property
    def degrees(self) -> Vector:
        """Every degree until well past the threshold, then evenly in its logarithm."""
        dense = self.threshold + 10
        return np.union1d(np.arange(1.0, dense), np.geomspace(dense, TOP_DEGREE, 18).round())


@dataclass(frozen=True, eq=False)
class _Fits:
    """One degree. Each array has a row for each resample."""

    d: Matrix
    projected_y: Matrix
    rest: Vector
    """The RSS that no weights can remove."""
    products: Matrix
    """Mean products over x of the singular directions' curves and, last, what they aim at."""

    def errors(self, lam: float) -> tuple[Vector, Vector]:
        """The training RSS, and the mean squared distance from the truth."""
        kept = shrinkage(self.d.ravel(), np.array([lam])).reshape(self.d.shape)
        rss = self.rest + np.square((1 - kept) * self.projected_y).sum(axis=1)
        mix = np.column_stack([kept / self.d * self.projected_y, np.full(len(kept), -1.0)])
        misses = np.einsum("ri,rij,rj->r", mix, self.products, mix)
        # The terms cancel for a near-perfect fit, so anything finer than this is rounding.
        return rss, np.maximum(misses, 1e-14 * self.products[:, -1, -1])


@dataclass(frozen=True, eq=False)
class Curves:
    degrees: Vector
    training: Vector
    """The median."""
    quartiles: Matrix
    """Of the test error, in three rows."""

    @property
    def test(self) -> Vector:
        """The median."""
        return np.asarray(self.quartiles[1])


@dataclass(frozen=True, eq=False)
class Resamples:
    setup: Setup
    fits: list[_Fits]

    def curves(self, lam: float) -> Curves:
        """The test error is that expected at a new point, so it includes the noise."""
        recipe = self.setup.recipe
        rss, misses = np.array([each.errors(lam) for each in self.fits]).transpose(1, 0, 2)
        quartiles = np.percentile(misses + recipe.noise**2, [25, 50, 75], axis=1)
        return Curves(self.setup.degrees, np.median(rss, axis=1) / recipe.size, quartiles)


def is_known_curve(scene: Scene) -> bool:
    data = scene.data
    return data.predictors == 1 and data.domain == (-1, 1) and known_source(data) is not None


def obstacle(analysis: Analysis) -> str | None:
    """Why this scene cannot show double descent, if it cannot."""
    scene = analysis.scene
    if not is_known_curve(scene):
        return tr("Double descent needs a generated curve, from which to draw many samples.")
    if not LEAST_POINTS <= analysis.problem.n <= MOST_POINTS:
        text = tr("Double descent needs from {least} to {most} training points, not {n:,}.")
        return text.format(least=LEAST_POINTS, most=MOST_POINTS, n=analysis.problem.n)
    if scene.basis.kind != "legendre":
        return tr("Double descent needs the Legendre basis, which stays accurate at 200 columns.")
    if scene.penalty.alpha:
        return tr("Double descent is shown for fits of least norm and for ridge, with no L1 part.")
    return None


def setup_of(analysis: Analysis) -> Setup:
    """For a scene with no obstacle."""
    scene = analysis.scene
    recipe = recipe_of(scene.data)
    assert recipe is not None
    return Setup(replace(recipe, size=analysis.problem.n, seed=0), scene.features, scene.intercept)


def resample(setup: Setup) -> Resamples:
    recipe = setup.recipe
    samples = [generate(replace(recipe, seed=seed)) for seed in range(RESAMPLES)]
    phi = np.array([LEGENDRE.columns(data.base_x[:, 0], TOP_DEGREE, 1.0) for data in samples])
    y = np.array([data.base_y for data in samples])
    nodes, weights = leggauss(_NODES)
    at_nodes = LEGENDRE.columns(nodes, TOP_DEGREE, 1.0)
    target = GENERATORS[recipe.name].mean(nodes[:, None], recipe.knobs)

    z, new_z = _designs(setup, phi, at_nodes)
    free = setup.intercept == "free"
    y_mean = free * y.mean(axis=1, keepdims=True)
    y, target = y - y_mean, target - y_mean

    def fits_of(degree: float) -> _Fits:
        columns = int(degree) + (setup.intercept == "penalized")
        rank = min(columns, recipe.size - free)
        v, d, u = np.linalg.svd(z[:, :, :columns].transpose(0, 2, 1), full_matrices=False)
        projected_y = np.einsum("rkn,rn->rk", u[:, :rank], y)
        rest = np.square(y - np.einsum("rkn,rk->rn", u[:, :rank], projected_y)).sum(axis=1)
        curves = np.dstack([new_z[:, :, :columns] @ v[:, :, :rank], target])
        products = (curves.transpose(0, 2, 1) * (weights / 2)) @ curves
        return _Fits(d[:, :rank], projected_y, rest, products)

    return Resamples(setup, for_each(setup.degrees.tolist(), fits_of))


def _designs(setup: Setup, phi: Matrix, new_phi: Matrix) -> tuple[Matrix, Matrix]:
    """Z at each resample's own x and at the new x, centred and scaled by that resample."""
    standard = setup.features == "standard"
    centred = setup.intercept == "free" or (standard and setup.intercept == "penalized")
    centres = centred * phi.mean(axis=1, keepdims=True)
    scales = np.sqrt(np.square(phi - centres).mean(axis=1, keepdims=True)) if standard else 1.0
    z, new_z = (phi - centres) / scales, (new_phi - centres) / scales
    if setup.intercept == "penalized":
        return np.insert(z, 0, 1.0, axis=2), np.insert(new_z, 0, 1.0, axis=2)
    return z, new_z
