"""What the fit panel says while its fit is hidden."""

from collections.abc import Iterator

from explorer.errors import InputError
from explorer.language import tr
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Caption, Mark
from explorer.view.options import FIT_HIDDEN
from explorer.view.panel import WITHHELD, Overlay


class Withheld(Overlay):
    panel = "fit"
    order = -3

    def marks(self, view: View) -> Iterator[Mark]:
        if not self.display[FIT_HIDDEN] or self.scene.guess:
            return
        if self.scene.data.predictors > 1:
            # Only a curve can be left out of its picture; the other views are built on the fit.
            raise InputError(tr(WITHHELD))
        yield Caption(tr("The fit is hidden. Where would you put it?"))
