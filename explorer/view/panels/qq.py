"""Each scan's p-values against those that chance alone would give."""

from collections.abc import Iterator

from explorer.language import phrase, tr
from explorer.model.association.study import Study
from explorer.view.drawing.axes import Axes, Axis, View, steady_span
from explorer.view.drawing.marks import Caption, Dots, Label, Line, Mark, Still
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.study import StudyPanel, crowd, scans

_NAMES = {"naive": phrase("naive: inflation {}"), "mixed": phrase("mixed: inflation {}")}
_INFLATED = 1.2


class QqPanel(StudyPanel):
    description = phrase(
        "Sorted p-values of the simulated study against chance. Honest ones follow the diagonal."
    )

    def axes(self) -> Axes:
        study = self.study()
        right = 1.06 * float(study.naive.expected.max())
        top = max(
            float(study.naive.heights.max()), float(study.mixed.heights.max()), study.threshold
        )
        x, y = Axis(tr("−log₁₀ p by chance")), Axis(tr("−log₁₀ p observed"))
        return Axes((0, right, 0, steady_span([0, top], 0.15)[1]), x, y, name="qq")

    def marks(self, view: View) -> Iterator[Mark]:
        study, ends = self.study(), view.extent[:2]

        def markers() -> Iterator[Mark]:
            for name, found, ink, shape in scans(study):
                yield from crowd(name, found.expected, found.heights, view, ink, shape, 5)
            for name, found, _, _ in scans(study):
                x, y = found.expected[study.causal], found.heights[study.causal]
                yield Dots(f"{name} causal", x, y, Ink.TRUTH, size=10, shape="diamond", hollow=True)

        yield Still("markers", study, markers)
        yield Line("chance", ends, ends, Ink.MUTED, width=1.2)
        yield Line("threshold", ends, [study.threshold] * 2, Ink.MUTED, width=1, dash="dashed")
        for line, (name, found, ink, shape) in enumerate(scans(study)):
            at = view.to_data(view.left + 0.8 * view.em, view.top + (0.8 + 1.3 * line) * view.em)
            yield Dots(f"{name} key", *at, ink, size=7, shape=shape)
            yield Label(name, tr(_NAMES[name]).format(number(found.inflation)), at, ink, bold=True)
        across = view.at(0.9, 0)[0]
        yield Label("chance", tr("chance"), (across, across), side="below")
        at = (view.at(0.86, 0)[0], study.threshold)
        yield Label("threshold", tr("p = 0.05/M"), at, side="above")
        for top in study.causal[study.mixed.heights[study.causal].argsort()[:1]].tolist():
            at = (float(study.mixed.expected[top]), float(study.mixed.heights[top]))
            yield Label("causal", tr("causal"), at, Ink.TRUTH, bold=True)
        yield Caption(_caption(study))


def _caption(study: Study) -> str:
    naive, mixed = study.naive.inflation or 0.0, study.mixed.inflation or 0.0
    if naive < _INFLATED:
        return tr("Simulated: with little confounding, even the naive test stays near chance.")
    if mixed < _INFLATED:
        return tr("Simulated: ancestry inflates the naive test; the mixed model stays near chance.")
    return tr("Simulated: ancestry inflates the naive test, and here the mixed model too.")
