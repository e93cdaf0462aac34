"""A good predictor that is not a cause: the diagram, an intervention, and three slopes."""

import math
from collections.abc import Iterator

import numpy as np

from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.confounding import Study, beach_recipe, intervened, predicted_for_average_day
from explorer.model.dataset import Recipe
from explorer.model.display import Option
from explorer.model.geometry.sample import sample_of
from explorer.model.trial import shown_fit
from explorer.view.beach import REVEALED, is_revealed, study_for
from explorer.view.controls.buttons import Button, Toggle
from explorer.view.controls.control import Binding, Control
from explorer.view.controls.slider import Slider
from explorer.view.curves import curve_label
from explorer.view.data_controls import choose_data
from explorer.view.drawing.axes import Axes, Axis, View
from explorer.view.drawing.marks import (
    Arrow,
    Caption,
    Dots,
    Grip,
    Inset,
    Label,
    Line,
    Mark,
    Place,
    Side,
)
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Colour, Ink
from explorer.view.invitation import invitation
from explorer.view.naming import fit_colour
from explorer.view.panel import Panel
from explorer.view.remarks import degenerate_remark

_MOST_EXTRA = 3.0
EXTRA = Option("cause.extra", 0.0, bounds=(-_MOST_EXTRA, _MOST_EXTRA))
"""Hundreds of ice creams handed out on every day, on top of those that were bought."""


