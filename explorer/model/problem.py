"""A regression problem compressed until nothing in it depends on the number of points."""

import math
from dataclasses import replace
from functools import cached_property
from typing import cast

import numpy as np

from explorer.model.arrays import Mask, Matrix, Vector
from explorer.model.bases import BASES
from explorer.model.dataset import Points
from explorer.model.design import Design
from explorer.model.expansion import MOST_DIGITS_LOST, Expansion
from explorer.model.factorisation import Factor, compress
from explorer.model.far_powers import FarPowers
from explorer.model.fit import Fit
from explorer.model.path import Path
from explorer.model.penalties import PENALTIES
from explorer.model.penalties.far_paths import FarPath, far_path
from explorer.model.rank import EPSILON, largest_first, lengths, span_of
from explorer.model.scene import Features, Intercept, Penalty, Scene
from explorer.model.solvers.least_squares import Svd, System, is_graded, least_norm_weights
from explorer.model.solvers.precise import floats


class Problem:
    """RSS(b, w) = n·(b − y_mean + column_means·w)² + ‖c − r·w‖² + rest.

    The first term is there only with a free intercept. Z is centred and scaled by these rows,
    unless `design` says how.
    """

    def __init__(
        self,
        factor: Factor,
        expansion: Expansion,
        features: Features,
        intercept: Intercept,
        design: Design | None = None,
    ) -> None:
        self.n = factor.n
        self.free_intercept = intercept == "free"
        self.has_constant = intercept != "none"
        self._factor = factor
        self._paths: dict[str, Path] = {}
        means, root_n = factor.means, math.sqrt(factor.n)
        self.y_mean = float(means[-1])
        self.phi_means = means[:-1]

        rows = (
            factor.centred if intercept != "none" else np.vstack([root_n * means, factor.centred])
        )
        phi, y = rows[:, :-1], rows[:, -1]
        self.total_squares = float(y @ y)
        spreads = lengths(phi)
        sizes = spreads if intercept == "none" else np.hypot(spreads, root_n * self.phi_means)
        self.phi_lengths = sizes
        noise = _rounding_errors(expansion, sizes, root_n)
        live = _stand_out(expansion, spreads, noise, root_n)
        if features == "standard" and len(factor.sites) == 2:
            live &= ~_level_powers(expansion, spreads, sizes)
        # Factorising adds rounding error of its own, which grows with the rows and the columns.
        tolerance = 4 * noise + 2 * EPSILON * (root_n + math.sqrt(len(noise))) * spreads
        self.span = span_of(phi * live, y, tolerance)
        in_x = features == "raw" and expansion.is_polynomial and not expansion.is_far
        if in_x and live[: len(self.span.y)].all():
            self.span = self.span.in_order()

        if design is None:
            centres, scales = np.zeros(len(live)), np.ones(len(live))
            if features == "standard":
                centres = centres if intercept == "none" else self.phi_means
                if expansion.anchor:
                    spreads = lengths(phi @ expansion.x_in_u[1:, 1:])
                    live = spreads > 0
                np.divide(spreads, root_n, out=scales, where=live)
            design = Design(expansion, features, intercept, centres, scales)
        self.design = design
        self.column_means = design.row(self.phi_means)
        if intercept == "penalized":
            self.column_means = np.concatenate([[1.0], self.column_means])
        self.system = self._system(noise, tolerance)
        self.r, self.c, self.rest = self.system.r, self.system.c, self.system.rest
        self.rank = len(self.r) + self.system.offset_df
        self.full_rank: bool = self.rank == self.r.shape[1] + self.free_intercept

    def _system(self, noise: Vector, tolerance: Vector) -> System:
        """The span of φ's columns, restated for Z's."""
        design, root_n = self.design, math.sqrt(self.n)
        r, c = design.rescaled(self.span.columns), self.span.y
        noise = design.rescaled_errors(noise)
        dependent = len(r) < r.shape[1]
        if design.intercept == "penalized":
            r = np.column_stack([np.zeros(len(r)), r])
            noise = np.concatenate([[EPSILON * root_n], noise])
            if self.n:
                r = np.vstack([root_n * self.column_means, r])
                c = np.concatenate([[root_n * self.y_mean], c])
        offset_df = int(self.free_intercept and self.n > 0)
        if design.raw_powers and len(r) and self._needs_decimals():
            return self._far_powers(System(r, c, noise, self.span.rest, offset_df))
        if dependent and design.raw_powers:
            # A power of x can be constant where the same power of u is not, or can underflow.
            r = r * (lengths(r) > np.maximum(4 * noise, 1e-200))
        elif dependent and is_graded(r):
            errors = design.rescaled_errors(tolerance)
            r, c = largest_first(r, c, np.concatenate([noise[: len(noise) - len(errors)], errors]))
        return System(r, c, noise, self.span.rest, offset_df)

    def _needs_decimals(self) -> bool:
        """For powers of x that are far from zero, or dependent in a way that rounding blurs."""
        expansion, rank = self.design.expansion, len(self.span.y)
        spare = expansion.count - rank
        blurred = spare > 0 and rank + self.has_constant < len(self._sites)
        return expansion.is_far or blurred or spare * math.log10(expansion.half) > MOST_DIGITS_LOST

    def _far_powers(self, system: System) -> FarPowers:
        frame = np.column_stack([np.zeros(len(self.span.y)), self.span.columns])
        if self.design.intercept == "penalized":
            frame = np.vstack([math.sqrt(self.n) * np.append(1.0, self.phi_means), frame])
        # Where the points are few, the lowest powers stand for the rest, if they span as much.
        sites = self._sites
        lowest = lengths(self.span.columns[:, : len(sites) - self.has_constant]) > 0
        if len(lowest) == len(self.phi_means) or lowest.sum() < len(self.span.y):
            sites = frozenset()
        return FarPowers(self.design, frame, self.phi_means, sites, system)

    @property
    def _sites(self) -> frozenset[float]:
        """The distinct x that can each add to the rank."""
        through_origin = self.design.intercept == "none" and self.design.expansion.is_polynomial
        return self._factor.sites - {0.0} if through_origin else self._factor.sites

    @property
    def svd(self) -> Svd:
        return self.system.svd

    @cached_property
    def numerically_dependent(self) -> bool:
        """Whether exact arithmetic would have found a higher rank, as with high powers."""
        if self.full_rank or BASES[self.design.expansion.kind].local:
            return False
        return self.rank < len(self._sites)

    @property
    def y_spread(self) -> float:
        """The root mean square of y, about its mean unless there is no intercept."""
        return math.sqrt(self.total_squares / max(self.n, 1))

    def lambda_max(self, alpha: float = 1.0) -> float:
        return self.system.lambda_max(alpha)

    def lambda_range(self, penalty: Penalty) -> tuple[float, float]:
        return self.path(penalty).lambda_range()

    def path(self, penalty: Penalty) -> Path:
        """The weights at every λ for this kind of penalty; with none, ridge's."""
        path = self._paths.get(penalty.kind)
        if path is None or path.alpha != penalty.alpha:
            if isinstance(self.system, FarPowers):
                path = far_path(self.system, penalty.alpha)
            else:
                path = PENALTIES[penalty.kind].path(self.system, penalty.alpha)
            self._paths[penalty.kind] = path
        return path

    def solve(self, penalty: Penalty) -> Fit:
        """The optimum."""
        lam = penalty.strength
        if isinstance(self.system, FarPowers):
            return self._solve_far(penalty)
        if not lam and (self.system.independent or self.path(penalty).ends_at_least_norm):
            weights = self._least_squares_weights() + 0.0
            return Fit(self, penalty, float(self.offsets(weights)), weights, np.zeros(len(self.c)))
        path = self.path(penalty)
        weights = path.at(lam) + 0.0  # Adding 0 turns −0 into 0.
        return Fit(self, penalty, float(self.offsets(weights)), weights, path.gap(lam, weights))

    def _solve_far(self, penalty: Penalty) -> Fit:
        path = cast(FarPath, self.path(penalty))
        weights = path.precise_at(float(penalty.strength))
        gap, multipliers, mean = path.system.effects(weights)
        if not penalty.strength:
            gap[:] = 0.0
        offset = (self.y_mean - mean) * self.free_intercept + 0.0
        return Fit(self, penalty, offset, floats(weights) + 0.0, gap, multipliers)

    def evaluate(self, offset: float, weights: Vector, penalty: Penalty) -> Fit:
        """The fit at weights set by hand."""
        offset = float(offset) if self.free_intercept else 0.0
        return Fit(self, penalty, offset, np.array(weights, dtype=np.float64))

    def offsets(self, weights: Matrix) -> Vector:
        """The best b for each row of weights."""
        return np.asarray((self.y_mean - weights @ self.column_means) * self.free_intercept + 0.0)

    def held_out_rss(self, weights: Matrix, other: Factor) -> Vector:
        """The RSS on another factor's rows, for each row of weights with its best b."""
        design, first = self.design, int(self.design.intercept == "penalized")
        slopes, means = weights[:, first:], other.means
        centred = other.centred[:, -1] - slopes @ design.rescaled(other.centred[:, :-1]).T
        if self.free_intercept:
            mean = means[-1] - self.y_mean - slopes @ design.rescaled(means[:-1] - self.phi_means)
        else:
            mean = means[-1] - slopes @ design.row(means[:-1]) - weights[:, :first].sum(axis=1)
        return np.asarray((centred**2).sum(axis=1) + other.n * mean**2)

    def _least_squares_weights(self) -> Vector:
        if not self.system.independent:
            return least_norm_weights(self.svd)
        weights = self.design.weights(self.span.solve(self.span.y))
        if self.design.intercept != "penalized":
            return weights
        return np.concatenate([[self.y_mean - self.column_means[1:] @ weights], weights])


