"""The edits of weights that are not solved for: set by hand, or reached by descent."""

from dataclasses import replace

import numpy as np

from explorer.controller.controller import Edit
from explorer.language import phrase
from explorer.model.analysis import Analysis
from explorer.model.by_hand import with_best_offset
from explorer.model.descent import MOST_STEPS
from explorer.model.generators import default_recipe, generate
from explorer.model.scene import Basis, Descent, Guess, Scene

FIRST_RATE = 0.2
"""At 0.5 a standardised line would arrive in one step, and leave nothing to watch."""


def set_guess(guess: Guess) -> Edit:
    return Edit(phrase("Fit by hand"), lambda scene: replace(scene, guess=guess, descent=None))


def solve(on_the_way: Guess | None = None) -> Edit:
    return Edit(phrase("Solve"), lambda scene: replace(scene, guess=on_the_way, descent=None))


def zero_start(analysis: Analysis) -> Guess:
    """b is zero too where it descends; with more weights it is always at its best."""
    count = analysis.scene.weight_count
    if count < 2:
        return Guess(0.0, (0.0,) * count)
    return with_best_offset(analysis.problem, np.zeros(count))


def pending_descent(analysis: Analysis) -> Descent:
    """The scene's descent, or the one that a first step would begin."""
    scene = analysis.scene
    return scene.descent or Descent(scene.guess or zero_start(analysis), FIRST_RATE)


def set_start(start: Guess) -> Edit:
    """The steps are kept, so that the whole trail follows its start."""

    def apply(scene: Scene) -> Scene:
        descent = replace(scene.descent or Descent(start, FIRST_RATE), start=start)
        return replace(scene, guess=None, descent=descent)

    return Edit(phrase("Move the start"), apply)


def restart(start: Guess) -> Edit:
    def apply(scene: Scene) -> Scene:
        rate = scene.descent.rate if scene.descent else FIRST_RATE
        return replace(scene, guess=None, descent=Descent(start, rate))

    return Edit(phrase("Restart the descent"), apply)


def set_steps(descent: Descent, steps: int) -> Edit:
    taken = replace(descent, steps=min(steps, MOST_STEPS))
    return Edit(phrase("Descend"), lambda scene: replace(scene, guess=None, descent=taken))


def set_rate(descent: Descent, rate: float) -> Edit:
    return Edit(
        phrase("Change the rate"),
        lambda scene: replace(scene, guess=None, descent=replace(descent, rate=float(rate))),
    )


def open_dependent_columns() -> Edit:
    recipe = replace(default_recipe("correlated"), knobs={"correlation": 1.0})
    return Edit(phrase("Change the data"), lambda _: Scene(generate(recipe), features="raw"))


def open_as_many_columns_as_points() -> Edit:
    recipe = replace(default_recipe("sine"), size=6)
    basis = Basis(degree=recipe.size - 1)
    return Edit(phrase("Change the data"), lambda _: Scene(generate(recipe), basis))
