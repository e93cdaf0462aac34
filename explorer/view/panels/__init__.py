"""The panels. A new one is one file and one line here; it is loaded when first shown."""

import importlib
from dataclasses import dataclass

from explorer.controller.controller import Controller
from explorer.language import phrase
from explorer.view.panel import Panel


@dataclass(frozen=True)
class PanelKind:
    title: str
    place: str
    """The module in this package, and the class in it."""
    wide: bool = False
    """As the last of a layout, it gets a whole row."""


PANELS: dict[str, PanelKind] = {
    "fit": PanelKind(phrase("Fit"), "fit.FitPanel"),
    "projection": PanelKind(phrase("Projection"), "projection.ProjectionPanel"),
    "contour": PanelKind(phrase("Loss contours"), "contour.ContourPanel"),
    "path": PanelKind(phrase("Weight path"), "path.PathPanel"),
    "weights": PanelKind(phrase("Fit by hand"), "weights.WeightsPanel"),
    "descent": PanelKind(phrase("Gradient descent"), "descent.DescentPanel"),
    "valley": PanelKind(phrase("No unique answer"), "valley.ValleyPanel"),
    "basis": PanelKind(phrase("Basis functions"), "basis.BasisPanel"),
    "numbers": PanelKind(phrase("The numbers"), "numbers.NumbersPanel"),
    "spectrum": PanelKind(phrase("Singular values"), "spectrum.SpectrumPanel"),
    "residuals": PanelKind(phrase("Residuals"), "residuals.ResidualsPanel"),
    "influence": PanelKind(phrase("Leverage and influence"), "influence.InfluencePanel"),
    "likelihood": PanelKind(phrase("Likelihood"), "likelihood.LikelihoodPanel"),
    "prior": PanelKind(phrase("Priors"), "prior.PriorPanel"),
    "posterior": PanelKind(
        phrase("Prior × likelihood = posterior"), "posterior.PosteriorPanel", wide=True
    ),
    "errors": PanelKind(phrase("Held-out error"), "errors.ErrorsPanel"),
    "folds": PanelKind(phrase("Cross-validation"), "folds.FoldsPanel"),
    "error_map": PanelKind(phrase("Error map"), "error_map.ErrorMapPanel"),
    "bias_variance": PanelKind(phrase("Bias and variance"), "bias_variance.BiasVariancePanel"),
    "double_descent": PanelKind(phrase("Double descent"), "double_descent.DoubleDescentPanel"),
    "cause": PanelKind(phrase("Cause and correlation"), "cause.CausePanel"),
    "relatedness": PanelKind(phrase("Relatedness"), "relatedness.RelatednessPanel"),
    "ancestry": PanelKind(phrase("Principal components"), "ancestry.AncestryPanel"),
    "qq": PanelKind(phrase("QQ plot"), "qq.QqPanel"),
    "manhattan": PanelKind(phrase("Manhattan plot"), "manhattan.ManhattanPanel", wide=True),
}


def make_panel(name: str, controller: Controller) -> Panel:
    module, kind = PANELS[name].place.split(".")
    panel: Panel = getattr(importlib.import_module(f"{__name__}.{module}"), kind)(controller, name)
    return panel
