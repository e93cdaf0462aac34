"""What the layers that let weights be set by hand have in common."""

import numpy as np

from explorer.controller import trial_edits
from explorer.controller.controller import Controller
from explorer.controller.player import player_of
from explorer.language import phrase, tr
from explorer.model.analysis import Analysis
from explorer.model.by_hand import flat_guess
from explorer.model.display import Option
from explorer.model.fit import Fit
from explorer.model.geometry.sample import sample_of
from explorer.model.scene import Guess
from explorer.model.trial import shown_fit, trial_fit
from explorer.view.controls.buttons import Button
from explorer.view.controls.control import Control
from explorer.view.curves import FEW_POINTS
from explorer.view.drawing.numbers import number
from explorer.view.layer import Layer
from explorer.view.options import FIT_HIDDEN

SQUARES = Option("fit.squares", False)
SQUARES_TIP = phrase("Draw each residual as a square. Their total area is the RSS.")


def by_hand(layer: Layer) -> bool:
    """Whether the fit offers its handles."""
    return layer.scene.guess is not None or "weights" in layer.display.visible


def has_squares(layer: Layer) -> bool:
    return layer.scene.data.predictors == 1 and len(layer.scene.data) <= FEW_POINTS


def first_guess(analysis: Analysis) -> Guess:
    """A level line through the middle of the points, which gives nothing away."""
    y = sample_of(analysis).training.y
    return flat_guess(analysis.problem, float(y.min() + y.max()) / 2 if len(y) else 0.0)


def held_fit(layer: Layer) -> Fit:
    """The fit that a gesture starts from. It is never the answer while that is hidden."""
    analysis = layer.analysis
    if not layer.display[FIT_HIDDEN] or trial_fit(analysis):
        return shown_fit(analysis)
    guess = first_guess(analysis)
    return analysis.problem.evaluate(guess.offset, np.array(guess.weights), layer.scene.penalty)


def take(layer: Layer, guess: Guess) -> None:
    """While descent is being watched, weights set by hand are its new start."""
    controller = layer.controller
    descending = controller.scene.descent and "descent" in controller.display.panels
    controller.apply((trial_edits.restart if descending else trial_edits.set_guess)(guess))


def can_solve(controller: Controller) -> bool:
    scene = controller.scene
    return bool(scene.guess or scene.descent) and not controller.display[FIT_HIDDEN]


def solve_button(controller: Controller, name: str) -> Control:
    tip = phrase("Glide from these weights to the best ones.")
    button = Button(name, phrase("Solve"), tip, lambda: player_of(controller).solve())
    return button.enabled_when(lambda: can_solve(controller))


def standing(layer: Layer, trial: Fit) -> str:
    """The loss of weights that were not solved for, against the best."""
    penalised = bool(layer.scene.penalty.strength)
    if layer.display[FIT_HIDDEN]:
        if penalised:
            text = tr("Your RSS plus penalty is {yours}. How low can it go?")
        else:
            text = tr("Your RSS is {yours}. How low can it go?")
        return text.format(yours=number(trial.objective, 4))
    if penalised:
        text = tr("RSS plus penalty is {yours} here; the best possible is {best}.")
    else:
        text = tr("The RSS is {yours} here; the best possible is {best}.")
    return text.format(
        yours=number(trial.objective, 4), best=number(layer.analysis.fit.objective, 4)
    )
