"""How alike each two simulated people are, over all their markers."""

from collections.abc import Iterator

import numpy as np

from explorer.language import phrase, tr
from explorer.view.drawing.axes import Axes, View
from explorer.view.drawing.marks import Caption, Dots, HeatMap, Label, Line, Mark, Still
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.study import POPULATION_LETTERS, POPULATION_SHAPES, StudyPanel, population_spans

_KEY = np.linspace(1, -1, 41)[:, None]
_DARKEST = 0.85


class RelatednessPanel(StudyPanel):
    description = phrase("The relatedness matrix K of simulated people, sorted by population.")

    def axes(self) -> Axes:
        return Axes((-0.15, 1.36, -0.11, 1.01), equal=True)

    def marks(self, view: View) -> Iterator[Mark]:
        study = self.study()
        people = study.settings.people
        limit = float(f"{np.quantile(np.abs(study.cells), 0.99):.1g}") or 1.0

        def picture() -> Iterator[Mark]:
            shades = (study.cells / limit).clip(-1, 1) * _DARKEST
            yield HeatMap("relatedness", shades, (0, 1, 0, 1), Ink.DATA)
            key = (1.04, 1.08, 0.25, 0.75)
            yield HeatMap("key", _KEY * _DARKEST, key, Ink.DATA)

        yield Still("relatedness", study, picture)
        for text, up in ((number(limit), 0.75), ("0", 0.5), (number(-limit), 0.25)):
            yield Label("key", text, (1.08, up), size=0.85)
        yield Label("key", tr("alike"), (1.01, 0.87), size=0.85)
        yield Label("key", tr("unlike"), (1.01, 0.13), size=0.85)
        for group, start, stop in population_spans(study):
            low, high = start / people + 0.01, stop / people - 0.01
            x, y = [[low, high], [-0.02] * 2], [[-0.02] * 2, [1 - low, 1 - high]]
            yield Line("population", x, y, group, width=3)
            middle, letter = (low + high) / 2, POPULATION_LETTERS[group]
            yield Dots("population", -0.08, 1 - middle, group, shape=POPULATION_SHAPES[group])
            yield Label(letter, letter, (middle, -0.075), group, side="centre", bold=True)
        if study.between is None:
            yield Caption(tr("Simulated people of one population: only chance makes two alike."))
        else:
            text = tr(
                "Simulated: relatedness is about {within} within populations, {between} between."
            )
            yield Caption(
                text.format(within=number(study.within, 2), between=number(study.between, 2))
            )
