"""Changing σ, the same way from every panel."""

from explorer.controller import belief_edits
from explorer.language import phrase
from explorer.model.display import Display
from explorer.model.probability.likelihood import SIGMA_RANGE, default_sigma, noise_sigma, sigma_mle
from explorer.view.controls.buttons import Toggle
from explorer.view.controls.control import Binding, Control
from explorer.view.controls.slider import Slider
from explorer.view.layer import Layer
from explorer.view.options import FIT_HIDDEN

REACH = 30
"""Dragging takes σ up to this factor away from its MLE."""


def shows_prior(display: Display) -> bool:
    return "prior" in display.panels or "posterior" in display.panels


def set_sigma(layer: Layer, sigma: float | None) -> None:
    """λ follows only while a prior is on show to explain why."""
    edit = belief_edits.set_sigma(layer.analysis, sigma, keep_prior=shows_prior(layer.display))
    layer.controller.apply(edit)


def drag_sigma(layer: Layer, sigma: float) -> None:
    low, high = _bounds(layer)
    now = noise_sigma(layer.analysis)
    set_sigma(layer, min(max(sigma, min(low, now)), max(high, now)))


def sigma_controls(layer: Layer, prefix: str = "") -> list[Control]:
    slider = Slider(
        f"{prefix}sigma_slider",
        "σ",
        phrase("The noise's standard deviation. While a prior is on show, λ moves with σ²."),
        Binding(lambda: noise_sigma(layer.analysis), lambda sigma: set_sigma(layer, sigma)),
        lambda: _bounds(layer),
        layer.controller,
        log=True,
        open_ended=True,
    )
    follow = Toggle(
        f"{prefix}sigma_mle_check",
        phrase("MLE"),
        phrase("Keep σ at its maximum-likelihood estimate: √(RSS/N) for least squares."),
        Binding(
            lambda: layer.scene.sigma is None,
            lambda on: set_sigma(layer, None if on else noise_sigma(layer.analysis)),
        ),
    )
    return [
        slider.shown_when(lambda: not layer.display[FIT_HIDDEN]),
        follow.shown_when(lambda: not layer.display[FIT_HIDDEN] and sigma_mle(layer.analysis)),
    ]


def _bounds(layer: Layer) -> tuple[float, float]:
    usual = default_sigma(layer.analysis)
    return max(usual / REACH, SIGMA_RANGE[0]), min(usual * REACH, SIGMA_RANGE[1])
