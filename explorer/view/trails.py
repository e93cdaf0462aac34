"""The sampled path for the layers that draw it: at once if it is quick, else in the background."""

from explorer.language import phrase
from explorer.model.analysis import path_inputs
from explorer.model.geometry.trail import Trail, trail_of
from explorer.view.layer import Computation, Layer

_TRAIL = Computation(
    phrase("Tracing the path"),
    lambda scene, _: path_inputs(scene),
    lambda analysis, _: trail_of(analysis),
    redone_on_release=True,
)


def trail_for(layer: Layer, dimming: bool = True) -> Trail | None:
    scene = layer.scene
    quick = 16 if 0 < scene.penalty.alpha < 1 else 100
    in_decimals = scene.features == "raw" and scene.expansion.is_far
    if scene.weight_count <= quick and not (in_decimals and scene.penalty.alpha):
        return trail_of(layer.analysis)
    trail = layer.latest(_TRAIL) if dimming else layer.fresh(_TRAIL)
    return trail if trail and trail.weights.shape[1] == scene.weight_count else None