def _rounding_errors(expansion: Expansion, sizes: Vector, root_n: float) -> Vector:
    """Of each column of φ, from its length before centring."""
    if expansion.is_polynomial or len(expansion.names) > 1:
        return EPSILON * sizes
    # Other bases are of order 1, and near their zeros and in their tails nothing finer counts.
    return EPSILON * np.maximum(sizes, root_n)


def _stand_out(expansion: Expansion, spreads: Vector, noise: Vector, root_n: float) -> Mask:
    """Which columns are more than rounding error."""
    live = spreads > 4 * noise
    if expansion.is_polynomial and len(live):
        # u hides how far x is from zero, and so how coarsely x was rounded.
        live[bool(expansion.anchor) :] &= spreads[0] * expansion.half > 4 * EPSILON * root_n * abs(
            expansion.middle
        )
    return live


def _level_powers(expansion: Expansion, spreads: Vector, sizes: Vector) -> Mask:
    """Even powers at u = ±a, which differ only because the middle of the domain was rounded."""
    if not expansion.is_polynomial:
        return np.zeros(len(sizes), dtype=np.bool_)
    powers = np.arange(1, len(sizes) + 1)
    shift = 2 * EPSILON * (1 + abs(expansion.middle) / expansion.half)
    return np.asarray((powers % 2 == 0) & (spreads <= powers * shift * sizes))


def factor_of(scene: Scene, points: Points) -> Factor:
    """Any rows, compressed with the scene's basis and domain."""
    return compress(scene.expansion, points.x, points.y)


def problem_from(scene: Scene, factor: Factor) -> Problem:
    """The scene's model on a factor's rows, centred and scaled by those rows alone."""
    return Problem(factor, scene.expansion, scene.features, scene.intercept)


def problem_of(scene: Scene, points: Points) -> Problem:
    return problem_from(scene, factor_of(scene, points))


def subset_problem(problem: Problem, points: Points) -> Problem:
    """A few rows on the first column of `problem`, if any, with its centring and scaling."""
    whole = problem.design
    expansion = replace(whole.expansion, count=min(whole.expansion.count, 1))
    design = replace(whole, expansion=expansion, centres=whole.centres[:1], scales=whole.scales[:1])
    factor = compress(expansion, points.x, points.y)
    return Problem(factor, expansion, design.features, design.intercept, design)
