"""The simulated association study that four panels share: its settings and its one computation."""

from collections.abc import Iterator

import numpy as np

from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.arrays import Vector
from explorer.model.association.study import Findings, Study, run_study
from explorer.model.display import Option
from explorer.model.quantities.study import simulation_of, study_option
from explorer.view.controls.choices import Count
from explorer.view.controls.control import Binding, Control
from explorer.view.controls.slider import Slider
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Dots, Shape
from explorer.view.drawing.spots import CROWD
from explorer.view.drawing.theme import Colour, Ink
from explorer.view.layer import Computation
from explorer.view.panel import Panel

POPULATION_SHAPES: tuple[Shape, ...] = ("circle", "triangle", "square", "diamond", "cross")
POPULATION_LETTERS = "ABCDE"

PEOPLE: Option[int] = study_option("people")
MARKERS: Option[int] = study_option("markers")
POPULATIONS: Option[int] = study_option("populations")
DRIFT: Option[float] = study_option("drift")
GAP: Option[float] = study_option("gap")
CAUSAL: Option[int] = study_option("causal")
SEED: Option[int] = study_option("seed")

_SLIDERS = (
    (DRIFT, phrase("Drift"), phrase("How far the populations' genes have drifted apart.")),
    (GAP, phrase("Trait gap"), phrase("How far their traits differ for no genetic reason.")),
)
_COUNTS = (
    (PEOPLE, phrase("People"), phrase("How many people are simulated.")),
    (MARKERS, phrase("Markers"), phrase("How many genetic markers each person has.")),
    (POPULATIONS, phrase("Populations"), phrase("How many populations the people come from.")),
    (CAUSAL, phrase("Causal markers"), phrase("How many markers really move the trait.")),
    (SEED, phrase("Seed"), phrase("Each seed simulates other people.")),
)

STUDY = Computation(
    phrase("Simulating a study"),
    lambda _, display: simulation_of(display),
    lambda _, display: run_study(simulation_of(display)),
)


class StudyPanel(Panel):
    hides_own_answer = True
    """The study has nothing to do with the fit that a class is guessing."""

    def study(self) -> Study:
        if (study := self.latest(STUDY)) is None:
            raise InputError(tr("Simulating people and testing their markers…"))
        return study

    def settings(self) -> list[Control]:
        return [*self.sliders(), *self.counts()]

    def sliders(self) -> list[Control]:
        return [self._slider(*wording) for wording in _SLIDERS]

    def counts(self) -> list[Control]:
        return [
            Count(self._name(option.key, "spin"), label, tip, self.option(option), _whole(option))
            for option, label, tip in _COUNTS
        ]

    def _slider(self, option: Option[float], label: str, tip: str) -> Control:
        def write(value: float) -> None:
            self.controller.set_option(option, float(value))

        value, name = Binding(lambda: self.display[option], write), self._name(option.key, "slider")
        return Slider(name, label, tip, value, option.bounds or (0, 1), self.controller)

    def _name(self, key: str, kind: str) -> str:
        return f"{self.name}_{key.removeprefix('study.')}_{kind}"


def scans(study: Study) -> tuple[tuple[str, Findings, Ink, Shape], ...]:
    return (
        ("naive", study.naive, Ink.RESIDUAL, "triangle"),
        ("mixed", study.mixed, Ink.FIT, "circle"),
    )


def population_spans(study: Study) -> Iterator[tuple[int, int, int]]:
    """Each population, its first person, and the first person after it."""
    edges = study.population.searchsorted(np.arange(study.settings.populations + 1)).tolist()
    return ((group, edges[group], edges[group + 1]) for group in range(len(edges) - 1))


def crowd(
    name: str,
    x: Vector,
    y: Vector,
    view: View,
    colour: Colour,
    shape: Shape,
    size: float,
    strength: float = 1.0,
) -> Iterator[Dots]:
    """Dots that stay dots however many they are. One that another would cover is left out."""
    cells = np.round(np.column_stack(view.to_pixels(x, y)).clip(-1e6, 1e6) / (size / 2))
    kept = np.sort(np.unique(cells[:, 0] * 1e7 + cells[:, 1], return_index=True)[1])
    for start in range(0, len(kept), CROWD):
        rows = kept[start : start + CROWD]
        yield Dots(name, x[rows], y[rows], colour, size=size, shape=shape, strength=strength)


def _whole(option: Option[int]) -> tuple[int, int]:
    low, high = option.bounds or (0, 0)
    return int(low), int(high)
