"""Which vectors the projection panel shows, and from where."""

import numpy as np

from explorer.model.geometry.camera import Camera
from explorer.model.geometry.projection import Space, all_points, stand_for, three_points
from explorer.model.trial import trial_fit
from explorer.view.layer import Layer
from explorer.view.options import ALL_POINTS
from explorer.view.orbit import Orbit

PROJECTION_ORBIT = Orbit.named("projection", 18.0, 24.0)


def needs_all_points(layer: Layer) -> bool:
    """Weights that were not solved for have no meaning for three points' own fit."""
    return trial_fit(layer.analysis) is not None and layer.analysis.problem.n > 3


def shows_all_points(layer: Layer) -> bool:
    return layer.display[ALL_POINTS] or needs_all_points(layer)


def space_and_camera(layer: Layer) -> tuple[Space, Camera]:
    if shows_all_points(layer):
        return all_points(layer.analysis), PROJECTION_ORBIT.camera(layer.display, np.eye(3))
    stand = stand_for(layer.analysis)
    return three_points(layer.analysis), PROJECTION_ORBIT.camera(layer.display, stand)
