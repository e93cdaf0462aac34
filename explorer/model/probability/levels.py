"""The prior, the likelihood and the posterior, exactly, on a slice through the MAP."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from explorer.model.arrays import Matrix, Vector
from explorer.model.display import Extent
from explorer.model.geometry.contours import OFFSET, Slice
from explorer.model.probability.likelihood import bell
from explorer.model.probability.prior import Prior

Contours = tuple[Matrix, Matrix]

DEVIATIONS = np.array([1.0, 2.0, 3.0])
"""Contour k joins densities of exp(−k²/2) times the peak: k deviations out, for a Gaussian."""

_ANGLES = np.linspace(-np.pi, np.pi, 64, endpoint=False)
_SIGNS = np.array([[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]])
_FAR = 1e6
_MOST_WIDENING = 3.5
"""A frame widened more than this, to hold another density, would shrink the posterior to a dot."""


@dataclass(frozen=True, eq=False)
class Densities:
    """Contours come as x and y, with a closed row for each of DEVIATIONS; or None where flat."""

    cut: Slice
    sigma: float

    @property
    def drawable(self) -> bool:
        """Whether every width, and its square, is well within floating point."""
        cut, penalty = self.cut, self.cut.fit.penalty
        widths = [self.sigma / d for d in cut.d.tolist()]
        if penalty.strength:
            widths.append(self._prior.width)
        size = float(np.abs([*cut.solution, *cut.minimum]).max())
        narrowest = max(1e-140, 1e-40 * max([size, *widths]))
        return all(narrowest < width < 1e140 for width in widths)

    def shares(self, places: Matrix) -> dict[str, Vector]:
        """Each density as a share of its own peak."""
        cut, (bowl, slope, kinks) = self.cut, _terms(self.cut)
        step, penalised = places - cut.solution, np.array(cut.parameters) != OFFSET
        corners = (np.abs(places) - np.abs(cut.solution)) @ kinks
        rise = ((step @ bowl.T / self.sigma) ** 2).sum(axis=-1)
        rise += (step @ slope + corners) / self.sigma / self.sigma
        return {
            "prior": np.exp(-self._prior.fall(places * penalised).sum(axis=-1)),
            "likelihood": bell(cut.height(places) / self.sigma),
            "posterior": np.exp(-np.maximum(rise, 0) / 2),
        }

    def landmarks(self) -> Vector:
        """For a single parameter: places that trace each peak, however narrow."""
        cut, steps = self.cut, np.linspace(-4, 4, 41)
        widths = [*(self.sigma / cut.d), *[self._prior.width] * (not self._prior.flat)] or [0.0]
        peaks = ((cut.minimum, widths[0]), (0.0, widths[-1]), (cut.solution, min(widths)))
        return np.concatenate([peak + width * steps for peak, width in peaks])

    def prior(self, extent: Extent) -> Contours | None:
        if self._prior.flat:
            return None
        ridge, kinks = _penalty_terms(self.cut)
        if self.cut.parameters[0] != OFFSET:
            return _contours(np.diag(np.sqrt(ridge)), np.zeros(2), kinks, np.zeros(2), self.sigma)
        # b is free, so each contour is a strip whose ends are out of sight.
        left, right = 2 * extent[0] - extent[1], 2 * extent[1] - extent[0]
        y = self._prior.reach(DEVIATIONS**2 / 2)[:, None] * np.array([1, 1, -1, -1, 1])
        return np.broadcast_to([left, right, right, left, left], y.shape), y

    def likelihood(self, extent: Extent) -> Contours | None:
        return self.cut.ellipses(self.sigma * DEVIATIONS, extent) if len(self.cut.d) else None

    def posterior(self, extent: Extent) -> Contours | None:
        if self._prior.flat:
            return self.likelihood(extent)
        return self._product if len(self.cut.d) else self.prior(extent)

    def bounds(self, close_up: bool) -> Matrix:
        """The least and greatest of each parameter that all three pictures should take in."""
        cut = self.cut
        if len(cut.parameters) == 2 and len(cut.d) and not self._prior.flat:
            places = np.array(self._product).reshape(2, -1).T
        else:
            reach = self._likelihood_reach if len(cut.d) else self._prior_reach
            places = cut.solution + np.outer([-1, 1], reach)
        if not close_up:
            places = np.vstack([places, self._origin])
            widest = _MOST_WIDENING * np.ptp(places, axis=0).max()
            for box in self.boxes().values():
                wider = np.vstack([places, box.T])
                if np.ptp(wider, axis=0).max() <= widest:
                    places = wider
        return np.column_stack([places.min(axis=0), places.max(axis=0)])

    def boxes(self) -> dict[str, Matrix]:
        """The bounds of the outermost contour of the prior and the likelihood, where they end."""
        cut, boxes = self.cut, {}
        penalised = np.array(cut.parameters) != OFFSET
        if penalised.any() and not self._prior.flat:
            reach = self._prior_reach * penalised
            boxes["prior"] = self._origin[:, None] + np.outer(reach, [-1, 1])
        if len(cut.d):
            boxes["likelihood"] = cut.minimum[:, None] + np.outer(self._likelihood_reach, [-1, 1])
        return boxes

    @property
    def _origin(self) -> Vector:
        """Where the weights are 0. A free b stays at the solution's."""
        return np.asarray(self.cut.solution * (np.array(self.cut.parameters) == OFFSET))

    @property
    def _prior_reach(self) -> float:
        return 0.0 if self._prior.flat else float(self._prior.reach(DEVIATIONS**2 / 2)[-1])

    @property
    def _likelihood_reach(self) -> Vector:
        spread = np.linalg.norm(self.cut.v * (self.sigma / self.cut.d), axis=1)
        return np.asarray(DEVIATIONS[-1] * spread)

    @cached_property
    def _prior(self) -> Prior:
        return Prior.of(self.cut.fit.penalty.alpha, self.cut.fit.penalty.strength, self.sigma)

    @cached_property
    def _product(self) -> Contours:
        return _contours(*_terms(self.cut), self.cut.solution, self.sigma)


