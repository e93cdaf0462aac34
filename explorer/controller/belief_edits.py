"""Edits of the noise and of the prior. σ, the prior's width and λ are tied: one of them stays."""

from dataclasses import replace

from explorer.controller import edits
from explorer.controller.controller import Edit
from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.analysis import Analysis
from explorer.model.probability.likelihood import default_sigma, noise_sigma
from explorer.model.probability.prior import WIDTH_RANGE, Prior, prior_of
from explorer.model.scene import Scene


def set_sigma(analysis: Analysis, sigma: float | None, keep_prior: bool) -> Edit:
    """None follows the MLE. If the prior is kept, λ moves with σ²; otherwise λ stays."""

    def apply(scene: Scene) -> Scene:
        scene = replace(scene, sigma=sigma)
        after = sigma or default_sigma(analysis)
        if not (keep_prior and scene.penalty.strength) or after == noise_sigma(analysis):
            return scene
        return edits.set_lambda(prior_of(analysis).lam(after)).change(scene)

    return Edit(phrase("Change σ"), apply)


def set_prior_width(analysis: Analysis, width: float) -> Edit:
    """σ and the prior's shape stay, and λ moves. With no penalty this brings in ridge."""

    def apply(scene: Scene) -> Scene:
        prior = Prior(scene.penalty.alpha, width)
        if not (prior.flat or WIDTH_RANGE[0] <= width <= WIDTH_RANGE[1]):
            raise InputError(tr("The prior's width must be from 1e-150 to 1e150, or inf."))
        return edits.set_lambda(prior.lam(noise_sigma(analysis))).change(scene)

    return Edit(phrase("Change the prior's width"), apply)


def choose_prior(analysis: Analysis, prior: Prior) -> Edit:
    """A Gaussian or a Laplace prior, with the λ that goes with it."""
    kind = "lasso" if prior.alpha else "ridge"
    return edits.set_penalty(kind, prior.lam(noise_sigma(analysis)))
