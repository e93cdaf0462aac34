"""On the fit panel: the same model fitted to fresh noise many times, and the mean of those fits."""

from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.analysis import fit_inputs
from explorer.model.bias_variance import known_source, refits
from explorer.model.display import Option
from explorer.model.fit import Fit
from explorer.view.controls.buttons import Toggle
from explorer.view.controls.control import Control
from explorer.view.curves import curve_x, parting_label
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Area, Caption, Line, Mark
from explorer.view.drawing.theme import Ink
from explorer.view.layer import Computation, Layer
from explorer.view.options import FIT_HIDDEN
from explorer.view.panel import Overlay

REFITS = Option("bias_variance.refits", True)
_FITS = Computation(
    phrase("Refitting on fresh noise"),
    lambda scene, _: fit_inputs(scene),
    lambda analysis, _: refits(analysis),
)


def _applies(layer: Layer) -> bool:
    data = layer.scene.data
    wanted = "bias_variance" in layer.display.panels and data.predictors == 1
    return wanted and known_source(data) is not None


def _fits(layer: Layer) -> list[Fit] | None:
    if _applies(layer) and layer.display[REFITS] and not layer.display[FIT_HIDDEN]:
        # The other panel says what is wrong; the fit itself must stay in view.
        with suppress(InputError):
            return layer.latest(_FITS)
    return None


class Refits(Overlay):
    panel = "fit"
    order = -5

    def controls(self) -> list[Control]:
        tip = phrase(
            "Fit the same model to fresh noise many times, and draw each fit and the mean."
        )
        toggle = Toggle(REFITS.key, phrase("Refits"), tip, self.option(REFITS))
        return [toggle.shown_when(lambda: _applies(self))]

    def marks(self, view: View) -> Iterator[Mark]:
        if not (fits := _fits(self)) or not (source := known_source(self.scene.data)):
            return
        x = curve_x(view, self.scene)
        curves, truth = np.array([fit.predict(x) for fit in fits]), source[1](x[:, None])
        mean = curves.mean(axis=0)
        yield Line("refits", x, curves, Ink.FIT, width=1, strength=0.3)
        yield Area("bias", np.append(x, x[::-1]), np.append(mean, truth[::-1]), Ink.RESIDUAL)
        yield Line("mean refit", x, mean, Ink.TEXT, width=2)
        shown = self.analysis.fit.predict(x)
        yield from parting_label(tr("mean of refits"), x, mean, shown, view, Ink.TEXT)


class RefitsCaption(Overlay):
    """The refits lie under the points, where their caption would lose to the panel's own."""

    panel = "fit"
    order = 5

    def marks(self, view: View) -> Iterator[Mark]:
        if fits := _fits(self):
            text = tr(
                "{} refits on fresh noise. Their spread is variance; their mean's miss is bias."
            )
            yield Caption(text.format(len(fits)))
