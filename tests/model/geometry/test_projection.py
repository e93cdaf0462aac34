from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from explorer.files.catalogue import opening_scene, scene_for
from explorer.model.analysis import Analysis
from explorer.model.geometry.camera import Camera
from explorer.model.geometry.projection import all_points, picked_ids, stand_for, three_points
from explorer.model.scene import Basis, Penalty

PENALTIES = [Penalty(), Penalty("ridge", 2.0), Penalty("lasso", 0.5)]


def test_the_textbook_projection():
    space = three_points(Analysis(scene_for("textbook")))
    assert_allclose(space.y - space.fitted, [-0.5, 1, -0.5])


@pytest.mark.parametrize("degree", [0, 1, 2])
def test_three_points_span_a_line_a_plane_and_all_of_space(degree):
    space = three_points(Analysis(replace(scene_for("textbook"), basis=Basis(degree=degree))))
    assert len(space.span) == degree + 1
    assert (space.right_angle(0.1) is None) == (degree == 2)


@pytest.mark.parametrize("intercept", ["free", "penalized", "none"])
@pytest.mark.parametrize("penalty", PENALTIES)
@pytest.mark.parametrize("space_of", [three_points, all_points])
def test_a_marked_right_angle_is_one(space_of, penalty, intercept):
    space = space_of(Analysis(replace(opening_scene(), penalty=penalty, intercept=intercept)))
    up, _, along = space.right_angle(0.01) - space.foot
    assert_allclose(space.span @ up, 0, atol=1e-14)
    assert_allclose(np.cross(up, space.y - space.foot), 0, atol=1e-14)
    for inside in (along, space.fitted):
        assert_allclose(inside @ space.span.T @ space.span, inside, atol=1e-12)
    assert space.at_foot == (penalty.kind == "none")


@pytest.mark.parametrize("intercept", ["free", "penalized", "none"])
@pytest.mark.parametrize("penalty", PENALTIES)
def test_the_all_points_view_keeps_every_length_and_angle(penalty, intercept):
    analysis = Analysis(replace(opening_scene(), penalty=penalty, intercept=intercept))
    points, space = analysis.points, all_points(analysis)
    fits = (analysis.fit, analysis.least_squares)
    real = np.array([points.y, *(fit.predict(points.x) for fit in fits)])
    real -= points.y.mean() if intercept == "free" else 0
    drawn = np.array([space.y, space.fitted, space.foot])
    assert_allclose(drawn @ drawn.T, real @ real.T, atol=1e-9)


def test_three_of_many_points_get_the_main_scaling_and_their_share_of_lambda():
    analysis = Analysis(replace(opening_scene(), penalty=Penalty("ridge", 20.0)))
    x, y = analysis.points.x[:, 0], analysis.points.y
    rows = list(picked_ids(analysis))
    z = (x[rows] - x[rows].mean()) / x.std()
    slope = z @ y[rows] / (z @ z + 20.0 * 3 / 30)
    assert_allclose(three_points(analysis).fitted, y[rows].mean() + slope * z)


def test_a_drag_in_three_dimensions_is_parallel_to_the_screen():
    camera = Camera(31.0, 17.0, stand_for(Analysis(opening_scene())))
    start = np.array([0.3, -1.0, 2.0])
    end = camera.dragged(start, (1.5, -0.5))
    assert_allclose(camera.project(end), [1.5, -0.5])
    assert (end - start) @ np.cross(*camera.screen) == pytest.approx(0, abs=1e-14)
