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
}


def make_panel(name: str, controller: Controller) -> Panel:
    module, kind = PANELS[name].place.split(".")
    panel: Panel = getattr(importlib.import_module(f"{__name__}.{module}"), kind)(controller, name)
    return panel
