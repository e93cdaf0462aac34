"""Weights that were not solved for: set by hand, or reached by descent."""

import numpy as np

from explorer.model.analysis import Analysis, fit_inputs, stage
from explorer.model.by_hand import fit_of
from explorer.model.descent import run_of
from explorer.model.fit import Fit
from explorer.model.scene import Scene


def trial_inputs(scene: Scene) -> object:
    return fit_inputs(scene), scene.guess, scene.descent


@stage(trial_inputs)
def trial_fit(analysis: Analysis) -> Fit | None:
    scene = analysis.scene
    if scene.descent and (run := run_of(analysis)):
        return run.fit_after(scene.descent.steps)
    if scene.guess is None:
        return None
    weights = np.array(scene.guess.weights)
    return fit_of(analysis.problem, scene.penalty, scene.guess.offset, weights)


def shown_fit(analysis: Analysis) -> Fit:
    """The fit that the curve, the residuals and the readouts follow."""
    return trial_fit(analysis) or analysis.fit
