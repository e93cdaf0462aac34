"""Three dimensions onto two, without perspective, so that parallel lines stay parallel."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from explorer.model.arrays import Matrix, Vector


@dataclass(frozen=True, eq=False)
class Camera:
    """Angles are in degrees. `stand` has the scene's right, away and up as orthonormal rows."""

    azimuth: float
    elevation: float
    stand: Matrix

    @cached_property
    def screen(self) -> Matrix:
        """The screen's right and up, as rows."""
        turn, tilt = math.radians(self.azimuth), math.radians(self.elevation)
        right = [math.cos(turn), math.sin(turn), 0.0]
        up = [-math.sin(turn) * math.sin(tilt), math.cos(turn) * math.sin(tilt), math.cos(tilt)]
        return np.asarray([right, up] @ self.stand)

    def project(self, points: Matrix) -> Matrix:
        """The last axis goes from three coordinates to two."""
        return np.asarray(points) @ self.screen.T

    def dragged(self, point: Vector, to: tuple[float, float]) -> Vector:
        """The point moved parallel to the screen until it appears at `to`."""
        return np.asarray(point + (to - self.project(point)) @ self.screen)