class CausePanel(Panel):
    description = phrase(
        "What causes what. Drag the square to hand out ice cream, and see whether sunburn follows."
    )

    def controls(self) -> list[Control]:
        def loaded() -> bool:
            return beach_recipe(self.scene.data) is not None

        load = Button(
            "load_confounded_button",
            phrase("Load ice cream and sunburn"),
            phrase("Replace the data with simulated days at a beach. Undo brings yours back."),
            self._load,
        )
        reveal = Toggle(
            REVEALED.key,
            phrase("Reveal the cause"),
            phrase("Show what drives both ice cream and sunburn."),
            Binding(lambda: is_revealed(self), self.option(REVEALED).write),
        ).enabled_when(lambda: self.scene.data.predictors == 1)
        extra = Slider(
            "extra_slider",
            phrase("Hand out"),
            phrase("Give every day this many hundred more ice creams, whatever the weather."),
            self.option(EXTRA),
            (-_MOST_EXTRA, _MOST_EXTRA),
            self.controller,
        )
        return [
            load.shown_when(lambda: not loaded()),
            *(c.shown_when(loaded) for c in (reveal, extra)),
        ]

    def marks(self, view: View) -> Iterator[Mark]:
        recipe = beach_recipe(self.scene.data)
        if recipe is None:
            why = tr("Only simulated data has known causes.")
            yield from invitation(view, why, tr("Load ice cream and sunburn"), self._load)
            return
        if not len(sample_of(self.analysis).training):
            raise InputError(degenerate_remark(self.analysis))
        study, data = study_for(self), self.scene.data
        if view.height > 24 * view.em:
            boxes = [(0.0, 1.0, 0.78, 1.0), (0.0, 1.0, 0.29, 0.77), (0.0, 1.0, 0.0, 0.26)]
        else:
            boxes = [(0.0, 0.48, 0.62, 1.0), (0.5, 1.0, 0.0, 1.0), (0.0, 0.46, 0.0, 0.62)]
        yield Inset("diagram", boxes[0], Axes(), lambda inner: self._diagram(recipe, inner))
        # The generator's scales are fixed, so these axes never need to move.
        days = Axes((0.0, 10.0, 1.0, 23.0), Axis(data.x_names[0]), Axis(data.y_name))
        yield Inset("intervention", boxes[1], days, lambda inner: self._days(recipe, inner))
        slopes = Axes((-3.0, 5.5, -0.5, 3.2), Axis(tr("slope, with its 95% interval")))
        if study:
            yield Inset(
                "slopes", boxes[2], slopes, lambda inner: self._slopes(recipe, study, inner)
            )
            if not self.display[EXTRA]:
                yield Caption(self._caption(recipe, study))

    def _load(self) -> None:
        choose_data(self.controller, "confounded")

    def _diagram(self, recipe: Recipe, view: View) -> Iterator[Mark]:
        em, strength, effect = view.em, recipe.knobs["strength"], recipe.knobs["effect"]
        reach, middle = min(0.3 * view.width, 13 * em), view.width / 2
        low, high = max(0.2 * view.height, 1.4 * em), view.height - em
        x, y, sun = (middle - reach, low), (middle + reach, low), (middle, high)
        known, forced = is_revealed(self), recipe.knobs["intervene"] or self.display[EXTRA]

        def node(name: str, text: str, at: Place, colour: Colour) -> Label:
            return Label(name, text, at, colour, side="centre", size=1.1, bold=True)

        yield node("x", tr("ice cream"), x, Ink.TEXT)
        yield node("y", tr("sunburn"), y, Ink.TEXT)
        yield node(
            "cause", tr("sunshine") if known else "?", sun, Ink.TRUTH if known else Ink.MUTED
        )
        start, end = (x[0] + 3.3 * em, low), (y[0] - 3 * em, low)
        if known and effect:
            yield Arrow("x to y", start, end, Ink.TRUTH, width=1 + 1.5 * abs(effect))
        else:
            yield Line("x to y", (start[0], end[0]), low, Ink.FAINT, dash="dotted")
        link = tr("effect {}").format(number(effect)) if effect else tr("no effect")
        yield Label(
            "link", link if known else tr("a cause?"), (middle, low + 0.3 * em), side="below"
        )
        for name, side, to in (("cause to x", -1, x), ("cause to y", 1, y)):
            if known and strength and not (to is x and recipe.knobs["intervene"]):
                ends = (middle + side * 1.5 * em, high - 0.9 * em), (to[0] - side * em, low + em)
                yield Arrow(name, *ends, Ink.TRUTH, width=1 + 3 * strength)
        if forced:
            text = tr("lottery") if recipe.knobs["intervene"] else tr("you")
            yield node("hand", text, (x[0], high), Ink.GUESS)
            yield Arrow("hand to x", (x[0], high - 0.9 * em), (x[0], low + em), Ink.GUESS, width=3)

    def _days(self, recipe: Recipe, view: View) -> Iterator[Mark]:
        points, extra = sample_of(self.analysis).training, self.display[EXTRA]
        fit, (x, y) = shown_fit(self.analysis), intervened(points, recipe, extra)
        before, after = (points.x[:, 0].mean(), points.y.mean()), (x.mean(), y.mean())

        def slide(_: int, to: Place) -> None:
            wanted = round(float(to[0] - before[0]), 1) + 0.0
            self.controller.set_option(EXTRA, min(max(wanted, -_MOST_EXTRA), _MOST_EXTRA))

        yield Dots("days", x, y, Ink.DATA, size=4, strength=0.4)
        across, colour = view.sample_x(80), fit_colour(fit)
        line = predicted_for_average_day(fit, points, across)
        yield Line("prediction", across, line, colour, width=2.5)
        yield Grip("hand out", *after, drag=slide)
        if extra:
            was, now = predicted_for_average_day(fit, points, np.array([before[0], after[0]]))
            changes = {
                "predicted": _signed(now - was),
                "actual": _signed(recipe.knobs["effect"] * extra),
            }
            yield Line("miss", after[0], (after[1], now), Ink.RESIDUAL, width=2)
            yield Arrow("push", before, after, Ink.GUESS, width=2.5)
            yield Dots("predicted", after[0], now, colour, size=12)
            sides: tuple[Side, Side] = ("above", "below") if now > after[1] else ("below", "above")
            text = tr("predicted {predicted}").format(**changes)
            yield Label("predicted", text, (after[0], now), colour, side=sides[0], bold=True)
            text = tr("actual {actual}").format(**changes)
            yield Label("actual", text, after, Ink.GUESS, side=sides[1], bold=True)
            text = tr(
                "Ice cream {extra}: the fit predicts sunburn {predicted}; it changes by {actual}."
            )
            yield Caption(text.format(extra=_signed(extra), **changes))
        else:
            text, foot = tr("drag ■ to hand out more"), view.at(0.5, 0)
            yield Label("hint", text, foot, Ink.GUESS, side="above", bold=True)
            yield from curve_label(tr("prediction"), across, line, view, colour, 0.88)
        yield Dots("hand out", *after, Ink.GUESS, size=15, shape="square")

    def _slopes(self, recipe: Recipe, study: Study, view: View) -> Iterator[Mark]:
        known, lottery = is_revealed(self), bool(recipe.knobs["intervene"])
        in_use = "experiment" if lottery else "adjusted" if recipe.knobs["adjusted"] else "observed"
        rows = (
            ("observed", tr("as observed: {}"), study.observed, True),
            ("adjusted", tr("adjusted: {}"), study.adjusted, known),
            ("experiment", tr("by experiment: {}"), study.experiment, known or lottery),
        )
        effect = recipe.knobs["effect"]
        if known:
            yield Line("effect", effect, (-0.5, 2.5), Ink.TRUTH, dash="dashed", width=1.8)
            yield Label("effect", tr("true effect"), (effect, 2.85), Ink.TRUTH, side="centre")
        for height, (name, text, slope, shown) in zip((2, 1, 0), rows, strict=True):
            if not shown:
                continue
            used, value = name == in_use, slope.value if slope else 0.0
            colour, reach = Ink.FIT if used else Ink.MUTED, (slope and slope.margin) or 0.0
            if slope:
                yield Line(name, (value - reach, value + reach), height, colour, width=2.5)
                yield Dots(name, value, height, colour, size=9)
            words, (left, right) = text.format(number(value if slope else None, 2)), view.extent[:2]
            length = (0.55 * len(words) + 1) * view.em * view.pixel[0]
            rightwards = right - value - reach > min(length, value - reach - left)
            at = (min(max(value + (reach if rightwards else -reach), left), right), height)
            yield Label(name, words, at, colour, side="right" if rightwards else "left", bold=used)

    def _caption(self, recipe: Recipe, study: Study) -> str:
        observed, adjusted = study.observed, study.adjusted
        if not (observed and adjusted and study.experiment):
            return tr("There are too few days to compare the slopes.")
        if recipe.knobs["intervene"]:
            text = tr("A lottery cuts ice cream off from any hidden cause: slope {now}, not {was}.")
            return text.format(now=number(study.experiment.value, 2), was=number(observed.value, 2))
        if not is_revealed(self):
            text = tr("Each hundred ice creams goes with {} cases of sunburn. Is that a cause?")
            return text.format(_signed(observed.value))
        clear = all(abs(slope.value) > (slope.margin or math.inf) for slope in (observed, adjusted))
        if clear and observed.value * adjusted.value < 0:
            text = tr("Among equally sunny days the slope flips, from {was} to {now}.")
        else:
            text = tr("Among equally sunny days the slope is {now}. Over all days it is {was}.")
        return text.format(now=number(adjusted.value, 2), was=number(observed.value, 2))


def _signed(value: float) -> str:
    return ("+" if value > 0 else "") + number(value, 2)
