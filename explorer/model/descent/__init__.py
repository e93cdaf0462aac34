"""Gradient descent on the objective: plain steps, or proximal ones for an L1 part."""

from dataclasses import dataclass

import numpy as np

from explorer.model.analysis import Analysis, fit_inputs, stage
from explorer.model.arrays import Indices, Matrix, Vector
from explorer.model.by_hand import fit_of
from explorer.model.descent.bowl import Bowl, bowl_of
from explorer.model.descent.plain import PlainSteps
from explorer.model.descent.proximal import ProximalSteps
from explorer.model.fit import Fit
from explorer.model.scene import Descent

MOST_STEPS = 1_000_000
ARRIVED = 1e-12
"""The share of the objective at the start below which what is left to gain is rounding error."""

# Every early step, then ever fewer. In pairs, so that a zigzag still shows both of its sides.
_LATER = np.geomspace(120, MOST_STEPS, 90).astype(np.intp)
_DRAWN = np.unique(np.concatenate([np.arange(120), _LATER, _LATER + 1]))


@dataclass(frozen=True, eq=False)
class Run:
    """Where descent from one start at one rate is after any number of steps."""

    start: Fit
    bowl: Bowl
    steps: PlainSteps | ProximalSteps

    def fit_after(self, count: int) -> Fit:
        if not (taken := self.steps.taken(count)):
            return self.start
        (place,) = self.places(np.array([taken]))
        return fit_of(self.start.problem, self.start.penalty, place[-1], place[:-1])

    def places(self, counts: Indices) -> Matrix:
        """A row for each count: the weights, then b."""
        rows = self.steps.after(counts)
        if self.bowl.moves_offset:
            return rows
        return np.column_stack([rows, self.start.problem.offsets(rows)])


@dataclass(frozen=True, eq=False)
class Journey:
    """The steps so far, thinned where there are many. The last row is the present."""

    run: Run
    counts: Indices
    places: Matrix
    excess: Vector
    """The objective less its minimum, and never below `floor`."""
    floor: float
    gradient: Vector
    """Of the objective's smooth part, at the present: for the weights, then b."""
    halted: bool
    """The scene asks for more steps than can be taken."""

    @property
    def arrived(self) -> bool:
        return bool(self.excess[-1] <= self.floor)

    @property
    def diverged(self) -> bool:
        return self.halted and self.run.steps.diverges


def run_from(analysis: Analysis, descent: Descent) -> Run:
    problem, penalty, guess = analysis.problem, analysis.scene.penalty, descent.start
    start = fit_of(problem, penalty, guess.offset, np.array(guess.weights))
    bowl = bowl_of(problem, penalty)
    first = np.append(start.weights, start.offset) if bowl.moves_offset else start.weights
    kind = ProximalSteps if penalty.strength and penalty.alpha and len(first) else PlainSteps
    return Run(start, bowl, kind(bowl, first, descent.rate))


@stage(lambda s: (fit_inputs(s), s.descent and (s.descent.start, s.descent.rate)))
def run_of(analysis: Analysis) -> Run | None:
    """It outlives a change in the number of steps, so no step is taken twice."""
    descent = analysis.scene.descent
    return run_from(analysis, descent) if descent else None


@stage(lambda scene: (fit_inputs(scene), scene.descent))
def journey_of(analysis: Analysis) -> Journey | None:
    descent, run = analysis.scene.descent, run_of(analysis)
    if descent is None or run is None:
        return None
    taken, bowl = run.steps.taken(descent.steps), run.bowl
    counts = np.append(_DRAWN[: _DRAWN.searchsorted(taken)], taken)
    places = run.places(counts)
    moving = places if bowl.moves_offset else places[:, :-1]
    objectives = bowl.objectives(moving)
    objectives[0] = min(run.start.objective, np.finfo(float).max)
    floor = max(ARRIVED * float(objectives[0]), 1e-300)
    excess = np.maximum(objectives - analysis.fit.objective, floor)
    gradient = bowl.gradient(moving[-1])
    gradient = gradient if bowl.moves_offset else np.append(gradient, 0.0)
    return Journey(run, counts, places, excess, floor, gradient, taken < descent.steps)
