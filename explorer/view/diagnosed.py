"""The training points that the diagnostic panels draw."""

import numpy as np

from explorer.controller.controller import Hover
from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.analysis import problem_inputs
from explorer.model.dataset import Points
from explorer.model.diagnostics import extreme_ids
from explorer.model.geometry.sample import sample_of
from explorer.view.layer import Computation, Layer
from explorer.view.remarks import degenerate_remark


def diagnosed_points(layer: Layer) -> Points:
    """All of them; or a sample and the extreme ones, which a sample would miss."""
    analysis, data, gesture = layer.analysis, layer.scene.data, layer.controller.gesture
    if not analysis.problem.n:
        raise InputError(degenerate_remark(analysis))
    sample = sample_of(analysis)
    points = sample.training
    if sample.complete:
        return points
    # The search reads every row, so it waits for the end of a drag.
    resting = gesture.origin if gesture and analysis.moving else layer.scene
    search = Computation(
        phrase("Finding the extreme points"),
        lambda *_: problem_inputs(resting),
        lambda analysis, _: extreme_ids(analysis),
    )
    found = layer.latest(search)
    extra = [] if found is None else np.setdiff1d(found, points.ids).tolist()
    extra = [i for i in extra if i in data and analysis.role_of(i) == "train"]
    rows = np.array([data.point(i) for i in extra]).reshape(-1, data.predictors + 1)
    ids = np.concatenate([points.ids, np.array(extra, dtype=np.intp)])
    both = Points(np.vstack([points.x, rows[:, :-1]]), np.append(points.y, rows[:, -1]), ids)
    return both.subset(ids.argsort())


def sampling_remark(layer: Layer, points: Points) -> str | None:
    n = layer.analysis.problem.n
    if len(points) == n:
        return None
    text = tr("{shown:,} of the {n:,} points: a random sample, and the most extreme.")
    return text.format(shown=len(points), n=n)


def attended_point(layer: Layer) -> int | None:
    """The hovered point, or else the chosen one: a keyboard and a finger cannot hover."""
    hover = layer.controller.hover
    return layer.controller.selected if hover == Hover() else hover.point


def attended_row(layer: Layer, points: Points) -> int | None:
    rows = np.flatnonzero(points.ids == attended_point(layer))
    return int(rows[0]) if len(rows) else None
