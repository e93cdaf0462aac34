"""Every marker's evidence, from one regression each and from the mixed model."""

from collections.abc import Iterator
from functools import cached_property, partial

import numpy as np

from explorer.language import phrase, tr
from explorer.model.association.study import Findings, Study
from explorer.model.display import Extent
from explorer.view.controls.control import Control
from explorer.view.drawing.axes import Axes, Axis, Scale, View, steady_span
from explorer.view.drawing.marks import Caption, Dots, Inset, Label, Line, Mark, Still
from explorer.view.drawing.theme import Ink
from explorer.view.inset_frames import InsetFrames
from explorer.view.study import StudyPanel, crowd, scans

_TITLES = {
    "naive": phrase("Naive: one regression each. False hits: {false}"),
    "mixed": phrase("Mixed model. False hits: {false}"),
}


class ManhattanPanel(StudyPanel):
    description = phrase(
        "The p-value of each simulated marker, without and with the mixed model. "
        "Diamonds are the markers that really move the trait."
    )

    def controls(self) -> list[Control]:
        return self.sliders()

    def settings(self) -> list[Control]:
        return self.counts()

    def marks(self, view: View) -> Iterator[Mark]:
        study = self.study()
        extent = self._frames.held("both", partial(_frame, study))
        axes = Axes(extent, Axis(tr("simulated marker"), Scale.WHOLE), Axis("−log₁₀ p"))
        beside = view.width > 2.2 * view.height
        boxes = [(0, 0.49, 0, 1), (0.51, 1, 0, 1)] if beside else [(0, 1, 0.5, 1), (0, 1, 0, 0.5)]
        heading = 1.5 * view.em / view.height
        for (name, found, ink, _), (left, right, low, high) in zip(
            scans(study), boxes, strict=True
        ):
            marks = partial(_skyline, study, name, found, ink)
            yield Inset(name, (left, right, low, high - heading), axes, marks)
            text = tr(_TITLES[name]).format(false=int(found.false_hits.sum()))
            at = view.at((left + right) / 2, high - heading / 2)
            yield Label(name, text, at, ink, side="centre", size=1, bold=True)
        if len(study.causal):
            text = tr(
                "Simulated. Of {causal} causal markers ◆, naive finds {naive} and mixed {mixed}."
            )
            naive, mixed = (int(found.true_hits.sum()) for found in (study.naive, study.mixed))
            yield Caption(text.format(causal=len(study.causal), naive=naive, mixed=mixed))
        else:
            yield Caption(tr("Simulated, with no causal marker: every hit is false."))

    @cached_property
    def _frames(self) -> InsetFrames:
        return InsetFrames(self.controller)


def _frame(study: Study) -> Extent:
    top = max(study.naive.heights.max(), study.mixed.heights.max(), study.threshold)
    markers = study.settings.markers
    return (-0.015 * markers, 1.015 * markers, 0, steady_span([0, top], 0.08)[1])


def _skyline(study: Study, name: str, found: Findings, ink: Ink, view: View) -> Iterator[Mark]:
    x, y = np.arange(1.0, len(found.heights) + 1), found.heights

    def markers() -> Iterator[Mark]:
        quiet, false = y <= study.threshold, found.false_hits
        yield from crowd(name, x[quiet], y[quiet], view, ink, "circle", 3, strength=0.4)
        yield from crowd(f"{name} false hits", x[false], y[false], view, ink, "circle", 4.5)

    yield Still(name, study, markers)
    level = [study.threshold] * 2
    yield Line(f"{name} threshold", view.extent[:2], level, Ink.TEXT, width=1, dash="dashed")
    yield Dots(
        f"{name} causal", x[study.causal], y[study.causal], Ink.TRUTH, size=11, shape="diamond"
    )
    if name == "mixed":
        at = (view.at(0.9, 0)[0], study.threshold)
        yield Label("threshold", tr("p = 0.05/M"), at, Ink.TEXT, side="above")
        for top in study.causal[np.argsort(-y[study.causal])[:1]].tolist():
            yield Label(
                "causal", tr("causal"), (float(x[top]), float(y[top])), Ink.TRUTH, bold=True
            )
