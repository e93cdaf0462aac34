"""Simulated people on the first two principal components of their relatedness."""

from collections.abc import Iterator

from explorer.language import phrase, tr
from explorer.view.drawing.axes import Axes, Axis, View, steady_span
from explorer.view.drawing.marks import Caption, Dots, Label, Mark, Side, Still
from explorer.view.study import POPULATION_LETTERS, POPULATION_SHAPES, StudyPanel, population_spans


class AncestryPanel(StudyPanel):
    description = phrase(
        "Each simulated person on the first two principal components, marked by population."
    )

    def axes(self) -> Axes:
        across, up = (steady_span(scores, 0.12) for scores in self.study().components.T)
        x, y = Axis(tr("first component")), Axis(tr("second component"))
        return Axes((*across, *up), x, y, equal=True, name="ancestry")

    def marks(self, view: View) -> Iterator[Mark]:
        study = self.study()
        groups = [(g, study.components[start:stop]) for g, start, stop in population_spans(study)]

        def people() -> Iterator[Mark]:
            for group, scores in groups:
                name, shape = f"population {POPULATION_LETTERS[group]}", POPULATION_SHAPES[group]
                yield Dots(name, scores[:, 0], scores[:, 1], group, size=6.5, shape=shape)

        yield Still("people", study, people)
        for group, scores in groups:
            letter, (x, y) = POPULATION_LETTERS[group], scores.mean(axis=0).tolist()
            edge = float(scores[:, 0].max() if x < 0 else scores[:, 0].min())
            side: Side = "right" if x < 0 else "left"
            yield Label(letter, letter, (edge, y), group, side=side, size=1.1, bold=True)
        if len(groups) == 1:
            yield Caption(tr("Simulated people of one population: the components find only noise."))
        else:
            text = tr(
                "Simulated: by genes alone, {count} of {people} land nearest their own population."
            )
            people_count = study.settings.people
            yield Caption(
                text.format(count=round(study.recovered * people_count), people=people_count)
            )
