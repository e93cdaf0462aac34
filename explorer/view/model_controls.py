"""The controls that choose the model."""

import math

from explorer.controller import edits
from explorer.controller.controller import Controller
from explorer.controller.sweep import Sweep
from explorer.language import phrase, tr
from explorer.model.bases import BASES
from explorer.model.penalties import PENALTIES
from explorer.view.controls.buttons import Popup, Toggle
from explorer.view.controls.choices import Choice, Count
from explorer.view.controls.control import Binding, Control
from explorer.view.controls.slider import Slider
from explorer.view.layer import Layer

_FEATURES = {"standard": phrase("Standardised"), "raw": phrase("Raw")}
_INTERCEPTS = {"free": phrase("Free"), "penalized": phrase("Penalised"), "none": phrase("None")}


def model_controls(controller: Controller, sweep: Sweep) -> list[Control]:
    layer = Layer(controller)

    def most_degree() -> int:
        scene = controller.scene
        return 1 if scene.data.predictors > 1 else BASES[scene.basis.kind].max_degree

    degree = Count(
        "degree_spin",
        phrase("Degree"),
        phrase(
            "How many columns x is expanded into, the constant not counted. "
            "Several predictors are one column each, so they stop at 1."
        ),
        layer.setting(
            lambda scene: scene.basis.degree,
            lambda degree: edits.adjust(phrase("Change the degree"), "basis", degree=degree),
        ),
        lambda: (0, most_degree()),
    )
    penalty = Choice(
        "penalty_combo",
        phrase("Penalty"),
        phrase("What large weights cost: ridge adds λ‖w‖², the lasso λ‖w‖₁, the elastic net both."),
        Binding(lambda: controller.scene.penalty.kind, lambda kind: _choose_penalty(layer, kind)),
        {kind: entry.title for kind, entry in PENALTIES.items()},
    )
    lam = Slider(
        "lambda_slider",
        "λ",
        phrase("The strength of the penalty, on a log scale. The far left is exactly 0."),
        layer.setting(lambda scene: scene.penalty.strength, edits.set_lambda),
        lambda: _lambda_range(controller),
        controller,
        log=True,
        zero=True,
        open_ended=True,
    ).enabled_when(lambda: controller.scene.penalty.kind != "none")
    play = Toggle(
        "play_button",
        phrase("Play"),
        phrase("Sweep λ from large to small."),
        Binding(lambda: sweep.playing, sweep.play),
        latching=True,
    ).as_icon("play")
    mix = Slider(
        "l1_ratio_slider",
        "α",
        phrase("The elastic net's mix: 1 is the lasso's diamond and 0 is ridge's disc."),
        layer.setting(
            lambda scene: scene.penalty.l1_ratio,
            lambda ratio: edits.adjust(phrase("Change the mix"), "penalty", l1_ratio=ratio),
        ),
        (0.0, 1.0),
        controller,
    ).shown_when(lambda: controller.scene.penalty.kind == "elastic-net")
    tip = phrase("The basis, how columns are scaled, and the intercept.")
    more = Popup("model_button", phrase("Model…"), tip, _deeper_controls(layer))
    return [degree, more, penalty, lam, play, mix]


def _deeper_controls(layer: Layer) -> list[Control]:
    controller = layer.controller
    return [
        Choice(
            "basis_combo",
            phrase("Basis"),
            phrase("The functions of x that become the columns."),
            Binding(
                lambda: controller.scene.basis.kind, lambda kind: _choose_basis(controller, kind)
            ),
            {kind: entry.title for kind, entry in BASES.items()},
        ).enabled_when(lambda: controller.scene.data.predictors == 1),
        Slider(
            "width_slider",
            phrase("Width"),
            phrase("How wide each basis function is, as a multiple of its usual width."),
            layer.setting(
                lambda scene: scene.basis.width,
                lambda width: edits.adjust(phrase("Change the width"), "basis", width=width),
            ),
            (0.2, 5.0),
            controller,
            log=True,
        ).shown_when(lambda: BASES[controller.scene.basis.kind].has_width),
        Choice(
            "features_combo",
            phrase("Features"),
            phrase(
                "Standardised columns make the penalty blind to units. Raw ones are as written."
            ),
            layer.setting(
                lambda scene: str(scene.features),
                lambda kind: edits.change(phrase("Change the features"), features=kind),
            ),
            _FEATURES,
        ),
        Choice(
            "intercept_combo",
            phrase("Intercept"),
            phrase("Whether the constant term is free, penalised with the weights, or absent."),
            layer.setting(
                lambda scene: str(scene.intercept),
                lambda kind: edits.change(phrase("Change the intercept"), intercept=kind),
            ),
            _INTERCEPTS,
        ),
    ]


def _lambda_range(controller: Controller) -> tuple[float, float]:
    return controller.analysis.path.lambda_range() if controller.analysis else (1e-3, 1e3)


def _choose_penalty(layer: Layer, kind: str) -> None:
    """A penalty that is brought in at λ = 0 would show nothing, so it starts mid-range."""
    controller = layer.controller
    penalty = controller.scene.penalty
    lam = penalty.lam
    if penalty.kind == "none" and not lam and controller.analysis:
        problem = controller.analysis.problem
        strongest = float(problem.svd.d[0]) if len(problem.svd.d) else math.sqrt(10)
        lam = float(
            f"{(strongest**2 if kind == 'ridge' else problem.lambda_max()) / 10 or 1.0:.1g}"
        )
    controller.apply(edits.set_penalty(kind, lam))


def _choose_basis(controller: Controller, kind: str) -> None:
    """A basis of bumps or waves needs enough of them to draw a curve at all."""
    before, entry = controller.scene.basis.degree, BASES[kind]
    degree = before if entry.grows_with_degree else max(before, entry.default_degree)
    degree = min(degree, entry.max_degree)
    edit = edits.adjust(phrase("Change the basis"), "basis", kind=kind, degree=degree, width=1.0)
    if controller.apply(edit) and degree != before:
        text = tr("The degree is now {degree}, to suit this basis.")
        controller.noticed.emit(text.format(degree=degree))