def _penalty_terms(cut: Slice) -> tuple[Vector, Vector]:
    penalty = cut.fit.penalty
    lam = penalty.strength * (np.array(cut.parameters) != OFFSET)
    return lam * (1 - penalty.alpha), lam * penalty.alpha


def _terms(cut: Slice) -> tuple[Matrix, Vector, Vector]:
    """J(solution + δ) − J(solution) = ‖bowl·δ‖² + slope·δ + kinks·(|solution + δ| − |solution|)."""
    ridge, kinks = _penalty_terms(cut)
    loss = cut.d[:, None] * cut.v.T
    # Optimality gives the slope exactly, except at a weight that is zero.
    at_zero = np.clip(2 * loss @ (cut.solution - cut.minimum) @ loss, -kinks, kinks)
    slope = np.where(cut.solution == 0, at_zero, -kinks * np.sign(cut.solution))
    return np.vstack([loss, np.diag(np.sqrt(ridge))]), slope, kinks


def _contours(bowl: Matrix, slope: Vector, kinks: Vector, centre: Vector, sigma: float) -> Contours:
    """‖θ‖₁ is the largest of ±θ₁ ± θ₂, so a ray meets a contour at the nearest of four roots."""
    bowl, slope, kinks = bowl / sigma, slope / sigma / sigma, kinks / sigma / sigma
    slopes = slope + _SIGNS * kinks
    room = DEVIATIONS[:, None] ** 2 + (np.abs(centre) - _SIGNS * centre) @ kinks

    # Rays are spread evenly in a frame where the contours are roughly round.
    walls = np.where(np.abs(centre) * kinks < 4, kinks / 3, kinks / _FAR)
    _, stiffness, turn = np.linalg.svd(np.vstack([bowl, np.diag(walls)]), full_matrices=False)
    stiffness = np.maximum(stiffness, max(stiffness[0] * 1e-15, 1e-300))
    corners = _corners(bowl, slopes, room, centre) @ turn.T * stiffness
    even = np.broadcast_to(_ANGLES, (len(room), len(_ANGLES)))
    angles = np.sort(np.hstack([even, np.arctan2(corners[..., 1], corners[..., 0])]))
    angles = np.hstack([angles, angles[:, :1]])
    rays = np.stack([np.cos(angles), np.sin(angles)], axis=-1) / stiffness @ turn

    square, linear = ((rays @ bowl.T) ** 2).sum(axis=-1)[..., None], rays @ slopes.T
    nearness = (linear + np.sqrt(linear**2 + 4 * square * room[:, None])) / (2 * room[:, None])
    places = centre + rays / np.maximum(nearness.max(axis=-1), 1 / _FAR)[..., None]
    return places[..., 0], places[..., 1]


def _corners(bowl: Matrix, slopes: Matrix, room: Matrix, centre: Vector) -> Matrix:
    """For each contour, steps from the centre that include every crossing of an axis."""
    if (slopes == slopes[0]).all():
        return np.zeros((len(room), 0, 2))
    starts, along = np.diag(-centre)[[0, 0, 1, 1]], np.eye(2)[[1, 1, 0, 0]]
    quadrants = [0, 1, 0, 2]
    from_start, from_along, slopes = starts @ bowl.T, along @ bowl.T, slopes[quadrants]
    a = (from_along**2).sum(axis=1)
    b = 2 * (from_start * from_along).sum(axis=1) + (slopes * along).sum(axis=1)
    c = (from_start**2).sum(axis=1) + (slopes * starts).sum(axis=1) - room[:, quadrants]
    q = -(b + np.copysign(np.sqrt(np.maximum(b * b - 4 * a * c, 0)), b)) / 2
    with np.errstate(divide="ignore", over="ignore", invalid="ignore"):
        roots = np.nan_to_num(np.stack([q / a, c / q], axis=1), posinf=0, neginf=0)
    return np.asarray(starts + roots[..., None] * along).reshape(len(room), -1, 2)
